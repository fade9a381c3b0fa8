"""Ordinary play, for the players' own coconuts."""

from collections.abc import Mapping, Sequence
from typing import Any

from textual.binding import Binding

from casino_tui.casino.games import AnySitting
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.cashier import offer_cashier
from casino_tui.tui.table.screen import Panel, TableT
from casino_tui.words import betting as words

CASHIER_KEY = Binding("c", "cashier", "Cashier", tooltip="Buy in again.")


class OrdinaryPanel(Panel[TableT]):
    """The cashier, and the way out. Each game lists `CASHIER_KEY`, and adds its coach and its company."""

    def __init__(self, sitting: AnySitting, absent: Mapping[str, str]) -> None:
        """`absent` has the reason for each seated player who has not come to the table."""
        super().__init__()
        self._sitting, self._absent = sitting, absent

    def on_mount(self) -> None:
        if self._absent:
            self.table.say(words.absent(self._absent), "gold")

    @property
    def needs_other_screen(self) -> bool:
        """A resumed round is over, and the table that was asked for needs another screen."""
        return False

    def present(self, events: Sequence[Any]) -> None:
        if self.needs_other_screen:
            self.table.navigate.to_table(self._sitting)
        else:
            super().present(events)

    def leaving(self) -> None:
        if not self.needs_other_screen:
            super().leaving()

    @property
    def below_minimum(self) -> list[str]:
        """Those whom the last result has left below the minimum."""
        view = self.table.view
        worths = self.table.worths if view.phase is Phase.SETTLED else {}
        return [name for name, worth in worths.items() if worth < view.rules.min_bet]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The cashier takes over the coach's key."""
        if action == "cashier":
            return bool(self.below_minimum)
        return action != "coach" or not self.below_minimum

    def action_cashier(self) -> None:
        if player := self.table.casino.party.find(self.below_minimum[0]):
            offer_cashier(self.table, player, self.reseat)

    def reseat(self) -> None:
        self.table.present(self._sitting.reseat())

    def remarks(self) -> list[Span]:
        table, least = self.table, self.table.view.rules.min_bet
        if not self.below_minimum or table.shown.moving:
            return []
        news = words.broke(table.worths, least) if table.broke else words.run_out(self.below_minimum, least)
        return [Span(f"{news} Press c for the cashier.", "gold bold")]

    def sent_away(self, reason: str) -> None:
        self.table.navigate.to_lobby(reason)
