"""What is left in the terminal once the casino has closed: a small marquee, with the visit's summary in it."""

from collections.abc import Sequence

from rich.console import Console
from rich.segment import Segment, Segments
from textual.color import TRANSPARENT
from textual.geometry import Region

from casino_tui.tui.abilities import line_filters
from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.art.signs import bulbs, palm
from casino_tui.tui.themes import Look

_WIDEST, _PALM = 96, Region(3, 1, 13, 7)


def print_farewell(lines: Sequence[str], look: Look) -> None:
    console = Console(color_system="truecolor")
    width, left = min(console.width, _WIDEST), _PALM.right + 2
    if not console.is_terminal or width < 3 * left:
        print(*lines, sep="\n")
        return
    rows = [
        (row, "text" if index else "gold bold")
        for index, line in enumerate(lines)
        for row in wrap(line, width - left - 3)
    ]
    canvas = Canvas(width, max(len(rows) + 2, _PALM.height) + 2, look, "rail")
    bulbs(canvas, canvas.area)
    palm(canvas, _PALM.translate((0, (canvas.height - _PALM.height) // 2 - 1)))
    for y, (row, ink) in enumerate(rows, (canvas.height - len(rows)) // 2):
        canvas.text(left, y, row, ink)
    for y in range(canvas.height):
        strip = canvas.strip(y)
        for each in line_filters(look):
            strip = strip.apply_filter(each, TRANSPARENT)
        console.print(Segments([*strip, Segment.line()]), end="")
