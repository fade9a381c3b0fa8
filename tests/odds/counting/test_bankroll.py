import math
from itertools import combinations_with_replacement

import numpy as np
import pytest

from benchmarks.published import BY_COUNT, SIX_DECKS
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.odds.counting.bankroll import outlook
from casino_tui.odds.counting.ramp import Ramp, Spread, parse_ramp
from casino_tui.odds.counting.results import AtCount, CountRun
from casino_tui.words.lab import bankroll as words

WHOLE = sum(frequency for frequency, _ in BY_COUNT.values())
RUN = CountRun(
    10**8, 10**8, tuple(AtCount(count, it / WHOLE, gain, 1.3, 1.0) for count, (it, gain) in BY_COUNT.items())
)


def coin(advantage):
    return outlook(SIX_DECKS, CountRun(10**8, 10**8, (AtCount(0, 1, advantage, 1, 1),)), Ramp.listing([1]))


def test_no_ramp_within_the_spread_beats_the_best():
    best = outlook(SIX_DECKS, RUN, Spread(1, 8))
    ramps = (Ramp.of(enumerate((1, *bets))) for bets in combinations_with_replacement(range(1, 9), 5))
    assert best.score.value == pytest.approx(max(outlook(SIX_DECKS, RUN, ramp).score.value for ramp in ramps))
    assert (best.ramp.bets(0), best.ramp.most) == (1, 8)


def test_the_table_maximum_holds_a_spread_and_a_ramp():
    low = SIX_DECKS.changed({"max_bet": "40"})
    assert outlook(low, RUN, Spread(1, 12)) == outlook(SIX_DECKS, RUN, Spread(1, 4))
    assert outlook(low, RUN, parse_ramp("1,12")).ev == outlook(low, RUN, parse_ramp("1,4")).ev


def test_rounds_that_are_sat_out_count_as_rounds():
    found = outlook(SIX_DECKS, RUN, parse_ramp("2"), leave_below=5)
    assert (found.played, found.ev) == pytest.approx((0.0119 / WHOLE, 2 * 0.0267 * 0.0119 / WHOLE))
    assert found == outlook(SIX_DECKS, RUN, found.ramp)
    for bets in (Spread(1, 12), parse_ramp("2")):
        with pytest.raises(Refused, match="sits out every round"):
            outlook(SIX_DECKS, RUN, bets, leave_below=6)


def test_lifetime_ruin_is_the_gamblers_ruin():
    found, balance = coin(0.02), 50 * SIX_DECKS.min_bet
    ruin = found.ruin(balance)
    assert ruin.value == pytest.approx((0.49 / 0.51) ** 50, rel=0.002)
    assert ruin.low < ruin.value < ruin.high
    assert found.bankroll(ruin.value).value == pytest.approx(balance)
    assert found.trip_ruin(balance, 10**9).value == pytest.approx(ruin.value)
    assert (found.score.value, found.n0.value) == pytest.approx((400, 2500), rel=0.001)


@pytest.mark.parametrize("advantage", [0.02, -0.02])
def test_trip_ruin_is_that_of_simulated_trips(advantage):
    steps = np.where(np.random.default_rng(1).random((4000, 900)) < (1 + advantage) / 2, 1, -1)
    ruined = (steps.cumsum(axis=1).min(axis=1) <= -30).mean()
    assert coin(advantage).trip_ruin(30 * SIX_DECKS.min_bet, 900).value == pytest.approx(ruined, abs=0.025)


def test_a_losing_game_is_called_one():
    found, balance = outlook(SIX_DECKS, RUN, Spread(1, 1)), 10**9 * COCONUT
    assert (found.wins, found.score.value, found.n0.value, found.ruin(balance).value) == (False, 0, math.inf, 1)
    assert [found.trip_ruin(each, 10**8).value for each in (COCONUT, balance)] == [1, 0]
    assert "losing game" in words.verdict(found)
    told = {figure.key: figure for figure in words.figures(found, words.Plans(balance))}
    assert (told["n0"].value, told["bankroll"].value, told["ruin"].value) == ("never", "no amount", "100.0%")
    assert "too close" in words.verdict(coin(0.0001))
    assert not any("that loses" in figure.sentence for figure in words.figures(coin(-0.0001), words.Plans(balance)))


def test_luck_at_rare_counts_does_not_turn_a_ramp_upside_down():
    rare = (AtCount(14, 2e-5, 0.09, 1.3, 1.0), AtCount(15, 1e-5, 0.01, 1.3, 1.0))
    ramp = outlook(SIX_DECKS, CountRun(10**8, 10**8, RUN.by_count + rare), Spread(1, 12), leave_below=14).ramp
    assert 0 < ramp.bets(14) <= ramp.bets(15)


def test_a_table_that_favours_the_player_at_any_count_is_said_to():
    assert "at any count" in words.bets(coin(0.2))
    assert "at any count" not in words.bets(outlook(SIX_DECKS, RUN, Spread(1, 12)))
