"""A question for the lab. This is light: it can be built and checked without NumPy or Numba."""

import os
import re
import secrets
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from casino_tui.errors import Refused, quoted
from casino_tui.lab.games import LabGame, Strategy, game_of
from casino_tui.money import Money
from casino_tui.settings import TableRules

if TYPE_CHECKING:
    from casino_tui.lab.batch import Terms

MAX_LENGTH = 100_000_000_000
MAX_VISIT_LENGTH = 100_000_000
MAX_VISITS = 100_000_000
MAX_JOBS = 64
MAX_STRATEGIES = 12
VISIT_LENGTH = 200
SLOW_LENGTH = 20_000
"""As many rounds or rolls as the real games play in a few seconds."""
BANKROLL_VISITS, BANKROLL_PLAYS = 10_000, 2_000_000
"""The first visits, up to either of these, are played again with no limit to see what they need."""
FEWEST_FOR_BANKROLL = 20


def every_core() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MAX_JOBS)


def fresh_seed() -> int:
    """Short enough to be read off the screen and typed again."""
    return secrets.randbelow(10**9)


def parse_count(text: str) -> int:
    """Read a number of rounds, rolls, visits or jobs: 5000, 5,000, 5k, 2.5m, 1b or 1e6."""
    plain = re.sub(r"(?<=[0-9])[,_ ](?=[0-9]{3}(?![0-9]))", "", text.strip().lower())
    match = re.fullmatch(r"\+?([0-9]{1,30}(?:\.[0-9]{1,2})?(?:e\+?[0-9]{1,2})?) ?([kmb]?)", plain)
    count = Decimal(match[1]) * 1000 ** ("", "k", "m", "b").index(match[2]) if match else 0
    if count < 1 or count != int(count):
        raise Refused(f"{quoted(text)} is not a positive whole number, like 200, 10,000 or 5m.")
    return int(count)


@dataclass(frozen=True, slots=True)
class Visits:
    count: int
    balance: Money
    stop_win: Money | None = None
    """Leave once this far ahead."""
    stop_loss: Money | None = None
    """Leave once this far behind."""


@dataclass(frozen=True, slots=True)
class Experiment:
    rules: TableRules
    strategies: tuple[Strategy, ...]
    length: int
    """Rounds or rolls: in all, or in each visit."""
    visits: Visits | None = None
    """Without them the balance is bottomless, and the answer is the edge."""
    seed: int = field(default_factory=fresh_seed)
    jobs: int = field(default_factory=every_core)

    def __post_init__(self) -> None:
        check_count("strategies side by side", len(self.strategies), MAX_STRATEGIES)
        check_count("jobs", self.jobs, MAX_JOBS)
        if self.visits:
            check_count("visits", self.visits.count, MAX_VISITS)
            check_count(f"{self.game.play}s a visit", self.length, MAX_VISIT_LENGTH)
        else:
            check_count(f"{self.game.play}s", self.length, MAX_LENGTH)
        for strategy in self.strategies:
            self.game.check(strategy, self.rules)

    @property
    def game(self) -> LabGame[Any, Any]:
        return game_of(self.rules)

    @property
    def size(self) -> int:
        """What progress counts up to: the visits, or else the rounds or rolls."""
        return self.visits.count if self.visits else self.length

    @property
    def visit_terms(self) -> "Terms":
        from casino_tui.lab.batch import visit_terms

        assert self.visits
        return visit_terms(self.length, self.visits.balance, self.visits.stop_win, self.visits.stop_loss)

    def bankroll_visits(self, strategy: Strategy) -> int:
        """How many visits its bankroll is found from. 0 if it has none, or too few would fit."""
        visits = min(self.size, BANKROLL_VISITS, BANKROLL_PLAYS // self.length)
        measurable = self.visits and self.game.has_bankroll(strategy, self.rules)
        return visits if measurable and visits >= FEWEST_FOR_BANKROLL else 0


def check_count(what: str, number: int, most: int) -> int:
    if not 1 <= number <= most:
        raise Refused(f"The lab takes from 1 to {most:,} {what}, not {number:,}.")
    return number
