"""Adding batches up into answers, in memory that does not grow with their number."""

from collections import Counter
from dataclasses import replace
from itertools import count
from math import sqrt

import numpy as np

from casino_tui.lab.batch import FAN_VISITS, PLAYS, Batch, Integers, Terms
from casino_tui.lab.report import LASTING_PERCENT, PERCENTILES, PLAYS_AN_HOUR, Z_95, Edge, Histogram, Hourly, Outcomes
from casino_tui.money import COCONUT, Money

MAX_DISTINCT = 20_000
"""Past this many different final balances, they are counted more coarsely."""
MAX_BARS = 35
MAX_TRAIL = 128


class EdgeTally:
    def __init__(self, min_bet: Money) -> None:
        self._unit = min_bet
        self._sums = np.zeros(6)
        self._trail: list[Edge] = []
        self._batches, self._stride, self._fired = 0, 1, 0

    @property
    def done(self) -> int:
        return int(self._sums[PLAYS])

    def add(self, batch: Batch) -> None:
        self._sums += batch.sums
        self._fired |= int(batch.fired[0])
        self._batches += 1
        if not self._batches % self._stride:
            self._trail.append(self._edge())
            if len(self._trail) == MAX_TRAIL:
                self._trail, self._stride = self._trail[1::2], 2 * self._stride

    def result(self) -> Edge:
        return replace(self._edge(), trail=tuple(self._trail), fired=self._fired)

    def _edge(self) -> Edge:
        _, ev, staked, net_squared, net_by_plays, plays_squared = (self._sums / self.done).tolist()
        # How far each run fell from what its length led one to expect.
        variance = net_squared - 2 * ev * net_by_plays + ev * ev * plays_squared
        unit = self._unit
        return Edge(self.done, ev / unit, sqrt(max(variance, 0)) / unit, staked / unit, min_bet=unit)


class VisitTally:
    def __init__(self, terms: Terms, min_bet: Money, bankroll_visits: int = 0) -> None:
        self.done = 0
        self._terms, self._min_bet, self._bankroll_visits = terms, min_bet, bankroll_visits
        self._ruined = self._broke = self._ahead = self._plays = self._total = self._fired = 0
        self._squared_gains = 0.0
        self._needed: list[Money] = []
        self._finals: Counter[Money] = Counter()
        self._grain: Money = 1
        self._paths = np.zeros((0, len(terms.marks)), np.int64)
        self._fan: dict[int, tuple[Money, ...]] = {}

    def add(self, batch: Batch) -> None:
        finals = batch.worth[:, -1]
        ahead = finals > self._terms.balance
        self.done += len(finals)
        self._ahead += int(ahead.sum())
        self._ruined += int(batch.stuck.sum())
        self._broke += int((finals < self._min_bet).sum())
        self._fired |= int(batch.fired[0])
        self._needed += batch.needed[: self._bankroll_visits - len(self._needed)].tolist()
        self._squared_gains += float(np.square(finals - self._terms.balance, dtype=np.float64).sum())
        self._plays += int(batch.sums[PLAYS])
        self._total += sum(finals.tolist())
        self._finals.update((finals // self._grain * self._grain).tolist())
        while len(self._finals) > MAX_DISTINCT:
            self._coarsen()
        if room := FAN_VISITS - len(self._paths):
            self._paths = np.concatenate([self._paths, batch.worth[:room]])
            self._fan = {}

    def result(self) -> Outcomes:
        finals, counts = np.array(sorted(self._finals.items()), np.int64).T
        below = counts.cumsum()

        def percentile(percent: float) -> Money:
            return int(finals[below.searchsorted(self.done * percent / 100)])

        if not self._fan:
            lines = np.percentile(self._paths, PERCENTILES, axis=0, method="inverted_cdf")
            self._fan = dict(zip(PERCENTILES, map(tuple, lines.tolist()), strict=True))
        return Outcomes(
            visits=self.done,
            ruin=self._ruined / self.done,
            ahead=self._ahead / self.done,
            mean=round(self._total / self.done),
            mean_length=self._plays / self.done,
            percentiles={percent: percentile(percent) for percent in PERCENTILES},
            histogram=_histogram(finals.clip(percentile(0.1), percentile(99.9)), counts),
            marks=tuple(self._terms.marks.tolist()),
            fan=self._fan,
            broke=self._broke / self.done,
            hourly=self._hourly(),
            bankroll=int(np.percentile(self._needed, LASTING_PERCENT, method="inverted_cdf")) if self._needed else None,
            fired=self._fired,
        )

    def _hourly(self) -> Hourly:
        """For each hour that was really played."""
        gain, hours = self._total - self.done * self._terms.balance, max(self._plays, 1) / PLAYS_AN_HOUR
        return Hourly(gain / hours, Z_95 * sqrt(max(self._squared_gains - gain**2 / self.done, 0)) / hours)

    def _coarsen(self) -> None:
        self._grain *= 10
        fine, self._finals = self._finals, Counter()
        for final, visits in fine.items():
            self._finals[final // self._grain * self._grain] += visits


def _histogram(finals: Integers, counts: Integers) -> Histogram:
    low, high = int(finals[0]), int(finals[-1])
    # Bars are a whole number of the steps that balances move in, or some would catch more balances than others.
    step = max(int(np.gcd.reduce(finals - low)), COCONUT)
    widths = (step * size * 10**power for power in count() for size in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < MAX_BARS)
    shares = np.bincount(finals // width - low // width, counts) / counts.sum()
    return Histogram(low // width * width, width, tuple(shares.tolist()))
