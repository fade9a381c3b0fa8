"""What the app owes to the process and its terminal: ending when told to or cut off, and suspending."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable

from textual.app import App

_GRACE_SECONDS = 5
_WATCH_SECONDS = 0.5


def end_on_signals(leave: Callable[[int], object]) -> None:
    """Call `leave` with the exit status. Left to itself, a signal would kill the process with the terminal raw."""

    def on_signal(number: int, _: object) -> None:
        # A terminal that takes no more output would hold up the exit for ever. All play is saved already.
        last_resort = threading.Timer(_GRACE_SECONDS, os._exit, [128 + number])
        last_resort.daemon = True
        last_resort.start()
        leave(128 + number)

    for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, on_signal)
    if sys.platform != "win32" and os.isatty(0):
        threading.Thread(target=_watch_for_hangup, daemon=True).start()


def _watch_for_hangup() -> None:
    """Under nohup or sudo, no signal says that the terminal has gone."""
    while os.isatty(0):
        time.sleep(_WATCH_SECONDS)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for output in (1, 2):
        os.dup2(nowhere, output)
    os.kill(os.getpid(), signal.SIGHUP)


def suspend_job(app: App[None]) -> bool:
    """Stop the whole job, as the terminal would. Textual stops this process alone, which hangs `make play`."""
    if sys.platform == "win32" or app.is_headless:
        return False
    try:
        job = os.tcgetpgrp(sys.stdin.fileno())
    except OSError:
        return False
    with app.suspend():
        # By default the system ignores the signal where there is no shell to resume the job.
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, signal.SIGCONT)}
        os.killpg(job, signal.SIGTSTP)
        for number, handler in handlers.items():
            signal.signal(number, handler)
    return True
