"""The sizes of window that the layouts tell apart, and what one that is too small shows."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

MIN_SIZE = Size(80, 24)
WIDE, TALL = 120, 34


def too_small(window: Size) -> bool:
    return window.width < MIN_SIZE.width or window.height < MIN_SIZE.height


def size_classes(window: Size) -> dict[str, bool]:
    """Each screen has these, for the stylesheet."""
    wide, tall = window.width >= WIDE, window.height >= TALL
    return {"-wide": wide, "-narrow": not wide, "-tall": tall, "-short": not tall, "-too-small": too_small(window)}


class TooSmall(Widget):
    def render(self) -> Content:
        now, needed = (f"{width}x{height}" for width, height in (self.app.size, MIN_SIZE))
        return Content.assemble(
            ("Too small\n", "$casino-gold bold"),
            f"This window is {now}, and the casino needs {needed}.\n"
            "Make it larger to play on: nothing is lost. Ctrl+C quits.",
        )
