"""Blackjack from an endless shoe, where drawing a card changes no chance.

Its values are a little off a real shoe's, but they move with the mix of cards as a real shoe's do, and take a
thousandth of the time. So a value that is exact for a full shoe is carried to any other by the change in these.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, Total, best_total
from casino_tui.blackjack.rules import INSURANCE_PAYS, MAX_RAISE, Rules
from casino_tui.odds.draws import Floats, Ints
from casino_tui.odds.hand import most_splits
from casino_tui.odds.values import SURRENDER_VALUE

_CARDS = range(ACE, TEN + 1)
_BUST = Total(22, False)
TOTALS = (
    *(Total(points, False) for points in range(2, 22)),
    *(Total(points, True) for points in range(11, 22)),
    _BUST,
)


def _with_card(total: Total, card: int) -> int:
    made = best_total(total.points - 10 * total.soft + card, total.soft or card == ACE)
    return TOTALS.index(made if made.points <= 21 else _BUST)


_NEXT: Ints = np.array([[_with_card(total, card) for total in TOTALS] for card in _CARDS])
_STEPS = np.eye(len(TOTALS))[_NEXT].reshape(TEN, -1)
_TWO_CARDS: Ints = _NEXT[:, [TOTALS.index(best_total(card, card == ACE)) for card in _CARDS]]
_NATURAL = TOTALS.index(Total(21, True))
_MAKES_NATURAL = (_TWO_CARDS == _NATURAL).astype(float)
_ENTRIES = np.eye(len(TOTALS))[_TWO_CARDS]
_DEALER_ENTRIES = (_ENTRIES * (1 - _MAKES_NATURAL)[:, :, None]).reshape(TEN, -1)
_POINTS = np.array([total.points for total in TOTALS])
_ALIVE = (_POINTS <= 21)[:, None]
# What comes back for a unit on each total (the row), when the dealer ends on each total.
_RETURNS = _ALIVE * np.where(_POINTS > 21, 2.0, 1.0 + np.sign(_POINTS[:, None] - _POINTS))
_PAIRS = np.arange(TEN)
_DEALER_SQUARINGS = 4
"""No dealer draws more than 2 to the power of this many cards."""
_MOST_HITS = 7
"""Longer hands are too rare to matter."""
_NEVER = -9.0


class MoveValues(NamedTuple):
    """What each move gains, given that a peek found nothing: by shoe, total and upcard."""

    stand: Floats
    hit: Floats
    one_card: Floats
    split: Floats
    """By the pair's card in place of the total."""


class _Allowed(NamedTuple):
    dealer_hits: Floats
    doubles: Floats
    resplits: Floats
    """For each pair, whether a first and a second resplit are allowed."""
    surrender: Floats


@lru_cache(16)
def _allowed(rules: Rules) -> _Allowed:
    return _Allowed(
        np.array([[rules.dealer_hits(total)] for total in TOTALS]),
        np.array([[total.points < 21 and rules.may_double_on(total)] for total in TOTALS]),
        np.array([[most_splits(rules, card) > splits for card in _CARDS] for splits in (1, 2)]),
        np.array([SURRENDER_VALUE if rules.may_surrender_against(card) else _NEVER for card in _CARDS]),
    )


def values(rules: Rules, shares: Floats) -> MoveValues:
    """For each row of `shares`: the chance of each value of card."""
    steps = (shares @ _STEPS).reshape(len(shares), len(TOTALS), len(TOTALS))
    dealer = np.where(_allowed(rules).dealer_hits, steps, np.eye(len(TOTALS)))
    for _ in range(_DEALER_SQUARINGS):
        dealer = dealer @ dealer
    endings = (shares @ _DEALER_ENTRIES).reshape(len(shares), TEN, -1) @ dealer
    stand = _RETURNS @ endings.transpose(0, 2, 1) / np.maximum(_unstopped(rules, shares), 1e-9)[:, None] - 1
    hit = one_card = steps @ stand
    for _ in range(_MOST_HITS):
        hit = steps @ np.maximum(stand, hit)
    unsplit = MoveValues(stand, hit, one_card, stand)
    return unsplit._replace(split=_split(rules, shares, unsplit))


def doubled(rules: Rules, stand: Floats, hit: Floats, one_card: Floats) -> Floats:
    return 2 * one_card if rules.double == "one-card" else (1 + MAX_RAISE) * np.maximum(stand, hit)


def gains(rules: Rules, shares: Floats) -> Floats:
    """What a round gains for a unit bet, played as well as it can be, insurance included."""
    worth = values(rules, shares)
    first = np.maximum(_best(rules, worth, may_double=True), _allowed(rules).surrender)
    hands = first[:, _TWO_CARDS]
    hands[:, _PAIRS, _PAIRS] = np.maximum(hands[:, _PAIRS, _PAIRS], worth.split)
    dealt = shares[:, :, None] * shares[:, None, :]
    natural = 2 * dealt[:, ACE - 1, TEN - 1, None]
    played = (dealt * (1 - _MAKES_NATURAL)).reshape(len(shares), 1, -1) @ hands.reshape(len(shares), -1, TEN)
    unstopped = _unstopped(rules, shares)
    paid = float(rules.natural_pays) * (1 if rules.natural_always_wins else 1 - shares @ _MAKES_NATURAL)
    by_upcard = played[:, 0] * unstopped - (1 - natural) * (1 - unstopped) + natural * paid
    gain: Floats = np.vecdot(by_upcard, shares)
    if rules.insurance:
        gain += shares[:, ACE - 1] * np.maximum(insured(shares), 0)
    return gain


def insured(shares: Floats) -> Floats:
    """What insuring a unit bet gains."""
    return (shares[:, TEN - 1] * (INSURANCE_PAYS + 1) - 1) / 2


def _unstopped(rules: Rules, shares: Floats) -> Floats:
    chances: Floats = 1 - shares @ _MAKES_NATURAL * rules.peek
    return chances


def _best(rules: Rules, worth: MoveValues, may_double: bool) -> Floats:
    best = np.maximum(worth.stand, worth.hit)
    if not may_double:
        return best
    return np.maximum(best, np.where(_allowed(rules).doubles, doubled(rules, *worth[:3]), _NEVER))


def _split(rules: Rules, shares: Floats, worth: MoveValues) -> Floats:
    hands = _best(rules, worth, rules.double_after_split)[:, _TWO_CARDS]
    if not rules.hit_split_aces:
        hands[:, ACE - 1] = worth.stand[:, _TWO_CARDS[ACE - 1]]
    one_hand = (shares[:, None, None, :] @ hands)[:, :, 0]
    first = 1 - (1 - shares) ** 2
    second = first - 2 * shares * (1 - shares) ** 3
    allowed = _allowed(rules).resplits
    resplits = (first * allowed[0] + second * allowed[1])[:, :, None]
    # Each resplit trades a pair for two more hands.
    split: Floats = 2 * one_hand + resplits * (2 * one_hand - hands[:, _PAIRS, _PAIRS])
    return split
