"""Colours, by the role that they play. Drawing code names roles and never a colour."""

from functools import lru_cache
from typing import NamedTuple

from rich.style import Style
from textual.theme import Theme

# text, soft, gold, win and lose are readable on felt, panel and rail alike, in every theme.
_FELT = {
    "felt": "#0b5a3a",
    "panel": "#07412a",
    "rail": "#2b1a10",
    "line": "#3f9270",
    "text": "#f7f3e4",
    "soft": "#a9d4bc",
    "gold": "#ffd25e",
    "win": "#9dff9d",
    "lose": "#ffb0a3",
    "select": "#ffd25e",
    "on-select": "#1d1405",
    "won": "#9dff9d",
    "lost": "#a32424",
    "card": "#fdfcf7",
    "edge": "#b9b6aa",
    "black": "#16161a",
    "red": "#d0202e",
    "blue": "#1d5fd0",
    "green": "#12853c",
    "back": "#9c1c2b",
    "weave": "#e58a8f",
    "die": "#d0202e",
    "white": "#fdfcf7",
    "yellow": "#f2b72c",
    "purple": "#8a4fd3",
    "orange": "#f07f1d",
    "lime": "#4cc764",
    "brown": "#7a4a22",
    "skin": "#f3cfa6",
}
PALETTES = {
    "felt": _FELT,
    "midnight": _FELT
    | {"felt": "#14214a", "panel": "#0d1634", "rail": "#070a1a", "line": "#44589c", "soft": "#a7b6e6"}
    | {"back": "#5b35a8", "weave": "#b79cf0"},
    "light": _FELT
    | {"felt": "#cfe6d2", "panel": "#e9f3e6", "rail": "#f4ead2", "line": "#6f9f7c", "text": "#17241b"}
    | {"soft": "#3f5c49", "gold": "#7a4a00", "win": "#0a5f22", "lose": "#a81414", "card": "#ffffff"}
    | {"select": "#14532d", "on-select": "#ffffff", "edge": "#7d8a80", "won": "#8be59a"},
    # Only the sixteen standard colours, so that it is also the theme of a terminal that has no others.
    "high-contrast": {"felt": "#000000", "panel": "#000000", "rail": "#0000aa", "line": "#00aa00"}
    | {"text": "#ffffff", "soft": "#55ffff", "gold": "#ffff55", "win": "#55ff55", "lose": "#ff55ff"}
    | {"select": "#ffff55", "on-select": "#000000", "won": "#55ff55", "lost": "#aa0000", "card": "#ffffff"}
    | {"edge": "#aaaaaa", "black": "#000000", "red": "#aa0000", "blue": "#0000aa", "green": "#008000"}
    | {"back": "#0000aa", "weave": "#ffffff", "die": "#aa0000", "white": "#ffffff", "yellow": "#ffff55"}
    | {"purple": "#aa00aa", "orange": "#ff5555", "lime": "#55ff55", "brown": "#aa5500", "skin": "#aaaaaa"},
}
_REVERSED = ("select", "won")
"""Grounds that must still stand out when there is no colour."""


class Look(NamedTuple):
    theme: str = "felt"
    four_colours: bool = False
    ascii: bool = False
    colour: bool = True

    def hex(self, role: str) -> str:
        return PALETTES[self.theme][role]

    def suit(self, suit: str) -> str:
        """The role of a suit's ink."""
        plain = "red" if suit in "HD" else "black"
        return {"D": "blue", "C": "green"}.get(suit, plain) if self.four_colours else plain

    def textual_theme(self) -> Theme:
        """For the stylesheet, where each role is a variable such as $casino-felt."""
        palette = PALETTES[self.theme]
        return Theme(
            f"casino-{self.theme}",
            primary=palette["select"],
            foreground=palette["text"],
            background=palette["felt"],
            dark=self.theme != "light",
            variables={f"casino-{role}": colour for role, colour in palette.items()}
            | {"casino-select-style": "bold" if self.colour else "bold reverse"},
        )


@lru_cache(maxsize=1024)
def style(look: Look, ink: str, ground: str) -> Style:
    """An ink is a role, then any of bold, italic, underline and strike: "gold bold"."""
    role, _, effects = ink.partition(" ")
    if not look.colour:
        return Style.parse(f"default on default {effects}{' reverse' * (ground in _REVERSED)}")
    return Style.parse(f"{look.hex(role)} on {look.hex(ground)} {effects}")
