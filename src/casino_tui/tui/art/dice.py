"""Dice with pips, and the puck."""

import math
from functools import lru_cache

from textual.geometry import Region, Size

from casino_tui.chance import Dice
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.shapes import disc, draw_shape, rounded
from casino_tui.tui.themes import Look

_SIZES = {19: (5, 8.0), 15: (4, 6.0), 11: (3, 4.6), 9: (2.5, 4.0), 8: (2, 2.9), 7: (2, 2.0)}
"""By a die's height in rows: how many rows apart its pips are, and how many columns wide."""
SMALL_DIE = Size(9, 5)
AT_REST: Dice = (5, 2)
"""The faces shown before the first roll."""
PUCK_WIDTH = 7
_PLACES = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die_size(room: Size) -> Size:
    """The largest die of which two fit side by side."""
    fits = (Size(2 * rows, rows) for rows in _SIZES if rows <= room.height and 4 * rows + 1 <= room.width)
    return next(fits, SMALL_DIE)


def draw_pair(canvas: Canvas, area: Region, dice: Dice, landing: float = 1) -> Region:
    """Two dice in the middle of `area`. Below 1 they are still tumbling in, and show other faces."""
    size = die_size(area.size)
    gap = min(size.width // 5 + 1, area.width - 2 * size.width)
    pair = Region(0, 0, 2 * size.width + gap, size.height)
    pair = pair.translate((area.x + (area.width - pair.width) // 2, area.y + (area.height - pair.height) // 2))
    for index, face in enumerate(dice):
        x, y = pair.x + index * (size.width + gap), pair.y
        if landing < 1:
            beat = int(landing * 12)
            face = (beat * (5 - index * 4) + index * 2) % 6 + 1
            x += round((1 - landing) ** 2 * (pair.x - area.x + 3 * index))
            if (beat + index) % 2 and area.height > size.height:
                y += 1 if index else -1
        draw_die(canvas, x, y, face, size)
    return pair


def draw_die(canvas: Canvas, x: int, y: int, face: int, size: Size) -> None:
    canvas.paste(x, y, _die(canvas.look, face, size, canvas.ground_at(x, y)))


@lru_cache(maxsize=36)
def _die(look: Look, face: int, size: Size, ground: str) -> Canvas:
    canvas = Canvas(*size, look, ground)
    if look.plain or size == SMALL_DIE:
        canvas.box(canvas.area, "weave", "die")
    else:
        draw_shape(canvas, canvas.area, rounded, "die")
    for down, across in ((place // 3 - 1, place % 3 - 1) for place in _PLACES[face]):
        if size == SMALL_DIE:
            canvas.text(4 + 2 * across, 2 + down, "●", "white bold")
            continue
        apart, side = _SIZES[size.height]
        # A pip's centre is the middle of a row or its edge, so its box is an odd or even number of rows.
        middle = size.height / 2 + down * apart
        top = math.floor(middle - side / 4)
        rows, columns = round(2 * (middle - top)), 2 * math.ceil(side / 2)
        left = size.height + round(2 * across * apart) - columns // 2
        if look.ascii:
            half = max(round(side / 2 - 0.6), 1)
            row = (size.height - half) // 2 + down * int(apart)
            pip = Region(left + columns // 2 - half, row, 2 * half, half)
            canvas.fill(pip, "die", "@", "white bold")
        else:
            draw_shape(canvas, Region(left, top, columns, rows), disc, "white", side)
    return canvas


def draw_puck(canvas: Canvas, x: int, y: int, on: bool, tall: bool = True, number: int | None = None) -> None:
    """Three rows from `y` if tall, and otherwise one. It names the `number` where it hides that."""
    ground, ink, word = ("white", "black bold", "  ON ") if on else ("black", "white bold", " OFF ")
    if number:
        word = f"ON {number}".rjust(len(word))
    if canvas.look.plain:
        canvas.text(x, y + tall, f"({word})", ink, ground)
    elif tall:
        draw_shape(canvas, Region(x, y, PUCK_WIDTH, 3), disc, ground, 6.6)
        canvas.text(x + 1, y + 1, word, ink, ground)
    else:
        canvas.text(x, y, "▐     ▌", ground)
        canvas.text(x + 1, y, word, ink, ground)
