"""The saved file: opening it, and making sure that what is saved is in the file that the next launch will open."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from casino_tui import __version__
from casino_tui.errors import StoreError, printable
from casino_tui.folders import cache_folder, data_folder
from casino_tui.names import JOINERS
from casino_tui.store import backup_folder, checks, copies, disk, faults, identity, upgrade
from casino_tui.store.cache import Cache
from casino_tui.store.connection import Connection, Progress, file_uri, unreported

FILE_NAME = "casino.db"
CHECK_WHOLE_BYTES = 2_000_000
"""Reading all of a larger file would slow the launch. There, damage is reported where it is met."""
LARGE_BYTES = 20_000_000
"""A larger file is backed up once a day at most."""
_DAY_SECONDS = 86_400


class _OnDisk(NamedTuple):
    """Which files have these names. Each is an inode's number, or None where there is no such file."""

    file: int | None
    journal: int | None
    journal_index: int | None


class Database(Connection):
    """A process writes through one of these, which its threads share: with two, SQLite can corrupt its journal."""

    def __init__(self, folder: Path | None, progress: Progress = unreported) -> None:
        """With no folder, a file that is gone when it is closed."""
        self.folder = folder
        self.notices: list[str] = []
        """Sentences that the player has yet to be told."""
        self._progress = progress
        self._opened: _OnDisk | None = None
        self._sizes = (0, 0)
        """Of the file and its journal, when they were last seen."""
        self._refusal: StoreError | None = None
        """Why nothing more can be saved from this window."""
        self._cache: Cache | None = None
        self._changes_before = 0
        super().__init__(folder / FILE_NAME if folder else None, "")
        if self.path:
            self._open(self.path)
        else:
            upgrade.migrate(self, progress)
            self.run("PRAGMA foreign_keys = ON")
        self._changes_before = -self._connection.total_changes

    @classmethod
    def for_reports(cls, folder: Path, progress: Progress) -> "Database":
        """It makes no file. Where the file cannot be written or upgraded, this is a copy that goes when closed."""
        path = folder / FILE_NAME
        with suppress(OSError):  # Opening it says what is wrong.
            if not path.exists() and not folder.is_file():
                return cls(None)
        with suppress(faults.CannotWrite):
            return cls(folder, progress)
        with closing(checks.open_to_read(path)) as file:
            checks.check(file, path, journaled=checks.has_journal(path), most_bytes=CHECK_WHOLE_BYTES)
            copy = cls(None, progress)
            copy.path = path
            try:
                copy._become(file, "")
            except faults.CannotWrite:
                copy._become(file, ":memory:")  # The temporary folder is on the full disk too.
        return copy

    @property
    def cache(self) -> Cache:
        """Another saved file, or another version's grading, has a cache of its own."""
        with self._turn:
            if self._cache is None and self.path:
                folder = cache_folder() if self.path.parent == data_folder() else self.path.parent / "cache"
                self._cache = Cache(folder / "record" / f"{identity.read(self).id}-{__version__}.db")
            self._cache = self._cache or Cache(None)
            return self._cache

    def close(self) -> None:
        with self._turn, suppress(StoreError):
            self.keep_in_place()
        self._opened = None
        super().close()
        if self._cache:
            self._cache.close()
            self._cache = None  # A worker that outlives the visit must not take it for damaged.

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._turn:
            self.keep_in_place()
            notices = list(self.notices)
            try:
                with super().transaction():
                    yield
            except BaseException:
                self.notices = notices  # What they tell of did not happen.
                raise
            self.keep_in_place()

    def take_notices(self) -> list[str]:
        with self._turn:
            notices, self.notices = self.notices, []
        return [printable(notice, keep=JOINERS) for notice in dict.fromkeys(notices)]

    def drop_damaged(self, what: str, rows: str, *values: object) -> None:
        """Delete `rows`, which is SQL from FROM on, and have the player told."""
        with self.transaction():
            self.run(f"DELETE {rows}", *values)
            self.notices.append(f"The saved {what} was damaged, and starts afresh.")

    def mend_index(self, table: str) -> None:
        """A row whose key is damaged no longer matches its index, and could be neither changed nor dropped."""
        with suppress(faults.Damaged):  # Some damage to an index stops the check itself.
            if not any("index" in verdict for [verdict] in self.rows(f"PRAGMA integrity_check({table})")):
                return
        with self.transaction():
            self.run(f"REINDEX {table}")

    def back_up_if_changed(self) -> None:
        """At the end of a visit."""
        changed = self._changes_before + self._connection.total_changes > 0
        if not (self.folder and changed) or self._refusal:
            return
        large = self.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") > LARGE_BYTES
        with self.transaction():
            file_id, visits = identity.read(self)
            earlier = [each for each in backup_folder.backups(self.folder) if each.file_id == file_id]
            if not file_id or any(each.visits > visits for each in earlier):
                identity.renew(self)  # An older copy has been put in its place by hand.
            elif large and earlier and earlier[0].seconds_old < _DAY_SECONDS:
                return
            self.run("UPDATE identity SET visits = visits + 1")
        self.notices += copies.back_up_automatically(self, self.folder, self._progress).notices

    def keep_in_place(self) -> None:
        """If the file or its journal has been moved or deleted, save it all again. If replaced or cut, refuse."""
        if self._refusal:
            raise self._refusal
        if not (self.path and (opened := self._opened)):
            return
        with self.explained():
            if self._connection.in_transaction:
                return
            now, sizes = _on_disk(self.path)
            if now == opened:
                if any(size < before for size, before in zip(sizes, self._sizes, strict=True)):
                    self._refuse_if_cut(self.path)
                self._sizes = sizes
                return
            try:
                # The file that is open, wherever it is now, gets what was only in the journal.
                self.run("PRAGMA wal_checkpoint(TRUNCATE)")
            except faults.CannotWrite:
                # Unless another window has done just that, and has begun a new journal.
                if now.file != opened.file or now.journal in (None, opened.journal):
                    raise
            if now.file != opened.file:
                self._save_again(self.path, now, opened)
            self._changes_before += self._connection.total_changes
            self._open(self.path)

    def _refuse_if_cut(self, path: Path) -> None:
        """A healthy file can shrink too. This window may still hold what was cut off, so another connection looks."""
        try:
            if not path.stat().st_size:
                raise self.damaged("it has been emptied")
            # Not `open_to_read`, which would make do with whatever is left of the journal.
            with closing(Connection(path, file_uri(path, "mode=ro"))) as file:
                checks.check(file, path, journaled=True)
        except StoreError as error:
            short_read = getattr(error.__cause__, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHORT_READ
            if not (short_read or isinstance(error, faults.Damaged)):
                raise
            with suppress(StoreError):
                copies.back_up_automatically(self, path.parent, self._progress)
            self._refusal = self.damaged("it has been cut short, emptied or written over")
            raise self._refusal from None

    def _save_again(self, path: Path, now: _OnDisk, opened: _OnDisk) -> None:
        disk.followed(path).parent.mkdir(parents=True, exist_ok=True)
        # Left under these names, they would be taken for the next file's.
        if now.journal == opened.journal:
            checks.journal_of(path).unlink(missing_ok=True)
        if now.journal_index == opened.journal_index:
            checks.index_of(path).unlink(missing_ok=True)
        if now.file is None:
            copies.write(self, disk.followed(path), unreported)
            return
        self._refusal = faults.replaced(path, None)
        copies.write(self, kept := disk.unused_name(path, "replaced"), unreported)
        self._refusal = faults.replaced(path, kept)
        raise self._refusal

    def _open(self, path: Path) -> None:
        self._opened = None
        self._connection.close()
        with faults.explaining(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not all(os.access(each, os.W_OK) for each in (path.parent, path) if each.exists()):
                raise PermissionError(errno.EACCES, "read-only")
        # Nothing is written until the file is known to be ours, whole, and of a version that we can read.
        if journaled := checks.has_journal(path):
            # Closing a connection that may write would fold the journal into a file that we then refuse.
            with closing(checks.open_to_read(path)) as file:
                checks.check(file, path, journaled=True, most_bytes=CHECK_WHOLE_BYTES)
        self._connect(file_uri(path, "mode=rwc"))
        try:
            if not journaled:
                checks.check(self, path, journaled=False, most_bytes=CHECK_WHOLE_BYTES)
            if checks.version(self) and upgrade.is_due(self):
                self._connection.close()
                upgrade.back_up_and_migrate(path, self._progress)
                self._connect(file_uri(path, "mode=rw"))
            self._use_journal()
            self.wait_for_disk()
            if upgrade.is_due(self):
                upgrade.migrate(self, self._progress)
            self.run("PRAGMA foreign_keys = ON")
            with self.explained():
                self._opened, self._sizes = _on_disk(path)
        except BaseException:
            self.close()
            raise

    def _become(self, file: Connection, where: str) -> None:
        self._connection.close()
        self._connect(where)
        file.copy_into(self, self._progress, "Reading the saved file")
        upgrade.migrate(self, self._progress)

    def _use_journal(self) -> None:
        # Two windows that both make the file can collide here, and SQLite does not wait on this one statement.
        for tries_left in reversed(range(200)):
            try:
                self.run("PRAGMA journal_mode = WAL")
                break
            except StoreError as error:
                if not (tries_left and faults.is_busy(error)):
                    raise
                self.value("SELECT count(*) FROM sqlite_master")  # A read does wait for the other window.


def _on_disk(path: Path) -> tuple[_OnDisk, tuple[int, int]]:
    """With the sizes of the file and its journal."""
    (file, size), (journal, journal_size) = _inode_and_size(path), _inode_and_size(checks.journal_of(path))
    return _OnDisk(file, journal, _inode_and_size(checks.index_of(path))[0]), (size, journal_size)


def _inode_and_size(path: Path) -> tuple[int | None, int]:
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None, 0
    return found.st_ino, found.st_size
