"""Crapless, put bets, and the moves that size a bet. Each script ends on a net result and the bets still up."""

import pytest

from tests.support.craps import Table, rules_of

CRAPLESS, PUT = "strip crapless=true", "strip put_bets=true"
INSIDE_44 = {"place-5": 10, "place-6": 12, "place-8": 12, "place-9": 10}


@pytest.mark.parametrize(
    ("table", "script", "net", "bets"),
    [
        (CRAPLESS, "bet pass 10; 34", 10, {}),
        (CRAPLESS, "bet pass 10; 56; !bet pass-odds 21; bet pass-odds 20; 56", 70, {}),
        (CRAPLESS, "bet pass 10; 66; !take pass; !bet pass-odds 11; bet pass-odds 10; 66", 70, {}),
        (CRAPLESS, "22; bet come 10; 12; bet come-odds-3 20; 12", 70, {}),
        (CRAPLESS, "22; bet place-11 12; bet buy-2 20; 56 11", 152, {"place-11": 12, "buy-2": 20}),
        (CRAPLESS, "!bet dont-pass 10; !bet lay-4 40; !bet fire 1; 22; !bet dont-come 10", 0, {}),
        ("coconut crapless=true", "11 34", -5, {}),
        ("strip", "!bet place-2 10; !bet buy-12 20; 22; !bet pass 10; !bet come-6 10", 0, {}),
        (PUT, "22; bet pass 10; !take pass; bet pass 5; !make pass 10; bet pass-odds 45; 22", 105, {}),
        (PUT, "22; bet come-6 10; !take come-6; bet come-odds-6 50; 33; !repeat", 70, {}),
        (PUT, "22; !bet dont-pass 10; !bet dont-come-6 10; !bet come-2 10; !bet come-6 9", 0, {}),
        ("coconut put_bets=true", "22; !bet pass 5", 0, {"pass": 5}),
        ("strip", "!bet horn-high-11 4; bet horn-high-11 5; 56", 27, {}),
        ("strip", "bet horn-high-12 5; 66; bet horn-high-12 5; 11; bet horn-high-12 5; 34", 57 + 26 - 5, {}),
        ("strip", "!bet hi-lo 3; bet hi-lo 2; 11; bet hi-lo 2; 12", 27, {}),
        ("strip", "make inside 110; make inside 44; make inside 44; !make inside 22", 0, INSIDE_44),
        ("strip", "bet across 128; take outside; take place-6 12; make place-8 0", 0, {"place-6": 12}),
        ("strip", "make inside 110; take inside 66; !take across 32; !take inside 66", 0, INSIDE_44),
        ("strip", "make inside 990; !make across 1024; make inside 44", 0, INSIDE_44),
        ("strip", "bet place-8 30; take place-8 18; !take place-8 6; !take place-8 13", 0, {"place-8": 12}),
        ("strip", "bet dont-pass 20; 22; bet dont-pass-odds 120; !make dont-pass 10; make dont-pass 0", 0, {}),
        ("strip", "bet dont-pass 20; 22; !make dont-pass 25; make dont-pass 10", 0, {"dont-pass": 10}),
        ("downtown", "bet buy-4 100; make buy-4 20; 22 34", -21, {}),
        ("strip", "!off; 22; bet place-6 12; bet hard-6 5; bet field 10; off; 34", -10, {"place-6": 12, "hard-6": 5}),
        ("strip", "make inside 44; on; 33; auto inside; 33 34", 28, INSIDE_44),
        ("strip", "22; bet place-6 12; !power place-6; 33; power place-6", 14, {"place-6": 30}),
        ("strip", "22; make inside 44; 23; power inside", 14, INSIDE_44 | {"place-5": 25}),
        ("strip", "22; bet place-6 12; 33 34; bet place-6 12; !power place-6", 2, {"place-6": 12}),
        ("strip max_bet=20", "22; bet place-6 12; 33; power place-6", 14, {"place-6": 18}),
        (
            "strip",
            "bet pass 10; 22; !layout; make inside 44; 33; press place-6; bet hard-8 1; 11 34; layout; !layout",
            -53,
            INSIDE_44 | {"pass": 10},
        ),
        ("strip", "22 11 11; bet place-6 12; 34 22 34; bet place-6 30; layout", -12, {"place-6": 12}),
    ],
)
def test_what_comes_of_a_script(table, script, net, bets):
    played = Table(script, table)
    assert (played.net, played.bets) == (net, bets)


@pytest.mark.parametrize(
    ("typed", "nearest"), [("inside 45", 44), ("inside 64", 66), ("outside 1", 20), ("across 110", 96)]
)
def test_a_total_that_is_not_called_is_refused_with_the_nearest(typed, nearest):
    assert f"the nearest is {nearest}." in Table().refusal(f"make {typed}")


@pytest.mark.parametrize(
    ("typed", "odds"),
    [
        *((typed, "10") for typed in ("10x", "10X", "10×")),
        *((typed, "3-4-5") for typed in ("3-4-5x", "3x4x5x", "3x-4x-5x", "3/4/5", "345x")),
        ("double", "2"),
    ],
)
def test_odds_as_signs_write_them(typed, odds):
    assert rules_of(f"strip odds={typed}").odds == odds
