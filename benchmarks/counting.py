"""Counting: how fast indices and a bankroll are worked out, and how they stand beside published figures.

Libre Blackjack's `blackjack` program is timed if it is on PATH. The bankroll is timed by the clock, so it needs a quiet
machine. With --quick, the comparisons of play are shorter, and so rougher.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial

import psutil

from benchmarks import lab, published
from benchmarks.figures import show
from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.game import apply, sit
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.blackjack.state import Game
from casino_tui.casino.games import BLACKJACK
from casino_tui.chance import Chance
from casino_tui.coach.advice import advise
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.grading import grade
from casino_tui.coach.standard import Standard
from casino_tui.folders import HOME_VARIABLE
from casino_tui.lab.blackjack.strategy import HI_LO, counting
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.runner import run
from casino_tui.lab.survey import CountSurvey
from casino_tui.money import MAX_AMOUNT
from casino_tui.odds.counting.bankroll import outlook
from casino_tui.odds.counting.ramp import Spread

QUICK = "--quick" in sys.argv
RUNS = 3
COMPARED_ROUNDS = 40_000_000 if QUICK else 1_000_000_000
RECORDED_ROUNDS = 2_000 if QUICK else 30_000
INDICES = """
import time
from casino_tui.blackjack.rules import STRIP
import numpy
from casino_tui.coach.counter import CardCounter
from casino_tui.odds.edge import house_edge
start = time.process_time()
house_edge(STRIP)
analysed = time.process_time()
CardCounter().indices(STRIP)
print(analysed - start, time.process_time() - start)
"""


def index_table() -> None:
    timings = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            env = os.environ | {HOME_VARIABLE: home}
            timings.append(subprocess.check_output([sys.executable, "-c", INDICES], env=env).split())
    analysis, whole = (statistics.median(map(float, each)) for each in zip(*timings, strict=True))
    show("A whole index table, with the chart under it, CPU", f"{whole:.2f} s")
    show("  against one analysis", f"{whole / analysis:.1f}x", "at most 10x, towards 3x")


def counted_play() -> None:
    counted = Experiment(lab.SIX_DECKS, (HI_LO,), 20_000_000, seed=1, jobs=1)
    lab.speed(Experiment(lab.SIX_DECKS, (HI_LO,), 1000))  # Compiles, and works the indices out.
    program = shutil.which("libreblackjack") or shutil.which("blackjack")
    ours, theirs = lab.best(partial(lab.speed, counted), partial(lab.libreblackjack_speed, program) if program else int)
    show("Hi-Lo with every index, rounds a CPU-second", f"{ours:,.0f}")
    show("  libreblackjack, which does not count", f"{theirs:,.0f}" if theirs else "not on PATH")
    if theirs:
        show("  times as fast", f"{ours / theirs:.1f}", "at least 5, towards 8")


def bankroll() -> None:
    """With the kernel compiled, but no chart, indices or run kept."""
    call = [sys.executable, "-m", "casino_tui", "bankroll", "--rules", "6D S17 DAS", "--top", "17", "--json"]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(call, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        low, high = json.load(process.stdout)["intervals"]["score"]
    show("The `bankroll` command, start to exit", f"{time.perf_counter() - start:.1f} s", "under 10 s on two cores")
    show("  the margin of its SCORE, at 95%", f"{(high - low) / 2:.2f}", "at most 1")
    show("  peak memory", f"{peak / 1e6:.0f} MB", "under 300 MB")


def published_figures() -> None:
    *_, counts = CountSurvey(published.SIX_DECKS, CardCounter().system, top=17).reports()
    ours = {row.level: row for row in counts.by_count}
    for count, (frequency, advantage) in published.BY_COUNT.items():
        row = ours[count]
        figures = f"{row.frequency:.2%} {row.advantage:+.2%}"
        show(f"True count {count:+}: frequency, advantage", figures, f"{frequency:.2%} {advantage:+.2%}")
    for most, theirs in published.SCORES.items():
        score = outlook(published.SIX_DECKS, counts, Spread(1, most)).score
        show(f"SCORE at 1-{most}", f"{score.value:.1f} +/- {score.high - score.value:.1f}", f"{theirs} +/- 0.5")


def against_published_indices(rules: Rules, as_many: int) -> None:
    strategies = (published.ILLUSTRIOUS, counting(CardCounter(top=as_many)), HI_LO)
    *_, report = run(Experiment(rules, strategies, COMPARED_ROUNDS, seed=1), compiled=True)
    names = ("the published indices", f"our top {as_many}", "all of ours")
    for name, edge in zip(names, report.results, strict=True):
        show(f"{rules.name}, on the same shoes, {name}", f"{edge.ev:+.3%}", f"+/- {edge.margin:.3%} a round")


def record() -> None:
    """Both sides are for the same counts and bets, so that the luck of the shoes drops out."""
    counter = CardCounter(top=17, ramp=Spread(1, 12))
    rules, graded, predicted = published.SIX_DECKS, 0.0, 0.0
    *_, counts = CountSurvey(rules, counter.system, counter.top).reports()
    advantage = {row.level: row.advantage for row in counts.by_count}
    game: Game | Chance = Chance.seeded(1)
    for _ in range(RECORDED_ROUNDS):
        game, _ = sit(rules, [("Ann", MAX_AMOUNT)], game)
        advice = counter.advise_bet(game.view)
        if advice.bet > rules.min_bet:
            game, _ = apply(game, Command(Move.BET, advice.bet - rules.min_bet))
        game, _ = apply(game, Command(Move.DEAL))
        while game.view.in_play:
            game, _ = apply(game, advise(game.view, Standard.COUNT, counter).best)
        assert game.round
        found = grade(list(replay(rules, game.round)), 0, counter)
        graded += found.expected + found.mistakes
        predicted += advice.bet * advantage[advice.level]
    bets = RECORDED_ROUNDS * rules.min_bet
    show("A counter's record, less luck, a round", f"{graded / bets:+.2%}", f"the lab says {predicted / bets:+.2%}")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        index_table()
        counted_play()
        bankroll()
        published_figures()
        against_published_indices(STRIP, 21)
        against_published_indices(BLACKJACK.tables["downtown"], 17)
        record()


if __name__ == "__main__":
    main()
