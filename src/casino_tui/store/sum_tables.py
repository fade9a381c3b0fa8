"""The tables of the record's sums. Where damage to the file's structure is in these alone, they are made anew."""

from casino_tui.errors import StoreError
from casino_tui.store import checks, schema
from casino_tui.store.connection import Connection
from casino_tui.store.faults import Damaged

NAMES = ("running_totals", "accuracy", "recent_misses", "frequencies")
_THEIRS = f"FROM sqlite_master WHERE tbl_name IN {NAMES}"


def hold_all_the_damage(file: Connection, damage: Damaged) -> bool:
    try:
        if checks.version(file) != len(schema.MIGRATIONS):
            return False
        tables = [name for [name] in file.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    except StoreError:
        return False
    damaged = {name for name in tables if not _whole(file, name)}
    # Pages that are never used are what `renew` leaves if it is killed halfway.
    return damaged <= set(NAMES) if damaged else "never used" in damage.how


def renew(file: Connection) -> None:
    """Empty, for everyone. Damaged tables cannot be dropped, so they are struck from the schema."""
    with file.transaction():
        definitions = file.rows(f"SELECT sql {_THEIRS} AND sql IS NOT NULL")
        file.run("PRAGMA writable_schema = ON")
        try:
            file.run(f"DELETE {_THEIRS}")
        finally:
            file.run("PRAGMA writable_schema = RESET")
        for [sql] in definitions:
            file.run(sql)
    file.run("VACUUM")  # Their pages now belong to nothing, which a check would take for damage.


def _whole(file: Connection, table: str) -> bool:
    try:
        return bool(file.value("SELECT * FROM pragma_quick_check(?)", table) == "ok")
    except StoreError:
        return False
