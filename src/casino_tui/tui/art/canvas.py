"""A grid of cells to draw on. Whatever is drawn is plain text, so nobody's name can become markup."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, chop_cells, split_graphemes
from rich.segment import Segment
from textual.events import Event
from textual.geometry import Region
from textual.strip import Strip

from casino_tui.errors import printable
from casino_tui.names import JOINERS
from casino_tui.tui.themes import Look, style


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


class _Cells(NamedTuple):
    """Each list has one item for each cell."""

    chars: list[str]
    inks: list[str]
    grounds: list[str]


class Canvas:
    """Anything outside it is clipped. Inks and grounds are the roles of `themes`."""

    def __init__(self, width: int, height: int, look: Look, ground: str = "felt") -> None:
        self.width, self.height, self.look = width, height, look
        self._rows = [_Cells([" "] * width, ["text"] * width, [ground] * width) for _ in range(height)]
        self.area = Region(0, 0, width, height)
        self._hotspots: list[tuple[Region, Hotspot]] = []

    def text(self, x: int, y: int, text: str, ink: str = "text", ground: str | None = None) -> int:
        """Write from this cell on, and answer with the column after the last one."""
        cells = _cells(text)
        end = x + len(cells)
        left, right = max(x, 0), min(end, self.width)
        if 0 <= y < self.height and left < right:
            chars, inks, grounds = self._rows[y]
            shown = cells[left - x : right - x]
            # Half of a wide character cannot be shown, whether it is the new one or the one underneath.
            if not chars[left]:
                chars[left - 1] = " "
            if right < self.width and not chars[right]:
                chars[right] = " "
            if right < end and not cells[right - x]:
                shown[-1] = " "
            shown[0] = shown[0] or " "
            chars[left:right], inks[left:right] = shown, [ink] * len(shown)
            if ground:
                grounds[left:right] = [ground] * len(shown)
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
                chars, inks, grounds = self._rows[y]
                for column, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), x):
                    if (ink := upper or lower) and 0 <= column < self.width:
                        solid = upper and lower and (upper == lower or not self.look.colour)
                        chars[column], inks[column] = "█" if solid else "▀" if upper else "▄", ink
                        if upper and lower:
                            grounds[column] = lower

    def stamp(self, x: int, y: int, block: str, ink: str, inverse: bool = False) -> None:
        """A block character on whatever is there. If `inverse`, the ink goes where the character is not."""
        if 0 <= x < self.width and 0 <= y < self.height:
            chars, inks, grounds = self._rows[y]
            if block == "█" and self.look.colour:
                # A ground fills its cell in every font, where a full block can leave seams.
                chars[x], grounds[x] = " ", ink
            else:
                chars[x], (inks[x], grounds[x]) = block, (grounds[x], ink) if inverse else (ink, grounds[x])

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        """A picture that was drawn once to be used many times. Neither it nor its place may hold wide characters."""
        left, right = max(x, 0), min(x + picture.width, self.width)
        if left >= right:
            return
        for row in range(max(y, 0), min(y + picture.height, self.height)):
            for mine, theirs in zip(self._rows[row], picture._rows[row - y], strict=True):
                mine[left:right] = theirs[left - x : right - x]

    def ground_at(self, x: int, y: int) -> str:
        return self._rows[min(max(y, 0), self.height - 1)].grounds[min(max(x, 0), self.width - 1)]

    def hotspot(self, area: Region, target: Hotspot) -> None:
        """A click here posts the message that `target` makes."""
        self._hotspots.append((area, target))

    def target_at(self, x: int, y: int) -> Hotspot | None:
        return next((target for area, target in reversed(self._hotspots) if area.contains(x, y)), None)

    def rows_unlike(self, other: "Canvas") -> list[int]:
        return [y for y, row in enumerate(self._rows) if row != other._rows[y]]

    def strip(self, y: int) -> Strip:
        return _strip(self.look, *map(tuple, self._rows[y]))


@lru_cache(maxsize=512)
def _strip(look: Look, chars: tuple[str, ...], inks: tuple[str, ...], grounds: tuple[str, ...]) -> Strip:
    """Most rows have been drawn before, and a strip remembers its own escape codes."""
    segments, start = [], 0
    for (ink, ground), run in groupby(zip(inks, grounds, strict=True)):
        end = start + len(list(run))
        segments.append(Segment("".join(chars[start:end]), style(look, ink, ground)))
        start = end
    return Strip(segments, len(chars))


@lru_cache(maxsize=512)
def _cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    if not text.isprintable():
        text = printable(text, keep=JOINERS)
    spans, _ = split_graphemes(text)
    return [cell for start, end, width in spans for cell in [text[start:end], *[""] * (width - 1)][:width]]
