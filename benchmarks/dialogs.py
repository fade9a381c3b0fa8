"""Opening dialogs again and again in a real terminal: does memory grow? And keys on the screens around the tables.

`--quick` opens 200 dialogs, not 1,000.
"""

import statistics
import sys
from contextlib import ExitStack

import psutil

from benchmarks.figures import show
from benchmarks.screens import RICH, casino, timed

OPENINGS = 200 if "--quick" in sys.argv else 1_000
WARM_UP = OPENINGS // 4
"""The cache of drawn rows is still filling."""
KEYS = 30 if "--quick" in sys.argv else 200
DIALOGS = (("?", "enter"), ("s", "enter"), ("tab", "enter"), ("c", "enter"))
"""From the lobby: the help, the settings, the players and the cashier's prompt."""
SCREENS = {
    "lobby": ("m", "right left"),
    "rules": ("m 2", "right left"),
    "editor": ("m 2 e", "down up"),
    "editor, changing a rule": ("m 1 right e down", "right left"),
    "settings": ("m s", "down up"),
}


def memory(terminal):
    process, sizes = psutil.Process(terminal.process.pid), []
    for openings in (WARM_UP, OPENINGS):
        for count in range(openings):
            for key in DIALOGS[count % len(DIALOGS)]:
                timed(terminal, key, rest=0.02)
            terminal.forget()
        terminal.quiet(0.5)
        sizes.append(process.memory_info().rss / 1e6)
    before, after = sizes
    show(f"memory over {OPENINGS:,} dialogs, from {before:.1f} MB", f"{after / before - 1:+.1%}", "flat")


def keys(terminal):
    for name, (way_in, script) in SCREENS.items():
        for key in [*way_in.split(), *script.split()]:
            terminal.send(key)
            terminal.quiet(0.5)
        times = list(filter(None, (timed(terminal, key, rest=0.05) for key in script.split() * (KEYS // 2))))

        p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
        show(f"{name} at 140x45, median and p99", f"{statistics.median(times):.1f}, {p99:.1f} ms", "p99 25 ms")


if __name__ == "__main__":
    for measure, size in ((memory, (80, 24)), (keys, (140, 45))):
        with ExitStack() as stack:
            lobby = casino(stack, *RICH, size=size)
            lobby.until("Main Selection Area")
            measure(lobby)
