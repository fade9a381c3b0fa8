"""Each player's progress in the drills, as JSON values by key."""

from typing import TypeVar

from casino_tui.store.codec import Codec, Unreadable
from casino_tui.store.database import Database

T = TypeVar("T")
SETUP = "setup"
"""The key of a player's choices. Every other key is a drill's."""
_ROW = "FROM drills WHERE player = ? AND key = ?"


def load(database: Database, player: int, key: str, kind: type[T]) -> T | None:
    try:
        return next(
            (Codec(kind).decode(text) for [text] in database.rows(f"SELECT progress {_ROW}", player, key)), None
        )
    except Unreadable:
        database.drop_damaged("set of choices for the drills" if key == SETUP else f"{key} drill", _ROW, player, key)
        return None


def save(database: Database, player: int, key: str, progress: object) -> None:
    text = Codec(type(progress)).encode(progress)
    with database.transaction():
        database.run("INSERT OR REPLACE INTO drills VALUES (?, ?, ?)", player, key, text)
