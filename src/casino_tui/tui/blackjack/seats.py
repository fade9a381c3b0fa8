"""Everyone at a shared blackjack table, small but readable."""

from dataclasses import dataclass
from functools import partial

from textual.geometry import Region, Size

from casino_tui.blackjack.view import Hand, Seat
from casino_tui.money import format_short, format_signed
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, clip, line_width
from casino_tui.tui.art.cards import chip_of, fan, rank, size_for
from casino_tui.tui.blackjack.hands import Spotlight, result_span
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.common.run import signed_span
from casino_tui.tui.themes import Look
from casino_tui.words.blackjack.play import hand_total

PLATE_HEIGHT = 8
_NAME_WIDTH = 13
_DETAILS = (4, 3, 2, 1, 0)
"""Ways to write a hand: in full, without its bet, with cards touching, as ranks, and as a total."""


@dataclass
class SeatClicked(Clicked):
    number: int


class Seats(Drawing[Spotlight]):
    """A row each, or where there is height, a plate each with drawn cards."""

    def part(self, state: Spotlight) -> object:
        return state.scene.view.seats, state.scene.view.phase, state.number

    def draw(self, canvas: Canvas, state: Spotlight) -> None:
        seats = state.scene.view.seats
        for index, seat in enumerate(seats):
            lit = index == state.number
            if canvas.height < PLATE_HEIGHT:
                area = Region(0, index, canvas.width, 1)
                _row(canvas, area, seat, lit)
            else:
                width = min(canvas.width // len(seats), 44)
                area = Region((canvas.width - width * len(seats)) // 2 + index * width, 0, width, canvas.height)
                _plate(canvas, area, seat, lit)
            if state.scene.view.phase is Phase.SETTLED:
                canvas.hotspot(area, partial(SeatClicked, index))


def _row(canvas: Canvas, area: Region, seat: Seat, lit: bool) -> None:
    canvas.fill(area, "panel")
    canvas.fill(Region(0, area.y, _NAME_WIDTH + 3, 1), "select" if lit else "panel")
    canvas.text(0, area.y, f"{'▸' if lit else ' '} {clip(seat.name, _NAME_WIDTH)}", "on-select bold" if lit else "text")
    canvas.right(_NAME_WIDTH + 11, area.y, format_short(seat.balance, 7), "gold")
    x = _NAME_WIDTH + 12
    if not seat.hands:
        canvas.text(x, area.y, f"bets {format_short(seat.bet, 14)}", "soft")
    # As much detail as lets every hand fit.
    for detail in _DETAILS:
        hands = [_hand(hand, canvas.look, detail) for hand in seat.hands]
        line = [span for index, hand in enumerate(hands) for span in (*[Span(" │ ", "line")] * bool(index), *hand)]
        if seat.insurance and detail > 2:
            line.append(
                Span(
                    f" · insurance {format_signed(seat.insurance_net)}" if seat.insurance_net else " · insured", "soft"
                )
            )
        if line_width(line) < area.width - x:
            break
    canvas.line(x, area.y, line)


def _plate(canvas: Canvas, area: Region, seat: Seat, lit: bool) -> None:
    canvas.box(area, "gold" if lit else "line", "panel")
    balance = f" {format_short(seat.balance, 7)} "
    name = clip(seat.name, area.width - len(balance) - 8)
    canvas.line(area.x + 1, area.y, [Span(f" ▸ {name} ", "on-select bold", "select") if lit else Span(f" {name} ")])
    canvas.right(area.right - 1, area.y, balance, "gold")
    inside = area.shrink((1, 1, 1, 1))
    if not seat.hands:
        canvas.centre(area.y + area.height // 2, f"bets {format_short(seat.bet, 9)}", "soft", area.x, area.width)
    cards = seat.hands[0].cards if len(seat.hands) == 1 else ()
    drawn = bool(cards) and 2 * len(cards) + 3 <= inside.width
    if drawn:
        room = Size(inside.width, inside.height - 1)
        fan(canvas, Region(inside.x, inside.y, *room), cards, size_for(room, len(cards)))
    for y, hand in enumerate(seat.hands, inside.bottom - 1 if drawn else inside.y):
        forms = [_hand(hand, canvas.look, detail, cards=not drawn) for detail in _DETAILS]
        line = next((form for form in forms if line_width(form) <= inside.width), forms[-1])
        canvas.centre(y, line, x=inside.x, width=inside.width)


def _hand(hand: Hand, look: Look, detail: int, cards: bool = True) -> list[Span]:
    line: list[Span] = []
    if cards and detail > 2:
        line = [span for card in hand.cards for span in (chip_of(card, look), Span(" "))]
    elif cards and detail and hand.cards:
        ranks = Span("+".join(rank(card) for card in hand.cards), "black bold", "card")
        line = [*(chip_of(card, look) for card in hand.cards), Span(" ")] if detail > 1 else [ranks, Span("=")]
    if hand.cards:
        line.append(Span(hand_total(hand) if detail > 3 and not hand.result else str(hand.total.points), "text bold"))
    if hand.result:
        return [*line, Span(" "), result_span(hand) if detail > 3 else signed_span(hand.net, 5)]
    return [*line, Span(f" · bet {format_short(hand.bet, 7)}", "soft")] if detail > 3 else line
