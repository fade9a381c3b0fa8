"""A connection to one SQLite file, whose every failure comes out as a `StoreError`."""

import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import quote

from casino_tui.errors import StoreError
from casino_tui.store import faults

Progress: TypeAlias = Callable[[str, int, int], None]
"""Told of a long job from time to time: what it is, how much is done, and of how much."""

WAIT_SECONDS = 5.0
_PAGES_A_STEP = 4_096


def unreported(job: str, done: int, whole: int) -> None:
    """A `Progress` that nobody watches."""


def file_uri(path: Path, options: str) -> str:
    """`Path.as_uri` would make a Windows share's server the URI's host, which SQLite refuses."""
    name = path.absolute().as_posix()
    rooted = name if name.startswith("/") else f"/{name}"
    return f"file://{quote(rooted, errors='surrogateescape')}?{options}"


class Connection:
    """Threads take turns at it."""

    def __init__(self, path: Path | None, where: str) -> None:
        """`path` is the file that messages name. `where` is a `file_uri`, ":memory:", or "" for a temporary file."""
        self.path = path
        self._turn = threading.RLock()
        self._connect(where)

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def run(self, sql: str, *values: object) -> int:
        """Run one statement. For an INSERT, the answer is the new row's id."""
        with self.explained():
            return self._connection.execute(sql, values).lastrowid or 0

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.explained():
            self._connection.executemany(sql, rows)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self.explained():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.rows(sql, *values)), None)

    def has_table(self, name: str) -> bool:
        return bool(self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    def wait_for_disk(self) -> None:
        """From now on a commit outlives a power cut. macOS needs the second setting for that."""
        self.run("PRAGMA synchronous = EXTRA")
        self.run("PRAGMA fullfsync = ON")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything inside is saved, or none of it. One inside another joins it."""
        with self._turn:
            if self._connection.in_transaction:
                yield
                return
            self.run("BEGIN IMMEDIATE")
            try:
                yield
                self.run("COMMIT")
            finally:
                with self.explained():
                    self._connection.rollback()

    def copy_into(self, other: "Connection", progress: Progress, job: str) -> None:
        """The whole file as it is at one moment, whoever writes to it meanwhile."""
        with self.explained():
            self.run("BEGIN")
            try:
                self.value("SELECT count(*) FROM sqlite_master")  # The first read fixes the moment.
                with other.explained():
                    self._connection.backup(
                        other._connection,
                        pages=_PAGES_A_STEP,
                        progress=lambda _, left, pages: progress(job, pages - left, pages),
                    )
            finally:
                self._connection.rollback()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except (sqlite3.Error, OSError) as error:
            raise faults.explain(self.path, error) from error
        except UnicodeDecodeError:
            # SQLite's own complaint quoted the damaged bytes.
            raise self.damaged("it holds bytes that are not text") from None

    def damaged(self, how: object) -> StoreError:
        return faults.damaged(self.path, how)

    def _connect(self, where: str) -> None:
        with self.explained():
            self._connection = sqlite3.connect(
                where, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
        # One bad byte in some text is then that row's trouble, and not the whole query's.
        self._connection.text_factory = lambda text: text.decode(errors="replace")
        self._connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
