"""Getting about the felt: a step with an arrow, or a jump with a letter."""

from collections.abc import Container
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from casino_tui.craps.bets import BETS, CRAPLESS_POINTS, HARDWAYS, Family
from casino_tui.craps.limits import why_absent, why_closed
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import View
from casino_tui.errors import Refused
from casino_tui.tui.craps.felt.center import BESIDE_DRAWERS, DRAWER_OF, DRAWERS, HOPS
from casino_tui.tui.craps.felt.layout import lay_out
from casino_tui.tui.craps.felt.regions import Layout

ARROWS = {"left": Offset(-1, 0), "right": Offset(1, 0), "up": Offset(0, -1), "down": Offset(0, 1)}


def _numbered(*rows: str, numbers: tuple[int, ...] = CRAPLESS_POINTS) -> tuple[str, ...]:
    return tuple(f"{row}-{number}" for row in rows for number in numbers if f"{row}-{number}" in BETS)


JUMPS = {
    "p": ("pass", "pass-odds"),
    "d": ("dont-pass", "dont-pass-odds"),
    "k": ("come", "dont-come", *_numbered("come-odds", "dont-come-odds")),
    "f": ("field",),
    "s": _numbered("place", "buy", "lay", "hard", numbers=(6,)),
    "e": _numbered("place", "buy", "lay", "hard", numbers=(8,)),
    "n": _numbered("place"),
    "b": _numbered("buy"),
    "l": _numbered("lay"),
    "g": ("big-6", "big-8"),
    "h": _numbered("hard", numbers=HARDWAYS),
    "y": tuple(name for name, bet in BETS.items() if bet.family is Family.PROP),
    "j": HOPS,
    "t": ("fire", "small", "all", "tall"),
}
"""A letter goes to the first of its spots, and pressed again to the next."""


class Cursor(NamedTuple):
    spot: str = "pass"
    aim: Offset | None = None
    """The cell that the arrows have come along, so that crossing a wide spot does not change the column."""

    def layout(self, size: Size, rules: Rules) -> Layout:
        shut = lay_out(size, rules)
        return shut if self.spot in shut.spots else lay_out(size, rules, DRAWER_OF[self.spot])

    def jumped(self, view: View, letter: str, again: bool) -> "Cursor":
        """Spots that take no bet now are passed over, unless all of them are like that."""
        offered = [name for name in JUMPS[letter] if view.rules.offers(name)]
        if not offered:
            raise Refused(why_absent(view.rules, JUMPS[letter][0]))
        spots = [name for name in offered if not why_closed(view, name)] or offered[:2]
        return Cursor(spots[(spots.index(self.spot) + 1) % len(spots) if again and self.spot in spots else 0])

    def stepped(self, layout: Layout, way: Offset, shut: Container[str] = ()) -> "Cursor":
        here = layout.spots[self.spot]
        if way.y < 0 and layout.drawer_title and here.y == layout.drawer_title.bottom:
            return Cursor(BESIDE_DRAWERS)
        aim = _nearest_cell(here, self.aim or Offset(here.x + (here.width - 1) // 2, here.y))
        if not (name := _neighbour(layout, here, aim, way, shut)):
            return self
        return Cursor(DRAWERS[name][0]) if name in DRAWERS else Cursor(name, _nearest_cell(layout.spots[name], aim))


def _nearest_cell(area: Region, cell: Offset) -> Offset:
    return Offset(min(max(cell.x, area.x), area.right - 1), min(max(cell.y, area.y), area.bottom - 1))


def _neighbour(layout: Layout, here: Region, aim: Offset, way: Offset, shut: Container[str]) -> str | None:
    """Spots straight ahead come first, then the nearest, then the one most in line."""
    (start, end), (low, high), across = _spans(here, way), _spans(here, _turned(way)), aim.y if way.x else aim.x
    ahead = []
    for name, area in layout.spots.items():
        near, far = _spans(area, way)
        if name in shut or (gap := near - end if way.x + way.y > 0 else start - far) < 0:
            continue
        first, last = _spans(area, _turned(way))
        aside = max(first - across, across - last + 1, 0)
        if first < high and low < last:
            ahead.append((0, gap, aside, name))
        elif way.x:  # The center bets do not line up with the rest. Up and down simply stop at the edge.
            ahead.append((1, gap + 2 * aside, 0, name))
    return min(ahead)[-1] if ahead else None


def _spans(area: Region, way: Offset) -> tuple[int, int]:
    return area.column_span if way.x else area.line_span


def _turned(way: Offset) -> Offset:
    return ARROWS["down" if way.x else "right"]
