"""Painting the lab's charts in the casino's colours."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.lab.experiment import Experiment
from casino_tui.lab.report import Edge, Outcomes, Report
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width
from casino_tui.tui.themes import Look
from casino_tui.words.axes import AXIS_ROWS
from casino_tui.words.lab import charts as lab_charts
from casino_tui.words.lab.charts import INNER, LEVEL, MARGIN, MIDDLE, OUTER, TO_ASCII, TextChart

CHART_ROWS = 11
"""The least that a chart needs, with its frame."""
AMPLE_ROWS = 13
_INKS = {OUTER: "line", INNER: "soft", MIDDLE: "orange", LEVEL: "line"}


class TitledChart(NamedTuple):
    owner: str
    title: str
    chart: Callable[..., TextChart]
    key: Mapping[str, str] | None = None
    """For a chart of bands."""


class Charts(NamedTuple):
    experiment: Experiment
    report: Report
    chosen: int


def draw_charts(canvas: Canvas, state: Charts) -> None:
    """The chosen strategy's, and as many of its neighbours' as there is room for."""
    area, (experiment, report, chosen) = canvas.area, state
    each = [_panels(experiment, report, index) for index in range(len(report.results))]
    columns = min(len(each) * len(each[0]), 2)
    lines = max(area.height // AMPLE_ROWS, 1)
    shown = min(lines * columns // len(each[0]), len(each))
    first = min(chosen // shown * shown, len(each) - shown)
    panels = [panel for own in each[first : first + shown] for panel in own]
    lines = ceil(len(panels) / columns)
    for index, panel in enumerate(panels):
        line, column = divmod(index, columns)
        top, bottom = (area.y + area.height * edge // lines for edge in (line, line + 1))
        left, right = (area.x + area.width * edge // columns for edge in (column, column + 1))
        right = area.right if index == len(panels) - 1 else right
        lit = shown > 1 and first + index // len(each[0]) == chosen
        _draw_panel(canvas, Region(left, top, right - left, bottom - top), panel, lit)


def _panels(experiment: Experiment, report: Report, index: int) -> list[TitledChart]:
    play = experiment.game.play
    result, owner = report.results[index], experiment.strategies[index].name if len(report.results) > 1 else ""
    if isinstance(result, Edge):
        title = f"Gain a {play}, %"
        return [TitledChart(owner, title, partial(lab_charts.trail, result), lab_charts.TRAIL_KEY)]
    assert experiment.visits
    results = [each for each in report.results if isinstance(each, Outcomes)]
    return [
        TitledChart(owner, "Final balance", partial(lab_charts.histogram, result, experiment.visits.balance)),
        TitledChart(owner, f"Balance by {play}", partial(lab_charts.fan, result, results), lab_charts.FAN_KEY),
    ]


def _draw_panel(canvas: Canvas, area: Region, panel: TitledChart, lit: bool) -> None:
    title = first_fit(area.width - 6, f"{panel.title} · {panel.owner}", panel.owner) if panel.owner else panel.title
    canvas.box(area, "gold" if lit else "line", "panel", title)
    inside = area.shrink((2 if area.height > AMPLE_ROWS + 2 else 1, 2, 1, 1))
    left, width, height = inside.x + MARGIN, inside.width - MARGIN, inside.height - AXIS_ROWS
    if min(width, height) < 3:
        return
    # In colour, bands are solid and twice as fine. Without it, their shading tells them apart.
    solid = bool(panel.key) and canvas.look.colour and not canvas.look.ascii
    chart = panel.chart(width, height, fine=2) if solid else panel.chart(width, height)
    for y, line in enumerate(chart.axes, inside.y):
        canvas.text(inside.x, y, line, "soft")
    if solid:
        for y, row in enumerate(chart.rows):
            if LEVEL in row:
                canvas.text(left, inside.y + y // 2, LEVEL * width, _INKS[LEVEL])
        canvas.sprite(left, 2 * inside.y, chart.rows, {mark: _INKS[mark] for mark in panel.key or ()})
    else:
        for y, row in enumerate(chart.rows, inside.y):
            for x, mark in enumerate(row):
                if mark == " ":
                    continue
                ink = _INKS.get(mark) or ("text bold" if mark.isascii() else "lose" if x < chart.ahead_from else "win")
                canvas.text(left + x, y, spelt(mark, canvas.look), ink)
    key = [
        span
        for mark, meaning in (panel.key or {}).items()
        for span in (Span(f" {'■' if solid else spelt(mark, canvas.look)}", _INKS[mark]), Span(f" {meaning} ", "soft"))
    ]
    canvas.line(area.right - 2 - line_width(key), area.bottom - 1, key)


def spelt(text: str, look: Look) -> str:
    """The app's own stand-ins for ASCII would make two of the shades alike, and ± a plus."""
    return text.translate(TO_ASCII) if look.ascii else text
