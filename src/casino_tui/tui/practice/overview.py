"""A step at a glance: its words, what there is to learn, and what the house takes so far."""

from textual.geometry import Region

from casino_tui.practice.course import Kind
from casino_tui.tui.art.canvas import Canvas, Span, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.practice.progress import Position, draw_figure, draw_learnt
from casino_tui.words.practice import courses as words

_LONGEST_LINE = 72
_LEAST_PICTURE = 6
_FIGURE_ROWS, _TEACHING_ROWS, _NARROW_TEACHING_ROWS = 5, 10, 14
_STACKED_ROWS = 28
"""From here up, the words go above the chart."""


def draw_overview(canvas: Canvas, area: Region, position: Position, in_full: bool = True) -> None:
    """Unless it is wanted `in_full`, the words are left out where there is little room."""
    chart = position.course.chart
    priced = chart is not None
    if area.height >= _STACKED_ROWS and area.width >= 110:
        top, subject = area.split_horizontal(max(area.height // 4, _TEACHING_ROWS))
        text, figure = top.split_vertical(top.width * 3 // 5 if priced else top.width)
    elif in_full:
        left, subject = area.split_vertical(area.width // 2 + 1)
        text, figure = left.shrink((0, 1, 0, 0)).split_horizontal(left.height - priced * _FIGURE_ROWS)
    else:
        longest = len(chart.chart_with(chart.steps).bands("hard")) if chart else 0
        figure, subject = area.split_horizontal(priced * (_FIGURE_ROWS if area.height - _FIGURE_ROWS > longest else 3))
        text, subject = subject.split_horizontal(_NARROW_TEACHING_ROWS if subject.height >= _STACKED_ROWS else 0)
    if text and position.step:
        _draw_teaching(canvas, text, position)
    if priced:
        draw_figure(canvas, figure, position)
    _draw_subject(canvas, subject, position)


def _draw_subject(canvas: Canvas, area: Region, position: Position) -> None:
    """What there is to learn: the chart, or a list, or else a picture of the game."""
    if position.course.chart and (not position.step or position.step.kind is not Kind.LESSON):
        draw_learnt(canvas, area, position)
        return
    heading, rows = words.facts(position.course, position.step) if position.step else ("", [])
    if len(rows) > area.height - 2:
        rows[area.height - 3 :] = [(f"and {len(rows) - area.height + 3} more", "")]
    gap = 2 if 4 * len(rows) <= area.height else 1
    height, width = gap * (len(rows) + 1) + 1 if rows else 0, min(area.width, 56)
    pictured = area.height - height >= _LEAST_PICTURE
    if pictured:
        picture = area.shrink((0, 1, height, 1))
        draw_game_picture(
            canvas, picture.shrink((picture.height // 8, 0, picture.height // 8, 0)), position.course.game.name
        )
    box = Region(
        area.x + (area.width - width) // 2, area.y + (area.height - height) // (1 if pictured else 2), width, height
    )
    if rows:
        canvas.box(box, "line", "panel", heading)
    for index, (label, value) in enumerate(rows, 1):
        canvas.text(box.x + 2, box.y + gap * index, label)
        canvas.right(box.right - 2, box.y + gap * index, value, "gold bold")


def _draw_teaching(canvas: Canvas, area: Region, position: Position) -> None:
    assert position.step
    title, sentence, reason = words.teaching(position.course, position.step)
    canvas.box(area, "line", "panel", title)
    width = min(area.width - 4, _LONGEST_LINE)
    lines = [*(Span(line, "gold bold") for line in wrap(sentence, width)), Span(""), *map(Span, wrap(reason, width))]
    for y, line in enumerate(lines[: area.height - 2], area.y + max((area.height - len(lines)) // 2, 1)):
        canvas.line(area.x + (area.width - width) // 2, y, [line])
