"""What a ramp wins and risks, from the rounds at each count. No figure here needs another simulation."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import erfc, exp, inf, log, sqrt
from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.errors import Refused, quoted
from casino_tui.money import Money
from casino_tui.odds.counting.ramp import Ramp, Spread
from casino_tui.odds.counting.results import AtCount, CountRun

Z_95 = 1.96
_RARE = 1e-4
"""A count that comes up less often than this takes its neighbour's bet."""
_COMMON = 0.01
_LEAST_SHARE = 0.1
"""A ramp starts at its spread's least bet only if at least this share of the rounds played have that bet."""
_FLAT_KURTOSIS = 3.5
"""Of a round at a flat bet, with its doubles and splits."""
_SCALES = 200
_LEAST_RATIO = 1e-4


class Estimate(NamedTuple):
    """A figure, and the ends of its 95% confidence interval. Any of them may be infinite."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Outlook:
    """A ramp at a table. Rounds that are sat out count as rounds."""

    ramp: Ramp
    min_bet: Money
    ev: float
    sd: float
    """Both are a round's, in minimum bets."""
    se: float
    """The standard error of `ev`."""
    rounds: int
    """Of the run that the figures come from."""
    played: float
    """The share of rounds that are not sat out."""
    mean_bet: float
    """Of the rounds played, in minimum bets."""
    kurtosis: float
    """Of a round's result, roughly."""
    always_ahead: bool
    """The player has the advantage at every count that is at all common."""

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval of `ev`."""
        return Z_95 * self.se

    @property
    def wins(self) -> bool | None:
        """None if the run was too short to tell."""
        return self.ev > 0 if abs(self.ev) > self.margin else None

    def win(self, rounds: float) -> Estimate:
        """In `Money` units, as are `swing` and `bankroll`."""
        return self._estimate(lambda ev: ev * rounds * self.min_bet)

    def swing(self, rounds: float) -> Estimate:
        """The standard deviation of that win."""
        swing = self.sd * sqrt(rounds) * self.min_bet
        margin = swing * Z_95 * sqrt((self.kurtosis - 1) / (4 * self.rounds))
        return Estimate(swing, max(swing - margin, 0), swing + margin)

    @property
    def score(self) -> Estimate:
        """The win in 100 rounds from a bankroll of 10,000 at the best size of bet. A losing game's is 0."""
        return self._estimate(lambda ev: 1e6 * (max(ev, 0) / self.sd) ** 2)

    @property
    def n0(self) -> Estimate:
        """The rounds after which the expected win is one standard deviation."""
        return self._estimate(lambda ev: (self.sd / ev) ** 2 if ev > 0 else inf)

    def ruin(self, balance: Money) -> Estimate:
        """The chance of ever losing it all, with bets that never shrink."""
        return self._estimate(lambda ev: exp(-2 * max(ev, 0) * balance / self.min_bet / self.sd**2))

    def trip_ruin(self, balance: Money, rounds: float) -> Estimate:
        """The chance of losing it all at some time within these rounds."""
        return self._estimate(lambda ev: _passes(balance / self.min_bet, ev * rounds, self.sd * sqrt(rounds)))

    def bankroll(self, risk: float) -> Estimate:
        """The balance whose lifetime ruin is `risk`."""
        return self._estimate(lambda ev: -log(risk) * self.sd**2 / (2 * ev) * self.min_bet if ev > 0 else inf)

    def _estimate(self, figure: Callable[[float], float]) -> Estimate:
        return Estimate(figure(self.ev), *sorted((figure(self.ev - self.margin), figure(self.ev + self.margin))))


def outlook(rules: Rules, run: CountRun, bets: Ramp | Spread, leave_below: int | None = None) -> Outlook:
    """With `leave_below`, the rounds at any lower count are sat out."""
    ramp = best_ramp(rules, run.by_count, bets, leave_below) if isinstance(bets, Spread) else bets
    if leave_below is not None:
        ramp = ramp.sitting_out_below(leave_below)
    stakes = [ramp.bet(rules, row.level) / rules.min_bet for row in run.by_count]
    ev, sd = _moments(run.by_count, stakes)
    if not sd:
        raise Refused("That sits out every round: the count never gets high enough for a bet.")
    bet_at = [(row, stake) for row, stake in zip(run.by_count, stakes, strict=True) if stake]
    share = min(sum(row.frequency for row, _ in bet_at), 1.0)
    mean_bet = sum(row.frequency * stake for row, stake in bet_at) / share
    se = sqrt(sum(row.frequency * stake**2 * row.noise for row, stake in bet_at) / run.rounds)
    kurtosis = _FLAT_KURTOSIS * sum(row.frequency * (stake**2 * row.mean_square) ** 2 for row, stake in bet_at) / sd**4
    always_ahead = all(row.advantage > 0 for row in run.by_count if row.frequency >= _COMMON)
    return Outlook(ramp, rules.min_bet, ev, sd, se, run.rounds, share, mean_bet, kurtosis, always_ahead)


def parse_risk(text: str) -> float:
    """Read a chance of ruin: 5%, 5 or 0.05."""
    match = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,4})?|\.[0-9]{1,4}) ?(%?)", text.strip())
    number = float(match[1]) if match else 0
    risk = number / 100 if match and (match[2] or number >= 1) else number
    if not 0 < risk < 1:
        raise Refused(f"{quoted(text)} is not a chance of ruin: give one above 0 and below 100%, like 5%.")
    return risk


def best_ramp(rules: Rules, by_count: Sequence[AtCount], spread: Spread, leave_below: int | None = None) -> Ramp:
    """The one with the best SCORE: whole bets in proportion to advantage over mean square, held within the spread."""
    most = min(spread.most, rules.max_bet // rules.min_bet)
    played = [row for row in by_count if leave_below is None or row.level >= leave_below]
    least, whole = min(spread.least, most), sum(row.frequency for row in played)
    rows = [row for row in played if row.frequency >= _RARE * whole]
    ratios = _steadied(rows, _rises(by_count))
    if not (gaining := [ratio for ratio in ratios if ratio > _LEAST_RATIO]):
        return Ramp.of([(0, least)])

    def merit(bets: Sequence[int]) -> float:
        ev, sd = _moments(rows, bets)
        share = sum(row.frequency for row, bet in zip(rows, bets, strict=True) if bet == least)
        return ev / sd if sd and share >= _LEAST_SHARE * whole else -inf

    low, high = least / max(gaining), most / min(gaining)
    scales = (low * (high / low) ** (step / _SCALES) for step in range(_SCALES + 1))
    tried = dict.fromkeys(tuple(min(max(round(scale * ratio), least), most) for ratio in ratios) for scale in scales)
    return Ramp.of(zip((row.level for row in rows), max(tried, key=merit), strict=True))


def _moments(by_count: Sequence[AtCount], bets: Sequence[float]) -> tuple[float, float]:
    """A round's mean and standard deviation."""
    mean = sum(row.frequency * bet * row.advantage for row, bet in zip(by_count, bets, strict=True))
    square = sum(row.frequency * bet * bet * row.mean_square for row, bet in zip(by_count, bets, strict=True))
    return mean, sqrt(max(square - mean * mean, 0))


def _rises(by_count: Sequence[AtCount]) -> bool:
    """Whether the advantage grows with the count."""
    middle = sum(row.frequency * row.level for row in by_count) / (sum(row.frequency for row in by_count) or 1)
    return sum(row.frequency * (row.level - middle) * row.advantage for row in by_count) >= 0


def _steadied(rows: Sequence[AtCount], rising: bool) -> list[float]:
    """Advantage over mean square, with neighbours pooled wherever luck has put them out of order."""
    pools: list[tuple[float, float, int]] = []
    for row in rows if rising else reversed(rows):
        gain, square, size = row.frequency * row.advantage, row.frequency * row.mean_square, 1
        while pools and pools[-1][0] * square >= gain * pools[-1][1]:
            last_gain, last_square, last_size = pools.pop()
            gain, square, size = gain + last_gain, square + last_square, size + last_size
        pools.append((gain, square, size))
    ratios = [gain / square if square else 0.0 for gain, square, size in pools for _ in range(size)]
    return ratios if rising else ratios[::-1]


def _passes(loss: float, mean: float, deviation: float) -> float:
    """The chance that a random walk, whose end has this mean and deviation, is ever down by `loss`."""
    ending, returning = (erfc((loss + sign * mean) / deviation / sqrt(2)) / 2 for sign in (1, -1))
    # In logarithms, since for a losing game one factor is huge and the other tiny.
    return min(ending + (exp(log(returning) - 2 * mean * loss / deviation**2) if returning else 0), 1.0)
