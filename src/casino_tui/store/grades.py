"""What grading has found in each player's rounds. It is kept in the cache."""

from collections.abc import Callable, Iterable
from math import isfinite
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec

from casino_tui.blackjack.moves import Move
from casino_tui.money import Money
from casino_tui.odds.rows import Kind
from casino_tui.store.cache import BadCache
from casino_tui.store.database import Database
from casino_tui.store.rounds import Stored

T = TypeVar("T")
Row = TypeVar("Row", bound=NamedTuple)
HandKind = Kind | Literal["insurance"]
Upcard = Annotated[int, msgspec.Meta(ge=1, le=10)]
HandNumber = Annotated[int, msgspec.Meta(ge=0, le=21)]
Happening = Literal["total", "face", "natural", "dealer-natural", "dealer-bust"]
Sum = Annotated[float, msgspec.Meta(ge=0)]

MISSES_KEPT = 500
"""For each player and standard."""


class Totals(NamedTuple):
    """Sums over a player's rounds, in one game or in all, from the first up to `last_round`. Amounts are in `Money`."""

    rounds: int = 0
    last_round: int = 0
    unreadable: int = 0
    """Of `rounds`, those that are in no sum."""
    net: Money = 0
    expected: float = 0.0
    mistakes: float = 0.0
    variance: Sum = 0.0
    rolls: int = 0
    """Of `rounds`, the single rolls at a full craps table."""


class CellAccuracy(NamedTuple):
    """The decisions made in one cell of the chart, under one set of rules."""

    standard: str
    rules: int
    hand_kind: HandKind
    hand_number: HandNumber
    upcard: Upcard
    decisions: Annotated[int, msgspec.Meta(ge=1)]
    misses: int = 0
    cost: Sum = 0.0
    missed_raises: int = 0
    raises_cost: Sum = 0.0
    last_miss_round: int | None = None
    last_miss_move: Move | None = None
    last_miss_best: Move | None = None


class Missed(NamedTuple):
    standard: str
    round: int
    decision: int
    rules: int
    hand_kind: HandKind
    hand_number: HandNumber
    upcard: Upcard
    cost_in_bets: Sum
    raising: int
    """1 if a raise was made, or was the best move."""


class Frequency(NamedTuple):
    """How often something happened, beside how often a fair game would have it happen."""

    event: Happening
    number: int = 0
    """A total, a face or an upcard, where the event has one."""
    trials: int = 0
    seen: int = 0
    expected: Sum = 0.0
    variance: Sum = 0.0


def reading(database: Database, player: int, read: Callable[[], T]) -> T:
    """Run a job that uses the player's sums. If the cache fails, it runs again with a new one, and last in memory."""
    for in_memory in (False, True):
        try:
            for last in database.cache.rows("SELECT round, at FROM last_graded WHERE player = ?", player):
                if database.value("SELECT at FROM rounds WHERE id = ?", last[0]) != last[1]:
                    database.cache.forget(player)  # An older copy has been put in the saved file's place.
            return read()
        except BadCache:
            database.cache.start_afresh(in_memory=in_memory)
    return read()


def mark_graded(database: Database, player: int, last: Stored) -> None:
    database.cache.run("INSERT OR REPLACE INTO last_graded VALUES (?, ?, ?)", player, last.id, last.at)


def latest(database: Database, player: int, scope: str) -> Totals:
    found = _read(database, player, Totals, "running_totals", "scope = ? ORDER BY rounds DESC LIMIT 1", scope)
    return found[0] if found else Totals()


def totals_after(database: Database, player: int, scope: str, rounds: int) -> Totals:
    """As they stood after this many rounds, which must all be graded."""
    found = _read(database, player, Totals, "running_totals", "scope = ? AND rounds = ?", scope, rounds)
    if rounds and not found:
        raise BadCache
    return found[0] if rounds else Totals()


def accuracy(database: Database, player: int, standard: str) -> list[CellAccuracy]:
    return _read(database, player, CellAccuracy, "accuracy", "standard = ?", standard)


def misses(database: Database, player: int, standard: str, after: int) -> list[Missed]:
    oldest_first = "standard = ? AND round > ? ORDER BY round, decision"
    return _read(database, player, Missed, "recent_misses", oldest_first, standard, after)


def frequencies(database: Database, player: int) -> list[Frequency]:
    return _read(database, player, Frequency, "frequencies", "true")


def add_totals(database: Database, player: int, scoped: Iterable[tuple[str, Totals]]) -> None:
    _add(database, player, "running_totals", ((scope, *totals) for scope, totals in scoped))


def add_accuracy(database: Database, player: int, cells: Iterable[CellAccuracy]) -> None:
    summed = _summed("decisions", "misses", "cost", "missed_raises", "raises_cost")
    newer = ", ".join(f"{name} = coalesce(excluded.{name}, {name})" for name in CellAccuracy._fields[-3:])
    conflict = "ON CONFLICT (player, standard, rules, hand_kind, hand_number, upcard)"
    _add(database, player, "accuracy", cells, f"{conflict} DO UPDATE SET {summed}, {newer}")


def add_misses(database: Database, player: int, missed: list[Missed]) -> None:
    _add(database, player, "recent_misses", missed)
    theirs = "FROM recent_misses WHERE player = ?1 AND standard = ?2"
    database.cache.run_many(
        f"DELETE {theirs} AND (round, decision) <="
        f" (SELECT round, decision {theirs} ORDER BY round DESC, decision DESC LIMIT 1 OFFSET {MISSES_KEPT})",
        {(player, miss.standard) for miss in missed},
    )


def add_frequencies(database: Database, player: int, counted: Iterable[Frequency]) -> None:
    summed = _summed("trials", "seen", "expected", "variance")
    _add(database, player, "frequencies", counted, f"ON CONFLICT (player, event, number) DO UPDATE SET {summed}")


def _add(database: Database, player: int, table: str, rows: Iterable[tuple[object, ...]], upsert: str = "") -> None:
    if theirs := [(player, *row) for row in rows]:
        database.cache.run_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(theirs[0]))}) {upsert}", theirs)


def _read(database: Database, player: int, kind: type[Row], table: str, where: str, *values: object) -> list[Row]:
    sql = f"SELECT {', '.join(kind._fields)} FROM {table} WHERE player = ? AND {where}"
    rows = database.cache.rows(sql, player, *values)
    if any(isinstance(cell, float) and not isfinite(cell) for row in rows for cell in row):
        raise BadCache
    try:
        return [msgspec.convert(row, kind) for row in rows]
    except msgspec.ValidationError:
        raise BadCache from None


def _summed(*columns: str) -> str:
    return ", ".join(f"{name} = {name} + excluded.{name}" for name in columns)
