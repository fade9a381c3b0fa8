"""Rewriting the JSON of every row. One that cannot be read stays as it is, to be reported where it is met."""

import zlib
from collections.abc import Callable, Iterator
from functools import partial

import msgspec

from casino_tui.store.connection import Connection
from casino_tui.store.version_1 import Json, blackjack, craps, drills

_PAGE = 500
_RULES = {"blackjack": blackjack.rules, "craps": craps.rules}
_PLAY = {"blackjack": blackjack.play, "craps": craps.play}
_GAME = {"blackjack": blackjack.game, "craps": craps.game}


def rewrite(file: Connection) -> Iterator[tuple[int, int]]:
    """After each page of rounds, say how many are done, and of how many."""
    plays: dict[int, Callable[[Json], Json]] = {}
    for number, game, text in file.rows("SELECT id, game, CAST(settings AS BLOB) FROM rules"):
        if new := _rewritten(_RULES.get(game), text):
            file.run("UPDATE rules SET settings = ? WHERE id = ?", new, number)
            plays[number] = partial(_PLAY[game], msgspec.json.decode(text))
    for number, game, text in file.rows("SELECT rowid, game, CAST(state AS BLOB) FROM games"):
        if new := _rewritten(_GAME.get(game), text):
            file.run("UPDATE games SET state = ? WHERE rowid = ?", new, number)
    file.run(drills.CARRY_COUNT)
    for player, key, text in file.rows("SELECT player, key, CAST(progress AS BLOB) FROM drills"):
        if new := _rewritten(drills.setup if key == "setup" else drills.progress, text):
            file.run("UPDATE drills SET progress = ? WHERE player = ? AND key = ?", new, player, key)
    done, after, count = 0, 0, file.value("SELECT count(*) FROM rounds")
    sql = f"SELECT id, rules, CAST(play AS BLOB) FROM rounds WHERE id > ? ORDER BY id LIMIT {_PAGE}"
    while page := file.rows(sql, after):
        rounds = ((_rewritten(plays.get(rules), text), number) for number, rules, text in page)
        file.run_many(
            "UPDATE rounds SET play = ?, checksum = ? WHERE id = ?",
            [(new, zlib.crc32(new.encode()), number) for new, number in rounds if new],
        )
        done, after = done + len(page), page[-1][0]
        yield done, count


def _rewritten(change: Callable[[Json], Json] | None, text: bytes) -> str | None:
    try:
        return msgspec.json.encode(change(msgspec.json.decode(text))).decode() if change else None
    except (msgspec.DecodeError, AttributeError, LookupError, TypeError, ValueError):
        return None
