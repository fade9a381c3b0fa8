"""The fast engine: compiled kernels, a thread to a core."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

from casino_tui.lab.batch import FAN_VISITS, PLAYS, STRETCH, Batch, Terms, bottomless, empty_batch, stretches
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.stream import VISIT_DRAWS, origin

T = TypeVar("T")

MAX_BATCH_VISITS = 4096


def play(experiment: Experiment) -> Generator[tuple[Batch, ...], None, None]:
    """A batch for each strategy, again and again, in an order that does not depend on the number of jobs."""
    kernels = [experiment.game.kernel(strategy, experiment.rules) for strategy in experiment.strategies]
    start, bankroll_visits = origin(experiment.seed), list(map(experiment.bankroll_visits, experiment.strategies))

    def fill(terms: Terms, first: int, visits: int) -> tuple[Batch, ...]:
        batches = tuple(empty_batch(visits, terms) for _ in kernels)
        for kernel, batch, measured in zip(kernels, batches, bankroll_visits, strict=True):
            kernel(terms, start + first * VISIT_DRAWS, batch)
            if (again := min(visits, measured - first)) > 0:
                rich = empty_batch(again, bottomless(terms))
                kernel(bottomless(terms), start + first * VISIT_DRAWS, rich)
                batch.needed[:again] = rich.needed
        return batches

    fill(next(stretches(1)), 0, 0)  # Compiling here, not on a thread, lets Ctrl+C interrupt it.
    if experiment.visits:
        terms = experiment.visit_terms
        # The first visits show how long one really lasts, and so how many make a batch.
        first = min(_batch_visits(experiment.length), experiment.size)
        (sample,) = in_order([partial(fill, terms, 0, first)], 1)
        yield sample
        size = min(_batch_visits(max(batch.sums[PLAYS] for batch in sample) / first), 64 * first)
        ends = terms._replace(marks=terms.marks[-1:])
        starts = range(first, experiment.size, size)
        work = ((terms if at < FAN_VISITS else ends, at, min(size, experiment.size - at)) for at in starts)
    else:
        work = ((stretch, at, 1) for at, stretch in enumerate(stretches(experiment.length)))
    yield from in_order((partial(fill, *each) for each in work), experiment.jobs)


def _batch_visits(length: float) -> int:
    return max(1, min(MAX_BATCH_VISITS, int(STRETCH / max(length, 1))))


def in_order(tasks: Iterable[Callable[[], T]], jobs: int) -> Generator[T, None, None]:
    """The tasks' results, worked out `jobs` at a time.

    Compiled code cannot be interrupted, so it runs on daemon threads, which neither Ctrl+C nor the exit waits for.
    """
    cores = threading.Semaphore(jobs)
    running: deque[Future[T]] = deque()

    def work(task: Callable[[], T], future: Future[T]) -> None:
        with cores:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except Exception as error:
                    future.set_exception(error)

    def oldest() -> T:
        while not running[0].done():
            wait([running[0]], timeout=0.1)  # On Windows, Ctrl+C does not end an endless wait.
        return running.popleft().result()

    try:
        for task in tasks:
            running.append(Future())
            threading.Thread(target=work, args=(task, running[-1]), daemon=True).start()
            if len(running) > jobs + 2:
                yield oldest()
        while running:
            yield oldest()
    finally:
        for future in running:
            future.cancel()
