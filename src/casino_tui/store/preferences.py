"""Preferences, as JSON values by key."""

import json
from typing import Any

from casino_tui.store.connection import Connection

EVERYONE = 0
"""In place of a player's id."""


def load(database: Connection, player: int) -> dict[str, Any]:
    rows = database.rows("SELECT key, value FROM preferences WHERE player = ?", player)
    try:
        return {key: json.loads(value) for key, value in rows}
    except (TypeError, ValueError):
        raise database.damaged("a preference cannot be read") from None


def save(database: Connection, player: int, key: str, value: object) -> None:
    with database.transaction():
        database.run("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", player, key, json.dumps(value))
