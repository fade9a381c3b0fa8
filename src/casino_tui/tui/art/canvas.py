"""A grid of cells to draw on. Whatever is drawn is plain text, so nobody's name can become markup."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, chop_cells, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.events import Event
from textual.geometry import Region
from textual.strip import Strip

from casino_tui.errors import printable
from casino_tui.names import JOINERS
from casino_tui.tui.themes import Look, style

_ROLES: list[str] = []
"""Each ink and ground that has been used, at the number by which a cell holds it."""
_SAME_PEN = re.compile(rb"(..)\1*", re.DOTALL)


class Span(NamedTuple):
    text: str
    ink: str = "text"
    ground: str | None = None
    """None keeps what is underneath."""


class Clicked(Event):
    """The base of what a drawing posts for a click on one of its hotspots."""

    button = 1
    """1 is the left button, and 3 the right."""


Hotspot: TypeAlias = Callable[[], Clicked]
Line: TypeAlias = Sequence[Span]


def line_width(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def first_fit(width: int, *choices: str) -> str:
    """The first that fits, or else the last, cut short."""
    return next((text for text in choices if cell_len(text) <= width), None) or clip(choices[-1], width)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return f"{chop_cells(text, width - 1)[0]}…" if width > 2 else ""


def wrap(text: str, width: int) -> list[str]:
    """Break at spaces, measuring in cells. A word longer than a line is broken too."""
    lines: list[str] = []
    room = 0
    for whole in text.split():
        for word in chop_cells(whole, max(width, 2)) if cell_len(whole) > width else (whole,):
            if cell_len(word) < room:
                lines[-1] += f" {word}"
                room -= cell_len(word) + 1
            else:
                lines.append(word)
                room = width - cell_len(word)
    return lines


class Canvas:
    """Anything outside it is clipped. Inks and grounds are the roles of `themes`."""

    def __init__(self, width: int, height: int, look: Look, ground: str = "felt") -> None:
        self.width, self.height, self.look = width, height, look
        # A cell's pen is two bytes, its ink and its ground, so that rows are quick to copy and compare.
        self._rows = [([" "] * width, bytearray(_pen("text", ground) * width)) for _ in range(height)]
        self.area = Region(0, 0, width, height)
        self._hotspots: list[tuple[Region, Hotspot]] = []

    def text(self, x: int, y: int, text: str, ink: str = "text", ground: str | None = None) -> int:
        """Write from this cell on, and answer with the column after the last one."""
        cells = _cells(text)
        end = x + len(cells)
        left, right = max(x, 0), min(end, self.width)
        if 0 <= y < self.height and left < right:
            chars, pens = self._rows[y]
            shown = cells[left - x : right - x]
            # Half of a wide character cannot be shown, whether it is the new one or the one underneath.
            if not chars[left]:
                chars[left - 1] = " "
            if right < self.width and not chars[right]:
                chars[right] = " "
            if right < end and not cells[right - x]:
                shown[-1] = " "
            shown[0] = shown[0] or " "
            chars[left:right] = shown
            if ground:
                pens[2 * left : 2 * right] = _pen(ink, ground) * len(shown)
            else:
                pens[2 * left : 2 * right : 2] = _pen(ink) * len(shown)
        return end

    def line(self, x: int, y: int, line: Line) -> int:
        for span in line:
            x = self.text(x, y, *span)
        return x

    def centre(self, y: int, text: str | Line, ink: str = "text", x: int = 0, width: int | None = None) -> int:
        """Centre in the whole width, or in `width` cells from `x`. The answer is the column where it starts."""
        line = [Span(text, ink)] if isinstance(text, str) else text
        start = x + max(((self.width if width is None else width) - line_width(line)) // 2, 0)
        self.line(start, y, line)
        return start

    def right(self, end: int, y: int, text: str, ink: str = "text", ground: str | None = None) -> None:
        """Write so as to stop just before column `end`."""
        self.text(end - cell_len(text), y, text, ink, ground)

    def paragraph(self, x: int, y: int, width: int, text: str, ink: str = "text") -> int:
        """Wrap, and answer with the row after the last one."""
        lines = wrap(text, width)
        for row, line in enumerate(lines, y):
            self.text(x, row, line, ink)
        return y + len(lines)

    def fill(self, area: Region, ground: str, char: str = " ", ink: str = "text") -> None:
        for y in area.line_range:
            self.text(area.x, y, char * area.width, ink, ground)

    def box(self, area: Region, ink: str = "line", ground: str | None = None, title: str = "") -> None:
        """A rounded frame. With a ground, the inside is cleared too."""
        x, y, width, height = area
        if ground:
            self.fill(area, ground)
        self.text(x, y, f"╭{'─' * (width - 2)}╮", ink)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, "│", ink)
            self.text(x + width - 1, row, "│", ink)
        self.text(x, y + height - 1, f"╰{'─' * (width - 2)}╯", ink)
        if title:
            self.text(x + 2, y, f" {clip(title, width - 6)} ", "gold bold")

    def sprite(self, x: int, top: int, rows: Iterable[str], legend: Mapping[str, str], scale: int = 1) -> None:
        """Square pixels, two to a cell, so `top` counts half rows. A letter not in the legend is see-through."""
        pixels = [[legend.get(char) for char in row for _ in range(scale)] for row in rows for _ in range(scale)]
        clear: list[str | None] = [None] * len(pixels[0]) if pixels else []
        pixels = [*[clear] * (top % 2), *pixels, clear]
        for y, (uppers, lowers) in enumerate(zip(pixels[::2], pixels[1::2], strict=False), top // 2):
            if 0 <= y < self.height:
                chars, pens = self._rows[y]
                for column, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), x):
                    if (ink := upper or lower) and 0 <= column < self.width:
                        solid = upper and lower and (upper == lower or not self.look.colour)
                        chars[column], pens[2 * column] = "█" if solid else "▀" if upper else "▄", _number(ink)
                        if upper and lower:
                            pens[2 * column + 1] = _number(lower)

    def stamp(self, x: int, y: int, block: str, ink: str, inverse: bool = False) -> None:
        """A block character on whatever is there. If `inverse`, the ink goes where the character is not."""
        if 0 <= x < self.width and 0 <= y < self.height:
            (chars, pens), ground = self._rows[y], self.ground_at(x, y)
            if block == "█" and self.look.colour:
                # A ground fills its cell in every font, where a full block can leave seams.
                chars[x], pens[2 * x + 1] = " ", _number(ink)
            else:
                chars[x], pens[2 * x : 2 * x + 2] = block, _pen(ground, ink) if inverse else _pen(ink, ground)

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        """A picture that was drawn once to be used many times. Neither it nor its place may hold wide characters."""
        left, right = max(x, 0), min(x + picture.width, self.width)
        if left >= right:
            return
        for row in range(max(y, 0), min(y + picture.height, self.height)):
            (chars, pens), (new_chars, new_pens) = self._rows[row], picture._rows[row - y]
            chars[left:right] = new_chars[left - x : right - x]
            pens[2 * left : 2 * right] = new_pens[2 * (left - x) : 2 * (right - x)]

    def ground_at(self, x: int, y: int) -> str:
        _, pens = self._rows[min(max(y, 0), self.height - 1)]
        return _ROLES[pens[2 * min(max(x, 0), self.width - 1) + 1]]

    def hotspot(self, area: Region, target: Hotspot) -> None:
        """A click here posts the message that `target` makes."""
        self._hotspots.append((area, target))

    def target_at(self, x: int, y: int) -> Hotspot | None:
        return next((target for area, target in reversed(self._hotspots) if area.contains(x, y)), None)

    def rows_unlike(self, other: "Canvas") -> list[int]:
        return [y for y, row in enumerate(self._rows) if row != other._rows[y]]

    def strip(self, y: int) -> Strip:
        chars, pens = self._rows[y]
        return _strip(self.look, tuple(chars), bytes(pens))


@cache
def _number(role: str) -> int:
    _ROLES.append(role)
    return len(_ROLES) - 1


@cache
def _pen(*roles: str) -> bytes:
    return bytes(map(_number, roles))


@lru_cache(maxsize=1024)
def _style(look: Look, pen: bytes) -> Style:
    return style(look, _ROLES[pen[0]], _ROLES[pen[1]])


@lru_cache(maxsize=512)
def _strip(look: Look, chars: tuple[str, ...], pens: bytes) -> Strip:
    """Most rows have been drawn before, and a strip remembers its own escape codes."""
    runs = _SAME_PEN.finditer(pens)
    segments = [Segment("".join(chars[run.start() // 2 : run.end() // 2]), _style(look, run[1])) for run in runs]
    return Strip(segments, len(chars))


@lru_cache(maxsize=512)
def _cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    if not text.isprintable():
        text = printable(text, keep=JOINERS)
    if text.isascii() or all(
        char < "\u02ff" or "\u2010" <= char < "\u2027" or "\u2500" <= char < "\u25fd" for char in text
    ):
        return list(map(sys.intern, text))  # Rows of the very same objects are quick to copy and compare.
    spans, _ = split_graphemes(text)
    return [cell for start, end, width in spans for cell in [text[start:end], *[""] * (width - 1)][:width]]
