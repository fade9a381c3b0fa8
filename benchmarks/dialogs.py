"""Opening dialogs again and again in a real terminal: does memory grow, and how long does each take?

The cashier changes the balance each time, so the caches of drawn rows fill during the first thousand openings.
`--quick` opens a fifth as many.
"""

import statistics
from contextlib import ExitStack

import psutil

from benchmarks.figures import show
from benchmarks.screens import QUICK, RICH, casino, timed

OPENINGS, STRETCHES = 200 if QUICK else 1_000, 3
OPENING_GAP = 0.04
"""A new screen is painted in several frames, which are less than this apart."""
DIALOGS = {"help": "?", "settings": "s", "players": "tab", "cashier": "c"}
"""From the lobby. Enter closes each."""


def main():
    with ExitStack() as stack:
        lobby = casino(stack, *RICH)
        lobby.until("Main Selection Area")
        process, sizes, times = psutil.Process(lobby.process.pid), [], {name: [] for name in DIALOGS}
        for stretch in range(1, STRETCHES + 1):
            for name in [*DIALOGS] * (OPENINGS // len(DIALOGS)):
                times[name].append(timed(lobby, DIALOGS[name], 0, OPENING_GAP))
                timed(lobby, "enter", rest=0.02)
                lobby.forget()
            lobby.quiet(0.5)
            sizes.append(process.memory_info().rss / 1e6)
            print(f"after {stretch * OPENINGS:,} openings: {sizes[-1]:.1f} MB", flush=True)
    show(f"memory over the last {OPENINGS:,} openings", f"{sizes[-1] / sizes[-2] - 1:+.1%}", "flat")
    for name, taken in times.items():
        show(f"opening the {name}, median", f"{statistics.median(filter(None, taken)):.0f} ms")


if __name__ == "__main__":
    main()
