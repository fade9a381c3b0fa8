"""`make play`, with a stand-in for Python that notes what it is asked and installs nothing."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make and a POSIX shell")
ROOT = Path(__file__).parents[1]
PYTHON = """#!/bin/sh
echo "$*" >> asked
case "$*" in
"-c "*) [ ! -e too-old ] ;;
"-m venv --clear .venv")
    rm -rf .venv && mkdir -p .venv/bin && cp "$0" .venv/bin/python
    [ ! -e no-ensurepip ] && echo "#!$(pwd -P)/.venv/bin/python" > .venv/bin/pip ;;
*"[sim]") [ ! -e no-numba ] && "$0" -m pip ;;
"-m pip"*) [ -e .venv/bin/pip ] && echo "echo playing" > .venv/bin/casino-tui && chmod +x .venv/bin/casino-tui ;;
esac
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    folder.mkdir()
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    (folder / "python").write_text(PYTHON)
    (folder / "python").chmod(0o755)
    return folder


def play(clone):
    (clone / "asked").write_text("")
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    done = subprocess.run(["make", "play", "PYTHON=./python"], cwd=clone, env=env, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_it_sets_up_once(clone):
    assert play(clone).endswith("playing\n")
    assert play(clone) == "playing\n"


def test_an_old_python_gets_one_line_and_nothing_is_made(clone):
    (clone / "too-old").touch()
    (line,) = play(clone).splitlines()
    assert "Python 3.11 or newer" in line
    assert not (clone / ".venv").exists()


def test_it_recovers_from_a_venv_without_pip(clone):
    (clone / "no-ensurepip").touch()
    assert "playing" not in play(clone)
    (clone / "no-ensurepip").unlink()
    assert play(clone).endswith("playing\n")


@pytest.mark.parametrize("mishap", ["moved", "its Python is gone"])
def test_a_venv_that_no_longer_works_is_made_again(clone, mishap):
    play(clone)
    if mishap == "moved":
        clone = clone.rename(clone.with_name("elsewhere"))
    else:
        (clone / ".venv/bin/python").unlink()
    assert play(clone).endswith("playing\n")
    assert "-m pip install" in (clone / "asked").read_text()


def test_where_numba_has_no_wheel_it_plays_without(clone):
    (clone / "no-numba").touch()
    assert play(clone).endswith("The lab will be slower.\nplaying\n")
