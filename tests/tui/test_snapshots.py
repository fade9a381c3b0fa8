import pytest

from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "entry": ("1000", {"balance": None}),
    "lobby": ("", {}),
    "rules": ("2", {}),
    "table_editor": ("2 right e down right", {}),
    "settings": ("s", {}),
    "players": ("tab", {"players": ["Ann", "Bo"]}),
    "help": ("2 enter ?", {}),
    "confirm": ("tab d", {}),
    "trouble": ("", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare):
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
