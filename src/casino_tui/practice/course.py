"""A course: steps in the order in which they should be learnt, and what passes each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from casino_tui.casino.games import AnyGame
from casino_tui.coach.counter import CardCounter
from casino_tui.odds import steps as chart_steps
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.ramp import Ramp
from casino_tui.practice.drills import Drill
from casino_tui.settings import TableRules

_CLOSING_STREAK = 3


class Goal(NamedTuple):
    quick: int
    """This many right from the start pass at once."""
    full: int
    """After a miss it takes this many right, the last few in a row."""
    slips: int | None = None
    """An exam has just `full` questions, of which this many may be missed."""

    def left(self, answers: Sequence[bool]) -> int:
        """How many more questions there are, if all go right."""
        if self.slips is not None:
            return self.full - len(answers)
        if all(answers):
            return self.quick - len(answers)
        streak = len(list(takewhile(bool, reversed(answers))))
        return max(self.full - sum(answers), min(_CLOSING_STREAK, self.quick) - streak)

    def met(self, answers: Sequence[bool]) -> bool:
        return self.left(answers) <= 0 and (self.slips is None or answers.count(False) <= self.slips)


class Kind(StrEnum):
    LESSON = auto()
    DRILL = auto()
    EXAM = auto()
    CARD = auto()
    SEAT = auto()
    PRACTICE = auto()
    """Questions with no end."""


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    """What it is saved as."""
    kind: Kind
    drills: tuple[Drill, ...] = ()
    """They take turns. The first has what the step teaches."""
    goal: Goal | None = None
    shuffled: bool = False
    """After the first question, the drills take their turns in any order."""
    block: chart_steps.Step | None = None
    """The part of blackjack's chart that it teaches."""
    table: str = ""
    """Where a lesson is given."""
    scripts: tuple[str, ...] = ()
    """The lessons that pass it, as they are saved. They can be taken from the rules page too."""


class CountPlan(NamedTuple):
    """How a counter plays and bets at one table."""

    counter: CardCounter
    indices: Indices
    ramp: Ramp


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's place in one course."""

    passed: tuple[str, ...] = ()
    at: str = ""
    """The step last opened."""
    credited: bool = False
    """Whether what the player had mastered before the course has been counted."""


@dataclass(frozen=True, slots=True)
class Course:
    name: str
    key: str
    """What a player's standing is saved under."""
    game: AnyGame
    rules: TableRules
    steps: tuple[Step, ...]
    ready: bool = True
    """Until it is worked out, it has only its lessons."""
    chart: chart_steps.Steps | None = None
    plan: CountPlan | None = None

    @property
    def numbered(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.kind in (Kind.DRILL, Kind.EXAM))

    def step(self, name: str | None) -> Step | None:
        return next((step for step in self.steps if step.name == name), None)

    def number(self, step: Step) -> int | None:
        return next((number for number, each in enumerate(self.numbered, 1) if each.name == step.name), None)

    def count_passed(self, standing: Standing) -> int:
        return sum(step.name in standing.passed for step in self.numbered)

    def next_step(self, standing: Standing) -> Step | None:
        """The first that is not passed, from the one last opened. Practice comes once nothing else is left."""
        at = next((place for place, step in enumerate(self.steps) if step.name == standing.at), None)
        if at is None and standing.at and not self.ready:
            return None
        onwards = (*self.steps[at or 0 :], *self.steps[: at or 0])
        left = [step for step in onwards if step.name not in standing.passed]
        return min(left, key=lambda step: step.kind is Kind.PRACTICE, default=None)

    def house_edge(self, standing: Standing) -> float | None:
        """Against the dealer's own play, with the steps that are passed laid over it."""
        return self.chart.house_edge(standing.passed) if self.chart else None
