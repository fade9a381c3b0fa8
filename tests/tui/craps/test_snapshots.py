import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "pass_line": ("1 enter 30 enter enter", {"dice": "42"}),
    "felt": ("1 right enter s space e space enter o k space enter o h space f space enter", {"dice": "22 45 33"}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
