"""A save has failed."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Static

from casino_tui.tui.art.signs import palm
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import QUIT_KEY
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture


class TroubleScreen(Dialog, inherit_bindings=False):
    BINDINGS = [Binding("enter", "done", "Go back and try again"), Binding("escape", "done", show=False), QUIT_KEY]

    def __init__(self, message: str) -> None:
        super().__init__()
        self._message = message

    def body(self) -> ComposeResult:
        comfort = "That step did not happen, and nothing is lost.", "$casino-win bold"
        panel = Static(Content.assemble(self._message, "\n\n", comfort), classes="panel")
        panel.border_title = "The game could not be saved"
        with Vertical(classes="centred"):
            yield Picture(lambda canvas, _: palm(canvas, canvas.area)).showing()
            yield Center(panel)

    def heading(self) -> Heading:
        return Heading("Not saved")
