"""A craps strategy: its `[[bet]]` wagers and its rules, as they were written. It names no table."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TypeAlias

from casino_tui.craps.bets import ODDS_BEHIND
from casino_tui.craps.view import Call
from casino_tui.lab.craps.targets import with_numbers
from casino_tui.lab.craps.terms import Term

MAX_BETS = 24
MAX_ENTRIES = 60
"""Bets and rules together: each has one bit of a number that says which have fired."""


class Verb(StrEnum):
    BET = "bet"
    MAKE = "make"
    PRESS = "press"
    TAKE = "take"
    POWER = "power"


class Measure(Enum):
    COCONUTS = auto()
    UNITS = auto()
    TIMES_FLAT = auto()


@dataclass(frozen=True, slots=True)
class Resize:
    verb: Verb
    target: str
    amount: Term | None = None
    measure: Measure = Measure.COCONUTS

    @property
    def puts_up(self) -> bool:
        """Whether it can make a bet where there is none."""
        return self.verb in (Verb.BET, Verb.MAKE) and self.amount != 0


@dataclass(frozen=True, slots=True)
class Clear:
    kept: tuple[str, ...] = ()
    """The targets that stay up."""


@dataclass(frozen=True, slots=True)
class CallBets:
    call: Call
    target: str | None


@dataclass(frozen=True, slots=True)
class SetCounter:
    name: str
    value: Term


Action: TypeAlias = Resize | Clear | CallBets | SetCounter


@dataclass(frozen=True, slots=True)
class Case:
    when: Term | None
    do: tuple[Action, ...]
    otherwise: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class Rule:
    text: str
    """As it was written, in one line."""
    cases: tuple[Case, ...]
    """One, or one for each number of `each`."""
    name: str = ""
    line: int = 0


def bets_made(rules: Iterable[Rule]) -> set[str]:
    """The targets that these may put a bet on."""
    actions = (action for rule in rules for case in rule.cases for action in (*case.do, *case.otherwise))
    return {action.target for action in actions if isinstance(action, Resize) and action.puts_up}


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

    @property
    def odds_spots(self) -> dict[str, str]:
        """By their flat bets."""
        return {flat: ODDS_BEHIND[flat] for flat in with_numbers(self.on) if self.odds and flat in ODDS_BEHIND}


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
    def targets(self) -> set[str]:
        """All that it may put a bet on."""
        return bets_made(self.rules) | {name for it in self.wagers for name in (it.on, *it.odds_spots.values())}

    @property
    def labels(self) -> list[str]:
        """For each bet and then each rule, a line that a player knows it by."""
        rules = (f"rule {number}: {rule.name or rule.text}" for number, rule in enumerate(self.rules, 1))
        return [*(f"the {wager.on} bet" for wager in self.wagers), *rules]
