"""Each bet of the full table: what it pays, when it may go up and come down, and when it works."""

import pytest

from casino_tui.craps.bets import BETS
from tests.support.craps import Table

EASY = {2: "11", 3: "12", 4: "13", 5: "23", 6: "24", 7: "34", 8: "35", 9: "45", 10: "46", 11: "56", 12: "66"}
FOUR_POINTS = "22 22 23 23 33 33 44 44"

STRIP = [
    # The line.
    ("bet pass 10; 34", 10, {}),
    ("bet pass 10; take pass", 0, {}),
    ("bet pass 10; 22; !take pass; !bet pass 10; !bet dont-pass 10", 0, {"pass": 10}),
    ("bet dont-pass 10; 11; bet dont-pass 10; 12", 20, {}),
    ("bet dont-pass 10; 34; bet dont-pass 10; 56", -20, {}),
    ("bet dont-pass 10; 66", 0, {}),
    ("bet dont-pass 10; 22 66 11 56 34", 10, {}),
    ("bet dont-pass 10; 22 22", -10, {}),
    ("bet dont-pass 10; 22; !bet dont-pass 10; bet dont-pass-odds 60; take dont-pass; !bet dont-pass 10", 0, {}),
    ("bet pass 10; bet dont-pass 10; 66", -10, {}),
    # Come bets.
    ("!bet come 10; !bet dont-come 10; 22; !bet come-6 10; !bet dont-come-6 10", 0, {}),
    ("22; bet come 10; take come", 0, {}),
    ("22; bet come 10; 34", 10, {}),
    ("22; bet come 10; 56; bet come 10; 66", 0, {}),
    ("22; bet come 10; 33; !take come-6; !take come; !bet come-6 10", 0, {"come-6": 10}),
    ("22; bet come 10; 22", 0, {"come-4": 10}),
    ("22; bet come 10; 22 22", 10, {}),
    ("22; bet come 10; 33; bet come-odds-6 50; bet come 15; 33", 70, {"come-6": 15}),
    ("22; bet come 10; 33; bet come 15; 34", 5, {}),
    ("22; bet dont-come 10; 66", 0, {}),
    ("22; bet dont-come 10; 12; bet dont-come 15; 34", -5, {}),
    ("22; bet dont-come 10; 33; bet dont-come 15; 33", -10, {"dont-come-6": 15}),
    ("22; bet dont-come 10; 33; bet dont-come-odds-6 60; take dont-come-6", 0, {}),
    # Odds.
    ("!bet pass-odds 10; bet pass 10; !bet pass-odds 10; 22; !bet dont-pass-odds 10", 0, {"pass": 10}),
    ("bet pass 10; 22; bet pass-odds 1; take pass-odds", 0, {"pass": 10}),
    ("bet pass 10; 22; bet pass-odds 30; 34", -40, {}),
    ("22; bet come 10; !bet come-odds-6 5; 33; !bet come-odds-8 5; bet come-odds-6 50; 34", -60, {}),
    ("22; bet come 10; 33; bet come-odds-6 50; 22 34", -10, {}),
    ("22; bet come 10; 33 22; bet come-odds-6 50; 33", 10, {}),
    ("22; bet come 10; 33; bet come-odds-6 50; 22 44", 0, {"come-6": 10, "come-odds-6": 50}),
    ("22; bet come 10; 33; bet come-odds-6 50; on come-odds-6; 22 33", 70, {}),
    ("22; bet come 10; 33; bet come-odds-6 50; off come-odds-6; 34", -10, {}),
    ("22; bet dont-come 10; 33; bet dont-come-odds-6 60; 22 34", 60, {}),
    ("22; bet dont-come 10; 33; bet dont-come-odds-6 60; 22 33", -70, {}),
    ("bet dont-pass 10; 22; !bet dont-pass-odds 1; bet dont-pass-odds 2; bet dont-pass-odds 1; 34", 11, {}),
    # The numbers.
    ("bet place-6 12; bet buy-6 20; 34 33", 0, {"place-6": 12, "buy-6": 20}),
    ("22; bet place-4 10; 22 34", 18, {"place-4": 10}),
    ("22; bet place-6 12; bet buy-5 20; 34", -32, {}),
    ("22; bet place-6 10; 33", 11, {"place-6": 10}),
    ("22; bet buy-10 10; 55", 19, {"buy-10": 10}),
    ("22; bet buy-10 39; 55", 77, {"buy-10": 39}),
    ("22; bet buy-10 40; 55", 78, {"buy-10": 40}),
    ("bet lay-4 40; 34", 19, {}),
    ("bet lay-4 79; 34", 38, {}),
    ("bet lay-4 40; 22", -40, {}),
    ("bet big-6 10; 33 15", 20, {"big-6": 10}),
    ("bet big-8 10; 34", -10, {}),
    ("bet hard-4 1; bet hard-10 1; 22 55", 14, {"hard-4": 1, "hard-10": 1}),
    ("bet hard-6 1; bet hard-8 1; 33 44", 18, {"hard-6": 1, "hard-8": 1}),
    ("22; bet hard-6 5; bet hard-8 5; 15 11", -5, {"hard-8": 5}),
    ("bet hard-6 5; 34", -5, {}),
    # Calls.
    ("bet place-6 12; on place-6; 33", 14, {"place-6": 12}),
    ("bet place-6 12; on place-6; bet place-6 6; 33 33 34", 24, {}),
    ("bet place-6 12; on place-6; auto place-6; 34", 0, {"place-6": 12}),
    ("bet place-6 12; on place-6; 34; bet place-6 12; 34", -12, {"place-6": 12}),
    ("22; bet place-6 12; off place-6; 33 34 22 33", 0, {"place-6": 12}),
    ("22; bet place-6 12; off place-6; take place-6; bet place-6 12; 33", 14, {"place-6": 12}),
    ("bet buy-4 20; on buy-4; 22", 39, {"buy-4": 20}),
    ("bet lay-4 40; off lay-4; 34 22", 0, {"lay-4": 40}),
    ("bet hard-6 5; off hard-6; 33 15 34", 0, {"hard-6": 5}),
    ("!off place-6; bet pass 10; 22; bet pass-odds 1; !off pass; !off pass-odds; 34", -11, {}),
    ("bet field 10; bet big-6 10; bet fire 1; !off field; !on big-6; !auto fire; clear", 0, {}),
    # Hops.
    ("bet hop-2-5 1; 52; bet hop-2-5 1; 25", 30, {}),
    ("bet hop-2-5 1; 34", -1, {}),
    ("bet hop-3-3 1; 33; bet hop-3-3 1; 24", 29, {}),
    # Fire.
    ("bet fire 1; take fire; bet fire 2; 11; !take fire; !bet fire 1; 34; !bet fire 1", 0, {"fire": 2}),
    ("bet fire 1; 22 22 23 23 33 33 33 33 22 22 44 34", -1, {}),
    (f"bet fire 1; {FOUR_POINTS} 34", 0, {"fire": 1}),
    (f"bet fire 1; {FOUR_POINTS} 34 45 34", 24, {}),
    (f"bet fire 1; {FOUR_POINTS} 45 45 55 34", 249, {}),
    (f"bet fire 1; {FOUR_POINTS} 45 45 55 55; !bet fire 1; 22 34", 999, {}),
    (f"{FOUR_POINTS} 45 34; bet fire 1; 55 55 45 34", -1, {}),
    # All, Tall and Small.
    ("bet small 1; 11 12 22 23; !take small; !bet small 1; !bet tall 1; 33", 30, {}),
    ("bet tall 1; bet all 1; 44 45 55 56 66", 30, {"all": 1}),
    ("bet all 1; bet small 1; bet tall 1; 11 12 22 23 33 44 45 55 56 66", 210, {}),
    ("bet small 1; 11 12 34; bet small 1; 22 23 33 34", -2, {}),
    ("22 22 34; bet all 1; take all; bet tall 1; 34", -1, {}),
    # Limits.
    ("!bet pass -500; !bet pass 0; !bet pass; !bet 10; !bet place-7 12; !bet field 1001; !take field", 0, {}),
    ("bet place-6 12; bet place-6 1; !take place-6 6", 0, {"place-6": 13}),
    ("!bet horn 6; !bet world 4; !bet c-and-e 3; bet horn 4; !bet horn 2", 0, {"horn": 4}),
]

OTHER_TABLES = [
    ("downtown", "bet field 5; 66", 15, {}),
    ("strip field_12=3", "bet field 10; 11", 20, {}),
    ("downtown", "bet buy-4 20; take buy-4", 0, {}),
    ("downtown", "22; bet buy-10 20; 55", 39, {}),
    ("downtown", "22; bet buy-10 20; 34", -21, {}),
    ("downtown", "bet buy-10 20; 34 55", 0, {"buy-10": 20}),
    ("downtown", "bet lay-4 40; 34", 19, {}),
    ("downtown", "bet lay-4 40; 22", -41, {}),
    ("strip hardways_on_come_out=false", "bet hard-6 5; 34 33 33", 45, {"hard-6": 5}),
    ("strip hardways_on_come_out=false", "bet hard-6 5; on hard-6; 34", -5, {}),
    ("strip min_bet=1", "!bet lay-4 3; !bet buy-6 1; bet lay-4 4; 34", 1, {}),
    ("downtown min_bet=1", "!bet lay-4 3; !bet buy-5 1; bet buy-4 1", 0, {"buy-4": 1}),
    ("strip max_bet=20", "bet pass 20; !bet pass 1; !bet two 21; 22; bet pass-odds 60; 22", 140, {}),
]


@pytest.mark.parametrize(("table", "script", "net", "bets"), [("strip", *case) for case in STRIP] + OTHER_TABLES)
def test_scripts(table, script, net, bets):
    played = Table(script, table)
    assert (played.net, played.bets) == (net, bets)


@pytest.mark.parametrize(
    ("numbers", "odds", "laid", "place", "buy", "lay"),
    [((4, 10), 60, 30, 108, 117, 29), ((5, 9), 45, 40, 84, 87, 38), ((6, 8), 36, 50, 70, 69, 48)],
)
def test_what_each_number_pays(numbers, odds, laid, place, buy, lay):
    for n in numbers:
        dice = EASY[n]
        assert Table(f"bet pass 10; {dice}; bet pass-odds 30; {dice}").net == 10 + odds
        assert Table(f"{dice}; bet come 10; {dice} {dice}; bet come 10; {dice} {dice}").net == 20
        assert Table(f"22; bet come 10; {dice}; bet come-odds-{n} 30; on come-odds-{n}; {dice}").net == 10 + odds
        assert Table(f"bet dont-pass 10; {dice}; bet dont-pass-odds 60; 34").net == 10 + laid
        assert Table(f"22; bet dont-come 10; {dice}; bet dont-come-odds-{n} 60; 34").net == 10 + laid
        assert Table(f"22; bet place-{n} 60; {dice}").net == place
        assert Table(f"22; bet buy-{n} 60; {dice}").net == buy
        assert Table(f"bet lay-{n} 60; 34").net == lay


@pytest.mark.parametrize(
    ("bet", "stake", "wins"),
    [
        ("field", 10, {2: 20, 3: 10, 4: 10, 9: 10, 10: 10, 11: 10, 12: 20}),
        ("any-seven", 1, {7: 4}),
        ("any-craps", 1, {2: 7, 3: 7, 12: 7}),
        ("two", 1, {2: 30}),
        ("three", 1, {3: 15}),
        ("eleven", 1, {11: 15}),
        ("twelve", 1, {12: 30}),
        ("horn", 4, {2: 27, 3: 12, 11: 12, 12: 27}),
        ("world", 5, {2: 26, 3: 11, 7: 0, 11: 11, 12: 26}),
        ("c-and-e", 2, {2: 6, 3: 6, 11: 14, 12: 6}),
    ],
)
def test_one_roll_bets_are_decided_by_every_total_and_come_down(bet, stake, wins):
    for total, dice in EASY.items():
        table = Table(f"bet {bet} {stake}; {dice}")
        assert (table.net, table.bets) == (wins.get(total, -stake), {})


@pytest.mark.parametrize(
    ("odds", "flat", "dice", "taken", "laid"),
    [
        ("3-4-5", 10, "22", 30, 60),
        ("3-4-5", 10, "45", 40, 60),
        ("3-4-5", 11, "44", 55, 66),
        ("10", 10, "55", 100, 200),
        ("10", 10, "23", 100, 150),
        ("1", 11, "23", 11, 16),
        ("2", 11, "33", 22, 26),
        ("100", 10, "33", 1000, 1200),
    ],
)
def test_odds_stop_at_the_multiple(odds, flat, dice, taken, laid):
    n = sum(map(int, dice))
    limits = {"pass-odds": taken, f"come-odds-{n}": taken, "dont-pass-odds": laid, f"dont-come-odds-{n}": laid}
    line = Table(f"bet pass {flat}; bet dont-pass {flat}; {dice}", f"strip odds={odds}", 10_000)
    come = Table(f"22; bet come {flat}; bet dont-come {flat}; {dice}", f"strip odds={odds}", 10_000)
    for name, limit in limits.items():
        table = come if "come" in name else line
        assert f"stop at {limit:,}." in table.refusal(f"bet {name} {limit + 1}")
        assert table.play(f"bet {name} {limit}; !bet {name} 1").bets[name] == limit


def test_the_table_minimum_holds_for_these_bets_and_the_rest_start_at_one():
    held = ("pass", "dont-pass", "come", "dont-come", "place", "buy", "lay", "big", "field")
    for name, bet in BETS.items():
        if bet.flat or (bet.number and "come" in name):
            continue
        table = Table("22" if "come" in name else "", f"strip crapless={bet.number in (2, 3, 11, 12)}")
        if name.rstrip("-0123456789") in held:
            assert "minimum, 10" in table.refusal(f"bet {name} 9")
        else:
            assert table.play(f"bet {name} {bet.legs}").bets == {name: bet.legs}


def test_vig_up_front_is_worked_out_on_the_whole_stake():
    table = Table("bet buy-4 10", "downtown")
    assert (table.view.balance, table.view.on_table, table.bets) == (98_900, 1100, {"buy-4": 10})
    assert table.play("bet buy-4 20").view.on_table == 3100
    assert table.play("bet buy-4 10").view.on_table == 4200
    assert table.play("22; take buy-4").view.balance == 100_000


def test_vig_up_front_must_be_in_hand():
    assert "21 with the vig" in Table("", "downtown", 20).refusal("bet buy-4 20")
    assert Table("bet buy-4 20", "strip", 20).view.balance == 0


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ("bet place-6 10", "12 is the next amount"),
        ("bet place-5 11", "15 is the next amount"),
        ("bet lay-5 10", "12 is the next amount"),
        ("bet pass 10; 23; bet pass-odds 5", "6 is the next amount"),
        ("bet place-6 5000", "5,004 would pay in full, but is over the limit. Try 4,998."),
    ],
)
def test_a_bet_that_loses_to_rounding_names_the_next_amount(script, notice):
    assert notice in Table(script, balance=9000).events[0].notice


def test_a_bet_that_pays_in_full_has_no_notice():
    assert Table("bet place-6 10; bet place-6 2").events[0].notice == ""
