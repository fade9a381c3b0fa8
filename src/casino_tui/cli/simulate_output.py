"""What `casino-tui simulate` prints."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

import click

from casino_tui.cli import simulate_blackjack
from casino_tui.lab.experiment import Experiment, Strategy
from casino_tui.lab.report import Edge, Outcomes, Report
from casino_tui.money import to_number
from casino_tui.words.lab import answers as lab
from casino_tui.words.lab import charts as lab_charts
from casino_tui.words.lab.charts import FAN_KEY, INNER, MARGIN, MIDDLE, OUTER, TO_ASCII, Chart
from casino_tui.words.visit import table_name

CHART_HEIGHT = 10
_COLOURS = {OUTER: "cyan", INNER: "cyan", MIDDLE: "yellow"}


def for_scripts(experiment: Experiment, report: Report) -> dict[str, Any]:
    answers = [_answer(experiment, result) | {"seed": experiment.seed} for result in report.results]
    for strategy, answer in zip(experiment.strategies, answers, strict=True):
        answer |= simulate_blackjack.json_keys(strategy, experiment.rules)
    if len(answers) == 1:
        return answers[0]
    named = zip(experiment.strategies, answers, strict=True)
    return {"strategies": [{"strategy": strategy.name, **answer} for strategy, answer in named]}


def _answer(experiment: Experiment, result: Edge | Outcomes) -> dict[str, Any]:
    plays = f"{experiment.play}s"
    if isinstance(result, Edge):
        return {plays: result.plays, "ev": result.ev, "se": result.se, "sd": result.sd, "staked": result.staked}
    bars = result.histogram
    return {
        "visits": result.visits,
        "ruin": result.ruin,
        "ahead": result.ahead,
        "percentiles": {str(percent): to_number(result.percentiles[percent]) for percent in (5, 50, 95)},
        "mean": to_number(result.mean),
        "mean_length": result.mean_length,
        "histogram": {"start": to_number(bars.start), "width": to_number(bars.width), "shares": bars.shares},
        "fan": {plays: result.marks} | {str(each): list(map(to_number, line)) for each, line in result.fan.items()},
    }


def for_people(experiment: Experiment, report: Report, ascii_only: bool) -> str:
    width = min(max(shutil.get_terminal_size().columns, 40), 120) - 1
    plain = ascii_only or "utf" not in (sys.stdout.encoding or "").lower()
    text = "\n".join(_lines(experiment, report, width, lambda text: text.translate(TO_ASCII) if plain else text))
    return click.unstyle(text) if os.environ.get("NO_COLOR") else text


def _lines(experiment: Experiment, report: Report, width: int, spell: Callable[[str], str]) -> Iterator[str]:
    def wrapped(text: str) -> str:
        return textwrap.fill(spell(text), width)

    game = experiment.game
    results: list[tuple[Strategy, Any]] = list(zip(experiment.strategies, report.results, strict=True))
    yield click.style(f"{game.title()}, {table_name(game, experiment.rules)}, seed {experiment.seed}", bold=True)
    yield wrapped(lab.question(experiment))
    if report.done < experiment.size:
        yield wrapped(f"Stopped early, after {lab.progress(experiment, report)}.")
    yield ""
    yield from lab.aligned([list(map(spell, row)) for row in lab.comparison(experiment, report)], width)
    yield ""
    yield wrapped(lab.key(experiment))
    for strategy, result in results:
        yield ""
        yield wrapped(f"{strategy.name}: {' '.join(lab.verdict(experiment, result))}")
        yield from map(wrapped, simulate_blackjack.notes(strategy, experiment.rules))
        if isinstance(result, Outcomes) and experiment.visits:
            size, key = (width - MARGIN, CHART_HEIGHT), "  ".join(map(" ".join, FAN_KEY.items()))
            yield click.style("\nFinal balance", bold=True)
            yield from map(spell, _drawn(lab_charts.histogram(result, experiment.visits.balance, *size)))
            yield click.style(f"\nBalance by {experiment.play}", bold=True) + spell(f"   {key}")
            yield from map(spell, _drawn(lab_charts.fan(result, [each for _, each in results], *size)))


def _drawn(chart: Chart) -> Iterator[str]:
    def colour(cell: tuple[int, str]) -> str | None:
        column, mark = cell
        if mark in lab_charts.BAR_TOPS.strip():
            return "red" if column < chart.ahead_from else "green"
        return _COLOURS.get(mark)

    frame = lab_charts.axes(chart.across, chart.up, len(chart.rows[0]), len(chart.rows))
    for line, row in zip(frame, chart.rows, strict=False):
        runs = groupby(enumerate(row.rstrip()), colour)
        yield line[:MARGIN] + "".join(click.style("".join(mark for _, mark in run), ink) for ink, run in runs)
    yield from (line.rstrip() for line in frame[len(chart.rows) :])
