"""What is found out about a count at a table, as plain values that can be kept on disk."""

from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.odds.counting.plays import IndexPlay


class AtCount(NamedTuple):
    """The rounds that begin at one count."""

    level: int
    """The count."""
    frequency: float
    advantage: float
    """What such a round gains on average, for a unit bet."""
    mean_square: float
    """Of that gain."""
    noise: float = 0.0
    """The mean square of what was averaged to find the advantage."""


@dataclass(frozen=True, slots=True)
class WorkedOut:
    insurance: IndexPlay | None
    plays: tuple[IndexPlay, ...]
    by_count: tuple[AtCount, ...]
    """An estimate, which is good enough to choose a ramp by."""


@dataclass(frozen=True, slots=True)
class CountRun:
    """A simulation at a flat bet, tallied by the count before each round. It answers for every ramp and bankroll."""

    rounds: int
    """Played so far."""
    size: int
    """The rounds that are to be played in all."""
    by_count: tuple[AtCount, ...]
    """From the lowest count that came up to the highest."""
