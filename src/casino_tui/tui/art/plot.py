"""Line charts and bar charts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.words.axes import AXIS_ROWS, axes, round_numbers

FINE = "fine"
"""A marker of four points to a cell. Braille is finer, but many fonts lack it."""
_QUARTERS = " ▖▗▄▘▌▚▙▝▞▐▟▀▛▜█"
"""By the sum of 1 and 2 for the lower quarters, and 4 and 8 for the upper ones."""
_EIGHTHS = "▁▂▃▄▅▆▇█"


class Series(NamedTuple):
    points: Sequence[tuple[float, float]]
    ink: str
    marker: str
    joined: bool = True


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Sequence[tuple[float, str]] = ()

    def place(self, value: float, cells: int) -> float:
        """From 0 to `cells`, with each end in the middle of its cell."""
        return 0.5 + (value - self.low) / (self.high - self.low) * (cells - 1)

    def labels(self, cells: int) -> dict[int, str]:
        return {int(self.place(at, cells)): label for at, label in self.ticks}


def number_axis(low: float, high: float, most: int, signed: bool = False) -> Axis:
    """With at most about `most` labels, on round whole numbers."""
    numbers = map(round, round_numbers(low, high, most, smallest=1))
    return Axis(low, high, [(at, f"+{_label(at)}" if signed and at > 0 else _label(at)) for at in numbers])


def draw_plot(canvas: Canvas, area: Region, series: Sequence[Series], across: Axis, up: Axis) -> None:
    """Later series are drawn over earlier ones."""
    margin = max((len(label) + 1 for _, label in up.ticks), default=0)
    width, height = area.width - margin, area.height - AXIS_ROWS
    _draw_axes(canvas, area, axes(across.labels(width), up.labels(height), width, height, margin))
    for each in series:
        points = [(across.place(x, width), up.place(y, height)) for x, y in each.points]
        quarters: dict[tuple[int, int], int] = {}
        for x, y in _joined(points) if each.joined else points:
            cell = int(x), int(y)
            quarters[cell] = quarters.get(cell, 0) | 1 << (x % 1 >= 0.5) + 2 * (y % 1 >= 0.5)
        for (column, row), filled in quarters.items():
            mark = each.marker if each.marker != FINE else "*" if canvas.look.ascii else _QUARTERS[filled]
            canvas.text(area.x + margin + column, area.y + height - 1 - row, mark, each.ink)


def draw_bars(canvas: Canvas, area: Region, labels: Sequence[str], seen: Sequence[int], fair: Sequence[float]) -> None:
    """For each label a broad bar of what was seen, and beside it a slim one of what is fair."""
    rows, floor = area.height - AXIS_ROWS, area.bottom - AXIS_ROWS
    apart, step = _row_scale(max(*seen, *fair, 1), rows)
    up = {row - 1: _label(row // apart * step) for row in range(apart, rows + 1, apart)}
    margin = max(map(len, up.values())) + 1
    columns = area.width - margin
    span = columns // len(labels)
    slim = max(span // 4, 1)
    broad = max(span - slim - max(span // 5, 1), 1)
    lefts = [(columns - span * len(labels) + 1) // 2 + index * span for index in range(len(labels))]
    across = {left + broad // 2: label for left, label in zip(lefts, labels, strict=True)}
    _draw_axes(canvas, area, axes(across, up, columns, rows, margin))
    seen_mark, fair_mark = bar_key(canvas)
    for left, count, expected in zip(lefts, seen, fair, strict=True):
        x = area.x + margin + left
        draw_bar(canvas, x, floor, broad, count * apart / step, seen_mark)
        draw_bar(canvas, x + broad, floor, slim, expected * apart / step, fair_mark)


def draw_bar(canvas: Canvas, x: int, floor: int, width: int, rows: float, mark: Span) -> None:
    """It stands on row `floor`. A bar of solid blocks ends in eighths of one, and any other in whole marks."""
    eighths, solid = ceil(round(8 * rows, 6)), mark.text == _EIGHTHS[-1]
    for row in range(ceil(eighths / 8) if solid else round(rows)):
        block = _EIGHTHS[min(eighths - 8 * row, 8) - 1] if solid else mark.text
        canvas.text(x, floor - 1 - row, block * width, mark.ink)


def bar_key(canvas: Canvas) -> tuple[Span, Span]:
    """A sample of each of the two bars."""
    return Span("█", "gold"), Span("░" if canvas.look.plain else "█", "line")


def dot(canvas: Canvas) -> str:
    """In ASCII the middle dot turns into a dash, which has another meaning in these charts."""
    return "." if canvas.look.ascii else "·"


def _draw_axes(canvas: Canvas, area: Region, lines: Sequence[str]) -> None:
    for y, line in enumerate(lines, area.y):
        canvas.text(area.x, y, line, "soft")


def _label(number: int) -> str:
    """2,500, 20k or 1.25M."""
    sizes = ((10**9, 10**9, "B"), (10**6, 10**6, "M"), (10**4, 10**3, "k"))
    return next((f"{number / size:g}{suffix}" for least, size, suffix in sizes if abs(number) >= least), f"{number:,}")


def _row_scale(top: float, rows: int) -> tuple[int, int]:
    """How many rows apart the labels are, and the round number between them, so that `top` just fits."""
    power = 10 ** max(floor(log10(top)) - 2, 0)
    steps = [size * power * tens for size in (1, 2, 3, 4, 5, 6, 8) for tens in (1, 10, 100, 1000)]
    scales = [(int(step * rows / top), step) for step in steps]
    labels = [(min(apart, rows), step) for apart, step in scales if apart > 1]
    return min(labels, key=lambda scale: (rows // scale[0] < min(top, 3), scale[1] / scale[0]))


def _joined(points: Sequence[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    """With more between them, at most half a cell apart."""
    for (x, y), (next_x, next_y) in pairwise(points):
        steps = ceil(2 * max(abs(next_x - x), abs(next_y - y)))
        yield from ((x + (next_x - x) * step / steps, y + (next_y - y) * step / steps) for step in range(steps))
    yield points[-1]
