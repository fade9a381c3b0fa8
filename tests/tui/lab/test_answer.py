from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from casino_tui.craps.rules import STRIP
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.experiment import MAX_STRATEGIES, Experiment, Visits
from casino_tui.lab.runner import run
from casino_tui.money import COCONUT, MAX_AMOUNT
from casino_tui.tui.lab import answer_screen
from tests.support.screens import visit

CROSS = find_strategy("iron-cross")
EXPERIMENTS = [
    Experiment(STRIP, (CROSS,), 1, seed=1),
    Experiment(STRIP, (CROSS,) * 3, 450, seed=1),
    Experiment(STRIP, (CROSS,), 1, Visits(1, COCONUT), seed=1),
    Experiment(STRIP, (CROSS,), 20, Visits(20, MAX_AMOUNT), seed=1),
    Experiment(
        STRIP, (*(CROSS,) * (MAX_STRATEGIES - 1), replace(CROSS, name="[/]")), 10, Visits(6, 100 * COCONUT), seed=1
    ),
]


@cache
def last_report(experiment):
    return list(run(experiment, compiled=False))[-1]


@pytest.mark.parametrize("experiment", EXPERIMENTS)
async def test_every_answer_fits_with_the_chosen_row_and_its_chart_in_sight(experiment, monkeypatch):
    child = SimpleNamespace(reports=lambda: iter([last_report(experiment)]), cancel=lambda: None)
    monkeypatch.setattr(answer_screen, "experiment_job", lambda _: child)
    async with visit() as v:
        v.app.push_screen(answer_screen.LabAnswerScreen(experiment))
        await v.until("Run again")
        await v.press("up")
        for size in ((80, 24), (121, 33), (220, 60)):
            await v.resize(*size)
            lines = v.text.splitlines()[: -v.app.screen.message_rows() - 1]
            assert any(line.startswith(f" {experiment.strategies[-1].name} ") for line in lines)
            assert any(line.rstrip().endswith(("95%", "Swing an hour")) for line in lines)
            assert ("5-95%" if experiment.visits else "95% interval") in lines[-1]
            assert lines[-1].endswith("╯")
