"""The copies that a player asks for: writing one, and putting one in the saved file's place."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from casino_tui.errors import Refused, StoreError
from casino_tui.store import backup_folder, checks, copies, disk, faults, identity, locks, user_files
from casino_tui.store.connection import Connection, Progress, file_uri
from casino_tui.store.copies import Copy
from casino_tui.store.database import FILE_NAME, Database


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
        played = path.exists() and (path.stat().st_size or checks.has_journal(path))
    if not (played or user_files.find(data)):
        raise Refused("Nobody has played yet, so there is nothing to back up.")
    with closing(_opened(path) if played else Database(None)) as file:
        if target is None:
            return copies.back_up_automatically(file, data, progress)
        return copies.back_up(file, data, _free_name(target, path), progress)


def restore(data: Path, source: Path | None, progress: Progress) -> Restored:
    """From this file, or else from the newest automatic backup that is whole."""
    sources = [source] if source else [each.path for each in backup_folder.backups(data)]
    if not sources:
        raise Refused(f"There is no automatic backup in {data / backup_folder.FOLDER}. Name a copy: restore FILE")
    for index, each in enumerate(sources):
        try:
            return Restored(*_restore_from(each, data, progress), tuple(sources[:index]))
        except faults.Damaged as damage:
            if source:
                raise Refused(f"{source} cannot be restored: {damage.how}. Nothing was changed.") from None
    raise StoreError(f"Every backup in {data / backup_folder.FOLDER} is damaged. Nothing was changed.")


def _opened(path: Path) -> Connection:
    """Its pages are checked in the copy that is made of it."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(closing(checks.open_to_read(path)))
        checks.check(file, path, journaled=checks.has_journal(path), most_bytes=0)
        on_failure.pop_all()
    return file


def _free_name(target: Path, saved: Path) -> Path:
    with faults.explaining(target):
        if target.is_dir():
            return disk.unused_name(target / FILE_NAME, "backup")
        taken = (disk.followed(saved), checks.journal_of(saved), checks.index_of(saved))
        if target.exists() or target.is_symlink() or disk.followed(target) in taken:
            raise Refused(f"{target} is there already, and is left as it is. Name a new file.")
        if not target.absolute().parent.is_dir():
            raise Refused(f"There is no folder {target.parent}.")
    return target


def _restore_from(source: Path, data: Path, progress: Progress) -> tuple[Copy, Path | None]:
    path = disk.followed(data / FILE_NAME)
    with faults.explaining(path):
        if not source.is_file():
            raise Refused(f"There is no file {source}.")
        if path.exists() and source.samefile(path):
            raise Refused(f"{source} is the saved file itself. Name a copy of it.")
        path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_opened(source)) as file, _nobody_playing(data):
        if not checks.version(file):
            raise file.damaged("it is empty")
        with copies.checked_draft(file, path, progress, "Restoring", _make_saved_file) as draft:
            copy = copies.described(file, source)
            notices = tuple(user_files.unpack(user_files.packed(file, data), data))
            kept = _keep(path, disk.unused_name(data / FILE_NAME, "replaced"))
            disk.put_in_place(draft, path)  # One step, so that a kill leaves either the old file or the new.
    return copy._replace(notices=notices), kept


def _make_saved_file(backup: Connection) -> None:
    backup.run("DROP TABLE IF EXISTS user_files")
    identity.renew(backup)


def _keep(path: Path, kept: Path) -> Path | None:
    """Copy the file to this name, and take its journal away, which would spoil the next file."""
    journal = checks.journal_of(path)
    if checks.has_journal(path):
        with suppress(StoreError):  # A damaged file stays exactly as it is, and keeps its journal.
            with closing(checks.open_to_read(path)) as old, suppress(faults.TooNew):
                checks.check(old, path, journaled=True)
            with closing(Connection(path, file_uri(path, "mode=rw"))) as old:
                old.run("PRAGMA wal_checkpoint(TRUNCATE)")
    for original, copy in ((journal, checks.journal_of(kept)), (path, kept)):
        if original.exists() and (original == path or original.stat().st_size):
            with disk.draft_beside(copy) as draft:
                shutil.copyfile(original, draft)
                disk.put_in_place(draft, copy)
    journal.unlink(missing_ok=True)
    checks.index_of(path).unlink(missing_ok=True)
    return kept if path.exists() else None


@contextmanager
def _nobody_playing(data: Path) -> Iterator[None]:
    with ExitStack() as held:
        for path in (data / locks.FOLDER).glob("*.lock"):
            if (lock := locks.lock_file(path)) is None:
                raise Refused("Someone is playing. Leave the casino in every window, and then restore.")
            held.callback(lock.close)
        yield
