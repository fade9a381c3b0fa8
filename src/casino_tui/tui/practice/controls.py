"""The practice room's two rows to click on: the courses above, and the choices below."""

from functools import partial

from textual.geometry import Region

from casino_tui.practice.pupil import COURSES
from casino_tui.tui.art.canvas import Canvas, Span, clip, line_width
from casino_tui.tui.common.drawing import KeyClicked

Choices = tuple[tuple[str, str, str], ...]
"""Each one's key, label and value."""


def draw_tabs(canvas: Canvas, chosen: str) -> None:
    for key, (name, area) in enumerate(zip(COURSES, _thirds(canvas.area), strict=True), 1):
        ink, ground = ("on-select bold", "select") if name == chosen else ("text", "panel")
        canvas.fill(area, ground)
        label = f"{key} {name.capitalize()}"
        canvas.centre(area.height // 2, f"▸ {label} ◂" if name == chosen else label, ink, area.x, area.width)
        canvas.hotspot(area, partial(KeyClicked, str(key)))


def _thirds(area: Region) -> list[Region]:
    edges = [1 + (area.width - 1) * third // 3 for third in range(4)]
    return [Region(edges[n], 0, edges[n + 1] - edges[n] - 1, area.height) for n in range(3)]


def draw_choices(canvas: Canvas, choices: Choices) -> None:
    lines = [
        [Span(key, "gold bold"), Span(f" {label} ", "soft"), Span(f"{clip(value, 14)}   " if value else "  ")]
        for key, label, value in choices
    ]
    x = max((canvas.width - sum(map(line_width, lines)) + 3) // 2, 0)
    for (key, _, _), line in zip(choices, lines, strict=True):
        canvas.hotspot(Region(x, 0, line_width(line), 1), partial(KeyClicked, key))
        x = canvas.line(x, 0, line)
