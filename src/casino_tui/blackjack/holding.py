"""A hand as the rules see it, with no table, player or money around it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from casino_tui.blackjack.cards import ACE, Card, Total, best_total

MAX_SUITED_CARDS = 3
"""Suits count for nothing in a longer hand, which keeps them cheap for the odds."""


class Suits(StrEnum):
    MIXED = "mixed"
    SAME = "same"
    """All hearts, all diamonds or all clubs."""
    SPADES = "spades"


class Stake(StrEnum):
    FIRST = "first"
    """The bet made before the deal. After a split it stays with the hand that is played first."""
    PAID = "paid"
    """Added by the player, for a split or a double."""
    FREE = "free"
    """Added by the house. It wins as a bet does, and is neither lost nor handed back."""


class Holding(NamedTuple):
    values: tuple[int, ...]
    """In any order, with 1 for an ace."""
    split_from: int = 0
    """The value of the pair that the hand was split from, if it was."""
    stake: Stake = Stake.FIRST
    double: Stake | None = None
    """What a double added. At a `one-card` table, its card is among the values."""
    suits: Suits = Suits.MIXED
    surrendered: bool = False

    @property
    def total(self) -> Total:
        return best_total(sum(self.values), ACE in self.values)

    @property
    def natural(self) -> bool:
        return len(self.values) == 2 and not self.split_from and self.total.points == 21


def suits_of(cards: Sequence[Card]) -> Suits:
    """Cards given by rank alone are taken to be of different suits."""
    suits = {card[1:] for card in cards}
    if len(cards) > MAX_SUITED_CARDS or len(suits) != 1 or suits == {""}:
        return Suits.MIXED
    return Suits.SPADES if suits == {"S"} else Suits.SAME
