"""Working indices out: the counts at which two moves are worth the same.

Each cell's exact values for a full shoe are carried along the shoes that a system's counts stand for. `lean` places
a shoe on that line: it is the true count, not rounded. An unbalanced system has one too, though nobody keeps it.
"""

from collections.abc import Callable, Iterator
from math import floor
from typing import NamedTuple

import numpy as np

from casino_tui.blackjack.cards import ACE, TEN, full_shoe
from casino_tui.blackjack.holding import Holding
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import draws
from casino_tui.odds.chart import BasicChart, basic_chart
from casino_tui.odds.counting import endless
from casino_tui.odds.counting.plays import CHOICES, MAX_INDEX, IndexPlay
from casino_tui.odds.counting.ramp import MAX_COUNT, usual_ramp
from casino_tui.odds.counting.results import AtCount, WorkedOut
from casino_tui.odds.counting.systems import DECK_SIZE, System
from casino_tui.odds.draws import DRAWS, ONE_CARD, SIZES, Flags, Floats, Ints
from casino_tui.odds.edge import house_edge
from casino_tui.odds.hand import hand_odds, most_added, most_splits, split_odds
from casino_tui.odds.plan import Plan, outlook
from casino_tui.odds.rows import ROWS, Row
from casino_tui.odds.terms import kinds_of, terms
from casino_tui.odds.values import Splitting

_LEANS = np.linspace(-24, 24, 193)
_FRESH = np.array(full_shoe(1)) / DECK_SIZE
_CARDS_A_HAND = 2.7
_MEAN_SQUARE = 1.3
"""Of a round's result, roughly, at any count."""
_FEW_DECKS = 3
"""With no more, a split's own cards move the count so far that an endless shoe misplaces its index."""
_MOST_CHECKS = 4
_CHECKED_WITHIN = 0.75
"""A crossing this close to an exact analysis, in lean, needs no other."""
_CHECKED_BEYOND = 2
"""How far out of range a crossing may be, and still come within it once it is checked."""
_PAIRED = (SIZES == 2) & (DRAWS.max(axis=1) == 2)
_TOTALS = draws.totals(())
_SOFT = _TOTALS > draws.POINTS


class _Counts(NamedTuple):
    """The counts that come up, each with its share of the rounds and its mean lean."""

    counts: Ints
    shares: Floats
    leans: Floats


class _Hands(NamedTuple):
    """Hands that are played alike against one upcard. Each array runs along the leans."""

    frequency: Floats
    values: dict[Move, Floats]


def work_out(rules: Rules, system: System, progress: Callable[[float], object]) -> WorkedOut:
    progress(0.0)
    chart = basic_chart(rules)
    line = _Line(rules, system)
    plays: list[IndexPlay] = []
    for upcard in range(ACE, TEN + 1):
        progress((TEN + upcard - 1) / (2 * TEN))
        plays += _column(line, chart, upcard)
    plays.sort(key=lambda play: (-play.gain, abs(play.index)))
    progress(1.0)
    return WorkedOut(_insurance(line), tuple(plays), _by_count(line))


class _Line:
    """The shoes that a system's counts stand for, from poor to rich."""

    def __init__(self, rules: Rules, system: System) -> None:
        self.rules, self.system = rules, system
        leans = _LEANS * max(system.scale / 2, 1)  # Larger tags than the named counts' need a longer line.
        shares = _typical_shares(system, _FRESH, leans)
        possible = shares.min(axis=1) > 0
        self.leans, self.shares = leans[possible], shares[possible]
        self.endless = endless.EndlessShoes(rules, self.shares)
        self.values = {row: self.endless.values(_example(row)) for row in ROWS}
        self.met = _counts(rules, system, seen=3 + 2 * rules.others)
        ramp = usual_ramp(rules, system)
        self.staked = self.met.shares * [ramp.bets(count) for count in self.met.counts.tolist()]

    def hands(self, plan: Plan, row: Row, orders: Floats, rows: Ints, split: float | None = None) -> _Hands:
        """The mean of these draws of the plan, each reached in so many orders."""
        (upcard,) = plan.outlook.upcards.tolist()
        chances = orders[rows] * plan.outlook.chances[rows, 0]
        cards = chances @ DRAWS[rows] / chances.sum() + ONE_CARD[upcard - 1]
        lean = self._lean(np.array(self.rules.full_shoe) - cards)
        played = orders[rows] @ plan.outlook.played(self.rules.peek)[rows, 0]
        exact = {move: gain[0] / played for move, gain in plan.sums(rows, orders[rows, None]).items()}
        exact |= {} if split is None else {Move.SPLIT: split}
        along = {move: self.values[row][move][:, upcard - 1] for move in exact}
        values = {move: exact[move] + along[move] - np.interp(lean, self.leans, along[move]) for move in exact}
        return _Hands(played * _FRESH[upcard - 1] * np.exp(np.log(self.shares / _FRESH) @ cards), values)

    def checked_split(self, margin: Floats, card: int, upcard: int, others: list[Move]) -> Floats:
        """A split's margin over the `others`, corrected by exact analyses of the shoes at which it passes 0."""
        unseen = np.array(self.rules.full_shoe) - 2 * ONE_CARD[card - 1] - ONE_CARD[upcard - 1]
        errors, checked = {self._lean(unseen): 0.0}, margin
        for _ in range(_MOST_CHECKS):
            crossings = (self._crossing(checked, place) for place in np.flatnonzero(np.diff(checked > 0)).tolist())
            unchecked = [lean for lean in crossings if all(abs(lean - it) > _CHECKED_WITHIN for it in errors)]
            if (lean := min(unchecked, key=abs, default=None)) is None or abs(lean) > MAX_INDEX + _CHECKED_BEYOND:
                break
            shoe = unseen.sum() * _typical_shares(self.system, unseen, np.array([lean]))[0]
            if shoe.min() < 0:
                break
            errors[lean] = _split_margin(self.rules, card, upcard, shoe, others) - np.interp(lean, self.leans, margin)
            checked = margin + np.interp(self.leans, *np.array(sorted(errors.items())).T)
        return checked

    def best_index(
        self, margin: Floats, frequency: Floats, usually: bool, most: int = MAX_INDEX
    ) -> tuple[int, int, float] | None:
        """Where a move's `margin` over the others passes 0: the place on the line, the index, and what it gains.

        `usually` is whether the chart makes the move, and `most` how far from 0 an index may be. Of two crossings, the
        one that gains more is given.
        """
        departing = np.interp(self.met.leans, self.leans, margin * frequency) * self.staked * (-1 if usually else 1)
        found = []
        for place in np.flatnonzero(np.diff(margin > 0)).tolist():
            upwards = (margin[place + 1] > 0) != usually
            crossing = self._crossing(margin, place)
            index = floor(crossing + 0.5) if self.system.balanced else self._running_index(departing, upwards, most)
            if index is not None and abs(index) <= most:
                gain = departing[(self.met.counts >= index) == upwards].sum()
                found.append((place, index, max(float(gain), 0.0)))
        return max(found, key=lambda each: (each[2], -abs(each[1])), default=None)

    def _lean(self, unseen: Floats | Ints) -> float:
        return float(self.system.imbalance - DECK_SIZE * (unseen @ self.system.tags) / unseen.sum())

    def _crossing(self, margin: Floats, place: int) -> float:
        """The lean at which a margin passes 0, between this place on the line and the next."""
        share = margin[place] / (margin[place] - margin[place + 1])
        return float(self.leans[place] + share * (self.leans[place + 1] - self.leans[place]))

    def _running_index(self, departing: Floats, upwards: bool, most: int) -> int | None:
        """A running count means more as the shoe goes on, so its index is the one that gains most overall."""
        counts = self.met.counts
        gains = departing[::-1].cumsum()[::-1] if upwards else departing.cumsum() - departing
        index = int(counts[gains.argmax()])
        # A big shoe starts far outside the range of indices. A play that pays even there still pays from its edge.
        index = max(index, -most) if upwards else min(index, most)
        return index if departing[(counts >= index) == upwards].sum() > 0 else None


def _typical_shares(system: System, cards: Floats | Ints, leans: Floats) -> Floats:
    mean_tags = (system.imbalance - leans) / DECK_SIZE
    return np.array([system.typical_shares(cards.tolist(), mean_tag) for mean_tag in mean_tags.tolist()])


def _split_margin(rules: Rules, card: int, upcard: int, unseen: Floats, others: list[Move]) -> float:
    pair, shoe, added = Holding((card, card)), tuple(unseen.tolist()), most_added(rules)
    values = hand_odds(rules, pair, upcard, shoe, added).values
    split = split_odds(rules, pair, upcard, shoe, Splitting(most_splits(rules, card) - 1, added))
    return split - max(values[move] for move in others)


def _example(row: Row) -> Holding:
    """Two cards that are played by this row."""
    if row.kind == "pair":
        return Holding((row.number, row.number))
    if row.kind == "soft":
        return Holding((ACE, row.number - 11))
    high = min(row.number - 2, TEN)
    return Holding((row.number - high, high))


def _draws_of(row: Row) -> Flags:
    total = _example(row).total
    making = np.equal(_TOTALS, total.points) & np.equal(_SOFT, total.soft)
    found: Flags = making & _PAIRED if row.kind == "pair" else making
    return found


def _column(line: _Line, chart: BasicChart, upcard: int) -> Iterator[IndexPlay]:
    rules = line.rules
    shoe = np.array(rules.full_shoe) - ONE_CARD[upcard - 1]
    ahead = outlook(kinds_of(rules).dealer, (), (upcard,), (tuple(shoe.tolist()),))
    plan = Plan.make(terms(rules, Holding(()), most_added(rules)), ahead)
    split, leaves = np.zeros(len(DRAWS), dtype=bool), np.zeros(len(DRAWS), dtype=bool)
    for row in ROWS:
        first = chart.ranking(row, upcard)[0]
        if first is Move.SPLIT:
            split |= _draws_of(row)
        if first in (Move.SURRENDER, Move.SPLIT) or (first is Move.DOUBLE and rules.double == "one-card"):
            leaves |= _draws_of(row) & (SIZES == 2)
    hits = (plan.gains[Move.HIT] > plan.gains[Move.STAND])[:, 0, 0]
    orders = draws.count_orders((), hits & ~leaves & (SIZES >= 2), (SIZES == 2) * np.where(_PAIRED, 1.0, 2.0))
    for row in ROWS:
        making = _draws_of(row) & (orders * ahead.chances[:, 0] > 0)
        firsts = np.flatnonzero(making & (SIZES == 2) & (~split | (row.kind == "pair")))
        laters = np.flatnonzero(making & (SIZES > 2))
        if len(firsts):
            dealt = line.hands(plan, row, orders, firsts, chart.values(row, upcard).get(Move.SPLIT))
            drawn = line.hands(plan, row, orders, laters) if len(laters) else None
            yield from _cell(line, chart, row, upcard, dealt, drawn)


def _cell(
    line: _Line, chart: BasicChart, row: Row, upcard: int, dealt: _Hands, drawn: _Hands | None
) -> Iterator[IndexPlay]:
    """A play for each choice that the count can change. Only hitting or standing is asked of `drawn` hands too."""
    left = list(chart.values(row, upcard))
    frequency = dealt.frequency
    for choice in CHOICES[:2] if row.kind == "pair" else CHOICES:
        if choice not in left:
            continue
        usually = chart.move(row, upcard, left) is choice
        left.remove(choice)
        others = np.array([dealt.values[move] for move in left])
        margin = dealt.values[choice] - others.max(axis=0)
        if choice is Move.SPLIT and line.rules.decks <= _FEW_DECKS:
            margin = line.checked_split(margin, row.number, upcard, left)
        if choice is Move.STAND and drawn:
            later = drawn.values[Move.STAND] - drawn.values[Move.HIT]
            margin = (margin * frequency + later * drawn.frequency) / (frequency + drawn.frequency)
            frequency = frequency + drawn.frequency
        if found := line.best_index(margin, frequency, usually):
            place, index, gain = found
            other = left[others[:, place].argmax()]
            above, below = (choice, other) if margin[place + 1] > 0 else (other, choice)
            yield IndexPlay(row, upcard, index, above, below, choice if usually else other, gain)
        # A raised hand is still played, but the other choices end its questions.
        if choice is not Move.DOUBLE or line.rules.double == "one-card":
            frequency = frequency * (margin <= 0)


def _insurance(line: _Line) -> IndexPlay | None:
    if not line.rules.insurance:
        return None
    unseen = np.array(line.rules.full_shoe) - ONE_CARD[ACE - 1]
    margin = endless.insured(_typical_shares(line.system, unseen, line.leans))
    if not (found := line.best_index(margin, line.shares[:, ACE - 1], usually=False, most=MAX_COUNT - 1)):
        return None
    place, index, gain = found
    above, below = (Move.INSURE, Move.DECLINE) if margin[place + 1] > 0 else (Move.DECLINE, Move.INSURE)
    return IndexPlay(None, ACE, index, above, below, Move.DECLINE, gain)


def _by_count(line: _Line) -> tuple[AtCount, ...]:
    met = _counts(line.rules, line.system, seen=0)
    gains = line.endless.gains()
    advantages = np.interp(met.leans, line.leans, gains) - np.interp(0, line.leans, gains) - house_edge(line.rules)
    rows = zip(met.counts.tolist(), met.shares.tolist(), advantages.tolist(), strict=True)
    return tuple(AtCount(*row, _MEAN_SQUARE) for row in rows)


def _counts(rules: Rules, system: System, seen: int) -> _Counts:
    """When `seen` cards of a round are showing. At each depth the running count is taken to follow a bell curve."""
    size, step = rules.shoe_size, 0.5 if any(tag % 1 for tag in system.tags) else 1.0
    gone = np.minimum(np.arange(0, rules.cut_card, _CARDS_A_HAND * (2 + rules.others)).round() + seen, size - 1)[
        :, None
    ]
    middle = system.starting_count(rules.decks) + gone * system.imbalance / DECK_SIZE
    deviation = np.sqrt(system.variance * gone * (size - gone) / (size - 1)) + step / 100
    reach = np.ceil(6 * deviation.max() / step)
    running = (np.round(middle / step) + np.arange(-reach, reach + 1)) * step
    chances = np.exp(-(((running - middle) / deviation) ** 2) / 2)
    chances /= chances.sum(axis=1, keepdims=True) * len(gone)
    leans = system.imbalance + (running - system.imbalance) * DECK_SIZE / (size - gone)
    places = np.floor(leans if system.balanced else running).clip(-MAX_COUNT, MAX_COUNT).astype(int).ravel() + MAX_COUNT
    shares = np.bincount(places, chances.ravel()).astype(float)
    met = np.flatnonzero(shares > 1e-12)
    return _Counts(met - MAX_COUNT, shares[met], np.bincount(places, (chances * leans).ravel())[met] / shares[met])
