"""A game as states that cards lead between, found by asking the rules about every hand.

Hands that are paid alike, may do the same and lead to the same states are one state. So thousands of hands come to a
few hundred states, which is what the endless shoe and the Lab's kernel play with.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

from casino_tui.blackjack.cards import ACE, SUITS, TEN, Total, best_total
from casino_tui.blackjack.holding import MAX_SUITED_CARDS, Holding, Stake, Suits, suits_of
from casino_tui.blackjack.options import Options, options
from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS, Pay, makes_dealer_draw, paytable
from casino_tui.blackjack.rules import Rules

VALUES = range(ACE, TEN + 1)

Values: TypeAlias = tuple[int, ...]
ByCard: TypeAlias = tuple[tuple[int, ...], ...]
"""A state for each suit and value of the next card."""


class Ending(NamedTuple):
    """What a hand gains if it ends as it is, against each of DEALER_ENDS."""

    on_stake: tuple[float, ...]
    on_double: tuple[float, ...]
    dealer_draws: bool


class State(NamedTuple):
    ending: Ending
    options: Options
    """Against a ten, with room to split. For the rest, ask about the state's example."""
    paid_double: bool
    split_stakes: tuple[Stake, Stake] | None
    """On the two hands that a split makes."""
    after_hit: ByCard | None
    after_double: ByCard | None
    """Where a double takes no card, any card leads to the same state."""
    after_surrender: int | None
    label: Hashable


class HandStates:
    """The player's states. Each is numbered after all that it leads to, but for the new hands of a split.

    Hands whose `label` differs are kept apart. To spare questions, a bust is told from others by its total alone, a
    split hand by whether it came from aces, and long hands that are alike as dealt stay so after a split or a double.
    """

    def __init__(self, rules: Rules, label: Callable[[Holding, Options], Hashable] = lambda hand, may: None) -> None:
        self.rules = rules
        self.suits = tuple(SUITS) if _suits_matter(rules) else ("",)
        self.examples: list[Holding] = []
        self._label, self._pays = label, paytable(rules)
        self._states: dict[State, int] = {}
        self._endings: dict[tuple[Pay, ...], Ending] = {}
        self._known: dict[Hashable, dict[Hashable, int]] = defaultdict(dict)
        self._as_dealt: dict[Values, Hashable] = {}
        self.dealt = [self._by_suit(Holding((card,))) for card in VALUES]
        """By a hand's first card and its suit."""
        self.split: dict[tuple[Stake, int], list[int]] = {}
        """The same for a hand that a split makes, by its stake and its card."""
        while new := sorted(self._splits() - self.split.keys()):
            self.split |= {(stake, card): self._by_suit(split_hand((card,), stake)) for stake, card in new}
        self.states = tuple(self._states)

    def number(self, hand: Holding) -> int:
        """Of a hand that can come up in play."""
        suit = {Suits.SPADES: "S", Suits.SAME: "H"}.get(hand.suits, "") if self.suits[1:] else ""
        split_from = hand.split_from and split_hand((hand.split_from,), hand.stake).split_from
        return self._numbers(hand._replace(split_from=split_from), suit, (tuple(sorted(hand.values)),))[0]

    def _by_suit(self, hand: Holding) -> list[int]:
        return [self._numbers(hand, suit, (hand.values,))[0] for suit in self.suits]

    def _splits(self) -> set[tuple[Stake, int]]:
        pairs = zip(self._states, self.examples, strict=True)
        return {(stake, hand.values[0]) for state, hand in pairs for stake in state.split_stakes or ()}

    def _numbers(self, like: Holding, suit: str, hands: tuple[Values, ...]) -> tuple[int, ...]:
        """Of these cards, held as `like` is, and all of one suit if that is given."""
        facts = like.split_from, like.stake, like.double, suits_of([f"A{suit}"]) if suit else Suits.MIXED
        known = self._known[facts, like.surrendered, suit]
        as_dealt = not (like.split_from or like.double or like.surrendered)
        for values in hands:
            if values in known:
                continue
            alike = self._as_dealt.get(values, values)
            if alike not in known:
                known[alike] = self._ask(Holding(values, *facts, like.surrendered), suit)
            known[values] = known[alike]
            if as_dealt and len(values) > MAX_SUITED_CARDS:
                self._as_dealt[values] = known[values], Holding(values).total, len(values)
        return tuple([known[values] for values in hands])

    def _ask(self, hand: Holding, suit: str) -> int:
        rules, same_cards = self.rules, (hand.values,)
        may = choices(rules, hand, TEN)
        after_hit = self._after_card(hand, suit) if may.hit else None
        after_double = after_surrender = None
        if may.double and rules.double == "one-card":
            after_double = self._after_card(hand._replace(double=may.double), suit)
        elif may.double:
            after_double = (self._numbers(hand._replace(double=may.double), suit, same_cards) * TEN,) * len(self.suits)
        if may.surrender or (len(hand.values) == 2 and not hand.surrendered):
            (after_surrender,) = self._numbers(hand._replace(surrendered=True), suit, same_cards)
        state = State(
            self._ending(hand),
            may,
            hand.double is Stake.PAID,
            (hand.stake, may.split) if may.split else None,
            after_hit,
            after_double,
            after_surrender,
            self._label(hand, may),
        )
        number = self._states.setdefault(state, len(self._states))
        if number == len(self.examples):
            self.examples.append(hand)
        return number

    def _after_card(self, hand: Holding, suit: str) -> ByCard:
        longer = _with_each_card(hand.values)
        mixed = self._numbers(hand, "", longer)
        if not suit or len(hand.values) >= MAX_SUITED_CARDS:
            return (mixed,) * len(self.suits)
        return tuple(self._numbers(hand, suit, longer) if each == suit else mixed for each in self.suits)

    def _ending(self, hand: Holding) -> Ending:
        paid = self._pays(hand)
        if not (ending := self._endings.get(paid)):
            on_stake, on_double = tuple(pay.on_stake for pay in paid), tuple(pay.on_double for pay in paid)
            ending = self._endings[paid] = Ending(on_stake, on_double, makes_dealer_draw(self.rules, hand))
        return ending


class DealerStates(NamedTuple):
    """The first are DEALER_ENDS, which no card changes. The rest are the totals that the dealer draws to."""

    dealt: list[list[int]]
    """By the two cards."""
    after_card: list[list[int]]
    """By state and card."""


def dealer_states(rules: Rules) -> DealerStates:
    totals = dict.fromkeys(best_total(hard, ace) for hard in range(2, 22) for ace in (False, True))
    drawing = [total for total in totals if rules.dealer_hits(total)]

    def number(total: Total, card: int) -> int:
        made = best_total(total.points - 10 * total.soft + card, total.soft or card == ACE)
        return len(DEALER_ENDS) + drawing.index(made) if made in drawing else DEALER_ENDS.index(made.points)

    dealt = [[number(best_total(upcard, upcard == ACE), hole) for hole in VALUES] for upcard in VALUES]
    dealt[ACE - 1][TEN - 1] = dealt[TEN - 1][ACE - 1] = DEALER_ENDS.index(DEALER_BLACKJACK)
    ended = [[end] * TEN for end in range(len(DEALER_ENDS))]
    return DealerStates(dealt, ended + [[number(total, card) for card in VALUES] for total in drawing])


def choices(rules: Rules, hand: Holding, upcard: int) -> Options:
    """Its options with the most room to split. It may also be waiting for its second card, or have been given up."""
    if len(hand.values) < 2 or hand.surrendered:
        return Options(hit=not hand.surrendered)
    return options(rules, hand, upcard, 2 if hand.split_from else 1)


def split_hand(values: Values, stake: Stake) -> Holding:
    """One that was split from a pair of its first card."""
    return Holding(values, ACE if values[0] == ACE else TEN, stake)


@cache
def _with_each_card(values: Values) -> tuple[Values, ...]:
    hard = sum(values)
    return tuple(
        tuple(sorted((*values, card))) if hard + card <= 21 else (hard + card - 20, TEN, TEN) for card in VALUES
    )


def _suits_matter(rules: Rules) -> bool:
    pays = paytable(rules)
    short = (
        values for size in range(2, MAX_SUITED_CARDS + 1) for values in combinations_with_replacement(VALUES, size)
    )
    return any(
        len({pays(Holding(values, double=double, suits=suits)) for suits in Suits}) > 1
        for values, double in product(short, (None, Stake.PAID))
    )
