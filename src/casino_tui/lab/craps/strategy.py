"""A craps strategy: its `[[bet]]` wagers and its rules, as they were written. It names no table."""

from dataclasses import dataclass
from enum import StrEnum

from casino_tui.lab.craps.rule import Rule, bets_made

MAX_BETS = 24
MAX_ENTRIES = 60
"""Bets and rules together: each has one bit of a number that says which have fired."""


class Timing(StrEnum):
    ALWAYS = "always"
    COME_OUT = "come-out"
    POINT_ON = "point-on"


class Change(StrEnum):
    """What a win or a loss does to the size of a bet."""

    RESET = "reset"
    SAME = "same"
    PRESS = "press"
    DOUBLE = "double"
    REGRESS = "regress"
    PROGRESS = "progress"


@dataclass(frozen=True, slots=True)
class Wager:
    on: str
    sizes: tuple[int, ...] = (1,)
    """The first is where it starts, and `progress` goes through them in turn."""
    in_units: bool = True
    """`sizes`, `by` and `limit` count the table's smallest bet that pays in full, or else coconuts."""
    when: Timing = Timing.ALWAYS
    skip_point: bool = False
    at_most: int | None = None
    odds: int = 0
    """A multiple. The table's own limit cuts it down."""
    after_win: Change = Change.RESET
    after_loss: Change = Change.RESET
    by: int | None = None
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class CrapsStrategy:
    name: str
    about: str
    wagers: tuple[Wager, ...]
    rules: tuple[Rule, ...] = ()
    minimum: int | None = None
    """The table minimum, in coconuts, that the amounts were written for."""
    risk: int | None = None
    """How far a bet may take the coconuts in hand below what they were when the shooter began."""

    @property
    def needs_full_layout(self) -> bool:
        named = bets_made(case for rule in self.rules for case in rule.cases) | {wager.on for wager in self.wagers}
        return bool(named - {"pass"}) or any(wager.odds for wager in self.wagers)

    @property
    def labels(self) -> list[str]:
        """For each bet and then each rule, a line that a player knows it by."""
        rules = (f"rule {number}: {rule.name or rule.text}" for number, rule in enumerate(self.rules, 1))
        return [*(f"the {wager.on} bet" for wager in self.wagers), *rules]
