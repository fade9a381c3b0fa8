from functools import cache

import pytest

from casino_tui.craps.rules import STRIP
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.experiment import MAX_STRATEGIES, Experiment, Visits
from casino_tui.lab.runner import run
from casino_tui.money import COCONUT, MAX_AMOUNT
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.lab.answer import Answer, draw_answer
from casino_tui.tui.themes import Look

CROSS = find_strategy("iron-cross")
EXPERIMENTS = [
    Experiment(STRIP, (CROSS,), 1, seed=1),
    Experiment(STRIP, (CROSS,) * 3, 450, seed=1),
    Experiment(STRIP, (CROSS,), 1, Visits(1, COCONUT), seed=1),
    Experiment(STRIP, (CROSS,), 20, Visits(20, MAX_AMOUNT), seed=1),
    Experiment(STRIP, (CROSS,) * MAX_STRATEGIES, 10, Visits(6, 100 * COCONUT), seed=1),
]


@cache
def last_report(experiment):
    return list(run(experiment, compiled=False))[-1]


@pytest.mark.parametrize("look", [Look(), Look(colour=False)])
@pytest.mark.parametrize("size", [(80, 20), (121, 29), (220, 55)])
@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_every_answer_fits_with_the_chosen_row_and_its_chart_in_sight(experiment, size, look):
    canvas, several = Canvas(*size, look), len(experiment.strategies) > 1
    draw_answer(canvas, Answer(experiment, last_report(experiment), len(experiment.strategies) - 1))
    lines = [canvas.strip(y).text for y in range(canvas.height)]
    assert any(line.startswith(" ▸ iron-cross" if several else "   iron-cross") for line in lines)
    assert any(line.rstrip(" ▲▼").endswith(("Rolls", "Spread")) for line in lines)
    assert ("5-95%" if experiment.visits else "95% interval") in lines[-1]
    assert lines[-1].endswith("╯ ")
