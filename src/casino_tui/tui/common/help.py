"""What the screen behind is for, and every key that works there now."""

from textual.app import ComposeResult

from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.legacy import LegacyDialog as Dialog
from casino_tui.tui.common.page import Page
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Key


class HelpScreen(Dialog):
    NOTICES = False

    def __init__(self, behind: CasinoScreen) -> None:
        super().__init__()
        self._title = behind.heading().title
        keys = behind.key_help()
        self._page = Page()
        self._page.state = [
            *[("", behind.HELP)] * bool(behind.HELP),
            *keys.items(),
            ("Ctrl+C", "Quit, from anywhere. So does Ctrl+Q."),
        ]

    def body(self) -> ComposeResult:
        yield self._page

    def heading(self) -> Heading:
        return Heading("Help", self._title)

    def keys(self) -> list[Key]:
        return [*self._page.keys(), Key("enter", "", self.back), Key("?", "", self.back)]

    def ways_out(self) -> list[Key]:
        return [key for key in super().ways_out() if key.name != "?"]
