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
Row = TypeVar("Row", bound=tuple[object, ...])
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


_TOTALS = f"SELECT {', '.join(Totals._fields)} FROM running_totals WHERE player = ? AND scope = ?"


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
    found = database.cache.rows(f"{_TOTALS} ORDER BY rounds DESC LIMIT 1", player, scope)
    return _checked(Totals, found)[0] if found else Totals()


def totals_after(database: Database, player: int, scope: str, rounds: int) -> Totals:
    """As they stood after this many rounds, which must all be graded."""
    found = database.cache.rows(f"{_TOTALS} AND rounds = ?", player, scope, rounds)
    if rounds and not found:
        raise BadCache
    return _checked(Totals, found)[0] if rounds else Totals()


def accuracy(database: Database, player: int, standard: str) -> list[CellAccuracy]:
    sql = f"SELECT {', '.join(CellAccuracy._fields)} FROM accuracy WHERE player = ? AND standard = ?"
    return _checked(CellAccuracy, database.cache.rows(sql, player, standard))


def misses(database: Database, player: int, standard: str, after: int) -> list[Missed]:
    """Oldest first."""
    sql = (
        f"SELECT {', '.join(Missed._fields)} FROM recent_misses WHERE player = ? AND standard = ? AND round > ?"
        " ORDER BY round, decision"
    )
    return _checked(Missed, database.cache.rows(sql, player, standard, after))


def frequencies(database: Database, player: int) -> list[Frequency]:
    sql = f"SELECT {', '.join(Frequency._fields)} FROM frequencies WHERE player = ?"
    return _checked(Frequency, database.cache.rows(sql, player))


def add_totals(database: Database, player: int, scoped: Iterable[tuple[str, Totals]]) -> None:
    sql = "INSERT INTO running_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    database.cache.run_many(sql, ((player, scope, *totals) for scope, totals in scoped))


def add_accuracy(database: Database, player: int, cells: Iterable[CellAccuracy]) -> None:
    newer = ", ".join(f"{name} = coalesce(excluded.{name}, {name})" for name in CellAccuracy._fields[-3:])
    database.cache.run_many(
        "INSERT INTO accuracy VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player, standard, rules, hand_kind, hand_number, upcard)"
        f" DO UPDATE SET {_summed('decisions', 'misses', 'cost', 'missed_raises', 'raises_cost')}, {newer}",
        ((player, *cell) for cell in cells),
    )


def add_misses(database: Database, player: int, missed: list[Missed]) -> None:
    sql = "INSERT INTO recent_misses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    database.cache.run_many(sql, ((player, *miss) for miss in missed))
    theirs = "FROM recent_misses WHERE player = ?1 AND standard = ?2"
    database.cache.run_many(
        f"DELETE {theirs} AND (round, decision) <="
        f" (SELECT round, decision {theirs} ORDER BY round DESC, decision DESC LIMIT 1 OFFSET {MISSES_KEPT})",
        {(player, miss.standard) for miss in missed},
    )


def add_frequencies(database: Database, player: int, counted: Iterable[Frequency]) -> None:
    database.cache.run_many(
        "INSERT INTO frequencies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, event, number)"
        f" DO UPDATE SET {_summed('trials', 'seen', 'expected', 'variance')}",
        ((player, *each) for each in counted),
    )


def _checked(kind: type[Row], rows: list[tuple[object, ...]]) -> list[Row]:
    if any(isinstance(cell, float) and not isfinite(cell) for row in rows for cell in row):
        raise BadCache
    try:
        return [msgspec.convert(row, kind) for row in rows]
    except msgspec.ValidationError:
        raise BadCache from None


def _summed(*columns: str) -> str:
    return ", ".join(f"{name} = {name} + excluded.{name}" for name in columns)
