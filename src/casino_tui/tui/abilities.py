"""What the terminal can show, and the look that follows from that and from the preferences."""

import os
import sys
from collections.abc import Mapping

from textual.filter import LineFilter, NoColor

from casino_tui.casino.preferences import Preferences
from casino_tui.tui.ascii import AsciiOnly
from casino_tui.tui.colours import Numbered
from casino_tui.tui.themes import Look

# ssh passes TERM on and drops COLORTERM, so these are known by name.
_FULL_COLOUR = ("alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "rio", "wezterm", "direct", "truecolor")
_FULL_COLOUR_PROGRAMS = ("iTerm.app", "WezTerm", "ghostty", "vscode")
_CONSOLES = ("linux", "cons25", "ansi", "vt100", "vt102", "vt220", "vt320")
"""Their fonts lack the suits, the rounded corners or the quarter blocks."""
_TEXTUAL_NAMES = {"truecolor": "full", "256": "256", "standard": "16"}

_ASCII_ONLY, _NO_COLOUR = AsciiOnly(), NoColor()
_NUMBERED = {colours: Numbered(colours) for colours in ("256", "16")}


def guess_colours(environ: Mapping[str, str]) -> str:
    """One of "full", "256" and "16"."""
    term = environ.get("TERM", "").lower()
    family = term.replace(".", "-").split("-")
    by_name = "256" if "256color" in family else "16"
    if asked := _TEXTUAL_NAMES.get(environ.get("TEXTUAL_COLOR_SYSTEM", "")):
        return asked
    # The other variables may be left over from the terminal that GNU screen, or a login, was started in.
    if family[0] in _CONSOLES or (family[0] == "screen" and "STY" in environ):
        return by_name
    if (
        environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or any(name in family for name in _FULL_COLOUR)
        or environ.get("TERM_PROGRAM") in _FULL_COLOUR_PROGRAMS
        or "WT_SESSION" in environ
        or (sys.platform == "win32" and not term)
    ):
        return "full"
    return by_name


def look_for(wanted: Preferences) -> Look:
    encoding = getattr(sys.__stderr__, "encoding", None) or "utf-8"
    console = os.environ.get("TERM", "").partition("-")[0] in _CONSOLES
    return Look(
        wanted.theme,
        wanted.four_colours,
        ascii=wanted.ascii or console or not encoding.lower().startswith("utf"),
        colour=not os.environ.get("NO_COLOR"),
        depth=guess_colours(os.environ) if wanted.colours == "auto" else wanted.colours,
    )


def line_filters(look: Look) -> list[LineFilter]:
    """What every line passes through on its way to the terminal."""
    filters: list[LineFilter] = []
    if not look.colour:
        filters.append(_NO_COLOUR)
    elif look.depth in _NUMBERED:
        filters.append(_NUMBERED[look.depth])
    if look.ascii:
        filters.append(_ASCII_ONLY)
    return filters
