"""The pictures of the Lab's answer: the figures to remember, and the wait for the first of them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, first_fit, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.art.letters import figures
from casino_tui.tui.lab.charts import spelt
from casino_tui.words.lab.answers import Headline

_INKS = {True: "win", False: "lose", None: "gold"}


class QuestionBanner(NamedTuple):
    game: str
    question: str
    detail: str = ""
    refused: bool = False


def draw_question(canvas: Canvas, banner: QuestionBanner) -> None:
    """A picture of the game, and beside it the question in words."""
    area, question, ink = canvas.area.shrink((0, 1, 0, 1)), banner.question, "gold bold"
    if banner.refused:
        question, ink = f"! {question}", "lose bold"
    else:
        picture, area = area.split_vertical(min(area.width // 3, 5 * area.height))
        draw_game_picture(canvas, picture.shrink((1, 1, 1, 1)), banner.game)
    lines = [(line, ink) for line in _even_lines(question, area.width - 2)]
    if banner.detail:
        lines += [(line, "soft") for line in ["", *_even_lines(banner.detail, area.width - 2)]]
    for y, (line, ink) in enumerate(lines, max((area.height - len(lines)) // 2, 0)):
        canvas.centre(y, line, ink, area.x, area.width)


def draw_about(canvas: Canvas, strategy: tuple[str, str, str]) -> None:
    """Its name, what it does, and how its file was read. A paragraph that would not fit whole is left out."""
    name, about, reading = strategy
    canvas.box(canvas.area, "line", "panel", name)
    y, width = 2, canvas.width - 6
    for text, ink in ((about, "text"), (reading, "soft")):
        if y + len(wrap(text, width)) < canvas.height:
            y = canvas.paragraph(3, y, width, text, ink) + 1


def _even_lines(text: str, width: int) -> list[str]:
    """In as few lines as fit, of about equal length."""
    fewest = len(wrap(text, width))
    return next(lines for narrower in range(width // 2, width + 1) if len(lines := wrap(text, narrower)) <= fewest)


def draw_headlines(canvas: Canvas, headlines: Sequence[Headline]) -> None:
    edges = [canvas.width * place // len(headlines) for place in range(len(headlines) + 1)]
    room = canvas.width // len(headlines) - 2
    scales = [min((canvas.height - 1) // 4, (room - len(it.unit)) // _width(it.number)) for it in headlines]
    # All that can be large are as large as the longest allows, so that none looks greater than it is.
    shared = min(filter(None, scales), default=0)
    for headline, scale, left, right in zip(headlines, scales, edges, edges[1:], strict=False):
        _draw_headline(canvas, Region(left, 0, right - left, canvas.height), headline, min(scale, shared))


def _width(number: str) -> int:
    """In large figures."""
    return sum(2 if char in ",." else 4 for char in number) - 1


def _draw_headline(canvas: Canvas, area: Region, headline: Headline, scale: int) -> None:
    canvas.box(area, "line", "panel")
    canvas.centre(area.y, f" {headline.title} ", "gold bold", area.x, area.width)
    if caption := first_fit(area.width - 4, f" {spelt(headline.caption, canvas.look)} ", "").rstrip():
        canvas.right(area.right - 2, area.bottom - 1, f"{caption} ", "soft")
    inside, ink, width = area.shrink((1, 1, 1, 1)), _INKS[headline.good], _width(headline.number) * scale
    if canvas.look.ascii or not scale or not set(headline.number) <= set("0123456789+-.,?"):
        canvas.centre(inside.y + inside.height // 2, headline.number + headline.unit, f"{ink} bold", area.x, area.width)
        return
    gap = min(inside.width - width, 2) * len(headline.unit)
    digits = Region(inside.x + (inside.width - width - gap) // 2, inside.y, width, inside.height)
    figures(canvas, digits, headline.number, ink, scale)
    canvas.right(digits.right + gap, inside.bottom - scale, headline.unit, f"{ink} bold")
