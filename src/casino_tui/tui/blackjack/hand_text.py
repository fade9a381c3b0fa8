"""A blackjack hand in one row, for where there is no room to draw its cards."""

from casino_tui.blackjack.payout import Result
from casino_tui.blackjack.view import Hand
from casino_tui.tui.art.canvas import Span, line_width
from casino_tui.tui.art.cards import card_span, rank
from casino_tui.tui.table.results import signed_span
from casino_tui.tui.themes import Look


def net_of(hand: Hand) -> Span:
    """A hand can lose without costing anything, if its stake was free."""
    return signed_span(hand.net, 5) if hand.net or hand.result is Result.PUSH else Span("lost", "soft")


def hand_line(hand: Hand, look: Look, width: int, active: bool = False) -> list[Span]:
    """In as much detail as fits: cards with suits, ranks alone, or only the total."""
    points = str(hand.total.points)
    total = Span(f"▸{points}◂", "on-select bold", "select") if active else Span(points, "text bold")
    net = [Span(" "), net_of(hand)] if hand.result else [Span(" free", "gold")] if hand.free else []
    cards = [card_span(card, look) for card in hand.cards]
    ranks = Span(" ".join(map(rank, hand.cards)), "black bold", "card")
    forms = (
        [*(span for card in cards for span in (card, Span(" "))), total, *net],
        [*cards, Span(" "), total, *net],
        [ranks, Span(" "), total, *net],
        [ranks],
        [total, *net],
    )
    return next((form for form in forms if line_width(form) <= width), [total])
