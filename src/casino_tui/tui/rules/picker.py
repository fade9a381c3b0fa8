"""The row of tables to choose from, and the poster of the chosen one."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Clicked, Span, clip, line_width, wrap
from casino_tui.tui.art.scenes import draw_scene
from casino_tui.tui.common.drawing import Drawing, KeyClicked

_NARROWEST, _WIDEST, _ARROW = 23, 40, 5


class TableLabel(NamedTuple):
    name: str
    title: str
    limits: str


@dataclass
class TableClicked(Clicked):
    name: str


class Picker(Drawing[tuple[tuple[TableLabel, ...], int]]):
    """The tables, and which is chosen. Those that do not fit are counted at each end."""

    def draw(self, canvas: Canvas, state: tuple[tuple[TableLabel, ...], int]) -> None:
        tables, chosen = state
        room = canvas.width - (2 if len(tables) * _NARROWEST <= canvas.width - 2 else 2 * _ARROW)
        count = min(len(tables), room // _NARROWEST)
        first = min(max(chosen - count // 2, 0), len(tables) - count)
        width, top = min(room // count, _WIDEST), canvas.height - 3
        left = (canvas.width - width * count) // 2
        for index, table in enumerate(tables[first : first + count], first):
            area = Region(left + (index - first) * width, top, width, 3)
            canvas.box(area, "gold" if index == chosen else "line", "panel")
            line = [Span(clip(table.title, width - 2)), Span(f"  {table.limits}", "soft")]
            if index == chosen:
                canvas.fill(area.shrink((1, 1, 1, 1)), "select")
                line = [Span(clip(f"▸ {table.title}", width - 2), "on-select bold"), Span(line[1].text, "on-select")]
            canvas.centre(top + 1, line if line_width(line) <= width - 2 else line[:1], x=area.x, width=width)
            canvas.hotspot(area, partial(TableClicked, table.name))
        after = len(tables) - first - count
        ends = (first, f"◂ {first}", "left", left - _ARROW), (after, f"{after} ▸", "right", left + width * count)
        for more, text, key, x in ends:
            if more:
                canvas.centre(top + 1, text, "gold bold", x, _ARROW)
                canvas.hotspot(Region(x, top, _ARROW, 3), partial(KeyClicked, key))


class Poster(Drawing[tuple[str, str]]):
    """A game's name, and a caption."""

    def draw(self, canvas: Canvas, state: tuple[str, str]) -> None:
        game, caption = state
        area = Region(2, 1, canvas.width - 2, canvas.height - 2)
        canvas.box(area, "line", "panel")
        for y, line in enumerate(wrap(caption, area.width - 4)[:2], area.y + 2):
            canvas.centre(y, line, "gold bold", area.x, area.width)
        draw_scene(canvas, area.shrink((4, 2, 2, 2)), game)
