"""The answers that the odds give about a hand or a table. Values are expected gains, in first bets."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from casino_tui.blackjack.holding import Suits
from casino_tui.blackjack.moves import Move
from casino_tui.odds.rows import Row

TIE = 1e-11
"""Values this close differ only by rounding."""

Cell: TypeAlias = dict[Move, float]
"""What each move that a hand may make is worth, with the best play afterwards."""


class DealerChances(NamedTuple):
    """How the dealer's hand ends if it is played out. The chances add up to 1."""

    stands: tuple[tuple[int, float], ...]
    """Each total that the dealer may stand on, with its chance. A 22 is here if it does not pay as a bust."""
    natural: float
    bust: float

    @property
    def over_21(self) -> float:
        return self.bust + sum(chance for total, chance in self.stands if total > 21)


class HandOdds(NamedTuple):
    values: Cell
    """All but splitting."""
    bust: float
    """The chance that one more card busts the hand."""
    wins: float
    """The chance that standing wins."""
    dealer: DealerChances


class Splitting(NamedTuple):
    """What a split's value depends on, besides the cards' values."""

    resplits: int
    """How many more splits the rules and the player's money allow after this one."""
    added: float
    """The first bets that a paid double adds to a split hand: 0 where the player has no money for one."""
    waiting: int = 0
    """Hands from an earlier split that have no second card yet. They share the resplits."""
    always_resplit: bool = True
    """As published figures assume. If false, the player stops at the number of resplits that is worth most."""
    suits: tuple[Suits, Suits] = (Suits.MIXED, Suits.MIXED)
    """Of each card of the pair by itself. Mixed is not known."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """A table's figures, off the top of a fresh shoe."""

    house_edge: float
    natural: float
    dealer_busts: tuple[float, ...]
    """By upcard, aces first, given that the dealer has no natural."""
    cells: dict[Row, tuple[tuple[Cell, ...], ...]]
    """By upcard, aces first, and then by the number of cards from two, as far as that matters."""
