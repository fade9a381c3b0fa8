"""The axes of every chart, as lines of text."""

from collections.abc import Mapping
from itertools import count
from math import ceil, floor, log10

AXIS_ROWS = 2
"""Below a chart's marks."""


def axes(across: Mapping[int, str], up: Mapping[int, str], width: int, height: int, margin: int) -> list[str]:
    """Around `width` by `height` marks, with `margin` columns to their left.

    The labels are by column, and by row from the bottom. One that would touch the label before it is left out.
    """
    left = [f"{up[row]}┤" if row in up else "│" for row in reversed(range(height))]
    line, labels = ["─"] * width, ""
    for column, label in sorted(across.items()):
        start = min(max(margin + column - len(label) // 2, 0), margin + width - len(label))
        if 0 <= column < width and (start > len(labels) or not labels):
            line[column], labels = "┬", labels.ljust(start) + label
    edge = [each.rjust(margin)[-margin:] if margin else "" for each in (*left, "└")]
    return [*edge[:-1], edge[-1] + "".join(line), labels]


def round_numbers(low: float, high: float, most: int, smallest: float = 1e-9) -> list[float]:
    """Evenly spaced, and few enough to label an axis."""
    least = max((high - low) / max(most, 3), smallest)
    steps = (size * 10.0**power for power in count(floor(log10(least))) for size in (1, 2, 5))
    step = next(step for step in steps if step >= least)
    return [index * step for index in range(ceil(low / step), floor(high / step) + 1)]
