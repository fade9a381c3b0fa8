"""The practice room: a pictured door to each drill, and the choices that they share."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.practice.schedule import Standing
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.signs import figures
from casino_tui.tui.art.tray import draw_tray
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.practice.panels import meter
from casino_tui.words.practice.drills import TITLES

_CARDS = {"strategy": ("8S", "8H"), "running": ("5D", "2C", "KH"), "index": ("QS",)}
_ROOMY_HEIGHT, _ROOMY_WIDTH = 14, 35


class Door(NamedTuple):
    name: str
    detail: str
    standing: Standing
    lit: bool


class Choice(NamedTuple):
    key: str
    label: str
    value: str


class DrillDoor(Drawing[tuple[Door, ...]]):
    def __init__(self, place: int) -> None:
        super().__init__()
        self._place = place

    def part(self, state: tuple[Door, ...]) -> object:
        return state[self._place :][:1]

    def draw(self, canvas: Canvas, state: tuple[Door, ...]) -> None:
        area, key, (name, detail, standing, lit) = canvas.area, str(self._place + 1), state[self._place]
        canvas.box(area, "gold" if lit else "line", "panel")
        title = f" {key} {TITLES[name]} "
        marked = first_fit(area.width - 2, f" ▸{title}◂ ", f"▸{title}", f"▸{title[1:-1]}")
        canvas.centre(0, [Span(marked, "on-select bold", "select") if lit else Span(title, "gold bold")])
        count = f" {standing.mastered}/{standing.topics}{' mastered' if area.width >= _ROOMY_WIDTH else ''}"
        line = [Span(count, "win bold" if standing.mastered == standing.topics else "text")]
        if area.height >= _ROOMY_HEIGHT:
            inside = area.shrink((2, 2, 1, 2))
            _picture(canvas, inside.shrink((0, 0, 4, 0)), name)
            canvas.centre(inside.bottom - 3, first_fit(inside.width, detail, detail.split(" · ")[0], ""), "soft")
        else:
            inside = area.shrink((1, 1, 1, 1))
            _picture(canvas, inside.shrink((0, 0, 1, 0)), name)
        if standing.missed:
            canvas.centre(area.bottom - 1, f" {standing.missed} to go over ", "lose bold")
        canvas.line(2, inside.bottom - 1, [*meter(standing, area.width - 4 - line_width(line)), *line])
        canvas.hotspot(area, partial(KeyClicked, key))


class Choices(Drawing[tuple[Choice, ...]]):
    def draw(self, canvas: Canvas, state: tuple[Choice, ...]) -> None:
        canvas.box(canvas.area, "line", title="Your choices")
        for y, (key, label, value) in enumerate(state, (canvas.height - len(state)) // 2):
            end = canvas.line(2, y, [Span(key, "gold bold"), Span(f" {label}")])
            canvas.right(canvas.width - 2, y, clip(value, canvas.width - 3 - end), "gold bold")
            canvas.hotspot(Region(0, y, canvas.width, 1), partial(KeyClicked, key))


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
