"""A Daily in a word or two. The lobby says these, so nothing heavy is imported."""

from casino_tui.daily.score import Day
from casino_tui.money import COCONUT


def name(day: Day) -> str:
    return f"Daily #{day.number}" if day.number else f"Daily for {day.date}"


def figure(day: Day) -> str:
    """The score itself: 2.35. Nothing but a perfect day rounds to zero."""
    return f"{max(day.given_up / COCONUT, 0.01):.2f}" if day.given_up else "0"


def streak_name(days: int) -> str:
    return f"{days:,}-day streak"
