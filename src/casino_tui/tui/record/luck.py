"""Winnings over time beside their expectation, and the result in its three parts."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, exp
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.money import COCONUT, Money, format_short
from casino_tui.record.result import Breakdown
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, wrap
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.panels import ROOMY_HEIGHT, chart_key, draw_frame, side_by_side
from casino_tui.tui.art.plot import FINE, Axis, Series, dot, draw_plot, number_axis
from casino_tui.tui.common.window import WIDE
from casino_tui.words.record import report as words

_REACH = 3.5
"""How many standard deviations the bell curve shows on each side."""
_BELL_WIDTH = 38


class Luck(NamedTuple):
    trail: Sequence[Breakdown]
    parts: Mapping[str, tuple[str, str]]
    """The name of each part of the result and of their sum, with what it means."""


def draw_luck(canvas: Canvas, luck: Luck) -> None:
    trail = luck.trail
    roomy = canvas.width >= WIDE and canvas.height >= ROOMY_HEIGHT
    # All in large figures or none, so that no part looks greater than it is.
    widest = max(4 * len(_ungrouped(amount)) - 3 for amount in (*trail[-1].parts, trail[-1].net))
    large = roomy and widest + 2 <= (canvas.width - 11) // 4 - 2
    upper, lower = canvas.area.shrink((roomy, 1, roomy, 1)).split_horizontal(-9 if large else -4)
    upper = upper.shrink((0, 0, roomy, 0))
    if canvas.width >= WIDE:
        upper, side = upper.split_vertical(-max(_BELL_WIDTH, canvas.width // 4))
        _bell(canvas, side.shrink((0, 0, 0, 1)), trail[-1])
    _winnings(canvas, upper, trail, words.with_mistakes(list(luck.parts)[1]))
    _sum(canvas, lower, luck, large)


def _winnings(canvas: Canvas, area: Region, trail: Sequence[Breakdown], with_mistakes: str) -> None:
    # More than a point to a column only thickens the line.
    trail = (*trail[: -1 : ceil(len(trail) / area.width)], trail[-1])

    def line(amount: Callable[[Breakdown], float], ink: str, marker: str) -> Series:
        return Series(tuple((each.rounds, amount(each) / COCONUT) for each in trail), ink, marker)

    lines = {"expected": line(lambda it: it.expected, "text", "╌")}
    if trail[-1].parts[1]:
        lines[with_mistakes] = line(lambda it: it.expected + it.mistakes, "lose", dot(canvas))
    lines["your result"] = line(lambda it: it.net, "gold", FINE)
    samples = {FINE: "*" if canvas.look.ascii else "▀"}
    key = chart_key(
        *((Span(samples.get(it.marker, it.marker) * 3, it.ink), name) for name, it in reversed(lines.items()))
    )
    inside = draw_frame(canvas, area, f"Coconuts won and lost, by {words.unit(trail[-1])}", key).shrink((0, 1, 0, 0))
    heights = [height for each in lines.values() for _, height in each.points]
    up = number_axis(min(heights), max(*heights, min(heights) + 2), inside.height // 2, signed=True)
    draw_plot(canvas, inside, list(lines.values()), number_axis(0, trail[-1].rounds, inside.width // 11), up)


def _bell(canvas: Canvas, area: Region, result: Breakdown) -> None:
    inside = draw_frame(canvas, area, "How unusual is your luck?").shrink((1, 1, 0, 1))
    reason = words.luck_reason(result)
    lines = wrap(reason[0].upper() + reason[1:], inside.width)
    height = min(inside.height - len(lines) - 4, inside.width // 2)
    top = inside.y + (inside.height - height - len(lines) - 3) // 2
    steps = [_REACH * (2 * column / (inside.width - 1) - 1) for column in range(inside.width)]
    curve = [(at, exp(-at * at / 2)) for at in steps]
    series = [Series(tuple(curve), "soft", FINE)]
    if result.luckier_than is not None:
        mine = min(max(result.luck / result.swing, -_REACH), _REACH)
        rows = [row / (2 * height) for row in range(2 * height + 1)]
        beyond = [(at, row) for at, edge in curve for row in rows if row < edge and at * mine > mine * mine]
        if beyond:
            series.insert(0, Series(tuple(beyond), "line", "░", joined=False))
        series += [Series(((mine, 0), (mine, 1.1)), "gold bold", "┃"), Series(((mine, 1.1),), "gold bold", "▼")]
    across = Axis(-_REACH, _REACH, ((-2.3, "unlucky"), (0, "even"), (2.3, "lucky")))
    draw_plot(canvas, Region(inside.x, top, inside.width, height), series, across, Axis(0, 1.1))
    canvas.centre(top + height + 1, words.luck_name(result), "gold bold", inside.x, inside.width)
    for y, line in enumerate(lines, top + height + 3):
        canvas.centre(y, line, "text", inside.x, inside.width)


def _sum(canvas: Canvas, area: Region, luck: Luck, large: bool) -> None:
    gap, result = 1 if area.width < 90 else 3, luck.trail[-1]
    amounts = (*result.parts, result.net)
    tiles = zip(side_by_side(area, 4, gap), luck.parts.items(), amounts, strict=True)
    for (tile, (name, meanings), amount), sign in zip(tiles, "++= ", strict=True):
        inside = draw_frame(canvas, tile, name, ink="gold" if sign == " " else "line")
        ink = "win" if amount > 0 else "lose" if amount else "text"
        middle = inside.y + (inside.height - 1) // 2
        if large:
            figures(canvas, Region(inside.x, middle - 2, inside.width, 4), _ungrouped(amount), ink, most_scale=1)
        else:
            forms = (words.exact(amount), format_short(amount, inside.width))
            canvas.centre(middle, first_fit(inside.width, *forms), f"{ink} bold", inside.x, inside.width)
        caption = first_fit(inside.width, *meanings)
        canvas.centre(middle + 1 + (inside.height > 2), caption, "soft", inside.x, inside.width)
        canvas.text(tile.right + (gap - 1) // 2, middle, sign, "gold bold")


def _ungrouped(amount: Money) -> str:
    """In large figures a comma would pass for the point."""
    return words.exact(amount).replace(",", "")
