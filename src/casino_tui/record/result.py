"""A result in three parts that add up to it, and how it got there."""

from bisect import bisect_right
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.grades import Totals
from casino_tui.store.rounds import ALL

ENOUGH_ROUNDS = 20
"""With fewer, a bell curve is too rough a guide to how unusual luck is."""


class Breakdown(NamedTuple):
    """Amounts are in `Money` units."""

    rounds: int = 0
    net: Money = 0
    expected: float = 0.0
    mistakes: float = 0.0
    variance: float = 0.0
    unreadable: int = 0
    """Rounds that are in none of the above."""
    rolls: int = 0
    """Of `rounds`, the single rolls at a full craps table."""

    @property
    def luck(self) -> float:
        return self.net - self.expected - self.mistakes

    @property
    def parts(self) -> tuple[Money, Money, Money]:
        """Expected, mistakes and luck to the hundredth. Luck takes up the rounding, so they add up to `net`."""
        expected, mistakes = round(self.expected), round(self.mistakes)
        return expected, mistakes, self.net - expected - mistakes

    @property
    def swing(self) -> float:
        """The standard deviation of luck."""
        return sqrt(max(self.variance, 0))

    @property
    def luckier_than(self) -> float | None:
        """The share of players who would have had worse luck on the same bets, if there is enough to tell."""
        if self.rounds < ENOUGH_ROUNDS or self.swing < 1:
            return None
        return NormalDist(0, self.swing).cdf(self.luck)


def result(database: Database, player: int, game: str = ALL) -> Breakdown:
    """Of all the rounds that are graded."""
    return _since(Totals(), grades.latest(database, player, game))


def trail(database: Database, player: int, game: str, after: int, points: int) -> tuple[Breakdown, ...]:
    """The result so far at evenly spaced rounds, from none to all of those with an id above `after`."""

    def totals(rounds: int) -> Totals:
        return grades.totals_after(database, player, game, rounds)

    last = grades.latest(database, player, game).rounds
    first = bisect_right(range(1, last + 1), after, key=lambda rounds: totals(rounds).last_round)
    start, steps = totals(first), max(min(last - first, points), 1)
    marks = sorted({first + (last - first) * step // steps for step in range(steps + 1)})
    return tuple(_since(start, totals(rounds)) for rounds in marks)


def _since(start: Totals, end: Totals) -> Breakdown:
    return Breakdown(
        end.rounds - start.rounds - (end.unreadable - start.unreadable),
        end.net - start.net,
        end.expected - start.expected,
        end.mistakes - start.mistakes,
        end.variance - start.variance,
        end.unreadable - start.unreadable,
        end.rolls - start.rolls,
    )
