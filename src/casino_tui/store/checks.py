"""Whether a file is ours, whole, and of a version that can be read. Nothing here writes.

A launch, an upgrade, a backup and a restore all go by `check`. It is about the file's structure: a damaged row is
dealt with where it is read.
"""

import os
import re
from pathlib import Path

from casino_tui.store import disk, faults, schema
from casino_tui.store.connection import Connection, file_uri

_UNLOCKED = "win32-none" if os.name == "nt" else "unix-none"
_NO_FAULT_OF_STRUCTURE = re.compile(r"ok$|CHECK constraint failed|\w+ value in ")


def journal_of(path: Path) -> Path:
    """It holds the latest saves, while the file is open and after a crash. SQLite keeps it beside a link's target."""
    return Path(f"{disk.followed(path)}-wal")


def index_of(path: Path) -> Path:
    return Path(f"{disk.followed(path)}-shm")


def version(file: Connection) -> int:
    """0 for an empty file."""
    [(number, owner, objects)] = file.rows(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if number > len(schema.MIGRATIONS):
        raise faults.too_new(str(file.path))
    if (objects or number) and (owner != schema.APPLICATION_ID or number < 1):
        raise file.damaged("it is not a casino-tui file")
    return int(number)


def check(file: Connection, path: Path, *, journaled: bool, most_bytes: float = float("inf")) -> None:
    """Every page that matters is read, unless there are more than `most_bytes` of them."""
    tables = schema.columns(number := version(file))
    for table, columns in tables.items():
        file.run(f"SELECT {columns} FROM {table} LIMIT 0")  # A damaged name would stop only the room that uses it.
    with file.explained():
        size = path.stat().st_size
    # SQLite would fill a torn last page with zeros, and take a one-byte file for an empty one.
    if not journaled and size % file.value("PRAGMA page_size"):
        raise file.damaged("it is cut short")
    if size <= most_bytes:
        for table in tables if number in schema.VERSIONS_WITH_SUMS else [""]:
            check_pages(file, table)


def check_pages(file: Connection, table: str = "") -> None:
    """Of one table, or of the whole file."""
    for [verdict] in file.rows(f"PRAGMA quick_check({table})" if table else "PRAGMA quick_check"):
        if not _NO_FAULT_OF_STRUCTURE.match(verdict):
            raise file.damaged(verdict.splitlines()[-1])


def has_journal(path: Path) -> bool:
    with faults.explaining(path):
        return path.exists() and journal_of(path).exists()


def open_to_read(path: Path) -> Connection:
    """It writes nothing to the file, and works in a read-only folder and on a full disk."""
    if has_journal(path):
        file = Connection(path, file_uri(path, "mode=ro"))
        try:
            file.value("SELECT count(*) FROM sqlite_master")
        except faults.CannotWrite:
            file.close()
        else:
            return file
        if journal_of(path).stat().st_size:
            # The journal's index cannot be made, so nobody is playing: keep the index in memory, with no locks.
            file = Connection(path, file_uri(path, f"mode=ro&vfs={_UNLOCKED}"))
            file.run("PRAGMA locking_mode = EXCLUSIVE")
            return file
    return Connection(path, file_uri(path, "mode=ro&immutable=1"))
