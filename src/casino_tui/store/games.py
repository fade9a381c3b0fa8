"""Each table as it was left, with its shoe and generator, and who has a round open there."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.money import Money, format_coconuts
from casino_tui.store import players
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


def load(database: Database, place: Place) -> object:
    return database.value(f"SELECT state FROM games WHERE {_AT}", *place)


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


def drop_damaged(database: Database, place: Place, others: Sequence[int] = ()) -> None:
    """Hand back the stakes of an open round. `others` are players who were in it, and whose seats may be lost."""
    with database.transaction():
        stakes = dict(database.rows(f"SELECT player, staked FROM open_seats WHERE {_AT}", *place))
        database.run(f"DELETE FROM open_seats WHERE {_AT}", *place)
        forget(database, place)
        sentences = [f"The saved {place.game} game at the {place.table} table was damaged, and starts afresh."]
        for player in players.everyone(database):
            if player.id in (*stakes, *others) and place.game not in open_rounds(database, player.id):
                staked = stakes.get(player.id)
                if not isinstance(staked, int) or staked < 0:
                    staked = _unsettled(database, player.id, place.game)
                if staked > 0:
                    players.book(database, player.id, "refund", staked, place.game)
                    sentences.append(f"{player.name} has the stake of {format_coconuts(staked)} back.")
        database.notices.append(" ".join(sentences))


def mend(database: Database) -> None:
    """Drop each open round with a seat that is damaged, or that leads to no game."""
    sql = (
        "SELECT DISTINCT host, game, table_name FROM open_seats NATURAL LEFT JOIN games"
        " WHERE games.rowid IS NULL OR typeof(staked) != 'integer' OR player NOT IN (SELECT id FROM players)"
    )
    for at in database.rows(sql):
        drop_damaged(database, Place(*at))


def _unsettled(database: Database, player: int, game: str) -> Money:
    """What the ledger shows to have gone into rounds that have no result."""
    theirs = "WHERE player = ?1 AND game = ?2"
    sql = f"SELECT (SELECT total(net) FROM results {theirs}) - (SELECT total(amount) FROM ledger {theirs})"
    return int(database.value(sql, player, game))
