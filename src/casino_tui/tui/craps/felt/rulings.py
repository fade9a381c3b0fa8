"""The lines on the felt. Boxes that touch share their edges, and are joined where they meet."""

from collections import defaultdict
from functools import lru_cache

from casino_tui.tui.craps.felt.layout import Layout

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_JOINS = " │─╰││╭├─╯─┴╮┤┬┼"
"""By the sum of the ways that a line leaves the cell."""


@lru_cache(maxsize=8)
def rulings(layout: Layout) -> tuple[str, ...]:
    """A string for each row."""
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for box in layout.boxes:
        for y in (box.y, box.bottom - 1):
            for x in range(box.x, box.right - 1):
                ways[x, y] |= _RIGHT
                ways[x + 1, y] |= _LEFT
        for x in (box.x, box.right - 1):
            for y in range(box.y, box.bottom - 1):
                ways[x, y] |= _DOWN
                ways[x, y + 1] |= _UP
    width, height = max(box.right for box in layout.boxes), max(box.bottom for box in layout.boxes)
    return tuple("".join(_JOINS[ways.get((x, y), 0)] for x in range(width)) for y in range(height))
