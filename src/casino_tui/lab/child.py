"""The lab's work in a process of its own, so that the app stays quick and never loads NumPy or Numba for it."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from casino_tui.errors import Refused
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.report import Report

T = TypeVar("T")

HEARTBEAT_SECONDS = 0.25


class Job(Generic[T]):
    """Starts at once. Read `reports` on one thread; `cancel` may be called from any other."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        """`work` is pickled, and called in the new process."""
        self._work = work
        self._cancelled = False
        # -P keeps a stray numpy.py in the current folder from being imported.
        command = [sys.executable, "-P", "-m", __name__]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            raise Refused(f"The lab could not start: {error.strerror}.") from None
        self.pid = self._process.pid

    def reports(self) -> Iterator[T]:
        """Each report as it comes, until the last or a cancel. `Refused` if the process fails."""
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            with process.stdin:
                pickle.dump(self._work, process.stdin)
            while True:
                message = pickle.load(process.stdout)
                if isinstance(message, str):
                    raise Refused(message)
                if message:
                    yield message
        if process.returncode and not self._cancelled:
            raise Refused(f"The lab's process ended early, with status {process.returncode}.")

    def cancel(self) -> None:
        self._cancelled = True
        self._process.kill()
        self._process.wait()


def experiment_job(experiment: Experiment) -> Job[Report]:
    return Job(partial(_reports, experiment))


def _reports(experiment: Experiment) -> Iterator[Report]:
    from casino_tui.lab.runner import can_compile, run

    return run(experiment, can_compile())


def _serve() -> None:
    sending = threading.Lock()

    def send(message: object) -> None:
        try:
            with sending:
                sys.stdout.buffer.write(pickle.dumps(message))
                sys.stdout.buffer.flush()
        except OSError:
            os._exit(1)

    def beat() -> None:
        """A write fails once the app is gone, however it went and on any platform."""
        while True:
            time.sleep(HEARTBEAT_SECONDS)
            send(None)

    threading.Thread(target=beat, daemon=True).start()
    try:
        for report in pickle.load(sys.stdin.buffer)():
            send(report)
    except Refused as refusal:
        send(str(refusal))
    except Exception as error:
        send(f"The lab failed: {type(error).__name__}: {error}".splitlines()[0])
    with sending:
        os._exit(0)


if __name__ == "__main__":
    _serve()
