"""The tables and strategies that are the user's own, which a backup carries in a table of its own."""

import os
from collections.abc import Iterator
from pathlib import Path

from casino_tui.store import disk, faults
from casino_tui.store.connection import Connection

_FOLDERS = ("tables", "strategies")


def find(data: Path) -> list[Path]:
    """A table file may also lie in the data folder itself."""
    paths = [*data.glob("*"), *(path for folder in _FOLDERS for path in (data / folder).rglob("*"))]
    return sorted(path for path in paths if _belongs(path, data) and os.path.isfile(path))  # noqa: PTH113 (never raises)


def pack(backup: Connection, data: Path) -> list[Path]:
    """The answer is those that could not be read."""
    backup.run("DROP TABLE IF EXISTS user_files")
    backup.run("CREATE TABLE user_files (path BLOB NOT NULL, content BLOB NOT NULL)")
    unreadable = []
    for path in find(data):
        name = os.fsencode(path.relative_to(data).as_posix())
        try:
            backup.run("INSERT INTO user_files VALUES (?, ?)", name, path.read_bytes())
        except OSError:
            unreadable.append(path)
    return unreadable


def packed(backup: Connection, data: Path) -> dict[Path, bytes]:
    """By where each is to go."""
    sql = "SELECT CAST(coalesce(path, '') AS BLOB), CAST(coalesce(content, '') AS BLOB) FROM user_files"
    rows = backup.rows(sql) if backup.has_table("user_files") else []
    return {data / os.fsdecode(name): content for name, content in rows}


def unpack(files: dict[Path, bytes], data: Path) -> Iterator[str]:
    """Write them, keeping any that was there and differs. Each thing that the player should know is a sentence."""
    for path, content in files.items():
        if not _belongs(path, data):
            yield f"Left out {path}, which is no place for a table or a strategy."
            continue
        with faults.explaining(path):
            if path.is_file() and path.read_bytes() == content:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            with disk.draft_beside(path) as draft:
                draft.write_bytes(content)
                if os.path.lexists(path):
                    kept = path.rename(disk.unused_name(path.with_name(f"{path.name}.old"), "replaced"))
                    yield f"The {path.name} that was there is kept as {kept}"
                disk.put_in_place(draft, path)


def _belongs(path: Path, data: Path) -> bool:
    """Neither hidden, nor led out of its folder by two dots or a link."""
    parts = path.relative_to(data).parts if path.is_relative_to(data) else ()
    if not parts or any(part.startswith(".") or "\0" in part for part in parts):
        return False
    if len(parts) == 1:
        return path.suffix.lower() == ".toml"
    return parts[0] in _FOLDERS and disk.followed(path.parent).is_relative_to(disk.followed(data / parts[0]))
