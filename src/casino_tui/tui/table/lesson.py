"""A lesson: a real table with set cards or dice, which takes only the move that its next sentence asks for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from textual.binding import Binding

from casino_tui.casino.casino import Casino
from casino_tui.casino.sitting import CommandT, Engine, EventT, GameT, Sitting, TableStep, ViewT
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.table.screen import Panel, TableT

LESSON_CHIPS = 100 * COCONUT

AfterLesson: TypeAlias = Callable[[bool], object]
"""It takes the player on, and is told whether the lesson was finished."""


@dataclass(frozen=True, slots=True)
class LessonStep(Generic[CommandT]):
    sentence: str
    command: CommandT | None = None
    """What ends the step. The last has none."""
    correction: str = ""
    """The answer to any other move, where the sentence asks a question."""
    spot: str = ""
    """The part of the felt to light."""


@dataclass(frozen=True, slots=True)
class Script(Generic[GameT, CommandT, EventT]):
    name: str
    """Under which the step reached is saved."""
    steps: Sequence[LessonStep[CommandT]]
    moves: Collection[str]
    """Those whose keys are offered."""
    sit: Callable[[GameT | None], tuple[GameT, tuple[EventT, ...]]]
    """It opens the first round, or the one after this game."""


class LessonSitting(Sitting[GameT, ViewT, CommandT, EventT]):
    """Only the number of the step is saved: the steps before it are played again to resume."""

    def __init__(
        self, casino: Casino, engine: Engine[GameT, CommandT, EventT], script: Script[GameT, CommandT, EventT]
    ) -> None:
        self._casino, self.script, self.number = casino, script, 0
        super().__init__(engine)
        saved = casino.preferences.lessons.get(script.name, 0)
        while self.number < saved < len(script.steps) and (command := self.step.command):
            self.opening = super().do(command)
            self.number += 1

    @property
    def step(self) -> LessonStep[CommandT]:
        return self.script.steps[self.number]

    def offers(self, move: str) -> bool:
        return move in self.script.moves

    def objection(self, command: CommandT | None) -> str | None:
        if command and command == self.step.command:
            return None
        return self.step.correction or f"Not yet. {self.step.sentence}"

    def do(self, command: CommandT) -> tuple[EventT, ...]:
        self._check(command)
        self._save(self.number + 1)
        events = super().do(command)
        self.number += 1
        return events

    def finish(self) -> None:
        """It will start from its first step."""
        self._save(0)

    def _open(self) -> TableStep[GameT, EventT]:
        return TableStep(*self.script.sit(self.game if self.number else None))

    def _save(self, number: int) -> None:
        self._casino.prefer(lessons=self._casino.preferences.lessons | {self.script.name: number})


class LessonPanel(Panel[TableT]):
    BINDINGS = [Binding("enter", "finish", "End the lesson")]
    HELP = "Do what the gold sentence says. Nothing is at stake. Esc leaves, and the lesson waits for you at this step."

    def __init__(self, lesson: LessonSitting[Any, Any, Any, Any], then: AfterLesson | None = None) -> None:
        """Without `then`, the lesson leads back to the rules."""
        super().__init__()
        self.lesson, self._then = lesson, then or (lambda _: Panel.back(self))

    def heading(self, usual: Heading) -> Heading:
        detail = f"Lesson, {self.lesson.number + 1} of {len(self.lesson.script.steps)}"
        return usual._replace(detail=detail, player="Lesson chips", aside=None)

    def messages(self, usual: list[Span]) -> list[Span]:
        return usual if self.table.shown.moving else [Span(self.lesson.step.sentence, "gold bold")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "finish" or self.lesson.step.command is None

    def action_finish(self) -> None:
        self.lesson.finish()
        self._then(True)

    def back(self) -> None:
        self._then(False)
