"""Faults of Textual's that a player would meet, and that have no public way round.

Each has a test in `tests/tui/test_workarounds.py` that fails once Textual mends it.
"""

import codecs
import sys
from functools import partial

from textual import events
from textual.app import App

_SAME_BURST = 0.02


def fault_of(app: App[None]) -> Exception | None:
    """What ended the app. `App.run` only prints it."""
    return app._exception


def read_input_in(encoding: str) -> None:
    """Textual takes all input for UTF-8, and ends the app at the first byte that is not."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        decoder = partial(codecs.getincrementaldecoder(encoding), errors="ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


def lost_its_alt(key: events.Key, before: events.Key | None) -> bool:
    """Textual reads a held Alt+D as ^ and then D, which would double."""
    return before is not None and before.character == "^" and key.time - before.time < _SAME_BURST
