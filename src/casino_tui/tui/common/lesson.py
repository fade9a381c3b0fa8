"""A lesson: a real table with set cards or dice, which takes only the move that its next sentence asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from casino_tui.casino.casino import Casino
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.animation import EventT
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.table import CommandT, TableSitting, ViewT

LESSON_CHIPS = 100 * COCONUT


@dataclass(frozen=True, slots=True)
class Step(Generic[CommandT]):
    sentence: str
    command: CommandT | None = None
    """What ends the step. None is playing again after a result."""
    correction: str = ""
    """The answer to any other move, where the sentence asks a question."""
    spot: str = ""
    """The part of the felt to light."""


def classroom(casino: Casino, chance: Chance) -> Casino:
    """A casino that keeps nothing, where the lead player has a few chips that are not their own."""
    room = Casino(None, chance)
    room.party.admit([casino.party.lead.name], LESSON_CHIPS)
    return room


class Lesson(Generic[ViewT, CommandT, EventT]):
    """A `TableSitting`. Only the number of the step is saved: the steps before it are played again to resume."""

    def __init__(
        self,
        casino: Casino,
        name: str,
        room: Casino,
        sitting: TableSitting[ViewT, CommandT, EventT],
        steps: Sequence[Step[CommandT]],
    ) -> None:
        """`casino` keeps the step under `name`. `sitting` is in `room`, a classroom."""
        self._casino, self._name, self._room, self._sitting, self._steps = casino, name, room, sitting, steps
        self.opening = sitting.opening
        self.resumed = self.finished = False
        self._number = 0
        saved = casino.preferences.lessons.get(name, 0)
        while self._number < saved < len(steps):
            self.opening = self._play(self.step.command)
            self._number += 1

    @property
    def view(self) -> ViewT:
        return self._sitting.view

    @property
    def step(self) -> Step[CommandT]:
        return self._steps[self._number]

    def heading(self, table: Heading) -> Heading:
        """The table's own, made into the lesson's."""
        detail = f"Lesson, step {self._number + 1} of {len(self._steps)}"
        return table._replace(detail=detail, player="Lesson chips", aside=None)

    def messages(self) -> list[Span]:
        return [Span(self.step.sentence, "gold bold")]

    def do(self, command: CommandT | None) -> Sequence[EventT]:
        """After the last step, `finished` is true and the lesson will start from its first."""
        if command != self.step.command:
            raise Refused(self.step.correction or f"Not yet. {self.step.sentence}")
        following = (self._number + 1) % len(self._steps)
        self._casino.prefer(lessons=self._casino.preferences.lessons | {self._name: following})
        self._number, self.finished = following, following == 0
        return () if self.finished else self._play(command)

    def again(self) -> Sequence[EventT]:
        return self.do(None)

    def reseat(self) -> Sequence[EventT]:
        return ()

    def leave(self) -> None:
        self._room.close()

    def _play(self, command: CommandT | None) -> Sequence[EventT]:
        return self._sitting.again() if command is None else self._sitting.do(command)
