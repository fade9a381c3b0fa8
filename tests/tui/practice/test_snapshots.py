import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "practice": ("p | down", {}),
    "practice-craps": ("p 2 down down", {}),
    "step": ("p | down down enter", {}),
    "step-counting": ("p 3 | end enter", {}),
    "drill": ("p | down enter enter", {}),
    "drill-running": ("p 3 | enter enter", {}),
    "drill-deck": ("p 3 | down down down enter enter enter", {}),
    "drill-tray": ("p 3 | down down down down a | enter enter", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
