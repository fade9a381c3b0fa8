"""Small pictures of the games, for the lobby and the rules."""

from textual.geometry import Region, Size

from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.art.signs import palm

_CHIPS = 465 * COCONUT
_CHIP_ROWS = 5


def _dice(canvas: Canvas, area: Region) -> None:
    draw_pair(canvas, area, (5, 2))


def _cards(canvas: Canvas, area: Region) -> None:
    fan(canvas, area, ("AS", "KH"), size_for(Size(area.width * 3 // 4, area.height)))


_GAMES = {"craps": _dice, "blackjack": _cards}


def draw_scene(canvas: Canvas, area: Region, name: str) -> None:
    """A game's picture, or for any other name the beach outside."""
    if name not in _GAMES:
        palm(canvas, area)
        return
    if area.height >= 9 + _CHIP_ROWS:
        picture = min(area.height - _CHIP_ROWS - 1, area.width // 3 + 2)
        top = area.y + (area.height - picture - _CHIP_ROWS - 1) // 2
        floor = top + picture + _CHIP_ROWS
        draw_chips(canvas, area.x + area.width // 2, floor, _CHIPS, area.width, _CHIP_ROWS, change=3)
        area = Region(area.x, top, area.width, picture)
    _GAMES[name](canvas, area)
