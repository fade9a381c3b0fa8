"""The route's seven stops, with the boss at the end, and the cards to choose between."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.charm import Charm
from casino_tui.money import format_amount
from casino_tui.tour.places import BLACKJACK, CRAPS, PLACES, STOPS, Place
from casino_tui.tour.run import Run
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.art.panels import side_by_side
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.tour.gauges import twist_of
from casino_tui.tui.tour.pictures import PLACE_SIZE, draw_charm, draw_place
from casino_tui.words import tour as words
from casino_tui.words.grammar import counted

_SHORT_NAMES = {BLACKJACK: "Cards", CRAPS: "Dice"}
_BOSS_WIDTH = 21
_PICTURED_HEIGHT = PLACE_SIZE.height + 4
_PICTURED_WIDTH = 18 * STOPS
_MOST_SCALE = 4


class RouteMap(Drawing[Run]):
    """A picture for each stop where there is room, and otherwise for the boss alone."""

    def draw(self, canvas: Canvas, state: Run) -> None:
        boss = f"Boss: {twist_of(state.boss)}"
        if canvas.height >= _PICTURED_HEIGHT and canvas.width >= _PICTURED_WIDTH:
            top = (canvas.height - _PICTURED_HEIGHT + 1) // 2
            for stop, area in enumerate(side_by_side(Region(0, top, canvas.width, _PICTURED_HEIGHT - 1), STOPS, 1), 1):
                _draw_pictured_stop(canvas, area, state, stop)
            canvas.centre(top + _PICTURED_HEIGHT - 1, boss, "lose")
            return
        top = (canvas.height - PLACE_SIZE.height) // 2
        room = Region(1, top, canvas.width - 1, PLACE_SIZE.height)
        road, picture = room.split_vertical(-min(max(canvas.width // 4, _BOSS_WIDTH), PLACE_SIZE.width))
        draw_place(canvas, picture, state.boss.key)
        step = road.width // STOPS
        canvas.text(road.x + 1, top, "Your route, and the purse to reach at each table", "soft")
        canvas.text(road.x + step // 2, top + 1, "┄" * (road.width - step // 2), "line")
        for stop in range(1, STOPS + 1):
            x, game = road.x + (stop - 1) * step, state.route[stop - 1]
            name = first_fit(step - 1, game.capitalize() if step > len(BLACKJACK) else _SHORT_NAMES[game])
            labels = (_mark(state, stop), Span(name, _ink(state, stop)), _goal(state, stop, ""))
            for y, label in enumerate(labels, top + 1):
                canvas.centre(y, [label], x=x, width=step)
        canvas.paragraph(road.x + 1, top + 5, road.width - 2, boss, "lose")


def _draw_pictured_stop(canvas: Canvas, area: Region, run: Run, stop: int) -> None:
    won = next((PLACES[visit.place] for visit in run.visits if visit.won and visit.stop == stop), None)
    place, game = run.boss if stop == STOPS else run.place if stop == run.stop else won, run.route[stop - 1]
    canvas.box(area, "gold" if stop == run.stop else "line", "panel")
    picture = Region(area.x + 1, area.y + 1, area.width - 2, PLACE_SIZE.height)
    if place:
        draw_place(canvas, picture, place.key)
    else:
        draw_game_picture(canvas, picture, game)
    name = Span(place.name if place else game.capitalize(), _ink(run, stop))
    canvas.centre(area.y, [_mark(run, stop)], x=area.x, width=area.width)
    canvas.centre(picture.bottom, [name], x=area.x, width=area.width)
    canvas.centre(area.bottom - 1, [_goal(run, stop, "Goal ")], x=area.x, width=area.width)


def _ink(run: Run, stop: int) -> str:
    return "gold bold" if stop == run.stop else "soft" if stop < run.stop else "text"


def _mark(run: Run, stop: int) -> Span:
    name = "Boss" if stop == STOPS else str(stop)
    if stop == run.stop:
        return Span(f" {name} ", "on-select bold", "select")
    return Span(" ✓ ", "win bold") if stop < run.stop else Span(f" {name} ", "lose bold" if stop == STOPS else "text")


def _goal(run: Run, stop: int, label: str) -> Span:
    return Span(f" {label}{format_amount(run.goals[stop - 1])} ", "gold bold" if stop == run.stop else "soft")


class Choosing(NamedTuple):
    run: Run
    offers: tuple[Charm | Place, ...]
    cursor: int | None
    shelf: tuple[str, ...]


class Offers(Drawing[Choosing]):
    def draw(self, canvas: Canvas, state: Choosing) -> None:
        charms, count = isinstance(state.offers[0], Charm), len(state.offers)
        text_rows, margin = 3, canvas.height // 24
        inside = canvas.height - 2 - text_rows - 2 * margin
        if charms:
            scale = min(inside // 6, _MOST_SCALE)
            width, picture_rows = min(canvas.width // count, 16 + 14 * scale), min(inside, 6 * scale + 2)
        else:
            scale = max(min(inside // PLACE_SIZE.height, (canvas.width // count - 2) // 27, _MOST_SCALE), 1)
            pixels = min((canvas.width // count - 2) // scale, PLACE_SIZE.width)
            width, picture_rows = scale * (pixels - 1 + pixels % 2) + 2, scale * PLACE_SIZE.height
        height = picture_rows + 2 + text_rows
        gap = min((canvas.width - count * width) // max(count - 1, 1), 4)
        span = count * (width + gap) - gap
        row = Region((canvas.width - span) // 2, (canvas.height - height) // 2, span, height)
        for index, area in enumerate(side_by_side(row, count, gap)):
            self._draw_card(canvas, area, picture_rows, state, index)

    def _draw_card(self, canvas: Canvas, area: Region, picture_rows: int, state: Choosing, index: int) -> None:
        offer, lit, alone = state.offers[index], index == state.cursor, len(state.offers) == 1
        canvas.box(area, "gold" if lit else "line", "panel")
        name = offer.name if alone else f"{index + 1}  {offer.name}"
        title = Span(f" ▸ {name} ◂ ", "on-select bold", "select") if lit else Span(f" {name} ", "gold bold")
        canvas.centre(area.y, [title], x=area.x, width=area.width)
        picture, text = area.shrink((1, 1, 1, 1)).split_horizontal(picture_rows)
        if isinstance(offer, Charm):
            draw_charm(canvas, picture, offer.key)
            sentence, foot = offer.line, [Span(f" {offer.game.capitalize()} ", "soft")]
            if state.shelf and offer.key not in state.shelf:
                foot.append(Span("· new ", "win bold"))
        else:
            draw_place(canvas, picture, offer.key)
            rounds = counted(state.run.rounds_at(offer) - state.run.play.rounds, words.round_name(offer.game))
            sentence, foot = twist_of(offer), [Span(f" Reach {format_amount(state.run.goal)} in {rounds} ", "soft")]
        lines = wrap(sentence, text.width - 2)
        for y, line in enumerate(lines, text.y + (text.height - len(lines) + 1) // 2):
            canvas.centre(y, line, "text", text.x, text.width)
        canvas.centre(area.bottom - 1, foot, x=area.x, width=area.width)
        canvas.hotspot(area, partial(KeyClicked, "enter" if alone else str(index + 1)))
