"""A progress bar on standard error, for a job that turns out to be long."""

import sys
import time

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
