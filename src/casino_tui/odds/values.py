"""The answers that the odds give about a hand or a table. Values are expected gains, in units of the hand's stake."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import MAX_RAISE, Rules

TIE = 1e-11
"""Values this close differ only by rounding."""
SURRENDER_VALUE = -0.5

Cell: TypeAlias = dict[Move, float]
"""What each first move is worth, for one row of the chart against one upcard."""


class Values(NamedTuple):
    stand: float
    hit: float
    """With the best choice of hit or stand from then on."""
    one_card: float
    """Taking exactly one card, at the same stake."""

    def double(self, rules: Rules, raised: float = MAX_RAISE) -> float:
        """The value of a double. At a raise table it adds `raised` stakes."""
        return 2 * self.one_card if rules.double == "one-card" else (1 + raised) * max(self.stand, self.hit)


class DealerChances(NamedTuple):
    """How the dealer's hand ends if it is played out. The chances add up to 1."""

    stands: tuple[tuple[int, float], ...]
    """Each total that the dealer may stand on, with its chance."""
    natural: float
    bust: float


class HandOdds(NamedTuple):
    values: Values
    bust: float
    """The chance that one more card busts the hand."""
    dealer: DealerChances


class Splitting(NamedTuple):
    """What limits a split."""

    resplits: int
    """How many more splits the rules and the player's money allow after this one."""
    raised: float = MAX_RAISE
    """The most stakes that a double can add to a split hand: 0 where the player has no money for one."""
    waiting: int = 0
    """Hands from an earlier split that have no second card yet. They share the resplits."""
    always_resplit: bool = True
    """As published figures assume. If false, the player stops at the number of resplits that is worth most."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """A table's figures, off the top of a fresh shoe."""

    house_edge: float
    natural: float
    dealer_busts: tuple[float, ...]
    """By upcard, aces first, given that the dealer has no natural."""
    cells: tuple[tuple[Cell, ...], ...]
    """For each of the chart's rows, by upcard, aces first."""
