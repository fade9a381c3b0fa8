"""Each fault of Textual's that `tui/workarounds.py` goes round. When one of these fails, delete its workaround."""

import sys

import pytest
from textual._xterm_parser import XTermParser
from textual.app import App

from casino_tui.tui.workarounds import fault_of


def test_run_still_keeps_an_exception_to_itself():
    class Faulty(App):
        def on_ready(self):
            raise LookupError

    app = Faulty()
    app.run(headless=True)
    assert isinstance(fault_of(app), LookupError)


def test_a_held_alt_and_letter_is_still_read_as_a_caret_and_the_bare_letter():
    assert [each.character for each in XTermParser().feed("\x1bd\x1b")] == ["^", "d"]


def test_a_byte_that_is_not_utf_8_still_ends_a_bare_app():
    terminals = pytest.importorskip("benchmarks.terminal", reason="needs a POSIX pseudo-terminal")
    with terminals.Terminal(sys.executable, "-m", "benchmarks.bare_app") as terminal:
        terminal.until("Ready")
        terminal.write(b"\xe4x")
        terminal.written("UnicodeDecodeError")
