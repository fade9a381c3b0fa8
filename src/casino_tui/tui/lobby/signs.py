"""The signs under the lobby's doors, each of which says how something stands."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Span, clip
from casino_tui.tui.art.tiles import Tile, draw_tiles
from casino_tui.tui.common.drawing import Drawing, KeyClicked


class Sign(NamedTuple):
    key: str
    title: str
    status: str
    about: str
    """Where there is room for only one, the tiles take its place."""
    tiles: tuple[Tile, ...] = ()
    badge: str = ""
    waiting: bool = False
    """There is something to go on with."""


class Signs(Drawing[tuple[Sign, ...]]):
    def draw(self, canvas: Canvas, state: tuple[Sign, ...]) -> None:
        margin = canvas.width // 100
        edges = [margin + (canvas.width - margin) * index // len(state) for index in range(len(state) + 1)]
        for sign, left, right in zip(state, edges, edges[1:], strict=False):
            area = Region(left, 0, right - left - margin, canvas.height)
            _draw_sign(canvas, area, sign)
            canvas.hotspot(area, partial(KeyClicked, sign.key))


def _draw_sign(canvas: Canvas, area: Region, sign: Sign) -> None:
    canvas.box(area, "line", "panel")
    canvas.line(area.x + 1, area.y, [Span(f" {sign.key} ", "gold bold"), Span(f"{sign.title} ", "text bold")])
    if sign.badge:
        canvas.right(area.right - 2, area.bottom - 1, f" {sign.badge} ", "gold")
    inside = area.shrink((1, 1, 1, 1))
    lines = [(sign.status, "text bold" if sign.waiting else "text")]
    if (inside.height > 2 or not sign.tiles) and len(sign.about) <= inside.width:
        lines.append((sign.about, "soft"))
    gap = 1 if sign.tiles and inside.height > 4 else 0
    top = inside.y + (inside.height - len(lines) - gap - bool(sign.tiles)) // 2
    for y, (text, ink) in enumerate(lines, top):
        canvas.centre(y, clip(text, inside.width), ink, inside.x, inside.width)
    if sign.tiles:
        draw_tiles(canvas, Region(inside.x + 1, top + len(lines) + gap, inside.width - 2, 1), sign.tiles)
