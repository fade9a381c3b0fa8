import pytest

from tests.support.snapshots import each_size, looks_the_same

SEED = {"seed": 11}
CHARM = "t enter 1"
WON = f"{CHARM} 1 up enter d"
"""With this seed the first hand wins the first table, and the second table is craps."""
SHOTS = {
    "tour": ("t", {}),
    "tour-shelf": (f"{CHARM} escape right", SEED),
    "tour_route-charms": (f"{WON} enter | right", SEED),
    "tour_route-tables": (CHARM, SEED),
    "tour_blackjack": (WON, SEED),
    "tour_craps": (f"{WON} enter 1 1 f space", SEED),
    "charms": (f"{WON} enter 1 c", SEED),
    "tour_ending": (f"{WON} enter g y", SEED),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
