"""Bringing a file up to the present format, all or nothing."""

import sqlite3
from collections.abc import Callable, Iterator

from casino_tui.store import checks, schema
from casino_tui.store.connection import Connection, Progress


def upgrade(file: Connection, progress: Progress, before: Callable[[], object] = lambda: None) -> None:
    """`before` is called once a file with something in it is sure to be upgraded, while nobody else can write."""
    if checks.version(file) < len(schema.MIGRATIONS):
        with file.transaction():
            # Asked again under the lock: another window may have upgraded it meanwhile.
            version = checks.version(file)
            if 0 < version < len(schema.MIGRATIONS):
                before()
            for migration in schema.MIGRATIONS[version:]:
                for statement in _statements(migration.script):
                    file.run(statement)
                for done, whole in migration.rewrite(file) if version else ():
                    progress("Upgrading the saved file", done, whole)
            file.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            file.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        # The journal has grown to the size of all that was rewritten.
        file.run("PRAGMA wal_checkpoint(TRUNCATE)")
    # Only now: a migration that rebuilds a table would otherwise delete every row that refers to it.
    file.run("PRAGMA foreign_keys = ON")


def _statements(script: str) -> Iterator[str]:
    """One at a time, since `executescript` would commit. A trigger's body has semicolons of its own."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
