"""The large print of a roomy felt: banners, the field's numbers, and pictured dice."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.signs import figures

DIE = Size(7, 3)
_PIPS = {2: ("●    ", "     ", "    ●"), 3: ("●    ", "  ●  ", "    ●")}
_PIPS |= {4: ("●   ●", "     ", "●   ●"), 5: ("●   ●", "  ●  ", "●   ●")}
_LETTERS = {
    "A": (".##.", "#..#", "####", "#..#", "#..#"),
    "C": (".###", "#...", "#...", "#...", ".###"),
    "D": ("###.", "#..#", "#..#", "#..#", "###."),
    "E": ("####", "#...", "###.", "#...", "####"),
    "I": ("###", ".#.", ".#.", ".#.", "###"),
    "L": ("#...", "#...", "#...", "#...", "####"),
    "M": ("#...#", "##.##", "#.#.#", "#...#", "#...#"),
    "N": ("#..#", "##.#", "#.##", "#..#", "#..#"),
    "O": (".##.", "#..#", "#..#", "#..#", ".##."),
    "P": ("###.", "#..#", "###.", "#...", "#..."),
    "S": (".###", "#...", ".##.", "...#", "###."),
    "T": ("###", ".#.", ".#.", ".#.", ".#."),
    "'": ("#", "#", ".", ".", "."),
    " ": (".",) * 5,
}


def draw_banner(canvas: Canvas, area: Region, text: str, ink: str) -> bool:
    """Large letters in the middle of `area`, or False if they cannot be shown."""
    gap = "." * (1 + (area.width > 8 * len(text)))
    rows = [gap.join(_LETTERS[letter][row] for letter in text) for row in range(5)]
    if canvas.look.ascii or area.height < 3 or area.width < len(rows[0]) + 6:
        return False
    canvas.sprite(area.x + (area.width - len(rows[0])) // 2, 2 * area.y + area.height - 2, rows, {"#": ink})
    return True


def draw_field(canvas: Canvas, area: Region, totals: Sequence[int], note: str) -> bool:
    """The field's numbers over its note, with the two that pay more in gold, or False if they do not fit."""
    widths = [4 * len(str(total)) - 1 for total in totals]
    gap = min((area.width - sum(widths)) // (len(totals) - 1), 6)
    if area.height < 4 or gap < 2:
        return False
    x, y = area.x + (area.width - sum(widths) - gap * (len(totals) - 1)) // 2, area.y + (area.height - 4) // 2
    for total, width in zip(totals, widths, strict=True):
        figures(canvas, Region(x, y, width, 3), str(total), "gold" if total in (totals[0], totals[-1]) else "text")
        x += width + gap
    canvas.centre(y + 3, note, "soft", area.x, area.width)
    return True


def draw_small_die(canvas: Canvas, x: int, y: int, pips: int) -> None:
    """A face of a hardway."""
    sides = "  " if canvas.look.colour else "[]"
    for row, line in enumerate(_PIPS[pips], y):
        canvas.text(x, row, f"{sides[0]}{line}{sides[1]}", "black", "card")
