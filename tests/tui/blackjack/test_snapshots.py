import pytest

from tests.support.snapshots import SPLIT, each_size, looks_the_same

SHOTS = {
    "blackjack": ("2 enter 40 enter enter c c p d", SPLIT),
    "blackjack-five": ("2 enter enter enter enter enter enter s", {"players": ["Ann", "Bo", "Cy", "Di", "Eve"]}),
    "blackjack-ascii": ("2 enter 40 enter enter p d s", {**SPLIT, "ascii": True}),
    "blackjack-betting": ("2 enter o right up p 5 enter k", {"table": "strip", "others": 2}),
    "chart": ("2 enter enter b", SPLIT),
    "blackjack-free": ("2 enter enter c c p d", {"table": "free-bet", "cards": "8H 6C 8S KD 3D QS 9C"}),
    "chart-spanish": ("2 enter enter b", {"table": "spanish", "cards": "9H 4C 5S KD"}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
