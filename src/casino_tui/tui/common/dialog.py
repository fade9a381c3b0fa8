"""A screen that is opened over another."""

from typing import Any

from textual.binding import Binding
from textual.screen import ModalScreen

from casino_tui.tui.common.bindings import FOCUS_KEYS, HELP_KEY
from casino_tui.tui.common.screen import CasinoScreen


class Dialog(CasinoScreen, ModalScreen[Any], inherit_bindings=False):
    """Esc goes back to the screen that opened it."""

    BINDINGS = [
        HELP_KEY,
        Binding("m", "lobby", "Lobby", show=False, tooltip="Straight to the lobby."),
        Binding("escape", "back", "Back", tooltip="Back one step."),
        *FOCUS_KEYS,
    ]

    def action_lobby(self) -> None:
        if self.casino.party.ids:
            self.navigate.to_lobby()

    def action_back(self) -> None:
        self.dismiss()

    def action_done(self) -> None:
        """Go back, by a key that the action bar lists among the dialog's own."""
        self.action_back()
