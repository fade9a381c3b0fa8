"""The automatic backups: their names, and which of them are kept."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

FOLDER = "backups"
MOST_BYTES = 200_000_000
"""For all of them together. The newest, the one with most rounds and the one from before an upgrade stay regardless."""
_LATEST_KEPT = 3
_DAYS_KEPT = 3
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"casino-(\d{8}-\d{6}-\d{6})-(\d+)-rounds(-before-upgrade)?\.db")
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))


class Backup(NamedTuple):
    made: datetime
    rounds: int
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


def new_path(data: Path, rounds: int, *, before_upgrade: bool = False) -> Path:
    made = datetime.fromtimestamp(time.time(), UTC)
    if earlier := backups(data):
        # It is the newest, even if the clock has been put back.
        made = max(made, earlier[0].made + datetime.resolution)
    return data / FOLDER / f"casino-{made:{_TIME}}-{rounds}-rounds{'-before-upgrade' if before_upgrade else ''}.db"


def backups(data: Path) -> list[Backup]:
    """Newest first. A file with any other name is not ours."""
    found = []
    with suppress(OSError):
        for path in (data / FOLDER).iterdir():
            with suppress(OSError, ValueError):
                if name := _NAME.fullmatch(path.name):
                    made = datetime.fromisoformat(f"{name[1][:8]}T{name[1][9:15]}.{name[1][16:]}Z")
                    found.append(Backup(made, int(name[2]), bool(name[3]), path, path.stat().st_size))
    return sorted(found, reverse=True)


def prune(data: Path) -> None:
    """Keep the latest few, and the last of each of the latest days, as far as they fit."""
    found = backups(data)
    if not found:
        return
    upgrades = [each for each in found if each.before_upgrade]
    kept = {found[0], max(found, key=lambda each: each.rounds), *upgrades[:1]}
    last_of_day = {each.made.date(): each for each in reversed(found)}
    for each in (*found[:_LATEST_KEPT], *sorted(last_of_day.values(), reverse=True)[:_DAYS_KEPT]):
        if sum(it.size for it in kept | {each}) <= MOST_BYTES:
            kept.add(each)
    for each in set(found) - kept:
        with suppress(OSError):
            each.path.unlink()
