"""Ordinary play, for the players' own coconuts."""

from collections.abc import Mapping

from textual.binding import Binding

from casino_tui.casino.games import AnySitting
from casino_tui.store.players import Player
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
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

    def needs_cashier(self) -> Player | None:
        return self.table.casino.party.lead if self.table.broke else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "cashier" or bool(self.needs_cashier())

    def action_cashier(self) -> None:
        if player := self.needs_cashier():
            self.table.offer_cashier(player, self.reseat)

    def reseat(self) -> None:
        self.table.present(self._sitting.reseat())

    def remarks(self) -> list[Span]:
        table, least = self.table, self.table.view.rules.min_bet
        if table.broke:
            return [Span(f"{words.broke(table.worths, least)} {words.TO_THE_CASHIER}", "gold bold")]
        short = [name for name, worth in table.worths.items() if worth < least]
        return [Span(words.run_out(short), "gold bold")] if short and table.view.phase is Phase.SETTLED else []

    def sent_away(self, reason: str) -> None:
        self.table.navigate.to_lobby(reason)
