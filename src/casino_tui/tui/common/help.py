"""What the screen behind is for, and its keys."""

from textual.app import ComposeResult
from textual.binding import Binding

from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import TextPage


class HelpScreen(Dialog):
    BINDINGS = [Binding("enter,?", "back", show=False)]

    def __init__(self, behind: CasinoScreen) -> None:
        super().__init__()
        self._title = behind.heading().title
        self._page = TextPage()
        keys = [*behind.bound_keys.sentences().items(), ("Ctrl+C", "Quit, from anywhere. So does Ctrl+Q.")]
        about = [("", paragraph) for paragraph in behind.help_text().splitlines()]
        self._page.set_sections([*about, *keys])

    def body(self) -> ComposeResult:
        yield self._page

    def heading(self) -> Heading:
        return Heading("Help", self._title)
