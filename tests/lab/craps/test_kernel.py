"""The compiled craps, against the real game and against exact figures."""

import random
from dataclasses import replace

import numpy as np
import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import BETS, Family
from casino_tui.lab.batch import BOTTOMLESS
from casino_tui.lab.craps import lookup
from casino_tui.lab.craps.files import BUILT_IN, find_strategy, parse_strategy
from casino_tui.lab.craps.strategy import MAX_BETS, Change, CrapsStrategy, Timing, Wager
from casino_tui.lab.experiment import Experiment, Visits
from casino_tui.money import COCONUT
from tests.support.kernels import assert_engines_agree, random_rules
from tests.support.lab import answers, random_rule_file
from tests.support.repeats import first

PASS_LINE = find_strategy("pass-line")
CRAPS_STRATEGIES = sorted(path.stem for path in BUILT_IN.glob("*.toml"))


@pytest.mark.parametrize("name", CRAPS_STRATEGIES)
def test_craps_kernel_matches_the_game_for_each_built_in_strategy(name):
    strategy, chance = find_strategy(name), random.Random(name)
    dont = "dont" in (BUILT_IN / f"{name}.toml").read_text()
    for seed in range(2):
        layout = "full" if seed or strategy.targets != {"pass"} else "pass-line"
        rules = random_rules(craps.STRIP, chance, layout=layout, crapless=str(bool(seed) and not dont))
        assert_engines_agree(rules, strategy, BOTTOMLESS, 120, seed)
        assert_engines_agree(rules, strategy, 9 * rules.min_bet, 120, seed)


@pytest.mark.parametrize("seed", first(8, range(20)))
def test_craps_kernel_matches_the_game_for_random_rule_files(seed):
    chance = random.Random(seed)
    text = random_rule_file(chance, put_bets=seed % 3 == 0)
    crapless = seed % 4 == 0
    text = text.replace("dont-", "").replace("lay-", "buy-").replace("fire", "tall") if crapless else text
    strategy = parse_strategy(text, "random")
    rules = random_rules(craps.STRIP, chance, layout="full", crapless=str(crapless), put_bets=str(seed % 3 == 0))
    for balance in (BOTTOMLESS, 60 * rules.min_bet, 6 * rules.min_bet):
        assert_engines_agree(rules, strategy, balance, 80, seed)


def test_a_player_whose_own_rules_clear_the_felt_has_nothing_to_play_out():
    rules = '[[rule]]\nwhen = "point is off"\ndo = "bet dont-pass 10"\notherwise = "clear; bet field 500"'
    assert_engines_agree(craps.STRIP, parse_strategy(rules, "mine"), 100 * COCONUT, 30, 1)


@pytest.mark.parametrize("room", [1, 8])
def test_remembering_positions_changes_no_answer(monkeypatch, room):
    strategies = tuple(map(find_strategy, ["three-point-molly", "hammerlock", "oscars-grind", "risk-24"]))
    experiment = Experiment(craps.STRIP, strategies, 150, Visits(500, 300 * COCONUT, stop_win=200 * COCONUT), seed=1)
    remembering = answers(experiment)
    monkeypatch.setattr(lookup, "MAX_POSITIONS", room)
    assert answers(experiment) == remembering


def random_wager(spot, chance):
    bet = BETS[spot]
    return Wager(
        spot,
        sizes=tuple(chance.choices([1, 2, 3], k=2)),
        when=Timing.ALWAYS if bet.family is Family.LINE else chance.choice(list(Timing)),
        skip_point=bool(bet.number) and chance.random() < 0.5,
        at_most=chance.choice([None, 1, 3]) if bet.travels else None,
        odds=chance.choice([0, 1, 2, 100]) if bet.family is Family.LINE else 0,
        after_win=chance.choice(list(Change)),
        after_loss=chance.choice(list(Change)),
        limit=chance.choice([None, 5]),
    )


@pytest.mark.parametrize("seed", first(5, range(12)))
def test_craps_kernel_matches_the_game_for_random_strategies(seed):
    chance = random.Random(seed)
    lines = ["pass", "dont-pass", "come", "dont-come"]
    others = [name for name in filter(craps.STRIP.offers, BETS) if BETS[name].family not in (Family.LINE, Family.ODDS)]
    spots = chance.sample(lines, seed % 5) + chance.sample(others, MAX_BETS - 4 if seed % 4 == 0 else 4)
    chance.shuffle(spots)
    strategy = CrapsStrategy("random", "", tuple(random_wager(spot, chance) for spot in spots))
    rules = random_rules(craps.STRIP, chance, layout="full", crapless="false")
    assert_engines_agree(rules, strategy, BOTTOMLESS, 150, seed)
    assert_engines_agree(rules, strategy, 15 * rules.min_bet, 150, seed)


def test_pass_line_loses_seven_in_495_a_bet():
    (edge,) = answers(Experiment(CRAPS.tables["coconut"], (PASS_LINE,), 50_000_000, seed=1))
    assert edge.staked == pytest.approx(165 / 557, rel=0.001)
    assert edge.ev / edge.staked == pytest.approx(-7 / 495, abs=3 * edge.se / edge.staked)


def test_the_standard_error_at_craps_is_the_scatter_between_seeds():
    molly = find_strategy("three-point-molly")
    edges = [answers(Experiment(craps.STRIP, (molly,), 20_000, seed=seed, jobs=1))[0] for seed in range(60)]
    assert np.std([edge.ev for edge in edges]) == pytest.approx(np.mean([edge.se for edge in edges]), rel=0.2)


def test_flat_pass_line_ruin_is_the_gamblers_ruin():
    visits = Visits(100_000, 50 * COCONUT, stop_win=50 * COCONUT)
    (outcomes,) = answers(Experiment(CRAPS.tables["coconut"], (PASS_LINE,), 100_000_000, visits, seed=1))
    ratio = 251 / 244
    ruin = (ratio**10 - ratio**20) / (1 - ratio**20)
    assert outcomes.ruin == pytest.approx(ruin, abs=1.5 * outcomes.margin(ruin))
    assert outcomes.ahead == pytest.approx(1 - outcomes.ruin)
    assert [outcomes.percentiles[percent] for percent in (5, 50, 95)] == [0, 0, 100 * COCONUT]


def test_a_stop_loss_ends_a_visit_without_ruin():
    visits = Visits(2000, 100 * COCONUT, stop_win=10 * COCONUT, stop_loss=20 * COCONUT)
    (outcomes,) = answers(Experiment(CRAPS.tables["coconut"], (PASS_LINE,), 10_000, visits, seed=1))
    assert (outcomes.ruin, outcomes.percentiles[5], outcomes.percentiles[95]) == (0, 80 * COCONUT, 110 * COCONUT)


def test_strategies_side_by_side_meet_the_same_dice():
    dont = CrapsStrategy("dont", "", (Wager("dont-pass"),))
    for seed in range(5):
        right, wrong = answers(Experiment(craps.STRIP, (PASS_LINE, dont), 10_000, seed=seed))
        # They mirror each other but for the 12s on the come-out, about one roll in 121.
        assert right.staked == wrong.staked
        assert right.ev + wrong.ev == pytest.approx(-1 / 121.5, abs=0.003)


def test_the_inside_regression_costs_two_and_three_quarters_a_shooter():
    (edge,) = answers(Experiment(craps.STRIP, (find_strategy("inside-regression"),), 20_000_000, seed=1))
    rolls_a_shooter = 1671 / 196
    assert edge.ev * 10 * rolls_a_shooter == pytest.approx(-2.75, abs=3 * edge.se * 10 * rolls_a_shooter)


@pytest.mark.parametrize("name", ["three-point-molly", "three-point-dolly"])
def test_a_short_visit_costs_the_edge_on_its_bets_once_they_are_played_out(name):
    flat = replace(find_strategy(name), wagers=tuple(replace(it, odds=0) for it in find_strategy(name).wagers))
    (outcomes,) = answers(Experiment(craps.STRIP, (flat,), 2, Visits(200_000, 2000 * COCONUT), seed=1))
    # Two rolls make two bets of 10 whatever they are. Bets at face value would show about 2 gained or 2 lost.
    assert outcomes.mean / COCONUT == pytest.approx(2000 - 20 * 0.014, abs=0.1)


def test_a_martingale_is_stuck_far_more_often_than_it_is_broke():
    (outcomes,) = answers(
        Experiment(CRAPS.tables["coconut"], (find_strategy("martingale"),), 200, Visits(20_000, 1000 * COCONUT), seed=1)
    )
    assert outcomes.ruin == pytest.approx(0.207, abs=0.01)
    assert outcomes.broke < 0.01 < 0.19 < outcomes.stuck


def test_the_bankroll_lasts_nine_visits_in_ten():
    def visits(balance):
        return answers(Experiment(craps.STRIP, (PASS_LINE,), 200, Visits(10_000, balance), seed=1))[0]

    bankroll = visits(20 * COCONUT).bankroll
    assert visits(bankroll + 10 * COCONUT).broke < 0.1 < visits(bankroll - 10 * COCONUT).broke
