"""Working out a whole table: every first hand against every upcard, off the top of a fresh shoe."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from casino_tui.blackjack.cards import ACE, RANKS, TEN, full_shoe, total
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import dealer, draws
from casino_tui.odds.draws import DRAWS, ONE_CARD, WITH_CARD
from casino_tui.odds.hand import most_splits, natural_value
from casino_tui.odds.plan import Plan, dealer_chances
from casino_tui.odds.rows import ROWS, Row, row_of
from casino_tui.odds.split import split_value
from casino_tui.odds.values import SURRENDER_VALUE, Analysis, Cell, Splitting, Values

_HANDS = [(RANKS[low], RANKS[high]) for high in range(TEN) for low in range(high + 1)]
_DRAWS = np.array([WITH_CARD[WITH_CARD[0, RANKS.index(low)], RANKS.index(high)] for low, high in _HANDS])
_ORDERS = np.array([1 if low == high else 2 for low, high in _HANDS])
_NATURAL = _HANDS.index(("A", "T"))


def survey(rules: Rules) -> Analysis:
    shoe = np.array(full_shoe(rules.decks))
    upcards = range(ACE, TEN + 1)
    shoes = shoe - ONE_CARD
    columns = [_column(Plan.make(rules, upcard, (), tuple(shoes[upcard - 1]))) for upcard in upcards]
    peeking = replace(rules, peek=True)
    return Analysis(
        house_edge=-float(shoe / shoe.sum() @ [gain for gain, _ in columns]),
        natural=float(2 * draws.chance_of_order(shoe, DRAWS[_DRAWS])[_NATURAL]),
        dealer_busts=tuple(dealer_chances(peeking, upcard, shoes[upcard - 1]).bust for upcard in upcards),
        cells=tuple(tuple(cells[row] for _, cells in columns) for row in ROWS),
    )


def _column(plan: Plan) -> tuple[float, dict[Row, Cell]]:
    """What a round gains against this upcard, and the chart's column for it."""
    rules, upcard, shoes = plan.rules, plan.upcard, plan.shoes[_DRAWS]
    dealt = _ORDERS * draws.chance_of_order(plan.shoes[0], DRAWS[_DRAWS])
    played = dealt * dealer.unstopped(rules, upcard, shoes)
    gain = float(dealt[_NATURAL] * natural_value(rules, dealer.natural(upcard, shoes)[_NATURAL]))
    cells = {}
    by_total = defaultdict(list)
    for index, (cards, values) in enumerate(zip(_HANDS, plan.values(_DRAWS), strict=True)):
        if index == _NATURAL:
            continue
        cell = _cell(rules, upcard, cards, values)
        if (row := row_of(cards, may_split=True)).kind == "pair":
            limits = Splitting(most_splits(rules, row.number) - 1)
            cells[row] = cell = cell | {Move.SPLIT: split_value(plan.after(row.number), limits)}
        gain += float(played[index] * max(cell.values()) - (dealt[index] - played[index]))
        by_total[row_of(cards, may_split=False)].append((index, values))
    for row, hands in by_total.items():
        # A pair has a row of its own, so it stands for its total only where no other two cards make that.
        indices, each = zip(*([hand for hand in hands if _ORDERS[hand[0]] > 1] or hands), strict=True)
        weights = played[list(indices)]
        cells[row] = _cell(
            rules, upcard, _HANDS[indices[0]], Values(*(weights @ np.array(each) / weights.sum()).tolist())
        )
    return gain, cells


def _cell(rules: Rules, upcard: int, cards: tuple[str, str], values: Values) -> Cell:
    cell = {Move.STAND: values.stand, Move.HIT: values.hit}
    if rules.may_double_on(total(cards)):
        cell[Move.DOUBLE] = values.double(rules)
    if rules.may_surrender_against(upcard):
        cell[Move.SURRENDER] = SURRENDER_VALUE
    return cell
