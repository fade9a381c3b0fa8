"""The place on the blackjack felt where a bet is made."""

from functools import partial

from textual.geometry import Region

from casino_tui.blackjack.view import Seat
from casino_tui.money import Money, format_amount
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.chips import CHIP_SIZE, STACK_WIDTH, draw_chips
from casino_tui.tui.art.letters import headline
from casino_tui.tui.art.signs import figures
from casino_tui.tui.common.betting import Betting, draw_chip_row
from casino_tui.tui.common.drawing import KeyClicked

_LEAST_SPOT = 5
_USUAL_SPOT = Region(0, 0, 46, 7)
_MOST_STACKS = 3


def draw_betting_spot(canvas: Canvas, seat: Seat, betting: Betting | None) -> None:
    """The bet in chips and figures, above the chips that change it."""
    total = betting.total if betting else seat.bet
    chip_rows = CHIP_SIZE.height if canvas.height >= _LEAST_SPOT + CHIP_SIZE.height else 1
    height = min(canvas.height - chip_rows, max(_USUAL_SPOT.height, canvas.height * 2 // 3))
    width = min(canvas.width - 2, max(_USUAL_SPOT.width, height * 4, len(format_amount(total)) * 4 + 24))
    spare = canvas.height - height - chip_rows
    spot = Region((canvas.width - width) // 2, spare // 3, width, height)
    _draw_bet(canvas, spot, total)
    if betting:
        draw_chip_row(canvas, Region(0, spot.bottom + (spare + 1) // 3, canvas.width, chip_rows), betting)


def _draw_bet(canvas: Canvas, spot: Region, bet: Money) -> None:
    canvas.box(spot, "gold", title="Your bet")
    inside = spot.shrink((1, 2, 1, 2))
    chips, amount = inside.split_vertical(min(inside.width // 2, _MOST_STACKS * (STACK_WIDTH + 1)))
    height = chips.height - chips.height // 6
    draw_chips(canvas, chips.x + chips.width // 2, chips.y + height - 1, bet, chips.width, height)
    if not headline(canvas, amount, format_amount(bet), "gold", most_scale=2):
        figures(canvas, amount, format_amount(bet), "gold", most_scale=1)
    canvas.hotspot(spot, partial(KeyClicked, "amount"))
