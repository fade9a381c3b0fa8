"""Two loose guards, on the installed command in a real terminal at 80x24, beside a bare Textual app.

A launch is timed from starting the process to the last line of its first screen. A key is timed from writing it to
the last byte of the repaint, with animation off. The programs take turns, so that they share any noise. The saved file
is kept in memory where the system has /dev/shm, so that the wait for the disk is not counted.
`--quick` takes fewer samples.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import casino_tui
from benchmarks.terminal import CASINO, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
QUICK = "--quick" in sys.argv
LAUNCHES = 9 if QUICK else 21
KEYS = 40 if QUICK else 200
GAP = 0.8
"""Between two presses of one key, so that none is taken for a held key."""
FRAME_GAP = 0.012
"""A pause this long in the output ends a repaint."""
FIRST_FRAME_GUARD, KEY_GUARD = 1.6, 4
IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
RICH = ("--balance", "1000000", "--speed", "instant")
# The keys from the lobby, and the keys to time or None to play what the bar offers.
TABLES = {"blackjack": ("2 enter", None), "craps": ("1 enter", "p space right space down space left up enter")}


def casino(stack, *options):
    """With the table's edge in the cache already, as on any visit but the first."""
    home = stack.enter_context(tempfile.TemporaryDirectory(dir=IN_MEMORY))
    edge = (CASINO, "edge", "blackjack", "--table", "strip")
    subprocess.run(edge, env=os.environ | {"CASINO_TUI_HOME": home}, check=True, stdout=subprocess.DEVNULL)
    return stack.enter_context(Terminal(CASINO, *options, CASINO_TUI_HOME=home))


def report(what, ours, bare, guard):
    ours, bare = statistics.median(ours), statistics.median(bare)
    print(f"{what}: median {ours:.1f} ms, bare {bare:.1f} ms: {ours / bare:.2f}x (guard {guard}x)")


def launches():
    # pip compiles Textual and a wheel, but not a checkout, which PYTHONDONTWRITEBYTECODE would keep that way.
    compileall.compile_dir(Path(casino_tui.__file__).parent, quiet=1)
    bare, ours = [], []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(LAUNCHES):
            with Terminal(*BARE) as terminal:
                bare.append(terminal.written("Ready") * 1000)
            with Terminal(CASINO, CASINO_TUI_HOME=home) as terminal:
                ours.append(terminal.written("Quit") * 1000)
    report("first frame", ours, bare, FIRST_FRAME_GUARD)


def timed(terminal, key, rest=0.1, gap=FRAME_GAP):
    terminal.quiet(0)
    start = time.perf_counter()
    terminal.send(key)
    if not terminal.read(1):
        return None
    first = time.perf_counter()
    last = terminal.quiet(gap) or first
    terminal.quiet(rest)  # The coach's advice is a frame of its own, and would be in the next program's way.
    return (last - start) * 1000


def next_key(terminal, script, count):
    if script:
        return script.split()[count % len(script.split())]
    bar = terminal.screen.display[-1]
    offered = {"n Decline": "n", "h Hit": "hs"[count % 2], "s Stand": "s"} | ({"r Repeat": "r"} if count % 4 else {})
    return next((key for label, key in offered.items() if label in bar), "enter")


def keys():
    with ExitStack() as stack:
        programs = {"bare": (stack.enter_context(Terminal(*BARE)), "a b")}
        for name, (way_in, script) in TABLES.items():
            terminal = casino(stack, *RICH, "--table", "strip")
            terminal.until("Main Selection Area")
            terminal.send(way_in)
            terminal.until("Lobby")
            terminal.quiet(GAP)
            programs[name] = terminal, script
        times = {name: [] for name in programs}
        for count in range(KEYS):
            due = time.monotonic() + GAP
            for name, (terminal, script) in programs.items():
                times[name] += filter(None, [timed(terminal, next_key(terminal, script, count))])
            time.sleep(max(due - time.monotonic(), 0))
    for name in TABLES:
        report(f"a key at {name}", times[name], times["bare"], KEY_GUARD)


if __name__ == "__main__":
    launches()
    keys()
