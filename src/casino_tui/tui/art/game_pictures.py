"""Small pictures of the games, for the lobby and the rules."""

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.signs import palm


def _dice(canvas: Canvas, area: Region) -> None:
    draw_pair(canvas, area, (5, 2))


def _cards(canvas: Canvas, area: Region) -> None:
    fan(canvas, area, ("AS", "KH"), size_for(Size(area.width * 3 // 4, area.height)))


_GAMES = {"craps": _dice, "blackjack": _cards}


def draw_game_picture(canvas: Canvas, area: Region, name: str) -> None:
    """A game's picture, or for any other name the beach outside."""
    _GAMES.get(name, palm)(canvas, area)
