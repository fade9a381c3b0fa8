"""The Lab's answer: progress, the figures to remember, a row for each strategy, and charts."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.lab.experiment import Experiment
from casino_tui.lab.report import Report
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit
from casino_tui.tui.art.scenes import draw_scene
from casino_tui.tui.art.signs import figures
from casino_tui.tui.lab.charts import CHART_ROWS, draw_charts, spelt
from casino_tui.tui.lab.question import balanced
from casino_tui.words.lab import answers as lab

_INKS = {True: "win", False: "lose", None: "gold"}
_HEADLINE_ROWS = {1: 5, 2: 9}
"""By the scale of the figures."""


class Answer(NamedTuple):
    experiment: Experiment
    report: Report | None = None
    chosen: int = 0
    running: bool = False
    failure: str = ""


def draw_answer(canvas: Canvas, answer: Answer) -> None:
    experiment, report = answer.experiment, answer.report
    area = canvas.area.shrink((0, 1, 0, 1))
    roomy = area.height >= 34
    _draw_progress(canvas, Region(area.x + 1, roomy, area.width - 2, 1), answer)
    area = area.shrink((1 + 2 * roomy, 0, 0, 0))
    if not report:
        _draw_wait(canvas, area, answer)
        return
    table = min(len(report.results), max(area.height - CHART_ROWS - 1, 1)) + 1 + 2 * roomy
    scale = 2 if area.width >= 132 and area.height >= (30 if len(report.results) == 1 else 44) else 1
    if area.height - table - CHART_ROWS >= _HEADLINE_ROWS[scale]:
        top, area = area.split_horizontal(_HEADLINE_ROWS[scale])
        for index, headline in enumerate(lab.headlines(experiment, report.results[answer.chosen])):
            left, right = (top.x + top.width * edge // 3 for edge in (index, index + 1))
            _draw_headline(canvas, Region(left, top.y, right - left, top.height), headline, scale)
    top, area = area.split_horizontal(table)
    _draw_table(canvas, top.shrink((roomy, 0, roomy, 0)), experiment, report, answer.chosen)
    draw_charts(canvas, area, experiment, report, answer.chosen)


def _draw_progress(canvas: Canvas, area: Region, answer: Answer) -> None:
    experiment, done = answer.experiment, answer.report.done if answer.report else 0
    if done == experiment.size:
        asked, detail = lab.wondering(experiment), lab.question(experiment)
        text = first_fit(area.width - 2, f"{asked}  {detail}", detail)
        canvas.centre(area.y, [Span("✓ ", "win bold"), Span(text)], x=area.x, width=area.width)
        return
    words = f"{'' if answer.running else 'Stopped after '}{lab.progress(experiment, answer.report)}"
    width = area.width - 2 * len(f"{experiment.size:,}") - (20 if answer.running else 34)
    full = width * done // experiment.size
    x = canvas.text(canvas.text(area.x, area.y, "█" * full, "gold"), area.y, "░" * (width - full), "line")
    canvas.text(x + 1, area.y, f"{100 * done // experiment.size}%", "gold bold")
    canvas.right(area.right, area.y, words, "text" if answer.running else "gold bold")


def _draw_wait(canvas: Canvas, area: Region, answer: Answer) -> None:
    canvas.box(area, "line", "panel")
    lines = [(line, "gold bold") for line in balanced(lab.wondering(answer.experiment), area.width - 8)]
    lines += [("", "soft"), ("Setting up the table…" if answer.running else "Nothing was played.", "soft")]
    picture, words = area.shrink((2, 2, 2, 2)).split_horizontal(-len(lines) - 1)
    draw_scene(canvas, picture.shrink((0, area.width // 4, 0, area.width // 4)), answer.experiment.game)
    for y, (line, ink) in enumerate(lines, words.y + 1):
        canvas.centre(y, line, ink)


def _draw_headline(canvas: Canvas, area: Region, headline: lab.Headline, scale: int) -> None:
    canvas.box(area, "line", "panel", headline.title)
    canvas.right(
        area.right - 2, area.bottom - 1, f" {clip(spelt(headline.caption, canvas.look), area.width - 6)} ", "soft"
    )
    inside, ink = area.shrink((1, 1, 1, 1)), _INKS[headline.good]
    width = sum(2 if char in ",." else 4 for char in headline.number) - 1
    scale = min(scale, (inside.width - len(headline.unit)) // width)
    if canvas.look.ascii or not scale:
        canvas.centre(inside.y + inside.height // 2, headline.number + headline.unit, f"{ink} bold", area.x, area.width)
        return
    gap = min(inside.width - width * scale, 2) * len(headline.unit)
    digits = Region(inside.x + (inside.width - width * scale - gap) // 2, inside.y, width * scale, inside.height)
    figures(canvas, digits, headline.number, ink, scale)
    canvas.right(digits.right + gap, inside.bottom - scale, headline.unit, f"{ink} bold")


def _draw_table(canvas: Canvas, area: Region, experiment: Experiment, report: Report, chosen: int) -> None:
    rows = [[spelt(cell, canvas.look) for cell in row] for row in lab.comparison(experiment, report)]
    heading, *lines = lab.aligned(rows, area.width - 4, widest_gap=area.width)
    canvas.text(area.x + 2, area.y, heading, "soft")
    room = area.height - 1
    first = min(max(chosen - room // 2, 0), len(lines) - room)
    for index, line in enumerate(lines[first : first + room], first):
        row = Region(area.x, area.y + 1 + index - first, area.width, 1)
        if index == chosen and len(lines) > 1:
            canvas.text(row.x, row.y, f"▸ {line}  ", "on-select bold", "select")
        else:
            canvas.text(row.x + 2, row.y, line, "text bold")
        canvas.hotspot(row, f"row:{index}")
    for y, arrow, more in ((area.y + 1, "▲", first), (area.bottom - 1, "▼", len(lines) - first - room)):
        if more:
            canvas.text(area.right, y, arrow, "gold")
