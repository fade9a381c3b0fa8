"""The exact value of a split, with each hand played as the same cards would be unsplit (the convention CDZ-).

Under a fixed way of playing, the other hands' cards matter to a hand only through what is known of them: whether each
second card was a pair card. "Not a pair card" is "any card" less "a pair card", and a card of which nothing is known
may as well stay in the shoe. So a split is a sum of single hands, dealt from shoes short of 0, 1, 2... pair cards.
"""

from functools import cache
from math import ceil

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, best_total
from casino_tui.odds import dealer, draws
from casino_tui.odds.draws import DRAWS, ONE_CARD, WITH_CARD, Floats, Ints
from casino_tui.odds.plan import Plan
from casino_tui.odds.values import TIE, Splitting

_SECOND_CARDS = WITH_CARD[0]
_MOST_REMOVED = 6


@cache
def _terms(hands: int, resplits: int) -> Floats:
    """How often a single hand counts towards `hands` that each wait for a second card.

    Column k is for the shoe after k pair cards. Row 0 counts the hand whatever its second card, and row 1 counts it
    where that is a pair card.
    """
    terms = np.zeros((2, _MOST_REMOVED))
    if not hands or not resplits:
        terms[0, 0] = hands
        return terms
    played, resplit = _terms(hands - 1, resplits), _terms(hands + 1, resplits - 1)
    terms[:, 0] = 1, -1
    terms[:, 1:] = (resplit - played)[:, :-1]
    return terms + played


def split_value(plan: Plan, limits: Splitting) -> float:
    """What splitting gains, given that a peek found nothing. The plan starts from one card of the pair."""
    splitting = _policies(limits.waiting + 2, limits.resplits, limits.always_resplit)
    # Left unsplit, this pair would leave one more split to the hands that wait.
    not_splitting = _policies(limits.waiting, limits.resplits + 1, limits.always_resplit)
    gains = _single_hands(plan, limits.raised, np.concatenate([splitting, not_splitting]))
    return float(np.tensordot(splitting, gains).max() - np.tensordot(not_splitting, gains).max())


def _policies(hands: int, resplits: int, always: bool) -> Floats:
    """The terms for each number of resplits at which the player may choose to stop."""
    return np.array([_terms(hands, most) for most in range(resplits if always else 0, resplits + 1)])


def _single_hands(plan: Plan, raised: float, policies: Floats) -> Floats:
    """The gain that each term stands for, times the chance of its pair cards. Unused terms are left at 0."""
    rules, upcard, (card,) = plan.rules, plan.upcard, plan.cards
    pair_card = ONE_CARD[card - 1]
    shoe = plan.shoes[0] - pair_card
    removed = np.flatnonzero(policies[:, :, : ceil(shoe[card - 1]) + 1].any(axis=(0, 1)))

    def after_pair_cards(taken: Ints) -> tuple[Floats, Ints]:
        taken = (removed[:, None, None] * pair_card + taken).reshape(-1, TEN)
        return draws.chance_of_order(shoe, taken), np.maximum(shoe - taken, 0)

    stakes, standing = _play(plan, raised, np.array([np.ones(TEN), pair_card])[: 1 + policies[:, 1].any()])
    ends = np.flatnonzero(standing.any(axis=0))
    chances, shoes = after_pair_cards(DRAWS[ends])
    totals = np.tile(draws.totals(plan.cards)[ends], len(removed))
    back = standing[:, ends] @ (chances * dealer.returns(rules, upcard, shoes, totals)).reshape(len(removed), -1).T
    chances, shoes = after_pair_cards(ONE_CARD)
    staked = stakes @ (chances * dealer.unstopped(rules, upcard, shoes)).reshape(len(removed), -1).T
    gains = np.zeros((2, _MOST_REMOVED))
    gains[: len(stakes), removed] = (back - staked) / dealer.unstopped(rules, upcard, shoe[None])
    return gains


def _play(plan: Plan, raised: float, second_cards: Floats) -> tuple[Floats, Floats]:
    """For each choice of second cards: the stake on each of them, and stake times orders on each draw stood on."""
    rules, (card,) = plan.rules, plan.cards
    may_draw = card != ACE or rules.hit_split_aces
    hits = plan.hits() & may_draw
    doubles = np.zeros(TEN, dtype=bool)
    if may_draw and rules.double_after_split and raised:
        for second, values in enumerate(plan.values(_SECOND_CARDS), ACE):
            total = best_total(card + second, ACE in (card, second))
            gain = values.double(rules, raised) - max(values.stand, values.hit)
            doubles[second - 1] = total.points < 21 and rules.may_double_on(total) and gain > TIE
    one_card = doubles & (rules.double == "one-card")
    stakes = second_cards * (1 + doubles * (1 if rules.double == "one-card" else raised))
    standing = np.zeros((len(stakes), len(hits)))
    for stake, stood in zip(stakes, standing, strict=True):
        stood[_SECOND_CARDS] = stake * ~one_card
        stood[:] = draws.count_orders(plan.cards, hits, stood) * ~hits
        for thirds, doubled in zip(WITH_CARD[_SECOND_CARDS[one_card]], stake[one_card], strict=True):
            stood[thirds[thirds < len(hits)]] += doubled
    return stakes, standing
