"""What is on the felt besides the bets: the lines and numbers, the dice, the rolls and the tray of chips."""

from collections.abc import Sequence
from itertools import product

from textual.geometry import Region

from casino_tui.chance import Dice
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width
from casino_tui.tui.art.dice import die_size, draw_pair
from casino_tui.tui.art.signs import figures
from casino_tui.tui.craps.felt.layout import Layout
from casino_tui.tui.craps.felt.rulings import rulings
from casino_tui.tui.craps.felt.tokens import chip
from casino_tui.tui.craps.pass_line import BOX_NAMES

_AT_REST: Dice = (5, 2)
_TRAY_SLOT = 8


def draw_cloth(canvas: Canvas, layout: Layout) -> None:
    for y, line in enumerate(rulings(layout)):
        canvas.text(0, y, line, "line")
    for sign in layout.signs:
        canvas.text(*sign)


def draw_frame(canvas: Canvas, layout: Layout, point: int | None, lit: bool) -> None:
    """The edge of the puck's box: picked out for the point, or as it is ruled."""
    box, lines = layout.columns[point], rulings(layout)
    if lit:
        canvas.box(box, "gold")
        return
    for y in (box.y, box.bottom - 1):
        canvas.text(box.x, y, lines[y][box.x : box.right], "line", "felt")
    for x, y in product((box.x, box.right - 1), box.line_range):
        canvas.text(x, y, lines[y][x], "line")


def draw_number(canvas: Canvas, area: Region, number: int, is_point: bool) -> None:
    ink = "gold" if is_point else "text"
    if area.height >= 3 and not canvas.look.ascii:
        canvas.fill(area, "felt")
        figures(canvas, area, str(number), ink, most_scale=2)
    else:
        canvas.fill(area, "panel")
        name = BOX_NAMES.get(number, str(number))
        canvas.centre(area.y + (area.height - 1) // 2, name, f"{ink} bold", area.x, area.width)


def draw_dice(canvas: Canvas, area: Region, dice: Dice | None, landing: float, call: str) -> None:
    """The pair, and under it the stickman's call."""
    canvas.fill(area, "felt")
    room = area.shrink((0, 1, 1, 1))
    # Tumbling dice hop a row up and a row down if there is any to spare, and must not leave their patch.
    spare = room.height - die_size(room.size).height
    pair = draw_pair(canvas, room.shrink((int(spare == 1), 0, 0, 0)), dice or _AT_REST, landing)
    if call and dice:
        said = Span(first_fit(area.width, f"{sum(dice)} · {call}", call), "gold bold")
    else:
        said = Span(f"Last roll: {sum(dice)}" if dice else "The dice are yours", "soft")
    if landing == 1:
        canvas.centre(pair.bottom + (spare > 2), [said], x=area.x, width=area.width)


def draw_rolls(canvas: Canvas, area: Region, recent: Sequence[Dice], shooter_rolls: int, in_line: bool) -> None:
    """The newest last. `in_line` sets them into the table's edge, where there is no row to spare."""
    canvas.fill(area, "felt" if in_line else "rail", "─" if in_line else " ", "line")
    shooter = f" This shooter: {shooter_rolls} " if shooter_rolls else " New shooter "
    canvas.right(area.right, area.y, shooter, "soft")
    line: list[Span] = []
    for total in map(sum, reversed(recent)):
        if line_width(line) + len(shooter) + 11 > area.width:
            break
        line.insert(0, Span(f"{total} ", "gold bold" if not line else "lose" if total == 7 else "text"))
    canvas.line(area.x, area.y, [Span(" Rolls ", "soft"), *(line or [Span("none yet ", "soft")])])


def draw_tray(canvas: Canvas, area: Region, chips: Sequence[Money], chosen: Money) -> None:
    """As many chips as fit, the chosen one among them."""
    canvas.fill(area, "rail")
    x = canvas.text(area.x + 1, area.y, "Chip ", "soft")
    fit = (area.right - x) // _TRAY_SLOT
    for value in chips[max(chips.index(chosen) + 1 - fit, 0) :][:fit]:
        line = chip(canvas.look, value, _TRAY_SLOT - 2)
        line = [Span("▸", "gold bold"), *line, Span("◂", "gold bold")] if value == chosen else line
        canvas.centre(area.y, line, x=x, width=_TRAY_SLOT)
        canvas.hotspot(Region(x, area.y, _TRAY_SLOT, 1), f"chip:{value}")
        x += _TRAY_SLOT
