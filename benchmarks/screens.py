"""Launch, key latency, memory and idling of the installed command in a real terminal, beside a bare Textual app.

A launch is timed from starting the process to the last line of its first screen. A key is timed from writing it to
the last byte of the repaint, with saving on and animation off. The programs take turns, so that they share any noise.
The table's edge is in the cache already, as on any visit but the first, so only the coach loads NumPy.

Name the parts to run: launches, tables (80x24, against the bare app) or screens (every one, at 140x45, which takes
half an hour). Any other argument picks the screens with that in their name. `--quick` takes fewer samples.
"""

import compileall
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

import casino_tui
from benchmarks.terminal import CASINO, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
QUICK = "--quick" in sys.argv
NAMED = set(sys.argv[1:]) - {"launches", "tables", "screens", "--quick"}
LAUNCHES = 9 if QUICK else 21
KEYS = 40 if QUICK else 200
GAP = 0.8
"""Between two presses of one key, so that none is taken for a held key."""
FRAME_GAP, LAYOUT_GAP = 0.002, 0.012
"""A pause this long in the output ends a repaint. The longer takes in the frames that follow a new layout."""
WITH_WORKERS = ("blackjack, coach on", "editor, a blackjack rule", "editor, a craps rule", "drill, strategy")
"""Here a later frame is a worker's answer, which no key waits for."""
WITH_EXITS = ("blackjack lesson", "craps lesson", "daily, the table", "tour")
"""Here some keys lead to another screen, which has to be waited for."""
RICH = ("--balance", "1000000", "--speed", "instant")
FIVE = " ".join(f"--player {name}" for name in ("Ann", "Bo", "Cy", "Di", "Eve"))
# Options, the keys from the lobby (~ waits for a word), and the keys to time or None to play what the bar offers.
TABLES = {
    "blackjack": ("--table strip", "2 enter", None),
    "blackjack, coach on": ("--table strip", "2 enter c c", None),
    "blackjack, 4 computers": ("--table strip --set others=4", "2 enter", None),
    "blackjack, 5 people": (f"--table strip {FIVE}", "2 enter", None),
    "blackjack, a table file": ("--table europe", "2 enter", None),
    "pass line": ("", "1 enter", None),
    "full craps": ("--table strip", "1 enter", "p space right space down space left up enter"),
    "full craps, 5 people": (f"--table strip {FIVE}", "1 enter", "p space right space down , left up enter"),
}
PLAYED = "2 enter enter s r s r s m"
ROLLED = "1 right enter enter space enter enter space enter enter m"
ANSWER = "l tab down space down space enter ~again"
BLACKJACK_LESSON = "5 enter enter s r h h s r s r h h r d enter h s r p s s r enter l"
CRAPS_LESSON = "space enter space enter enter o enter space enter space enter space enter enter enter enter l"
SCREENS = TABLES | {
    "blackjack, betting": ("", "2 enter", "up right up left down"),
    "blackjack lesson": ("", "2 l", BLACKJACK_LESSON),
    "craps lesson": ("", "1 l", CRAPS_LESSON),
    "chart": ("--table strip", "2 enter b i ~Read", "right down"),
    "standing bets": ("--table strip", "1 enter v", "down right down right down right left"),
    "blackjack, typing a bet": ("", "2 enter", "1 5 enter x"),
    "entry": ("", "escape", "1 backspace"),
    "lobby": ("", "", "right down"),
    "rules": ("", "2", "right left"),
    "editor": ("", "2 e", "down up"),
    "editor, a blackjack rule": ("", "2 right e down down", "right left"),
    "editor, a craps rule": ("", "1 right e down", "right left"),
    "settings": ("", "s", "down up"),
    "settings, a value": ("", "s", "right left"),
    "settings, the theme": ("", "s down", "right left"),
    "players": (FIVE, "tab", "down up"),
    "confirm": (FIVE, "tab d", "left right"),
    "daily": ("", "d", "left right"),
    "daily, the table": ("", "d enter", None),
    "tour": ("", "t", None),
    "practice": ("", "p", "right left"),
    "practice, choices": ("", "p", "t h s a c d"),
    "drill, strategy": ("", "p 1 ~Hit", "h s"),
    "drill, running count": ("", "p d d d 2", "enter space enter space enter space enter space a"),
    "drill, true count": ("", "p 3", "a c"),
    "drill, indices": ("", "p 4 ~answer", "h s n d"),
    "drill, payouts": ("", "p 5", "a c"),
    "drill, deck": ("", "p 6", "enter space enter space a"),
    "drill, depth": ("", "p 7", "a c"),
    "drill, bets": ("", "p 8 ~Answer", "a c"),
    "record": ("", f"{PLAYED} {ROLLED} r", "right right right right left left left left"),
    "record, rounds": ("", f"{PLAYED} r r", "down up"),
    "replay, blackjack": ("", f"{PLAYED} r r enter", "left right"),
    "replay, craps": ("", f"{ROLLED} r r enter", "left right"),
    "lab": ("", "l", "down up"),
    "lab, a value": ("", "l down down", "right right right left"),
    "lab, the answer": ("", ANSWER, "down down up"),
    "lab, watching": ("", "l w", "enter r"),
    "bankroll": ("", "l right b ~From", "right left down right left up"),
}


def casino(stack, *options, size=(80, 24)):
    home = stack.enter_context(tempfile.TemporaryDirectory())
    edge = (CASINO, "edge", "blackjack", "--table", "europe" if "europe" in options else "strip")
    subprocess.run(edge, env=os.environ | {"CASINO_TUI_HOME": home}, check=True, stdout=subprocess.DEVNULL)
    return stack.enter_context(Terminal(CASINO, *options, size=size, CASINO_TUI_HOME=home))


def launches():
    # pip compiles Textual and a wheel, but not a checkout, which PYTHONDONTWRITEBYTECODE would keep that way.
    compileall.compile_dir(Path(casino_tui.__file__).parent, quiet=1)
    bare, ours = [], []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(LAUNCHES):
            with Terminal(*BARE) as terminal:
                bare.append(terminal.written("Ready"))
            with Terminal(CASINO, CASINO_TUI_HOME=home) as terminal:
                ours.append(terminal.written("Quit"))
    bare, ours = statistics.median(bare), statistics.median(ours)
    print(f"first frame: {ours * 1000:.0f} ms, bare {bare * 1000:.0f} ms: {ours / bare:.2f}x (target 1.4x)")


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


def opened(stack, options, way_in, size):
    terminal = casino(stack, *RICH, *options.split(), size=size)
    terminal.until("Main Selection Area")
    for key in way_in.split():
        if key.startswith("~"):
            terminal.until(key[1:])
        else:
            terminal.send(key)
        terminal.quiet(0.25)
    terminal.quiet(GAP)
    return terminal


def p99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def tables(size=(80, 24)):
    with ExitStack() as stack:
        players = {"bare": (stack.enter_context(Terminal(*BARE, size=size)), "a b")}
        players |= {name: (opened(stack, *table[:2], size), table[2]) for name, table in TABLES.items()}
        times = {name: [] for name in players}
        for count in range(KEYS):
            due = time.monotonic() + GAP
            for name, (terminal, script) in players.items():
                times[name] += filter(None, [timed(terminal, next_key(terminal, script, count))])
            time.sleep(max(due - time.monotonic(), 0))
        bare = statistics.median(times["bare"])
        print(f"keys at {size[0]}x{size[1]} (targets: 2.5x bare, 60 MB or 120 MB with odds, no idle wake-ups)")
        processes = {name: psutil.Process(terminal.process.pid) for name, (terminal, _) in players.items()}
        for (name, process), woke in zip(processes.items(), wake_ups(processes.values()), strict=True):
            median = statistics.median(times[name])
            print(
                f"  {name:24} median {median:4.1f} ms ({median / bare:.2f}x)  p99 {p99(times[name]):4.1f} ms  "
                f"{process.memory_info().rss / 1e6:3.0f} MB  {woke} idle wake-ups in 3 s"
            )


def title(terminal):
    top = terminal.screen.display[0].strip()
    return re.split(" · |  ", top)[0], "· Rules" in top


def screens(size=(140, 45)):
    """A key that leads to another screen is not counted. The help fits at this size, so all its keys do."""
    print(f"keys at {size[0]}x{size[1]} (target: p99 under 25 ms)")
    for name, (options, way_in, script) in SCREENS.items():
        if NAMED and not any(word in name for word in NAMED):
            continue
        with ExitStack() as stack:
            terminal, times, last = opened(stack, options, way_in, size), [], None
            rest = 0.15 if name in WITH_EXITS else 0.04
            gap = FRAME_GAP if name in WITH_WORKERS else LAYOUT_GAP
            for count in range(KEYS):
                key, before = next_key(terminal, script, count), title(terminal)
                if key == last and key not in ("left", "right", "down"):
                    terminal.quiet(GAP)
                if (taken := timed(terminal, key, rest, gap)) and title(terminal) == before:
                    times.append(taken)
                last = key
        figures = f"median {statistics.median(times):4.1f} ms  p99 {p99(times):4.1f} ms" if times[1:] else "no repaints"
        print(f"  {name:26} {figures}  {len(times)} keys", flush=True)


def wake_ups(processes):
    """Of each main thread, where timers run."""
    time.sleep(1)
    before = [process.num_ctx_switches().voluntary for process in processes]
    time.sleep(3)
    return [process.num_ctx_switches().voluntary - was for process, was in zip(processes, before, strict=True)]


if __name__ == "__main__":
    parts = (launches, tables, screens)
    for part in [each for each in parts if each.__name__ in sys.argv] or parts:
        part()
