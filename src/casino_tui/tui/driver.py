"""Textual's driver for Linux and macOS, reading keys with our parser."""

import codecs
import os
import select
import signal
import sys

from textual.drivers.linux_driver import LinuxDriver

from casino_tui.tui.keys import KeyParser

_POLL_SECONDS = 0.05


class PosixDriver(LinuxDriver):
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
