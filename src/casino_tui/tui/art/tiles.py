"""A row of coloured squares, one for each hand, step or table."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas


class Tile(NamedTuple):
    colour: str
    sign: str
    """It tells the tiles apart where their colours do not."""


GREEN, YELLOW, RED, BLANK = Tile("lime", "✓"), Tile("yellow", "~"), Tile("red", "✗"), Tile("stone", "·")
CURRENT = Tile("yellow", "▸")


def draw_tiles(canvas: Canvas, area: Region, tiles: Sequence[Tile]) -> None:
    """In the middle of `area`, as large as fit."""
    step = max(min(area.width // len(tiles), 4 if area.height < 3 else 8), 1)
    width, height = max(step - 1, 1), 3 if step > 5 else 1
    left, top = area.x + (area.width - step * len(tiles) + step - width) // 2, area.y + (area.height - height) // 2
    for index, (colour, sign) in enumerate(tiles):
        x, middle = left + index * step, top + height // 2
        if canvas.look.plain or canvas.look.depth == "16":
            canvas.centre(middle, sign, "lose bold" if colour == "red" else f"{colour} bold", x, width)
        elif width == 1:
            canvas.text(x, middle, "■", colour)
        else:
            canvas.fill(Region(x, top, width, height), colour)
            if sign != BLANK.sign:
                canvas.centre(middle, sign, "white bold" if colour == "red" else "black", x, width)
