"""Colours for a terminal that has only 256 or 16 of them."""

from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

READABLE = 4.5
"""The contrast ratio that WCAG 2 asks of text."""

# Each terminal has its own first sixteen. These are xterm's.
_NORMAL = ("#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5")
_BRIGHT = ("#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff")
XTERM = (*_NORMAL, *_BRIGHT, *(Color.from_ansi(number).get_truecolor().hex for number in range(16, 256)))
_BLACK, _WHITE = 0, 15
_BLOCKS = " " + "".join(map(chr, range(0x2580, 0x25A0)))
"""Pictures are made of these. Anything else is a word, a sign or a line, which must stand out from its ground."""
_NUMBERS = {"16": {XTERM[number]: number for number in range(16)}}
_NUMBERS["256"] = {XTERM[number]: number for number in range(16, 256)}


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return float(sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


class Numbered(LineFilter):
    """Sends each colour by its number. A theme's own are among the terminal's, and any other gets the nearest."""

    def __init__(self, colours: str) -> None:
        super().__init__()
        self._colours = colours

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        sixteen = self._colours == "16"
        return [
            Segment(text, style and _numbered(style, self._colours, sixteen and bool(text.strip(_BLOCKS))), control)
            for text, style, control in segments
        ]


@lru_cache(maxsize=1024)
def _numbered(style: Style, colours: str, must_read: bool) -> Style:
    ink, ground = _number(style.color, colours), _number(style.bgcolor, colours)
    # Sixteen colours have no ink of each hue that reads on every ground.
    if must_read and ink is not None and ground is not None and contrast(XTERM[ink], XTERM[ground]) < READABLE:
        ink = max(_BLACK, _WHITE, key=lambda each: contrast(XTERM[each], XTERM[ground]))
    return style + Style(
        color=None if ink is None else Color.from_ansi(ink),
        bgcolor=None if ground is None else Color.from_ansi(ground),
        # Many terminals show bold in the first eight colours as the next eight, so bold black would be grey.
        bold=False if ink is not None and ink < len(_NORMAL) else None,
    )


def _number(colour: Color | None, colours: str) -> int | None:
    if colour is None or colour.is_default:
        return None
    exact = _NUMBERS[colours].get(colour.get_truecolor().hex)
    if exact is not None:
        return exact
    return colour.downgrade(ColorSystem.STANDARD if colours == "16" else ColorSystem.EIGHT_BIT).number
