"""Bringing a file up to the present format, all or nothing."""

from contextlib import closing
from pathlib import Path

from casino_tui.store import checks, copies, faults, identity, schema
from casino_tui.store.connection import Connection, Progress, file_uri


def is_due(file: Connection) -> bool:
    return checks.version(file) < len(schema.MIGRATIONS)


def migrate(file: Connection, progress: Progress) -> None:
    """Foreign keys must be off, or a migration that rebuilds a table would delete every row that refers to it."""
    if checks.version(file) in schema.VERSIONS_WITH_SUMS:
        _shed_damaged_sums(file)
    with file.transaction():
        version = checks.version(file)  # Asked under the lock, since another window may be making the same file.
        for migration in schema.MIGRATIONS[version:]:
            for statement in migration.script.split(";"):  # `executescript` would commit.
                file.run(statement)
            for done, whole in migration.rewrite(file) if version else ():
                progress("Upgrading the saved file", done, whole)
        if not identity.read(file).id:
            identity.renew(file)
        file.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        file.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def back_up_and_migrate(path: Path, progress: Progress) -> None:
    """Only while no other window has the file open: an older version could not go on with it."""
    with closing(Connection(path, file_uri(path, "mode=rw"))) as file:
        try:
            file.run("PRAGMA busy_timeout = 1000")
            file.run("PRAGMA locking_mode = EXCLUSIVE")
            file.run("BEGIN EXCLUSIVE")
            file.run("COMMIT")  # In this mode the lock stays.
        except faults.CannotWrite as error:
            if not faults.is_busy(error):
                raise
            file.close()
            with closing(checks.open_to_read(path)) as held:
                if is_due(held):
                    raise faults.older_window(path) from None
            return
        if is_due(file):
            file.wait_for_disk()
            copies.back_up_automatically(file, path.parent, progress, before_upgrade=True)
            migrate(file, progress)


def _shed_damaged_sums(file: Connection) -> None:
    """SQLite cannot drop a table whose pages are damaged, but it can forget one, and rebuild the file without it."""
    try:
        checks.check_pages(file)
    except faults.Damaged:
        file.run("PRAGMA writable_schema = ON")
        file.run(f"DELETE FROM sqlite_master WHERE tbl_name IN {schema.SUMS}")
        file.run("PRAGMA writable_schema = RESET")
        file.run("VACUUM")
