"""Colours, measured on the bytes that a terminal is sent."""

import re

import pyte
import pytest
from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.strip import Strip

from casino_tui.casino.preferences import THEMES
from casino_tui.tui.abilities import guess_colours, line_filters
from casino_tui.tui.colours import XTERM, contrast
from casino_tui.tui.themes import PALETTES, Look, style
from tests.support.screens import casino_app, visit

PAIRS = [
    *((ink, ground) for ink in ("text", "soft", "gold", "win", "lose") for ground in ("felt", "panel", "rail")),
    *((suit, "card") for suit in ("black", "red", "blue", "green")),
    *(("on-select", "select"), ("black", "won"), ("white", "lost"), ("white", "die"), ("black", "edge")),
]
DEPTHS = ("full", "256", "16")
PYTE_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")


def as_shown(name, bold=False):
    """The colour in xterm, where bold brightens the first eight."""
    plain = name.removeprefix("bright").removeprefix("bfight")  # pyte misspells one.
    if plain in PYTE_NAMES:
        return XTERM[PYTE_NAMES.index(plain) + 8 * (bold or plain != name)]
    return f"#{name}"


def cells(strip, console):
    """Each character with its ink and ground, as a terminal reads them."""
    screen = pyte.Screen(strip.cell_length, 1)
    pyte.Stream(screen).feed(strip.render(console))
    return [(cell.data, as_shown(cell.fg, cell.bold), as_shown(cell.bg)) for cell in screen.buffer[0].values()]


@pytest.fixture
def sent():
    with casino_app() as app:

        def colours(look, ink, ground, char="x"):
            strip = Strip([Segment(char, style(look, ink, ground))])
            for each in line_filters(look):
                strip = strip.apply_filter(each, TRANSPARENT)
            return cells(strip, app.console)[0][1:]

        yield colours


def test_contrast_is_wcags():
    assert contrast("#ffffff", "#000000") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_has_every_role_and_can_be_read(sent, theme, depth):
    look = Look(theme, depth=depth)
    assert PALETTES[theme].keys() == PALETTES["felt"].keys()
    assert [role for role in PALETTES[theme] if sent(look, role, role, "▀") != (look.hex(role),) * 2] == []
    pairs = [(f"{ink}{effect}", ground) for ink, ground in PAIRS for effect in ("", " bold")]
    assert {pair: ratio for pair in pairs if (ratio := contrast(*sent(look, *pair))) < 4.5} == {}


@pytest.mark.parametrize("theme", ["felt", "midnight", "light"])
def test_in_256_colours_the_grounds_do_not_merge(theme):
    grounds = ("felt", "panel", "rail", "card")
    assert len({Look(theme, depth="256").hex(ground) for ground in grounds}) == len(grounds)


@pytest.mark.parametrize(
    ("theme", "depth"),
    [
        ("felt", "256"),
        ("felt", "16"),
        *(pytest.param(theme, "256", marks=pytest.mark.thorough) for theme in THEMES[1:]),
        *(pytest.param(theme, "full", marks=pytest.mark.thorough) for theme in THEMES),
    ],
)
async def test_every_word_on_the_tables_and_in_stock_widgets_can_be_read(theme, depth):
    faint = {}
    async with visit(size=(120, 36), table="strip", cards="8H 6C 8S KD 3D QS AH 9C", dice="22 45") as v:
        v.casino.prefer(theme=theme, colours=depth)
        v.app.restyle()
        for keys in ("s", "escape 2", "enter 40", "enter enter p d s", "m 1 enter space enter o", "?"):
            await v.press(keys)
            for strip in v.app.screen._compositor.render_strips():
                for char, ink, ground in cells(strip, v.app.console):
                    assert depth == "full" or {ink, ground} <= {"#default", *XTERM[: int(depth)]}
                    if char.isalnum() and contrast(ink, ground) < 4.5:
                        faint[v.screen, ink, ground] = faint.get((v.screen, ink, ground), "") + char
    assert faint == {}


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        *((f"TERM={term}", "full") for term in ("alacritty", "foot", "wezterm", "xterm-ghostty", "xterm-kitty")),
        *((f"TERM={term}", "full") for term in ("foot-extra", "xterm-direct", "rio", "contour")),
        *((f"TERM={term}", "256") for term in ("xterm-256color", "screen.xterm-256color", "tmux-256color")),
        *((f"TERM={term}", "16") for term in ("xterm", "screen", "linux", "vt100")),
        ("TERM=xterm COLORTERM=truecolor", "full"),
        ("TERM=xterm-256color WT_SESSION=1", "full"),
        ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", "256"),
        ("TERM=screen-256color STY=1.pts COLORTERM=truecolor", "256"),
        ("TERM=linux COLORTERM=truecolor", "16"),
        ("TERM=xterm-kitty TEXTUAL_COLOR_SYSTEM=256", "256"),
    ],
)
def test_a_terminal_is_known_by_its_variables(variables, colours):
    assert guess_colours(dict(each.split("=") for each in variables.split())) == colours


async def test_the_setting_overrides_the_guess_at_once(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLORTERM", "")
    for name in ("TERM_PROGRAM", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)
    async with visit() as v:
        for colours, kinds in (("auto", set()), ("full", {"2"}), ("256", {"5"}), ("16", set())):
            v.casino.prefer(colours=colours)
            v.app.restyle()
            await v.settle()
            frame = "".join(strip.render(v.app.console) for strip in v.app.screen._compositor.render_strips())
            assert set(re.findall(r"[34]8;([25]);", frame)) == kinds
