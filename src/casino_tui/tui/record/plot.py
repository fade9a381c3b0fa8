"""Line and bar charts: plotext draws them, and they are painted onto a canvas in the theme's roles."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas, Span

FINE = "hd"
"""plotext's marker of four points to a cell. Its Braille is finer, but many fonts lack it."""
_EIGHTHS = "▁▂▃▄▅▆▇█"
_FIRST_COLOUR = 16
_RUN = re.compile(r"\x1b\[38;5;(\d+)m([^\x1b]*)|\x1b\[[\d;]*m|([^\x1b]+)")


class Series(NamedTuple):
    points: tuple[tuple[float, float], ...]
    ink: str
    marker: str
    joined: bool = True


class Axis(NamedTuple):
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...] = ()

    @property
    def margin(self) -> int:
        """The columns that it takes as the upright axis."""
        return max(len(label) for _, label in self.ticks) + 1 if self.ticks else 0


def number_axis(low: float, high: float, most: int, signed: bool = False) -> Axis:
    """With at most about `most` labels, on round whole numbers."""
    rough = max((high - low) / max(most, 2), 1)
    power = 10 ** floor(log10(rough))
    step = power * next(size for size in (1, 2, 5, 10) if size * power >= rough)
    marks = range(ceil(low / step) * step, floor(high) + 1, step)
    return Axis(low, high, tuple((at, "+" * (signed and at > 0) + _label(at)) for at in marks))


def draw_plot(canvas: Canvas, area: Region, series: Sequence[Series], across: Axis, up: Axis) -> None:
    """Later series are drawn over earlier ones."""
    if canvas.look.ascii:
        series = [each._replace(marker="*") if each.marker == FINE else each for each in series]
    for y, line in enumerate(_plotted(tuple(series), across, up, area.size), area.y):
        canvas.line(area.x, y, line)


def draw_bars(canvas: Canvas, area: Region, labels: Sequence[str], seen: Sequence[int], fair: Sequence[float]) -> None:
    """For each label a broad bar of what was seen, and beside it a slim one of what is fair."""
    rows = area.height - 2
    apart, step = _row_scale(max(*seen, *fair, 1), rows)
    top, labelled = step * rows / apart, range(apart, rows + 1, apart)
    up = Axis(0, rows - 1, tuple((row - 1, _label(row // apart * step)) for row in labelled))
    columns = area.width - up.margin
    span = columns // len(labels)
    slim = max(span // 4, 1)
    broad, left = max(span - slim - max(span // 5, 1), 1), (columns - span * len(labels) + 1) // 2
    cells: dict[tuple[str, str], list[tuple[float, float]]] = {}
    for index, heights in enumerate(zip(seen, fair, strict=True)):
        x = left + index * span
        bars = zip(heights, (range(x, x + broad), range(x + broad, x + broad + slim)), bar_key(canvas), strict=True)
        for height, across, (block, ink, _) in bars:
            eighths = ceil(height / top * rows * 8)
            for row in range((eighths + (7 if block == _EIGHTHS[-1] else 4)) // 8):
                marker = _EIGHTHS[min(eighths - 8 * row, 8) - 1] if block == _EIGHTHS[-1] else block
                cells.setdefault((ink, marker), []).extend((column, row) for column in across)
    ticks = tuple((left + index * span + broad // 2, label) for index, label in enumerate(labels))
    series = [Series(tuple(points), *look, joined=False) for look, points in cells.items()]
    draw_plot(canvas, area, series, Axis(0, columns - 1, ticks), up)


def bar_key(canvas: Canvas) -> tuple[Span, Span]:
    """A sample of each of the two bars."""
    return Span("█", "gold"), Span("█" if canvas.look.colour and not canvas.look.ascii else "░", "line")


def dot(canvas: Canvas) -> str:
    """In ASCII the middle dot turns into a dash, which has another meaning in these charts."""
    return "." if canvas.look.ascii else "·"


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


def _filled_in(points: Sequence[tuple[float, float]], count: int) -> list[tuple[float, float]]:
    """About `count` points on the same line. plotext rounds to cells before it joins, which bends a long stretch."""
    steps = max(count // len(points), 1)
    between = (
        (x + (next_x - x) * step / steps, y + (next_y - y) * step / steps)
        for (x, y), (next_x, next_y) in pairwise(points)
        for step in range(steps)
    )
    return [*between, points[-1]]


@lru_cache(32)
def _plotted(series: tuple[Series, ...], across: Axis, up: Axis, size: Size) -> tuple[tuple[Span, ...], ...]:
    from casino_tui.words.plotting import plotext

    plotext.clear_figure()
    plotext.theme("clear")
    plotext.limit_size(False, False)
    plotext.plot_size(*size)
    for colour, each in enumerate(series, _FIRST_COLOUR):
        draw = plotext.plot if each.joined else plotext.scatter
        points = _filled_in(each.points, size.width) if each.joined else each.points
        draw(*zip(*points, strict=True), marker=each.marker, color=colour)
    plotext.xaxes(True, False)
    plotext.yaxes(bool(up.ticks), False)
    for axis, limit, label in ((across, plotext.xlim, plotext.xticks), (up, plotext.ylim, plotext.yticks)):
        limit(axis.low, axis.high)
        label([at for at, _ in axis.ticks], [text for _, text in axis.ticks])
    return tuple(
        tuple(
            Span(marks, series[int(colour) - _FIRST_COLOUR].ink) if colour else Span(plain, "soft")
            for colour, marks, plain in _RUN.findall(line)
        )
        for line in plotext.build().splitlines()
    )
