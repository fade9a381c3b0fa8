"""Speed, look and coaching."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.geometry import Region, Size

from casino_tui.casino.preferences import COACH_MODES, COLOURS, SPEEDS, THEMES
from casino_tui.coach.standard import Standard
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.host import host_of
from casino_tui.tui.common.lists import Item, ValueList, step_keys


class _Preference(NamedTuple):
    key: str
    label: str
    values: tuple[str | int, ...]
    about: str


_SWITCH = (False, True)
_PREFERENCES = (
    _Preference("speed", "Speed", SPEEDS, "How fast cards and dice move. Any key skips an animation."),
    _Preference("theme", "Theme", THEMES, "The colours of the felt and the rails."),
    _Preference("colours", "Terminal's colours", COLOURS, "If the colours look wrong, say how many your terminal has."),
    _Preference("four_colours", "Four-colour suits", _SWITCH, "Diamonds in blue and clubs in green."),
    _Preference("ascii", "ASCII only", _SWITCH, "For a font that lacks suits and lines."),
    _Preference("coach", "Coach", COACH_MODES, "At blackjack: off, after a mistake, or before you act."),
    _Preference(
        "standard",
        "Coach's standard",
        tuple(each.value for each in Standard),
        "basic is the chart, perfect uses every card seen, and hi-lo adds the index plays.",
    ),
    _Preference(
        "show_count", "Show the count", _SWITCH, "Your count beside the shoe. The practice room chooses which count."
    ),
    _Preference("count_check", "Count check", _SWITCH, "At blackjack, you are asked for the running count."),
    _Preference(
        "count_check_every", "Count check comes", (0, 1, 3, 5, 10), "With the count check on: how often it asks."
    ),
)


def _spoken(value: str | int) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int):
        return {0: "at the shuffle", 1: "every round"}.get(value, f"every {value} rounds")
    return value


def _draw_preview(canvas: Canvas, _: object) -> None:
    cards, dice = Region(2, 1, canvas.width - 4, canvas.height - 1).split_vertical(canvas.width * 4 // 7)
    fan(canvas, cards, ("AS", "7D", "QC", "TH", None), size_for(Size(cards.width * 2 // 3, cards.height), 5))
    draw_pair(canvas, dice, (6, 3))


class SettingsScreen(Dialog):
    HELP = "Speed and look hold for everyone at this terminal. The coach's settings are each player's own."
    BINDINGS = [
        *step_keys("Change", "Change the chosen setting. So does Space."),
        Binding("space", "step(1)", show=False),
        Binding("enter", "done", "Done", priority=True, tooltip="Go back. Each change is saved as you make it."),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._list = ValueList(share=0.6)

    @property
    def _chosen(self) -> _Preference:
        return next(each for each in _PREFERENCES if each.key == self._list.chosen)

    def body(self) -> ComposeResult:
        yield Picture(_draw_preview).showing()
        yield Vertical(self._list, classes="centred")

    def heading(self) -> Heading:
        return self.lead_heading("Settings")

    def show(self) -> None:
        now = self.casino.preferences
        items = [Item(each.key, each.label, _spoken(getattr(now, each.key))) for each in _PREFERENCES]
        self._list.set_items("Settings", items)

    def messages(self) -> list[Span]:
        return [Span(self._chosen.about)]

    def action_step(self, step: int) -> None:
        key, _, values, _ = self._chosen
        now = getattr(self.casino.preferences, key)
        value = next_in_cycle(values, now, step) if now in values else values[0]
        self.casino.prefer(**{key: value})
        host_of(self).restyle()
