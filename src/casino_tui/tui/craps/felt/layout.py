"""Where everything lies on a felt of some size. Drawing, the cursor and the mouse all go by this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, cycle, islice
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.craps.bets import BETS, POINTS, Family

HOPS = tuple(name for name, bet in BETS.items() if bet.family is Family.HOP)
HOPS_TAB = "hops"
"""Where the hops do not fit, this spot stands for them, and they open over the other centre bets."""
CLOSE_HOPS = "close-hops"

# The table's rows from the top, at their least. Those in capitals are ruled lines.
_ROWS = {"side": 1, "TOP": 1, "lay": 1, "dont-come": 1, "dont-come-odds": 1, "BEHIND": 0, "number": 1, "come": 1}
_ROWS |= {"come-odds": 1, "FRONT": 0, "buy": 1, "place": 1, "BOXES": 1, "coming": 1, "COME": 0, "field": 1}
_ROWS |= {"FIELD": 0, "dont-pass": 1, "DONT": 0, "pass": 1, "BOTTOM": 1, "tray": 0}
# Which of them gets each spare row.
_GROWTH = (
    *("COME", "FIELD", "DONT", "number", "number", "tray", "BEHIND", "FRONT", "pass", "field", "place", "coming"),
    *("side", "side", "pass", "coming", "field", "field", "field", "place", "dont-pass", "number", "number"),
    *("come", "come-odds", "side", "pass", "coming", "dont-pass", "buy", "lay", "dont-come", "dont-come-odds"),
)
_MORE_GROWTH = ("place", "field", "pass", "coming", "dont-pass")
_BOX_ROWS = {"lay": "Lay", "dont-come": "Don't", "dont-come-odds": " odds", "come": "Come", "come-odds": " odds"}
_BOX_ROWS |= {"buy": "Buy", "place": "Place"}
_SIDE_BETS = {"fire": 24, "small": 22, "all": 10, "tall": 24}
_HARDWAYS = ("hard-4", "hard-10", "hard-6", "hard-8")
_PROPS = ("two", "any-seven", "twelve", "three", "any-craps", "eleven", "horn", "c-and-e", "world")
_FEW_PROPS = ("any-seven", "any-craps", "two", "twelve", "three", "eleven", "horn", "world", "c-and-e", HOPS_TAB)
_LEG = 4
_NARROWEST = 80


class _Centre(NamedTuple):
    """One way to lay out the centre bets: the room that it needs, and each kind's rows."""

    width: int
    height: int
    hard: int
    prop: int
    hop: int = 0
    """With none, they are behind their tab."""
    ruled: bool = True


_CENTRES = (
    _Centre(64, 46, 4, 2, 2),
    _Centre(43, 42, 3, 2, 2),
    _Centre(43, 34, 3, 2, 2),
    _Centre(43, 27, 1, 1, 2),
    _Centre(0, 29, 2, 2),
    _Centre(0, 21, 1, 1),
    _Centre(0, 0, 1, 1, ruled=False),
)


class Sign(NamedTuple):
    x: int
    y: int
    text: str
    ink: str = "soft"


@dataclass(slots=True, eq=False)
class Layout:
    spots: dict[str, Region] = field(default_factory=dict)
    boxes: list[Region] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    numbers: dict[int, Region] = field(default_factory=dict)
    """Where each box number is printed."""
    columns: dict[int | None, Region] = field(default_factory=dict)
    """Each number's whole box, and for None the box where the puck rests."""
    unlettered: set[str] = field(default_factory=set)
    """Spots that are named by a sign at the start of their row."""
    shaded: set[str] = field(default_factory=set)
    """Spots that are told from their neighbours by their ground, for want of a line."""
    dice: Region = field(default_factory=Region)
    rolls: Region = field(default_factory=Region)
    tray: Region = field(default_factory=Region)
    way_back: Region = field(default_factory=Region)
    """Where a click shuts the hops."""

    def across(self, area: Region, shares: dict[str, int], ruled: bool = True) -> None:
        """Share a row of spots out by weight, with a line between neighbours."""
        total, before = sum(shares.values()), 0
        for name, share in shares.items():
            left, right = (area.x + (area.width + 1) * part // total for part in (before, before + share))
            self.spots[name] = Region(left, area.y, right - left - 1, area.height)
            self.boxes += [self.spots[name].grow((1, 1, 1, 1))] * ruled
            before += share


@lru_cache(maxsize=8)
def lay_out(size: Size, hops_open: bool = False) -> Layout:
    # A window that is too small is covered by a notice, but the felt is still under it.
    size = Size(max(size.width, _NARROWEST), max(size.height, sum(_ROWS.values())))
    layout = Layout()
    width = size.width - min(25 + (size.width - _NARROWEST) * 5 // 12, size.width * 5 // 14)
    rows = _rows(size.height)
    own_box = rows["side"].height >= 3 and width >= 84
    side = rows["side"]._replace(width=width if own_box else size.width + 1)
    if side.height >= 3:
        layout.across(side.shrink((1, 1 if own_box else 2, 1, 1)), _SIDE_BETS)
    else:
        layout.across(side._replace(width=size.width), _SIDE_BETS, ruled=False)
        layout.shaded |= set(_SIDE_BETS)
    _table(layout, rows, width)
    top, bottom = 0 if own_box else side.bottom, rows["BOTTOM"].bottom
    _centre(layout, Region(width, top, size.width - width, bottom - top), hops_open)
    if rows["tray"].height:
        layout.tray, layout.rolls = rows["tray"]._replace(width=size.width).split_vertical(size.width * 9 // 20)
    else:
        layout.rolls = Region(2, bottom - 1, width - 4, 1)
    return layout


def _rows(height: int) -> dict[str, Region]:
    heights = dict(_ROWS)
    for name in islice(chain(_GROWTH, cycle(_MORE_GROWTH)), max(height - sum(heights.values()), 0)):
        heights[name] += 1
    rows, y = {}, 0
    for name, tall in heights.items():
        rows[name] = Region(0, y, 0, tall)
        y += tall
    return rows


def _table(layout: Layout, rows: dict[str, Region], width: int) -> None:
    """The box numbers, and the bands in front of them. With room, the lines bend round the end of the table."""
    top, ruled = rows["TOP"].y, bool(rows["DONT"].height)
    leg = _LEG if ruled and width >= 68 else 0
    inner, dont_come_box = 2 * leg, bool(leg) and width >= 88
    step = (width - inner - (10 if dont_come_box else 7)) // len(POINTS)
    first = width - 1 - step * len(POINTS)

    def between(row: str, left: int, right: int = width - 1) -> Region:
        return Region(left + 1, rows[row].y, right - left - 1, rows[row].height)

    def down_to(rule: str, left: int, right: int = width - 1) -> Region:
        return Region(left, top, right - left + 1, rows[rule].bottom - top)

    layout.columns[None] = down_to("BOXES", inner, first)
    for index, number in enumerate(POINTS):
        left = first + index * step
        layout.columns[number] = down_to("BOXES", left, left + step)
        layout.numbers[number] = between("number", left, left + step)
        layout.spots |= {f"{row}-{number}": between(row, left, left + step) for row in _BOX_ROWS}
    layout.boxes += [*layout.columns.values(), down_to("BOTTOM", 0)]
    layout.boxes += [down_to(rule, first) for rule in ("BEHIND", "FRONT") if rows[rule].height]
    layout.boxes += [
        down_to(rule, x) for rule, x in (("COME", inner), ("FIELD", inner), ("DONT", leg)) if rows[rule].height
    ]
    corner = first if dont_come_box else inner + 13
    odds = width - 1 - max(2 * step, 16)
    if dont_come_box:
        layout.spots["dont-come"] = layout.columns[None].shrink((1, 1, 1, 1))
        layout.spots["come"] = between("coming", corner)
    else:
        layout.signs += [Sign(inner + 1, rows[row].y, sign) for row, sign in _BOX_ROWS.items()]
        layout.unlettered |= {f"{row}-{number}" for row in _BOX_ROWS for number in POINTS}
        split = odds - 4
        layout.spots |= {"come": between("coming", corner, split), "dont-come": between("coming", split)}
    layout.spots |= {"big-6": between("coming", inner, corner), "big-8": between("field", inner, corner)}
    layout.spots["field"] = between("field", corner)
    for line, left in (("dont-pass", leg), ("pass", 0)):
        layout.spots |= {line: between(line, left, odds), f"{line}-odds": between(line, odds)}
    bands = ("big-6", "big-8", "come", "dont-come", "field")
    if ruled:
        layout.boxes += [layout.spots[name].grow((1, 1, 1, 1)) for name in bands]
    else:
        layout.shaded |= {"big-8", "field", "pass", "pass-odds"}
    if leg:
        for x, text, ink in ((leg // 2, "PASS LINE", "gold bold"), (leg + leg // 2, "DON'T PASS BAR", "soft")):
            start = (top + rows["DONT"].y - len(text) + 1) // 2
            layout.signs += [Sign(x, y, letter, ink) for y, letter in enumerate(text, start)]


def _centre(layout: Layout, area: Region, hops_open: bool) -> None:
    """The stickman's bets, from the bottom up. The dice get what is left."""
    centre = next(each for each in _CENTRES if each.width <= area.width and each.height <= area.height)
    if centre.hop:
        top = _grid(layout, area, "HOPS", HOPS, 7, centre.hop, ruled=False)
        top = _grid(layout, area._replace(height=top - area.y + 1), "ONE ROLL", _PROPS, 3, centre.prop)
        top = _grid(layout, area._replace(height=top - area.y + 1), "HARDWAYS", _HARDWAYS, 2, centre.hard)
    elif hops_open:
        height = 5 * centre.prop + 2 * centre.hard + 8 * centre.ruled or 9
        rows = max((height - 2) // 7, 1)
        ruled = height >= 7 * rows + 8
        layout.way_back = Region(area.x, _grid(layout, area, "HOPS · ↑ back", HOPS, 3, rows, ruled), area.width, 1)
        top = area.bottom - max(height, area.bottom - layout.way_back.y)
    elif centre.ruled:
        top = _grid(layout, area, "ONE ROLL", _FEW_PROPS, 2, centre.prop)
        top = _grid(layout, area._replace(height=top - area.y + 1), "HARDWAYS", _HARDWAYS, 2, centre.hard)
    else:
        top = _grid(layout, area, "CENTRE", (*_HARDWAYS, *_FEW_PROPS), 2, 1, ruled=False)
        layout.shaded |= set(_HARDWAYS)
    layout.dice = area._replace(height=top - area.y)


def _grid(
    layout: Layout, area: Region, title: str, names: Sequence[str], columns: int, rows: int, ruled: bool = True
) -> int:
    """A box of spots, each `rows` high, at the bottom of `area`. The answer is the row of its top edge."""
    lines = [names[start : start + columns] for start in range(0, len(names), columns)]
    top = area.bottom - 2 + ruled - len(lines) * (rows + ruled)
    for index, line in enumerate(lines):
        row = Region(area.x + 1, top + 1 + index * (rows + ruled), area.width - 2, rows)
        layout.across(row, dict.fromkeys(line, 1), ruled)
    for name in lines[0]:
        spot = layout.spots[name]
        layout.boxes.append(Region(spot.x - 1, top, spot.width + 2, area.bottom - top))
    layout.signs.append(Sign(area.x + (area.width - len(title)) // 2 - 1, top, f" {title} ", "gold bold"))
    return top
