"""A list with a cursor, each row a label and a value."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, clip
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.keyboard import Key

_WIDTH = 76


class Item(NamedTuple):
    label: str
    value: str
    note: str = ""


class Listing(NamedTuple):
    title: str
    items: tuple[Item, ...]
    cursor: int
    stepped: bool = True
    """The left and right arrows change the value."""


def cursor_keys(move: Callable[[int], object]) -> list[Key]:
    return [Key("up", "Choose", partial(move, -1), "↑↓"), Key("down", "", partial(move, 1))]


def step_keys(label: str, step: Callable[[int], object]) -> list[Key]:
    return [Key("left", label, partial(step, -1), "←→"), Key("right", "", partial(step, 1))]


class Menu(Drawing[Listing]):
    """A click on a row comes to the screen as "row:N"."""

    def draw(self, canvas: Canvas, state: Listing) -> None:
        items = state.items
        step = 2 if 2 * len(items) + 3 <= canvas.height else 1
        width, height = min(canvas.width - 2, _WIDTH), min(step * max(len(items), 1) + step + 1, canvas.height)
        area = Region((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        canvas.box(area, "line", "panel", state.title)
        rows = max((height - step - 1) // step, 1)
        first = min(max(state.cursor - rows // 2, 0), max(len(items) - rows, 0))
        note_width = max((cell_len(item.note) for item in items), default=0)
        end = area.right - 5 - (note_width and note_width + 1)
        for index, item in enumerate(items[first : first + rows], first):
            row = Region(area.x + 1, area.y + step + step * (index - first), width - 2, 1)
            lit = index == state.cursor
            ink, value_ink, soft = ("on-select bold",) * 3 if lit else ("text", "gold bold", "soft")
            canvas.fill(row, "select" if lit else "panel")
            canvas.text(
                row.x + 1, row.y, f"{'▸' if lit else ' '} {clip(item.label, end - row.x - len(item.value) - 6)}", ink
            )
            canvas.right(end, row.y, item.value, value_ink)
            canvas.text(end + 3, row.y, item.note, soft)
            canvas.hotspot(row, f"row:{index}")
            if lit and state.stepped:
                for x, arrow, key in ((end - len(item.value) - 2, "◂", "left"), (end + 1, "▸", "right")):
                    canvas.text(x, row.y, arrow, ink)
                    canvas.hotspot(Region(x - 1, row.y, 3, 1), key)
        for y, more, arrow in ((area.y, first, "▲"), (area.bottom - 1, len(items) - first - rows, "▼")):
            if more > 0:
                canvas.right(area.right - 2, y, f" {arrow} {more} more ", "soft")
