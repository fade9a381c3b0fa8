"""The practice room: a pictured door to each drill, and the choices that they share."""

from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.practice.schedule import Standing
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.signs import figures
from casino_tui.tui.art.tray import draw_tray
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.practice.panels import meter
from casino_tui.words.practice.drills import TITLES

ACROSS = 3
_CARDS = {"strategy": ("8S", "8H"), "running": ("5D", "2C", "KH"), "index": ("QS",)}


class DrillDoor(NamedTuple):
    name: str
    detail: str
    standing: Standing


class Choice(NamedTuple):
    key: str
    label: str
    value: str


class Room(NamedTuple):
    doors: tuple[DrillDoor, ...]
    choices: tuple[Choice, ...]
    cursor: int


class DrillDoors(Drawing[Room]):
    def draw(self, canvas: Canvas, state: Room) -> None:
        gap, air = 1 + canvas.width // 160, int(canvas.height > 24)
        width, height = (canvas.width - gap * (ACROSS - 1) - 2 * air) // ACROSS, (canvas.height - 3 * air) // 2
        left = (canvas.width - ACROSS * (width + gap) + gap) // 2
        places = [
            Region(left + index % ACROSS * (width + gap), air + index // ACROSS * (height + air), width, height)
            for index in range(2 * ACROSS)
        ]
        for index, door in enumerate(state.doors):
            _door(canvas, places[index], index + 1, door, index == state.cursor)
        _choices(canvas, places[-1], state.choices)


def _door(canvas: Canvas, area: Region, number: int, door: DrillDoor, lit: bool) -> None:
    canvas.box(area, "gold" if lit else "line", "panel")
    title = f" {number}  {TITLES[door.name]} "
    heading = Span(f" ▸{title}◂ ", "on-select bold", "select") if lit else Span(title, "gold bold")
    canvas.centre(area.y, [heading], x=area.x, width=area.width)
    roomy, standing = area.height > 13, door.standing
    inside = area.shrink((1 + roomy, 2, 1, 2))
    _picture(canvas, inside.shrink((0, 0, 1 + 3 * roomy, 0)), door.name)
    if roomy:
        detail = first_fit(inside.width, door.detail, door.detail.split(" · ")[0])
        canvas.centre(inside.bottom - 3, detail, "soft", inside.x, inside.width)
    count = f" {standing.mastered}/{standing.topics}{' mastered' * (inside.width > 34)}"
    done = standing.mastered == standing.topics
    line = [Span(count, "win bold" if done else "text")]
    line += [Span(f" ✗{standing.missed}", "lose bold")] * bool(standing.missed and not roomy)
    canvas.line(inside.x, inside.bottom - 1, [*meter(standing, inside.width - line_width(line)), *line])
    if standing.missed and roomy:
        canvas.centre(area.bottom - 1, f" {standing.missed} to go over ", "lose bold", area.x, area.width)
    canvas.hotspot(area, str(number))


def _picture(canvas: Canvas, area: Region, name: str) -> None:
    if name == "payouts":
        draw_pair(canvas, area, (5, 3))
    elif name == "true":
        draw_tray(canvas, area, 3, 3, 2)
    elif name == "index":
        card, count = area.split_vertical(area.width // 2 + 1)
        fan(canvas, card, _CARDS[name], size_for(card.size, 1))
        figures(canvas, count.shrink((0, 0, 0, 1)), "+3", "gold")
    else:
        cards = _CARDS[name]
        fan(canvas, area, cards, size_for(Size(area.width, area.height), len(cards) + 1))


def _choices(canvas: Canvas, area: Region, choices: tuple[Choice, ...]) -> None:
    canvas.box(area, "line")
    canvas.centre(area.y, " Your choices ", "gold bold", area.x, area.width)
    width = min(area.width - 4, 34)
    step = min((area.height - 2) // len(choices), 3)
    x, top = area.x + (area.width - width) // 2, area.y + (area.height - step * (len(choices) - 1)) // 2
    for index, choice in enumerate(choices):
        y = top + step * index
        end = canvas.line(x, y, [Span(choice.key, "gold bold"), Span(f" {choice.label}")])
        canvas.right(x + width, y, clip(choice.value, x + width - end - 1), "gold bold")
        canvas.hotspot(Region(x, y, width, 1), choice.key)
