"""The lab's charts, for both front ends: rows of marks that read without colour."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from casino_tui.lab.report import Edge, Outcomes
from casino_tui.money import COCONUT, Money, format_short
from casino_tui.words.axes import axes, round_numbers

MARGIN = 7
"""The columns to the left of a chart's marks."""
OUTER, INNER, MIDDLE, LEVEL = "░", "▒", "•", "┄"
BAR_TOPS = " ▁▂▃▄▅▆▇█"
FAN_KEY = {MIDDLE: "median", INNER: "25-75%", OUTER: "5-95%"}
TRAIL_KEY = {MIDDLE: "estimate", OUTER: "95% interval"}
TO_ASCII = str.maketrans({"±": "+/-"} | dict(zip("░▒•┄▁▂▃▄▅▆▇█│─┤┬└▲", ".:*-__..####|-+++^", strict=True)))


class TextChart(NamedTuple):
    rows: list[str]
    """From the top down."""
    axes: list[str]
    ahead_from: int = 0
    """In a histogram: the first column that is not below the starting balance."""


def histogram(outcomes: Outcomes, start: Money, width: int, height: int) -> TextChart:
    """Final balances. A bar that would dwarf the others, as ruin's often does, is cut short and labelled."""
    bars = outcomes.histogram
    join = ceil(len(bars.shares) / width)
    shares = [sum(bars.shares[at : at + join]) for at in range(0, len(bars.shares), join)]
    starts = [bars.start + bar * join * bars.width for bar in range(len(shares))]
    span = min(width / len(shares), 8)
    # Bars of two widths fill a narrow chart, where they touch and read as one shape.
    span = span if span < 3 else int(span)
    edges = [int((width - span * len(shares)) / 2 + bar * span) for bar in range(len(shares) + 1)]
    tallest, second, *_ = *sorted(shares, reverse=True), 0.0
    top = 1.4 * second if len(shares) > 3 and width > 16 and 0 < 2 * second < tallest else tallest
    grid = [[" "] * width for _ in range(height)]
    for share, left, right in zip(shares, edges, edges[1:], strict=False):
        eighths, end = ceil(share / top * height * 8), right - (span >= 3)
        for row in range(height):
            grid[-1 - row][left:end] = BAR_TOPS[min(max(eighths - 8 * row, 0), 8)] * (end - left)
    if tallest > top:
        left, right = edges[shares.index(tallest) :][:2]
        label, arrows = f"{tallest:.1%}", "▲" * (right - left - (span >= 3))
        grid[0] = list((" " * left + f"{arrows} {label}").ljust(width))
        if len(grid[0]) > width:
            grid[0] = list(f"{label} {arrows}".rjust(left + len(arrows)).ljust(width))
    every = next(step for step in (1, 2, 5, 10, 20) if step * span > MARGIN - 1 or step == 20)
    across = {edges[bar]: _amount(at) for bar, at in enumerate(starts) if not at // (join * bars.width) % every}
    levels = round_numbers(0, top, (height + 1) // 2)
    up = {min(int(at / top * height), height - 1): f"{at:.{int(top < 0.06)}%}" for at in levels}
    ahead_from = next((edge for edge, at in zip(edges, starts, strict=False) if at >= start), width)
    return TextChart(["".join(row) for row in grid], axes(across, up, width, height, MARGIN), ahead_from)


def fan(outcomes: Outcomes, beside: Sequence[Outcomes], width: int, height: int, fine: int = 1) -> TextChart:
    """The balance through a visit, on the same scale as those `beside` it, with `fine` rows of marks to a line."""
    lines = outcomes.fan
    low = min(min(each.fan[5]) for each in beside)
    high = max(low + 10 * COCONUT, *(max(each.fan[95]) for each in beside))
    bands = [(lines[5], lines[95], OUTER), (lines[25], lines[75], INNER), (lines[50], lines[50], MIDDLE)]
    bottom, top, up = _scale(low, high, height, lambda at: _amount(round(at)))
    rows = _bands(outcomes.marks, bands, lines[50][0], bottom, top, width, height * fine)
    return TextChart(rows, axes(_plays(outcomes.marks[-1], width), up, width, height, MARGIN))


def trail(edge: Edge, width: int, height: int, fine: int = 1) -> TextChart:
    """The estimate of the edge, and its interval closing in."""
    steps = [*(step for step in edge.trail if step.plays < edge.plays), edge]
    reach = edge.margin * min(len(steps) ** 0.5 + 0.5, 6) or 0.01
    low, high, up = _scale(edge.ev - reach, edge.ev + reach, height, lambda at: f"{round(at * 100, 3):+zg}")
    lows, middle, highs = ([it.ev + side * it.margin for it in steps] for side in (-1, 0, 1))
    bands = [(lows, highs, OUTER), (middle, middle, MIDDLE)]
    rows = _bands([it.plays for it in steps], bands, 0, low, high, width, height * fine)
    return TextChart(rows, axes(_plays(edge.plays, width), up, width, height, MARGIN))


def _bands(
    marks: Sequence[int],
    bands: Sequence[tuple[Sequence[float], Sequence[float], str]],
    level: float,
    low: float,
    high: float,
    width: int,
    height: int,
) -> list[str]:
    def row(value: float) -> int:
        return floor((value - low) / (high - low) * (height - 0.001))

    grid = [[LEVEL if y == row(level) else " "] * width for y in range(height)]
    places = [marks[-1] * column / (width - 1) for column in range(width)]
    for lower, upper, mark in bands:
        bottoms, tops = ([row(_between(marks, line, at)) for at in places] for line in (lower, upper))
        for column, (bottom, top) in enumerate(zip(bottoms, tops, strict=True)):
            # Reaching to the column before keeps a steep line in one piece.
            before = max(column - 1, 0)
            for y in range(max(min(bottom, tops[before] + 1), 0), min(max(top + 1, bottoms[before]), height)):
                grid[y][column] = mark
    return ["".join(cells) for cells in reversed(grid)]


def _between(marks: Sequence[int], values: Sequence[float], at: float) -> float:
    after = bisect_right(marks, at)
    if after in (0, len(marks)):
        return values[-1 if after else 0]
    share = (at - marks[after - 1]) / (marks[after] - marks[after - 1])
    return values[after - 1] + share * (values[after] - values[after - 1])


def _plays(last: int, width: int) -> dict[int, str]:
    plays = round_numbers(0, last, width // 7, smallest=1)
    return {round(at / last * (width - 1)): _amount(round(at) * COCONUT, 4) for at in plays}


def _scale(low: float, high: float, height: int, label: Callable[[float], str]) -> tuple[float, float, dict[int, str]]:
    """A range that holds this one and has a round number in the middle of each row, so that no label is off."""
    sizes = (1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7.5)
    steps = (size * 10.0**power for power in count(floor(log10((high - low) / height))) for size in sizes)
    step = next(step for step in steps if (round(low / step) + height - 0.5) * step >= high)
    first, every = round(low / step), 2 if height < 16 else 4
    rows = (row for row in range(height) if not (first + row) % every or height < 4)
    ticks = {row: label((first + row) * step) for row in rows}
    return (first - 0.5) * step, (first + height - 0.5) * step, ticks


def _amount(amount: Money, width: int = MARGIN - 1) -> str:
    return format_short(amount, width)
