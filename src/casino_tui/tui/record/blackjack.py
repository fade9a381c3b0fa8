"""A past round of blackjack: in the list, as a picture of its end, and step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.reactive import var

from casino_tui.blackjack.cards import Card
from casino_tui.blackjack.state import Kind
from casino_tui.casino.casino import Casino
from casino_tui.practice.bookmark import taught_at
from casino_tui.record.findings import grade_past
from casino_tui.record.past import PastBlackjack
from casino_tui.tui.art.canvas import Canvas, Span, line_width
from casino_tui.tui.art.cards import SYMBOLS, fan, rank, size_for
from casino_tui.tui.art.panels import side_by_side
from casino_tui.tui.blackjack.hands import DealerHand, PlayerHand, SplitHands, Spotlight, result_span
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.record.steps import ReplayStep, ReplayTable
from casino_tui.tui.table.results import signed_span
from casino_tui.words.blackjack.play import dealer_total, total_name
from casino_tui.words.record import blackjack as words

_MOST_DRAWN = 4


def listed(past: PastBlackjack, room: int, wide: bool) -> list[Span]:
    def cards(held: Sequence[Card]) -> list[Span]:
        return [Span(f"{rank(card)}{SYMBOLS[card[1]]} ", "lose" if card[1] in "HD" else "text") for card in held]

    mine = [span for hand in past.seat.hands for span in (*cards(hand.cards), Span("│ ", "line"))][:-1]
    forms = ([*mine, Span("v ", "soft"), *cards(past.end.dealer)], mine) if wide else (mine,)
    return next((form for form in forms if line_width(form) <= room), [])


def draw_end(canvas: Canvas, area: Region, past: PastBlackjack) -> None:
    upper, lower = area.split_horizontal(area.height // 2)
    dealer, hands = past.end.dealer, past.seat.hands
    _held(canvas, upper, dealer, [Span(f"Dealer {dealer_total(dealer, past.rules)}", "text bold")])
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


class BlackjackReplay(ReplayTable):
    spotlight: var[Spotlight | None] = var(None)

    def __init__(self, past: PastBlackjack) -> None:
        super().__init__(tuple(_steps(past, ())))
        self._past = past

    def compose(self) -> ComposeResult:
        yield DealerHand().data_bind(state=ReplayTable.scene)
        yield Lettering().showing(self._past.rules)
        yield PlayerHand().data_bind(state=BlackjackReplay.spotlight)
        yield SplitHands().data_bind(state=BlackjackReplay.spotlight)

    def graded(self, casino: Casino) -> Sequence[ReplayStep]:
        standard, counter, taught = casino.preferences.held_to, casino.preferences.counter, taught_at(casino)
        remarks = [
            (decision.verdicts[standard].mistake, words.judged(decision, standard, counter.system, taught))
            for decision in grade_past(self._past, counter).decisions
        ]
        return tuple(_steps(self._past, remarks))

    def show(self, at: int) -> None:
        super().show(at)
        event = self.scene.events[-1]
        theirs = event.kind in (Kind.CARD, Kind.MOVE, Kind.RESULT) and at < len(self.steps) - 1
        self.spotlight = spotlight = Spotlight(self.scene, event.seat if theirs else self._past.stored.seat)
        self.player = spotlight.seat.name
        self.set_class(len(spotlight.seat.hands) > 1, "-split")


def _steps(past: PastBlackjack, remarks: Sequence[tuple[bool, str]]) -> Iterator[ReplayStep]:
    """`remarks` says of each decision whether it was a mistake, and why."""
    graded = iter(remarks)
    for event in past.events:
        if label := words.step(event):
            step = ReplayStep(Scene(event.view, (event,), moving=True), label, words.caption(event), event.card)
            if event.kind is Kind.RESULT:
                step = replace(step, note=result_span(event.view.seats[event.seat].hands[event.hand], 5))
            elif event.kind is Kind.SIDE_BET:
                step = replace(step, note=signed_span(event.view.seats[event.seat].side_bets[event.hand].net or 0))
            elif event.kind is Kind.MOVE and event.seat == past.stored.seat and (remark := next(graded, None)):
                mistake, said = remark
                mark, ink = ("✗", "lose bold") if mistake else ("✓", "win")
                step = replace(step, note=Span(mark, ink), remark=Span(said, ink))
            yield step
