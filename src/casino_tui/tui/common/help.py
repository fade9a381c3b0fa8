"""What the screen behind is for, and every key that works there now."""

from textual.app import ComposeResult

from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.page import Page
from casino_tui.tui.common.screen import CasinoScreen, Dialog
from casino_tui.tui.keyboard import Key

_FULLER = {"Lobby": "Straight to the lobby", "Back": "Back one step"}


class HelpScreen(Dialog):
    NOTICES = False

    def __init__(self, behind: CasinoScreen) -> None:
        super().__init__()
        self._title = behind.heading().title
        listed = [key for key in behind.live_keys() if key.label and key.name not in ("ctrl+c", "?")]
        others = {key.written: f"{_FULLER.get(key.label, key.label)}." for key in listed}
        keys = behind.KEY_HELP | {written: text for written, text in others.items() if written not in behind.KEY_HELP}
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
