"""Each player's progress in the drills, as JSON values by key."""

from typing import TypeVar

from casino_tui.store.codec import Codec
from casino_tui.store.database import Database

T = TypeVar("T")
SETUP = "setup"
"""The key of a player's choices. Every other key is a drill's."""


def load(database: Database, player: int, key: str, kind: type[T]) -> T | None:
    text = database.value("SELECT progress FROM drills WHERE player = ? AND key = ?", player, key)
    return None if text is None else Codec(kind).load(database, text)


def save(database: Database, player: int, key: str, progress: object) -> None:
    text = Codec(type(progress)).encode(progress)
    with database.transaction():
        database.run("INSERT OR REPLACE INTO drills VALUES (?, ?, ?)", player, key, text)
