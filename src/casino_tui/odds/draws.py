"""Every set of cards that a hand can draw without passing 21. The player's hands and the dealer's are both these."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.blackjack.cards import ACE, TEN, best_total

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

VALUES = np.arange(ACE, TEN + 1)
ONE_CARD = np.eye(TEN, dtype=np.intp)


def _all_draws() -> Ints:
    draws = np.zeros((1, TEN), dtype=np.intp)
    for card in VALUES[::-1]:
        draws = (draws + np.arange(21 // card + 1)[:, None, None] * ONE_CARD[card - 1]).reshape(-1, TEN)
        draws = draws[draws @ VALUES <= 21]
    return draws[np.argsort(draws @ VALUES, kind="stable")]


DRAWS = _all_draws()
"""A row of counts for each draw, by rising points: the draws that fit a hand are the first so many. Row 0 is empty."""
POINTS: Ints = DRAWS @ VALUES
SIZES: Ints = DRAWS.sum(axis=1)
NOWHERE = len(DRAWS)
_STARTS: list[int] = np.searchsorted(POINTS, np.arange(23)).tolist()


def _neighbours(step: int) -> Ints:
    digits = 32 ** np.arange(TEN, dtype=np.int64)
    keys = DRAWS @ digits
    order = np.argsort(keys)
    wanted = keys[:, None] + step * digits
    found = order[np.searchsorted(keys[order], wanted) % NOWHERE]
    return np.where(keys[found] == wanted, found, NOWHERE)


WITH_CARD = _neighbours(1)
"""For each draw and each card, the row that has that card as well, or NOWHERE."""
WITHOUT_CARD = _neighbours(-1)
HANDS: list[tuple[int, ...]] = [()] * NOWHERE
"""Each draw as its cards' values, in rising order."""
for _row, _lowest in enumerate((DRAWS > 0).argmax(axis=1).tolist()[1:], 1):
    HANDS[_row] = (_lowest + 1, *HANDS[WITHOUT_CARD[_row, _lowest]])
_TOTALS = np.array([[best_total(hard, ace).points for ace in (False, True)] for hard in range(22)])
_HAS_ACE = np.minimum(DRAWS[:, 0], 1)


def fitting(cards: tuple[int, ...]) -> int:
    """How many draws a hand can take without busting."""
    return _STARTS[22 - sum(cards)]


def levels(cards: tuple[int, ...]) -> list[slice]:
    """Those draws in groups of equal points, fewest first. A card always leads to a later group."""
    return [slice(*ends) for ends in pairwise(_STARTS[: 23 - sum(cards)])]


def totals(cards: tuple[int, ...]) -> Ints:
    """The hand's total after each draw that fits."""
    count = fitting(cards)
    points: Ints = _TOTALS[POINTS[:count] + sum(cards), 1 if ACE in cards else _HAS_ACE[:count]]
    return points


def with_cards(cards: tuple[int, ...], more: tuple[int, ...]) -> Ints:
    """For each draw that fits both `cards` and `more`, the row that has `more` as well."""
    rows = np.arange(fitting(cards + more))
    for card in more:
        rows = WITH_CARD[rows, card - 1]
    return rows


def count_orders(
    cards: tuple[int, ...], hits: Flags, entries: Floats, on_hit: Callable[[Floats], Floats] = np.asarray
) -> Floats:
    """In how many orders a hand reaches each draw, if it starts from `entries` and takes a card where it `hits`."""
    orders = entries.copy()
    going_on = np.zeros((NOWHERE + 1, *orders.shape[1:]))
    for level in levels(cards):
        reached = orders[level]
        reached += on_hit(going_on.take(WITHOUT_CARD[level].T, axis=0).sum(axis=0))
        np.multiply(reached, hits[level], out=going_on[level])
    return orders


def chance_of_order(shoes: Floats, rows: Ints) -> Floats:
    """By draw and shoe: the chance that the shoe's next cards are that draw, in one given order."""
    taken = np.arange(21)[:, None]
    falling = np.ones((TEN + 1, len(taken) + 1, len(shoes)))
    falling[:TEN, 1:] = np.maximum(shoes.T[:, None] - taken, 0)
    falling[TEN, 1:] = 1 / np.maximum(shoes.sum(axis=1) - taken, 1)
    falling = falling.cumprod(axis=1)
    chances: Floats = falling[TEN, SIZES[rows]]
    for of_value, held in zip(falling, DRAWS[rows].T, strict=False):
        chances *= of_value.take(held, axis=0)
    return chances
