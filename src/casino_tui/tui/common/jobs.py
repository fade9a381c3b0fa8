"""Slow sums, run on other threads so that keys never wait for them."""

import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from textual.dom import DOMNode
from textual.worker import Worker, get_current_worker

from casino_tui.errors import Refused

T = TypeVar("T")


class Jobs:
    """Only the latest job of each channel counts: a held arrow key may start many, and the stale ones are skipped."""

    def __init__(self, owner: DOMNode, act: Callable[[Callable[[], object]], None]) -> None:
        """Each answer is handled inside `act`, on the interface's thread. A job's refusal is raised there too."""
        self._owner, self._act = owner, act
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def start(self, channel: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        one_at_a_time = self._locks[channel]

        def run() -> None:
            worker, answer = get_current_worker(), Future[T]()
            with one_at_a_time:
                if worker.is_cancelled:
                    return
                try:
                    answer.set_result(job())
                except Refused as refusal:
                    answer.set_exception(refusal)
            self._owner.call_later(deliver, worker, answer)

        def deliver(worker: Worker[None], answer: Future[T]) -> None:
            if not worker.is_cancelled:
                self._act(lambda: then(answer.result()))

        self._owner.run_worker(run, group=channel, description=channel, exclusive=True, thread=True)
