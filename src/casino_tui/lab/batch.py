"""What an engine is asked to play, and what it hands back. The kernels and the real games speak this alike."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.money import Money

Integers: TypeAlias = NDArray[np.int64]
Array: TypeAlias = Any
"""Inside a kernel, where an item of an array is a plain number."""

STRETCH = 2**20
"""An edge is measured in stretches of this many rounds or rolls, each played as a visit that nothing cuts short."""
BOTTOMLESS: Money = 2**61
FAN_POINTS = 40
FAN_VISITS = 10_000
"""The fan is drawn from the first visits. Of the rest, only the ends matter."""

# A run is a round of blackjack, or a shooter's rolls. No bet outlasts one, so their results are independent.
PLAYS, NET, STAKED, NET_SQUARED, NET_BY_PLAYS, PLAYS_SQUARED = range(6)


class Terms(NamedTuple):
    """A visit starts with `balance`, and ends at the last mark or once its worth reaches `floor` or `ceiling`."""

    balance: Money
    floor: Money
    ceiling: Money
    marks: Integers
    """The worth is noted after each of these numbers of rounds or rolls."""


class Batch(NamedTuple):
    worth: Integers
    """By visit and mark: the coconuts in hand and on the table. The last has contract bets played out."""
    stuck: NDArray[np.bool_]
    """By visit: it ended unable to make the next bet."""
    sums: NDArray[np.float64]
    """Over all runs, from `PLAYS` to `PLAYS_SQUARED`."""
    needed: Integers
    """By visit, at craps: the least balance that would have paid for every bet that was made."""
    fired: Integers
    """One number, at craps: a bit for each of the strategy's rules that did something."""


Kernel: TypeAlias = Callable[[Terms, int, Batch], object]
"""Fills a batch with the visits that begin at a position of the stream."""


def empty_batch(visits: int, terms: Terms) -> Batch:
    worth, stuck = np.zeros((visits, len(terms.marks)), np.int64), np.zeros(visits, np.bool_)
    return Batch(worth, stuck, np.zeros(6), np.zeros(visits, np.int64), np.zeros(1, np.int64))


def add_run(sums: NDArray[np.float64], plays: int, net: Money, staked: Money) -> None:
    sums[PLAYS] += plays
    sums[NET] += net
    sums[STAKED] += staked
    sums[NET_SQUARED] += float(net) * net
    sums[NET_BY_PLAYS] += float(net) * plays
    sums[PLAYS_SQUARED] += plays * plays


def stretches(length: int) -> Iterator[Terms]:
    """Those of an edge that is measured over `length` rounds or rolls."""
    for played in range(0, length, STRETCH):
        yield Terms(BOTTOMLESS, -1, 2 * BOTTOMLESS, np.array([min(STRETCH, length - played)], np.int64))


def visit_terms(length: int, balance: Money, stop_win: Money | None, stop_loss: Money | None) -> Terms:
    points = min(FAN_POINTS, length)
    floor, ceiling = balance - stop_loss if stop_loss else -1, balance + stop_win if stop_win else 2 * BOTTOMLESS
    return Terms(balance, floor, ceiling, np.arange(points + 1, dtype=np.int64) * length // points)


def bottomless(terms: Terms) -> Terms:
    """The same visit, with the same stops, for a player who can pay for any bet."""
    lift = BOTTOMLESS - terms.balance
    floor = terms.floor + lift if terms.floor >= 0 else -1
    return Terms(BOTTOMLESS, floor, min(terms.ceiling + lift, 2 * BOTTOMLESS), terms.marks[-1:])
