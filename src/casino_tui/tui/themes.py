"""Colours, by the role that they play. Drawing code names roles and never a colour."""

from typing import NamedTuple

from rich.style import Style
from textual.theme import Theme

from casino_tui.tui.colours import XTERM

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
    "sky": "#7cc8f0",
    "night": "#1b2557",
    "stone": "#565a68",
    "pink": "#f277a8",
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
    "high-contrast": {"felt": "#000000", "panel": "#000000", "rail": "#0000aa", "line": "#00aa00"}
    | {"text": "#ffffff", "soft": "#55ffff", "gold": "#ffff55", "win": "#55ff55", "lose": "#ff55ff"}
    | {"select": "#ffff55", "on-select": "#000000", "won": "#55ff55", "lost": "#aa0000", "card": "#ffffff"}
    | {"edge": "#aaaaaa", "black": "#000000", "red": "#aa0000", "blue": "#0000aa", "green": "#008000"}
    | {"back": "#0000aa", "weave": "#ffffff", "die": "#aa0000", "white": "#ffffff", "yellow": "#ffff55"}
    | {"purple": "#aa00aa", "orange": "#ff5555", "lime": "#55ff55", "brown": "#aa5500", "skin": "#aaaaaa"}
    | {"sky": "#55ffff", "night": "#000055", "stone": "#555555", "pink": "#ff55ff"},
}

# By xterm's numbers. The 256 have one dark green and one dark blue, so panels are a neutral grey.
_FELT_256 = (
    {"felt": 22, "panel": 235, "rail": 233, "line": 71, "text": 230, "soft": 151, "gold": 221, "win": 157}
    | {"lose": 217, "select": 221, "on-select": 232, "won": 157, "lost": 124, "card": 231, "edge": 249}
    | {"black": 233, "red": 160, "blue": 26, "green": 28, "back": 88, "weave": 174, "die": 160, "white": 231}
    | {"yellow": 214, "purple": 98, "orange": 208, "lime": 77, "brown": 94, "skin": 223}
    | {"sky": 117, "night": 17, "stone": 240, "pink": 211}
)
_SIXTEEN = (
    {"felt": 0, "panel": 0, "rail": 4, "line": 2, "text": 15, "soft": 14, "gold": 11, "win": 10}
    | {"lose": 9, "select": 11, "on-select": 0, "won": 10, "lost": 1, "card": 15, "edge": 7}
    | {"black": 0, "red": 1, "blue": 4, "green": 5, "back": 4, "weave": 15, "die": 1, "white": 15}
    | {"yellow": 11, "purple": 5, "orange": 9, "lime": 10, "brown": 3, "skin": 7}
    | {"sky": 6, "night": 0, "stone": 8, "pink": 13}
)
_NUMBERS_256 = {
    "felt": _FELT_256,
    "midnight": _FELT_256 | {"felt": 17, "panel": 234, "rail": 232, "line": 61, "soft": 147, "back": 55, "weave": 141},
    "light": _FELT_256
    | {"felt": 194, "panel": 255, "rail": 230, "line": 72, "text": 234, "soft": 239, "gold": 94, "win": 22}
    | {"lose": 124, "select": 22, "on-select": 231, "edge": 245, "won": 114},
    "high-contrast": _FELT_256
    | {"felt": 16, "panel": 16, "rail": 19, "line": 34, "text": 231, "soft": 87, "gold": 227, "win": 83}
    | {"lose": 207, "select": 227, "on-select": 16, "won": 83, "black": 16, "red": 124, "blue": 19, "edge": 248}
    | {"back": 19, "weave": 231, "die": 124, "yellow": 227, "purple": 127, "orange": 203, "lime": 83, "brown": 130},
}
_REVERSED = ("select", "won")
"""Grounds that must still stand out when there is no colour."""


class Look(NamedTuple):
    theme: str = "felt"
    four_colours: bool = False
    ascii: bool = False
    colour: bool = True
    depth: str = "full"
    """The colours that the terminal has: "full", "256" or "16". Sixteen allow only one legible palette."""

    @property
    def plain(self) -> bool:
        """Pictures must be made of characters, for want of blocks or of colour."""
        return self.ascii or not self.colour

    def hex(self, role: str) -> str:
        if self.depth == "full":
            return PALETTES[self.theme][role]
        return XTERM[(_SIXTEEN if self.depth == "16" else _NUMBERS_256[self.theme])[role]]

    def suit(self, suit: str) -> str:
        """The role of a suit's ink."""
        plain = "red" if suit in "HD" else "black"
        return {"D": "blue", "C": "green"}.get(suit, plain) if self.four_colours else plain

    def textual_theme(self) -> Theme:
        """For the stylesheet, where each role is a variable such as $casino-felt."""
        palette = {role: self.hex(role) for role in _FELT}
        return Theme(
            f"casino-{self.theme}-{self.depth}",
            primary=palette["select"],
            foreground=palette["text"],
            background=palette["felt"],
            dark=self.theme != "light" or self.depth == "16",
            variables={f"casino-{role}": colour for role, colour in palette.items()}
            | {"casino-select-style": "bold" if self.colour else "bold reverse"},
        )


def style(look: Look, ink: str, ground: str) -> Style:
    """An ink is a role, then any of bold, italic, underline and strike: "gold bold"."""
    role, _, effects = ink.partition(" ")
    if not look.colour:
        reverse = " reverse" if ground in _REVERSED else ""
        return Style.parse(f"default on default {effects}{reverse}")
    return Style.parse(f"{look.hex(role)} on {look.hex(ground)} {effects}")
