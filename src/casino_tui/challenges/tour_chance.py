"""The chance that good play has from any point of the Tour: exact at craps, and from measured results at blackjack."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from casino_tui.challenges.tour_stops import STOPS, Stop, good_bet, good_odds
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import BETS, THROWS, TRUE_ODDS, WAYS
from casino_tui.craps.payout import times
from casino_tui.craps.settle import decide
from casino_tui.craps.view import Marks
from casino_tui.money import Money

_NEGLIGIBLE = 1e-7


class Chances(NamedTuple):
    table: float
    """Of reaching this table's goal."""
    tour: float
    """Of finishing."""


@lru_cache(8)
def chances(tables_won: int, purse: Money, rounds_here: int) -> Chances:
    """From the start of a round."""
    purses, through = {purse: 1.0}, list[float]()
    for stop in STOPS[tables_won:]:
        purses = _winners(stop, purses, stop.rounds if through else stop.rounds - rounds_here)
        through.append(sum(purses.values()))
    return Chances(through[0], through[-1])


def _winners(stop: Stop, purses: dict[Money, float], rounds: int) -> dict[Money, float]:
    """The chance of leaving this table with each purse, having reached its goal."""
    won: dict[Money, float] = defaultdict(float)
    for _ in range(rounds):
        playing: dict[Money, float] = defaultdict(float)
        for purse, chance in purses.items():
            if purse >= stop.rules.min_bet and chance > _NEGLIGIBLE:
                for net, share in _round(stop, purse):
                    (won if purse + net >= stop.goal else playing)[purse + net] += chance * share
        purses = playing
    return won


@lru_cache(4096)
def _round(stop: Stop, purse: Money) -> tuple[tuple[Money, float], ...]:
    """What one round of good play can win or lose, each with its chance."""
    bet = good_bet(stop, purse)
    if isinstance(stop.rules, craps.Rules):
        return tuple(_line_bet(stop, stop.rules, purse, bet))
    whole = sum(stop.results.values())  # The shares are rounded.
    return tuple((int(bets * bet), share / whole) for bets, share in stop.results.items())


def _line_bet(stop: Stop, rules: craps.Rules, purse: Money, bet: Money) -> Iterator[tuple[Money, float]]:
    for total, dice in {sum(dice): dice for dice in THROWS}.items():
        share = WAYS[total] / 36
        if verdict := decide(rules, BETS["pass"], Marks(), dice):
            yield int(verdict.ratio * bet), share
        else:
            odds, made = good_odds(stop, purse, total), WAYS[total] / (WAYS[total] + WAYS[7])
            yield bet + times(odds, TRUE_ODDS[total]), share * made
            yield -bet - odds, share * (1 - made)
