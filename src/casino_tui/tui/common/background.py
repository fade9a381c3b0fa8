"""Slow sums, done off the interface's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.worker import WorkerState, get_current_worker

T = TypeVar("T")


class Background:
    def __init__(self) -> None:
        # One job at a time for each channel, so that a held arrow key queues stale jobs and then skips them.
        self._turns: dict[str, threading.Lock] = {}

    def add(self, screen: Screen[None], channel: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """A job goes stale when another takes its channel, or when its screen goes."""
        turn = self._turns.setdefault(channel, threading.Lock())
        app: MessagePump = screen.app

        def work() -> None:
            worker = get_current_worker()
            with turn:
                if worker.is_cancelled:
                    return
                answer = job()
            app.call_later(lambda: None if worker.is_cancelled else then(answer))

        screen.run_worker(
            work, name=channel, group=channel, description=channel, start=False, exclusive=True, thread=True
        )

    def start_when_painted(self, screen: Screen[None]) -> None:
        """Started any sooner, a job would fight the repaint for the interpreter."""
        if any(worker.state is WorkerState.PENDING for worker in screen.workers):
            screen.call_after_refresh(screen.workers.start_all)
