"""A table's rules as arrays: what every hand may do and is paid. This is the only part of the odds that asks them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, Total
from casino_tui.blackjack.holding import MAX_SUITED_CARDS, Holding, Stake, Suits
from casino_tui.blackjack.options import Options, options
from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS, Pay, paytable
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import draws
from casino_tui.odds.dealer import Dealer
from casino_tui.odds.draws import HANDS, Flags, Floats, Ints

_Pays: TypeAlias = list[tuple[Pay, ...]]
_LONG = MAX_SUITED_CARDS + 1
_UPCARDS = range(ACE, TEN + 1)
_BUSTS = range(22, 22 + TEN)
_WORST_BUST = max(DEALER_ENDS)


class Kinds(NamedTuple):
    """What the rules tell apart, so that they are asked about one hand of each kind."""

    firsts: Ints
    """For each draw, the first of its kind."""
    suits: tuple[Suits, ...]
    dealer: Dealer
    by_cards: bool
    """Whether a total fares differently with three cards than with more."""


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    """For a hand and each draw that fits it. Gains are in first bets, and are 0 against a natural that a peek finds."""

    cards: tuple[int, ...]
    kinds: Ints
    """For each draw, its row in the arrays."""
    may_hit: Flags
    may_surrender: Flags
    """By upcard too, aces first."""
    standing: Floats
    """What the hand gains, by its suits and the dealer's end."""
    surrendering: Floats
    busting: Floats
    """What a bust gains, by its total: against no natural, and against one."""
    doubles: dict[Stake, tuple[Flags, "Terms"]]
    """Which hands may double with that stake, and their terms afterwards."""
    one_card: bool
    """Whether a double deals a card."""

    def same_as(self, other: "Terms") -> bool:
        arrays = ("may_hit", "may_surrender", "standing", "surrendering", "busting")
        return (
            all(np.array_equal(getattr(self, name), getattr(other, name)) for name in arrays)
            and self.doubles.keys() == other.doubles.keys()
            and all(
                np.array_equal(who, other.doubles[stake][0]) and doubled.same_as(other.doubles[stake][1])
                for stake, (who, doubled) in self.doubles.items()
            )
        )


@lru_cache(16)
def kinds_of(rules: Rules) -> Kinds:
    """Every hand is asked about as a first hand.

    Hands of one total that get the same answers are a kind, and stay so after a split or a double. Those of two cards
    and of three are kept apart from longer ones.
    """
    pays = paytable(rules)
    firsts: dict[tuple[Total, int, Options], list[tuple[_Pays, int]]] = {}
    kinds = [0] * len(HANDS)
    for row, values in enumerate(HANDS):
        if len(values) < 2:
            continue
        hand, short = Holding(values), len(values) <= MAX_SUITED_CARDS
        paid = [pays(Holding(values, suits=suits)) for suits in Suits] if short else [pays(hand)]
        known = firsts.setdefault((hand.total, min(len(values), _LONG), options(rules, hand, TEN)), [])
        if not (alike := [first for other, first in known if other == paid]):
            known.append((paid, row))
        kinds[row] = alike[0] if alike else row
    answers = [(*key, paid) for key, known in firsts.items() for paid, _ in known]
    all_gains = {_gains(each) for *_, paid in answers for each in paid}
    worst = DEALER_ENDS.index(_WORST_BUST)
    told_apart = (end for place, end in enumerate(DEALER_ENDS) if any(each[place] != each[worst] for each in all_gains))
    highest = max(21, *told_apart)
    hits = frozenset(filter(rules.dealer_hits, map(Total._make, product(range(22), (False, True)))))
    longer = {(total, may.hit, _gains(each[0])) for total, size, may, each in answers if size > 2}
    return Kinds(
        np.array(kinds),
        tuple(Suits) if any(paid != each[0] for *_, each in answers for paid in each) else (Suits.MIXED,),
        Dealer(hits, tuple(end for end in range(DEALER_ENDS[0], highest + 1) if Total(end, False) not in hits)),
        by_cards=len(longer) > len({total for total, *_ in longer}),
    )


@lru_cache(512)
def terms(rules: Rules, hand: Holding, added: float) -> Terms:
    """`added` is what the hand's paid double adds or has added, in first bets. With 0 there is no money for one."""
    known, pays = kinds_of(rules), paytable(rules)
    firsts, kinds = np.unique(known.firsts[draws.with_cards((), hand.values)], return_inverse=True)
    # A hand of under two cards is a kind too, which only waits for a card.
    hands = [Holding(HANDS[row] or (TEN, TEN), hand.split_from, hand.stake, hand.double) for row in firsts.tolist()]
    allowed = [options(rules, each, TEN) for each in hands]
    ends = [*map(DEALER_ENDS.index, (*known.dealer.totals, _WORST_BUST, DEALER_BLACKJACK))]

    def gains(each: Holding) -> list[float]:
        paid = pays(each)
        return [paid[end].gain(added) for end in ends]

    def by_suits(each: Holding) -> list[list[float]]:
        suited = len(each.values) <= MAX_SUITED_CARDS
        return [gains(each), *(gains(each._replace(suits=suits) if suited else each) for suits in known.suits[1:])]

    standing = np.array(list(map(by_suits, hands)), dtype=float)
    surrendering, may_surrender = np.zeros_like(standing), np.zeros((len(hands), TEN), dtype=bool)
    for kind in (kind for kind, may in enumerate(allowed) if may.surrender):
        surrendering[kind] = by_suits(hands[kind]._replace(surrendered=True))
        may_surrender[kind] = [options(rules, hands[kind], upcard).surrender for upcard in _UPCARDS]
    busting = np.zeros((_BUSTS.stop, 2))
    busting[_BUSTS] = [gains(hands[0]._replace(values=(TEN, TEN, 1, total - 21)))[-2:] for total in _BUSTS]
    if rules.peek:
        standing[..., -1] = surrendering[..., -1] = busting[..., -1] = 0
    doubles = {
        stake: (
            np.array([may.double is stake for may in allowed]),
            terms(rules, hand._replace(double=stake), 1 if stake is Stake.FREE else added),
        )
        for stake in Stake
        if any(may.double is stake for may in allowed) and (added or stake is Stake.FREE)
    }
    may_hit = np.array([may.hit for may in allowed])
    one_card = rules.double == "one-card"
    return Terms(hand.values, kinds, may_hit, may_surrender, standing, surrendering, busting, doubles, one_card)


def _gains(paid: tuple[Pay, ...]) -> tuple[float, ...]:
    return tuple(pay.gain() for pay in paid)
