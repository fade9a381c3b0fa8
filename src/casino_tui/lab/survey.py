"""One long run at a flat bet, tallied by the count. Making the question needs neither NumPy nor Numba."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

from casino_tui.blackjack.rules import Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import counting
from casino_tui.lab.experiment import MAX_JOBS, MAX_LENGTH, check_count, every_core
from casino_tui.lab.stream import VISIT_DRAWS, origin
from casino_tui.money import COCONUT
from casino_tui.odds.cache import keep, recall
from casino_tui.odds.counting.indices import question
from casino_tui.odds.counting.ramp import MAX_COUNT, Ramp
from casino_tui.odds.counting.results import AtCount, CountRun
from casino_tui.odds.counting.systems import System

NEEDS_NUMBA = (
    "A bankroll is worked out from hundreds of millions of rounds, which needs Numba. "
    "Install the extra casino-tui[sim]: pip install numba"
)
ROUNDS = 240_000_000
"""Enough to give a SCORE of 22 to within 1, 19 times in 20."""
MIN_ROUNDS = 10_000
METHOD = 2
"""Raise this whenever a seed's figures change, so that older runs are not read."""


@dataclass(frozen=True, slots=True)
class CountSurvey:
    rules: Rules
    system: System
    top: int | None = None
    rounds: int | None = None
    """By default `ROUNDS`, or fewer where a round takes longer or the count means nothing."""
    seed: int = 1
    """Not a fresh one, so that asking again finds the run that was kept."""
    jobs: int = field(default_factory=every_core, compare=False)

    def __post_init__(self) -> None:
        check_count("jobs", self.jobs, MAX_JOBS)
        if not MIN_ROUNDS <= self.size <= MAX_LENGTH:
            raise Refused(f"A bankroll takes from {MIN_ROUNDS:,} to {MAX_LENGTH:,} rounds, not {self.size:,}.")

    @property
    def size(self) -> int:
        usual = ROUNDS // 6 if self.rules.shuffle == "every-round" else ROUNDS
        return self.rounds or usual * 2 // (2 + self.rules.others)

    def kept(self) -> CountRun | None:
        """The whole run, if it has been made before."""
        return recall("counts", self._question, CountRun)

    def reports(self) -> Generator[CountRun, None, None]:
        """The run as it grows, until it is whole."""
        from casino_tui.lab.runner import can_compile

        if not can_compile():
            raise Refused(NEEDS_NUMBA)
        if run := self.kept():
            yield run
        else:
            yield from self._play()

    @property
    def _question(self) -> tuple[object, ...]:
        return METHOD, self.top, self.size, self.seed, *question(self.rules, self.system)

    def _play(self) -> Generator[CountRun, None, None]:
        from casino_tui.lab.batch import Integers, Terms, empty_batch, stretches
        from casino_tui.lab.blackjack import lookup
        from casino_tui.lab.fast import in_order
        from casino_tui.lab.runner import REPORT_SECONDS

        flat = counting(CardCounter(self.system, self.top, Ramp.listing([1])))
        table = lookup.lookup(flat, replace(self.rules, min_bet=COCONUT), tallies=True)

        def play(at: int, terms: Terms, visits: int = 1) -> Integers:
            return lookup.play(table, terms, origin(self.seed) + at * VISIT_DRAWS, empty_batch(visits, terms))

        sums, due = play(0, next(stretches(1)), 0), 0.0  # Compiling here, not on a thread, lets Ctrl+C interrupt it.
        with closing(in_order((partial(play, *each) for each in enumerate(stretches(self.size))), self.jobs)) as played:
            for more in played:
                sums += more
                if time.monotonic() >= due and (run := self._run(sums.tolist())).rounds < self.size:
                    yield run
                    due = time.monotonic() + REPORT_SECONDS
        run = self._run(sums.tolist())
        keep("counts", self._question, run)
        yield run

    def _run(self, sums: list[list[int]]) -> CountRun:
        played = sum(rounds for rounds, *_ in sums)
        by_count = (
            AtCount(
                count, rounds / played, net / rounds / COCONUT, *(it / rounds / COCONUT**2 for it in (square, noise))
            )
            for count, (rounds, square, net, noise) in enumerate(sums, -MAX_COUNT)
            if rounds
        )
        return CountRun(played, self.size, tuple(by_count))
