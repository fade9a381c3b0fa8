"""Running experiments with both kernels."""

import subprocess
import sys
from dataclasses import replace

import pytest

from casino_tui.blackjack import rules as blackjack
from casino_tui.craps import rules as craps
from casino_tui.lab import runner
from casino_tui.lab.batch import STRETCH
from casino_tui.lab.blackjack.strategy import BASIC, HI_LO
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.experiment import Experiment, Visits
from casino_tui.money import COCONUT
from tests.support.lab import answers

PASS_LINE = find_strategy("pass-line")


EXPERIMENTS = [
    Experiment(blackjack.STRIP, (BASIC, HI_LO), 3 * STRETCH + 17, seed=5),
    Experiment(blackjack.STRIP, (HI_LO,), 100, Visits(20_000, 200 * COCONUT), seed=5),
    Experiment(craps.STRIP, (find_strategy("iron-cross"),), 3 * STRETCH + 17, seed=5),
    Experiment(craps.STRIP, (find_strategy("press-6-8"), PASS_LINE), 100, Visits(20_000, 200 * COCONUT), seed=5),
]


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_a_seed_gives_one_result_for_any_number_of_jobs(experiment):
    alone = answers(replace(experiment, jobs=1))
    assert answers(replace(experiment, jobs=5)) == alone
    assert answers(replace(experiment, seed=6)) != alone


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_a_seed_gives_one_result_with_or_without_the_kernels(experiment):
    visits = experiment.visits and Visits(12, 60 * COCONUT, 40 * COCONUT, 50 * COCONUT)
    small = replace(experiment, length=30 if visits else 500, visits=visits)
    for real, compiled in zip(answers(small, compiled=False), answers(small), strict=True):
        assert real == compiled if visits else (real.ev, real.sd) == (compiled.ev, compiled.sd)


def test_reports_sharpen_and_a_run_can_be_left(monkeypatch):
    monkeypatch.setattr(runner, "REPORT_SECONDS", 0)
    reports = runner.run(Experiment(craps.STRIP, (PASS_LINE,), 100_000_000_000, seed=1), compiled=True)
    early, later = next(reports), next(reports)
    reports.close()
    assert (early.done, later.done) == (STRETCH, 2 * STRETCH)
    assert later.results[0].margin < early.results[0].margin


def test_nothing_waits_for_a_kernel_that_cannot_be_interrupted():
    """Ctrl+C closes the results and exits, with the work still under way."""
    script = (
        "import threading; from casino_tui.lab.fast import in_order; "
        "results = in_order([int, threading.Event().wait], 2); print(next(results)); results.close()"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60).stdout == "0\n"
