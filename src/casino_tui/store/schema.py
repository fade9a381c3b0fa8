"""The saved file's format. docs/stored-data.md describes it."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import NamedTuple

from casino_tui.store.connection import Connection

APPLICATION_ID = 0x436F636F  # "Coco"

_VERSION_1 = """
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    last_seen REAL NOT NULL
);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('buy-in', 'stake', 'payout', 'refund')),
    game TEXT,
    amount INTEGER NOT NULL
);
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,
    UNIQUE (game, settings)
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    rules INTEGER NOT NULL REFERENCES rules,
    play TEXT NOT NULL
);
CREATE TABLE results (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    stake INTEGER NOT NULL,
    net INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (player, round)
) WITHOUT ROWID;
CREATE TABLE games (
    host INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    table_name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (host, game, table_name)
);
CREATE TABLE open_seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    host INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    seat INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE preferences (
    player INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player, key)
) WITHOUT ROWID;
CREATE TABLE drills (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    progress TEXT NOT NULL,
    PRIMARY KEY (player, key)
) WITHOUT ROWID;
"""

# The new column of `games` makes every save fail in a window that still runs the release before.
_VERSION_2 = """
ALTER TABLE rounds ADD COLUMN checksum INTEGER;
ALTER TABLE games ADD COLUMN format INTEGER NOT NULL DEFAULT 2;
CREATE TABLE count_checks (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    count TEXT NOT NULL,
    running_count REAL NOT NULL,
    answer REAL NOT NULL
);
CREATE TABLE challenges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player, key)
) WITHOUT ROWID;
"""

VERSIONS_WITH_SUMS = (1, 2)
SUMS = ("running_totals", "accuracy", "recent_misses", "frequencies")
"""The tables of the record's sums, which are now in the cache. Damage to these costs nothing."""

# `rules` loses its index, through which new rounds would still find a damaged row.
_VERSION_3 = f"""
{"".join(f"DROP TABLE IF EXISTS {table};" for table in (*SUMS, "user_files"))}
CREATE TABLE identity (id TEXT NOT NULL, visits INTEGER NOT NULL);
CREATE TABLE new_rules (id INTEGER PRIMARY KEY, game TEXT, settings TEXT);
INSERT INTO new_rules SELECT id, game, settings FROM rules;
DROP TABLE rules;
ALTER TABLE new_rules RENAME TO rules;
"""


class Migration(NamedTuple):
    script: str
    """Each semicolon in it ends a statement."""
    rewrite: Callable[[Connection], Iterable[tuple[int, int]]] = lambda file: ()
    """What SQL cannot do. It runs after the script, and says from time to time how much is done, of how much."""


def _rewrite_version_1(file: Connection) -> Iterable[tuple[int, int]]:
    from casino_tui.store.version_1.rows import rewrite

    return rewrite(file)


MIGRATIONS: tuple[Migration, ...] = (
    Migration(_VERSION_1),
    Migration(_VERSION_2, _rewrite_version_1),
    Migration(_VERSION_3),
)
"""The one at index N takes a file from version N to N + 1. What a released one keeps never changes: add another."""


def columns(version: int) -> dict[str, str]:
    """Those of each table that a file of this version needs, with commas between them."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(migration.script for migration in MIGRATIONS[:version]))
        pairs = "sqlite_master AS it, pragma_table_info(it.name) AS has WHERE it.type = 'table'"
        return dict(model.execute(f"SELECT it.name, group_concat(has.name) FROM {pairs} GROUP BY it.name"))
