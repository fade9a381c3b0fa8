"""The exact value of a split, with each hand played as if the pair's other card were still in the shoe (CDZ-).

Under a fixed way of playing, the other hands' cards matter to a hand only through what is known of them: whether each
second card was a pair card. "Not a pair card" is "any card" less "a pair card", and a card of which nothing is known
may as well stay in the shoe. So a split is a sum of single hands, dealt from shoes short of 0, 1, 2... pair cards.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import TEN
from casino_tui.blackjack.holding import Holding, Suits
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import options
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import dealer, draws
from casino_tui.odds.draws import NOWHERE, ONE_CARD, WITH_CARD, Floats
from casino_tui.odds.plan import SAME_SUIT, Outlook, Plan, bust_gain
from casino_tui.odds.terms import Terms, game, terms
from casino_tui.odds.values import Splitting

_FIRST, _SECOND, _LATER = range(3)
"""A split's hands differ in their stakes and their first cards' suits: the pair's two, and any from resplits."""
_MOST_REMOVED = 6
_SUIT_CHANCES = {
    Suits.MIXED: (0, 1 - SAME_SUIT, SAME_SUIT),  # A card by itself is mixed only where its suit is not known.
    Suits.SAME: (0, 1, 0),
    Suits.SPADES: (0, 0, 1),
}


class _Ending(NamedTuple):
    """A way for a hand to end."""

    terms: Terms
    orders: Floats
    """By draw, suits and upcard, then for any second card and for a pair card."""
    gains: Floats | None
    """Against the dealer's ends. None for taking a card, of which only the busts end here."""


def split_value(rules: Rules, pair: Holding, ahead: Outlook, limits: Splitting) -> Floats:
    """By upcard, what splitting gains, given that a peek found nothing. The outlook is from one card of the pair."""
    (card,), waiting = ahead.cards, (_LATER,) * limits.waiting
    splitting = _policies((_FIRST, _SECOND, *waiting), limits.resplits, limits.always_resplit)
    # Left unsplit, this pair would leave one more split to the hands that wait.
    not_splitting = _policies(waiting, limits.resplits + 1, limits.always_resplit)
    needed = np.concatenate([splitting, not_splitting]).any(axis=(0, 1))
    new_stake = options(rules, pair, TEN).split
    assert new_stake
    suits = len(game(rules).suits)
    worked_out: list[tuple[Terms, Floats, Floats]] = []

    def single_hand(hand: Terms, suit_chances: Floats) -> Floats:
        for other, its_suits, gains in worked_out:
            if np.array_equal(suit_chances, its_suits) and hand.same_as(other):
                return gains
        worked_out.append((hand, suit_chances, _single_hand(Plan.make(hand, ahead), suit_chances, needed)))
        return worked_out[-1][-1]

    hands = zip((pair.stake, new_stake, new_stake), (*limits.suits, Suits.MIXED), strict=True)
    gains = np.array(
        [
            single_hand(
                terms(rules, Holding((card,), card, stake), limits.added),
                np.array(_SUIT_CHANCES[suit] if suits > 1 else (1,)),
            )
            for stake, suit in hands
        ]
    )
    split, unsplit = (np.einsum("phjk,hujk->pu", each, gains).max(axis=0) for each in (splitting, not_splitting))
    stopped = rules.peek * ahead.ends[WITH_CARD[0, card - 1], -1]
    value: Floats = (split - unsplit) / (1 - stopped)
    return value


def _policies(hands: tuple[int, ...], resplits: int, always: bool) -> Floats:
    """The counts for each number of resplits at which the player may choose to stop."""
    return np.array([_counts(hands, most) for most in range(resplits if always else 0, resplits + 1)])


@cache
def _counts(hands: tuple[int, ...], resplits: int) -> Floats:
    """How often each single hand counts towards `hands` that wait for their second cards, in this order.

    Column k is for the shoe after k pair cards. Row 0 counts the hand whatever its second card, and row 1 counts it
    where that is a pair card.
    """
    counts = np.zeros((_LATER + 1, 2, _MOST_REMOVED))
    if not hands or not resplits:
        counts[:, 0, 0] = [hands.count(hand) for hand in range(len(counts))]
        return counts
    first, *others = hands
    played, resplit = _counts(tuple(others), resplits), _counts((first, _LATER, *others), resplits - 1)
    counts[first, :, 0] = 1, -1
    counts[..., 1:] = (resplit - played)[..., :-1]
    return counts + played


def _single_hand(plan: Plan, suit_chances: Floats, needed: Floats) -> Floats:
    """By upcard, what each of the counts stands for: the hand's gain times the chance of its pair cards."""
    ahead, (card,) = plan.outlook, plan.terms.cards
    pair_card, upcards = ONE_CARD[card - 1], ahead.upcards
    second_cards = np.array([np.ones(TEN), pair_card])[: 1 + needed[1].any()]
    entries = np.zeros((len(ahead.chances), len(suit_chances), len(upcards), len(second_cards)))
    entries[WITH_CARD[0]] = _suits_after(suit_chances[None, :, None, None] * second_cards.T[:, None, None])
    endings = list(_endings(plan, entries))
    # By upcard and by the pair cards removed, after the pair's own.
    removed = np.arange(1 + np.flatnonzero(needed.any(axis=0))[-1])
    shoes = np.maximum(ahead.shoes[:, None] - (1 + removed[:, None]) * pair_card, 0)
    flat_shoes, by_shoe = shoes.reshape(-1, TEN), (-1, len(upcards), len(removed))
    gains = np.zeros((len(upcards), len(second_cards), len(removed)))
    for ending in (ending for ending in endings if ending.gains is None):
        rows = np.flatnonzero(ending.orders.any(axis=(1, 2, 3)))
        busts = bust_gain(ending.terms, upcards.repeat(len(removed)), flat_shoes, rows)
        busts *= draws.chance_of_order(flat_shoes, rows)
        gains += ending.orders[rows].sum(axis=1).transpose(1, 2, 0) @ busts.reshape(by_shoe).transpose(1, 0, 2)
    showdowns = [(ending.orders, ending.gains[ending.terms.kinds]) for ending in endings if ending.gains is not None]
    reached = np.sum([orders[..., 0] for orders, _ in showdowns], axis=(0, 2)) * ahead.chances > 0
    for lane, upcard in enumerate(upcards.tolist()):
        rows = np.flatnonzero(reached[:, lane])
        ends = dealer.ends(ahead.dealer, upcard, shoes[lane], rows) * draws.chance_of_order(shoes[lane], rows).T
        paid = sum(np.einsum("rsj,rse->ejr", orders[rows, :, lane], each[rows]) for orders, each in showdowns)
        gains[lane] += (paid @ ends.transpose(0, 2, 1)).sum(axis=0)
    next_is_pair_card = shoes[:, :-1, card - 1] / np.maximum(shoes[:, :-1].sum(axis=2), 1)
    gains[:, :, 1:] *= next_is_pair_card.cumprod(axis=1)[:, None]
    return np.pad(gains, ((0, 0), (0, 2 - len(second_cards)), (0, _MOST_REMOVED - len(removed))))


def _endings(plan: Plan, entries: Floats) -> Iterator[_Ending]:
    """Follow the plan from these draws."""
    terms, chosen = plan.terms, {move: where[..., None] for move, where in plan.choices().items()}
    orders = entries
    if terms.may_hit.any():
        orders = draws.count_orders(terms.cards, chosen[Move.HIT], entries, _suits_after)
        yield _Ending(terms, orders * chosen[Move.HIT], None)
    yield _Ending(terms, orders * chosen[Move.STAND], terms.standing)
    if Move.SURRENDER in chosen:
        yield _Ending(terms, orders * chosen[Move.SURRENDER], terms.surrendering)
    for stake, (may_double, after) in terms.doubles.items():
        rows = np.flatnonzero(may_double[terms.kinds])
        doubled = np.zeros_like(orders)
        doubled[rows] = orders[rows] * chosen[Move.DOUBLE][rows]
        if terms.one_card:
            yield _Ending(after, doubled, None)
            drawing, doubled = _suits_after(doubled[rows]), np.zeros((NOWHERE + 1, *orders.shape[1:]))
            for next_rows in WITH_CARD[rows].T:
                doubled[next_rows] += drawing
        yield from _endings(plan.doubled[stake], doubled[: len(orders)])


def _suits_after(orders: Floats) -> Floats:
    """A hand in one suit stays so, or else joins the mixed ones."""
    if orders.shape[1] == 1:
        return orders
    after = SAME_SUIT * orders
    after[:, 0] += (1 - SAME_SUIT) * orders.sum(axis=1)
    return after
