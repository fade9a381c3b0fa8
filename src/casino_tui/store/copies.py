"""Whole, checked copies of the saved file. One that is not finished never has a copy's name."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from casino_tui.store import backup_folder, checks, disk, faults, identity, user_files
from casino_tui.store.connection import Connection, Progress, file_uri


class Copy(NamedTuple):
    path: Path
    rounds: int
    players: int
    notices: tuple[str, ...] = ()


@contextmanager
def checked_draft(
    source: Connection, beside: Path, progress: Progress, job: str, change: Callable[[Connection], object]
) -> Iterator[Path]:
    """A copy with `change` made to it, for the caller to put in its place. It is one file, with no journal."""
    with faults.explaining(beside), disk.draft_beside(beside) as draft:
        with closing(Connection(beside, file_uri(draft, "mode=rw"))) as copy:
            for pragma in ("locking_mode = EXCLUSIVE", "synchronous = OFF", "journal_mode = OFF"):
                copy.run(f"PRAGMA {pragma}")
            source.copy_into(copy, progress, job)
            copy.run("PRAGMA journal_mode = DELETE")
            copy.path = source.path  # Whatever is wrong with the copy came from there.
            checks.check(copy, draft, journaled=False)
            copy.path = beside
            change(copy)
        yield draft


def write(
    source: Connection, target: Path, progress: Progress, change: Callable[[Connection], object] = lambda copy: None
) -> None:
    """It never overwrites."""
    with checked_draft(source, target, progress, "Backing up", change) as draft:
        if target.exists():
            raise FileExistsError("a file of that name has appeared")
        disk.put_in_place(draft, target)


def back_up(source: Connection, data: Path, target: Path, progress: Progress) -> Copy:
    """The saved play, with the user's own files."""
    unreadable: list[Path] = []
    write(source, target, progress, lambda copy: unreadable.extend(user_files.pack(copy, data)))
    with closing(checks.open_to_read(target)) as copy:
        return described(copy, target, *(f"Left out {path}, which cannot be read." for path in unreadable))


def back_up_automatically(source: Connection, data: Path, progress: Progress, *, before_upgrade: bool = False) -> Copy:
    """Into the folder of automatic backups, where it may push out an older one."""
    target = backup_folder.new_path(data, described(source, data).rounds, *identity.read(source), before_upgrade)
    with faults.explaining(target):
        target.parent.mkdir(exist_ok=True)
    copy = back_up(source, data, target, progress)
    backup_folder.prune(data)
    return copy


def described(file: Connection, path: Path, *notices: str) -> Copy:
    return Copy(path, file.value("SELECT count(*) FROM rounds"), file.value("SELECT count(*) FROM players"), notices)
