import pytest

from casino_tui.craps.bets import BETS, BOX_NUMBERS, CRAPLESS_POINTS, THROWS
from casino_tui.words.craps.play import hint, situation, stickman, table, tell
from casino_tui.words.craps.rules import rules_page
from casino_tui.words.craps.spots import spot
from tests.support.craps import Table, covered, rules_of


def told(script, table="strip"):
    return " ".join(filter(None, map(tell, Table(script, table).events)))


@pytest.mark.parametrize(
    ("script", "sentences"),
    [
        ("bet pass 10", "Pass line: 10."),
        ("bet place-6 10", "off on the come-out. Wins round down: 12 is the next amount that pays in full."),
        ("bet place-6 12; off place-6", "The bet on Place 6 is off until you call it on."),
        ("bet field 10; take field", "You take down 10 from Field."),
        ("bet pass 10; 22", "Rolled 2 and 2, making 4. The point is 4. Ann has 990 coconuts, and 10 on the table."),
        ("22; bet place-5 10; 23", "Place 5 wins 14 and stays up."),
        ("22; bet come 10; 45", "Come travels to the 9."),
        ("bet dont-pass 10; 66", "Craps. Don't pass pushes: you get 10 back."),
        ("bet pass 10; 22; max-odds; 34", "Seven out. Pass odds lose 30. Pass line loses 10. Ann has 960 coconuts."),
        ("22; bet come 10; 33; max-odds; 22 34", "Come odds 6 were off: you get 50 back. Come 6 loses 10."),
    ],
)
def test_events_are_told(script, sentences):
    assert sentences in told(script)


def test_vig_paid_up_front_is_named():
    assert told("bet lay-4 40", "downtown") == "Lay 4: 40, plus 1 vig."
    assert "Lay 4 loses 41, with the vig." in told("bet lay-4 40; 22", "downtown")


@pytest.mark.parametrize(
    ("dice", "point", "call"),
    [
        ((3, 4), None, "Seven, a winner!"),
        ((3, 4), 6, "Seven out, line away"),
        ((6, 6), None, "Twelve, boxcars, craps"),
        ((4, 4), None, "Hard eight, mark the 8"),
        ((2, 4), 6, "Easy six, a winner!"),
        ((2, 3), 6, "Five, no field five"),
    ],
)
def test_the_stickman(dice, point, call):
    assert stickman(dice, point) == call


def test_every_call_fits():
    for points in (BOX_NUMBERS, CRAPLESS_POINTS):
        assert all(3 < len(stickman(dice, point, points)) <= 26 for dice in THROWS for point in (None, *points))


def test_every_spot_fits_two_lines():
    rich = Table("bet dont-pass 1000000000; 22", "downtown odds=100 max_bet=1000000000", 10**9)
    tables = [Table(), Table("bet all 1; 11"), Table("22", "downtown"), covered(), covered().play("22"), rich]
    lines = [
        line for played in tables for name in filter(played.view.rules.offers, BETS) for line in spot(played.view, name)
    ]
    assert [line for line in lines if not (len(line) <= 78 and line.isascii() and line.endswith("."))] == []


@pytest.mark.parametrize(
    ("script", "name", "words"),
    [
        ("", "place-8", "Place 8 pays 7 to 6. House edge 1.52%. Off until a point is set. Wins on an 8 before a 7"),
        ("bet place-8 12; on place-8", "place-8", "Called on."),
        ("bet pass 10; 23", "pass-odds", "pay 3 to 2. No house edge."),
        ("bet pass 10; 23", "pass-odds", "Up to 40."),
        ("", "come", "Bet it when the point is on."),
        ("", "world", "For each 5 bet: 2 or 12 wins 26; 3 or 11 wins 11; 7 ties."),
        ("bet small 1; 11 22 44", "small", "Still needs 3, 5 and 6"),
        ("bet fire 1; 22 22", "fire", "Made: 1 of 6."),
    ],
)
def test_a_spot_teaches(script, name, words):
    assert words in " ".join(spot(Table(script).view, name))


def test_hints():
    assert "from here is 33.33%" in hint(Table("22", "coconut").view)
    assert "1.41%" in hint(Table().view)
    assert "Place 6 wins on the same rolls as Big 6, and costs 1.52%, not 9.09%." in hint(Table("bet big-6 12").view)
    assert "room for odds" in hint(Table("bet pass 10; 22").view)
    assert hint(Table("bet pass 10; 22; max-odds").view) == "On average, the bets on the felt cost 0.14 coconuts."


def test_a_resumed_table_is_described():
    view = Table("bet pass 10; 44; bet hard-8 2; max-odds").view
    assert situation(view) == "The point is 8: roll an 8 before a 7 to win."
    assert table(view) == ["Pass line: 10.", "Pass odds: 50.", "Hard 8: 2."]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("min_bet=25", "25 to 5,000"),
        ("odds=20", "Up to 20 times the bet"),
        ("field_12=3", "12 pays 3 to 1"),
        ("vig=up-front", "paid up front"),
        ("hardways_on_come_out=false", "They rest on a come-out"),
        ("layout=pass-line", "one bet, one round"),
    ],
)
def test_the_rules_page_follows_the_settings(change, words):
    assert words in str(rules_page(rules_of(f"strip {change}")))
    assert words not in str(rules_page(rules_of("strip")))
