"""Panels drawn on a canvas, for the pages of charts."""

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Line, Span, line_width

ROOMY_HEIGHT = 28
"""From here up, a page has air between its panels, and large figures."""


def draw_frame(canvas: Canvas, area: Region, title: str, key: Line = (), ink: str = "line") -> Region:
    """A frame with a key to its marks along the bottom. The answer is the room inside."""
    canvas.box(area, ink, "panel", title)
    if key and line_width(key) + 4 <= area.width:
        canvas.centre(area.bottom - 1, [Span(" "), *key, Span(" ")], x=area.x, width=area.width)
    return area.shrink((1, 1, 1, 1))


def chart_key(*entries: tuple[Span, str]) -> list[Span]:
    """A key to a chart: each sample, and what it means."""
    return [span for sample, text in entries for span in (Span("  "), sample, Span(f" {text}", "soft"))][1:]


def side_by_side(area: Region, count: int, gap: int) -> list[Region]:
    width = (area.width - gap * (count - 1)) // count
    left = area.x + (area.width - width * count - gap * (count - 1)) // 2
    return [Region(left + index * (width + gap), area.y, width, area.height) for index in range(count)]
