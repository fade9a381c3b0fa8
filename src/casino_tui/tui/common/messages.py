"""The rows in which a screen speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas, Span, clip, wrap
from casino_tui.tui.common.drawing import Drawing


class Speech(NamedTuple):
    lines: tuple[Span, ...] = ()
    asking: bool = False
    """The prompt has the last row."""


def result_line(text: str, net: Money) -> Span:
    """A sentence in the colour of the win or loss that it tells."""
    return Span(text, "win bold" if net > 0 else "lose bold" if net else "text")


def wrapped(lines: Sequence[Span], screen_width: int) -> list[Span]:
    """As they will be shown."""
    return [span._replace(text=text) for span in lines for text in wrap(span.text, screen_width - 2)]


class Messages(Drawing[Speech]):
    GROUND = "panel"

    def draw(self, canvas: Canvas, state: Speech) -> None:
        room = canvas.height - state.asking
        lines = wrapped(state.lines, canvas.width)
        if len(lines) > room > 0:
            last = lines[room - 1]
            lines[room - 1] = last._replace(text=clip(f"{last.text} {lines[room].text}", canvas.width - 2))
        lines = lines[:room]
        for y, span in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.centre(y, [span])
