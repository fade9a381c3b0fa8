import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "pass_line": ("1 enter 30 enter enter", {"dice": "42"}),
    "felt": ("1 right enter s space e space enter o k space enter o h space f space enter", {"dice": "22 45 33"}),
    "felt-crapless-five": (
        "1 enter enter o a k space , a h space , i o , s space f space , s space enter",
        {"dice": "23 66", "table": "strip", "crapless": True, "players": ("Ann", "Al", "Bob", "Cynthia", "Dee")},
    ),
    "standing_bets": ("1 enter v down down right", {"table": "strip"}),
    "watch": ("l w enter enter enter", {"dice": "22"}),
    "craps_lesson": ("1 l space enter space enter enter", {"table": "strip"}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
