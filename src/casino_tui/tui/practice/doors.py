"""The practice room: a pictured door to each drill, and the choices that they share."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.cards import Card
from casino_tui.money import COCONUT
from casino_tui.practice.schedule import TopicCounts
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.tray import draw_tray
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.practice.panels import meter
from casino_tui.words.practice.drills import TITLES

ACROSS = 4
_SHOWN_BET, _STACK_HEIGHT = 95 * COCONUT, 5
_CARDS: dict[str, tuple[Card | None, ...]] = {
    "strategy": ("8S", "8H"),
    "running": ("5D", "2C", "KH"),
    "deck": (None, "7H"),
}
_ROOMY_HEIGHT, _ROOMY_WIDTH = 14, 35


class DoorState(NamedTuple):
    name: str
    detail: str
    standing: TopicCounts
    lit: bool


class RoomChoice(NamedTuple):
    key: str
    label: str
    value: str


class DrillDoor(Drawing[tuple[DoorState, ...]]):
    def __init__(self, place: int) -> None:
        super().__init__()
        self._place = place

    def part(self, state: tuple[DoorState, ...]) -> object:
        return state[self._place] if state else None

    def draw(self, canvas: Canvas, state: tuple[DoorState, ...]) -> None:
        area, key, (name, detail, standing, lit) = canvas.area, str(self._place + 1), state[self._place]
        canvas.box(area, "gold" if lit else "line", "panel")
        title = f" {key} {TITLES[name]} "
        marked = first_fit(area.width - 2, f" ▸{title}◂ ", f"▸{title}", f"▸{title[1:-1]}")
        canvas.centre(0, [Span(marked, "on-select bold", "select") if lit else Span(title, "gold bold")])
        count = f" {standing.mastered}/{standing.topics}{' mastered' if area.width >= _ROOMY_WIDTH else ''}"
        line = [Span(count if standing.topics else "", "win bold" if standing.mastered == standing.topics else "text")]
        if area.height >= _ROOMY_HEIGHT:
            inside = area.shrink((2, 2, 1, 2))
            _picture(canvas, inside.shrink((0, 0, 4, 0)), name)
            canvas.centre(inside.bottom - 3, first_fit(inside.width, detail, detail.split(" · ")[0], ""), "soft")
        else:
            inside = area.shrink((1, 2, 1, 2))
            _picture(canvas, inside.shrink((0, 0, 1, 0)), name)
        if standing.missed:
            canvas.centre(area.bottom - 1, f" {standing.missed} to go over ", "lose bold")
        canvas.line(2, inside.bottom - 1, [*meter(standing, area.width - 4 - line_width(line)), *line])
        canvas.hotspot(area, partial(KeyClicked, key))


class Choices(Drawing[tuple[RoomChoice, ...]]):
    def draw(self, canvas: Canvas, state: tuple[RoomChoice, ...]) -> None:
        area = canvas.area
        if canvas.height > len(state) // ACROSS:
            canvas.box(area.shrink((0, 1, 0, 1)), "line", title="Your choices")
            area = area.shrink((1, 2, 1, 2))
        width = area.width // ACROSS
        for place, (key, label, value) in enumerate(state):
            x, y = area.x + place % ACROSS * width, area.y + place // ACROSS
            end = canvas.line(x + 1, y, [Span(key, "gold bold"), Span(f" {label} ")])
            canvas.text(end, y, clip(value, x + width - end), "gold bold")
            canvas.hotspot(Region(x, y, width, 1), partial(KeyClicked, key))


def _picture(canvas: Canvas, area: Region, name: str) -> None:
    match name:
        case "payouts":
            draw_pair(canvas, area, (5, 3))
        case "true":
            draw_tray(canvas, area, 3, 3, 2)
        case "depth":
            draw_tray(canvas, area, 5, 5, 2, ruler=False)
        case "bet":
            floor = area.bottom - 1 - max(area.height - _STACK_HEIGHT, 0) // 2
            draw_chips(canvas, area.x + area.width // 2, floor, _SHOWN_BET, area.width, area.height)
        case "index":
            card, count = area.split_vertical(area.width // 2)
            fan(canvas, card, ("QS",), size_for(card.size, 1))
            figures(canvas, count, "+3", "gold")
        case _:
            fan(canvas, area, _CARDS[name], size_for(area.size, len(_CARDS[name]) + 1))
