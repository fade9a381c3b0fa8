"""The pictures of the charms and the places, from `pictures.txt`.

That file has blocks of pictures side by side, each under its key. A letter is a pixel's colour, and a dot is
see-through. A capital is left out where there is no colour to tell it from its neighbours.
"""

from functools import cache
from importlib.resources import files

from textual.geometry import Region, Size

from casino_tui.tui.art.canvas import Canvas

CHARM_SIZE = Size(12, 6)
PLACE_SIZE = Size(37, 7)
"""In cells, before they are enlarged."""
_LEAST_OF_A_PLACE = 15
"""The pixels across the middle that show what it is."""

_FIGURE = {"k": "black", "w": "white", "e": "edge", "t": "stone", "r": "red", "p": "pink", "o": "orange", "y": "yellow"}
_FIGURE |= {"l": "lime", "g": "green", "s": "sky", "b": "blue", "n": "night", "v": "purple", "m": "brown", "f": "skin"}
_COLOURS = _FIGURE | {letter.upper(): role for letter, role in _FIGURE.items()}
_SHADOW = dict.fromkeys(_FIGURE, "line")


@cache
def pictures() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for block in files(__package__).joinpath("pictures.txt").read_text("utf-8").split("\n\n"):
        keys, *rows = map(str.split, block.splitlines())
        found.update(zip(keys, zip(*rows, strict=True), strict=True))
    return found


def draw_charm(canvas: Canvas, area: Region, key: str, shadow: bool = False) -> None:
    """As large as fits, on a dark ground that fills `area`."""
    canvas.fill(area, "panel" if shadow else "night")
    scale = max(min(area.width // CHARM_SIZE.width, area.height // CHARM_SIZE.height), 1)
    _draw(canvas, area, pictures()[key], scale, shadow)


def draw_place(canvas: Canvas, area: Region, key: str) -> None:
    """As high as `area` allows, with as much of its sides as there is room for."""
    scale = max(min(area.height // PLACE_SIZE.height, area.width // _LEAST_OF_A_PLACE), 1)
    cut = max(PLACE_SIZE.width - area.width // scale + 1, 0) // 2
    _draw(canvas, area, tuple(row[cut : len(row) - cut] for row in pictures()[key]), scale)


def _draw(canvas: Canvas, area: Region, rows: tuple[str, ...], scale: int, shadow: bool = False) -> None:
    legend = _SHADOW if shadow else _COLOURS if canvas.look.colour else _FIGURE
    x, top = area.x + (area.width - scale * len(rows[0])) // 2, 2 * area.y + area.height - scale * len(rows) // 2
    canvas.sprite(x, top, rows, legend, scale)
