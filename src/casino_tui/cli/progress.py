"""The saved file's long jobs, shown on standard error."""

import sys
import time

from casino_tui.errors import StoreError
from casino_tui.store.database import Database

_PATIENCE_SECONDS = 0.4
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 30


class ProgressBar:
    """Call it as a job goes on. It shows only on a terminal, and clears itself when the job is done."""

    def __init__(self) -> None:
        self._job = ""
        self._next_draw = 0.0
        self._drawn = 0

    def __call__(self, job: str, done: int, whole: int) -> None:
        now = time.monotonic()
        if job != self._job:
            self._job, self._next_draw = job, now + _PATIENCE_SECONDS
        if done >= whole:
            self._job = ""
            self._draw("")
        elif now >= self._next_draw and sys.stderr.isatty():
            self._next_draw = now + _REDRAW_SECONDS
            bar = "#" * (_BAR_WIDTH * done // whole)
            self._draw(f"{job} [{bar:-<{_BAR_WIDTH}}] {done / whole:.0%}")

    def _draw(self, line: str) -> None:
        if line or self._drawn:
            print(f"{line:<{self._drawn}}", end="\r", file=sys.stderr, flush=True)
        self._drawn = len(line)


progress_bar = ProgressBar()


def back_up_on_leaving(database: Database) -> None:
    """Play is saved whether or not this works, so a failure is no error. It is told, with whatever else is untold."""
    try:
        database.back_up_if_changed()
    except StoreError as error:
        database.notices.append(f"No backup was made of this visit. {error}")
    for notice in database.take_notices():
        print(notice, file=sys.stderr)
