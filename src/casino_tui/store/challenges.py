"""Each player's Dailies and Tour, as JSON values by key."""

from contextlib import suppress
from typing import Generic, TypeVar

from casino_tui.errors import Refused
from casino_tui.store.codec import Codec, Unreadable
from casino_tui.store.database import Database
from casino_tui.store.faults import TooNew

T = TypeVar("T")
_ROW = "FROM challenges WHERE player = ? AND key = ?"


class SavedChallenge(Generic[T]):
    """One row, and its value as this window last saw it."""

    def __init__(self, database: Database, player: int, key: str, codec: Codec[T], title: str = "") -> None:
        self._database, self._row, self._codec = database, (player, key), codec
        self._text = self._load()
        try:
            self.value = None if self._text is None else codec.decode(self._text)
        except Unreadable:
            database.drop_damaged(title or key.replace("/", " of ").capitalize(), _ROW, player, key)
            self._text = self.value = None

    def save(self, value: T) -> None:
        text = self._codec.encode(value)
        with self._database.transaction():
            if self._load() != self._text:
                raise Refused("This has been played in another window, so that move was not made. Open it again.")
            self._database.run("INSERT OR REPLACE INTO challenges VALUES (?, ?, ?)", *self._row, text)
        self._text, self.value = text, value

    def _load(self) -> object:
        return self._database.value(f"SELECT state {_ROW}", *self._row)


def latest(database: Database, player: int, prefix: str, codec: Codec[T], limit: int) -> list[T]:
    """The values whose keys start with `prefix`, the highest key first, without any from a newer version."""
    sql = "SELECT key FROM challenges WHERE player = ? AND key GLOB ? ORDER BY key DESC LIMIT ?"
    found = []
    for [key] in database.rows(sql, player, f"{prefix}*", limit):
        with suppress(TooNew):
            found.append(SavedChallenge(database, player, str(key), codec).value)
    return [value for value in found if value is not None]
