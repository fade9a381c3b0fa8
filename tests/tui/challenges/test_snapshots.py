from datetime import date

import pytest

from casino_tui.tui.challenges import daily
from tests.support.snapshots import each_size, looks_the_same

SHOTS = {
    "daily": ("d", {}),
    "daily_table": ("d enter s enter s", {}),
    "daily-finished": ("d enter " + "n s enter " * 20, {}),
    "tour": ("t", {}),
    "tour_pass_line": ("t enter 10 enter enter", {"dice": "34"}),
}


class FixedDate(date):
    @classmethod
    def today(cls):
        return date(2026, 3, 1)


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare, monkeypatch):
    monkeypatch.setattr(daily, "date", FixedDate)
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
