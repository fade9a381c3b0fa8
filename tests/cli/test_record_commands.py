"""`stats` and `history`."""

import csv
import io
import json
import os
import shlex
import subprocess
import sys

import pytest

from casino_tui.casino.games import BLACKJACK
from tests.support.casino import opened, play
from tests.support.lines import printed, run
from tests.support.record import three_rounds


def sheet(arguments=""):
    return list(csv.DictReader(io.StringIO(printed(f"history --csv {arguments}").removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("name", "cell", "marked"), [("=1+1", "'=1+1", False), ("café", "café", True), ("mine", "mine", False)]
)
def test_a_tables_name_is_text_in_the_csv(home, name, cell, marked):
    (home / "tables").mkdir(parents=True)
    (path := home / "tables" / f"{name}.toml").write_text('game = "craps"')
    run(f"play craps --player Ann --table {shlex.quote(str(path))}", "roll")
    run("play craps --player Bo --table strip", "roll")
    assert [row["table"] for row in sheet("--player Ann")] == [cell]
    assert printed("history --csv --player Ann").startswith("\ufeff") is marked
    assert printed("history --csv --player Bo").isascii()


def test_the_csv_names_the_game_that_was_played(home):
    run("play blackjack --table free-bet", "deal; decline; stand")
    assert sheet()[0]["rules"] == "6D H17 DAS RSA P22 free_doubles=true free_splits=true"


def test_nobody_is_held_to_a_count_that_is_not_worked_out(home):
    said = run("play blackjack --table spanish", "standard hi-lo; deal; decline; stand").out
    assert "not worked out for a game with deck=spanish" in said
    assert sheet()[0]["standard"] == "basic"


def test_with_no_file_the_record_is_empty_and_nothing_is_made(home):
    stats = json.loads(printed("stats --json"))
    assert [stats[key] for key in ("rounds", "net", "expected", "mistakes", "luck")] == [0] * 5
    assert "no rounds yet" in printed("stats")
    assert "no rounds yet" in printed("history")
    assert (sheet(), json.loads(printed("history --json"))["rounds"]) == ([], [])
    assert "Nobody has played yet" in run("stats --player Ann").err
    assert not home.exists()


@pytest.mark.parametrize("command", ["stats", "history", "history --csv"])
def test_an_unknown_player_is_refused(home, command):
    three_rounds(home)
    assert run(f"{command} --player Bo") == (2, "", "Error: There is no player called Bo. There are records for Ann.\n")


def test_stats_add_up_while_the_player_is_in_another_window(home):
    three_rounds(home)
    with opened(home):
        stats, text = json.loads(printed("stats --json --player ANN")), printed("stats")
        assert len(sheet()) == 3
    assert (stats["rounds"], stats["net"], stats["games"]["craps"]["net"]) == (3, 10, 5)
    assert stats["expected"] + stats["mistakes"] + stats["luck"] == pytest.approx(10)
    rows = {line.split()[0]: line.split()[1:] for line in text.splitlines() if line}
    for *parts, net in zip(*(map(float, rows[name]) for name in ("Expected", "Mistakes", "Luck", "Net")), strict=True):
        assert sum(parts) == pytest.approx(net, abs=1e-9)
    assert "Hard 11 against a 6" in text
    assert "Too few to tell: 3 rolls" in text


def test_history_is_every_round_in_the_order_played(home):
    three_rounds(home)
    keys = ("round", "net", "balance", "hands", "dealer", "moves", "dice")
    assert [[row[key] for key in keys] for row in sheet()] == [
        ["1", "-10", "990", "6S 5D (11)", "6H KC 5C (21)", "stand", ""],
        ["2", "15", "1005", "AS KD (21)", "9H 7C (16)", "", ""],
        ["3", "5", "1010", "", "", "", "1+3 5+6 2+2"],
    ]
    assert [row["net"] for row in json.loads(printed("history --json"))["rounds"]] == [-10, 15, 5]
    assert "6S 5D (11) against 6H KC 5C (21); stand: lose" in printed("history").splitlines()[1]
    assert run("history --csv --json").status == 2


def test_each_player_of_a_shared_round_has_their_own_hand(home):
    with opened(home, "Ann Bo", cards="TS 9S 7H TD 9D KC") as casino:
        play(casino.sit(BLACKJACK, "coconut"), "deal; deal; stand; stand")
    assert [sheet(f"--player {name}")[0]["hands"] for name in ("Ann", "Bo")] == ["TS TD (20)", "9S 9D (18)"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2", "@SUM(A1)", "＝1+1", "1/2", "007", "TRUE", "Mar5"])
def test_a_name_is_never_a_formula_a_number_or_a_date(home, name):
    three_rounds(home, name)
    assert sheet(f"--player={shlex.quote(name)}")[0]["player"] == f"'{name}"


@pytest.mark.parametrize(("name", "cell"), [('a,"b', 'a,"b'), ("Mary", "Mary"), ("a;=1+1", "a;'=1+1")])
def test_other_names_stay_in_their_cell(home, name, cell):
    three_rounds(home, name)
    assert sheet()[0]["player"] == cell


def test_a_name_beyond_ascii_is_marked_as_utf_8_whatever_the_terminal(home):
    three_rounds(home, "李Zoë")
    raw = printed("history --csv", encoding="latin-1").encode("latin-1")
    assert raw.startswith(b"\xef\xbb\xbfround,")
    assert ",李Zoë," in raw.decode()


@pytest.mark.parametrize("form", [[], ["--csv"]])
def test_a_closed_pipe_is_quiet(home, form):
    three_rounds(home)
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([sys.executable, "-m", "casino_tui", "history", *form], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ran.stderr == b""


def test_missed_raises_are_counted_apart_and_add_back_to_the_csv(home):
    with opened(home, cards="K 7 Q T  6 5 5 Q 9 8  K 7 Q T 5 ") as casino:
        play(casino.sit(BLACKJACK, "coconut"), "deal; stand; deal; double; hit; stand; deal; hit")
    stats, rows = json.loads(printed("stats --json")), sheet()
    strategy, [by_table], raises = stats["strategy"], stats["strategy_by_table"], stats["raises"]
    assert (strategy["decisions"], strategy["misses"], raises["misses"]) == (5, 1, 2)
    assert strategy["raises"] == by_table["raises"] == raises
    assert [(each["misses"], each["cost"]) for each in by_table["costliest"]] == [(1, strategy["cost"])]
    assert raises["cost"] == pytest.approx(float(rows[0]["cost"]) + float(rows[1]["cost"]), abs=0.001)
    assert strategy["cost"] + raises["cost"] == pytest.approx(-stats["mistakes"])
    assert rows[0]["best"] == "raise by 10"
    assert "stand, not hit" in printed("stats")
    assert "2 missed raises" in printed("stats")


def test_a_rescue_is_called_one_and_its_outcome_is_still_surrender(home):
    with opened(home, cards="6 Q 5 9 4") as casino:
        play(casino.sit(BLACKJACK, "spanish"), "deal; double; surrender")
    [row] = sheet()
    assert (row["moves"], row["outcome"]) == ("double | rescue", "surrender")
    assert row["best"].endswith("| rescue")
    assert "double, rescue: rescue" in printed("history")
