import pytest

from tests.support.lines import answers, said


def test_the_state_at_a_full_table():
    first, *_, state = answers("craps --table strip --dice 22", "bet pass 10; roll; BET PLACE-6 12; again")
    assert (first["point"], first["dice"], first["players"][0]["bets"]) == (None, None, {})
    assert (state["ok"], state["phase"], state["point"], state["dice"]) == (True, "betting", 4, [2, 2])
    assert {"bet", "take", "roll"} <= set(state["legal"])
    assert state["players"] == [
        {"name": "Player", "balance": 978, "on_table": 22, "bets": {"pass": 10, "place-6": 12}, "calls": {}}
    ]


def test_vig_paid_up_front_is_on_the_table_and_not_in_the_bet():
    [player] = answers("craps --table downtown --seed 1", "bet buy-4 40; off buy-4")[-1]["players"]
    assert (player["on_table"], player["bets"], player["calls"]) == (42, {"buy-4": 40}, {"buy-4": "off"})


@pytest.mark.parametrize(
    "typed", ["place-6 1200", "Place 6 1 200", "place-6 $1,200", "place 6 1.2k", "place-6 1200 coconuts"]
)
def test_names_and_amounts_may_hold_spaces(typed):
    assert answers("craps --table strip --balance 5k", f"bet {typed}")[-1]["players"][0]["bets"] == {"place-6": 1200}


@pytest.mark.parametrize(
    ("table", "typed", "cause"),
    [
        ("strip", "bet 10", "Say which bet"),
        ("strip", "bet pass", "No amount"),
        ("strip", "bet place-6 1.5", "whole number"),
        ("strip", "bet feild 10", "Did you mean field"),
        ("strip", "roll 7", "takes no"),
        ("strip", "hit", "not a command"),
        ("coconut", "bet abc", "plain digits"),
        ("coconut", "bet field 5", "pass line"),
        ("coconut", "again", "not over"),
    ],
)
def test_a_refusal_names_its_cause(table, typed, cause):
    assert cause in answers(f"craps --table {table} --seed 1", typed)[-1]["error"]


def test_a_pass_line_round_has_three_phases():
    states = answers("craps --dice '22 13'", "bet 5; roll; roll; again")
    assert [(each["phase"], each["point"], each["players"][0]["on_table"]) for each in states] == [
        ("betting", None, 5),
        ("betting", None, 10),
        ("playing", 4, 10),
        ("settled", None, 0),
        ("betting", None, 5),
    ]


def test_bets_that_have_seen_no_roll_come_back_at_the_end_of_input():
    assert "Player leaves with 1,000" in said("craps --table strip", "bet pass 10; bet field 10")
    assert answers("craps")[0]["players"][0]["bets"] == {}


def test_hint_look_and_help():
    text = said("craps --table strip --dice 22", "bet big-6 12; roll; hint; look; help").lower()
    assert all(part in text for part in ("place 6", "big 6: 12", "the point is 4", "bet name amount"))


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("make inside 110; make Inside 44; take place 5; take place 6 12; make place 8 0", {"place-9": 10}),
        ("bet dont-come 20; roll; bet dont-come 25; take dont-come 10", {"dont-come": 25}),
        ("bet come 25; take come 12", {"come": 13}),
        ("bet horn high yo 5; bet hi lo 2", {"horn-high-11": 5, "hi-lo": 2}),
    ],
)
def test_sizing_bets(typed, bets):
    states = answers("craps --table strip --dice '22 55'", f"roll; {typed}")
    assert all(state["ok"] for state in states)
    assert states[-1]["players"][0]["bets"] == bets


def test_a_put_bet_that_could_be_thousands_is_refused_with_both_readings():
    state = answers("craps --table strip --set put_bets=true --dice 22", "roll; bet come 6 100")[-1]
    assert "bet come 6100, or bet come-6 100" in state["error"]


def test_everyone_named_sits_down_at_a_full_table():
    first, rolled = answers("craps --table strip --player Ann --player Bob --player Cy --dice 34", "bet pass 10")
    assert [player["name"] for player in first["players"]] == ["Ann", "Bob", "Cy"]
    assert (first["turn"], first["shooter"], rolled["players"][0]["bets"]) == (0, 0, {"pass": 10})
    again = answers("--table strip --player Ann --player Bob --balance 100", "1; sit; lobby; 1; sit")[-1]
    assert [player["name"] for player in again["players"]] == ["Ann", "Bob"]


def test_whoever_cannot_sit_down_is_told_why_and_the_others_play():
    assert "Bob sits this one out. This table is for one player." in said("craps --player Ann --player Bob")
    said("--player Ann --balance 5")
    assert "Ann sits this one out." in said("craps --table strip --player Bob --player Ann")
    assert answers("craps --table strip --player Ann --player Bob", "next; bet pass 10")[-1]["players"][1]["bets"]
