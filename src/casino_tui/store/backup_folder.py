"""The automatic backups: their names, and which of them are kept."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

FOLDER = "backups"
MOST_BYTES = 200_000_000
"""For those of the present saved file. Its newest, and the one with most rounds, stay regardless."""
_LATEST_KEPT = 3
_DAYS_KEPT = 3
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"casino-(\d{8}-\d{6}-\d{6})-(\d+)-rounds(?:-([0-9a-f]{8})-(\d+))?(-before-upgrade)?\.db")
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))


class Backup(NamedTuple):
    made: datetime
    rounds: int
    file_id: str
    """Of the saved file that it is a copy of. Formats 1 and 2 had none."""
    visits: int
    before_upgrade: bool
    path: Path
    size: int

    @property
    def seconds_old(self) -> float:
        return time.time() - self.made.timestamp()

    @property
    def age(self) -> str:
        for unit, seconds in _UNITS:
            if (count := int(self.seconds_old // seconds)) > 0:
                return f"{count} {unit} ago" if count == 1 else f"{count} {unit}s ago"
        return "less than a minute ago"


def new_path(data: Path, rounds: int, file_id: str, visits: int, before_upgrade: bool) -> Path:
    made = datetime.fromtimestamp(time.time(), UTC)
    if earlier := backups(data):
        # It is the newest, even if the clock has been put back.
        made = max(made, earlier[0].made + datetime.resolution)
    ending = (f"-{file_id}-{visits}" if file_id else "") + ("-before-upgrade" if before_upgrade else "")
    return data / FOLDER / f"casino-{made:{_TIME}}-{rounds}-rounds{ending}.db"


def backups(data: Path) -> list[Backup]:
    """Newest first. A file with any other name is not ours."""
    found = []
    with suppress(OSError):
        for path in (data / FOLDER).iterdir():
            with suppress(OSError, ValueError):
                if name := _NAME.fullmatch(path.name):
                    made = datetime.fromisoformat(f"{name[1][:8]}T{name[1][9:15]}.{name[1][16:]}Z")
                    rounds, file_id, visits = int(name[2]), name[3] or "", int(name[4] or 0)
                    found.append(Backup(made, rounds, file_id, visits, bool(name[5]), path, path.stat().st_size))
    return sorted(found, reverse=True)


def prune(data: Path) -> None:
    """Of each saved file that there has been, keep the newest and the fullest. Of the present one, keep a few more."""
    found = [each for each in backups(data) if each.file_id and not each.before_upgrade]
    for file_id in {each.file_id for each in found}:
        copies = [each for each in found if each.file_id == file_id]
        # The latest visit's is not the newest where an older copy has been put in the file's place by hand.
        kept = {copies[0], max(copies, key=lambda each: each.rounds), max(copies, key=lambda each: each.visits)}
        last_of_day = sorted({each.made.date(): each for each in reversed(copies)}.values(), reverse=True)
        for each in (*copies[:_LATEST_KEPT], *last_of_day[:_DAYS_KEPT]):
            if file_id == found[0].file_id and sum(it.size for it in kept | {each}) <= MOST_BYTES:
                kept.add(each)
        for each in set(copies) - kept:
            with suppress(OSError):
                each.path.unlink()
