"""Visits to the casino's door, with no front end."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from casino_tui.blackjack.cards import parse_cards
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, game_of
from casino_tui.chance import Chance
from casino_tui.craps.rolls import parse_list
from casino_tui.money import COCONUT
from casino_tui.store.database import FILE_NAME
from tests.support import blackjack, craps


@contextmanager
def opened(home, names="Ann", balance=None, cards="", dice=""):
    """A saved casino with these players in it. Any new shoe or dice start with `cards` and `dice`."""
    with closing(Casino(home)) as casino:
        if cards or dice:
            casino._chance = replace(Chance.seeded(1), cards=parse_cards(cards), dice=parse_list(dice).dice)
        casino.party.admit(names.split(), balance and balance * COCONUT)
        yield casino


def play(sitting, script):
    """Commands between semicolons. The answer is their events."""
    command = (blackjack if game_of(sitting.view.rules) is BLACKJACK else craps).command
    steps = (sitting.again() if step == "again" else sitting.do(command(step)) for step in script.split("; "))
    return [event for events in steps for event in events]


def crashed(home, rolls):
    """Play, and leave the latest saves in the journal."""
    with opened(home) as casino:
        play(casino.sit(CRAPS, "strip"), "; ".join(["roll"] * rolls))
        copy = shutil.copytree(home, home.with_name("crashed"))
    shutil.rmtree(home)
    copy.rename(home)


def balances(casino):
    return {player.name: player.balance / COCONUT for player in casino.party.everyone()}


def seated(sitting):
    return " ".join(seat.name for seat in sitting.view.seats)


def sql(home, statement, *values):
    """Reach into the saved file from outside."""
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        return connection.execute(statement, values).fetchall()


def cached(home, script):
    """Reach into the cache of the record's sums. The answer is that of the last statement."""
    [path] = (home / "cache" / "record").iterdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in script.split(";")][-1]


def contents(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return [line for line in connection.iterdump() if not line.startswith('INSERT INTO "identity"')]


def released(home, name):
    """Put a file that a release made in the data folder."""
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(Path(__file__).parents[1] / "store" / f"{name}.db", home / FILE_NAME))


def rounds_saved(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT count(*) FROM rounds").fetchone()[0]
