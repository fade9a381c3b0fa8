"""Ordinary play, for the players' own coconuts."""

from textual.binding import Binding

from casino_tui.casino.games import AnySitting
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.table.screen import Panel, TableT
from casino_tui.words import betting as words

CASHIER_KEY = Binding("c", "cashier", "Cashier", tooltip="Buy in again.")


class OrdinaryPanel(Panel[TableT]):
    """The cashier, and the way out. Each game lists `CASHIER_KEY`, and adds its coach and its company."""

    def __init__(self, sitting: AnySitting) -> None:
        super().__init__()
        self._sitting = sitting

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
        if not self.table.broke:
            return []
        return [
            Span(f"{words.broke(self.table.worths, self.table.view.rules.min_bet)} {words.TO_THE_CASHIER}", "gold bold")
        ]

    def sent_away(self, reason: str) -> None:
        self.table.navigate.to_lobby(reason)
