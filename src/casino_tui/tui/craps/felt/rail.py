"""What is on the felt besides the bets: the dice and the tray of chips."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from casino_tui.chance import Dice
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.dice import AT_REST, SMALL_DIE, die_size, draw_pair
from casino_tui.tui.craps.dice import dice_caption
from casino_tui.tui.craps.felt.chips import chip
from casino_tui.tui.table.chips import ChipClicked

_TRAY_SLOT = 8
_ROOMY = 9
"""Above this height the dice can spare a row."""


def draw_dice(canvas: Canvas, area: Region, dice: Dice | None, landing: float, call: str) -> None:
    """The pair, and under it the stickman's call."""
    has_call = area.height > SMALL_DIE.height
    room = area.shrink((1 if area.height > _ROOMY else 0, 0, 1 if has_call else 0, 0))
    if room.width > 2 * SMALL_DIE.width + 2:
        room = room.shrink((0, 1, 0, 1))
    # Tumbling dice hop a row up and a row down if there is any to spare, and must not leave their area.
    spare = room.height - die_size(room.size).height
    pair = draw_pair(canvas, room.shrink((int(spare == 1), 0, 0, 0)), dice or AT_REST, landing)
    if landing == 1 and has_call:
        y = pair.bottom + 1 if spare > 2 else pair.bottom
        canvas.centre(y, [dice_caption(dice, call, area.width)], x=area.x, width=area.width)


def draw_chip_tray(canvas: Canvas, area: Region, chips: Sequence[Money], chosen: Money) -> None:
    """As many chips as fit, the chosen one among them."""
    if not chips:
        return
    x = canvas.text(area.x + 1, area.y, "Chip ", "soft")
    fit = (area.right - x) // _TRAY_SLOT
    for value in chips[max(chips.index(chosen) + 1 - fit, 0) :][:fit]:
        line = chip(canvas.look, value, _TRAY_SLOT - 2)
        line = [Span("▸", "gold bold"), *line, Span("◂", "gold bold")] if value == chosen else line
        canvas.centre(area.y, line, x=x, width=_TRAY_SLOT)
        canvas.hotspot(Region(x, area.y, _TRAY_SLOT, 1), partial(ChipClicked, value))
        x += _TRAY_SLOT
