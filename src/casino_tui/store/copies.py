"""Whole, checked copies of the saved file. One that is not finished never has a copy's name."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from casino_tui.store import backup_folder, checks, faults
from casino_tui.store.connection import Connection, Progress, file_uri, unreported

UNFINISHED = ".casino-tui-unfinished"
_ABANDONED_SECONDS = 3_600


@contextmanager
def checked_copy(source: Connection, beside: Path, progress: Progress = unreported, job: str = "") -> Iterator[Path]:
    """A copy under a passing name, for the caller to put in its place. It is one file, with no journal."""
    draft = beside.with_name(f"{os.getpid()}-{time.monotonic_ns()}{UNFINISHED}")
    _clear_abandoned(beside.parent)
    try:
        with faults.explaining(beside):
            draft.touch(0o644)  # SQLite would not say why it cannot be made.
        with closing(Connection(beside, file_uri(draft, "mode=rwc"))) as copy:
            copy.run("PRAGMA locking_mode = EXCLUSIVE")
            copy.run("PRAGMA journal_mode = OFF")
            source.copy_into(copy, progress, job)
            copy.run("PRAGMA journal_mode = DELETE")
            copy.path = source.path  # Whatever is wrong with the copy came from there.
            checks.check(copy, draft, journaled=False)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write(source: Connection, target: Path, progress: Progress = unreported, job: str = "") -> None:
    """It never overwrites."""
    with checked_copy(source, target, progress, job) as draft, faults.explaining(target):
        if target.exists():
            raise FileExistsError("a file of that name has appeared")
        draft.rename(target)


def back_up(source: Connection, data: Path, progress: Progress = unreported, *, before_upgrade: bool = False) -> Path:
    """Into the folder of automatic backups, where it may push out an older one."""
    target = backup_folder.new_path(data, count_rounds(source), before_upgrade=before_upgrade)
    with faults.explaining(target):
        target.parent.mkdir(exist_ok=True)
    write(source, target, progress, "Backing up")
    backup_folder.prune(data)
    return target


def count_rounds(file: Connection) -> int:
    return int(file.value("SELECT count(*) FROM rounds"))


def unused_name(path: Path, word: str) -> Path:
    """casino-replaced-20260131-204500.db, beside casino.db."""
    stem = f"{path.stem}-{word}-{time.strftime('%Y%m%d-%H%M%S')}"
    name, number = path.with_stem(stem), 1
    while name.exists() or checks.journal_of(name).exists():
        number += 1
        name = path.with_stem(f"{stem}-{number}")
    return name


def _clear_abandoned(folder: Path) -> None:
    """A killed process leaves its draft behind."""
    with suppress(OSError):
        for draft in folder.glob(f"*{UNFINISHED}*"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
