"""The dice and the cards, beside what a fair game gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

from casino_tui.craps.bets import WAYS
from casino_tui.odds.rows import UPCARDS
from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.grades import Frequency, Happening

ENOUGH_EXPECTED = 5
"""The tests hold only once each outcome is due this many times."""
ENOUGH_ROLLS = ENOUGH_EXPECTED * 36
ODD, SUSPECT = 0.02, 0.001
"""A fair game strays this far in these shares of records."""


class Verdict(StrEnum):
    TOO_FEW = "too few"
    FAIR = "fair"
    ODD = "odd"
    SUSPECT = "suspect"


class FairnessTest(NamedTuple):
    chance: float | None
    """That a fair game would stray at least this far. None while there is too little to tell."""

    @property
    def verdict(self) -> Verdict:
        if self.chance is None:
            return Verdict.TOO_FEW
        return Verdict.SUSPECT if self.chance < SUSPECT else Verdict.ODD if self.chance < ODD else Verdict.FAIR


class Count(NamedTuple):
    """One thing that either happens or does not."""

    trials: int = 0
    seen: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @property
    def test(self) -> FairnessTest:
        if min(self.expected, self.trials - self.expected) < 2 * ENOUGH_EXPECTED or not self.variance:
            return FairnessTest(None)
        # Less a half, because a count moves in whole steps.
        return FairnessTest(erfc(max(abs(self.seen - self.expected) - 0.5, 0) / sqrt(2 * self.variance)))

    @property
    def usual(self) -> tuple[int, int]:
        """A fair count is between these about 19 times in 20."""
        reach = 1.96 * sqrt(self.variance)
        return max(round(self.expected - reach), 0), min(round(self.expected + reach), self.trials)


@dataclass(frozen=True, slots=True)
class Fairness:
    totals: Mapping[int, Count]
    faces: Mapping[int, Count]
    naturals: Count
    dealer_naturals: Count
    busts_by_upcard: Mapping[int, Count]

    @property
    def rolls(self) -> int:
        return self.totals[7].trials

    def share_of(self, totals: Sequence[int]) -> Count:
        """How often any of these totals came."""
        seen = sum(self.totals[total].seen for total in totals)
        return _out_of(self.rolls, seen, sum(WAYS[total] for total in totals) / 36)

    @property
    def busts(self) -> Count:
        return Count(*map(sum, zip(*self.busts_by_upcard.values(), strict=True)))

    @property
    def card_counts(self) -> tuple[Count, Count, Count]:
        return self.naturals, self.dealer_naturals, self.busts

    @property
    def dice(self) -> FairnessTest:
        """Totals show dice that are steered together, and faces show a weighted die sooner."""
        if self.rolls < ENOUGH_ROLLS:
            return FairnessTest(None)
        return _worst([_chi_square(list(counts.values())) for counts in (self.totals, self.faces)])

    @property
    def cards(self) -> FairnessTest:
        return _worst([count.test.chance for count in self.card_counts])


def fairness(database: Database, player: int) -> Fairness:
    return from_frequencies(grades.frequencies(database, player))


def from_frequencies(frequencies: Iterable[Frequency]) -> Fairness:
    found = {(it.event, it.number): Count(it.trials, it.seen, it.expected, it.variance) for it in frequencies}

    def count(event: Happening, number: int = 0) -> Count:
        return found.get((event, number), Count())

    def shares(event: Happening, ways: Mapping[int, int]) -> dict[int, Count]:
        trials = sum(count(event, number).seen for number in ways)
        return {at: _out_of(trials, count(event, at).seen, each / sum(ways.values())) for at, each in ways.items()}

    return Fairness(
        shares("total", WAYS),
        shares("face", dict.fromkeys(range(1, 7), 1)),
        count("natural"),
        count("dealer-natural"),
        {upcard: count("dealer-bust", upcard) for upcard in UPCARDS},
    )


def chi_square_tail(statistic: float, degrees: int) -> float:
    """The chance of a statistic at least this large."""
    half = statistic / 2
    if not half:
        return 1.0
    powers = (degrees / 2 - 1 - step for step in range(degrees // 2))
    return erfc(sqrt(half)) * (degrees % 2) + sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)


def _out_of(trials: int, seen: int, chance: float) -> Count:
    return Count(trials, seen, trials * chance, trials * chance * (1 - chance))


def _chi_square(counts: Sequence[Count]) -> float:
    return chi_square_tail(sum((it.seen - it.expected) ** 2 / it.expected for it in counts), len(counts) - 1)


def _worst(chances: Sequence[float | None]) -> FairnessTest:
    """The most unusual of several tests, allowing for there being several (Bonferroni)."""
    known = [chance for chance in chances if chance is not None]
    return FairnessTest(min(min(known) * len(known), 1.0) if known else None)
