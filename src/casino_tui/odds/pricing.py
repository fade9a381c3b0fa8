"""The exact edge of a fixed chart: the usual analysis, with each choice looked up."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import TypeAlias

import numpy as np

from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import split_stake
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import dealer, draws
from casino_tui.odds.chart import Chart, wishes
from casino_tui.odds.draws import NOWHERE, POINTS, SIZES, WITH_CARD, Flags, Floats, Ints
from casino_tui.odds.hand import most_added, most_splits
from casino_tui.odds.plan import Plan
from casino_tui.odds.rows import MOST_CARDS, UPCARDS, Row
from casino_tui.odds.split import Splits
from casino_tui.odds.survey import PAIRS, fresh_shoe, round_gains
from casino_tui.odds.terms import Terms, terms
from casino_tui.odds.values import TIE, Splitting

_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER, Move.SPLIT)
_KINDS = ("hard", "soft", "pair", "doubled")
_Column: TypeAlias = tuple[int, tuple[str, ...]]
"""An upcard, and some rows' codes against it."""


class Pricer:
    """Prices charts at one table. Each upcard's column counts by itself, so only new columns are worked out."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._ahead = rules, fresh_shoe(rules)
        self._after = cache(self._ahead.after)
        self._rounds: dict[_Column, float] = {}
        self._splits: dict[tuple[int, _Column], float] = {}
        self._ends: dict[tuple[int, bytes], tuple[Ints, Floats]] = {}

    def edge(self, chart: Chart) -> float:
        return sum(self._losses(chart).values())

    def costs(self, chart: Chart, better: Chart) -> dict[tuple[Row, int], float]:
        """What is gained by playing one cell as the `better` chart does, wherever anything is."""
        now = self._losses(chart)
        costs: dict[tuple[Row, int], float] = {}
        for row in chart.rows:
            # The cells of a row never meet in one round, so they are all mended at once.
            mended = self._losses(chart.changed({(row, upcard): better.code(row, upcard) for upcard in UPCARDS}))
            costs |= {(row, upcard): now[upcard] - mended[upcard] for upcard in UPCARDS}
        return {cell: cost for cell, cost in costs.items() if cost > TIE}

    def _losses(self, chart: Chart) -> dict[int, float]:
        """Each upcard's part in the house edge."""
        rules, columns = self._rules, _columns(chart, chart.rows)
        if new := [upcard for upcard, column in columns.items() if column not in self._rounds]:
            ahead = self._ahead.against([upcard - 1 for upcard in new])
            plan = Plan.make(terms(rules, Holding(()), most_added(rules)), ahead, _Follower(chart, new, may_split=True))
            # The plan leaves no move to a pair that the chart splits.
            split = {card: np.isneginf(plan.best[row, 0]) for card, row in PAIRS.items()}
            splits = {card: np.full(len(new), -np.inf) for card, where in split.items() if where.any()}
            for card, gains in splits.items():
                gains[split[card]] = self._splitting(chart, card, np.extract(split[card], new).tolist())
            self._rounds |= zip(map(columns.__getitem__, new), round_gains(rules, plan, splits).tolist(), strict=True)
        shoe = rules.full_shoe
        return {upcard: -self._rounds[column] * shoe[upcard - 1] / sum(shoe) for upcard, column in columns.items()}

    def _splitting(self, chart: Chart, card: int, upcards: list[int]) -> list[float]:
        rules, pair, free_pair = self._rules, Holding((card, card)), Row("free pair", card)
        columns = _columns(chart, [row for row in chart.rows if row.plain.kind != "pair" or row == free_pair])
        limits = Splitting(most_splits(rules, card) - 1, most_added(rules))
        new = [upcard for upcard in upcards if (card, columns[upcard]) not in self._splits]
        kept = [
            each for each in new if free_pair in chart.grid and Move.SPLIT not in wishes(chart.code(free_pair, each))
        ]
        for lanes in filter(None, (kept, [upcard for upcard in new if upcard not in kept])):
            first = _Follower(chart, lanes)
            others = _Follower(chart, lanes, free=True) if split_stake(rules, pair) is Stake.FREE else first
            keeping = _Follower(chart, lanes, free=True, may_split=True) if lanes is kept else None
            splits = Splits(rules, self._after(card).against([upcard - 1 for upcard in lanes]), self._dealer_ends)
            for upcard, gain in zip(lanes, splits.by_chart(pair, limits, first, others, keeping).tolist(), strict=True):
                self._splits[card, columns[upcard]] = gain
        return [self._splits[card, columns[upcard]] for upcard in upcards]

    def _dealer_ends(self, drawing: dealer.Dealer, upcard: int, shoes: Floats, rows: Ints) -> Floats:
        """As `dealer.ends`, remembered: one chart's hands are mostly the next one's too."""
        key = upcard, shoes.tobytes()
        places, known = self._ends.get(key) or (
            np.full(NOWHERE, -1),
            np.zeros((len(drawing.totals) + 2, len(shoes), 0)),
        )
        if len(new := rows[places[rows] < 0]):
            places[new] = known.shape[2] + np.arange(len(new))
            known = np.dstack([known, dealer.ends(drawing, upcard, shoes, new)])
            self._ends[key] = places, known
        return known.take(places[rows], axis=2)


def _columns(chart: Chart, rows: Sequence[Row]) -> dict[int, _Column]:
    by_upcard = zip(UPCARDS, zip(*map(chart.codes, rows), strict=True), strict=True)
    return {column[0]: column for column in by_upcard}


class _Follower:
    """A chart as a `Chooser`, against some upcards. A pair goes by its own row only where it `may_split`."""

    def __init__(self, chart: Chart, upcards: list[int], *, free: bool = False, may_split: bool = False) -> None:
        self._lanes, self._may_split = np.array(upcards) - 1, may_split
        rows = [row for row in chart.rows if row.kind.startswith("free") == free]
        kinds, numbers = [_KINDS.index(row.kind.split()[-1]) for row in rows], [row.number for row in rows]
        # By kind of row, number, size of hand, upcard and wish. What has no row stands.
        self._wishes = np.zeros((len(_KINDS), 22, MOST_CARDS + 1, len(upcards), 2), dtype=np.uint8)
        by_row = np.array([_wishes_by_size(chart.codes(row)) for row in rows])
        self._wishes[kinds, numbers, 2:] = by_row[:, :, list(map(UPCARDS.index, upcards))]

    def __call__(self, hand: Terms, double: Stake | None) -> dict[Move, Flags]:
        count, cards = len(hand.kinds), hand.cards
        numbers = draws.totals(cards)
        kinds = np.where(numbers > POINTS[:count] + sum(cards), _KINDS.index("soft"), _KINDS.index("hard"))
        if double is Stake.PAID and hand.may_surrender.any():
            kinds[:] = _KINDS.index("doubled")
        if self._may_split and not double:
            pairs = {cards[0]: WITH_CARD[0, cards[0] - 1]} if cards else PAIRS
            kinds[list(pairs.values())], numbers[list(pairs.values())] = _KINDS.index("pair"), list(pairs)
        may_double = np.any([who for who, _ in hand.doubles.values()] or [np.zeros_like(hand.may_hit)], axis=0)
        legal = {
            Move.HIT: hand.may_hit[hand.kinds, None],
            Move.DOUBLE: may_double[hand.kinds, None],
            # To rescue a free double would save nothing.
            Move.SURRENDER: hand.may_surrender[:, self._lanes][hand.kinds] & (double is not Stake.FREE),
            Move.SPLIT: (kinds == _KINDS.index("pair"))[:, None],
        }
        first, second = self._wishes[kinds, numbers, np.minimum(SIZES[:count] + len(cards), MOST_CARDS)].transpose(
            2, 0, 1
        )
        undecided = np.ones(first.shape, dtype=bool)
        chosen = dict.fromkeys(legal, ~undecided)
        for wish, (move, allowed) in product((first, second), legal.items()):
            made = undecided & allowed & (wish == _MOVES.index(move))
            chosen[move], undecided = chosen[move] | made, undecided & ~made
        return chosen | {Move.STAND: undecided}


@cache
def _wishes_by_size(codes: tuple[str, ...]) -> Ints:
    """A row's first two wishes, by number of cards and upcard."""
    by_size = [[(*wishes(code, size), Move.STAND)[:2] for code in codes] for size in range(2, MOST_CARDS + 1)]
    return np.array([[list(map(_MOVES.index, both)) for both in by_upcard] for by_upcard in by_size])
