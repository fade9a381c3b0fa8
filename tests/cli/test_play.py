"""Line mode's contract with pipes and programs."""

import errno
import io
import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.kills import random_line, unbalanced
from casino_tui.casino.sitting import Sitting
from casino_tui.cli.main import main
from tests.support.lines import answers, run, said, table_of

PLAY = [sys.executable, "-m", "casino_tui", "play"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
NONSENSE = [
    "",
    " ",
    "bet",
    "bet 0",
    "bet x y",
    "double 1e9",
    "hit 3",
    "take",
    "on 6",
    "again 2",
    "join",
    "[/]",
    "\x1b[2J",
]


class Typist(io.RawIOBase):
    """Standard input that reads the answers so far before it types the next line."""

    def __init__(self, next_line):
        self._next_line = next_line

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self._next_line(json.loads(sys.stdout.buffer.getvalue().splitlines()[-1]))
        typed = b"" if line is None else f"{line}\n".encode()
        buffer[: len(typed)] = typed
        return len(typed)


@pytest.mark.parametrize("table", ["coconut", "strip", "downtown"])
@pytest.mark.parametrize("game", ["blackjack", "blackjack --player A --player B --player C", "craps"])
def test_one_answer_a_command_what_is_listed_works_and_a_refusal_changes_nothing(game, table):
    pick, typed = random.Random(game + table), []

    def next_line(answer):
        typed.append(pick.choice(NONSENSE) if pick.random() < 0.2 else random_line(pick, answer).upper())
        return typed[-1] if len(typed) <= 150 else None

    ran = run(f"play {game} --table {table} --seed 1 --balance 200 --json", io.BufferedReader(Typist(next_line)))
    states = [json.loads(line) for line in ran.out.splitlines()]
    assert (ran.status, ran.err, len(states)) == (0, "", len(typed) + (states[-1]["phase"] == "left"))
    for line, before, after in zip(typed, states, states[1:], strict=False):
        if after["ok"]:
            assert line not in NONSENSE
        else:
            assert after["error"].isprintable()
            assert table_of(after) == table_of(before)
            assert line in NONSENSE or " " in line or (line, table) == ("DOUBLE", "coconut")


@pytest.mark.parametrize("flag", ["--practice", "--seed 0", "--cards A", "--dice 34"])
def test_practice_neither_reads_nor_writes(home, flag):
    assert "nothing was saved" in said(f"craps {flag}", "roll")
    assert not home.exists()
    said("craps --player Ann --balance 77")
    assert "Ann leaves with 1,000" in said(f"craps {flag} --player Ann")
    assert "Ann leaves with 77" in said("craps")


def test_a_seed_repeats_a_visit():
    first, again, other = (said(f"blackjack --seed {seed}", "deal; stand; " * 5) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("word", ["quit", "QUIT", "exit"])
def test_quit_is_answered_and_nothing_after_it_is(word):
    assert [each["ok"] for each in answers("craps --seed 1", f"{word}; roll")] == [True, True]


def test_line_ends_a_byte_order_mark_and_bad_bytes():
    typed = b"\xef\xbb\xbfbet 1\r\n\xff\xfe\x00\nbet 1\xff\njoin \xff\n \tbet\t2 "
    states = answers("blackjack --seed 1", typed)
    assert [each["ok"] for each in states] == [True, True, False, False, False, True]
    assert states[-1]["players"][0]["on_table"] == 8


@pytest.mark.parametrize("written", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_wins_over_the_code_page(written):
    script = io.BufferedReader(io.BytesIO("\ufeffjoin Zoë\r\nbet 1\r\n".encode(written)))
    *_, last = map(json.loads, run("play blackjack --seed 1 --json", script, encoding="cp1252").out.splitlines())
    assert [(each["name"], each["on_table"]) for each in last["players"]] == [("Player", 6), ("Zoë", 5)]


@pytest.mark.parametrize("length", [201, 202, 203, 3_000_000])
def test_a_very_long_line_is_refused_once_and_whole(length):
    _, long, short = answers("craps --seed 1", b"bet 5".ljust(length - 1) + b"0\n" + b"bet 1".ljust(200) + b"\r\n")
    assert "too long" in long["error"]
    assert short["players"][0]["on_table"] == 6


def test_a_name_that_the_terminal_cannot_show_is_no_crash():
    assert "? leaves" in run("play craps --player 李", encoding="latin-1").out
    assert "? leaves" in said("craps --player 李 --ascii")
    assert answers("craps --player 李 --ascii")[0]["players"][0]["name"] == "李"


def test_ctrl_c_just_after_a_save_cannot_undo_the_roll(home, monkeypatch):
    do = Sitting.do

    def interrupted(sitting, command):
        before = sitting._now
        events = do(sitting, command)
        if command.move == "roll":
            sitting._now = before
            raise KeyboardInterrupt
        return events

    monkeypatch.setattr(Sitting, "do", interrupted)
    assert "leaves with 1,000" not in said("craps --table strip", "bet field 10; roll")
    assert answers("craps")[0]["dice"]
    assert not unbalanced(home)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_leaves_like_quit():
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*PLAY, "craps"], **PIPES, preexec_fn=heed_ctrl_c) as child:
        assert b"Craps" in child.stdout.readline()
        child.send_signal(signal.SIGINT)
        out, err = child.stdout.read(), child.stderr.read()
    assert (child.returncode, err) == (0, b"")
    assert b"Player leaves with 1,000" in out


def test_a_reader_that_goes_away_ends_it_quietly_and_loses_nothing():
    with subprocess.Popen([*PLAY, "craps", "--json"], **PIPES) as child:
        assert child.stdout.readline()
        child.stdout.close()
        child.stdin.write(b"roll\nroll\n")
        child.stdin.close()
        assert child.stderr.read() == b""
    assert answers("craps")[0]["dice"]


@pytest.mark.parametrize("windows", [True, False])
def test_so_does_one_on_windows_where_a_closed_pipe_is_an_invalid_argument(monkeypatch, capsys, windows):
    monkeypatch.setattr("casino_tui.cli.main._WINDOWS", windows)
    monkeypatch.setattr("casino_tui.cli.play._say", mock.Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    monkeypatch.setattr(sys, "argv", ["casino-tui", "play", "craps"])
    with mock.patch.object(sys, "stdout", io.StringIO()), pytest.raises(SystemExit, match="1"):
        main()
    assert (capsys.readouterr().err == "") == windows


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_one_message():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PLAY, "craps"], input=b"", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("game", ["blackjack --cards 'T 9 T 8'", "craps --dice 22"])
def test_a_number_adds_to_the_bet_and_an_empty_line_plays_at_a_terminal_only(game):
    *_, typed = answers(game, Terminal(b"5\n\n"))
    *_, piped = answers(game, b"5\n\n")
    assert (typed["phase"], typed["players"][0]["on_table"]) == ("playing", 10)
    assert (piped["phase"], piped["ok"], piped["players"][0]["on_table"]) == ("betting", False, 10)


def test_a_full_craps_table_refuses_a_bare_number():
    assert not answers("craps --table strip --practice", "10")[-1]["ok"]


def test_dice_may_be_a_file_of_totals_with_a_warning_for_bets_on_faces(tmp_path):
    (tmp_path / "friday.txt").write_text("6\n8\n")
    game = f"craps --table strip --dice {tmp_path / 'friday.txt'}"
    assert answers(game, "bet pass 10; roll")[-1]["dice"] == [1, 5]
    assert run(f"play {game}", "bet hard 6 5; roll").err.count("These dice are totals") == 1


FIRST_WORDS = ["", "bet", "bet pairs", "bet 21+3", "spots", "double", "join", "table", "set", "rules", "save", "ramp"]
LINES = st.tuples(st.sampled_from(FIRST_WORDS), st.text() | st.text("0123456789+-=:,² ", max_size=5)).map(" ".join)


@settings(max_examples=25)
@given(st.lists(LINES, min_size=10, max_size=10), st.sampled_from(["2", "2\nsit"]))
def test_any_line_gets_an_answer(lines, way_in):
    typed = "\n".join([way_in, *(line.replace("\n", " ") for line in lines), "quit"])
    assert (
        len(answers("--practice --balance 500 --table strip", typed.encode(errors="replace"))) == typed.count("\n") + 2
    )


def test_a_short_first_line_is_answered_before_more_is_read():
    class Typist(io.BytesIO):
        def read1(self, *_):
            asked.append(sys.stdout.buffer.getvalue().count(b"\n"))
            return super().read1(2)

    asked = []
    run("play --practice --balance 100 --json", Typist(b"2\n"))
    assert asked == [1, 2]
