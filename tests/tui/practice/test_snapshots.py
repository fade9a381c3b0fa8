import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "practice": ("p", {}),
    "drill": ("p 1", {}),
    "drill-running": ("p 2", {}),
    "drill-deck": ("p 6 p enter", {}),
    "drill-bet": ("p a 8", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
