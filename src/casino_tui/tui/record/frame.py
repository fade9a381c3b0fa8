"""What the record's pages share: their tabs, their panels, and the welcome of one with nothing on it yet."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Line, Span, line_width, wrap
from casino_tui.tui.art.scenes import draw_scene
from casino_tui.tui.common.drawing import Drawing

PAGES = {"l": "Luck", "s": "Strategy", "d": "Dice", "c": "Cards", "r": "Rounds"}
"""By their keys."""


class Tabbed(NamedTuple):
    page: str
    scope: str
    """Which rounds the page is about."""


class Welcome(NamedTuple):
    title: str
    text: str
    games: tuple[str, ...]
    progress: float | None = None


class Tabs(Drawing[Tabbed]):
    def draw(self, canvas: Canvas, state: Tabbed) -> None:
        x = 1
        for key, name in PAGES.items():
            if name == state.page:
                end = canvas.text(x, 0, f" ▸ {name} ", "on-select bold", "select")
            else:
                end = canvas.line(x, 0, [Span(f" {key}", "gold bold"), Span(f" {name} ")])
            canvas.hotspot(Region(x, 0, end - x, 1), key)
            x = end + (canvas.width > 100)
        canvas.right(canvas.width - 1, 0, state.scope, "soft")


def panel(canvas: Canvas, area: Region, title: str, key: Line = (), ink: str = "line") -> Region:
    """A frame with a key to its marks along the bottom. The answer is the room inside."""
    canvas.box(area, ink, "panel", title)
    if key and line_width(key) + 4 <= area.width:
        canvas.centre(area.bottom - 1, [Span(" "), *key, Span(" ")], x=area.x, width=area.width)
    return area.shrink((1, 1, 1, 1))


def keyed(*entries: tuple[Span, str]) -> list[Span]:
    """A key to a chart: each sample, and what it means."""
    return [span for sample, text in entries for span in (Span("  "), sample, Span(f" {text}", "soft"))][1:]


def side_by_side(area: Region, count: int, gap: int) -> list[Region]:
    width = (area.width - gap * (count - 1)) // count
    left = area.x + (area.width - width * count - gap * (count - 1)) // 2
    return [Region(left + index * (width + gap), area.y, width, area.height) for index in range(count)]


def draw_welcome(canvas: Canvas, welcome: Welcome) -> None:
    area = panel(canvas, canvas.area.shrink((canvas.height > 20, 1, canvas.height > 20, 1)), "")
    lines = wrap(welcome.text, 68)
    art = min(area.height - len(lines) - 6, 23)
    y = area.y + (area.height - art - len(lines) - 4) // 2
    width = min(area.width - 4, (3 * art + 8) * len(welcome.games))
    stage = Region(area.x + (area.width - width) // 2, y, width, art)
    for game, place in zip(welcome.games, side_by_side(stage, len(welcome.games), 4), strict=True):
        draw_scene(canvas, place, game)
    canvas.centre(stage.bottom + 1, welcome.title, "gold bold")
    for row, line in enumerate(lines, stage.bottom + 3):
        canvas.centre(row, line)
    if welcome.progress is not None:
        canvas.centre(stage.bottom + 3 + len(lines), progress_bar(welcome.progress, 40))


def progress_bar(share: float, width: int) -> list[Span]:
    done = int(share * width)
    return [Span("█" * done, "gold"), Span("░" * (width - done), "line")]
