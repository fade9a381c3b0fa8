"""The ruled lines of the felt, and its number boxes. Frames that touch share their edges, and join where they meet."""

from collections import defaultdict
from functools import lru_cache

from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.dice import draw_puck
from casino_tui.tui.craps.felt.regions import Layout
from casino_tui.tui.craps.pass_line import box_name

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_JOINS = " │─╰││╭├─╯─┴╮┤┬┼"
"""By the sum of the ways that a line leaves the cell."""


def draw_lines(canvas: Canvas, layout: Layout, dim: bool) -> None:
    for y, line in enumerate(_lines(layout)):
        canvas.text(0, y, line, "line")
    for caption in layout.captions:
        canvas.text(caption.x, caption.y, caption.text, "line" if dim else caption.ink)


def mark_boxes(canvas: Canvas, layout: Layout, point: int | None, hidden: frozenset[int], with_puck: bool) -> None:
    """The point's box is picked out. A `hidden` number is set into its box's top edge."""
    if point:
        canvas.box(layout.columns[point], "gold")
    for number in hidden:
        box = layout.columns[number]
        canvas.centre(box.y, f" {box_name(number)} ", "text bold", box.x, box.width)
    if with_puck:
        draw_puck(canvas, *layout.pucks[point], on=bool(point), tall=False, number=point if point in hidden else None)


@lru_cache(maxsize=8)
def _lines(layout: Layout) -> tuple[str, ...]:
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
