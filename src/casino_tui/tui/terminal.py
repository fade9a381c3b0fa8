"""What the app owes to the terminal that it runs in: reading it, suspending, and handing it back after a fault."""

import os
import signal
import sys

from rich.color import ColorSystem
from textual.app import App
from textual.driver import Driver
from textual.worker import WorkerFailed


class TerminalApp(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        # Our line filters fit the colours to the terminal, so Rich must pass them on as they are.
        self.console._color_system = ColorSystem.TRUECOLOR

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        if driver.__name__ == "LinuxDriver":
            from casino_tui.tui.driver import PosixDriver

            return PosixDriver
        return driver

    def run_to_the_end(self) -> None:
        """Run, and raise any unexpected error once the terminal is restored."""
        self.run()
        if error := self._exception:
            raise error.error if isinstance(error, WorkerFailed) else error

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback, with the shoe among its variables."""
        if self.is_headless or not self._exception:
            super()._print_error_renderables()

    def action_suspend_process(self) -> None:
        """Stop the whole job, as the terminal would. Textual stops this process alone, which hangs `make play`."""
        if sys.platform == "win32" or self.is_headless:
            return
        try:
            job = os.tcgetpgrp(sys.stdin.fileno())
        except OSError:
            super().action_suspend_process()
            return
        with self.suspend():
            # By default the system ignores the signal where there is no shell to resume the job.
            handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, signal.SIGCONT)}
            os.killpg(job, signal.SIGTSTP)
            for number, handler in handlers.items():
                signal.signal(number, handler)
