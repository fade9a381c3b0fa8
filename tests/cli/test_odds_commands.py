"""`odds`, `edge` and `chart`."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.lines import printed, run

PRINTED = ["odds 8 8 --vs A --table strip", "odds T T --vs 6 --set dealer=s16", "edge blackjack", "edge craps", "chart"]
WIDEST = ["odds T 6 vs 6 --set dealer_22=push --set dealer=s16", "chart --table spanish", "chart --table free-bet"]


def test_odds_gives_the_legal_moves_only():
    answer = json.loads(printed("odds 7 5 6 --vs A --table strip --shoe 4,4,4,4,4,4,4,4,4,16 --json"))
    assert answer["ev"] == pytest.approx({"stand": -0.105497148043, "hit": -0.626349080772})
    assert (answer["best"], answer["insurance"]) == ("stand", None)
    assert sum(answer["dealer"].values()) == pytest.approx(1)


def test_odds_resplits_whenever_it_may_as_published_figures_do():
    lines = (f"odds T T --vs 6 --table strip --set max_hands={hands} --json" for hands in (2, 4))
    two, four = (json.loads(printed(line))["ev"]["split"] for line in lines)
    assert four < two


def test_odds_reads_cards_as_people_write_them():
    assert printed("odds 10h k --vs a --json") == printed("odds T,T --vs A --json")


def test_odds_values_insurance_beside_the_moves():
    answer = json.loads(printed("odds 9 7 --vs A --table strip --json"))
    assert answer["insurance"] == pytest.approx((3 * 96 / 309 - 1) / 2)
    assert "insure" not in answer["ev"]


@pytest.mark.parametrize(
    ("line", "gain"),
    [("--vs A --table coconut", 1.5), ("--vs A", 1.5), ("--vs A --table strip --set peek=false", 1.5 * (1 - 95 / 309))],
)
def test_a_natural_can_only_stand(line, gain):
    assert json.loads(printed(f"odds A K {line} --json"))["ev"] == {"stand": pytest.approx(gain)}


def test_the_largest_shoe_is_as_good_as_an_endless_one():
    answer = json.loads(printed(f"odds T 6 --vs 7 --shoe {'76923,' * 9}307692 --json"))
    assert answer["bust"] == pytest.approx(8 / 13, abs=1e-5)
    assert answer["ev"]["stand"] == pytest.approx(2 * answer["dealer"]["bust"] - 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("T --vs 6", "at least two cards"),
        ("T 6 9 --vs 6", "bust, at 25"),
        ("T X --vs 6", "not a card"),
        ("T 6 --vs 6,7", "not one card"),
        ("A A A A --vs A --set decks=1", "too few aces: the hand and the upcard need 5, and it has 4"),
        ("AS AS --vs 6 --set decks=1", "does not hold 2 of AS"),
        ("T 6 --vs 6 --shoe 0,0,0,0,0,0,0,0,0,0", "too few 6s"),
        ("T 6 --vs 6 --shoe 4,4,4", "not ten counts"),
        ("T 6 --vs 6 --shoe 4,4,4,4,4,4,4,4,,16", "not a count"),
        ("T 6 --vs 6 --shoe 4,4,4,4,4,4,4,4,-4,16", "not a count"),
        ("T 6 --vs 6 --shoe 4,4,4,4,4,4,4,4,4,999999", "too large"),
        pytest.param(f"T 6 --vs 6 --shoe 4,4,4,4,4,4,4,4,4,{'9' * 5000}", "too large", id="endless digits"),
        ("T 6 --vs 6 --shoe 1,1,0,0,0,2,0,0,0,1", "too small"),
        ("8 8 --vs 8 --shoe 1,1,1,1,1,1,1,3,1,0", "too small"),
        ("T 6 --vs A --table strip --shoe 1,0,0,0,0,1,0,0,0,20", "always has blackjack"),
    ],
)
def test_odds_refuses_with_the_cause(line, cause):
    assert cause in printed(f"odds {line}", status=2)


def test_edge():
    assert json.loads(printed("edge blackjack --table coconut --json"))["house_edge"] == pytest.approx(-0.194192596685)
    assert "gains 19.42 coconuts" in printed("edge blackjack --table coconut")
    assert json.loads(printed("edge craps --table coconut --json"))["bets"] == {"pass": pytest.approx(7 / 495)}
    assert json.loads(printed("edge craps --table downtown --json"))["bets"]["field"] == pytest.approx(1 / 36)
    assert ["Place", "6,", "Place", "8", "45.45%", "1.52%"] in map(
        str.split, printed("edge craps --table strip").split("\n")
    )


def test_chart():
    answer = json.loads(printed("chart --table strip --json"))
    assert dict(zip(answer["upcards"], answer["hard"]["16"], strict=True))["9"] == "Rh"
    assert answer["pair"]["8,8"] == ["P"] * 10
    assert "12 H H S S S H H H H H" in " ".join(printed("chart --table strip").split())


@pytest.mark.parametrize("line", [*PRINTED, *WIDEST])
def test_tables_fit_80_columns(line, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    text = printed(line)
    assert max(map(len, text.splitlines())) <= 80
    assert "…" not in text


def test_a_latin_1_terminal_with_no_colour_gets_plain_text():
    env = os.environ | {"PYTHONIOENCODING": "latin-1", "NO_COLOR": "1"}
    raw = subprocess.check_output([sys.executable, "-m", "casino_tui", *PRINTED[0].split()], env=env)
    assert b"-0.3643" in raw
    assert raw.isascii()
    assert not set(b"?\x1b") & set(raw)


def test_odds_shows_the_hand_that_it_took():
    assert printed("odds soft 18 vs 9").startswith("A 7 (soft 18) against a 9")
    assert printed("odds A,7 vs 9 --json") == printed("odds soft 18 --vs 9 --json")
    assert "dealer shows" in printed("odds A7", status=2)
    assert "9 (after vs) or T (--vs)" in printed("odds A7 vs 9 --vs T", status=2)


@pytest.mark.parametrize("command", ["edge blackjack", "odds T 6 vs T", "chart"])
def test_an_answer_says_which_surrender_it_is_for(command):
    late, early = (" ".join(printed(f"{command} --table strip --set peek={peek}").split()) for peek in ("yes", "no"))
    assert ("late surrender" in late, "early" in late) == (True, False)
    assert ("early surrender" in early, "late" in early) == (True, False)


def test_no_surrender_against_an_ace_in_the_odds():
    edge = json.loads(printed("edge blackjack --rules '6D S17 DAS ENHC ES10' --json"))
    assert edge["house_edge"] == pytest.approx(0.002634381149)
    assert "surrender" not in json.loads(printed("odds T 6 vs A --table europe --json"))["ev"]


def test_side_bets_have_an_edge_where_they_are_offered():
    assert json.loads(printed("edge blackjack --table strip --json"))["side_bets"].keys() == {"pairs", "21+3"}
    assert "side_bets" not in json.loads(printed("edge blackjack --table downtown --json"))


def test_odds_at_a_count():
    lines = (f"odds 12 vs 3 --table strip --true-count {count} --json" for count in ("-1", "+4.5"))
    assert [json.loads(printed(line))["best"] for line in lines] == ["hit", "stand"]
    assert "running count of +2 (KO)" in printed("odds 16 vs T --table strip --count ko --true-count 2")
    assert "Give one" in printed("odds 16 vs T --true-count 2 --shoe 4,4,4,4,4,4,4,4,4,16", status=2)
    assert "not a count" in printed("odds 16 vs T --true-count high", status=2)


def test_the_chart_marks_index_plays_when_asked():
    assert "*" not in printed("chart --table strip")
    assert "Insurance: insure from +3 up" in printed("chart --table strip --count hi-lo")
    assert len(json.loads(printed("chart --table strip --top 4 --json"))["indices"]) == 5


@settings(max_examples=60)
@given(st.sampled_from(["--shoe", "--true-count", "--vs"]), st.text() | st.text("0123456789,.- ", max_size=30))
def test_any_value_of_a_flag_gives_odds_or_a_refusal(flag, text):
    ran = run(f"odds T 6 --vs 9 --json {shlex.quote(f'{flag}={text}')}")
    assert (ran.status, bool(ran.out), ran.err.count("\n")) in ((0, True, 0), (2, False, 1))


def test_original_bets_only_loses_one_bet_to_a_blackjack():
    lines = (f"odds 6 5 vs T --rules '6D S17 DAS {word}' --json" for word in ("ENHC", "OBO"))
    all_bets, original = (json.loads(printed(line))["ev"] for line in lines)
    assert original["stand"] == pytest.approx(all_bets["stand"])
    assert original["double"] > all_bets["double"] + 0.07


def test_with_no_table_the_answer_is_for_a_game_that_casinos_deal():
    assert json.loads(printed("odds T T vs 6 --json"))["best"] == "stand"
    assert json.loads(printed("odds T T vs 6 --table coconut --json"))["best"] == "double"


def test_a_star_is_on_the_row_that_it_is_for():
    lines = [line[:38].split() for line in printed("chart --count hi-lo").splitlines()]
    starred = {words[0]: words[1].startswith("*") for words in lines if words and words[0] in ("13", "14", "13-14")}
    assert starred == {"13": True, "14": False}


def test_a_22_that_pushes_is_not_among_the_busts():
    lines = (f"odds T 6 vs 6 --set dealer_22={rule} --json" for rule in ("bust", "push"))
    bust, push = (json.loads(printed(line))["dealer"] for line in lines)
    assert "22" not in bust
    assert push["22"] + push["bust"] == pytest.approx(bust["bust"])


def test_a_chart_has_free_and_doubled_rows_where_they_apply():
    strip, spanish, free = (
        json.loads(printed(f"chart --table {name} --json")) for name in ("strip", "spanish", "free-bet")
    )
    assert [{"free", "doubled"} & chart.keys() for chart in (strip, spanish, free)] == [set(), {"doubled"}, {"free"}]
    assert (spanish["doubled"]["16"][-1], free["free"]["17"][-1], free["hard"]["17"][-1]) == ("Rs", "H", "S")


@pytest.mark.parametrize("line", ["odds 16 vs T --true-count 2", "chart --count hi-lo"])
def test_a_count_is_refused_where_it_is_not_worked_out(line):
    assert "free_splits" in printed(f"{line} --table free-bet", status=2)
