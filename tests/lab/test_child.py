import subprocess
import sys
import time

import psutil
import pytest

from casino_tui.craps.rules import STRIP
from casino_tui.errors import Refused
from casino_tui.lab.child import experiment_job
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.experiment import MAX_LENGTH, Experiment
from tests.support.lab import answers, is_gone

APP = """
import sys
from casino_tui.craps.rules import STRIP
from casino_tui.lab.child import experiment_job
from casino_tui.lab.craps.files import find_strategy
from casino_tui.tui.lab import answer_screen, bankroll_screen, form, screen

child = experiment_job(form.first_form().experiment(STRIP, (find_strategy("pass-line"),)))
reports = child.reports()
next(reports)
print(child.pid, *{"numba", "numpy"} & set(sys.modules), flush=True)
list(reports)
"""


@pytest.fixture(autouse=True)
def nothing_to_compile(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


def pass_line(rolls):
    return Experiment(STRIP, (find_strategy("pass-line"),), rolls, seed=1)


def test_the_child_gives_the_answer_that_this_process_would():
    *_, last = experiment_job(pass_line(300)).reports()
    assert last.results == answers(pass_line(300), compiled=False)


def test_a_child_that_something_else_kills_is_reported():
    child = experiment_job(pass_line(MAX_LENGTH))
    reports = child.reports()
    next(reports)
    psutil.Process(child.pid).kill()
    with pytest.raises(Refused, match="ended early"):
        list(reports)


def test_the_app_stays_light_and_the_child_dies_when_it_is_killed():
    with subprocess.Popen([sys.executable, "-c", APP], stdout=subprocess.PIPE, text=True) as app:
        pid, *heavy = app.stdout.readline().split()
        app.kill()
    assert heavy == []
    for _ in range(1500):
        if is_gone(int(pid)):
            return
        time.sleep(0.02)
    pytest.fail("The child outlived the app.")
