import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "lab": ("l", {}),
    "lab-blackjack": ("l right tab down space", {}),
    "lab_answer": ("l up 7 enter up 2000 enter enter", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
