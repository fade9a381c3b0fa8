"""The side bets, which are decided by a player's first two cards and the upcard."""

from enum import StrEnum
from typing import NamedTuple

from casino_tui.blackjack.cards import RANKS, Card

MAX_MINIMUMS = 10
"""A side bet is at most this many table minimums."""


class SideBet(StrEnum):
    PAIRS = "pairs"
    THREE_CARDS = "21+3"


class Payline(NamedTuple):
    name: str
    pays: int
    """To 1."""


PERFECT_PAIR = Payline("perfect pair", 25)
COLOURED_PAIR = Payline("coloured pair", 12)
MIXED_PAIR = Payline("mixed pair", 6)
SUITED_THREE = Payline("suited three of a kind", 100)
STRAIGHT_FLUSH = Payline("straight flush", 40)
THREE_OF_A_KIND = Payline("three of a kind", 30)
STRAIGHT = Payline("straight", 10)
FLUSH = Payline("flush", 5)

PAYLINES = {
    SideBet.PAIRS: (PERFECT_PAIR, COLOURED_PAIR, MIXED_PAIR),
    SideBet.THREE_CARDS: (SUITED_THREE, STRAIGHT_FLUSH, THREE_OF_A_KIND, STRAIGHT, FLUSH),
}
"""The best first."""

STRAIGHTS = frozenset(frozenset(f"{RANKS}A"[low : low + 3]) for low in range(len(RANKS) - 1))
"""An ace is high or low, never both."""


def best_payline(bet: SideBet, first: Card, second: Card, upcard: Card) -> Payline | None:
    cards = (first, second) if bet is SideBet.PAIRS else (first, second, upcard)
    ranks, suits = {card[0] for card in cards}, {card[1] for card in cards}
    alike, suited, straight = len(ranks) == 1, len(suits) == 1, ranks in STRAIGHTS
    made = {
        PERFECT_PAIR: alike and suited,
        COLOURED_PAIR: alike and suits in ({"H", "D"}, {"S", "C"}),
        MIXED_PAIR: alike,
        SUITED_THREE: alike and suited,
        STRAIGHT_FLUSH: straight and suited,
        THREE_OF_A_KIND: alike,
        STRAIGHT: straight,
        FLUSH: suited,
    }
    return next((line for line in PAYLINES[bet] if made[line]), None)
