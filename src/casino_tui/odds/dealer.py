"""How the dealer's hand ends, for many shoes at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, Total
from casino_tui.blackjack.payout import DEALER_ENDS
from casino_tui.odds import draws
from casino_tui.odds.draws import DRAWS, NOWHERE, POINTS, VALUES, WITH_CARD, Floats, Ints

# A card that is not there: small enough to count as no chance, large enough to keep the logarithm finite.
_NO_CARD = 1e-60
# Shoes times dealer hands in one step. This many stay in the processor's cache.
_BLOCK = 1 << 15


class Dealer(NamedTuple):
    """All that the dealer's chances depend on besides the shoe. Tables that agree on this share them."""

    hits: frozenset[Total]
    highest: int
    """The highest total that needs a chance of its own. The busts above it all pay the same."""

    @property
    def totals(self) -> range:
        """The dealer's ends are these, then any other bust, and last a natural."""
        return range(DEALER_ENDS[0], self.highest + 1)


class _Hands(NamedTuple):
    """The hands from one upcard that the dealer draws to, and that one more card can end on one of `Dealer.totals`.

    Leaving that last card out makes them fewer than half as many. One order of a hand has the chance of a ratio of
    falling factorials. Each factor is "the cards of this value (or of any value), less so many", so a hand is a choice
    of factors, and in logarithms all hands for all shoes are one matrix product.
    """

    counted: Floats
    """Which values each factor counts."""
    less: Floats
    floor: Floats
    powers: Floats
    """For each factor and hand: 1 above the line, -1 below it, 0 if unused. The last card's share is below too."""
    sums: Floats
    """Each hand's orders, in the column of its total. Then, for each end, times the last cards that it holds."""
    last_cards: Floats
    """For each card and each of those totals, which end it makes."""


@cache
def _hands(dealer: Dealer, upcard: int) -> _Hands:
    count, totals = draws.fitting((upcard,)), draws.totals((upcard,))
    soft = totals > POINTS[:count] + upcard
    hits = np.array([[Total(points, each) in dealer.hits for each in (False, True)] for points in range(22)])
    hits = hits[totals, soft.astype(int)]
    orders = draws.count_orders((upcard,), hits, (POINTS[:count] == 0).astype(float))
    stood = np.zeros(NOWHERE + 1, dtype=int)
    stood[:count] = totals * ~hits
    hard = POINTS[:count, None] + upcard + VALUES
    made = np.where(hard > 21, hard, stood[WITH_CARD[:count]])
    made[0, made[0] == 21] = 0  # That is a natural.
    ends = made[:, :, None] == dealer.totals
    kept = np.flatnonzero(hits & (orders > 0) & ends.any(axis=(1, 2)))
    held, ends = DRAWS[kept], ends[kept]
    _, firsts, kinds = np.unique(2 * totals[kept] + soft[kept], return_index=True, return_inverse=True)
    taken = np.column_stack([held, held.sum(axis=1) + 1])
    values, less = np.nonzero(np.arange(21) < taken.max(axis=0)[:, None])
    return _Hands(
        counted=np.column_stack([np.eye(TEN), np.ones(TEN)])[:, values],
        less=less.astype(float),
        # Below the line, a missing card is already paid for above it.
        floor=np.where(values == TEN, 1.0, _NO_CARD),
        powers=np.ascontiguousarray(((taken[:, values] > less) * np.where(values == TEN, -1.0, 1.0)).T),
        sums=orders[kept, None] * np.column_stack([np.eye(len(firsts))[kinds], np.einsum("hc,hcs->hs", held, ends)]),
        last_cards=ends[firsts].transpose(1, 0, 2).reshape(TEN, -1).astype(float),
    )


def ends(dealer: Dealer, upcard: int, shoes: Floats) -> Floats:
    """By shoe and end: the chance that the dealer's hand ends so, if it is played out."""
    hands, totals = _hands(dealer, upcard), len(dealer.totals)
    chances = np.empty((len(shoes), totals + 2))
    step = _BLOCK // len(hands.sums)
    for start in range(0, len(shoes), step):
        block = shoes[start : start + step]
        factors = np.maximum(block @ hands.counted - hands.less, hands.floor)
        each = np.log(factors, out=factors) @ hands.powers
        sums = np.exp(each, out=each) @ hands.sums
        last_cards = (block @ hands.last_cards).reshape(len(block), -1, totals)
        chances[start : start + step, :totals] = (sums[:, None, :-totals] @ last_cards)[:, 0] - sums[:, -totals:]
    chances[:, -1] = natural(np.array(upcard), shoes)
    chances[:, -2] = 0
    chances[:, -2] = 1 - chances @ np.ones(totals + 2)
    return chances


def natural(upcards: Ints, shoes: Floats) -> Floats:
    """For each upcard and shoe, the chance that the hole card makes a natural."""
    holes = np.where(upcards == ACE, shoes[..., TEN - 1], shoes[..., ACE - 1] * (upcards == TEN))
    chances: Floats = holes / np.maximum(shoes @ np.ones(TEN), 1)
    return chances
