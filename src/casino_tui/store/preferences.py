"""Preferences, as JSON values by key."""

import json

from casino_tui.store.connection import Connection
from casino_tui.store.database import Database

EVERYONE = 0
"""In place of a player's id."""


def load(database: Connection, player: int) -> dict[str, object]:
    """With None for each that is not JSON."""
    rows = database.rows("SELECT key, value FROM preferences WHERE player = ?", player)
    return {str(key): _parsed(text) for key, text in rows}


def save(database: Connection, player: int, key: str, value: object) -> None:
    with database.transaction():
        database.run("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", player, key, json.dumps(value))


def drop_damaged(database: Database, player: int, key: str) -> None:
    database.drop_damaged(f'preference "{key}"', "FROM preferences WHERE player = ? AND key = ?", player, key)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        return None
