"""The lab's answers, as plain values."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from casino_tui.money import COCONUT, Money

PERCENTILES = (5, 25, 50, 75, 95)
Z_95 = 1.96
PLAYS_AN_HOUR = 100
LASTING_PERCENT = 90


class Hourly(NamedTuple):
    """What an hour's play gains on average, in `Money`, with half the width of its 95% confidence interval."""

    gain: float
    margin: float


@dataclass(frozen=True, slots=True)
class Edge:
    """What a strategy gains a round or a roll, in minimum bets."""

    plays: int
    ev: float
    sd: float
    staked: float
    """The first bets of a round, or the stakes that a roll settles, on average."""
    trail: tuple["Edge", ...] = ()
    """How the answer stood earlier in the run, at even steps."""
    min_bet: Money = COCONUT
    fired: int = 0
    """At craps: a bit for each of the strategy's labels that did something."""

    @property
    def hourly(self) -> Hourly:
        scale = PLAYS_AN_HOUR * self.min_bet
        return Hourly(self.ev * scale, self.margin * scale)

    @property
    def se(self) -> float:
        return self.sd / sqrt(self.plays)

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval."""
        return Z_95 * self.se


@dataclass(frozen=True, slots=True)
class Histogram:
    start: Money
    width: Money
    shares: tuple[float, ...]
    """Of the visits, by final balance: each bar runs from its start up to, but not including, the next."""


@dataclass(frozen=True, slots=True)
class Outcomes:
    """How the visits ended."""

    visits: int
    ruin: float
    """The share that ended unable to make the next bet, whether broke or stuck."""
    ahead: float
    mean: Money
    mean_length: float
    percentiles: dict[int, Money]
    histogram: Histogram
    marks: tuple[int, ...]
    fan: dict[int, tuple[Money, ...]]
    """Each percentile of the balance after each mark's number of rounds or rolls."""
    broke: float
    """The share that ended below the table minimum."""
    hourly: Hourly
    bankroll: Money | None
    """At craps: the least balance that pays for every bet in nine visits of ten."""
    fired: int
    """As for an `Edge`."""

    @property
    def stuck(self) -> float:
        """The share that could not make their next bet, though they held the table minimum."""
        return max(self.ruin - self.broke, 0)

    def margin(self, share: float) -> float:
        """How far from `share` the 95% Wilson interval reaches, which is honest near 0 and 1 too."""
        weight = Z_95**2 / self.visits
        centre = (share + weight / 2) / (1 + weight)
        return abs(centre - share) + sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)


@dataclass(frozen=True, slots=True)
class Report:
    done: int
    """Out of the experiment's `size`."""
    results: tuple[Edge | Outcomes, ...]
    """One for each strategy."""
    compiled: bool
