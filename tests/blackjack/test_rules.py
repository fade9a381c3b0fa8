"""Every rule and setting, by example, for one player. Cards go: player, upcard, player, hole card, draws."""

import pytest

from casino_tui.blackjack.rules import STRIP
from tests.support.blackjack import Table, rules_of

# What is shown: the table, the cards, the play, and what the player wins.
ROUNDS = {
    "higher wins": ("coconut", "K 9 9 8", "deal; stand", 5),
    "lower loses": ("strip", "K 9 7 K", "deal; stand", -10),
    "equal pushes": ("strip", "K 9 9 K", "deal; stand", 0),
    "a dealer bust pays any hand": ("strip", "2 6 3 K K", "deal; stand", 10),
    "bets add": ("coconut", "K 9 9 8", "bet 5; bet 15; deal; stand", 25),
    "clear goes back to the minimum": ("coconut", "K 9 9 8", "bet 50; clear; deal; stand", 5),
    "the whole balance can be bet": ("coconut", "K 9 9 8", "!bet 996; bet 995; !bet 1; deal; stand", 1000),
    "up to the maximum": ("strip max_bet=50", "K 9 9 8", "!bet 41; bet 40; !bet 1; deal; stand", 50),
    "no bet once dealt": ("strip", "K 9 9 8", "!hit; !stand; deal; !bet 5; !deal; !clear; stand; !hit", 10),
    "3:2 is exact": ("coconut", "A 9 K 8", "deal", 7.5),
    "6:5 is exact": ("strip blackjack_pays=6:5", "A 9 K 8", "bet 1; deal", 13.2),
    "1:1": ("strip blackjack_pays=1:1", "A 9 K 8", "deal", 10),
    "naturals push": ("strip", "A K K A", "deal", 0),
    "naturals push without a peek": ("strip peek=false", "A K K A", "deal", 0),
    "a natural always wins": ("coconut", "A K K A", "deal", 7.5),
    "a natural always wins after a peek": ("strip natural_always_wins=true", "A K K A", "deal", 15),
    "a peek under a ten ends the round": ("strip", "5 K 6 A", "deal", -10),
    "a dealer natural beats a drawn 21": ("coconut", "5 K 6 A K", "deal; hit", -5),
    "no peek: a double is lost": ("strip peek=false", "5 K 6 A K", "deal; double", -20),
    "no peek: splits are lost, 21 or not": ("strip peek=false", "A K A A K K", "deal; split", -20),
    "21 ends the hand": ("coconut", "A 9 7 8 3", "deal; hit", 5),
    "a soft hand turns hard": ("strip", "A 9 5 8 K 4", "deal; hit; hit; stand", 10),
    "many cards win nothing by themselves": ("strip", "2 K 2 K 2 2 3 3", "deal; hit; hit; hit; hit; stand", -10),
    "a bust loses to a dealer bust": ("coconut", "K 6 6 K K K", "deal; hit", -5),
    "one-card: one card and no more": ("strip", "2 9 3 8 2", "deal; !double 10; double; !hit", -20),
    "one-card: a bust loses both bets": ("strip", "K 6 6 K K", "deal; double", -20),
    "the maximum limits no double": ("strip max_bet=10", "5 9 6 8 K", "deal; double", 20),
    "the maximum limits no split": ("strip max_bet=10", "9 9 9 8 K K", "deal; split; stand; stand", 20),
    "the maximum limits no raise": ("coconut max_bet=5", "K 9 K 8", "deal; double 10; stand", 15),
    "raise: from 1": ("coconut", "K 9 K 8", "deal; !double 0; !double 11; double 1; stand", 6),
    "raise: the first bet, unasked": ("coconut", "K 9 K 8", "bet 2; deal; double; stand", 14),
    "raise: once": ("coconut", "2 9 3 8 4 K", "deal; double 2; !double 1; hit; !double 1; hit; stand", 7),
    "raise: passes on a split": ("coconut surrender=true", "9 9 9 8", "deal; double; !split; !surrender; stand", 10),
    "raise: not after a hit": ("coconut", "2 9 3 8 4", "deal; hit; !double 1; stand", -5),
    "raise: each split hand once": (
        "coconut double_after_split=true",
        "9 9 9 8 K K",
        "deal; split; double 10; stand; !double 11; double 3; stand",
        23,
    ),
    "a double after a split": ("strip", "8 9 8 8 3 K 2 K", "deal; split; double; double", 40),
    "no double after a split": (
        "strip double_after_split=false",
        "9 9 9 8 2 K",
        "deal; split; !double; stand; stand",
        0,
    ),
    "tens of any rank split": ("strip", "K 9 T 8 9 9", "deal; split; stand; stand", 20),
    "split hands settle apart": ("strip", "8 9 8 K 6 K A", "deal; split; hit; stand", -10),
    "21 after a split pays 1:1": ("strip", "K 9 K 8 A A", "deal; split", 20),
    "21 after a split pushes 21": ("strip", "A 6 A 5 K K K", "deal; split", 0),
    "split aces get one card": ("strip", "A 9 A 8 2 A", "deal; split", -20),
    "split aces are hit": ("coconut", "A 9 A 8 2 7 A 8", "deal; split; hit; stand; !split; hit; stand", 10),
    "aces are resplit": ("strip resplit_aces=true", "A 9 A 8 A K K K", "deal; split; !hit; !double; split", 30),
    "aces need not be resplit": ("strip resplit_aces=true", "A 9 A 8 A K", "deal; split; stand", 0),
    "aces stand at the last hand": ("strip resplit_aces=true max_hands=2", "A 9 A 8 A A", "deal; split", -20),
    "aces that are hit may double": ("strip hit_split_aces=true", "A 9 A 8 2 7 K", "deal; split; double", 30),
    "surrender is half": ("strip", "K K 6 9", "bet 5; deal; surrender", -7.5),
    "surrender is half against a natural": ("strip peek=false", "K K 6 A", "deal; surrender", -5),
    "surrender comes after insurance": ("strip", "K A 6 9", "deal; !surrender; insure; surrender", -10),
    "no surrender after a split": ("strip", "9 9 9 8 K K", "deal; split; !surrender; stand; stand", 20),
    "no surrender after a hit": ("strip", "4 9 4 8 K", "deal; hit; !surrender; !split; !double; stand", 10),
    "no surrender downtown": ("downtown", "K K 6 9", "deal; !surrender; stand", -5),
    "insurance pays 2:1": ("strip", "K A 9 K", "bet 1; deal; !hit; insure", 0),
    "insurance costs exactly half": ("strip", "K A K 8", "bet 1; deal; insure; !insure; stand", 5.5),
    "insurance declined": ("strip", "K A 9 K", "deal; decline", -10),
    "an insured natural is even money": ("strip", "A A K K", "deal; insure", 10),
    "so it is with no dealer natural": ("strip", "A A K 5", "deal; insure", 10),
    "insurance waits where there is no peek": ("strip peek=false", "5 A 6 K 9", "deal; insure; double", -10),
    "insurance pays a bust hand too": ("strip peek=false", "K A 6 K K", "deal; insure; hit", 0),
    "a drawn 21 pays no insurance": ("strip peek=false", "K A K 4 6", "deal; insure; stand", -15),
    "no insurance under a ten": ("strip", "K K K 9", "deal; !insure; !decline; stand", 10),
    "no insurance at the coconut table": ("coconut", "K A K 8", "deal; !insure; stand", 5),
}


@pytest.mark.parametrize("name", ROUNDS)
def test_round(name):
    table, cards, script, net = ROUNDS[name]
    assert Table(cards, script, table).nets == [net]


@pytest.mark.parametrize(
    ("dealer", "ends"),
    [
        ("s17", ["K62", "K7", "6A", "5A2", "7A", "K6A", "24A"]),
        ("h17", ["K62", "K7", "6A2", "5A2", "7A", "K6A", "24A2", "6AK", "6A5K"]),
        ("s16", ["K6", "K52", "5A", "4A2", "6A"]),
    ],
)
def test_where_the_dealer_stops(dealer, ends):
    for up, *rest in ends:
        assert Table(f"K {up} K {' '.join(rest)}", "deal; stand", f"strip dealer={dealer}").dealer == up + "".join(rest)


@pytest.mark.parametrize(
    ("table", "cards", "script", "dealer"),
    [
        ("strip", "K 5 6 6 K 9", "deal; hit", "56"),
        ("coconut", "K 5 6 6 K 9", "deal; hit", "569"),
        ("coconut", "K 5 A 6 9", "deal", "56"),
        ("coconut surrender=true", "K 5 6 6 9", "deal; surrender", "56"),
        ("strip", "K 5 K 6 5 K 8 9", "deal; split; hit; stand", "569"),
    ],
)
def test_the_dealer_draws_only_against_a_hand_that_is_left(table, cards, script, dealer):
    played = Table(cards, script, table)
    assert (played.dealer, played.view.phase) == (dealer, "settled")


@pytest.mark.parametrize(
    ("setting", "allowed"), [("any", "35 45 46 56 57 A8 A9"), ("9-11", "45 46 56"), ("10-11", "46 56")]
)
@pytest.mark.parametrize("table", ["strip", "coconut"])
def test_double_on_counts_hard_totals(table, setting, allowed):
    hands = ["35", "45", "46", "56", "57", "A8", "A9"]
    dealt = {hand: Table(f"{hand[0]} 9 {hand[1]} 8", "deal", f"{table} double_on={setting}") for hand in hands}
    assert [hand for hand in hands if "double" in dealt[hand].legal] == allowed.split()


@pytest.mark.parametrize("most", [2, 3, 4])
def test_splitting_stops_at_the_most_hands(most):
    played = Table("8 9 8 K 8 8 8", "deal" + "; split" * (most - 1), f"strip max_hands={most}")
    assert f"{most} hands at most" in played.refusal("split")
    assert played.hands == ["88"] + ["8"] * (most - 1)


def test_a_split_hand_is_finished_before_the_next_gets_its_card():
    played = Table("8 9 8 K 2 3", "deal; split; hit")
    assert played.hands == ["823", "8"]
    assert played.play("stand").view.hand_index == 1


@pytest.mark.parametrize(
    ("table", "balance", "legal"),
    [
        ("strip", 20, "hit stand split double surrender"),
        ("strip", 19.5, "hit stand surrender"),
        ("coconut", 10, "hit stand split double"),
        ("coconut", 6, "hit stand double"),
        ("coconut", 5.5, "hit stand"),
    ],
)
def test_nothing_is_offered_without_the_money(table, balance, legal):
    assert Table("8 9 8 K", "deal", table, [balance]).legal == legal


def test_a_raise_stays_within_the_coconuts_in_hand():
    played = Table("K 9 K 8", "deal", "coconut", [8.5])
    assert "add 1 to 3" in played.refusal("double")
    assert played.play("!double 4; double 3; stand").nets == [8]


def test_insurance_is_offered_only_with_the_money():
    assert [Table("K A 9 8", "deal", "strip", [each]).view.phase for each in (15, 14.5)] == ["insurance", "playing"]


def test_an_ace_that_cannot_be_resplit_for_want_of_money_stands():
    assert Table("A 9 A 8 A K", "deal; split", "strip resplit_aces=true", [20]).nets == [0]


def test_repeat_bets_the_last_first_bet_and_deals():
    played = Table("5 9 6 8 K  K 9 9 8", "!repeat; bet 15; deal; double; again")
    assert played.view.seat.bet == 10_00
    assert played.play("repeat; stand").nets == [75]


def test_what_cannot_be_paid_for_is_not_listed():
    played = Table("K 9 7 K", "bet 20; deal; stand; again", "strip", [40])
    assert played.legal == "clear deal"
    assert "Ann cannot repeat" in played.refusal("repeat")


def test_the_three_tables():
    usual = [each.key for each in STRIP.SETTINGS if not each.unusual]
    tables = {name: rules_of(name) for name in ("coconut", "strip", "downtown")}
    assert not any(rules.unusual for rules in tables.values())
    assert {name: " ".join(map(rules.settings().get, usual)) for name, rules in tables.items()} == {
        "coconut": "6 s17 3:2 true false true raise any false 2 false true false true false 5 1,000,000,000"
        " cut-card 0.75 0 false",
        "strip": "6 s17 3:2 false true false one-card any true 4 false false true true true 10 5,000"
        " cut-card 0.75 0 true",
        "downtown": "2 h17 3:2 false true false one-card any true 4 false false false true true 5 1,000"
        " cut-card 0.75 0 false",
    }
