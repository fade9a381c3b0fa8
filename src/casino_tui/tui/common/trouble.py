"""A save has failed."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.art.signs import palm
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import QUIT_KEY
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.screen import Dialog


def _draw(canvas: Canvas, message: str) -> None:
    width = min(canvas.width - 4, 96)
    lines = wrap(message, width - 6)
    height = len(lines) + 6
    beach = max(min(canvas.height - height - 3, canvas.height // 2), 0)
    area = Region((canvas.width - width) // 2, (canvas.height - height + beach + 1) // 2, width, height)
    if beach >= 7:
        palm(canvas, Region(0, area.y - beach - 1, canvas.width, beach))
    canvas.box(area, "lose", "panel", "The game could not be saved")
    below = canvas.paragraph(area.x + 3, area.y + 2, width - 6, message)
    canvas.text(area.x + 3, below + 1, "That step did not happen, and nothing is lost.", "win bold")


class TroubleScreen(Dialog, inherit_bindings=False):
    BINDINGS = [Binding("enter", "done", "Go back and try again"), Binding("escape", "done", show=False), QUIT_KEY]

    def __init__(self, message: str) -> None:
        super().__init__()
        self._message = message

    def body(self) -> ComposeResult:
        yield Picture(_draw).still(self._message)

    def heading(self) -> Heading:
        return Heading("Not saved")
