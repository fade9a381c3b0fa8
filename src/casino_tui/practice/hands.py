"""Dealing a hand for a given row of the chart."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Card, count_values, value
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.situation import situation
from casino_tui.odds.rows import Row, row_of
from casino_tui.table import Phase

_LEAST_UNSEEN = 44
"""Enough for any round, so that the odds are exact."""
_INSURED_ROWS = tuple(Row("hard", points) for points in range(9, 20))


def deal(rules: Rules, row: Row | None, upcard: int, chance: Random, drawn: bool = False, used: bool = False) -> View:
    """With no row, insurance is on offer. A `drawn` hand has three cards if it can. A `used` shoe is partly dealt."""
    if row is None:
        offered = deal(rules, chance.choice(_INSURED_ROWS), upcard, chance)
        return replace(offered, phase=Phase.INSURANCE)
    sizes = (3, 2) if drawn else (2, 3)
    hands = next(filter(None, (_hands(row, size, may_split=True) for size in sizes)), None)
    values = list(chance.choice(hands or _hands(row, 2, may_split=False)))
    # The largest comes last, so that the first two of three were a hand to hit.
    values[:2] = chance.sample(values[:2], 2)
    shoe = list(rules.deck_cards * rules.decks)
    chance.shuffle(shoe)
    *cards, showing = (_take(shoe, wanted) for wanted in (*values, upcard))
    gone = chance.randint(0, max(min(rules.cut_card, len(shoe) - _LEAST_UNSEEN), 0)) if used else 0
    view = situation(rules, cards, showing, count_values([*shoe[gone:], *cards, showing]))
    # Hard 4 and soft 12 are pairs, held by a player with nothing left to split them with.
    return view if hands else replace(view, seats=(replace(view.seat, balance=0),))


@cache
def _hands(row: Row, size: int, may_split: bool) -> tuple[tuple[int, ...], ...]:
    every = combinations_with_replacement(range(ACE, TEN + 1), size)
    return tuple(hand for hand in every if row_of([RANKS[each - 1] for each in hand], may_split) == row)


def _take(shoe: list[Card], wanted: int) -> Card:
    return shoe.pop(next(place for place, card in enumerate(shoe) if value(card) == wanted))
