"""The conditions and amounts of a rule, once they have been read."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import TypeAlias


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


Term: TypeAlias = Fraction | Reading | Variable | Operation | Rung


def negated(condition: Term) -> Term:
    return Operation(Operator.EQUAL, condition, Fraction(0))
