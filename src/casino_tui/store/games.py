"""Each table as it was left, with its shoe and generator, and who has a round open there."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.store.database import Database


class Place(NamedTuple):
    """Where a game is kept: under the player in its first seat."""

    host: int
    game: str
    table: str


class OpenRound(NamedTuple):
    place: Place
    players: tuple[int, ...]
    """In seat order."""
    staked: Money
    """By the player who was asked about."""


_AT = "host = ? AND game = ? AND table_name = ?"


def load(database: Database, place: Place) -> str | None:
    state: str | None = database.value(f"SELECT state FROM games WHERE {_AT}", *place)
    return state


def latest(database: Database, hosts: Sequence[int], game: str, table: str) -> Place | None:
    """Of these players' games at a table, the one that was saved last."""
    sql = f"SELECT host FROM games WHERE game = ? AND table_name = ? AND host IN ({', '.join('?' * len(hosts))})"
    host = database.value(f"{sql} ORDER BY rowid DESC", game, table, *hosts)
    return None if host is None else Place(host, game, table)


def save(database: Database, place: Place, state: str, stakes: Sequence[tuple[int, Money]]) -> None:
    """`stakes` holds each seat's player and stake while a round is open, and is empty otherwise."""
    # Replacing the row gives it the highest rowid, which `latest` goes by.
    database.run("INSERT OR REPLACE INTO games (host, game, table_name, state) VALUES (?, ?, ?, ?)", *place, state)
    database.run(f"DELETE FROM open_seats WHERE {_AT}", *place)
    database.run_many(
        "INSERT INTO open_seats (host, game, table_name, seat, player, staked) VALUES (?, ?, ?, ?, ?, ?)",
        ((*place, seat, *stake) for seat, stake in enumerate(stakes)),
    )


def forget(database: Database, place: Place) -> None:
    database.run(f"DELETE FROM games WHERE {_AT}", *place)


def open_rounds(database: Database, player: int) -> dict[str, OpenRound]:
    """The player's open round in each game that has one."""
    found = {}
    for *at, staked in database.rows("SELECT host, game, table_name, staked FROM open_seats WHERE player = ?", player):
        seats = database.rows(f"SELECT player FROM open_seats WHERE {_AT} ORDER BY seat", *at)
        place = Place(*at)
        found[place.game] = OpenRound(place, tuple(seat[0] for seat in seats), staked)
    return found
