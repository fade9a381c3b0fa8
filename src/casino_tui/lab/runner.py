"""Running an experiment: reports that sharpen until the last, which is the answer."""

import time
from collections.abc import Generator
from contextlib import closing

from casino_tui.craps.rules import Rules as CrapsRules
from casino_tui.lab import slow
from casino_tui.lab.batch import bankroll_visits, visit_terms
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.experiment import Experiment, Strategy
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
    rules = experiment.rules
    if not experiment.visits:
        return EdgeTally(rules.min_bet)
    # No bankroll can be named for bets that are themselves worked out from the balance.
    is_craps = isinstance(strategy, CrapsStrategy) and isinstance(rules, CrapsRules)
    measurable = is_craps and not program_for(strategy, rules).reads_balance
    return VisitTally(visit_terms(experiment), rules.min_bet, bankroll_visits(experiment) if measurable else 0)
