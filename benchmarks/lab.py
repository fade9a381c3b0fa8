"""How fast the lab is: on one core beside crapssim and libreblackjack, on two cores, and in memory.

Libre Blackjack's `blackjack` program (github.com/seamplex/libreblackjack) is timed if it is on PATH.

One-core speeds are by CPU time, and are the best of three runs taken in turn with the peer's. Compiling is left out of
them, and timed apart. Blackjack is six decks, H17, DAS, no surrender, dealt to 75%. Craps is three-point Molly with
double odds, and Hammerlock. Two cores against one is by the clock, so it needs a quiet machine. Memory is a whole
command's peak RSS.

`--craps` times craps alone, in well under a minute.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import crapssim
import psutil
from crapssim.strategy.examples import HammerLock, ThreePointMolly

from benchmarks.figures import show
from casino_tui.blackjack import rules as blackjack
from casino_tui.craps import rules as craps
from casino_tui.folders import HOME_VARIABLE
from casino_tui.lab.blackjack.strategy import BASIC, HI_LO
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.experiment import Experiment, every_core
from casino_tui.lab.runner import run

RUNS = 3
PLAYS = 50_000_000
PEER_ROUNDS = 4_000_000
PEER_ROLLS = 15_000
# Six decks, H17, double after a split, no surrender, dealt to 75%: the peer's own default rules.
SIX_DECKS = blackjack.STRIP.changed({"dealer": "h17", "surrender": "false"})
PEER_FLAGS = ["--internal", f"--hands={PEER_ROUNDS}", "--decks=6", "--penetration=0.75"]


def speed(experiment: Experiment, clock: Callable[[], float] = time.process_time, compiled: bool = True) -> float:
    """Rounds or rolls a second, the making of the kernel's tables included."""
    start = clock()
    for _ in run(experiment, compiled):
        pass
    return experiment.length / (clock() - start)


def libreblackjack_speed(program: str) -> float:
    before = os.times()
    subprocess.run([program, *PEER_FLAGS], stdin=subprocess.DEVNULL, capture_output=True, check=True)
    after = os.times()
    return PEER_ROUNDS / (after.children_user + after.children_system - before.children_user - before.children_system)


def crapssim_speed(strategy: Callable[[], crapssim.strategy.Strategy]) -> float:
    table = crapssim.Table(seed=1)
    table.add_player(bankroll=1e9, strategy=strategy())
    start = time.process_time()
    table.run(max_rolls=PEER_ROLLS, verbose=False)
    return PEER_ROLLS / (time.process_time() - start)


def best(*timings: Callable[[], float]) -> list[float]:
    """The fastest of a few runs of each, taken in turn so that all meet the same load."""
    return [max(each) for each in zip(*([timing() for timing in timings] for _ in range(RUNS)), strict=True)]


def command(arguments: str, **environment: str) -> tuple[float, float]:
    """The seconds and peak megabytes of a whole `casino-tui simulate`."""
    call = [sys.executable, "-m", "casino_tui", "simulate", *arguments.split(), "--json"]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(call, stdout=subprocess.DEVNULL, env=os.environ | environment) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        raise SystemExit(f"simulate {arguments} failed.")
    return time.perf_counter() - start, peak / 1e6


def one_core(basic: Experiment, molly: Experiment) -> None:
    if program := shutil.which("libreblackjack") or shutil.which("blackjack"):
        ours, theirs = best(partial(speed, basic), partial(libreblackjack_speed, program))
    else:
        (ours,), theirs = best(partial(speed, basic)), 0
    show("Basic strategy, rounds a CPU-second", f"{ours:,.0f}")
    show("  libreblackjack", f"{theirs:,.0f}" if theirs else "not on PATH")
    if theirs:
        show("  times as fast", f"{ours / theirs:.1f}", "at least 10")
    show("Hi-Lo, rounds a CPU-second", f"{speed(replace(basic, strategies=(HI_LO,))):,.0f}")
    craps_systems(molly)
    for experiment in (basic, molly):
        slowly = speed(replace(experiment, length=3000), compiled=False)
        show(f"Without Numba, {experiment.game.play}s a CPU-second", f"{slowly:,.0f}")


def craps_systems(molly: Experiment) -> None:
    hammerlock = replace(molly, rules=craps.STRIP, strategies=(find_strategy("hammerlock"),))
    for title, experiment, peer in (
        ("Three-point Molly, 2x odds", molly, partial(ThreePointMolly, 10, odds_multiplier=2)),
        ("Hammerlock", hammerlock, partial(HammerLock, 10)),
    ):
        ours, theirs = best(partial(speed, experiment), partial(crapssim_speed, peer))
        show(f"{title}, rolls a CPU-second", f"{ours:,.0f}")
        show("  crapssim", f"{theirs:,.0f}")
        show("  times as fast", f"{ours / theirs:,.0f}", "at least 1,000, towards 2,500")
    grind = replace(hammerlock, strategies=(find_strategy("oscars-grind"),), length=PLAYS // 10)
    show("Oscar's grind, whose positions seldom repeat", f"{speed(grind):,.0f}")


def a_new_file(folder: str) -> None:
    path = Path(folder, "new.toml")
    path.write_text('[[rule]]\nwhen = "point is on and hits < 3"\ndo = "make across 64; bet fire 1"')
    for what, arguments in (
        ("A new file, 1,000 rolls", f"{path} --rolls 1000"),
        ("Hammerlock, 100m rolls", "hammerlock --rolls 100m"),
    ):
        seconds, peak = command(f"craps --strategy {arguments}")
        show(f"{what}: seconds, peak MB", f"{seconds:.1f}, {peak:.0f}", "no compiling; under 300 MB")


def two_cores(experiment: Experiment) -> None:
    longer = replace(experiment, length=2 * PLAYS)
    one, two = best(*(partial(speed, replace(longer, jobs=jobs), time.perf_counter) for jobs in (1, 2)))
    show(f"Two cores against one, {experiment.game.name}", f"{two / one:.2f}", "at least 1.7")


def whole_commands(folder: str) -> None:
    for launch in ("compiling", "cached"):
        seconds, peak = command("blackjack --rounds 1000", NUMBA_CACHE_DIR=folder)
        show(f"A short run, {launch}: seconds, peak MB", f"{seconds:.1f}, {peak:.0f}", "under 300 MB")
    for arguments in ("--rounds 10m", "--rounds 200m", "--visits 50k --balance 500", "--visits 500k --balance 500"):
        show(f"Peak MB, {arguments}", f"{command(f'blackjack {arguments}')[1]:.0f}", "under 300, not growing")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = folder
        basic = Experiment(SIX_DECKS, (BASIC,), PLAYS, seed=1, jobs=1)
        table = craps.STRIP.changed({"odds": "2"})
        molly = Experiment(table, (find_strategy("three-point-molly"),), PLAYS, seed=1, jobs=1)
        speed(replace(molly, length=1000))  # Compiles.
        a_new_file(folder)
        if "--craps" in sys.argv:
            craps_systems(molly)
            return
        speed(replace(basic, length=1000))  # Compiles, and works the chart out.
        one_core(basic, molly)
        for experiment in (basic, molly) if every_core() > 1 else ():
            two_cores(experiment)
        whole_commands(folder)


if __name__ == "__main__":
    main()
