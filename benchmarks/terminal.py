"""A program in a real pseudo-terminal, for benchmarks, tests and the manual's pictures. POSIX only."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

CASINO = str(Path(sys.executable).with_name("casino-tui"))
KEYS = {"enter": "\r", "space": " ", "tab": "\t", "escape": "\x1b", "backspace": "\x7f", "ctrl+c": "\x03"}
KEYS |= {"ctrl+q": "\x11", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
_ABOUT_THE_TERMINAL = ("NO_COLOR", "COLUMNS", "LINES", "TERM_PROGRAM", "WT_SESSION", "STY", "TMUX")
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=][0-9;]*u")


class Terminal:
    def __init__(self, *command, size=(80, 24), cwd=None, **env):
        self._master, self._slave = pty.openpty()
        fcntl.ioctl(self._slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.modes_at_start = self.modes
        self.output = bytearray()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._fed = 0
        usual = {name: value for name, value in os.environ.items() if name not in _ABOUT_THE_TERMINAL}
        usual |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONIOENCODING": "utf-8"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=usual | env,
            cwd=cwd,
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._slave)

    @property
    def modes(self):
        return termios.tcgetattr(self._slave)

    @property
    def screen(self):
        """What the output so far has drawn. Reading it is slow, so it is not done while timing."""
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._fed :]))
        self._fed = len(self.output)
        return self._screen

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def cells(self):
        """Rows of characters with their colours."""
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    def forget(self):
        """Drop the output so far, for a long run whose screen is not read."""
        self.output.clear()
        self._fed = 0

    def stop_output(self):
        termios.tcflow(self._slave, termios.TCOOFF)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def send(self, keys):
        self.write("".join(KEYS.get(key, key) for key in keys.split()).encode())

    def write(self, data):
        os.write(self._master, data)

    def resize(self, width, height):
        fcntl.ioctl(self._slave, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
        self.screen.resize(height, width)
        self.process.send_signal(signal.SIGWINCH)

    def read(self, seconds):
        """Whether anything came within that time."""
        if ready := select.select([self._master], [], [], seconds)[0]:
            self.output += os.read(self._master, 1 << 20)
        return bool(ready)

    def quiet(self, seconds):
        """Read until nothing comes for that long. The answer is when the last byte came, or None."""
        last = None
        while self.read(seconds):
            last = time.perf_counter()
        return last

    def written(self, text, seconds=60):
        """Wait for these bytes. The answer is the time since the start."""
        self._wait(lambda: text.encode() in self.output, text, seconds)
        return time.perf_counter() - self.started

    def until(self, text, seconds=60):
        """Wait until the screen shows this."""
        self._wait(lambda: text in self.text, text, seconds)

    def ended(self, seconds=60):
        self._wait(lambda: self.process.poll() is not None, "the end", seconds)
        self.quiet(0.05)
        return self.process.returncode

    def _wait(self, done, what, seconds):
        deadline = time.monotonic() + seconds
        while not done():
            if not self.read(0.05) and (time.monotonic() > deadline or self.process.poll() is not None) and not done():
                raise TimeoutError(f"{what!r} never came:\n{self.text}")
