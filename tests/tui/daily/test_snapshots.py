from datetime import date

import pytest

from tests.support.clock import set_today
from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "daily": ("d", {}),
    "daily_table": ("d enter s enter s", {}),
    "daily-finished": ("d enter " + "n s enter " * 20, {}),
    "lobby-remembering": ("d enter " + "n s enter " * 20 + "m", {}),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare, monkeypatch):
    set_today(monkeypatch, date(2026, 3, 1))
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
