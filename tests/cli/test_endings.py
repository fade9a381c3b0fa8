"""However the program is stopped or cut off, it ends without a traceback."""

import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from tests.support.lines import run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def python(script, *arguments):
    return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("error", ["KeyboardInterrupt", "RuntimeError from KeyboardInterrupt()"])
def test_ctrl_c_during_the_first_import_is_quiet(error):
    done = python(
        "import errno, io, os, sys\n"
        "class Interrupt:\n"
        "    def find_spec(name, *_):\n"
        f"        if name not in ('casino_tui', 'casino_tui.cli', 'casino_tui.cli.main'): raise {error}\n"
        "sys.meta_path.insert(0, Interrupt)\n"
        "from casino_tui.cli.main import main\n"
        "main()"
    )
    assert (done.returncode, done.stderr) == (130, "")


@posix_only
@pytest.mark.parametrize(
    ("call", "status"), [("history >&-", 0), ("play craps <&- >&- 2>&-", 0), ("poker 2>&-", 2), ("<&-", 2)]
)
def test_a_closed_stream_is_no_fault(call, status):
    run("play craps --balance 100", "roll")
    done = subprocess.run(["sh", "-c", f'"$0" -m casino_tui {call}', sys.executable], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, "")
    assert len(done.stderr.splitlines()) <= 1


@pytest.fixture
def faulty(monkeypatch):
    monkeypatch.setattr(
        "casino_tui.cli.play_options.PlayOptions.casino", mock.Mock(side_effect=ZeroDivisionError("oops"))
    )


@pytest.mark.parametrize("home_is_usable", [True, False])
def test_an_unexpected_error_is_two_lines_and_a_file(faulty, home, tmp_path, monkeypatch, home_is_usable):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if not home_is_usable:
        home.touch()
    status, out, err = run("play craps")
    first, second = err.splitlines()
    assert (status, out) == (1, "")
    assert "play is saved" in first
    file = Path(second.removeprefix("The details are in "))
    assert file.parent == (home / "cache" if home_is_usable else tmp_path)
    assert all(part in file.read_text() for part in ("Traceback", "ZeroDivisionError: oops", "'craps'", "Python 3."))


def test_with_nowhere_to_write_it_names_the_error(faulty, home, monkeypatch):
    home.touch()
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert "ZeroDivisionError('oops')" in run("play craps").err.splitlines()[1]


def test_on_windows_a_name_is_not_a_pattern_of_files(tmp_path, monkeypatch):
    (tmp_path / "wrong").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.core.os", mock.Mock(wraps=os, environ=os.environ))
    monkeypatch.setattr("click.core.os.name", "nt")
    assert "w* leaves with" in run("play craps --practice --player w*").out
