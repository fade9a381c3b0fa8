"""Craps for the players' own coconuts: with the coach, and at a full table friends who share the dice."""

import re
from collections.abc import Sequence

from textual.binding import Binding

from casino_tui.casino.craps import CrapsSitting
from casino_tui.craps.state import Event
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.craps.felt.messages import CrapsTable
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.craps.pass_line_screen import PassLineScreen
from casino_tui.tui.table.ordinary import CASHIER_KEY, OrdinaryPanel
from casino_tui.words.betting import TO_THE_CASHIER
from casino_tui.words.craps.felt import joined
from casino_tui.words.craps.play import hint


class CrapsPanel(OrdinaryPanel[CrapsTable]):
    BINDINGS = [
        CASHIER_KEY,
        Binding("c", "coach", "Coach", tooltip="Ask the coach what your bets cost, and for cheaper ones."),
        Binding(
            "at",
            "friend",
            "Friend",
            key_display="@",
            tooltip="A friend joins the table, or leaves it. Five can share the dice.",
        ),
    ]
    _sitting: CrapsSitting

    def needs_cashier(self) -> Player | None:
        return self.table.casino.party.find(self.table.view.name) if self._short else super().needs_cashier()

    def remarks(self) -> list[Span]:
        if self._short:
            return [Span(f"{self.table.view.name} cannot cover the minimum. {TO_THE_CASHIER}", "gold bold")]
        return super().remarks()

    def present(self, events: Sequence[Event]) -> None:
        if self._layout_changed:
            self.table.navigate.to_table(self._sitting)
        else:
            super().present(events)

    def leaving(self) -> None:
        if not self._layout_changed:
            super().leaving()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "coach":
                return not (self.table.broke or self._short)
            case "friend":
                return self.table.view.full and not self.table.broke
        return super().check_action(action, parameters)

    def action_coach(self) -> None:
        """As many whole sentences as fit."""
        sentences = re.split(r"(?<=\.) ", hint(self.table.view))
        choices = ([Span(" ".join(sentences[:count]), "gold")] for count in range(len(sentences), 0, -1))
        self.table.said = self.table.fitting(*choices)[0]

    def action_friend(self) -> None:
        hint = "A new name joins the table, and the name of someone who is here leaves it."
        self.table.ask("Name:", self._friend_named, hint=hint)

    def _friend_named(self, name: str) -> None:
        table = self.table
        if not name.strip():
            return
        known = table.casino.party.find(name)
        if known and any(seat.name == known.name for seat in table.view.seats):
            table.present(self._sitting.part(name))
            table.say(f"{known.name} leaves the table.")
        else:
            table.present(self._sitting.join(name))
            table.say(joined(table.view))

    @property
    def _short(self) -> bool:
        """The player whose turn it is has nothing left to bet, while the others play on."""
        view = self.table.view
        return bool(view.others) and not view.stakes and view.balance < view.rules.min_bet and not self.table.broke

    @property
    def _layout_changed(self) -> bool:
        """A resumed round is over, and the table that was asked for has the other layout."""
        return self._sitting.view.full != self.table.view.full


def ordinary_table(sitting: CrapsSitting) -> CrapsTable:
    panel = CrapsPanel(sitting, sitting.seat_party())
    return FeltScreen(sitting, panel) if sitting.view.full else PassLineScreen(sitting, panel)
