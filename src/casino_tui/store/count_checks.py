"""The answers that players gave when the table asked for the running count."""

import time
from typing import NamedTuple

from casino_tui.store.database import Database


class CheckTotals(NamedTuple):
    checks: int = 0
    right: int = 0
    mean_error: float = 0.0
    """How far off the wrong answers were, either way."""


def add(database: Database, player: int, system: str, running_count: float, answer: float) -> None:
    with database.transaction():
        sql = "INSERT INTO count_checks VALUES (?, ?, ?, ?, ?)"
        database.run(sql, player, time.time(), system, running_count, answer)


def totals(database: Database, player: int) -> CheckTotals:
    damaged = "FROM count_checks WHERE player = ? AND (typeof(answer), typeof(running_count)) != ('real', 'real')"
    if database.rows(f"SELECT 1 {damaged}", player):
        with database.transaction():
            database.run(f"DELETE {damaged}", player)
            database.notices.append("A saved count check was damaged, and is left out.")
    sql = (
        "SELECT count(*), total(answer = running_count), total(abs(answer - running_count))"
        " FROM count_checks WHERE player = ?"
    )
    ((checks, right, error),) = database.rows(sql, player)
    return CheckTotals(checks, int(right), error / max(checks - right, 1))
