"""The slow engine: the real games, one command at a time, on the same cards and dice as the kernels."""

from collections.abc import Generator, Iterator
from itertools import repeat

from casino_tui.lab.batch import BOTTOMLESS, PLAYS, Batch, Terms, add_run, bottomless, empty_batch, stretches
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.games import Strategy, game_of
from casino_tui.lab.stream import VISIT_DRAWS, origin
from casino_tui.settings import TableRules

PIECE = 200
"""A stretch is handed over in pieces of about this many rounds or rolls, so that progress shows."""


def play(experiment: Experiment) -> Generator[tuple[Batch, ...], None, None]:
    """A batch for each strategy, again and again."""
    rules, start, in_pieces = experiment.rules, origin(experiment.seed), not experiment.visits
    visits = stretches(experiment.length) if in_pieces else repeat(experiment.visit_terms, experiment.size)
    for index, terms in enumerate(visits):
        position = start + index * VISIT_DRAWS
        side_by_side = (visit(rules, strategy, terms, position, in_pieces) for strategy in experiment.strategies)
        for batches in zip(*side_by_side, strict=True):
            for strategy, batch in zip(experiment.strategies, batches, strict=True):
                if index < experiment.bankroll_visits(strategy):
                    batch.needed[:] = next(visit(rules, strategy, bottomless(terms), position)).needed
            yield batches


def visit(
    rules: TableRules, strategy: Strategy, terms: Terms, position: int, in_pieces: bool = False
) -> Iterator[Batch]:
    standings = game_of(rules).standings(strategy, rules, terms.balance, position)
    batch = empty_batch(1, terms)
    now = run_start = next(standings)
    played = run_plays = staked = 0
    for mark, plays in enumerate(terms.marks.tolist()):
        while played < plays and not now.stuck and terms.floor < now.worth < terms.ceiling:
            if in_pieces and batch.sums[PLAYS] >= PIECE:
                yield batch
                batch = empty_batch(1, terms)
            now = next(standings)
            played, run_plays, staked = played + 1, run_plays + 1, staked + now.staked
            batch.needed[0], batch.fired[0] = max(batch.needed[0], now.needed), batch.fired[0] | now.fired
            if now.run_over:
                add_run(batch.sums, run_plays, now.worth - run_start.worth, staked)
                run_start, run_plays, staked = now, 0, 0
        batch.worth[0, mark] = now.worth
    add_run(batch.sums, run_plays, now.worth - run_start.worth, staked)
    batch.stuck[0] = now.stuck
    leaves = played == terms.marks[-1] or not terms.floor < now.worth < terms.ceiling
    if leaves and terms.balance != BOTTOMLESS and (final := now.play_out()) is not None:
        batch.worth[0, terms.marks >= played] = final
        batch.stuck[0] = final < rules.min_bet
    yield batch
