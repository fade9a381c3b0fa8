"""Textual's driver for Linux and macOS, reading keys with our parser and writing without delay."""

import codecs
import os
import select
import signal
import sys
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from casino_tui.tui.keys import KeyParser

_POLL_SECONDS = 0.05


class PosixDriver(LinuxDriver):
    def write(self, data: str) -> None:
        """Textual's thread for writing would wait its turn behind any worker."""
        with suppress(OSError):  # The terminal has gone, which the input thread deals with.
            assert self._file
            self._file.write(data)
            self._file.flush()

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def run_input_thread(self) -> None:
        parser = KeyParser()
        # Textual takes all input for UTF-8, and stops at the first byte that is not.
        decoder = codecs.getincrementaldecoder(getattr(sys.__stdin__, "encoding", "utf-8"))(errors="ignore")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                try:
                    data = os.read(self.fileno, 4096)
                except OSError:
                    data = b""
                if not data:
                    # The terminal has gone, and under nohup or sudo no signal says so.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                if text := decoder.decode(data):
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)
