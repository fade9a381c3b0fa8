"""How fast the blackjack odds are: advice, grading, and a whole analysis beside Eric Farmer's analyzer.

His `strategy` program (github.com/possibly-wrong/blackjack) is timed too if it is on PATH.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from benchmarks.figures import show
from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.game import apply, sit
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.blackjack.state import Game
from casino_tui.casino.games import BLACKJACK
from casino_tui.chance import Chance
from casino_tui.coach.advice import advise
from casino_tui.coach.grading import grade
from casino_tui.coach.situation import situation
from casino_tui.coach.standard import Standard
from casino_tui.folders import HOME_VARIABLE
from casino_tui.money import MAX_AMOUNT
from casino_tui.odds.edge import house_edge
from casino_tui.odds.hand import hand_odds, split_odds

ROUNDS = 3_000
RUNS = 7
RANKS = "A23456789T"
# Six decks, S17, double on any two cards and after a split, resplit but not aces, CDZ-, surrender, 3:2; then leave.
FARMER_ANSWERS = "6 n y y n y y n y y 1.5 chart.txt 0 0\n"
# His program also analyses a 1,024-deck shoe, for a strategy that it does not print.
FARMER_ANALYSES = 2
ANALYSIS = """
import sys, time
from casino_tui.casino.games import BLACKJACK
from casino_tui.odds.edge import house_edge
import numpy
rules = BLACKJACK.tables[sys.argv[1]]
start = time.process_time()
house_edge(rules)
print(time.process_time() - start)
"""
STEPS = ANALYSIS.replace("odds.edge", "odds.steps").replace("house_edge", "steps_for")


def milliseconds(work: Callable[[], object]) -> float:
    """With nothing remembered from earlier hands."""
    hand_odds.cache_clear()
    split_odds.cache_clear()
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def advice_and_grading() -> None:
    first = milliseconds(partial(advise, situation(STRIP, "22", "2"), Standard.PERFECT))
    house_edge(STRIP)
    advice, grading = [], []
    game: Game | Chance = Chance.seeded(1)
    for _ in range(ROUNDS):
        game, _ = apply(sit(STRIP, [("Ann", MAX_AMOUNT)], game)[0], Command(Move.DEAL))
        while game.view.in_play:
            advice.append(milliseconds(partial(advise, game.view, Standard.BASIC)))
            game, _ = apply(game, advise(game.view, Standard.BASIC).best)
        assert game.round
        grading.append(milliseconds(partial(grade, list(replay(STRIP, game.round)), 0)))
    pairs = {
        f"{rank},{rank} against {up}": milliseconds(partial(advise, situation(STRIP, rank * 2, up), Standard.PERFECT))
        for rank in RANKS
        for up in RANKS
    }
    slowest = max(pairs, key=lambda name: pairs[name])
    show(f"Advice, median of {len(advice):,} decisions", f"{statistics.median(advice):.2f} ms", "under 20 ms")
    show("Advice, slowest of those", f"{max(advice):.1f} ms", "under 300 ms")
    show("Advice, 2,2 against 2", f"{pairs['2,2 against 2']:.1f} ms", "under 300 ms")
    show(f"Advice, slowest pair ({slowest})", f"{pairs[slowest]:.1f} ms", "under 300 ms")
    show("Advice, the first, with NumPy's import (2,2 against 2)", f"{first:.0f} ms", "under 300 ms")
    show("Grading a round, mean", f"{statistics.mean(grading):.2f} ms")
    show("Memory after all that, without Textual", f"{psutil.Process().memory_info().rss / 1e6:.0f} MB")


def run(command: list[str], folder: str, typed: str = "") -> tuple[float, str]:
    """A program's CPU seconds, and what it printed."""
    env = os.environ | {HOME_VARIABLE: folder}
    before = os.times()
    done = subprocess.run(command, input=typed, cwd=folder, env=env, capture_output=True, text=True, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, done.stdout


def whole_analysis() -> None:
    farmer = shutil.which("strategy")
    edge = [sys.executable, "-m", "casino_tui", "edge", "blackjack", "--table", "strip"]
    alone, command, cached, peer = [], [], [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            alone.append(float(run([sys.executable, "-c", ANALYSIS, "strip"], folder)[1]))
            cached.append(run(edge, folder)[0])
        with tempfile.TemporaryDirectory() as folder:
            command.append(run(edge, folder)[0])
            if farmer:
                peer.append(run([farmer], folder, FARMER_ANSWERS)[0] / FARMER_ANALYSES)
                total = re.search(r"Total \| +(\S+)", Path(folder, "chart.txt").read_text())
                assert total and abs(float(total[1]) / 100 + house_edge(STRIP)) < 1e-10, "the edges differ"
    ours, whole = statistics.median(alone), statistics.median(command)
    show("Whole six-deck analysis with resplits, CPU", f"{ours:.2f} s")
    show("The `edge blackjack` command, start to exit, CPU", f"{whole:.2f} s")
    show("The same, once cached", f"{statistics.median(cached):.2f} s")
    if not farmer:
        print("Farmer's `strategy` is not on PATH, so there is no comparison.")
        return
    his = statistics.median(peer)
    show("Farmer's C++, CPU for one analysis", f"{his:.2f} s")
    show("Our analysis against his", f"{ours / his:.2f}x", "under 1x")
    show("Our whole command against his analysis", f"{whole / his:.2f}x", "at most 10x")


def other_games() -> None:
    for name in ("spanish", "free-bet"):
        with tempfile.TemporaryDirectory() as folder:
            seconds = float(run([sys.executable, "-c", ANALYSIS, name], folder)[1])
        show(f"Whole analysis of {name}, CPU", f"{seconds:.2f} s", "under 2 s")
        rules = BLACKJACK.tables[name]
        first = milliseconds(partial(advise, situation(rules, "22", "2"), Standard.PERFECT))
        show("Its first advice (2,2 against 2)", f"{first:.0f} ms", "under 300 ms")


def steps() -> None:
    for name in ("strip", "coconut", "spanish", "free-bet"):
        with tempfile.TemporaryDirectory() as folder:
            first, again = (float(run([sys.executable, "-c", STEPS, name], folder)[1]) for _ in range(2))
        show(f"The steps at {name}, with its analysis, CPU", f"{first:.2f} s", "under 3 s")
        show("The same, once cached", f"{again * 1000:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        advice_and_grading()
        other_games()
        steps()
        whole_analysis()


if __name__ == "__main__":
    main()
