"""The exact value of a split, with each hand played as if the pair's other card were still in the shoe (CDZ-).

Under a fixed way of playing, the other hands' cards matter to a hand only through what is known of them: whether each
second card was a pair card. "Not a pair card" is "any card" less "a pair card", and a card of which nothing is known
may as well stay in the shoe. So a split is a sum of single hands, dealt from shoes short of 0, 1, 2... pair cards.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.blackjack.cards import TEN
from casino_tui.blackjack.holding import Holding, Suits
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import options
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import dealer, draws
from casino_tui.odds.draws import NOWHERE, ONE_CARD, WITH_CARD, Floats, Ints
from casino_tui.odds.plan import SAME_SUIT, Chooser, Outlook, Plan, bust_gain
from casino_tui.odds.terms import Terms, kinds_of, terms
from casino_tui.odds.values import Splitting

_FIRST, _SECOND, _LATER = range(3)
"""A split's hands differ in their stakes and their first cards' suits: the pair's two, and any from resplits."""
_MOST_REMOVED = 6
DealerEnds: TypeAlias = Callable[[dealer.Dealer, int, Floats, Ints], Floats]
_SUIT_CHANCES: dict[Suits, tuple[float, ...]] = {
    Suits.MIXED: (0, 1 - SAME_SUIT, SAME_SUIT),  # A card by itself is mixed only where its suit is not known.
    Suits.SAME: (0, 1, 0),
    Suits.SPADES: (0, 0, 1),
}


class _Showdown(NamedTuple):
    """The hands that stand, or those that surrender."""

    orders: Floats
    """By draw, suits and upcard, then for any second card and for a pair card."""
    gains: Floats
    """By the dealer's end, suits and draw."""


class _Draw(NamedTuple):
    """The hands that take a card, and so may bust."""

    orders: Floats
    terms: Terms


class Splits:
    """The splits of one pair, given an outlook from one of its cards."""

    def __init__(self, rules: Rules, ahead: Outlook, dealer_ends: DealerEnds = dealer.ends) -> None:
        self._rules, self._ahead, self._dealer_ends = rules, ahead, dealer_ends
        self._worked_out: list[tuple[Terms, object, int, Floats]] = []

    def value(self, pair: Holding, limits: Splitting) -> Floats:
        """By upcard, what splitting gains, given that a peek found nothing."""
        waiting = (_LATER,) * limits.waiting
        splitting = _policies((_FIRST, _SECOND, *waiting), limits.resplits, limits.always_resplit)
        # Left unsplit, this pair would leave one more split to the hands that wait.
        not_splitting = _policies(waiting, limits.resplits + 1, limits.always_resplit)
        gains = self._gains(pair, limits, np.concatenate([splitting, not_splitting]), (None, None, None))
        value: Floats = gains[: len(splitting)].max(axis=0) - gains[len(splitting) :].max(axis=0)
        return value

    def by_chart(self, pair: Holding, limits: Splitting, first: Chooser, new: Chooser, kept: Chooser | None) -> Floats:
        """The same, as a chart plays the first hand and the new ones.

        Free hands have rows of their own, which may not split again. Then `kept` plays them while they still could.
        """
        counts = _counts((_FIRST, _SECOND), limits.resplits, first_alone=kept is not None)
        value: Floats = self._gains(pair, limits, counts[None], (first, kept or new, new))[0]
        return value

    def _gains(self, pair: Holding, limits: Splitting, counts: Floats, choosers: Sequence[Chooser | None]) -> Floats:
        """By upcard, for each of the `counts`."""
        rules, (card,) = self._rules, self._ahead.cards
        most_removed = int(np.flatnonzero(counts.any(axis=(0, 1, 2)))[-1])
        new_stake = options(rules, pair, TEN).split
        assert new_stake
        hands = zip((pair.stake, new_stake, new_stake), (*limits.suits, Suits.MIXED), choosers, strict=True)
        gains = [
            self._hand(terms(rules, Holding((card,), card, stake), limits.added), suit, chooser, most_removed)
            for stake, suit, chooser in hands
        ]
        stopped = rules.peek * self._ahead.ends[WITH_CARD[0, card - 1], -1]
        values: Floats = np.einsum("phjk,hujk->pu", counts, gains) / (1 - stopped)
        return values

    def _hand(self, hand: Terms, suit: Suits, chooser: Chooser | None, most_removed: int) -> Floats:
        """At most tables all the hands fare alike, and only one is worked out."""
        suits = _SUIT_CHANCES[suit] if len(kinds_of(self._rules).suits) > 1 else (1,)
        for other, its_way, removed, gains in self._worked_out:
            if (suits, chooser) == its_way and removed >= most_removed and hand.same_as(other):
                return gains
        gains = _single_hand(Plan.make(hand, self._ahead, chooser), np.array(suits), most_removed, self._dealer_ends)
        self._worked_out.append((hand, (suits, chooser), most_removed, gains))
        return gains


def _policies(hands: tuple[int, ...], resplits: int, always: bool) -> Floats:
    """The counts for each number of resplits at which the player may choose to stop."""
    return np.array([_counts(hands, most) for most in range(resplits if always else 0, resplits + 1)])


@cache
def _counts(hands: tuple[int, ...], resplits: int, first_alone: bool = False) -> Floats:
    """How often each single hand counts towards `hands` that wait for their second cards, in this order.

    Column k is for the shoe after k pair cards. Row 0 counts the hand whatever its second card, and row 1 counts it
    where that is a pair card. Where the first alone splits again, the others count as second hands if they could too.
    """
    counts = np.zeros((_LATER + 1, 2, _MOST_REMOVED))
    if not hands or not resplits or (first_alone and _FIRST not in hands):
        for hand in hands:
            counts[hand if hand == _FIRST or not first_alone else _SECOND if resplits else _LATER, 0, 0] += 1
        return counts
    first, *others = hands
    played = _counts(tuple(others), resplits, first_alone)
    resplit = _counts((first, _LATER, *others), resplits - 1, first_alone)
    counts[first, :, 0] = 1, -1
    counts[..., 1:] = (resplit - played)[..., :-1]
    return counts + played


def _single_hand(plan: Plan, suit_chances: Floats, most_removed: int, dealer_ends: DealerEnds) -> Floats:
    """By upcard, what each of the counts stands for: the hand's gain times the chance of its pair cards."""
    ahead, (card,) = plan.outlook, plan.terms.cards
    pair_card, upcards = ONE_CARD[card - 1], ahead.upcards
    second_cards = np.array([np.ones(TEN), pair_card])[: 2 if most_removed else 1]
    entries = np.zeros((len(ahead.chances), len(suit_chances), len(upcards), len(second_cards)))
    entries[WITH_CARD[0]] = _suits_after(suit_chances[None, :, None, None] * second_cards.T[:, None, None])
    endings = list(_endings(plan, entries))
    removed = np.arange(most_removed + 1)
    # By upcard, and by how many pair cards have gone besides the pair itself.
    shoes = np.maximum(ahead.shoes[:, None] - (1 + removed[:, None]) * pair_card, 0)
    gains = _showdown_gains([ending for ending in endings if isinstance(ending, _Showdown)], ahead, shoes, dealer_ends)
    gains += sum(_bust_gains(ending, upcards, shoes) for ending in endings if isinstance(ending, _Draw))
    next_is_pair_card = shoes[:, :-1, card - 1] / np.maximum(shoes[:, :-1].sum(axis=2), 1)
    gains[:, :, 1:] *= next_is_pair_card.cumprod(axis=1)[:, None]
    return np.pad(gains, ((0, 0), (0, 2 - len(second_cards)), (0, _MOST_REMOVED - len(removed))))


def _showdown_gains(showdowns: list[_Showdown], ahead: Outlook, shoes: Floats, dealer_ends: DealerEnds) -> Floats:
    """By upcard, second card and shoe. The dealer's chances are worked out only for the draws that are reached."""
    reached = sum(each.orders[..., 0].sum(axis=1) for each in showdowns) * ahead.chances > 0
    gains = np.zeros((len(shoes), showdowns[0].orders.shape[-1], shoes.shape[1]))
    for lane, upcard in enumerate(ahead.upcards.tolist()):
        rows = np.flatnonzero(reached[:, lane])
        ends = dealer_ends(ahead.dealer, upcard, shoes[lane], rows) * draws.chance_of_order(shoes[lane], rows).T
        for orders, against_ends in showdowns:
            paid = np.einsum("esr,ekr->skr", against_ends.take(rows, axis=2), ends)
            gains[lane] += np.einsum("rsj,skr->jk", orders[rows, :, lane], paid)
    return gains


def _bust_gains(draw: _Draw, upcards: Ints, shoes: Floats) -> Floats:
    """By upcard, second card and shoe."""
    rows, every_shoe = np.flatnonzero(draw.orders.any(axis=(1, 2, 3))), shoes.reshape(-1, TEN)
    busts = bust_gain(draw.terms, upcards.repeat(shoes.shape[1]), every_shoe, rows)
    busts = (busts * draws.chance_of_order(every_shoe, rows)).reshape(len(rows), *shoes.shape[:2])
    gains: Floats = draw.orders[rows].sum(axis=1).transpose(1, 2, 0) @ busts.transpose(1, 0, 2)
    return gains


def _endings(plan: Plan, entries: Floats) -> Iterator[_Showdown | _Draw]:
    """Follow the plan from these draws."""
    terms, chosen = plan.terms, {move: where[..., None] for move, where in plan.choices().items()}
    orders = entries
    if terms.may_hit.any():
        orders = draws.count_orders(terms.cards, chosen[Move.HIT], entries, _suits_after)
        yield _Draw(orders * chosen[Move.HIT], terms)
    yield _Showdown(orders * chosen[Move.STAND], terms.standing.T.take(terms.kinds, axis=2))
    if Move.SURRENDER in chosen:
        yield _Showdown(orders * chosen[Move.SURRENDER], terms.surrendering.T.take(terms.kinds, axis=2))
    for stake, (may_double, after) in terms.doubles.items():
        rows = np.flatnonzero(may_double[terms.kinds])
        doubled = np.zeros_like(orders)
        doubled[rows] = orders[rows] * chosen[Move.DOUBLE][rows]
        if terms.one_card:
            yield _Draw(doubled, after)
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
