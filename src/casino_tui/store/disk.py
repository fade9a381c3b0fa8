"""Putting a file in place so that neither a kill nor a power cut leaves half of it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_UNFINISHED = ".casino-tui-unfinished"
_ABANDONED_SECONDS = 3_600


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An empty file under a passing name. Those that killed processes left behind are cleared away."""
    ours = f".{os.getpid()}-"
    with suppress(OSError):
        for old in path.parent.glob(f"*{_UNFINISHED}*"):
            if not old.name.startswith(ours) and time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                old.unlink()
    draft = path.with_name(f"{ours}{time.monotonic_ns()}{_UNFINISHED}")
    draft.touch(0o644)
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, path: Path) -> None:
    _wait_for_disk(draft, os.O_RDWR)
    draft.replace(path)
    with suppress(OSError):  # Windows and some network disks cannot do this for a folder.
        _wait_for_disk(path.parent, os.O_RDONLY)


def followed(path: Path) -> Path:
    """Where a link leads. Unlike `Path.resolve`, it never raises."""
    return Path(os.path.realpath(path))


def unused_name(path: Path, word: str) -> Path:
    """casino-replaced-20260131-204500.db, beside casino.db."""
    stem = f"{path.stem}-{word}-{time.strftime('%Y%m%d-%H%M%S')}"
    name, number = path.with_stem(stem), 1
    while os.path.lexists(name) or os.path.lexists(f"{name}-wal"):
        number += 1
        name = path.with_stem(f"{stem}-{number}")
    return name


def _wait_for_disk(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync leaves it in the drive's own cache.
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
