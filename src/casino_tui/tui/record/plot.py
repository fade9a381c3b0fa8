"""Bar charts, and line charts that plotext draws, on a canvas in the theme's roles."""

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


def number_axis(low: float, high: float, most: int, signed: bool = False) -> Axis:
    """With at most about `most` labels, on round whole numbers."""
    rough = max((high - low) / max(most, 2), 1)
    power = 10 ** floor(log10(rough))
    step = power * next(size for size in (1, 2, 5, 10) if size * power >= rough)
    marks = range(ceil(low / step) * step, floor(high) + 1, step)
    return Axis(low, high, tuple((at, f"+{_label(at)}" if signed and at > 0 else _label(at)) for at in marks))


def draw_plot(canvas: Canvas, area: Region, series: Sequence[Series], across: Axis, up: Axis) -> None:
    """Later series are drawn over earlier ones."""
    if canvas.look.ascii:
        series = [each._replace(marker="*") if each.marker == FINE else each for each in series]
    for y, line in enumerate(_plotted(tuple(series), across, up, area.size), area.y):
        canvas.line(area.x, y, line)


def draw_bars(canvas: Canvas, area: Region, labels: Sequence[str], seen: Sequence[int], fair: Sequence[float]) -> None:
    """For each label a broad bar of what was seen, and beside it a slim one of what is fair."""
    rows, floor = area.height - 2, area.bottom - 2
    apart, step = _row_scale(max(*seen, *fair, 1), rows)
    ticks = {row: _label(row // apart * step) for row in range(apart, rows + 1, apart)}
    axis = area.x + max(map(len, ticks.values()))
    for row in range(1, rows + 1):
        canvas.right(axis + 1, floor - row, f"{ticks[row]}┤" if row in ticks else "│", "soft")
    columns = area.right - axis - 1
    canvas.text(axis, floor, "└" + "─" * columns, "soft")
    span = columns // len(labels)
    slim = max(span // 4, 1)
    broad, left = max(span - slim - max(span // 5, 1), 1), axis + 1 + (columns - span * len(labels) + 1) // 2
    seen_mark, fair_mark = bar_key(canvas)
    for index, label in enumerate(labels):
        x = left + index * span
        draw_bar(canvas, x, floor, broad, seen[index] * apart / step, seen_mark)
        draw_bar(canvas, x + broad, floor, slim, fair[index] * apart / step, fair_mark)
        canvas.text(x + broad // 2, floor, "┬", "soft")
        canvas.text(x + (broad - len(label) + 1) // 2, floor + 1, label, "soft")


def draw_bar(canvas: Canvas, x: int, floor: int, width: int, rows: float, mark: Span) -> None:
    """It stands on row `floor`. A bar of solid blocks ends in eighths of one, and any other in whole marks."""
    eighths, solid = ceil(round(8 * rows, 6)), mark.text == _EIGHTHS[-1]
    for row in range(ceil(eighths / 8) if solid else round(rows)):
        block = _EIGHTHS[min(eighths - 8 * row, 8) - 1] if solid else mark.text
        canvas.text(x, floor - 1 - row, block * width, mark.ink)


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
