"""Dealing a hand for a given row of the chart."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from random import Random

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Card, count_values, value
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move, is_free
from casino_tui.blackjack.options import options
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import Hand, View
from casino_tui.coach.situation import situation
from casino_tui.odds.rows import Row, row_for, row_of
from casino_tui.table import Phase

_LEAST_UNSEEN = 44
"""Enough for any round, so that the odds are exact."""
_MOST_ALIKE = 3
"""So that one deck has them, and the upcard too."""
_INSURED_ROWS = tuple(Row("hard", points) for points in range(9, 20))


def deal(rules: Rules, row: Row | None, upcard: int, chance: Random, drawn: int = 0, used: bool = False) -> View:
    """With no row, insurance is on offer. `drawn` cards follow the first two. A `used` shoe is partly dealt."""
    if row is None:
        offered = deal(rules, chance.choice(_INSURED_ROWS), upcard, chance)
        return replace(offered, phase=Phase.INSURANCE)
    if row != row.plain and (found := _later_hands(rules, row)):
        return _deal_later(rules, *chance.choice(found), upcard, chance)
    row = row.plain  # The table may have been edited since a free or a doubled hand was missed at it.
    sizes = (2 + drawn, 2, 3)
    hands = next(filter(None, (_hands(row, size, may_split=True) for size in sizes)), None)
    values = list(chance.choice(hands or _hands(row, 2, may_split=False)))
    # The largest comes last, so that the first two of three were a hand to hit.
    values[:2] = chance.sample(values[:2], 2)
    shoe = list(rules.deck_cards * rules.decks)
    chance.shuffle(shoe)
    *cards, showing = (_take(shoe, wanted) for wanted in (*values, upcard))
    gone = chance.randint(0, max(min(rules.cut_card, len(shoe) - _LEAST_UNSEEN), 0)) if used else 0
    view = situation(rules, cards, showing, count_values([*shoe[gone:], *cards, showing]))
    return view if hands else _with_no_split(view)


def _with_no_split(view: View) -> View:
    """Hard 4 and soft 12 are pairs. The player has nothing to split them with or, where that is free, no room."""
    if is_free(view, Move.SPLIT):
        return _last_of(view.rules.max_hands, view, view.hand)
    return replace(view, seats=(replace(view.seat, balance=0),))


def _last_of(hands: int, view: View, hand: Hand) -> View:
    earlier = (Hand(view.seat.bet, hand.cards[:1], split=True, stood=True),) * (hands - 1)
    return replace(view, seats=(replace(view.seat, hands=(*earlier, hand)),), hand_index=hands - 1)


@cache
def _hands(row: Row, size: int, may_split: bool) -> tuple[tuple[int, ...], ...]:
    every = combinations_with_replacement(range(ACE, TEN + 1), size)
    in_a_deck = (hand for hand in every if max(map(hand.count, hand)) <= _MOST_ALIKE)
    return tuple(hand for hand in in_a_deck if row_of([RANKS[each - 1] for each in hand], may_split) == row)


def _deal_later(rules: Rules, held: Holding, hands: int, upcard: int, chance: Random) -> View:
    """A hand that has been doubled, or has the free stake of a split. It is the last of these `hands`."""
    shoe = chance.sample(rules.deck_cards * rules.decks, rules.shoe_size)
    *cards, showing = (_take(shoe, wanted) for wanted in (*held.values, upcard))
    view = situation(rules, cards, showing)
    bet, free = view.seat.bet, held.stake is Stake.FREE
    paid = (0 if free else bet) + (bet if held.double else 0)
    hand = Hand(paid, tuple(cards), split=free, doubled=bool(held.double), free=bet if free else 0, stake=held.stake)
    return _last_of(hands, view, hand)


@lru_cache(64)
def _later_hands(rules: Rules, row: Row) -> tuple[tuple[Holding, int], ...]:
    """The hands of two or three cards that a free or a doubled row plays, each with how many are on its spot."""
    free, doubled = row.kind.startswith("free"), row.kind.endswith("doubled")
    stake, values, found = Stake.FREE if free else Stake.FIRST, range(ACE, TEN + 1), []
    for first, second, hands in product(values, values, (2, rules.max_hands) if free else (1,)):
        if free and options(rules, Holding((first, first)), TEN).split is not Stake.FREE:
            continue
        two = Holding((first, second), first if free else 0, stake)
        may = options(rules, two, TEN, hands)
        threes = [two._replace(values=(first, second, third)) for third in values]
        if doubled:
            held = [three._replace(double=Stake.PAID) for three in threes if may.double is Stake.PAID]
        else:
            held = [two, *(threes if may.hit else [])]
        found += [(hand, hands) for hand in held if _row(rules, hand, hands) == row]
    least = min((_oddness(*each) for each in found), default=None)
    return tuple(each for each in found if _oddness(*each) == least)


def _row(rules: Rules, hand: Holding, hands: int) -> Row | None:
    may = options(rules, hand, TEN, hands)
    legal = [move for move, allowed in ((Move.SPLIT, may.split), (Move.SURRENDER, may.surrender)) if allowed]
    return row_for(hand, legal) if any(may) else None


def _oddness(hand: Holding, hands: int) -> tuple[int, int, bool]:
    """The usual hand has few cards and few splits behind it, and was doubled on 9 to 11."""
    return len(hand.values), hands, bool(hand.double) and not 9 <= sum(hand.values[:2]) <= 11


def _take(shoe: list[Card], wanted: int) -> Card:
    return shoe.pop(next(place for place, card in enumerate(shoe) if value(card) == wanted))
