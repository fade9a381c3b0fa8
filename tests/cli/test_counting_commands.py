"""`indices`, `bankroll`, and `simulate` with a count."""

import csv
import json
import subprocess
import sys

import pytest

from benchmarks.published import BY_COUNT
from casino_tui.lab import fast, runner
from tests.support.lines import printed, run

BANKROLL = "bankroll --table strip --rounds 2m"


def answer(arguments):
    return json.loads(printed(f"{arguments} --json"))


def test_indices_print_for_people_scripts_and_spreadsheets():
    found = answer("indices --table strip --top 3")
    first = {"hand": "hard 16", "upcard": "T", "index": 0, "at_or_above": "stand", "below": "hit"}
    assert (found["insurance"], len(found["plays"])) == (3, 3)
    assert found["plays"][0] == first | {"gain": pytest.approx(0.0004, abs=0.0002)}
    sheet = list(csv.DictReader(printed("indices --table strip --top 3 --csv").splitlines()))
    assert [row["hand"] for row in sheet] == ["insurance", *(play["hand"] for play in found["plays"])]
    assert "Hard 16 v 10" in printed("indices --table strip")
    assert "100%" not in printed("indices --table strip --top 3")
    assert answer("indices --table coconut")["insurance"] is None


def test_without_numba_the_indices_are_the_same_and_bankroll_says_what_it_needs():
    def without_numba(*arguments):
        script = "import sys; sys.modules['numba'] = None; from casino_tui.cli.main import main; main()"
        return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)

    assert json.loads(without_numba("indices", "--json").stdout) == answer("indices")
    refused = without_numba("bankroll")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "casino-tui[sim]" in refused.stderr


def test_hi_lo_has_the_published_frequencies_and_advantages():
    rounds = 20_000_000
    found = answer(f"bankroll --rules '6D S17 DAS' --top 17 --rounds {rounds} --spread 1-12 --balance 20k")
    for count, (frequency, advantage) in BY_COUNT.items():
        ours = found["by_count"][str(count)]
        assert ours["frequency"] == pytest.approx(frequency, abs=0.0008)
        assert ours["advantage"] == pytest.approx(advantage, abs=3.5 / (rounds * frequency) ** 0.5)
    low, high = found["intervals"]["score"]
    assert low < 20.1 < high < low + 8
    assert found["score"] == pytest.approx(1e6 / found["n0"]) == 1e6 * (found["ev"] / found["sd"]) ** 2
    assert (found["ramp"]["0"], max(found["ramp"].values())) == (1, 12)


def test_one_run_answers_every_ramp(monkeypatch):
    alone = answer(f"{BANKROLL} --ramp 1,4 --leave-below 0")
    monkeypatch.delattr(fast, "in_order")
    both = answer(f"{BANKROLL} --ramp 1-8 --ramp=-1:0,0:1,2:4")
    assert both["by_count"] == alone["by_count"]
    assert (both["ramps"][1]["ev"], both["ramps"][1]["ramp"]) == (alone["ev"], alone["ramp"])
    said = printed(f"{BANKROLL} --spread 1-1 --balance 500")
    assert all(part in said for part in ("losing game", "Lifetime ruin", "No bankroll is enough"))
    assert max(map(len, said.splitlines())) <= 80


def test_a_spread_given_beside_a_ramp_is_compared_with_it():
    both = answer(f"{BANKROLL} --spread 1-8 --ramp 1,4")
    alone = [answer(f"{BANKROLL} {bets}") for bets in ("--ramp 1,4", "--spread 1-8")]
    assert [each["ramp"] for each in both["ramps"]] == [each["ramp"] for each in alone]


def test_bankroll_predicts_what_simulate_plays():
    question = "--table strip --ramp=-1:0,0:1,2:8 --rounds 4m --seed 3"
    predicted, played = answer(f"bankroll {question}"), answer(f"simulate blackjack --strategy hi-lo {question}")
    assert predicted["sd"] == pytest.approx(played["sd"], rel=1e-4)
    assert predicted["ev"] == pytest.approx(played["ev"], abs=2 * played["se"])
    assert predicted["se"] < 0.9 * played["se"]


def test_a_spread_shows_its_ramp_and_ramps_go_side_by_side(monkeypatch):
    monkeypatch.setattr(runner, "can_compile", lambda: False)
    question = "simulate blackjack --table strip --strategy hi-lo --ramp 1-12 --ramp 1,12 --rounds 20"
    spread, listed = json.loads(run(f"{question} --json").out)["strategies"]
    assert (spread["strategy"], listed["ramp"]) == ("hi-lo 1-12", {"1": 1, "2": 12})
    assert len(set(spread["ramp"].values())) > 3
    assert "The ramp for a spread of 1-12 is 0:1,1:" in run(question).out


@pytest.mark.parametrize("command", ["indices", "bankroll --rounds 10k", "simulate blackjack --count zen --rounds 100"])
def test_a_counters_answer_says_how_deep_the_shoe_is_dealt(command):
    assert answer(command)["penetration"] == 0.75
    assert answer(f"{command} --set shuffle=every-round")["penetration"] is None
    assert ", dealt to 62.5%." in " ".join(printed(f"{command} --set penetration=0.625").split())


@pytest.mark.parametrize(
    "command",
    [
        "indices",
        "bankroll",
        "chart --count hi-lo",
        "odds T 6 --vs T --true-count 2",
        "simulate blackjack --count ko",
        "simulate blackjack --strategy basic --strategy hi-lo",
    ],
)
def test_a_game_that_counting_does_not_cover_is_refused_by_its_setting(command):
    assert "deck=spanish" in printed(f"{command} --table spanish", status=2)
    assert "charlie=5" in printed(f"{command} --rules '6D 5CC'", status=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("indices --count zne", "Did you mean zen"),
        ("indices --top -1", "number of index plays"),
        ("indices --csv --json", "one of"),
        ("bankroll --count ko --ramp 1,2,4", "KO is unbalanced"),
        ("bankroll --spread 12-1", "not a spread"),
        ("bankroll --rounds 5", "from 10,000"),
        ("bankroll --risk 100%", "chance of ruin"),
        ("simulate blackjack --strategy ko --ramp 1,2", "KO is unbalanced"),
        ("simulate blackjack --spots 2", "one spot"),
        ("simulate blackjack --side-bet pairs", "no side bets"),
        ("simulate craps --top 3", "at blackjack"),
    ],
)
def test_a_wrong_call_is_refused(arguments, cause):
    assert cause in printed(arguments, status=2)
