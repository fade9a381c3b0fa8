"""The large print of the felt: box numbers, banners, the field's numbers, and pictured dice."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.letters import figures, pixels
from casino_tui.tui.craps.pass_line import box_name

DIE = Size(7, 3)
_TWO_FIGURES, _STROKE_AND_FIGURE = 7, 5
_PIPS = {2: ("●    ", "     ", "    ●"), 3: ("●    ", "  ●  ", "    ●")}
_PIPS |= {4: ("●   ●", "     ", "●   ●"), 5: ("●   ●", "  ●  ", "●   ●")}


def draw_number(canvas: Canvas, area: Region, number: int, ink: str) -> None:
    """A box's number. In a narrow box the first of two figures is a bare stroke."""
    if canvas.look.ascii:
        canvas.centre(area.y + area.height // 2, box_name(number), f"{ink} bold", area.x, area.width)
    elif number >= 10 and area.width <= _TWO_FIGURES:
        left, top = area.x + (area.width - _STROKE_AND_FIGURE) // 2, 2 * area.y + area.height - 2
        if number == 11:
            canvas.sprite(left + 1, top, ["#.#"] * 5, {"#": ink})
        else:
            canvas.sprite(left, top, ["#"] * 5, {"#": ink})
            figures(canvas, area._replace(x=left + 2, width=3), str(number % 10), ink)
    else:
        figures(canvas, area, str(number), ink, most_scale=2 if area.width > 2 * _TWO_FIGURES else 1)


def draw_large_words(canvas: Canvas, area: Region, text: str, ink: str) -> bool:
    """Large letters in the middle of `area`, or False if they cannot be shown."""
    rows = pixels(text, small=True, gap=2 if area.width > 8 * len(text) else 1)
    if canvas.look.ascii or area.height < 3 or area.width < len(rows[0]) + 6:
        return False
    canvas.sprite(area.x + (area.width - len(rows[0])) // 2, 2 * area.y + area.height - 2, rows, {"#": ink})
    return True


def draw_field(canvas: Canvas, area: Region, totals: Sequence[int], note: str, dim: bool) -> bool:
    """The field's numbers over its note, with the two that pay more in gold, or False if they do not fit."""
    widths = [4 * len(str(total)) - 1 for total in totals]
    gap = min((area.width - sum(widths)) // (len(totals) - 1), 6)
    if area.height < 4 or gap < 2:
        return False
    x, y = area.x + (area.width - sum(widths) - gap * (len(totals) - 1)) // 2, area.y + (area.height - 4) // 2
    for total, width in zip(totals, widths, strict=True):
        ink = "gold" if total in (totals[0], totals[-1]) else "text"
        figures(canvas, Region(x, y, width, 3), str(total), "line" if dim else ink)
        x += width + gap
    canvas.centre(y + 3, note, "line" if dim else "soft", area.x, area.width)
    return True


def draw_small_die(canvas: Canvas, x: int, y: int, pips: int) -> None:
    """A face of a hardway."""
    sides = "  " if canvas.look.colour else "[]"
    for row, line in enumerate(_PIPS[pips], y):
        canvas.text(x, row, f"{sides[0]}{line}{sides[1]}", "black", "card")
