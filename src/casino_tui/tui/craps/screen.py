"""What both craps tables share."""

import re
from collections.abc import Mapping, Sequence

from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.craps import CrapsSitting
from casino_tui.casino.games import CRAPS
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.moment import Moment
from casino_tui.tui.common.table import TableScreen
from casino_tui.tui.craps.dice import CrapsScene
from casino_tui.words.craps.play import hint

COACH_KEY = Binding("c", "coach", "Coach", tooltip="Ask the coach what your bets cost, and for cheaper ones.")
_SECONDS = {Kind.ROLL: 0.4, Kind.WIN: 0.15, Kind.LOSE: 0.15}
_FLOURISH = 0.6
_LONG_ROLL, _LONGER_ROLL = 20, 10
"""A shooter is cheered at this many rolls, which about one in sixteen reaches, and at every so many after."""


class CrapsTable(TableScreen[View, Command, Event]):
    GAME = CRAPS

    scene: var[CrapsScene | None] = var(None)

    def seconds(self, event: Event) -> float:
        # The puck goes off for a seven-out too, and that is no cause for a flourish.
        if event.kind is Kind.PUCK and not event.view.point and event.view.dice and sum(event.view.dice) != 7:
            return _FLOURISH
        return _SECONDS.get(event.kind, 0)

    def nets(self, events: Sequence[Event]) -> Mapping[str, Money]:
        nets: dict[str, Money] = {}
        for event in events:
            if event.outcome and event.outcome.decided:
                name = event.view.seats[event.seat].name
                nets[name] = nets.get(name, 0) + event.outcome.net
        return nets

    def worths(self, view: View) -> Mapping[str, Money]:
        return {seat.name: seat.balance + seat.on_table for seat in view.seats}

    def moment(self, events: Sequence[Event]) -> Moment | None:
        rolls = self.sitting.view.shooter_rolls if any(event.kind is Kind.ROLL for event in events) else 0
        is_long = rolls >= _LONG_ROLL and rolls % _LONGER_ROLL == 0
        moment = super().moment(events)
        if moment and not moment.happy and self.sitting.view.in_play and self.sitting.view.on_table:
            moment = None  # A few coconuts are still riding, so the last is not lost yet.
        return moment or (Moment("Hot roll", f"{rolls} rolls") if is_long else None)

    @property
    def cheer(self) -> str:
        """What a happy result's sentence starts with."""
        return f"{self.last_moment.title}! " if self.last_moment and self.last_moment.happy else ""

    def present(self, events: Sequence[Event]) -> None:
        if self._layout_changed() and isinstance(self.sitting, CrapsSitting):
            self.app.to_table(self.sitting)
        else:
            super().present(events)

    def leaving(self) -> None:
        if not self._layout_changed():
            super().leaving()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not self.broke if action == "coach" else super().check_action(action, parameters)

    def action_roll(self) -> None:
        self.play(Command(Move.ROLL))

    def action_coach(self) -> None:
        """As many whole sentences as fit."""
        sentences = re.split(r"(?<=\.) ", hint(self.view))
        self.said = self.fitting(*([Span(" ".join(sentences[:n]), "gold")] for n in range(len(sentences), 0, -1)))[0]

    def _layout_changed(self) -> bool:
        """A resumed round is over, and the table that was asked for has the other layout."""
        return self.sitting.view.full != self.view.full
