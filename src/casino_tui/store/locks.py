"""Keeping a player to one window."""

import sqlite3
from pathlib import Path

from casino_tui.errors import Refused
from casino_tui.store import faults
from casino_tui.store.database import Database
from casino_tui.store.players import Player

FOLDER = "locks"


def lock_file(path: Path) -> sqlite3.Connection | None:
    """An open transaction on an empty file, which any system lets go of when its process dies. None if it is held."""
    lock = None
    try:
        path.parent.mkdir(exist_ok=True)
        if path.is_file() and path.stat().st_size:
            path.write_bytes(b"")  # Whatever got into it, SQLite would take for damage.
        lock = sqlite3.connect(path, timeout=0.2, isolation_level=None, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        # On a read-only file that succeeds, and locks nothing. Only a write, never committed, shows it.
        lock.execute("PRAGMA user_version = 1")
    except (sqlite3.Error, OSError) as error:
        if lock:
            lock.close()
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            return None
        raise faults.explain(path, error) from error
    return lock


class Locks:
    """The players that this window holds."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[int, sqlite3.Connection] = {}

    def take(self, player: Player) -> None:
        if player.id in self._held or self._database.folder is None:
            return
        if (lock := lock_file(self._database.folder / FOLDER / f"{player.id}.lock")) is None:
            raise Refused(
                f"{player.name} is playing in another window. Leave the casino there, or pick another player."
            )
        self._held[player.id] = lock

    def keep_only(self, players: list[int]) -> None:
        for player in self._held.keys() - players:
            self._held.pop(player).close()
