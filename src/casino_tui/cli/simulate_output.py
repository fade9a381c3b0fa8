"""What `casino-tui simulate` prints."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import click

from casino_tui.cli.chosen import ChosenTable
from casino_tui.craps.rules import Rules
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.games import Strategy
from casino_tui.lab.report import Edge, Outcomes, Report
from casino_tui.money import COCONUT, to_number
from casino_tui.settings import TableRules
from casino_tui.words.lab import answers as lab
from casino_tui.words.lab import charts as lab_charts
from casino_tui.words.lab.charts import FAN_KEY, INNER, MARGIN, MIDDLE, OUTER, TO_ASCII, TextChart
from casino_tui.words.lab.systems import system_notes

CHART_HEIGHT = 10
NARROWEST, WIDEST = 40, 120
_COLOURS = {OUTER: "cyan", INNER: "cyan", MIDDLE: "yellow"}


class PageFormat:
    """Text for people, fitted to their terminal."""

    def __init__(self, ascii_only: bool) -> None:
        self.width = min(max(shutil.get_terminal_size().columns, NARROWEST), WIDEST) - 1
        self._plain = ascii_only or "utf" not in (sys.stdout.encoding or "").lower()

    def spelt(self, text: str) -> str:
        return text.translate(TO_ASCII) if self._plain else text

    def wrapped(self, text: str, start: str = "") -> str:
        """Lines after the first are indented as far as `start` goes."""
        width = max(self.width, len(start) + NARROWEST // 2)
        indent = " " * len(start)
        return textwrap.fill(
            self.spelt(text), width, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
        )

    def heading(self, title: str, notes: Iterable[str]) -> list[str]:
        return [click.style(self.wrapped(title), bold=True), *(click.style(self.wrapped(it), dim=True) for it in notes)]

    def joined(self, lines: Iterable[str]) -> str:
        text = "\n".join(lines)
        return click.unstyle(text) if os.environ.get("NO_COLOR") else text


class Remarks(NamedTuple):
    """What one game adds to the answer for a strategy."""

    for_scripts: Callable[[Any, Edge | Outcomes], dict[str, object]]
    for_people: Callable[[Any, Edge | Outcomes], Iterable[str]]


def side_by_side(strategies: Sequence[Strategy], answers: Sequence[dict[str, object]]) -> dict[str, object]:
    if len(answers) == 1:
        return answers[0]
    return {"strategies": [{"strategy": it.name, **answer} for it, answer in zip(strategies, answers, strict=True)]}


def system_keys(strategy: CrapsStrategy, rules: Rules, fired: int, gains: bool = False) -> dict[str, object]:
    """What an answer says of a craps strategy's file."""
    reading, *warnings = system_notes(strategy, rules, fired)
    return {"reading": reading, "warnings": [*warnings, lab.LUCK] if gains else warnings}


def for_scripts(
    experiment: Experiment, report: Report, table: ChosenTable[TableRules], remarks: Remarks
) -> dict[str, object]:
    shared = {"seed": experiment.seed, **table.json_keys()}
    answers = [
        _answer(experiment, result) | remarks.for_scripts(strategy, result) | shared
        for strategy, result in zip(experiment.strategies, report.results, strict=True)
    ]
    return side_by_side(experiment.strategies, answers)


def _answer(experiment: Experiment, result: Edge | Outcomes) -> dict[str, object]:
    plays, hourly = (
        f"{experiment.game.play}s",
        {"hourly": result.hourly.gain / COCONUT, "hourly_margin": result.hourly.margin / COCONUT},
    )
    if isinstance(result, Edge):
        edge = {"ev": result.ev, "se": result.se, "sd": result.sd, "staked": result.staked}
        return {plays: result.plays, **edge, **hourly}
    bars = result.histogram
    fan = {str(percent): list(map(to_number, line)) for percent, line in result.fan.items()}
    return {
        "visits": result.visits,
        "ruin": result.ruin,
        "ahead": result.ahead,
        "percentiles": {str(percent): to_number(result.percentiles[percent]) for percent in lab.SHOWN_PERCENTILES},
        "mean": to_number(result.mean),
        "mean_length": result.mean_length,
        "broke": result.broke,
        **hourly,
        "bankroll": result.bankroll and to_number(result.bankroll),
        "histogram": {"start": to_number(bars.start), "width": to_number(bars.width), "shares": bars.shares},
        "fan": {plays: result.marks, **fan},
    }


def for_people(
    experiment: Experiment, report: Report, table: ChosenTable[TableRules], remarks: Remarks, page: PageFormat
) -> Iterator[str]:
    yield from page.heading(f"{experiment.game.name.title()}, {table.place}, seed {experiment.seed}", table.notes)
    yield page.wrapped(lab.question(experiment))
    if report.done < experiment.size:
        yield page.wrapped(f"Stopped early, after {lab.progress(experiment, report)}.")
    yield ""
    yield from lab.aligned([list(map(page.spelt, row)) for row in lab.comparison(experiment, report)], page.width)
    yield ""
    yield page.wrapped(lab.key(experiment))
    visits = [result for result in report.results if isinstance(result, Outcomes)]
    for strategy, result in zip(experiment.strategies, report.results, strict=True):
        yield ""
        average = [lab.average_visit(experiment, result)] if isinstance(result, Outcomes) else []
        yield page.wrapped(f"{strategy.name}: {' '.join([*lab.verdict(experiment, result), *average])}")
        yield from map(page.wrapped, remarks.for_people(strategy, result))
        if isinstance(result, Outcomes) and experiment.visits:
            size, key = (page.width - MARGIN, CHART_HEIGHT), "  ".join(map(" ".join, FAN_KEY.items()))
            yield click.style("\nFinal balance", bold=True)
            yield from map(page.spelt, _drawn(lab_charts.histogram(result, experiment.visits.balance, *size)))
            yield click.style(f"\nBalance by {experiment.game.play}", bold=True) + page.spelt(f"   {key}")
            yield from map(page.spelt, _drawn(lab_charts.fan(result, visits, *size)))


def _drawn(chart: TextChart) -> Iterator[str]:
    def colour(cell: tuple[int, str]) -> str | None:
        column, mark = cell
        if mark in lab_charts.BAR_TOPS.strip():
            return "red" if column < chart.ahead_from else "green"
        return _COLOURS.get(mark)

    for line, row in zip(chart.axes, chart.rows, strict=False):
        runs = groupby(enumerate(row.rstrip()), colour)
        yield line[:MARGIN] + "".join(click.style("".join(mark for _, mark in run), ink) for ink, run in runs)
    yield from chart.axes[len(chart.rows) :]
