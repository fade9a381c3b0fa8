"""Several players at one table, through line mode and the saved file."""

import json
import random

import pytest

from benchmarks import kills
from tests.support.lines import answers, run, said

ANN = "craps --table strip --player Ann"


def money(state):
    return {player["name"]: (player["balance"], player["bets"]) for player in state["players"]}


def test_each_has_their_own_bets_and_the_dice_pass_at_a_seven_out():
    typed = "bet pass 10; join Bob; next; bet dont-pass 20; roll; !; roll; next; roll; roll"
    *_, point_on, _, seven_out, _, _, again = answers(f"{ANN} --dice '22 34 22 34'", typed)
    assert money(point_on) == {"Ann": (990, {"pass": 10}), "Bob": (980, {"dont-pass": 20})}
    assert money(seven_out) == {"Ann": (990, {}), "Bob": (1020, {})}
    assert [(state["turn"], state["shooter"]) for state in (point_on, seven_out, again)] == [(1, 0), (1, 1), (0, 0)]
    assert "Ann: Pass line loses 10. Bob: Don't pass wins 20. The dice pass to Bob." in seven_out["message"]


@pytest.mark.parametrize(
    ("table", "typed", "cause"),
    [
        ("coconut", "join Bob", "full table"),
        ("strip", "next", "Nobody else"),
        ("strip", "join ann", "here already"),
        ("strip", "join B; join C; join D; join E; join F", "5 players at most"),
        ("strip", "leave Ann", "only player"),
        ("strip", "leave Bob", "Nobody called"),
        ("strip", "join Bob; bet pass 10; roll; leave Ann", "cannot come down"),
    ],
)
def test_a_refusal_changes_nothing(table, typed, cause):
    *_, before, after = answers(f"craps --table {table} --player Ann --dice 22", typed)
    assert cause in after["error"]
    assert after["players"] == before["players"]


def test_the_players_named_sit_in_their_order():
    assert list(money(answers(f"{ANN} --player Bob")[0])) == ["Ann", "Bob"]


def test_a_shared_table_waits_for_all_and_outlasts_its_host(home):
    *_, left = answers(ANN, "join Bob; bet place-6 12; off; next; bet place-8 18; off; roll")
    back, alone = answers("craps --player Bob", "leave Ann")
    assert money(back) == money(left) == {"Ann": (988, {"place-6": 12}), "Bob": (982, {"place-8": 18})}
    assert money(alone) == money(answers("craps --player Bob")[0]) == {"Bob": (982, {"place-8": 18})}
    assert money(answers(ANN)[0]) == {"Ann": (1000, {})}
    assert not kills.unbalanced(home)


def test_bets_waiting_elsewhere_keep_a_player_from_joining():
    answers("craps --table downtown --player Bob", "bet place-6 12; off; roll")
    assert "another table, downtown" in answers(ANN, "join Bob")[-1]["error"]


def test_each_has_their_own_record():
    *_, end = answers(ANN, "join Bob; bet field 10; next; bet any-seven 3; roll")
    for name, (balance, _) in money(end).items():
        assert json.loads(run(f"stats --player {name} --json")[1])["net"] == balance - 1000


def test_look_tells_of_everyone():
    text = said(ANN, "join Bob; next; bet field 10; look")
    assert all(part in text for part in ("Ann has 1,000", "Bob has 990", "Field: 10", "Ann has the dice"))


def test_a_killed_table_comes_back_with_its_company_and_put_bets(home, monkeypatch):
    lines = ["join Bob", "join Cy", "leave Cy", "next", "roll", "roll", "make inside 44", "take place-6", "off"]
    lines += ["bet come-12 10", "bet pass 10", "power inside", "layout", "bet horn-high-2 5"]
    monkeypatch.setattr(kills, "random_line", lambda pick, state: pick.choice(lines))
    answers(ANN)
    (home / "tables").mkdir()
    (home / "tables" / "wild.toml").write_text('game = "craps"\ncrapless = true\nput_bets = true')
    pick = random.Random(1)
    answers("craps --table wild --player Ann", "join Bob; bet come-2 10; roll")
    for _ in range(3):
        assert kills.kill_once(home, kills.Table("craps", "wild"), pick)
