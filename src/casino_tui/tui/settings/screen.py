"""Speed, look and coaching."""

from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region, Size

from casino_tui.casino.preferences import COACH_MODES, SPEEDS, THEMES
from casino_tui.coach.standard import Standard
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.menu import Item, Listing, cursor_keys, step_keys
from casino_tui.tui.common.menu_screen import MenuDialog
from casino_tui.tui.keyboard import Key, along


class Choice(NamedTuple):
    key: str
    label: str
    values: tuple[Any, ...]
    about: str


_SWITCH = (False, True)
_CHOICES = (
    Choice("speed", "Speed", SPEEDS, "How fast cards and dice move. Any key skips an animation."),
    Choice("theme", "Theme", THEMES, "A terminal with only 16 colours always gets high-contrast."),
    Choice("four_colours", "Four-colour suits", _SWITCH, "Diamonds in blue and clubs in green."),
    Choice("ascii", "ASCII only", _SWITCH, "For a font that lacks suits and lines."),
    Choice("coach", "Coach", COACH_MODES, "At blackjack: off, after a mistake, or before you act."),
    Choice(
        "standard",
        "Coach's standard",
        tuple(each.value for each in Standard),
        "basic is the chart, perfect uses every card seen, and hi-lo adds the index plays.",
    ),
    Choice("show_count", "Show the count", _SWITCH, "The Hi-Lo count of the cards seen, beside the shoe."),
    Choice("count_check", "Count check", _SWITCH, "Before each shuffle, you are asked for the running count."),
)


def _draw_preview(canvas: Canvas, _: object) -> None:
    cards, dice = Region(2, 1, canvas.width - 4, canvas.height - 1).split_vertical(canvas.width * 4 // 7)
    fan(canvas, cards, ("AS", "7D", "QC", "TH", None), size_for(Size(cards.width * 2 // 3, cards.height), 5))
    draw_pair(canvas, dice, (6, 3))


class SettingsScreen(MenuDialog):
    HELP = "Speed and look hold for everyone at this terminal. The coach's settings are each player's own."

    def body(self) -> ComposeResult:
        yield Picture(_draw_preview, id="preview").still()
        yield from super().body()

    def heading(self) -> Heading:
        return self.lead_heading("Settings")

    def show(self) -> None:
        values = (getattr(self.casino.preferences, choice.key) for choice in _CHOICES)
        shown = ({True: "on", False: "off"}.get(value, value) for value in values)
        items = tuple(Item(choice.label, text) for choice, text in zip(_CHOICES, shown, strict=True))
        self.listing = Listing("Settings", items, self.cursor)

    def messages(self) -> list[Span]:
        return [Span(_CHOICES[self.cursor].about)]

    def keys(self) -> list[Key]:
        change = Key("space", "", lambda: self._step(1))
        return [*cursor_keys(self.move), *step_keys("Change", self._step), change, Key("enter", "Done", self.back)]

    def _step(self, step: int) -> None:
        key, _, values, _ = _CHOICES[self.cursor]
        self.casino.prefer(**{key: along(values, getattr(self.casino.preferences, key), step)})
        self.house.restyle()
