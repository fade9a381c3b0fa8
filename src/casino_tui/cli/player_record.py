"""Whose record a command reports on."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

import click

from casino_tui.casino.mending import mend
from casino_tui.cli.options import NAME
from casino_tui.cli.progress import progress_bar
from casino_tui.errors import Refused
from casino_tui.folders import data_folder
from casino_tui.names import DEFAULT_NAME
from casino_tui.store import players
from casino_tui.store.database import Database
from casino_tui.store.faults import CannotWrite
from casino_tui.store.players import Player
from casino_tui.words.grammar import listed

T = TypeVar("T")
_NAMES_SHOWN = 8
_NOBODY = Player(0, DEFAULT_NAME, 0)

player_option = click.option("--player", "name", type=NAME, help="Whose record. Default: whoever played last.")


def with_record_of(name: str | None, job: Callable[[Database, Player], T]) -> T:
    """It makes no file or player, and takes no player's lock. Before anyone has played, the record is empty."""
    with closing(Database.for_reports(data_folder(), progress_bar)) as database:
        try:
            with suppress(CannotWrite):
                mend(database)
            return job(database, _player(database, name))
        finally:
            for notice in database.take_notices():
                click.echo(notice, err=True)


def _player(database: Database, name: str | None) -> Player:
    if player := players.find(database, name) if name else players.last_seen(database) or _NOBODY:
        return player
    known = [each.name for each in players.everyone(database)]
    if len(known) > _NAMES_SHOWN:
        known[_NAMES_SHOWN - 1 :] = [f"{len(known) - _NAMES_SHOWN + 1} others"]
    there = f"There are records for {listed(known)}." if known else "Nobody has played yet."
    raise Refused(f"There is no player called {name}. {there}")
