"""The compiled blackjack, against the real game and against published figures."""

import random
from dataclasses import replace

import pytest

from benchmarks.published import ILLUSTRIOUS
from casino_tui.blackjack import rules as blackjack
from casino_tui.blackjack.dealer import Dealer
from casino_tui.casino.games import BLACKJACK
from casino_tui.lab.batch import BOTTOMLESS
from casino_tui.lab.blackjack.strategy import BASIC, HI_LO, find_strategy
from casino_tui.lab.experiment import Experiment
from casino_tui.money import COCONUT
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.counting.ramp import parse_ramp
from casino_tui.odds.counting.systems import SYSTEMS
from tests.support.blackjack import random_rules
from tests.support.kernels import assert_engines_agree
from tests.support.lab import answers
from tests.support.odds import table
from tests.support.repeats import first

DOWNTOWN = BLACKJACK.tables["downtown"]
ZENDER = blackjack.STRIP.changed({"dealer": "h17", "surrender": "false"})


@pytest.mark.parametrize("seed", first(3, range(5)))
def test_blackjack_kernel_matches_the_game_under_random_settings(seed):
    rules = random_rules(random.Random(seed), unusual=0)
    for strategy in (BASIC, HI_LO):
        assert_engines_agree(rules, strategy, BOTTOMLESS, 400, seed)
        assert_engines_agree(rules, strategy, 3 * rules.min_bet, 300, seed + 100)


@pytest.mark.parametrize("seed", first(4, range(14)))
def test_blackjack_kernel_matches_the_game_under_unusual_settings(seed):
    rules = random_rules(random.Random(seed), unusual=0.6)
    assert_engines_agree(rules, BASIC, BOTTOMLESS, 400, seed)
    assert_engines_agree(rules, BASIC, 2 * rules.min_bet, 200, seed + 100)


@pytest.mark.parametrize("name", first(1, ["coconut", "strip", "downtown"]))
def test_blackjack_kernel_matches_the_game_at_each_table(name):
    assert_engines_agree(BLACKJACK.tables[name], HI_LO, 1000 * COCONUT, 1000, 1)


@pytest.mark.parametrize("name", [*SYSTEMS, "-1 1 1 1 1 1 .5 0 0 -1", "12 -12 -12 -12 -12 -12 0 0 0 12"])
def test_blackjack_kernel_matches_the_game_for_every_count(name):
    strategy = find_strategy(name).with_ramp(parse_ramp("-20:3,-9:0,-3:2,-1:0,0:1,1:3,3:5,7:9,20:4"))
    assert_engines_agree(DOWNTOWN, strategy, 1000 * COCONUT, 400, 1)


@pytest.mark.parametrize("changes", ["others=4", "shuffle=every-round", "shuffle=every-round others=3"])
def test_blackjack_kernel_matches_the_game_with_company_and_a_shuffler(changes):
    assert_engines_agree(table("downtown", changes), HI_LO, BOTTOMLESS, 200, 1)


def test_blackjack_kernel_plays_any_chart_while_the_computer_players_keep_to_the_tables():
    strategy = replace(BASIC, chart=basic_chart(BLACKJACK.tables["coconut"]))
    rules = table("downtown", "others=2")
    assert_engines_agree(rules, strategy, BOTTOMLESS, 100, 1)
    own, basic = answers(Experiment(rules, (strategy, BASIC), 1_000_000, seed=1))
    assert own.ev + own.margin < basic.ev - basic.margin


def test_blackjack_kernel_matches_the_game_at_a_full_table_dealt_to_the_end():
    rules = table("downtown", "decks=1 penetration=0.9 others=4")
    assert_engines_agree(rules, find_strategy("ko"), BOTTOMLESS, 200, 1)


def test_blackjack_kernel_matches_the_game_when_the_shoe_runs_dry(monkeypatch):
    dry, shuffle = [], Dealer.shuffle
    monkeypatch.setattr(Dealer, "shuffle", lambda dealer: (shuffle(dealer), dry.append(dealer.view.ran_dry)))
    # Dealt deeper than a table allows, where it happens once in thousands of rounds.
    assert_engines_agree(replace(blackjack.STRIP, decks=1, penetration=0.95), HI_LO, BOTTOMLESS, 800, 2)
    assert sum(dry) >= 20


@pytest.mark.parametrize(("strategy", "ev"), [(BASIC, -0.00449), (HI_LO, -0.000425)])
def test_a_seed_keeps_the_cards_that_it_was_released_with(strategy, ev):
    (edge,) = answers(Experiment(blackjack.STRIP, (strategy,), 100_000, seed=1))
    assert edge.ev == pytest.approx(ev, abs=1e-9)


def test_six_decks_h17_das_dealt_to_three_quarters():
    (edge,) = answers(Experiment(ZENDER, (BASIC,), 60_000_000, seed=1))
    assert edge.ev == pytest.approx(-0.00639, abs=3 * edge.se)  # Bill Zender's figure.
    assert edge.se == pytest.approx(1.15 / 60_000_000**0.5, rel=0.02)


def test_counting_beats_basic_strategy_and_swings_more():
    basic, hi_lo = answers(Experiment(blackjack.STRIP, (BASIC, HI_LO), 5_000_000, seed=1))
    assert basic.ev + basic.margin < 0 < hi_lo.ev - hi_lo.margin
    assert hi_lo.sd > 1.5 * basic.sd


@pytest.mark.thorough
def test_worked_out_indices_beat_the_published_ones():
    theirs, ours = answers(Experiment(DOWNTOWN, (ILLUSTRIOUS, HI_LO), 30_000_000, seed=1))
    assert ours.ev > theirs.ev + theirs.se
