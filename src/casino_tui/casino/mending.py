"""Damage in the few rows that every visit reads. Any other row is dealt with where it is met."""

from casino_tui.casino import preferences
from casino_tui.store import games, players
from casino_tui.store.database import Database


def mend(database: Database) -> None:
    players.mend(database)
    games.mend(database)
    preferences.mend(database, [player.id for player in players.everyone(database)])
