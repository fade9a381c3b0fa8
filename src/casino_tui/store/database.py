"""The saved file: opening it, and making sure that what is saved is in the file that the next launch will open."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from casino_tui.errors import StoreError
from casino_tui.store import backup_folder, checks, copies, faults, sum_tables
from casino_tui.store.connection import Connection, Progress, file_uri, unreported
from casino_tui.store.upgrade import upgrade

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
        self._met_damage = False
        self._changes_before = 0
        super().__init__(folder / FILE_NAME if folder else None, "")
        if self.path:
            self._open(self.path)
        else:
            upgrade(self, progress)
        self._changes_before = -self._connection.total_changes

    @classmethod
    def private_copy(cls, folder: Path, progress: Progress = unreported) -> "Database":
        """For a file that can only be read: a copy that can be upgraded and graded, and is gone when it is closed."""
        path = folder / FILE_NAME
        with closing(checks.open_to_read(path)) as file:
            bad_sums = _needs_new_sums(file, path, journaled=checks.has_journal(path))
            copy = cls(None, progress)
            copy.path = path
            try:
                copy._become(file, "")
            except faults.CannotWrite:
                copy._become(file, ":memory:")  # The temporary folder is on the full disk too.
        if bad_sums:
            sum_tables.renew(copy)
        return copy

    def close(self) -> None:
        with self._turn, suppress(StoreError):
            self.keep_in_place()
        self._opened = None
        super().close()

    def take_notices(self) -> list[str]:
        with self._turn:
            notices, self.notices = self.notices, []
        return notices

    def damaged(self, how: object) -> StoreError:
        self._met_damage = True
        return super().damaged(how)

    def back_up_if_changed(self) -> None:
        """At the end of a visit. A copy of a damaged file would only push a good one out."""
        changed = self._changes_before + self._connection.total_changes > 0
        if not (self.folder and changed) or self._met_damage or self._refusal:
            return
        self.keep_in_place()
        large = self.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") > LARGE_BYTES
        if not (large and any(each.seconds_old < _DAY_SECONDS for each in backup_folder.backups(self.folder))):
            copies.back_up(self, self.folder, self._progress)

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
                copies.back_up(self, path.parent, self._progress)
            self._refusal = self.damaged("it has been cut short, emptied or written over")
            raise self._refusal from None

    def _save_again(self, path: Path, now: _OnDisk, opened: _OnDisk) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Left under these names, they would be taken for the next file's.
        if now.journal == opened.journal:
            checks.journal_of(path).unlink(missing_ok=True)
        if now.journal_index == opened.journal_index:
            checks.index_of(path).unlink(missing_ok=True)
        if now.file is None:
            copies.write(self, path)
            return
        self._refusal = faults.replaced(path, None)
        copies.write(self, kept := copies.unused_name(path, "replaced"))
        self._refusal = faults.replaced(path, kept)
        raise self._refusal

    def _begin(self) -> None:
        self.keep_in_place()
        super()._begin()

    def _commit(self) -> None:
        super()._commit()
        self.keep_in_place()

    def _open(self, path: Path) -> None:
        self._opened = None
        self._connection.close()
        with faults.explaining(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not all(os.access(each, os.W_OK) for each in (path.parent, path) if each.exists()):
                raise PermissionError(errno.EACCES, "read-only")
        # Nothing is written until the file is known to be ours, whole, and of a version that we can read.
        journaled, bad_sums = checks.has_journal(path), False
        if journaled:
            # Closing a connection that may write would fold the journal into a file that we then refuse.
            with closing(checks.open_to_read(path)) as file:
                bad_sums = _needs_new_sums(file, path, journaled=True)
        self._connect(file_uri(path, "mode=rwc"))
        try:
            if not journaled:
                bad_sums = _needs_new_sums(self, path, journaled=False)
            self._use_journal()
            if bad_sums:
                sum_tables.renew(self)
                self._met_damage = False
            upgrade(self, self._progress, before=lambda: self._back_up_before_upgrade(path))
            with self.explained():
                self._opened, self._sizes = _on_disk(path)
        except BaseException:
            self.close()
            raise

    def _back_up_before_upgrade(self, path: Path) -> None:
        with closing(checks.open_to_read(path)) as file:
            copies.back_up(file, path.parent, self._progress, before_upgrade=True)

    def _become(self, file: Connection, where: str) -> None:
        self._connection.close()
        self._connect(where)
        file.copy_into(self, self._progress, "Reading the saved file")
        upgrade(self, self._progress)

    def _use_journal(self) -> None:
        # Two windows that both make the file can collide here, and SQLite does not wait on this one statement.
        for tries_left in reversed(range(200)):
            try:
                self.run("PRAGMA journal_mode = WAL")
                break
            except StoreError as error:
                if not tries_left or getattr(error.__cause__, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
                    raise
                self.value("SELECT count(*) FROM sqlite_master")  # A read does wait for the other window.
        # A commit outlives a killed process. Waiting for the disk as well would be felt on every key.
        self.run("PRAGMA synchronous = NORMAL")


def _needs_new_sums(file: Connection, path: Path, *, journaled: bool) -> bool:
    """Check the file. Damage anywhere but in the record's sums is raised."""
    try:
        checks.check(file, path, journaled=journaled, most_bytes=CHECK_WHOLE_BYTES)
    except faults.Damaged as damage:
        if sum_tables.hold_all_the_damage(file, damage):
            return True
        raise
    return False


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
