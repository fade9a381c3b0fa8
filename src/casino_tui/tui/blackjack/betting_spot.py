"""The place on the blackjack felt where bets are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region, Size

from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import PAYLINES, SideBet
from casino_tui.blackjack.view import Seat, View
from casino_tui.money import Money, format_amount, format_short
from casino_tui.odds.side_bets import side_bet_edge
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, line_width
from casino_tui.tui.art.chips import CHIP_SIZE, STACK_WIDTH, draw_chips
from casino_tui.tui.art.letters import figures, headline
from casino_tui.tui.blackjack.bindings import SIDE_BET_KEYS
from casino_tui.tui.common.bars import KeyHint
from casino_tui.tui.common.drawing import KeyClicked
from casino_tui.tui.table.chips import Betting, draw_chip_row

_LEAST_HEIGHT = 5
_USUAL = Size(46, 7)
_SIDE_WIDTH = 15
_MOST_STACKS = 3


@dataclass
class SideBetClicked(Clicked):
    side: SideBet


def draw_betting_spot(canvas: Canvas, view: View, seat: Seat, betting: Betting | None, keys: Sequence[KeyHint]) -> None:
    """The bet between the side bets, above the chips that change them. `keys` go along its lower edge."""
    total = betting.total if betting else seat.bet
    chip_rows = CHIP_SIZE.height if canvas.height >= _LEAST_HEIGHT + CHIP_SIZE.height else 1
    height = min(canvas.height - chip_rows, max(_USUAL.height, canvas.height * 2 // 3))
    sides = bool(betting) and view.rules.side_bets
    room = canvas.width - 2 - (2 * (_SIDE_WIDTH + 1) if sides else 0)
    width = min(room, max(_USUAL.width, height * 4, len(format_amount(total)) * 4 + 24))
    spare = canvas.height - height - chip_rows
    spot = Region((canvas.width - width) // 2, spare // 3, width, height)
    if not seat.bet:
        canvas.box(spot)
        canvas.centre(spot.y + height // 2, "Skipping this round", "soft")
        return
    canvas.box(spot, "gold", title=f"Your bet on each of {seat.spots} spots" if seat.spots > 1 else "Your bet")
    _draw_amount(canvas, spot.shrink((1, 2, 1, 2)), total)
    canvas.hotspot(spot, partial(KeyClicked, "amount"))
    _draw_keys(canvas, spot, keys)
    if sides:
        low = min(height, _USUAL.height + 2)
        for side, x in zip(SideBet, (spot.x - _SIDE_WIDTH - 1, spot.right + 1), strict=True):
            _draw_side_bet(canvas, Region(x, spot.bottom - low, _SIDE_WIDTH, low), side, seat, view.rules)
    if betting:
        draw_chip_row(canvas, Region(0, spot.bottom + (spare + 1) // 3, canvas.width, chip_rows), betting)


def _draw_amount(canvas: Canvas, inside: Region, bet: Money) -> None:
    chips, amount = inside.split_vertical(min(inside.width // 2, _MOST_STACKS * (STACK_WIDTH + 1)))
    height = chips.height - chips.height // 6
    draw_chips(canvas, chips.x + chips.width // 2, chips.y + height - 1, bet, chips.width, height)
    if not headline(canvas, amount, format_amount(bet), "gold", most_scale=2):
        figures(canvas, amount, format_amount(bet), "gold", most_scale=1)


def _draw_keys(canvas: Canvas, spot: Region, keys: Sequence[KeyHint]) -> None:
    right = spot.right - 2
    for key in reversed(keys):
        line = [Span(f" {key.written}", "gold bold"), Span(f" {key.label} ", "soft")]
        area = Region(right - line_width(line), spot.bottom - 1, line_width(line), 1)
        canvas.line(area.x, area.y, line)
        canvas.hotspot(area, partial(KeyClicked, key.key))
        right = area.x - 1


def _draw_side_bet(canvas: Canvas, area: Region, side: SideBet, seat: Seat, rules: Rules) -> None:
    staked = seat.on_side(side)
    canvas.box(area, "gold" if staked else "line")
    canvas.line(area.x + 2, area.y, [Span(f" {SIDE_BET_KEYS[side]}", "gold bold"), Span(f" {side.capitalize()} ")])
    edge = side_bet_edge(side, rules)
    lines = (
        Span(f" bet {format_short(staked, 6)} ", "on-select bold", "select") if staked else Span("side bet", "soft"),
        Span(f"up to {PAYLINES[side][0].pays}:1", "soft"),
        Span(f"edge {edge:.2%}", "soft"),
    )
    for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.centre(y, [line], x=area.x, width=area.width)
    canvas.hotspot(area, partial(SideBetClicked, side))
