"""Everyone at a shared blackjack table, small but readable, as they sit."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from textual.geometry import Region, Size

from casino_tui.blackjack.view import Seat, View
from casino_tui.money import format_short
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, clip, line_width
from casino_tui.tui.art.cards import SIZES, TIGHTEST_STEP, fan, size_for
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.blackjack.hand_text import hand_line
from casino_tui.tui.blackjack.hands import Spotlight, result_span
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.table.results import signed_span
from casino_tui.words.blackjack.play import hand_total

_FRAMED_FROM = 7
"""The height from which a seat has a frame."""
_WIDEST_SHARE = 22
"""A seat has two shares of the width, or three if it has several hands."""


@dataclass
class SeatClicked(Clicked):
    number: int


class Seats(Drawing[Spotlight]):
    """Someone who plays alone with computer players is left out, being always in the spotlight."""

    def depends_on(self, state: Spotlight) -> object:
        view = state.scene.view
        return [view.seats[index] for index in _shown(view)], view.phase is Phase.SETTLED, state.number

    def draw(self, canvas: Canvas, state: Spotlight) -> None:
        view = state.scene.view
        shares = {index: 3 if len(view.seats[index].hands) > 1 else 2 for index in _shown(view)}
        if not shares:
            return
        width = min(canvas.width, _WIDEST_SHARE * sum(shares.values()))
        left, taken = (canvas.width - width) // 2, 0
        for index, share in shares.items():
            start, end = (left + width * each // sum(shares.values()) for each in (taken, taken + share))
            area, taken = Region(start, 0, end - start, canvas.height), taken + share
            _draw_seat(canvas, area, view.seats[index], lit=index == state.number)
            if view.phase is Phase.SETTLED and not view.seats[index].computer:
                canvas.hotspot(area, partial(SeatClicked, index))


def _shown(view: View) -> list[int]:
    alone = len(view.people) == 1
    return [index for index in view.order if view.seats[index].computer or not alone]


def _draw_seat(canvas: Canvas, area: Region, seat: Seat, lit: bool) -> None:
    if area.height >= _FRAMED_FROM:
        canvas.box(area, "gold" if lit else "line", "panel")
        inside = area.shrink((1, 1, 1, 1))
        _draw_name(canvas, area.shrink((0, 1, 0, 1)), seat, lit, [] if seat.computer else [_balance(seat)])
        canvas.centre(area.bottom - 1, _outcome(seat, inside.width - 2, padded=True), x=area.x, width=area.width)
    else:
        area = area.shrink((0, 1, 0, 0))
        canvas.fill(area.split_horizontal(1)[0], "panel")
        inside = area.shrink((1, 0, 0, 0))
        _draw_name(canvas, area, seat, lit, _outcome(seat, area.width // 2 + 1, padded=False))
    if seat.hands:
        _draw_hands(canvas, inside, seat)
        return
    bet = f"bets {format_short(seat.first_stake, inside.width - 6)}" if seat.bet else "skips"
    if area.height >= _FRAMED_FROM:
        middle, floor = inside.x + inside.width // 2, inside.y + inside.height // 2 + 1
        draw_chips(canvas, middle, floor, seat.first_stake, inside.width, floor - inside.y + 1, labelled=False)
        canvas.centre(floor, bet, "soft", inside.x, inside.width)
        return
    canvas.text(inside.x + 1, inside.y + 1, bet, "soft")
    if not seat.computer:
        canvas.line(inside.x + 1, inside.y + 2, [Span("has", "soft"), _balance(seat)])


def _balance(seat: Seat) -> Span:
    return Span(f" {format_short(seat.balance, 6)} ", "gold")


def _draw_name(canvas: Canvas, row: Region, seat: Seat, lit: bool, after: list[Span]) -> None:
    mark = "▸ " if lit else " "
    name = f"{mark}{clip(seat.name, row.width - line_width(after) - len(mark) - 1)} "
    label = Span(name, "on-select bold", "select") if lit else Span(name, "soft" if seat.computer else "text")
    canvas.line(row.x, row.y, [label])
    canvas.line(row.right - line_width(after), row.y, after)


def _outcome(seat: Seat, width: int, padded: bool) -> list[Span]:
    """The totals and the result, as far as they fit."""
    hands = [hand for hand in seat.hands if hand.cards]
    if not hands:
        return []
    ink = "lose bold" if all(hand.bust for hand in hands) else "text bold"
    points = Span("/".join(str(hand.total.points) for hand in hands), ink)
    forms = [[points]]
    if all(hand.result for hand in hands):
        net = signed_span(seat.net, 5)
        forms = [[points, Span(" "), net], [net]]
        if len(hands) == 1 and hands[0].net == seat.net and padded:
            forms.insert(0, [points, Span(" "), result_span(hands[0])])
    elif len(hands) == 1:
        forms.insert(0, [points._replace(text=hand_total(hands[0]))])
    line = next((form for form in forms if line_width(form) < width), [])
    return [Span(" "), *line, Span(" ")] if padded and line else line


def _draw_hands(canvas: Canvas, inside: Region, seat: Seat) -> None:
    """Drawn cards if every rank can show, and otherwise a row for each hand."""
    width, most = (inside.width + 1) // len(seat.hands), max(len(hand.cards) for hand in seat.hands)
    if SIZES[-1].width + TIGHTEST_STEP * (most - 1) < width:
        size = size_for(Size(width - 1, inside.height), most)
        for index, hand in enumerate(seat.hands):
            fan(canvas, Region(inside.x + index * width, inside.y, width - 1, inside.height), hand.cards, size)
        return
    columns = ceil(len(seat.hands) / inside.height)
    for index, hand in enumerate(seat.hands):
        column, row = divmod(index, inside.height)
        line = hand_line(hand, canvas.look, inside.width // columns - (1 if columns > 1 else 0))
        canvas.line(inside.x + column * (inside.width // columns), inside.y + row, line)
