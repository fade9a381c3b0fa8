"""A dialog that is a list with a cursor."""

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.tui.common.legacy import LegacyDialog as Dialog
from casino_tui.tui.common.menu import Listing, Menu


class MenuDialog(Dialog):
    listing: var[Listing | None] = var(None)

    cursor = 0

    def body(self) -> ComposeResult:
        yield Menu().data_bind(state=MenuDialog.listing)

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % (len(self.listing.items) if self.listing and self.listing.items else 1)

    def other_key(self, key: str, char: str | None) -> None:
        if key.startswith("row:"):
            self.cursor = int(key.removeprefix("row:"))
