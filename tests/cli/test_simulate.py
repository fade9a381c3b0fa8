"""These play through the real game. The tests of lab/ hold the kernels to the same results."""

import json
import subprocess
import sys

import pytest

from casino_tui.lab import runner
from tests.support.lines import run


@pytest.fixture
def simulate(monkeypatch):
    monkeypatch.setattr(runner, "can_compile", lambda: False)
    return lambda arguments: run(f"simulate {arguments}")


@pytest.mark.parametrize(
    ("arguments", "keys", "size"),
    [
        ("blackjack --strategy hi-lo --ramp 1,5 --rounds 50", ["rounds", "ev", "se", "sd"], 50),
        ("craps --strategy iron-cross --rolls 1e2", ["rolls", "ev", "se"], 100),
        ("craps --rolls 10 --visits 8 --balance 1k --stop-win 5", ["visits", "ruin", "ahead", "percentiles"], 8),
    ],
)
def test_json_begins_with_the_promised_keys(simulate, arguments, keys, size):
    status, out, _ = simulate(f"{arguments} --json --seed 1")
    answer = json.loads(out)
    assert (status, list(answer)[: len(keys)], answer[keys[0]], answer["seed"]) == (0, keys, size, 1)


def test_a_balance_below_the_first_bet_is_certain_ruin(simulate):
    _, out, _ = simulate("blackjack --visits 3 --balance 4 --json")
    answer = json.loads(out)
    assert (answer["ruin"], answer["ahead"], answer["percentiles"]) == (1, 0, {"5": 4, "50": 4, "95": 4})
    assert (answer["histogram"]["shares"], set(answer["fan"]["50"])) == ([1], {4})


def test_strategies_side_by_side_answer_as_they_do_alone(simulate):
    _, alone, _ = simulate("craps --strategy pass-odds --rolls 100 --seed 3 --json")
    _, both, _ = simulate("craps --strategy martingale --strategy pass-odds --rolls 100 --seed 3 --json")
    assert json.loads(both)["strategies"][1] == {"strategy": "pass-odds", **json.loads(alone)}


def test_given_dice_are_traced(simulate):
    answer = json.loads(simulate("craps --strategy inside-regression --dice '22 33' --json")[1])
    inside = {"place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25}
    assert (answer["rolls"], answer["net"]) == (2, 35)
    assert answer["trace"] == [{"dice": [2, 2], "bets": {}, "net": 0}, {"dice": [3, 3], "bets": inside, "net": 35}]
    assert answer["warnings"] == ["Rule 2, on line 8, never fired: when hits is at least 1, make inside 44."]


def test_given_dice_go_through_several_systems_until_one_is_stuck(simulate):
    _, out, err = simulate(
        "craps --strategy martingale --strategy pass-line --dice '2 2 2 7' --balance 30 --table coconut"
    )
    assert "It stops after 2 rolls" in out
    assert "4 given rolls, read as totals" in out
    assert [line.split()[:2] for line in out.splitlines()[-4:-2]] == [["martingale", "-15"], ["pass-line", "-10"]]
    assert not err


def test_totals_are_warned_of_where_the_faces_matter(simulate, tmp_path):
    (tmp_path / "hard.toml").write_text('[[bet]]\non = "hard-6"')
    assert "hardways and hops" in simulate(f"craps --strategy '{tmp_path / 'hard.toml'}' --dice '6 7'")[2]
    assert not simulate(f"craps --strategy '{tmp_path / 'hard.toml'}' --dice '33 34'")[2]


def test_an_answer_says_how_the_file_was_read(simulate, tmp_path):
    lines = 'on = "field"\nunits = [1, 3, 5, 8]\nafter_loss = "progress"\nafter_win = "regress"\nby = 2'
    (tmp_path / "list.toml").write_text(f"[[bet]]\n{lines}")
    answer = json.loads(simulate(f"craps --strategy '{tmp_path / 'list.toml'}' --rolls 5 --json")[1])
    assert "after a win 20 coconuts less (by is an amount, not places in the list)" in answer["reading"]


def test_a_gain_at_craps_is_called_luck(simulate):
    outs = [" ".join(simulate(f"craps --rolls 20 --seed {seed}")[1].split()) for seed in range(6)]
    assert {("An hour gains" in out, "That gain is luck" in out) for out in outs} == {(True, True), (False, False)}


@pytest.mark.parametrize("game", ["craps --rolls 9", "blackjack --rounds 9"])
def test_the_table_is_strip_unless_another_is_named(simulate, game):
    assert "strip table" in simulate(game)[1]


def test_a_count_says_how_deep_the_shoe_is_dealt(simulate):
    asked = "blackjack --strategy hi-lo --rounds 9 --set penetration=0.5"
    assert "dealt to 50%" in " ".join(simulate(asked)[1].split())
    assert json.loads(simulate(f"{asked} --json")[1])["penetration"] == 0.5


@pytest.mark.parametrize("balance", [4, 100, 1_000_000_000])
def test_visits_are_charted_within_the_terminal(simulate, monkeypatch, balance):
    monkeypatch.setenv("COLUMNS", "80")
    _, out, _ = simulate(f"craps --visits 20 --rolls 20 --balance {balance} --seed 1 --ascii")
    assert all(
        part in out for part in ("Broke", "Stuck", "Ahead", "95%", "Final balance", "####", "Balance by roll", "****")
    )
    assert out.isascii()
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) < 80


def test_ctrl_c_keeps_what_is_done(simulate, monkeypatch):
    reports = runner.run

    def interrupted(experiment, compiled):
        yield next(reports(experiment, compiled))
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "run", interrupted)
    status, out, err = simulate("blackjack --rounds 1m --json")
    assert (status, json.loads(out)["rounds"]) == (130, 200)
    assert "Stopped after 200 of 1,000,000 rounds" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("craps --strategy iron-cross --table coconut", "needs the full layout"),
        ("craps --rounds 5", "use --rolls"),
        ("craps --dice 34 --visits 5", "just those rolls"),
        ("craps --dice ''", "no rolls"),
        ("blackjack --dice 34", "no dice"),
        ("blackjack --rolls 5", "use --rounds"),
        ("blackjack --strategy martingale", "basic, hi-lo"),
        ("blackjack --ramp 1,2", "for the hi-lo strategy"),
        ("blackjack --rounds 0", "positive whole number"),
        ("blackjack --rounds 1.5", "positive whole number"),
        ("blackjack --rounds 1.000", "positive whole number"),
        ("blackjack --rounds 1,5", "positive whole number"),
        ("blackjack --rounds 1e99", "100,000,000,000 rounds"),
        ("craps --rolls 1b --visits 1 --balance 5", "100,000,000 rolls a visit"),
        ("craps --visits 1b --balance 5", "100,000,000 visits"),
        ("craps --jobs 65", "64 jobs"),
        ("craps --visits 5", "needs --balance"),
        ("craps --stop-loss 5", "add --visits"),
        ("craps" + " --strategy pass-line" * 13, "12 strategies"),
    ],
)
def test_a_wrong_call_is_refused(simulate, arguments, cause):
    status, out, err = simulate(arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_without_numba_one_line_says_how_to_get_it():
    script = "import sys; sys.modules['numba'] = None; from casino_tui.cli.main import main; main()"
    command = [sys.executable, "-c", script, "simulate", "craps", "--rolls", "50", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    (line,) = done.stderr.splitlines()
    assert "[sim]" in line
    assert json.loads(done.stdout)["rolls"] == 50
