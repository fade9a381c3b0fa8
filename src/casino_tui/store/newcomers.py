"""Whether a player has done anything yet."""

from casino_tui.store.connection import Connection

_TABLES_OF_PLAY = ("results", "challenges", "drills")


def has_played(database: Connection, player: int) -> bool:
    return any(database.value(f"SELECT 1 FROM {table} WHERE player = ? LIMIT 1", player) for table in _TABLES_OF_PLAY)
