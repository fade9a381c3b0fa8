"""What the player is told when the saved file cannot be used: the cause, and the way out."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from casino_tui.errors import StoreError, printable
from casino_tui.folders import HOME_VARIABLE
from casino_tui.store import backup_folder

_CAUSE_LIMIT = 120
_PRACTICE = "or play with --practice, which saves nothing."
_ELSEWHERE = f"name another folder in {HOME_VARIABLE}, {_PRACTICE}"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH")
_DAMAGED_SCHEMA = (
    "no such",
    "unknown function",
    "were supplied",
    "malformed",
    "unsupported file",
    "foreign key",
)


class CannotWrite(StoreError):
    """The file may be healthy, and may still be read."""


class TooNew(StoreError):
    """A newer version wrote it. It is never taken for damage."""


class Damaged(StoreError):
    def __init__(self, message: str, how: str) -> None:
        super().__init__(message)
        self.how = how


def damaged(path: Path | None, how: object) -> Damaged:
    cause = printable(str(how))[:_CAUSE_LIMIT]
    if path and (kept := backup_folder.backups(path.parent)):
        advice = f"Run `casino-tui restore` to bring back the backup made {kept[0].age}, move the file away"
    else:
        advice = (
            "There is no automatic backup: run `casino-tui restore FILE` with a copy of your own, move the file away"
        )
    return Damaged(
        f"The saved file {path} is damaged ({cause}), and is left as it is. {advice} to start afresh, {_PRACTICE}",
        cause,
    )


def replaced(path: Path, kept: Path | None) -> StoreError:
    where = f" What this window had saved is in {kept}." if kept else ""
    return StoreError(
        f"{path} was replaced while this window had it open, so nothing more can be saved here.{where} "
        f"Leave and start again, {_PRACTICE}"
    )


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise explain(path, error) from error


def too_new(what: str) -> TooNew:
    return TooNew(
        f"{what} is from a newer version of casino-tui, and is left as it is. Upgrade casino-tui, {_PRACTICE}"
    )


def older_window(path: Path) -> CannotWrite:
    return CannotWrite(
        f"{path} needs an upgrade, and an older version of casino-tui has it open in another window. "
        f"Leave the casino there and try again, {_PRACTICE}"
    )


def is_busy(error: StoreError) -> bool:
    return getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def explain(path: Path | None, error: sqlite3.Error | OSError) -> StoreError:
    name = getattr(error, "sqlite_errorname", "") or errno.errorcode.get(getattr(error, "errno", 0), "")
    if name.startswith(("SQLITE_FULL", "ENOSPC", "EDQUOT")):
        return CannotWrite(f"The disk is full, so nothing was saved in {path}. Free some space, {_ELSEWHERE}")
    if name.startswith(("SQLITE_PROTOCOL", "SQLITE_IOERR_LOCK", "SQLITE_IOERR_SHMLOCK", "SQLITE_NOLFS")):
        return CannotWrite(f"{path} is on a disk that cannot lock files, as a network share may be: {_ELSEWHERE}")
    if name.startswith("SQLITE_IOERR"):
        return CannotWrite(f"The disk is full or failing: {path} cannot be saved. Check it, {_ELSEWHERE}")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return CannotWrite(f"Another program is holding {path}. Close it and try again, {_PRACTICE}")
    if name.startswith(("SQLITE_READONLY", "SQLITE_PERM", "EACCES", "EPERM", "EROFS")):
        return CannotWrite(f"{path} or its folder is read-only. Make both writable, {_ELSEWHERE}")
    if path and name.startswith(("EEXIST", "ENOTDIR")):
        return StoreError(f"{path.parent} is not a folder. Move the file that is in its way, {_ELSEWHERE}")
    if name.startswith(_DAMAGE) or any(words in str(error) for words in _DAMAGED_SCHEMA):
        return damaged(path, error)
    return CannotWrite(f"{path} cannot be opened ({printable(str(error))}). Check the path, {_ELSEWHERE}")
