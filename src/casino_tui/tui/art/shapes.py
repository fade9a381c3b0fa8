"""Curved shapes at any size. Each cell gets the block character that covers it most nearly."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas

Shape: TypeAlias = Callable[[float, float], bool]
"""Whether a point is inside. Both run from -1 to 1, rightwards and downwards."""

_ACROSS, _DOWN = 4, 8
_POINTS = [((x + 0.5) / _ACROSS, (y + 0.5) / _DOWN) for y in range(_DOWN) for x in range(_ACROSS)]
_FULL = (1 << len(_POINTS)) - 1


def disc(x: float, y: float) -> bool:
    return x * x + y * y <= 1


def rounded(x: float, y: float) -> bool:
    """A square with its corners taken off."""
    return math.hypot(max(abs(x) - 0.72, 0), max(abs(y) - 0.72, 0)) <= 0.28


def diamond(x: float, y: float) -> bool:
    return abs(x) / 0.85 + abs(y) / 1.05 <= 1


def heart(x: float, y: float) -> bool:
    return math.hypot(abs(x) - 0.51, y + 0.46) <= 0.5 or (y > -0.45 and abs(x) <= min((1.03 - y) * 0.78, 0.93))


def spade(x: float, y: float) -> bool:
    return _stem(x, y) or (y < 0.62 and heart(x, -(y + 0.22) / 0.8))


def club(x: float, y: float) -> bool:
    leaf = min(math.hypot(abs(x) - 0.59, y - 0.22), math.hypot(x, y + 0.59))
    return leaf <= 0.41 or math.hypot(x, y - 0.02) <= 0.26 or _stem(x, y)


def _stem(x: float, y: float) -> bool:
    return 0 < y <= 1 and abs(x) <= 0.07 + 0.4 * y**4


def draw_shape(canvas: Canvas, area: Region, shape: Shape, ink: str, side: float = 0) -> None:
    """In the middle of `area`, `side` columns wide and as tall. By default it is as large as fits."""
    side = side or min(area.width, 2 * area.height)
    for x, y, block, inverse in _fit(shape, area.width, area.height, side, canvas.look.colour):
        canvas.stamp(area.x + x, area.y + y, block, ink, inverse)


def _mask(covers: Callable[[float, float], bool]) -> int:
    return sum(1 << bit for bit, point in enumerate(_POINTS) if covers(*point))


def _quadrants(bits: int) -> int:
    return _mask(lambda x, y: bool(bits >> ((x > 0.5) + 2 * (y > 0.5)) & 1))


@lru_cache
def _blocks(inverses: bool) -> dict[int, tuple[str, bool]]:
    """What each character covers. Swapping its ink and ground gives the blocks that Unicode lacks."""
    masks = {_quadrants(bits): block for bits, block in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")}
    masks |= {_FULL >> _ACROSS * rows << _ACROSS * rows: block for rows, block in enumerate("▇▆▅▄▃▂▁", 1)}
    masks |= {_mask(lambda x, y: x < 0.25): "▎", _mask(lambda x, y: x < 0.75): "▊"} if inverses else {}
    swapped = {_FULL ^ mask: (block, True) for mask, block in masks.items() if inverses}
    return swapped | {mask: (block, False) for mask, block in masks.items()}


@lru_cache(maxsize=256)
def _fit(shape: Shape, width: int, height: int, side: float, inverses: bool) -> list[tuple[int, int, str, bool]]:
    blocks, cells = _blocks(inverses), []
    across, down = 2 / side, 4 / side
    for y in range(height):
        for x in range((width + 1) // 2):
            points = (((x + dx - width / 2) * across, (y + dy - height / 2) * down) for dx, dy in _POINTS)
            covered = sum(shape(*point) << bit for bit, point in enumerate(points))
            if covered not in blocks:
                covered = min(blocks, key=lambda mask: (mask ^ covered).bit_count())
            if covered:
                # Every shape is the same on both sides, and is drawn so.
                sides = {x: covered, width - 1 - x: _mirrored(covered)}
                cells += [(column, y, *blocks[mask]) for column, mask in sides.items()]
    return cells


@lru_cache
def _mirrored(mask: int) -> int:
    return sum(1 << (bit ^ _ACROSS - 1) for bit in range(len(_POINTS)) if mask >> bit & 1)
