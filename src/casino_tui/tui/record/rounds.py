"""The list of past rounds, and beside it a picture of the chosen one."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import Card
from casino_tui.money import format_amount, format_short, format_short_signed, format_signed
from casino_tui.record.past import Past, PastBlackjack, PastCraps
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width, wrap
from casino_tui.tui.art.cards import SYMBOLS, fan, rank, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.blackjack.hands import result_span
from casino_tui.tui.record.frame import panel, side_by_side
from casino_tui.words.blackjack.play import dealer_total, total_name
from casino_tui.words.craps import play as craps_words
from casino_tui.words.record import rounds as words

_FRAME_ROWS = 3


class Browsed(NamedTuple):
    last: int
    cursor: int
    """The number of the chosen round, from 1."""
    near: Mapping[int, Past]
    """The rounds that have been read, by number."""


def rows_in(height: int) -> int:
    return max(height - _FRAME_ROWS, 1)


def draw_rounds(canvas: Canvas, state: Browsed) -> None:
    """The newest is at the top. A click on a row comes to the screen as "round:N"."""
    area = canvas.area.shrink((0, 1, 0, 1))
    if canvas.width >= 120:
        area, side = area.split_vertical(-canvas.width // 3)
        _preview(canvas, side.shrink((0, 0, 0, 1)), state.cursor, state.near.get(state.cursor))
    inside = panel(canvas, area, "", [Span(f"{state.cursor:,} of {state.last:,}", "soft")])
    rows, digits = rows_in(canvas.height), max(len(f"{state.last:,}"), 5)
    x, end = inside.x + digits + 4, inside.right - 1
    canvas.right(x - 2, inside.y, "Round", "gold bold")
    canvas.text(x, inside.y, f"{'When':<14}What happened", "gold bold")
    canvas.right(end, inside.y, f"Stake{'Net':>9}", "gold bold")
    top = min(max(state.cursor + rows // 2, rows), state.last)
    for y, number in enumerate(range(top, max(top - rows, 0), -1), inside.y + 1):
        lit, row = number == state.cursor, Region(inside.x, y, inside.width, 1)
        canvas.fill(row, "select" if lit else "panel")
        canvas.hotspot(row, f"round:{number}")
        line = [Span(f"{'▸' if lit else ' '} {number:>{digits},}  ", "soft")]
        if past := state.near.get(number):
            line += _row(canvas, past, end - x)
        canvas.line(inside.x, y, [it._replace(ink="on-select bold") if lit and not it.ground else it for it in line])


def _row(canvas: Canvas, past: Past, width: int) -> list[Span]:
    room, net = width - 14 - 16, past.stored.net
    told = [Span(f"{clip(words.gist(past), room):<{min(max(room // 2, 17), 24)}} ")]
    left = room - line_width(told)
    if isinstance(past, PastCraps):
        told.append(Span(clip(f"rolled {words.totals(past.play.rolls)}", left), "soft"))
    else:
        hands = past.end.seats[past.stored.seat].hands
        mine = [span for hand in hands for span in (*_cards(hand.cards), Span("│ ", "line"))][:-1]
        forms = [[*mine, Span("v ", "soft"), *_cards(past.end.dealer)]] * (room > 48) + [mine]
        told += next((form for form in forms if line_width(form) <= left), [])
    return [
        Span(f"{words.when(past):%b %d %H:%M}".ljust(14), "soft"),
        *told,
        Span(f"{format_short(past.stored.stake, 6):>{room - line_width(told) + 7}}"),
        Span(f"{format_short_signed(net, 7):>9}", "win" if net > 0 else "lose" if net else "soft"),
    ]


def _cards(cards: tuple[Card, ...]) -> list[Span]:
    return [Span(f"{rank(card)}{SYMBOLS[card[1]]} ", "lose" if card[1] in "HD" else "text") for card in cards]


def _preview(canvas: Canvas, area: Region, number: int, past: Past | None) -> None:
    canvas.box(area, "line", "felt", f"Round {number:,}")
    if past:
        picture, foot = area.shrink((1, 2, 1, 2)).split_horizontal(-3)
        if isinstance(past, PastCraps):
            _last_roll(canvas, picture, past)
        else:
            _last_cards(canvas, picture, past)
        stored = past.stored
        money = f"{format_signed(stored.net)}, leaving {format_amount(stored.balance)}"
        place = f"{stored.game.capitalize()} at the {past.rules.name} table"
        for y, text, ink in ((foot.y + 1, money, "gold bold"), (foot.y + 2, place, "soft")):
            canvas.centre(y, first_fit(foot.width, text), ink, foot.x, foot.width)
        canvas.hotspot(area, "enter")


def _last_cards(canvas: Canvas, area: Region, past: PastBlackjack) -> None:
    upper, lower = area.split_horizontal(area.height // 2)
    dealer, hands = past.end.dealer, past.end.seats[past.stored.seat].hands
    _held(canvas, upper, dealer, [Span(f"Dealer {dealer_total(dealer)}", "text bold")])
    rows = lower.split_horizontal(lower.height // 2) if len(hands) > 2 else (lower,)
    places = [place for row in rows for place in side_by_side(row, min(len(hands), 2), 1)]
    for hand, place in zip(hands, places, strict=False):
        _held(canvas, place, hand.cards, [Span(f"{total_name(hand.cards)} ", "text bold"), result_span(hand, 4)])


def _held(canvas: Canvas, area: Region, cards: tuple[Card, ...], label: list[Span]) -> None:
    size = size_for(Size(area.width, area.height - 2), len(cards) + 1)
    drawn = fan(canvas, area.shrink((0, 0, 1, 0)), cards, size)
    canvas.centre(drawn.bottom, label, x=area.x, width=area.width)


def _last_roll(canvas: Canvas, area: Region, past: PastCraps) -> None:
    upper, lower = area.split_horizontal(area.height // 2)
    draw_pair(canvas, upper, past.play.rolls[-1])
    rolls = f"Rolled {words.totals(past.play.rolls)}."
    told = [rolls, *(map(craps_words.result, past.play.outcomes) if past.play.outcomes else ["No bet was settled."])]
    lines = [line for sentence in told for line in wrap(sentence, lower.width)]
    for y, line in enumerate(lines[: lower.height - 1], lower.y + 1):
        canvas.centre(y, line, "text", lower.x, lower.width)
