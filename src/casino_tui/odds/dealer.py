"""How the dealer's hand ends, for many shoes at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, Total
from casino_tui.odds import draws
from casino_tui.odds.draws import DRAWS, NOWHERE, POINTS, SIZES, VALUES, WITH_CARD, WITHOUT_CARD, Floats, Ints

# The numbers in one step. This many stay in the processor's cache.
_BLOCK = 1 << 16


class Dealer(NamedTuple):
    """All that the dealer's chances depend on besides the shoe. Tables that agree on this share them."""

    hits: frozenset[Total]
    totals: tuple[int, ...]
    """The dealer's ends are these, then any other bust, and last a natural. The other busts all pay the same."""


class _Level(NamedTuple):
    """The hands of one size. Each is a shorter hand and its own lowest card."""

    hands: slice
    shorter: Ints
    cards: Ints
    """That card, as its place among `_Hands.values`."""


class _Hands(NamedTuple):
    """The hands from one upcard that the dealer draws to, and that one more card can end on one of `Dealer.totals`.

    Leaving that last card out makes them fewer than half as many. Every order of a hand has the same chance, so each
    hand takes one multiplication from a shorter one.
    """

    levels: list[_Level]
    values: Ints
    held: Floats
    """Each card that a hand adds: the place of its value, and how many like it the shorter hand has."""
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
    _, firsts, kinds = np.unique(2 * totals[kept] + soft[kept], return_index=True, return_inverse=True)
    values, held = np.nonzero(np.arange(21) < DRAWS[kept].max(axis=0)[:, None])
    places, levels = _by_size(kept, values)
    by_kind, by_end = np.eye(len(firsts))[:, kinds], np.einsum("hc,hce->eh", DRAWS[kept], ends[kept])
    sums = np.zeros((len(by_kind) + len(by_end), places.max() + 1))
    sums[:, places[kept]] = orders[kept] * np.vstack([by_kind, by_end])
    return _Hands(
        levels,
        values,
        held[:, None].astype(float),
        sums,
        ends[kept[firsts]].transpose(0, 2, 1).reshape(-1, TEN).astype(float),
    )


def _by_size(rows: Ints, values: Ints) -> tuple[Ints, list[_Level]]:
    """These draws and the shorter ones that they are made from, with the place of each. The empty one is first."""
    lowest = (DRAWS > 0).argmax(axis=1)
    shorter = WITHOUT_CARD[np.arange(NOWHERE), lowest]
    needed = np.zeros(NOWHERE, dtype=bool)
    needed[rows] = True
    for size in range(SIZES[rows].max(), 0, -1):
        needed[shorter[needed & (size == SIZES)]] = True
    places, levels = np.zeros(NOWHERE, dtype=np.intp), []
    for size in range(1, SIZES[rows].max() + 1):
        hands = np.flatnonzero(needed & (size == SIZES))
        start, cards = places.max() + 1, lowest[hands]
        places[hands] = start + np.arange(len(hands))
        added = values.searchsorted(cards) + DRAWS[hands, cards] - 1
        levels.append(_Level(slice(start, start + len(hands)), places[shorter[hands]], added))
    return places, levels


def ends(dealer: Dealer, upcard: int, shoes: Floats, rows: Ints) -> Floats:
    """By end, shoe and draw: the chance that the dealer's hand ends so, once that draw has left that shoe."""
    hands, totals = _hands(dealer, upcard), len(dealer.totals)
    # A draw that the shoe cannot give is reached with no chance, so any finite answer will do for it.
    left = np.maximum(shoes.T[:, :, None] - DRAWS[rows].T[:, None], 0, order="C").reshape(TEN, -1)
    chances = np.zeros((totals + 2, left.shape[1]))
    step = _BLOCK // (hands.sums.shape[1] + len(hands.last_cards))
    for start in range(0, left.shape[1], step):
        block = left[:, start : start + step]
        # By how many cards have gone. The last card's share is in every hand's chance from the start.
        shares = 1 / np.maximum(block.sum(axis=0) - np.arange(len(hands.levels) + 1)[:, None], 1)
        each = np.empty((hands.sums.shape[1], block.shape[1]))
        each[0] = shares[0]
        # One is below 0 only where the shorter hand has no chance.
        cards = block.take(hands.values, axis=0) - hands.held
        for level, share in zip(hands.levels, shares[1:], strict=True):
            np.multiply(
                (cards * share).take(level.cards, axis=0), each.take(level.shorter, axis=0), out=each[level.hands]
            )
        sums = hands.sums @ each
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
