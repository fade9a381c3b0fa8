"""The layout of the center bets: hardways, one-roll bets and hops, with the dice above them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.craps.bets import BETS, Family
from casino_tui.tui.craps.felt.regions import Caption, Layout

HOPS = tuple(name for name, bet in BETS.items() if bet.family is Family.HOP)
HORN_HIGHS = tuple(name for name in BETS if name.startswith("horn-high"))
DRAWERS = {"horn-high": HORN_HIGHS, "hops": HOPS}
"""Where these bets do not fit, a tab stands for them, and they open over the other center bets."""
DRAWER_OF = {name: tab for tab, names in DRAWERS.items() for name in names}
BESIDE_DRAWERS = "world"
"""Where the cursor goes when a drawer shuts."""

_HARDWAYS = ("hard-4", "hard-10", "hard-6", "hard-8")
_WIDE_PROPS = ("two", "three", "any-seven", "eleven", "twelve", "horn", "c-and-e", "any-craps", "hi-lo", "world")
_NARROW_PROPS = ("any-seven", "any-craps", "two", "twelve", "three", "eleven", "hi-lo", "c-and-e", "horn", "world")
_NARROW_COLUMNS, _PROP_COLUMNS, _HOP_COLUMNS = 2, 5, 7
_DRAWER_COLUMNS = {"horn-high": 1, "hops": 3}


class _Plan(NamedTuple):
    """One way to lay out the center: the room that it needs, and the rows for a spot of each kind."""

    width: int
    height: int
    hardway: int
    prop: int
    hop: int = 0
    """With none, they are in their drawer."""
    ruled: bool = True


_PLANS = (
    _Plan(width=64, height=46, hardway=4, prop=2, hop=2),
    _Plan(width=43, height=34, hardway=3, prop=2, hop=2),
    _Plan(width=43, height=27, hardway=1, prop=1, hop=2),
    _Plan(width=0, height=33, hardway=2, prop=2),
    _Plan(width=0, height=24, hardway=1, prop=1),
    _Plan(width=0, height=0, hardway=1, prop=1, ruled=False),
)


def lay_out_center(layout: Layout, area: Region, drawer: str) -> None:
    """From the bottom up. The dice get what is left."""
    plan = next(each for each in _PLANS if each.width <= area.width and each.height <= area.height)
    bets = Layout() if drawer else layout  # An open drawer takes the same room as the bets that it covers.
    if plan.hop:
        left = _grid(bets, area, "HOPS", HOPS, _HOP_COLUMNS, plan.hop, ruled=False)
        props, columns = (*_WIDE_PROPS, *HORN_HIGHS), _PROP_COLUMNS
    else:
        left, columns = area, _NARROW_COLUMNS
        props = (*_NARROW_PROPS, *DRAWERS)
    left = _grid(bets, left, "ONE ROLL", props, columns, plan.prop, plan.ruled)
    left = _grid(bets, left, "HARDWAYS", _HARDWAYS, _NARROW_COLUMNS, plan.hardway, plan.ruled)
    layout.dice = left._replace(height=left.height - 1)
    if drawer:
        names, columns = DRAWERS[drawer], _DRAWER_COLUMNS[drawer]
        room, lines = area.height - left.height, ceil(len(names) / columns)
        ruled = room >= 2 * lines
        rows = (room - 1) // lines if not ruled else room // lines - 1
        title = f"{drawer.replace('-', ' ').upper()} ↑ back"
        left = _grid(layout, area, title if len(title) + 4 <= area.width else "↑ back", names, columns, rows, ruled)
        layout.drawer_title = Region(area.x, left.bottom - 1, area.width, 1)


def _grid(
    layout: Layout, area: Region, title: str, names: Sequence[str], columns: int, rows: int, ruled: bool
) -> Region:
    """A box of spots, each `rows` high, at the bottom of `area`. The answer is the area above, down to its top edge."""
    lines = [names[start : start + columns] for start in range(0, len(names), columns)]
    pitch = rows + 1 if ruled else rows
    top = area.bottom - len(lines) * pitch - (1 if ruled else 2)
    for index, line in enumerate(lines):
        row = Region(area.x + 1, top + 1 + index * pitch, area.width - 2, rows)
        layout.share_out(row, dict.fromkeys(line, 1), ruled)
    framed = [area.shrink((0, 1, 0, 1))] if ruled else [layout.spots[name] for name in lines[0]]
    layout.boxes += [Region(each.x - 1, top, each.width + 2, area.bottom - top) for each in framed]
    layout.captions.append(Caption(area.x + (area.width - len(title)) // 2 - 1, top, f" {title} ", "gold bold"))
    return area._replace(height=top - area.y + 1)
