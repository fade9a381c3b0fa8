import pytest

from tests.support.snapshots import each_size, looks_the_same

CARDS, DICE = "t f p l u m enter 1", "t f m a n g o enter 1"
SHOTS = {
    "tour": ("t", {}),
    "tour-shelf": (f"{CARDS} escape right", {}),
    "tour_route-charms": ("t f p l u m enter right", {}),
    "tour_route-tables": (DICE, {}),
    "tour_blackjack": (f"{CARDS} 1 enter", {}),
    "tour_craps": (f"{DICE} 1 f space", {}),
    "charms": (f"{CARDS} 1 c", {}),
    "tour_ending": (f"{CARDS} 1 escape g y", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
