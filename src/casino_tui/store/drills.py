"""Each player's progress in the courses, as JSON values by key."""

from typing import TypeVar

from casino_tui.store.codec import Codec, Unreadable
from casino_tui.store.database import Database

T = TypeVar("T")
SETUP = "setup"
"""The key of a player's choices."""
_NAMES = {SETUP: "set of choices for the courses", "bookmark": "bookmark in the courses"}
_ROW = "FROM drills WHERE player = ? AND key = ?"


def keys(database: Database, player: int) -> list[str]:
    return [key for [key] in database.rows("SELECT key FROM drills WHERE player = ?", player) if isinstance(key, str)]


def load(database: Database, player: int, key: str, kind: type[T]) -> T | None:
    try:
        return next(
            (Codec(kind).decode(text) for [text] in database.rows(f"SELECT progress {_ROW}", player, key)), None
        )
    except Unreadable:
        database.drop_damaged(_NAMES.get(key, f"progress in {key}"), _ROW, player, key)
        return None


def save(database: Database, player: int, key: str, progress: object) -> None:
    text = Codec(type(progress)).encode(progress)
    with database.transaction():
        database.run("INSERT OR REPLACE INTO drills VALUES (?, ?, ?)", player, key, text)
