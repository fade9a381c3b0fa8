"""The way to a next version of the format, tried with a made-up one."""

import pytest

from casino_tui.casino.games import BLACKJACK
from casino_tui.errors import StoreError
from casino_tui.store import schema
from tests.support.casino import balances, contents, opened, play, sql

VERSION = len(schema.MIGRATIONS)
REBUILD_PLAYERS = """
CREATE TABLE new_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, name_key TEXT UNIQUE, balance INTEGER, last_seen REAL,
    motto TEXT DEFAULT 'hit'
);
INSERT INTO new_players (id, name, name_key, balance, last_seen) SELECT * FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
"""


@pytest.fixture
def add_migration(home, monkeypatch):
    with opened(home, cards="K 9 9 8") as casino:
        play(casino.sit(BLACKJACK), "deal")
    return lambda script: monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, schema.Migration(script)))


def test_an_old_file_is_upgraded_once_and_keeps_everything(home, add_migration):
    ledger = sql(home, "SELECT * FROM ledger")
    add_migration(REBUILD_PLAYERS)
    with opened(home) as casino:
        assert sql(home, "SELECT * FROM ledger") == ledger
        assert sql(home, "SELECT motto FROM players") == [("hit",)]
        play(casino.sit(BLACKJACK), "stand")
    with opened(home) as casino:
        assert balances(casino) == {"Ann": 1005}
    assert sql(home, "SELECT motto, user_version FROM players, pragma_user_version") == [("hit", VERSION + 1)]


def test_a_new_file_goes_through_every_migration(tmp_path, add_migration):
    add_migration(REBUILD_PLAYERS)
    with opened(tmp_path / "new") as casino:
        assert casino.database.value("SELECT motto FROM players") == "hit"


def test_a_migration_that_fails_halfway_changes_nothing(home, add_migration):
    before = contents(home)
    add_migration("DELETE FROM ledger; DROP TABLE nothing_of_the_kind;")
    with pytest.raises(StoreError), opened(home):
        pass
    assert (contents(home), sql(home, "PRAGMA user_version")) == (before, [(VERSION,)])
