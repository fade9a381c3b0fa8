"""The lobby's pictured tables, and the smaller rooms under them."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.art.letters import headline
from casino_tui.tui.common.bars import written
from casino_tui.tui.common.drawing import Drawing, KeyClicked

_TIGHT = 16
"""At this height the doors need every row."""
_LARGE = Size(185, 34)
"""From this size, each has its name in large letters too."""


class Door(NamedTuple):
    name: str
    title: str
    note: str
    urgent: bool = False


class SideRoom(NamedTuple):
    key: str
    action: str
    title: str
    note: str
    help: str


class DoorRow(NamedTuple):
    doors: tuple[Door, ...]
    cursor: int


class Doors(Drawing[DoorRow]):
    def draw(self, canvas: Canvas, state: DoorRow) -> None:
        # The games take about two fifths each, and the way out what is left.
        margin = canvas.width // 100
        game = (canvas.width - 4 * margin) * 33 // 80
        x, top = margin, 1 if canvas.height > _TIGHT else 0
        for index, door in enumerate(state.doors):
            way_out = door is state.doors[-1]
            width = canvas.width - x - margin if way_out else game
            area = Region(x, top, width, canvas.height - top)
            lit = index == state.cursor
            canvas.box(area, "gold" if lit else "line", "panel")
            note = wrap(door.note, width - 4)
            air = area.height // 24
            title = f" {index + 1}  {door.title} "
            marked = Span(first_fit(width - 2, f" ▸{title}◂ ", f"▸{title}◂"), "on-select bold", "select")
            canvas.centre(area.y + 1 + air, [marked if lit else Span(title, "gold bold")], x=x, width=width)
            for y, line in enumerate(note, area.bottom - 1 - air - len(note)):
                canvas.centre(y, line, "gold bold" if door.urgent else "soft", x, width)
            side = 1 if way_out else 2
            picture = area.shrink((3 + air, side, 2 + len(note) + air, side))
            if canvas.width >= _LARGE.width and canvas.height >= _LARGE.height:
                name, picture = picture.split_horizontal(5)
                headline(canvas, name, door.title.upper(), "gold" if lit else "soft", most_scale=1)
            draw_game_picture(canvas, picture, door.name)
            canvas.hotspot(area, partial(KeyClicked, str(index + 1)))
            x += width + margin


class SideRooms(Drawing[tuple[SideRoom, ...]]):
    def draw(self, canvas: Canvas, state: tuple[SideRoom, ...]) -> None:
        width = (canvas.width - 2) // len(state)
        for index, (key, _, label, about, _) in enumerate(state):
            area = Region((canvas.width - width * len(state)) // 2 + index * width, 0, width, canvas.height)
            title = [Span(written(key), "gold bold"), Span(f" {label}")]
            roomy = canvas.height > 3 and width >= max(len(each.note) for each in state) + 2
            if roomy and line_width(title) + 2 <= width:
                canvas.box(area)
                canvas.centre(canvas.height // 2, about, "soft", area.x, width)
            canvas.centre((canvas.height - 1) // 2, title, x=area.x, width=width)
            canvas.hotspot(area, partial(KeyClicked, key))
