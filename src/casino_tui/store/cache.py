"""The file that holds the record's sums. They can be worked out again, so at any trouble it is thrown away."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from casino_tui.errors import StoreError
from casino_tui.store.connection import Connection, file_uri

_CELL = "standard, rules, hand_kind, hand_number, upcard"
_TABLES = {
    "last_graded": "round, at, PRIMARY KEY (player)",
    "running_totals": "scope, rounds, last_round, unreadable, net, expected, mistakes, variance, rolls,"
    " PRIMARY KEY (player, scope, rounds)",
    "accuracy": f"{_CELL}, decisions, misses, cost, missed_raises, raises_cost,"
    " last_miss_round, last_miss_move, last_miss_best,"
    f" PRIMARY KEY (player, {_CELL})",
    "recent_misses": "standard, round, decision, rules, hand_kind, hand_number, upcard, cost_in_bets, raising,"
    " PRIMARY KEY (player, standard, round, decision)",
    "frequencies": "event, number, trials, seen, expected, variance, PRIMARY KEY (player, event, number)",
}


class BadCache(StoreError):
    def __init__(self) -> None:
        super().__init__("The record could not be worked out. Try again.")


class Cache(Connection):
    def __init__(self, path: Path | None) -> None:
        """With no path, or where it cannot be written, it is kept in memory."""
        super().__init__(path, ":memory:")
        try:
            self._open()
        except BadCache:
            self.start_afresh()

    def start_afresh(self, *, in_memory: bool = False) -> None:
        with self._turn:
            self.close()
            if self.path and not in_memory:
                with suppress(BadCache):
                    self._open(keep=False)
                    return
            self.path = None
            self._open()

    def forget(self, player: int) -> None:
        with self.transaction():
            for table in _TABLES:
                self.run(f"DELETE FROM {table} WHERE player = ?", player)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise BadCache from error

    def _open(self, *, keep: bool = True) -> None:
        self.close()
        with self.explained():
            if self.path and not (keep and self.path.exists()):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                for stale in self.path.parent.iterdir():
                    if not (keep and stale.name.startswith(self.path.name)):  # Another window may be making it too.
                        stale.unlink(missing_ok=True)
        self._connect(file_uri(self.path, "mode=rwc") if self.path else ":memory:")
        with self.transaction():
            for table, columns in _TABLES.items():
                self.run(f"CREATE TABLE IF NOT EXISTS {table} (player, {columns}) WITHOUT ROWID")
