"""Running an experiment: reports that sharpen until the last, which is the answer."""

import time
from collections.abc import Generator
from contextlib import closing

from casino_tui.lab import slow
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.games import Strategy
from casino_tui.lab.report import Report
from casino_tui.lab.tally import EdgeTally, VisitTally

REPORT_SECONDS = 0.2


def can_compile() -> bool:
    try:
        from numba import config
    except (ImportError, OSError):
        return False
    return not vars(config).get("DISABLE_JIT")


def run(experiment: Experiment, compiled: bool) -> Generator[Report, None, None]:
    """Play by the kernels or through the real game, with the same result. To cancel, stop reading and close."""
    if compiled:
        from casino_tui.lab import fast

        batches = fast.play(experiment)
    else:
        batches = slow.play(experiment)
    tallies = [_tally(experiment, strategy) for strategy in experiment.strategies]
    due = 0.0
    with closing(batches):
        for side_by_side in batches:
            for tally, batch in zip(tallies, side_by_side, strict=True):
                tally.add(batch)
            done = tallies[0].done
            if done == experiment.size or time.monotonic() >= due:
                yield Report(done, tuple(tally.result() for tally in tallies), compiled)
                due = time.monotonic() + REPORT_SECONDS


def _tally(experiment: Experiment, strategy: Strategy) -> EdgeTally | VisitTally:
    if experiment.visits:
        return VisitTally(experiment.visit_terms, experiment.rules.min_bet, experiment.bankroll_visits(strategy))
    return EdgeTally(experiment.rules.min_bet)
