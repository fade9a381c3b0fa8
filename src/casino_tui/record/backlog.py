"""Grading rounds some time after they are played, so that play never waits. It can stop and resume anywhere."""

import time
from collections.abc import Iterator, Sequence

from casino_tui.coach.counter import CardCounter
from casino_tui.record.findings import Findings, counter_of, examine
from casino_tui.record.past import recall
from casino_tui.store import grades, players, rounds
from casino_tui.store.database import Database
from casino_tui.store.grades import Totals
from casino_tui.store.rounds import ALL, SCOPES, Stored

_BATCH = 100
"""Few enough that saving them does not hold up another window."""


def catching_up(database: Database, player: int) -> Iterator[int]:
    """Grade what is waiting, a batch at a time. After each, say how many rounds are graded in all."""
    while graded := grades.reading(database, player, lambda: _grade_batch(database, player)):
        yield graded


def catch_up(database: Database, player: int, seconds: float = float("inf")) -> None:
    """Stop at the end of the first batch that runs past `seconds`."""
    deadline = time.monotonic() + seconds
    for _ in catching_up(database, player):
        if time.monotonic() >= deadline:
            return


def enter(database: Database, player: int, examined: Sequence[tuple[Stored, Findings | None]], after: int = 0) -> None:
    """Add the rounds that follow `after` to the player's sums, except any that another window has added meanwhile."""
    players.get(database, player)  # Refuses one who has been deleted meanwhile.
    with database.cache.transaction():
        sums = {scope: grades.latest(database, player, scope) for scope in SCOPES}
        if sums[ALL].last_round < after:
            return  # Another window has dropped the sums, and starts again from the first round.
        fresh = [(stored, found) for stored, found in examined if stored.id > sums[ALL].last_round]
        if fresh:
            grades.mark_graded(database, player, fresh[-1][0])
        running = []
        for stored, found in fresh:
            for scope in sums.keys() & {ALL, stored.game}:
                sums[scope] = _plus(sums[scope], stored, found)
                running.append((scope, sums[scope]))
        grades.add_totals(database, player, running)
        findings = [found for _, found in fresh if found]
        grades.add_accuracy(database, player, (cell for found in findings for cell in found.accuracy))
        grades.add_misses(database, player, [miss for found in findings for miss in found.misses])
        grades.add_frequencies(database, player, (each for found in findings for each in found.frequencies))


def _grade_batch(database: Database, player: int) -> int | None:
    after = grades.latest(database, player, ALL).last_round
    if not (waiting := rounds.page(database, player, after, _BATCH)):
        return None
    counter = counter_of(database, player)
    enter(database, player, [(stored, _examined(stored, counter)) for stored in waiting], after)
    return grades.latest(database, player, ALL).rounds or len(waiting)


def _examined(stored: Stored, counter: CardCounter) -> Findings | None:
    past = recall(stored)
    return examine(past, counter) if past else None


def _plus(totals: Totals, stored: Stored, found: Findings | None) -> Totals:
    totals = totals._replace(rounds=totals.rounds + 1, last_round=stored.id)
    if found is None:
        return totals._replace(unreadable=totals.unreadable + 1)
    return totals._replace(
        net=totals.net + stored.net,
        expected=totals.expected + found.expected,
        mistakes=totals.mistakes + found.mistakes,
        variance=totals.variance + found.variance,
        rolls=totals.rolls + found.single_roll,
    )
