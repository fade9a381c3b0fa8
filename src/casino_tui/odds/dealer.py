"""How the dealer's hand ends, for many shoes at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, Total
from casino_tui.odds import draws
from casino_tui.odds.draws import DRAWS, NOWHERE, POINTS, SIZES, VALUES, WITH_CARD, Floats, Ints

# A card that is not there: small enough to count as no chance, large enough to keep the logarithm finite.
_NO_CARD = 1e-60
# The numbers in one step. This many stay in the processor's cache.
_BLOCK = 1 << 15


class Dealer(NamedTuple):
    """All that the dealer's chances depend on besides the shoe. Tables that agree on this share them."""

    hits: frozenset[Total]
    totals: tuple[int, ...]
    """The dealer's ends are these, then any other bust, and last a natural. The other busts all pay the same."""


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
    """For each hand and factor: 1 above the line, -1 below it, 0 if unused. The last card's share is below too."""
    sums: Floats
    """Each hand's orders, in the row of its total. Then, for each end, times the last cards that it holds."""
    last_cards: Floats
    """For each of those totals and each end, the cards that make it."""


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
        counted=np.vstack([np.eye(TEN), np.ones(TEN)])[values],
        less=less[:, None].astype(float),
        # Below the line, a missing card is already paid for above it.
        floor=np.where(values == TEN, 1.0, _NO_CARD)[:, None],
        powers=np.where(taken[:, values] > less, np.where(values == TEN, -1.0, 1.0), 0.0),
        sums=orders[kept] * np.vstack([np.eye(len(firsts))[:, kinds], np.einsum("hc,hce->eh", held, ends)]),
        last_cards=ends[firsts].transpose(0, 2, 1).reshape(-1, TEN).astype(float),
    )


def ends(dealer: Dealer, upcard: int, shoes: Floats, rows: Ints) -> Floats:
    """By end, shoe and draw: the chance that the dealer's hand ends so, once that draw has left that shoe."""
    hands, totals = _hands(dealer, upcard), len(dealer.totals)
    # A draw that the shoe cannot give is reached with no chance, so any finite answer will do for it.
    left = np.maximum(shoes.T[:, :, None] - DRAWS[rows].T[:, None], 0, order="C").reshape(TEN, -1)
    chances = np.zeros((totals + 2, left.shape[1]))
    step = _BLOCK // (len(hands.powers) + len(hands.last_cards))
    for start in range(0, left.shape[1], step):
        block = left[:, start : start + step]
        factors = hands.counted @ block
        factors -= hands.less
        each = hands.powers @ np.log(np.maximum(factors, hands.floor, out=factors), out=factors)
        sums = hands.sums @ np.exp(each, out=each)
        last_cards = (hands.last_cards @ block).reshape(-1, totals, block.shape[1])
        chances[:totals, start : start + step] = np.einsum("tn,ten->en", sums[:-totals], last_cards) - sums[-totals:]
    if upcard in (ACE, TEN):
        chances[-1] = natural(np.array([upcard]), shoes, rows).T.ravel()
    chances[-2] = 1 - chances.sum(axis=0)
    return chances.reshape(totals + 2, len(shoes), len(rows))


def hole_cards(upcards: Ints) -> Floats:
    """By upcard and value: 1 for the hole card that makes a natural."""
    making: Floats = np.outer(upcards == ACE, VALUES == TEN) + 1.0 * np.outer(upcards == TEN, VALUES == ACE)
    return making


def natural(upcards: Ints, shoes: Floats, rows: Ints) -> Floats:
    """By draw and shoe: the chance that the hole card makes a natural, once that draw has left that shoe."""
    hole = hole_cards(upcards)
    holes = np.maximum(np.vecdot(shoes, hole) - DRAWS[rows] @ hole.T, 0)
    chances: Floats = holes / np.maximum(shoes.sum(axis=1) - SIZES[rows, None], 1)
    return chances
