import random
import statistics
from fractions import Fraction

import pytest

from casino_tui.craps.bets import BOX_NUMBERS, THROWS, WAYS
from casino_tui.craps.view import Marks
from casino_tui.odds.craps import edge, edge_at, edges, expected, felt_cost, next_roll, stake_edge, variance, win_chance
from tests.support.craps import Table, covered, rules_of

STRIP, DOWNTOWN = rules_of("strip"), rules_of("downtown")

# Exact fractions computed for this project from the pay table, apart from this code, with vig at exactly 5%.
BOTH = {
    "pass come": "7/495",
    "dont-pass dont-come": "3/220",
    "pass-odds dont-pass-odds come-odds-5 dont-come-odds-8": "0",
    "place-4 place-10": "1/15",
    "place-5 place-9": "1/25",
    "place-6 place-8": "1/66",
    "big-6 big-8 hard-6 hard-8": "1/11",
    "hard-4 hard-10 any-craps c-and-e three eleven hop-2-5": "1/9",
    "two twelve hop-3-3": "5/36",
    "any-seven": "1/6",
    "horn": "1/8",
    "world": "2/15",
}
BY_TABLE = {
    "strip": {
        "buy-4 buy-10 lay-4 lay-10": "1/60",
        "buy-5 buy-9 lay-5 lay-9": "1/50",
        "buy-6 buy-8 lay-6 lay-8": "1/44",
        "field": "1/18",
    },
    "downtown": {
        "buy-4 buy-5 buy-6 buy-8 buy-9 buy-10": "1/21",
        "lay-4 lay-10": "1/41",
        "lay-5 lay-9": "1/31",
        "lay-6 lay-8": "1/25",
        "field": "1/36",
    },
}
LONG_SHOTS = {"fire": 0.2076275049817825, "small": 0.18302881329197118, "tall": 0.18302881329197118}
LONG_SHOTS["all"] = 0.20608668147433756


@pytest.mark.parametrize("table", BY_TABLE)
def test_edges_match_the_reference_figures(table):
    rules = rules_of(table)
    want = {name: Fraction(value) for names, value in (BOTH | BY_TABLE[table]).items() for name in names.split()}
    found = edges(rules)
    assert {name: found[name] for name in want} == want
    assert {name: float(found[name]) for name in LONG_SHOTS} == pytest.approx(LONG_SHOTS, abs=1e-14)


@pytest.mark.parametrize("rules", [STRIP, DOWNTOWN])
def test_whole_coconuts_give_the_same_edges_where_nothing_rounds(rules):
    assert {name: edge_at(rules, name, 12_000) for name in edges(rules)} == edges(rules)


def test_rounding_and_the_least_vig_make_a_small_bet_dearer():
    assert edge_at(STRIP, "place-6", 1000) == Fraction(1, 22)
    assert edge_at(STRIP, "buy-4", 1000) == Fraction(1, 30)


def test_a_pass_line_table_has_one_edge():
    assert edges(rules_of("coconut")) == {"pass": Fraction(7, 495)}


def test_chances():
    assert win_chance(STRIP, "pass") == Fraction(244, 495)
    assert win_chance(STRIP, "dont-pass") == Fraction(949, 1980)
    assert win_chance(STRIP, "pass-odds") == win_chance(STRIP, "pass-odds", Marks()) == Fraction(67, 165)
    assert win_chance(STRIP, "hard-8") == Fraction(1, 11)
    assert win_chance(STRIP, "small", Marks(rolled=frozenset({3, 4, 5, 6, 9}))) == Fraction(1, 7)
    assert win_chance(STRIP, "fire", Marks(4, frozenset({5, 6, 8}))) > win_chance(STRIP, "fire")
    for point in BOX_NUMBERS:
        chance = Fraction(WAYS[point], WAYS[point] + 6)
        assert win_chance(STRIP, "pass", Marks(point)) == win_chance(STRIP, f"come-{point}") == chance


@pytest.mark.parametrize(
    ("table", "script"),
    [("strip", ""), ("downtown", "off lay-4; off come-odds-5"), ("downtown", "22"), ("strip", "11 12 56 22; across")],
)
def test_the_next_roll_is_what_the_game_would_pay(table, script):
    played = covered(table).play(script)
    start, nets = played.game, {total: [] for total in WAYS}
    for first, second in THROWS:
        played.game = start
        nets[first + second].append(played.play(f"{second}{first}").game.round.net)
    assert next_roll(start.view) == {total: (min(found), max(found)) for total, found in nets.items()}


def test_the_next_roll_has_a_range_where_hard_and_easy_differ():
    swings = next_roll(Table("22; bet hard-6 5").view)
    assert (swings[6], swings[7], swings[8]) == ((-500, 4500), (-500, -500), (0, 0))
    assert set(next_roll(Table().view).values()) == {(0, 0)}


def test_the_cost_of_the_felt_counts_vig_paid_up_front():
    assert felt_cost(Table("bet place-6 66; bet buy-4 20", "downtown").view) == pytest.approx(200)


def test_only_decided_bets_are_expected_to_lose():
    table = Table("22; bet come 495; bet place-8 66; 33")
    assert expected(STRIP, table.game.round) == 0
    assert edge(STRIP, "come-6") == edge(STRIP, "come")
    assert expected(STRIP, table.play("bet come-odds-6 5; 34").game.round) == pytest.approx(-800)
    assert expected(STRIP, Table("bet dont-pass 220; 66").game.round) == pytest.approx(-300)
    assert expected(DOWNTOWN, Table("bet lay-4 40; 34", "downtown").game.round) == pytest.approx(-100)


def test_variance_by_hand():
    pass_line = Table("22 11 34", "coconut")
    assert variance(pass_line.view.rules, pass_line.game.round) == pytest.approx(500**2 * (1 - (7 / 495) ** 2))
    assert variance(STRIP, Table("bet any-seven 1; 11").game.round) == pytest.approx(500**2 * 5 / 36)
    assert variance(STRIP, Table("bet place-6 12; 33").game.round) == 0


def test_hedged_bets_cancel_in_the_variance():
    assert variance(STRIP, Table("bet pass 10; bet dont-pass 10; 22 11").game.round) == pytest.approx(0)


def test_luck_averages_to_zero_and_spreads_as_the_variance_says():
    pick, luck, spread = random.Random(4), [], []
    table = Table(balance=10**6)
    start = table.game
    for _ in range(600):
        table.game = start
        table.play("bet pass 10; bet place-6 12; bet place-8 12; bet lay-4 40; on place-6; on place-8")
        luck.append(0)
        spread.append(0)
        while table.bets:
            played = table.play(f"{pick.randint(1, 6)}{pick.randint(1, 6)}").game.round
            luck[-1] += played.net - expected(STRIP, played)
            spread[-1] += variance(STRIP, played)
    assert abs(sum(luck)) < 3 * sum(spread) ** 0.5
    assert statistics.pvariance(luck) == pytest.approx(statistics.mean(spread), rel=0.2)


def test_every_bet_has_a_chance_and_none_beats_the_house():
    assert all(0 < win_chance(STRIP, name) < 1 and edge(STRIP, name) >= 0 for name in edges(STRIP))


def test_crapless_and_horn_high_edges():
    found = edges(rules_of("strip crapless=true"))
    want = {"pass": "373/6930", "place-2": "1/14", "place-3": "1/16", "buy-12": "1/140", "horn-high-11": "11/90"}
    assert {name: str(found[name]) for name in want} == want
    assert not {"dont-pass", "lay-4", "fire"} & set(found)
    assert "place-2" not in edges(STRIP)


@pytest.mark.parametrize(
    ("table", "bet", "amount", "own"),
    [("downtown", "buy-4", 5, "1/6"), ("strip", "lay-4", 10, "1/15"), ("strip", "buy-5", 10, "1/25")],
)
def test_a_stake_has_its_own_edge_after_rounding_and_vig(table, bet, amount, own):
    played = Table(f"22; bet {bet} {amount}", table)
    cost = played.view.on_table * float(Fraction(own))
    assert stake_edge(played.view, bet) == Fraction(own)
    assert felt_cost(played.view) == pytest.approx(cost)
    assert expected(played.view.rules, played.play("34").game.round) == pytest.approx(-cost)


def test_odds_that_round_have_an_edge():
    assert stake_edge(Table("bet pass 10; 23; bet pass-odds 5").view, "pass-odds") == Fraction(1, 25)


def test_the_part_of_a_bet_that_was_put_has_the_edge_of_its_number():
    played = Table("bet pass 495; 33; bet pass 110; bet come-4 30", "strip put_bets=true")
    assert stake_edge(played.view, "come-4") == edge(played.view.rules, "come-4") == Fraction(1, 3)
    assert expected(played.view.rules, played.play("34").game.round) == pytest.approx(-(700 + 1000 + 1000))
