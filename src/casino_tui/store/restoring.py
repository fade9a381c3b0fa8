"""The copies that a player asks for: writing one, and putting one in the saved file's place."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from casino_tui.errors import Refused, StoreError
from casino_tui.store import backup_folder, checks, copies, faults, locks
from casino_tui.store.connection import Connection, Progress, file_uri
from casino_tui.store.database import FILE_NAME


class Copy(NamedTuple):
    path: Path
    rounds: int
    players: int


class Restored(NamedTuple):
    copy: Copy
    kept: Path | None
    """The file that it replaced."""
    passed_over: tuple[Path, ...]
    """Newer backups that are damaged."""


def back_up(data: Path, target: Path | None, progress: Progress) -> Copy:
    """To this file or into this folder, or else among the automatic backups. The saved file is only read."""
    path = data / FILE_NAME
    with faults.explaining(path):
        if not path.exists() or not (path.stat().st_size or checks.has_journal(path)):
            raise Refused("Nobody has played yet, so there is nothing to back up.")
    with closing(checks.open_to_read(path)) as file:
        checks.check(file, path, journaled=checks.has_journal(path), most_bytes=0)
        if target is None:
            target = copies.back_up(file, data, progress)
        else:
            copies.write(file, target := _free_name(target, path), progress, "Backing up")
    with closing(checks.open_to_read(target)) as copy:
        return _described(target, copy)


def restore(data: Path, source: Path | None, progress: Progress) -> Restored:
    """From this file, or else from the newest automatic backup that is whole."""
    sources = [source] if source else [each.path for each in backup_folder.backups(data)]
    if not sources:
        raise Refused(f"There is no automatic backup in {data / backup_folder.FOLDER}. Name a copy: restore FILE")
    for index, each in enumerate(sources):
        try:
            return Restored(*_put_in_place(each, data / FILE_NAME, progress), tuple(sources[:index]))
        except faults.Damaged as damage:
            if source:
                raise Refused(f"{source} cannot be restored: {damage.how}. Nothing was changed.") from None
    raise StoreError(f"Every backup in {data / backup_folder.FOLDER} is damaged. Nothing was changed.")


def _free_name(target: Path, saved: Path) -> Path:
    with faults.explaining(target):
        if target.is_dir():
            return copies.unused_name(target / FILE_NAME, "backup")
        if target.exists() or target.is_symlink() or target.resolve() in _with_journal(saved.resolve()):
            raise Refused(f"{target} is there already, and is left as it is. Name a new file.")
        if not target.absolute().parent.is_dir():
            raise Refused(f"There is no folder {target.parent}.")
    return target


def _put_in_place(source: Path, path: Path, progress: Progress) -> tuple[Copy, Path | None]:
    with faults.explaining(path):
        if not source.is_file():
            raise Refused(f"There is no file {source}.")
        if path.exists() and source.samefile(path):
            raise Refused(f"{source} is the saved file itself. Name a copy of it.")
        path.parent.mkdir(parents=True, exist_ok=True)
    with closing(checks.open_to_read(source)) as file, _nobody_playing(path.parent):
        checks.check(file, source, journaled=checks.has_journal(source), most_bytes=0)
        if not checks.version(file):
            raise file.damaged("it is empty")
        with copies.checked_copy(file, path, progress, "Restoring") as draft, faults.explaining(path):
            described = _described(source, file)
            kept = _keep(path)
            # One step, so that a kill leaves either the old file or the new.
            draft.replace(path)
    return described, kept


def _keep(path: Path) -> Path | None:
    """Copy the file to another name, and take its journal away, which would spoil the next file."""
    present = [each for each in _with_journal(path)[:2] if each.exists()]
    kept = copies.unused_name(path, "replaced")
    for each in reversed(present):
        copy = checks.journal_of(kept) if each != path else kept
        draft = copy.with_name(f"{copy.name}{copies.UNFINISHED}")
        shutil.copy2(each, draft)
        draft.rename(copy)
    if checks.has_journal(path):
        # If this is killed before the new file is in place, the old one is still whole.
        with suppress(StoreError), closing(Connection(path, file_uri(path, "mode=rw"))) as old:
            old.run("PRAGMA wal_checkpoint(TRUNCATE)")
    for each in _with_journal(path)[1:]:
        each.unlink(missing_ok=True)
    return kept if path in present else None


@contextmanager
def _nobody_playing(data: Path) -> Iterator[None]:
    with ExitStack() as held:
        for path in (data / locks.FOLDER).glob("*.lock"):
            if (lock := locks.lock_file(path)) is None:
                raise Refused("Someone is playing. Leave the casino in every window, and then restore.")
            held.callback(lock.close)
        yield


def _with_journal(path: Path) -> tuple[Path, Path, Path]:
    return path, checks.journal_of(path), checks.index_of(path)


def _described(path: Path, file: Connection) -> Copy:
    return Copy(path, copies.count_rounds(file), file.value("SELECT count(*) FROM players"))
