"""A rule of a strategy file, once it has been read: a condition, and what to do when it holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import TypeAlias

from casino_tui.craps.bets import BETS, GROUPS, TRAVELLED_FROM, Family, group_units
from casino_tui.craps.view import Call
from casino_tui.money import Money

SETS: dict[str, tuple[str, ...]] = {
    **{group: tuple(group_units(group)) for group in GROUPS},
    **{
        stem: tuple(name for name, bet in BETS.items() if name == f"{stem}-{bet.number}")
        for stem in ("place", "buy", "lay", "come-odds", "dont-come-odds")
    },
    "hardways": tuple(name for name, bet in BETS.items() if bet.family is Family.HARD),
}
"""The names that stand for several bets. A target is one of these, or a bet's name."""


def spots_of(target: str) -> tuple[str, ...]:
    return SETS.get(target, (target,))


def with_numbers(target: str) -> tuple[str, ...]:
    """A target's spots, after any numbers that it travels to."""
    return (*(spot for spot, origin in TRAVELLED_FROM.items() if origin == target), *spots_of(target))


class Condition(StrEnum):
    """Something that holds or does not, in a file's words."""

    FIRST_ROLL = "first roll"
    NEW_SHOOTER = "new shooter"
    SEVEN_OUT = "seven out"
    POINT_ON = "point is on"
    POINT_SET = "point set"
    POINT_MADE = "point made"
    HARD_ROLL = "roll is hard"
    WON = "won"
    LOST = "lost"
    PUSHED = "pushed"
    UP = "is up"


class Figure(StrEnum):
    """A number that can be read off the table, in a file's words."""

    POINT = "point"
    ROLL = "roll"
    ROLLS = "rolls"
    POINTS = "points"
    PROFIT = "profit"
    LAST_PROFIT = "last profit"
    TOTAL_PROFIT = "total profit"
    RESULT = "result"
    IN_HAND = "in hand"
    ON_TABLE = "on table"
    MINIMUM = "minimum"
    STAKE = "bet on"
    LAST_STAKE = "last bet on"
    RESULT_OF = "result of"
    HITS = "hits on"
    LOSSES = "losses on"
    COUNT = "count of"


class Operator(Enum):
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDED = auto()
    SMALLER = auto()
    LARGER = auto()
    PROVIDED = auto()
    """The left side if the right holds, and else 0."""
    LESS = auto()
    EQUAL = auto()
    AND = auto()
    OR = auto()


@dataclass(frozen=True, slots=True)
class Reading:
    what: Condition | Figure
    target: str = ""


@dataclass(frozen=True, slots=True)
class Variable:
    """A number that the file keeps for itself, or a ladder's place, counted from 0."""

    name: str


@dataclass(frozen=True, slots=True)
class Operation:
    operator: Operator
    left: "Term"
    right: "Term"


@dataclass(frozen=True, slots=True)
class Rung:
    """The amount at a place on a ladder. Past either end it is that end's."""

    amounts: tuple[int, ...]
    place: "Term"


@dataclass(frozen=True, slots=True)
class Fitted:
    """Of amounts that already suit the table, the one that a counter has reached. No file can spell it."""

    amounts: tuple[Money, ...]
    counter: str


Term: TypeAlias = Fraction | Reading | Variable | Operation | Rung | Fitted
ZERO = Fraction(0)


def negated(condition: Term) -> Term:
    return Operation(Operator.EQUAL, condition, ZERO)


def is_condition(term: Term) -> bool:
    if isinstance(term, Operation):
        return term.operator in (Operator.LESS, Operator.EQUAL, Operator.AND, Operator.OR)
    return isinstance(term, Reading) and isinstance(term.what, Condition)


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


@dataclass(frozen=True, slots=True)
class Progress:
    """Move a counter on for each win or loss of a bet, which comes down if it has changed. No file can spell it."""

    bet: str
    counter: str
    after_win: tuple[int, ...]
    after_loss: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Require:
    """With a bare felt and less than this `Fitted` amount, the player is stuck. No file can spell it."""

    amount: Term


Action: TypeAlias = Resize | Clear | CallBets | SetCounter | Progress | Require


@dataclass(frozen=True, slots=True)
class Case:
    when: Term | None
    do: tuple[Action, ...]
    otherwise: tuple[Action, ...] = ()


def bets_made(cases: Iterable[Case]) -> set[str]:
    """The targets that these may put a bet on."""
    resizes = (action for case in cases for action in (*case.do, *case.otherwise) if isinstance(action, Resize))
    return {action.target for action in resizes if action.verb in (Verb.BET, Verb.MAKE) and action.amount != 0}


@dataclass(frozen=True, slots=True)
class Rule:
    text: str
    """As it was written, in one line."""
    cases: tuple[Case, ...]
    """One, or one for each number of `each`."""
    name: str = ""
    line: int = 0
