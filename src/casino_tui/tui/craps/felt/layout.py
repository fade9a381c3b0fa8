"""Where everything lies on a felt of some size. Drawing, the cursor and the mouse all go by this."""

from functools import lru_cache
from itertools import cycle

from textual.geometry import Offset, Region, Size

from casino_tui.craps.rules import Rules
from casino_tui.tui.art.dice import PUCK_WIDTH
from casino_tui.tui.craps.felt.center import lay_out_center
from casino_tui.tui.craps.felt.regions import Caption, Layout

# The table's rows from the top, with their least heights. Those in capitals are ruled lines.
_ROWS = {"side": 1, "TOP": 1, "lay": 1, "dont-come": 1, "dont-come-odds": 1, "BEHIND": 0, "number": 0, "come": 1}
_ROWS |= {"come-odds": 1, "FRONT": 0, "buy": 1, "place": 1, "BOXES": 1, "come-band": 1, "COME": 1, "field": 1}
_ROWS |= {"FIELD": 1, "dont-pass": 1, "DONT": 0, "pass": 1, "BOTTOM": 1, "tray": 0}
_BEHIND_ROWS = ("lay", "dont-come", "dont-come-odds")
_DONT_ROWS = (*_BEHIND_ROWS, "BEHIND", "dont-pass", "DONT")
_BOX_ROWS = (*_BEHIND_ROWS, "come", "come-odds", "buy", "place")
_NUMBER_HEIGHT = 3
# Who gets the spare rows, in turn. A step that needs more than are left is passed over.
_GROWTH = (
    *({"DONT": 1}, {"tray": 1}, {"number": _NUMBER_HEIGHT}, {"pass": 1}, {"field": 1}, {"place": 1}, {"come-band": 1}),
    *({"BEHIND": 1, "FRONT": 1}, {"side": 2}, {"pass": 1}, {"come-band": 1}, {"field": 3}, {"place": 1}),
    *({"dont-pass": 1}, {"number": 2}, {"come": 1, "come-odds": 1}, {"side": 1}, {"pass": 1}, {"come-band": 1}),
    *({"dont-pass": 1}, {"buy": 1}, {"lay": 1}, {"dont-come": 1, "dont-come-odds": 1}),
)
_MORE_GROWTH = ("place", "field", "pass", "come-band", "dont-pass")
_SIDE_BET_SHARES = {"fire": 24, "small": 22, "all": 10, "tall": 24}
_BOXED_SIDE_BETS = Size(84, 3)
"""With this much room the side bets leave the corner of the felt to the dice."""

_SMALLEST = Size(80, sum(_ROWS.values()))
_CENTER_WIDTH, _HEIGHT_OF_CENTER = 25, 18
_CENTER_SHARE_OF_SPARE, _CENTER_SHARE_AT_MOST = 5 / 12, 5 / 14
# Widths, each with one ruled line.
_NARROW_BOX, _ROOMY_BOX, _BIG_SIX, _ODDS = 6, 9, 10, 16
_SHORT_LEG, _LONG_LEG = 2, 4


@lru_cache(maxsize=16)
def lay_out(size: Size, rules: Rules, drawer: str = "") -> Layout:
    """`drawer` names the tab whose bets are open over the center."""
    # A window that is too small is covered by a notice, but the felt is still under it.
    size = Size(max(size.width, _SMALLEST.width), max(size.height, _SMALLEST.height))
    layout, points = Layout(), rules.points
    rows = _rows(size.height, dont_side=rules.offers("dont-pass"))
    center = _CENTER_WIDTH + (size.width - _SMALLEST.width) * _CENTER_SHARE_OF_SPARE
    width = max(size.width - int(min(center, size.width * _CENTER_SHARE_AT_MOST)), _NARROW_BOX * len(points) + 1)

    shares = {name: share for name, share in _SIDE_BET_SHARES.items() if rules.offers(name)}
    boxed = rows["side"].height >= _BOXED_SIDE_BETS.height
    beside_dice = boxed and width >= _BOXED_SIDE_BETS.width
    side = rows["side"]._replace(width=width if beside_dice else size.width)
    layout.share_out(side.shrink((1, 1, 1, 1)) if boxed else side, shares, ruled=boxed)
    if not boxed:
        layout.shaded.update(shares)

    _lay_out_table(layout, rows, width, points)
    top, bottom = 0 if beside_dice else side.bottom, rows["BOTTOM"].bottom
    lay_out_center(layout, Region(width, top, size.width - width, bottom - top), drawer)
    if rows["tray"].height:
        layout.tray, layout.rolls = rows["tray"]._replace(width=size.width).split_vertical(size.width // 2)
    else:
        layout.rolls = Region(2, bottom - 1, width - 4, 1)
    return layout


def _rows(height: int, dont_side: bool) -> dict[str, Region]:
    heights = {name: least for name, least in _ROWS.items() if dont_side or name not in _DONT_ROWS}
    steps = list(_GROWTH)
    if not dont_side:
        heights["number"] = _NUMBER_HEIGHT
        steps.remove({"number": _NUMBER_HEIGHT})
    if height <= _HEIGHT_OF_CENTER:
        steps.remove({"tray": 1})
    more = cycle(_MORE_GROWTH)
    while (spare := height - sum(heights.values())) > 0:
        step = steps.pop(0) if steps else {next(more): 1}
        if sum(step.values()) <= spare:
            heights |= {name: heights[name] + extra for name, extra in step.items() if name in heights}
    rows, y = {}, 0
    for name, tall in heights.items():
        rows[name] = Region(0, y, 0, tall)
        y += tall
    return rows


def _inside(row: Region, left: int, right: int) -> Region:
    """The part of a row between two ruled lines."""
    return Region(left + 1, row.y, right - left - 1, row.height)


def _frame(top: Region, bottom: Region, left: int, right: int) -> Region:
    return Region.from_corners(left, top.y, right + 1, bottom.bottom)


def _lay_out_table(layout: Layout, rows: dict[str, Region], width: int, points: tuple[int, ...]) -> None:
    """The number boxes, and the bands in front of them."""
    right, lines = width - 1, [line for line in ("pass", "dont-pass") if line in rows]
    long_legs = width >= _LONG_LEG * len(lines) + _ROOMY_BOX * (len(points) + 1)
    leg = _LONG_LEG if long_legs else _SHORT_LEG
    inner = leg * len(lines)
    first = _lay_out_boxes(layout, rows, inner if long_legs else 0, right, points)

    corner = first if first - inner >= _ROOMY_BOX else inner + _BIG_SIX
    for big, band, row in (("big-6", "come", "come-band"), ("big-8", "field", "field")):
        layout.spots |= {big: _inside(rows[row], inner, corner), band: _inside(rows[row], corner, right)}
        layout.boxes += [layout.spots[name].grow((1, 1, 1, 1)) for name in (big, band)]
    odds = right - max(2 * (right - first) // len(points), _ODDS)
    for index, line in enumerate(lines):
        layout.spots |= {line: _inside(rows[line], index * leg, odds), f"{line}-odds": _inside(rows[line], odds, right)}
        top = rows["TOP" if long_legs else "BOXES"].bottom
        layout.legs[line] = Region(index * leg + 1, top, leg - 1, rows[line].y - top)
    layout.boxes.append(_frame(rows["TOP"], rows["BOTTOM"], 0, right))
    if "DONT" in rows and rows["DONT"].height:
        layout.boxes.append(_frame(rows["TOP" if long_legs else "BOXES"], rows["DONT"], leg, right))
    if long_legs:
        legends = (("PASS LINE", "gold bold"), ("DON'T PASS BAR", "soft"))
        for index, (text, ink) in enumerate(legends[: len(lines)]):
            start = (rows["TOP"].y + rows["FIELD"].bottom - len(text) + 1) // 2
            layout.captions += [Caption(index * leg + leg // 2, y, letter, ink) for y, letter in enumerate(text, start)]


def _lay_out_boxes(layout: Layout, rows: dict[str, Region], left: int, right: int, points: tuple[int, ...]) -> int:
    """A box for each number, after one for the resting puck if it fits. The answer is where the numbers start."""
    room, top, bottom = right - left, rows["TOP"], rows["BOXES"]
    resting_box = _ROOMY_BOX if room >= _ROOMY_BOX * (len(points) + 1) else _NARROW_BOX
    step = max((room - resting_box) // len(points), _NARROW_BOX)
    first = right - step * len(points)
    if first - left >= _NARROW_BOX:
        layout.boxes.append(box := _frame(top, bottom, left, first))
        layout.pucks[None] = Offset(box.x + (box.width - PUCK_WIDTH) // 2, top.y)
        if "dont-come" in rows:
            layout.spots["dont-come"] = box.shrink((1, 1, 1, 1))
    else:
        layout.pucks[None] = Offset(left, bottom.y)
    for index, number in enumerate(points):
        edges = first + index * step, first + (index + 1) * step
        layout.columns[number] = box = _frame(top, bottom, *edges)
        layout.pucks[number] = Offset(box.x + (box.width - PUCK_WIDTH) // 2, top.y)
        spots = {f"{row}-{number}": _inside(rows[row], *edges) for row in _BOX_ROWS if row in rows}
        layout.spots |= spots
        if rows["number"].height:
            layout.numbers[number] = _inside(rows["number"], *edges)
        else:
            layout.over_number[number] = behind = tuple(f"{row}-{number}" for row in _BEHIND_ROWS)
            layout.numbers[number] = Region.from_union([spots[name] for name in behind])
        if not rows["FRONT"].height:
            layout.unlettered.update(spots)
            layout.shaded.add(f"place-{number}")
    layout.boxes += layout.columns.values()
    layout.boxes += [
        _frame(top, rows[it], first, right) for it in ("BEHIND", "FRONT") if it in rows and rows[it].height
    ]
    return first
