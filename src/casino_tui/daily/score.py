"""What is kept of a Daily, and the streak. The lobby reads it, so it imports nothing heavy."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from casino_tui.blackjack.cards import Card
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.state import Game
from casino_tui.casino.casino import Casino
from casino_tui.daily.hands import HANDS
from casino_tui.money import COCONUT, Money
from casino_tui.store import challenges
from casino_tui.store.codec import Codec
from casino_tui.store.faults import TooNew

BET: Money = 10 * COCONUT
SMALL_MISTAKE: Money = BET // 10
_FIRST_DAY = date(2026, 1, 1)
_KEY = "daily/"
_DAYS_LISTED = 365


class Grade(Enum):
    PERFECT = auto()
    CLOSE = auto()
    COSTLY = auto()


@dataclass(frozen=True, slots=True)
class Mistake:
    cards: tuple[Card, ...]
    played: Move
    best: Move
    cost: float
    """In `Money` units."""


@dataclass(frozen=True, slots=True)
class PlayedHand:
    upcard: Card
    net: Money
    best_net: Money
    """What the best play won from the same shoe."""
    mistakes: tuple[Mistake, ...]

    @property
    def given_up(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def grade(self) -> Grade:
        if not self.mistakes:
            return Grade.PERFECT
        return Grade.CLOSE if self.given_up < SMALL_MISTAKE else Grade.COSTLY


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    hands: tuple[PlayedHand, ...] = ()
    game: Game | None = None
    """The hand in play."""
    streak: int | None = None
    """The days in a row that end with it: 0 if finished late. Format 2 did not say, and counts as on time."""

    @property
    def number(self) -> int | None:
        return (self.date - _FIRST_DAY).days + 1 if self.date >= _FIRST_DAY else None

    @property
    def begun(self) -> bool:
        return bool(self.hands or self.game)

    @property
    def finished(self) -> bool:
        return len(self.hands) == HANDS

    @property
    def given_up(self) -> float:
        """The score."""
        return sum(hand.given_up for hand in self.hands)

    @property
    def net(self) -> Money:
        return sum(hand.net for hand in self.hands)


_CODEC = Codec(Day, lambda day: len(day.hands) <= HANDS and (not day.game or day.game.whole))


def day_row(casino: Casino, day: date) -> challenges.SavedChallenge[Day]:
    return challenges.SavedChallenge(casino.database, casino.party.lead.id, f"{_KEY}{day.isoformat()}", _CODEC)


def saved_day(casino: Casino, day: date) -> Day:
    """The lead player's first try."""
    return day_row(casino, day).value or Day(day)


def past_days(casino: Casino, limit: int = _DAYS_LISTED) -> list[Day]:
    """Those that the lead player has begun, the latest first."""
    return challenges.latest(casino.database, casino.party.lead.id, _KEY, _CODEC, limit)


def streak(casino: Casino, today: date) -> int:
    """It lasts to the end of the day after its last."""
    return streak_to(casino, today) or streak_to(casino, today - timedelta(1))


def streak_to(casino: Casino, last: date) -> int:
    """How many days in a row, ending with `last`, were finished on the day itself."""
    days = 0
    with suppress(TooNew):
        while days < last.toordinal() and (day := saved_day(casino, last - timedelta(days))).finished:
            if day.streak is not None:
                return days + day.streak
            days += 1
    return days
