"""The command as a whole: its help, and calls that are wrong."""

import subprocess
import sys

import pytest

from casino_tui import __version__
from casino_tui.cli.commands import COMMANDS
from tests.support.lines import run

WRONG_CALLS = {
    "": "casino-tui play",
    "poker": "Choose from play, odds",
    "histroy": "Did you mean history",
    "craps": "Did you mean play craps",
    "--colour": "No such option",
    "--balance": "requires an argument",
    "--balance 1.5": "not a whole number",
    "--set deks=2": "Did you mean decks",
    "--practice play": "--practice goes after the command",
    "--seed 0 play": "--seed goes after the command",
    "play poker": "'poker' is not one of",
    "play craps '\x1b[2J'": "extra argument",
    "play --balance 0": "Zero",
    "play --balance=-5": "negative",
    "play --table vegas": 'no table "vegas"',
    "play --speed warp": "'warp' is not one of",
    "play --seed one": "not a valid integer",
    "play --set decks": "KEY=VALUE",
    "play --set decks=9": "from 1 to 8",
    "play craps --set decks=2": 'no setting "decks"',
    "play blackjack --table strip --set min_bet=9000": "more than max_bet",
    "play --cards 'A Z'": '"Z" is not a card',
    "play blackjack --set decks=1 --cards 'AS AS'": "does not hold",
    "play --dice 37": "not a roll",
    "play --player ''": "at least one character",
    "play --player 'a\x1bb'": "control characters",
    "play --player Ann --player ANN": "named twice",
    "play" + "".join(f" --player {name}" for name in "ABCDEF"): "seats 5",
    "edge": "Missing argument",
}


@pytest.mark.parametrize("call", WRONG_CALLS)
def test_a_wrong_call_is_one_line_on_standard_error_and_exits_2(call):
    status, out, err = run(call)
    assert (status, out) == (2, "")
    assert WRONG_CALLS[call] in err
    assert err.removesuffix("\n").isprintable()


def test_help_lists_every_command_and_makes_nothing(home):
    ran = run("--help")
    assert ran.status == 0
    assert all(f"\n  {command} " in ran.out for command in COMMANDS)
    assert "--seed" in run("play -h").out
    assert not home.exists()


def test_it_runs_as_a_module():
    done = subprocess.run([sys.executable, "-m", "casino_tui", "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, f"casino-tui {__version__}\n")


@pytest.mark.parametrize(
    ("typed", "offered"), [("pl", "play"), ("play b", "blackjack"), ("play --table d", "downtown")]
)
def test_the_shell_is_offered_completions(monkeypatch, typed, offered):
    monkeypatch.setenv("_CASINO_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"casino-tui {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run("").out == f"plain,{offered}\n"
