"""A picture of how a past round ended."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import Card
from casino_tui.money import format_amount, format_signed
from casino_tui.record.past import Past, PastBlackjack, PastCraps
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, wrap
from casino_tui.tui.art.cards import SYMBOLS, fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.panels import side_by_side
from casino_tui.tui.blackjack.hands import result_span
from casino_tui.tui.common.drawing import KeyClicked
from casino_tui.words.blackjack.play import dealer_total, total_name
from casino_tui.words.craps import play as craps_words
from casino_tui.words.record import rounds as words

_MOST_DRAWN = 4


class Preview(NamedTuple):
    number: int
    past: Past | None


def draw_preview(canvas: Canvas, state: Preview) -> None:
    area, (number, past) = canvas.area.shrink((0, 1, 0, 1)), state
    canvas.box(area, "line", "felt", f"Round {number:,}")
    if past:
        picture, foot = area.shrink((1, 2, 1, 2)).split_horizontal(-3)
        if isinstance(past, PastCraps):
            _last_roll(canvas, picture, past)
        else:
            _last_cards(canvas, picture, past)
        stored = past.stored
        money = f"{format_signed(stored.net)}, leaving {format_amount(stored.balance)}"
        place = first_fit(foot.width, f"{stored.game.capitalize()} at the {past.rules.name} table", past.rules.name)
        for y, text, ink in ((foot.y + 1, money, "gold bold"), (foot.y + 2, place, "soft")):
            canvas.centre(y, first_fit(foot.width, text), ink, foot.x, foot.width)
        canvas.hotspot(area, partial(KeyClicked, "enter"))


def _last_cards(canvas: Canvas, area: Region, past: PastBlackjack) -> None:
    upper, lower = area.split_horizontal(area.height // 2)
    dealer, hands = past.end.dealer, past.seat.hands
    _held(canvas, upper, dealer, [Span(f"Dealer {dealer_total(dealer)}", "text bold")])
    if len(hands) > _MOST_DRAWN:
        for y, hand in zip(lower.line_range, hands, strict=False):
            canvas.centre(y, [Span(f"{words.held(hand.cards, SYMBOLS)} "), result_span(hand, 4)])
        return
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
