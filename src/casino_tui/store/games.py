"""Each table as it was left, with its shoe and generator, and who has a round open there."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casino_tui.money import Money, format_coconuts
from casino_tui.store import players
from casino_tui.store.database import Database
from casino_tui.store.rounds import GAME_NAMES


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


def drop_damaged(database: Database, place: Place, seated: Iterable[int]) -> None:
    """Hand back the stakes of an open round, also to those of `seated` whose seats are lost."""
    with database.transaction():
        stakes = dict.fromkeys(seated) | dict(
            database.rows(f"SELECT player, staked FROM open_seats WHERE {_AT}", *place)
        )
        database.run(f"DELETE FROM open_seats WHERE {_AT}", *place)
        forget(database, place)
        refunds = "".join(_hand_back(database, player, place.game, staked) for player, staked in stakes.items())
        database.notices.append(
            f"The {place.game} game at the {place.table} table was damaged, and starts afresh.{refunds}"
        )


def mend(database: Database) -> None:
    """Work out again a stake that is damaged, and hand back one whose seat leads to no game."""
    database.mend_index("games")
    for player, game in database.rows("SELECT player, game FROM open_seats WHERE typeof(staked) != 'integer'"):
        with database.transaction():
            sql = "UPDATE open_seats SET staked = ? WHERE player = ? AND game = ?"
            database.run(sql, _unsettled(database, player, game), player, game)
    lost = (
        "FROM open_seats WHERE (host, game, table_name) NOT IN (SELECT host, game, table_name FROM games)"
        " OR player NOT IN (SELECT id FROM players)"
    )
    if database.rows(f"SELECT 1 {lost}"):
        with database.transaction():
            seats = database.rows(f"SELECT player, game, staked {lost}")
            known = [each.id for each in players.everyone(database)]
            database.run(f"DELETE {lost}")
            refunds = "".join(
                _hand_back(database, player, each, staked if each == game else None)
                for player, game, staked in seats
                if player in known
                for each in ([game] if game in GAME_NAMES else GAME_NAMES)
            )
            database.notices.append(f"An open round was damaged, and starts afresh.{refunds}")


def _hand_back(database: Database, player: int, game: str, staked: Money | None) -> str:
    """With no `staked`, it goes by the ledger. The answer is a sentence to follow another, or nothing."""
    amount = _unsettled(database, player, game) if staked is None else staked
    if amount <= 0 or game in open_rounds(database, player):
        return ""
    players.book(database, player, "refund", amount, game)
    return f" {players.get(database, player).name} has the stake of {format_coconuts(amount)} back."


def _unsettled(database: Database, player: int, game: str) -> Money:
    """What the ledger shows to have gone into rounds that have no result."""
    theirs = "WHERE player = ?1 AND game = ?2"
    sql = f"SELECT (SELECT total(net) FROM results {theirs}) - (SELECT total(amount) FROM ledger {theirs})"
    return int(database.value(sql, player, game))
