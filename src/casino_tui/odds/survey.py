"""Working out a whole table: every first hand against every upcard, off the top of a fresh shoe."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import factorial, inf

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import options
from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS, pays
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import draws
from casino_tui.odds.draws import DRAWS, HANDS, ONE_CARD, POINTS, SIZES, WITH_CARD, Flags, Floats, Ints
from casino_tui.odds.hand import most_added, most_splits
from casino_tui.odds.plan import SAME_SUIT, Outlook, Plan, outlook
from casino_tui.odds.rows import MOST_CARDS, ROWS, UPCARDS, Row
from casino_tui.odds.split import Splits
from casino_tui.odds.terms import kinds_of, terms
from casino_tui.odds.values import Analysis, Cell, Splitting

_TOTALS = draws.totals(())
_SOFT = _TOTALS > POINTS
_FIRSTS = np.flatnonzero(SIZES == 2)
PAIRS = {card: WITH_CARD[WITH_CARD[0, card - 1], card - 1] for card in UPCARDS}
_IS_PAIR = np.isin(np.arange(len(DRAWS)), list(PAIRS.values()))
_FACTORIALS = np.array([factorial(count) for count in range(22)], dtype=float)
_ORDERS = _FACTORIALS[SIZES] / _FACTORIALS[DRAWS].prod(axis=1)
_NATURAL = WITH_CARD[WITH_CARD[0, ACE - 1], TEN - 1]


def fresh_shoe(rules: Rules) -> Outlook:
    """Before the player's first card. The upcards run aces first."""
    shoes = np.array(rules.full_shoe) - ONE_CARD
    return outlook(kinds_of(rules).dealer, (), tuple(range(ACE, TEN + 1)), tuple(map(tuple, shoes.tolist())))


def round_gains(rules: Rules, plan: Plan, splits: dict[int, Floats]) -> Floats:
    """By upcard, what a round gains. `splits` is what splitting gains for each pair, and is played if it is more."""
    best, played = plan.best[_FIRSTS], plan.outlook.played(rules.peek)[_FIRSTS]
    for card, gain in splits.items():
        pair = _FIRSTS.searchsorted(PAIRS[card])
        best[pair] = np.maximum(best[pair], gain * played[pair])
    unstopped = np.einsum("h,hs,hsu->u", _ORDERS[_FIRSTS], _suit_shares(rules)[_FIRSTS], best)
    gains: Floats = unstopped + _against_natural(rules) @ (plan.outlook.chances[_FIRSTS] - played)
    return gains


@lru_cache(4)
def _against_natural(rules: Rules) -> Floats:
    """What the first hands gain, in all their orders, where a peek finds a natural."""
    natural = DEALER_ENDS.index(DEALER_BLACKJACK)
    gains: Floats = _ORDERS[_FIRSTS] * [pays(rules, Holding(HANDS[row]))[natural].gain() for row in _FIRSTS]
    return gains


@lru_cache(4)
def _suit_shares(rules: Rules) -> Floats:
    """By draw, the chance of each of the suits that the rules tell apart."""
    if len(kinds_of(rules).suits) == 1:
        return np.ones((len(DRAWS), 1))
    one_suit = SAME_SUIT ** np.maximum(SIZES - 1.0, 0)
    for card, row in PAIRS.items():
        alike = rules.full_shoe[card - 1]
        one_suit[row] = (SAME_SUIT * alike - 1) / (alike - 1)
    return np.column_stack([1 - one_suit, one_suit * (1 - SAME_SUIT), one_suit * SAME_SUIT])


def survey(rules: Rules) -> Analysis:
    shoe, ahead = np.array(rules.full_shoe), fresh_shoe(rules)
    table = _Table(rules, ahead)
    first = Holding(())
    plan = table.plan(first)
    splits = table.splits(first, hands=1)
    cells = dict(table.rows(plan, splits))
    if free_pairs := [card for card in splits if options(rules, Holding((card, card)), TEN).split is Stake.FREE]:
        # Split aces may be held to one card, so the other pairs speak for the free hands.
        free = Holding((), max(free_pairs), Stake.FREE)
        splits_again = table.splits(free, hands=2, cards=free_pairs)
        cells |= {row.free: columns for row, columns in table.rows(table.plan(free), splits_again)}
    dealer_bust, dealer_natural = ahead.ends[0, -2:]
    return Analysis(
        house_edge=-float(round_gains(rules, plan, splits) @ shoe / shoe.sum()),
        natural=float(_ORDERS[_NATURAL] * ahead.chances[_NATURAL] @ shoe / shoe.sum()),
        dealer_busts=tuple((dealer_bust / (1 - dealer_natural)).tolist()),
        cells=cells,
    )


class _Table:
    """A table's rules and its fresh shoe. Arrays run by upcard last, aces first."""

    def __init__(self, rules: Rules, ahead: Outlook) -> None:
        self._rules, self._ahead = rules, ahead
        self._splits = {card: Splits(rules, ahead.after(card)) for card in UPCARDS}
        self._played = ahead.played(rules.peek)

    def plan(self, hand: Holding) -> Plan:
        return Plan.make(terms(self._rules, hand, most_added(self._rules)), self._ahead)

    def splits(self, hand: Holding, hands: int, cards: Iterable[int] = UPCARDS) -> dict[int, Floats]:
        """What splitting gains, for each pair that such a hand may split on a spot of this many `hands`."""
        rules, gains = self._rules, {}
        for card in cards:
            pair = hand._replace(values=(card, card), split_from=card if hand.split_from else 0)
            if options(rules, pair, TEN, hands).split:
                limits = Splitting(most_splits(rules, card) - hands, most_added(rules))
                gains[card] = self._splits[card].value(pair, limits)
        return gains

    def rows(self, plan: Plan, splits: dict[int, Floats]) -> Iterator[tuple[Row, tuple[tuple[Cell, ...], ...]]]:
        """The chart's rows for the hands of a plan."""
        sizes = range(3, MOST_CARDS + 1) if kinds_of(self._rules).by_cards else ()
        may_hit = plan.terms.may_hit[plan.terms.kinds]
        for row in ROWS:
            if row.kind == "pair":
                if row.number in splits:
                    cells = self._cells(plan, np.array([PAIRS[row.number]]))
                    splitting = zip(cells, splits[row.number].tolist(), strict=True)
                    yield row, tuple((cell | {Move.SPLIT: gain},) for cell, gain in splitting)
                continue
            making = np.equal(_TOTALS, row.number) & np.equal(_SOFT, row.kind == "soft") & may_hit
            two_cards = making & (SIZES == 2)
            # A pair has a row of its own, so it stands for its total only where no other two cards make that.
            hands: list[Flags] = [two_cards & ~_IS_PAIR if (two_cards & ~_IS_PAIR).any() else two_cards]
            hands += [making & np.equal(SIZES, size) for size in sizes]
            by_size = [self._cells(plan, np.flatnonzero(each)) for each in hands]
            yield row, tuple(tuple(filter(None, column)) for column in zip(*by_size, strict=True))
        doubled = plan.doubled.get(Stake.PAID)
        if doubled and Move.SURRENDER in doubled.gains:
            for points in range(6, 21):
                cells = self._cells(doubled, np.flatnonzero(np.equal(_TOTALS, points) & (SIZES == 3)))
                yield Row("doubled", points), tuple((cell,) for cell in cells)

    def _cells(self, plan: Plan, hands: Ints) -> list[Cell]:
        """By upcard, the mean of these hands, each as often as the shoe deals it. It is empty if it deals none."""
        weights = _ORDERS[hands] @ self._played[hands]
        sums = plan.sums(hands, _ORDERS[hands, None] * _suit_shares(self._rules)[hands])
        gains = {move: each.tolist() for move, each in sums.items()}
        return [
            {move: each[lane] / weight for move, each in gains.items() if weight and each[lane] > -inf}
            for lane, weight in enumerate(weights.tolist())
        ]
