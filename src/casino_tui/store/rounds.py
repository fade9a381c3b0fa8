"""Finished rounds, and each player's result in them."""

import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.store.database import Database

ALL = "all"
"""In place of a game's name."""
GAME_NAMES = ("blackjack", "craps")
SCOPES = (ALL, *GAME_NAMES)
_THEIRS_AFTER = "player = ?1 AND round > ?2 AND round < 9e18"
"""A number that damage has turned to text would come after every other."""


class SeatResult(NamedTuple):
    player: int
    seat: int
    stake: Money
    net: Money
    balance: Money
    """Afterwards, with whatever is still on this table."""


class Stored(NamedTuple):
    """A round as it is kept, with one player's result in it."""

    id: int
    at: float
    game: str
    rules: int
    settings: str
    play: str
    checksum: int | None
    seat: int
    stake: Money
    net: Money
    balance: Money

    @property
    def intact(self) -> bool:
        return isinstance(self.play, str) and self.checksum == zlib.crc32(self.play.encode())


class Tally(NamedTuple):
    game: str
    rounds: int
    net: Money
    best: Money


def add(database: Database, game: str, settings: str, play: str, results: Iterable[SeatResult]) -> None:
    rules = database.value("SELECT id FROM rules WHERE game = ? AND settings = ?", game, settings)
    rules = rules or database.run("INSERT INTO rules (game, settings) VALUES (?, ?)", game, settings)
    sql = "INSERT INTO rounds (at, rules, play, checksum) VALUES (?, ?, ?, ?)"
    number = database.run(sql, time.time(), rules, play, zlib.crc32(play.encode()))
    database.run_many(
        "INSERT INTO results (round, game, player, seat, stake, net, balance) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((number, game, *result) for result in results),
    )


def latest(database: Database) -> int:
    """The id of the last round that anyone played, or 0."""
    return database.value("SELECT max(id) FROM rounds") or 0


def tallies(database: Database, player: int, after: int) -> dict[str, Tally]:
    """By the settings that were played under."""
    sql = (
        "SELECT settings, results.game, count(*), sum(net), max(net) FROM results"
        " JOIN rounds ON rounds.id = round JOIN rules ON rules.id = rounds.rules"
        f" WHERE {_THEIRS_AFTER} GROUP BY results.game, settings"
    )
    return {settings: Tally(*row) for settings, *row in database.rows(sql, player, after)}


def counts(database: Database, player: int, after: int) -> dict[str, int]:
    """By game and in all, in one pass: GROUP BY would sort every row first."""
    sums = ", ".join(f"total(game = '{game}')" for game in GAME_NAMES)
    [found] = database.rows(f"SELECT count(*), {sums} FROM results WHERE {_THEIRS_AFTER}", player, after)
    return dict(zip(SCOPES, map(int, found), strict=True))


def page(database: Database, player: int, after: int, limit: int, game: str = ALL, skip: int = 0) -> list[Stored]:
    """The player's next rounds, oldest first."""
    sql = (
        "SELECT round, at, theirs.game, rules, settings, play, checksum, seat, stake, net, balance"
        f" FROM (SELECT * FROM results WHERE {_THEIRS_AFTER} AND ?3 IN (game, '{ALL}')"
        " ORDER BY round LIMIT ?4 OFFSET ?5) AS theirs"
        " LEFT JOIN rounds ON rounds.id = round LEFT JOIN rules ON rules.id = rounds.rules ORDER BY round"
    )
    return [Stored(*row) for row in database.rows(sql, player, after, game, limit, skip)]


def damaged(database: Database, player: int, latest: int) -> int:
    """How many of the player's latest rounds no longer match their checksums."""
    sql = (
        "SELECT count(*) FROM (SELECT round FROM results WHERE player = ? ORDER BY round DESC LIMIT ?)"
        " LEFT JOIN rounds ON id = round WHERE checksum IS NOT crc32(coalesce(CAST(play AS BLOB), x''))"
    )
    return int(database.value(sql, player, latest))


def settings_played(database: Database, player: int) -> list[str]:
    sql = "SELECT rules FROM rounds JOIN results ON round = rounds.id WHERE player = ?"
    return [str(text) for [text] in database.rows(f"SELECT settings FROM rules WHERE id IN ({sql})", player)]


def settings(database: Database, rules: int) -> str:
    return str(database.value("SELECT settings FROM rules WHERE id = ?", rules))
