"""The date, as the Daily and the lobby see it."""

from datetime import date

_READERS = ("daily.sitting", "cli.lines.daily", "tui.daily.screen", "tui.lobby.screen")


def set_today(monkeypatch, day):
    class Clock(date):
        @classmethod
        def today(cls):
            return day

    for module in _READERS:
        monkeypatch.setattr(f"casino_tui.{module}.date", Clock)
