"""Slow sums, done off the interface's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.worker import get_current_worker

T = TypeVar("T")
_PAINT_SECONDS = 0.05


class Background:
    def __init__(self) -> None:
        # One job at a time for each channel, so that a held arrow key queues stale jobs and then skips them.
        self._turns: dict[str, threading.Lock] = {}

    def run(self, screen: Screen[None], channel: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """A job goes stale when another takes its channel, or when its screen goes."""
        turn = self._turns.setdefault(channel, threading.Lock())
        app: MessagePump = screen.app
        painted = threading.Event()

        def work() -> None:
            # Started any sooner, it would fight the repaint for the interpreter.
            painted.wait(_PAINT_SECONDS)
            with turn:
                if get_current_worker().is_cancelled:
                    return
                answer = job()
            worker = get_current_worker()
            app.call_later(lambda: None if worker.is_cancelled else then(answer))

        screen.call_after_refresh(painted.set)
        screen.run_worker(work, name=channel, group=channel, description=channel, exclusive=True, thread=True)
