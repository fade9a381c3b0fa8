"""Signs and ornaments: the marquee, banners, the palm and sparkles."""

import random

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.letters import draw_title

_NAME = (
    ".######...#####....######..####..##...##...#####.",
    "#######..#######..#######...##...###..##..#######",
    "##.......##...##..##........##...####.##..##...##",
    "##.......##...##..######....##...#######..##...##",
    "##.......#######...######...##...##.####..##...##",
    "##.......#######.......##...##...##..###..##...##",
    "#######..##...##..#######...##...##...##..#######",
    ".######..##...##..######...####..##...##...#####.",
)
_PALM = (
    "..ll...ll..",
    ".llll.llll.",
    "ll.lllll.ll",
    "l.lllllll.l",
    ".llbblbbll.",
    ".l.bbtbb.l.",
    ".l...t...l.",
    ".....t.....",
    "....tt.....",
    "....t......",
    "....t......",
    "...tt......",
    "..yttyyy...",
    "yyyyyyyyyy.",
)
_PLAIN_PALM = (" __ _ __ ", "/ _\\|/_ \\", " / oOo \\ ", "    |    ", "    |    ", " ..'|'.. ")
_PALM_COLOURS = {"l": "lime", "b": "brown", "t": "orange", "y": "yellow"}
_BULBS = (("•", "orange"), ("●", "gold"))
TAGLINE = "CRAPS  ♠ ♥ ♦ ♣  BLACKJACK"


def bulbs(canvas: Canvas, area: Region, step: int = 0) -> None:
    """A frame of bulbs. At each `step` the bright ones move along."""
    for x in range(area.x + 1 + area.width % 2, area.right - 1, 2):
        for y in (area.y, area.bottom - 1):
            canvas.text(x, y, *_BULBS[(x // 2 + step) % 2])
    for y in range(area.y + 1, area.bottom - 1):
        for x in (area.x + 1, area.right - 2):
            canvas.text(x, y, *_BULBS[(y + step) % 2])


def marquee(canvas: Canvas, area: Region) -> None:
    """The casino's name between palms, in a frame of bulbs, as large as `area` allows."""
    canvas.fill(area, "rail")
    bulbs(canvas, area)
    name, palm = len(_NAME[0]), len(_PALM[0])
    scale = max(min((area.width - 10 - 2 * palm) // name, (area.height - 6) // 5), 1)
    tall = max(min((area.width - 10 - name * scale) // (2 * palm), scale), 1)
    left, middle = area.x + (area.width - name * scale) // 2, area.y + area.height // 2
    top = middle - 2 * scale
    canvas.centre(top - 2, "T H E   C O C O N U T", "soft bold", area.x, area.width)
    canvas.sprite(left, 2 * top, _NAME[:4], {"#": "gold"}, scale)
    canvas.sprite(left, 2 * middle, _NAME[4:], {"#": "orange"}, scale)
    canvas.centre(middle + 2 * scale + 1, TAGLINE, "text bold", area.x, area.width)
    if not canvas.look.ascii:
        gap = max((left - area.x - 3 - palm * tall) // 2, 0) + 1
        ground = 2 * middle + max(4 * scale, 7)
        for x, step in ((left - gap - palm * tall, 1), (left + name * scale + gap, -1)):
            canvas.sprite(x, ground - len(_PALM) * tall, [row[::step] for row in _PALM], _PALM_COLOURS, tall)


def banner(canvas: Canvas, title: str, detail: str, ink: str, lit: int | None = None) -> None:
    """A sign that fills the canvas. `lit` counts the steps of its running bulbs, and with None it has no bulbs."""
    area = canvas.area
    canvas.fill(area, "rail")
    if lit is None:
        canvas.box(area, "soft")
    else:
        bulbs(canvas, area, lit)
    inside = area.shrink((1, 4, 1, 4))
    for room, text, colour in zip(
        inside.split_horizontal(inside.height // 2), (title, detail), (ink, "text"), strict=True
    ):
        draw_title(canvas, room, text, colour)


def palm(canvas: Canvas, area: Region) -> None:
    if canvas.look.ascii:
        for row, line in enumerate(_PLAIN_PALM):
            y = area.y + (area.height - len(_PLAIN_PALM)) // 2 + row
            canvas.centre(y, line, "win" if row < 3 else "gold", area.x, area.width)
        return
    scale = max(min(area.width // len(_PALM[0]), 2 * area.height // len(_PALM)), 1)
    x, top = area.x + (area.width - len(_PALM[0]) * scale) // 2, 2 * area.y + area.height - len(_PALM) * scale // 2
    canvas.sprite(x, top, _PALM, _PALM_COLOURS, scale)


def sparkles(canvas: Canvas, progress: float) -> None:
    """A burst that thins out. Draw it first, so that it covers nothing."""
    scatter = random.Random(int(progress * 6))
    for _ in range(int(canvas.width * canvas.height * (1 - progress) / 14)):
        x, y = scatter.randrange(canvas.width), scatter.randrange(canvas.height)
        canvas.text(x, y, scatter.choice("★✦·*"), scatter.choice(("gold bold", "text", "win")))
