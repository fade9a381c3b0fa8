"""Players, and the ledger that every change of a balance goes through."""

import time
from typing import Literal, NamedTuple

from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.names import name_key
from casino_tui.store.connection import Connection
from casino_tui.store.database import Database

LedgerKind = Literal["buy-in", "stake", "payout", "refund"]
_SELECT = "SELECT id, name, balance FROM players"


class Player(NamedTuple):
    id: int
    name: str
    balance: Money
    """In hand: what is staked on an open round is not counted."""


def everyone(database: Connection) -> list[Player]:
    return [Player(*row) for row in database.rows(f"{_SELECT} ORDER BY name_key")]


def get(database: Connection, player: int) -> Player:
    if found := _first(database, "WHERE id = ?", player):
        return found
    raise Refused("That player has been deleted.")


def find(database: Connection, name: str) -> Player | None:
    return next((each for each in everyone(database) if name_key(each.name) == name_key(name)), None)


def last_seen(database: Connection) -> Player | None:
    return _first(database, "ORDER BY last_seen DESC, id LIMIT 1")


def create(database: Connection, name: str) -> Player:
    _refuse_taken(database, name)
    sql = "INSERT INTO players (name, name_key, balance, last_seen) VALUES (?, ?, 0, 0)"
    return Player(database.run(sql, name, name_key(name)), name, 0)


def see(database: Connection, player: int) -> None:
    if (last := last_seen(database)) and last.id == player and database.value("SELECT max(last_seen) FROM players"):
        return  # A visit that only looks changes nothing, and needs no backup.
    # Later than everyone else, even if the clock has been put back.
    latest = database.value("SELECT max(last_seen) FROM players")
    database.run("UPDATE players SET last_seen = ? WHERE id = ?", max(time.time(), latest + 0.001), player)


def rename(database: Connection, player: int, name: str) -> None:
    _refuse_taken(database, name, but=player)
    database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), player)


def delete(database: Connection, player: int) -> None:
    """With everything of theirs. A shared round stays in the other players' records."""
    database.run(
        "DELETE FROM rounds WHERE id IN"
        " (SELECT round FROM results WHERE player = ?1 EXCEPT SELECT round FROM results WHERE player != ?1)",
        player,
    )
    database.run("DELETE FROM preferences WHERE player = ?", player)
    database.run("DELETE FROM players WHERE id = ?", player)


def book(database: Connection, player: int, kind: LedgerKind, amount: Money, game: str | None = None) -> None:
    """The only way that a balance changes, so the ledger always sums to it."""
    sql = "INSERT INTO ledger (player, at, kind, game, amount) VALUES (?, ?, ?, ?, ?)"
    database.run(sql, player, time.time(), kind, game, amount)
    database.run("UPDATE players SET balance = balance + ? WHERE id = ?", amount, player)


def mend(database: Database) -> None:
    """Each part of a player's row can be had from elsewhere: the name from its key, and the balance from the ledger."""
    database.mend_index("players")
    for player, name, key, balance, seen in database.rows("SELECT id, name, name_key, balance, last_seen FROM players"):
        if not (isinstance(name, str) and name and ("\ufffd" not in name or name_key(name) == key)):
            _set_right(database, player, "name", str(key))
        elif name_key(name) != key:  # Nobody could join under the name that the key still holds.
            database.run("UPDATE OR IGNORE players SET name_key = ? WHERE id = ?", name_key(name), player)
        if not (isinstance(balance, int) and balance >= 0):
            ledger = database.value("SELECT total(amount) FROM ledger WHERE player = ?", player)
            _set_right(database, player, "balance", max(int(ledger), 0))
        if not isinstance(seen, float):
            _set_right(database, player, "last_seen", 0)


def _set_right(database: Database, player: int, column: str, value: object) -> None:
    with database.transaction():
        database.run(f"UPDATE players SET {column} = ? WHERE id = ?", value, player)
        name = get(database, player).name
        database.notices.append(f"The saved {column.replace('_', ' ')} of {name} was damaged, and has been put right.")


def _first(database: Connection, clause: str, *values: object) -> Player | None:
    return next((Player(*row) for row in database.rows(f"{_SELECT} {clause}", *values)), None)


def _refuse_taken(database: Connection, name: str, but: int | None = None) -> None:
    if (other := find(database, name)) and other.id != but:
        raise Refused(f"There is already a player called {other.name}.")
