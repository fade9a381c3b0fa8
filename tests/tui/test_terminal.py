"""The installed command, in a real terminal."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

terminals = pytest.importorskip("benchmarks.terminal", reason="needs a POSIX pseudo-terminal")
Terminal, CASINO = terminals.Terminal, terminals.CASINO
DEALT = ("--balance", "100", "--cards", "TS 9H 9D 9C", "--speed", "instant")


def restored(terminal):
    modes = re.findall(rb"\x1b\[\?(1049|1000|25)([hl])", terminal.output)
    return terminal.modes == terminal.modes_at_start and dict(modes) == {b"1049": b"l", b"1000": b"l", b"25": b"h"}


def test_from_entry_to_farewell(tmp_path):
    with Terminal(CASINO, "--cards", "T 9 9 9", "--speed", "instant", cwd=tmp_path) as terminal:
        terminal.until("positive whole number")
        terminal.send("1000 enter 2 enter 20 enter enter s")
        terminal.until("WIN +25")
        terminal.send("m 3")
        assert terminal.ended() == 0
        assert "Player leaves with 1,025 coconuts." in terminal.output.decode().rpartition("\x1b[?1049l")[2]
        assert restored(terminal)


@pytest.mark.parametrize(("how", "status"), [("ctrl+c", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)])
def test_any_exit_restores_the_terminal_and_returns_the_bet(how, status):
    with Terminal(CASINO, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.send("2 enter 20 enter")
        terminal.until("75 coconuts")
        terminal.send(how) if status == 0 else terminal.process.send_signal(how)
        assert terminal.ended() == status
        assert restored(terminal)
    again = subprocess.run([CASINO, "play", "blackjack", "--json"], input=b"", capture_output=True, check=True)
    assert b'"balance": 95' in again.stdout


@pytest.mark.parametrize("signalled", [True, False])
def test_a_closed_window_ends_the_process(signalled):
    with Terminal(CASINO, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.hang_up()
        if signalled:
            terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(30) is not None


@pytest.mark.thorough
def test_sigterm_ends_the_process_though_the_terminal_takes_no_output():
    with Terminal(CASINO, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.stop_output()
        terminal.send("right right")
        terminal.process.terminate()
        assert terminal.process.wait(30) == 143


@pytest.mark.parametrize(
    ("env", "unwanted"),
    [
        ({"NO_COLOR": "1"}, rb"\x1b\[[0-9;]*\b(38|48|3[0-7]|4[0-7]|9[0-7])\b[0-9;]*m"),
        ({"COLORTERM": ""}, rb"[34]8;2;"),
        ({"COLORTERM": "", "TERM": "xterm"}, rb"[34]8;[25];"),
        ({"TERM": "linux"}, rb"[\x80-\xff]|[34]8;[25];"),
        ({"PYTHONIOENCODING": "latin-1"}, rb"[\x80-\xff]|\\u"),
    ],
    ids=["no colour", "256 colours", "16 colours", "Linux console", "no Unicode"],
)
@pytest.mark.thorough
def test_a_lesser_terminal_is_sent_only_what_it_can_show(env, unwanted):
    with Terminal(CASINO, *DEALT, **env) as terminal:
        terminal.until("Main Selection Area")
        terminal.send("2 enter enter s")
        terminal.until("WIN +5")
        terminal.send("ctrl+c")
        assert terminal.ended() == 0
        assert not re.search(unwanted, terminal.output)


@pytest.mark.thorough
def test_partial_repaints_add_up_to_a_whole_one():
    keys = "1 enter space s space enter o k space enter right"
    command = (CASINO, "--balance", "500", "--table", "strip", "--speed", "instant", "--dice", "22 45")
    with Terminal(*command, size=(140, 45)) as patched, Terminal(*command, size=(140, 45)) as whole:
        patched.until("Main Selection Area")
        whole.until("Main Selection Area")
        whole.send(f"{keys} ?")
        for key in keys.split():
            patched.send(key)
            patched.quiet(0.08)
        whole.until("Help ·")
        whole.send("enter")
        for _ in range(200):
            if not (patched.quiet(0.05) or whole.quiet(0.05)) and patched.cells == whole.cells:
                break
        assert patched.text == whole.text
        assert patched.cells == whole.cells


def test_without_a_terminal_it_points_to_line_mode():
    done = subprocess.run([CASINO], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "casino-tui play" in done.stderr


def test_nothing_heavy_is_imported_before_the_first_frame():
    with Terminal(sys.executable, "-v", "-m", "casino_tui") as terminal:
        terminal.written("Quit")
        imported = set(re.findall(rb"import '(\w+)", terminal.output))
        assert b"textual" in imported
        assert not imported & {b"numpy", b"numba", b"plotext"}


@pytest.mark.parametrize(
    ("call", "term"), [("", "dumb"), ("> file", "xterm"), ("2> file", "xterm"), ("| cat", "xterm")]
)
def test_so_it_does_where_it_could_not_draw(call, term, tmp_path):
    with Terminal("sh", "-c", f'"$0" {call}; cat file 2>/dev/null', CASINO, cwd=tmp_path, TERM=term) as terminal:
        terminal.ended()
        (line,) = terminal.output.decode().splitlines()
        assert line.endswith("casino-tui play")


HARD_16 = ("--balance", "100", "--table", "strip", "--cards", "T 9 6 9 2 3")


def test_keys_as_terminals_send_them():
    with Terminal(CASINO, *HARD_16, "--speed", "instant") as terminal:
        terminal.until("Main Selection Area")
        keypad_enter, held_alt_d, not_utf_8 = b"\x1bOM", b"\x1bd" * 3, b"\xe4"
        terminal.write(b"2\n" + keypad_enter + held_alt_d + b"\x1bS\x04" + not_utf_8 + "рH".encode())
        terminal.until("WIN +10")
        terminal.send("ctrl+c")
        assert terminal.ended() == 0
        assert "leaves with 110 coconuts" in terminal.text


def test_an_input_methods_text_arrives_whole_since_the_kitty_protocol_is_not_asked_for():
    with Terminal(CASINO, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.send("n Екатерина enter")
        terminal.until("Welcome, Екатерина!")
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)


def test_a_layout_that_is_not_known_is_explained():
    with Terminal(CASINO, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.send("ก")
        terminal.until("layout")


FAULT = """
from casino_tui.cli.main import main
from casino_tui.tui.lobby.screen import LobbyScreen
LobbyScreen.action_cashier = lambda screen: 1 / 0
LobbyScreen.action_settings = lambda screen: screen.run_worker(lambda: 1 / 0, thread=True)
main()
"""


@pytest.mark.parametrize("key", ["c", "s"], ids=["in a key's action", "in a worker"])
def test_an_unexpected_error_restores_the_terminal_and_names_a_file(key):
    with Terminal(sys.executable, "-c", FAULT, "--balance", "100") as terminal:
        terminal.until("Main Selection Area")
        terminal.send(key)
        assert terminal.ended() == 1
        assert restored(terminal)
        first, second = terminal.output.decode().rpartition("\x1b[?1004l")[2].splitlines()
        assert "play is saved" in first
        assert "ZeroDivisionError" in Path(second.removeprefix("The details are in ")).read_text()


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_in_tmux_the_keypad_works_and_ctrl_z_suspends_the_whole_job(tmp_path):
    def tmux(*arguments):
        command = ("tmux", "-u", "-f", os.devnull, "-S", "socket", *arguments)
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    def answer(keys, wanted):
        tmux("send-keys", *keys)
        deadline = time.monotonic() + 60
        while wanted not in (shown := tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, shown
            time.sleep(0.05)
        return shown

    tmux("new-session", "-d", "-x", "80", "-y", "24", "bash --norc --noprofile +o history")
    try:
        # As under `make play`, the game has a parent in its job.
        answer([shlex.join(["sh", "-c", '"$@"; echo ended $?', "sh", CASINO, *DEALT]), "Enter"], "Main Selection Area")
        answer(["KP2", "KPEnter", "KPEnter"], "Stand")
        assert "Stand" not in answer(["C-z"], "Stopped")
        answer(["echo $((6 * 7))x", "Enter"], "42x")
        answer(["fg", "Enter"], "Stand")
        answer(["s"], "WIN +5")
        answer(["C-z"], "42x")
        answer(["clear; bg; sleep 0.5; fg", "Enter"], "WIN +5")
        answer(["C-c"], "ended 0")
    finally:
        tmux("kill-server")
