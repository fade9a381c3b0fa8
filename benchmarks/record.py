"""The record with 1,000,000 rounds stored: opening its screen, browsing, exporting and grading.

The screen is timed from the key in the lobby until the chart is drawn, in a new process each time, so imports count.
The export's memory is the peak resident size of `casino-tui history --csv`, read to its end, beside that for a short
record. It takes about ten minutes, and 1 GB in the temporary folder. Give a number of rounds for a shorter run.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
from textual.events import Key

from benchmarks.big_file import MILLION, fill
from casino_tui.casino.casino import Casino
from casino_tui.folders import HOME_VARIABLE, data_folder
from casino_tui.record.backlog import catch_up
from casino_tui.store.database import Database
from casino_tui.tui.app import CasinoApp

RUNS = 7
SHORT = 3_000
OPENING_TARGET = 0.5


async def _press(app: CasinoApp, keys: list[str], wanted: tuple[str, ...]) -> float:
    start = time.perf_counter()
    for key in keys:
        app.post_message(Key(key, key if len(key) == 1 else None))
    while True:
        await asyncio.sleep(0.005)
        shown = "\n".join(strip.text for strip in app.screen._compositor.render_strips())
        if any(text in shown for text in wanted):
            return time.perf_counter() - start


async def _visit() -> None:
    """Print the seconds to open the screen, and then to go to a round deep in the record."""
    with closing(Casino(data_folder())) as casino:
        casino.party.admit([casino.party.usual_name()])
        app = CasinoApp(casino, ())
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause(0.2)
            opening = await _press(app, ["r"], ("your result", "Grading your rounds"))
            await _press(app, ["r"], ("against", "Rolled"))
            await _press(app, list("1234"), ("Go to round",))
            print(opening, await _press(app, ["enter"], ("against", "Rolled")))


def _child(folder: Path, *arguments: str) -> psutil.Popen:
    environment = os.environ | {HOME_VARIABLE: str(folder)}
    return psutil.Popen([sys.executable, "-m", *arguments], stdout=subprocess.PIPE, env=environment)


def _screen(label: str, folder: Path) -> None:
    runs = [_child(folder, "benchmarks.record", "visit").communicate()[0].split() for _ in range(RUNS)]
    opening, browsing = (statistics.median(map(float, column)) for column in zip(*runs, strict=True))
    print(f"Screen, {label}: opens in {opening:.3f} s (target {OPENING_TARGET} s); finds a round in {browsing:.3f} s")


def _export(folder: Path) -> None:
    start, lines, peak = time.perf_counter(), 0, 0
    child = _child(folder, "casino_tui", "history", "--csv")
    while chunk := child.stdout.read(1 << 16):
        lines, peak = lines + chunk.count(b"\n"), max(peak, child.memory_info().rss)
    child.wait()
    seconds = time.perf_counter() - start
    print(f"Export of {lines - 1:,} rounds: {peak / 1e6:.1f} MB at most (target: the same for both), {seconds:.1f} s")


def _stats(folder: Path) -> None:
    start = time.perf_counter()
    _child(folder, "casino_tui", "stats").communicate()
    print(f"stats: {time.perf_counter() - start:.2f} s")


def _forget_grades(folder: Path) -> None:
    with closing(Database(folder)) as database:
        database.cache.start_afresh()


def _grading(folder: Path) -> None:
    _forget_grades(folder)
    with closing(Database(folder)) as database:
        start = time.perf_counter()
        catch_up(database, 1)
    print(f"Grading: {SHORT / (time.perf_counter() - start):,.0f} rounds a second")


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        short, long = Path(home, "short"), Path(home, "long")
        fill(short, SHORT)
        fill(long, count)
        _screen(f"{SHORT:,} rounds", short)
        _screen(f"{count:,} rounds", long)
        _stats(long)
        _export(short)
        _export(long)
        _forget_grades(long)
        _screen(f"{count:,} rounds not yet graded", long)
        _grading(short)


if __name__ == "__main__":
    if sys.argv[1:] == ["visit"]:
        asyncio.run(_visit())
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else MILLION)
