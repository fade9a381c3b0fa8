"""The Daily's score, and a square for each of its hands."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.cards import Card
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import Day, Grade
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.letters import draw_title
from casino_tui.tui.art.signs import bulbs
from casino_tui.tui.art.tiles import BLANK, GREEN, RED, YELLOW, Tile, draw_tiles
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.daily.labels import figure

_TILES = {Grade.PERFECT: GREEN, Grade.CLOSE: YELLOW, Grade.COSTLY: RED}
_SCORE_WIDTH = 14


def hand_tiles(day: Day) -> tuple[Tile, ...]:
    return (*(_TILES[hand.grade] for hand in day.hands), *[BLANK] * (HANDS - len(day.hands)))


class Scorecard(Drawing[Day]):
    GROUND = "rail"

    def draw(self, canvas: Canvas, state: Day) -> None:
        bulbs(canvas, canvas.area)
        sign, tiles = canvas.area.shrink((1, 3, 1, 3)).split_horizontal(-5 if canvas.height > 13 else -2)
        title = f"DAILY {state.number}" if state.number else "THE DAILY"
        if state.finished:
            title = f"SCORE {figure(state)}" if state.given_up else "PERFECT"
        draw_title(canvas, sign, title, "gold")
        draw_tiles(canvas, tiles, hand_tiles(state))


class Facing(NamedTuple):
    cards: tuple[Card, ...] = ("AS", "7H")
    upcard: Card = "9D"


class CloseCall(Drawing[Facing]):
    """A hand that is hard to play, where there is room for a picture."""

    def draw(self, canvas: Canvas, state: Facing) -> None:
        held, dealer = canvas.area.shrink((1, 0, 0, 0)).split_vertical(canvas.width // 2)
        size = size_for(held.size)
        for area, whose, cards in ((held, "You", state.cards), (dealer, "The dealer", (state.upcard, None))):
            canvas.centre(0, whose, "soft", area.x, area.width)
            fan(canvas, area, cards, size)


class HandMarks(Drawing[Day]):
    """One row, for the table."""

    def draw(self, canvas: Canvas, state: Day) -> None:
        tiles = Region((canvas.width - 3 * HANDS - _SCORE_WIDTH) // 2, 0, 3 * HANDS, 1)
        draw_tiles(canvas, tiles, hand_tiles(state))
        canvas.line(tiles.right, 0, [Span("  Score ", "soft"), Span(figure(state), "gold bold")])
