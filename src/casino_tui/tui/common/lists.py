"""A list whose rows each have a label and a value."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.binding import Binding
from textual.content import Content
from textual.css.styles import RulesMap
from textual.events import Click
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from casino_tui.tui.art.canvas import Span, clip
from casino_tui.tui.common.drawing import KeyClicked
from casino_tui.tui.common.text import content

_BARS = 7
"""Rows of the window that the list's border and the screen's bars take."""
_MARGINS = 8
"""Columns for the cursor and the arrows."""


class Item(NamedTuple):
    id: str
    label: str
    value: str
    note: str = ""
    group: str = ""
    """A heading, above the first of the items that share it."""


def step_keys(label: str, tooltip: str) -> list[Binding]:
    """The left and right arrows, for a screen's `action_step`."""
    return [
        Binding("left", "step(-1)", label, key_display="←→", priority=True, tooltip=tooltip),
        Binding("right", "step(1)", show=False, priority=True),
    ]


class _ItemRow(Visual):
    """It is laid out when it is painted, since only then are its width and the cursor known."""

    def __init__(self, owner: "ValueList", item: Item, note_width: int) -> None:
        self._owner, self._item, self._note_width = owner, item, note_width

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        _, label, value, note, _ = self._item
        room = width - _MARGINS - self._note_width
        value = clip(value, max(room - cell_len(label), room // 2) - 1)
        label = clip(label, room - cell_len(value) - 1)
        label += " " * (room - cell_len(label + value))
        chosen = self._owner.chosen == self._item.id
        if chosen and self._owner.app.no_color:
            style += Style(reverse=True, underline=False)
        if not chosen:
            row = content([Span(f"   {label}  "), Span(value, "gold bold"), Span(f"   {note}", "soft")])
        elif self._owner.stepped:
            back, on = Style.from_meta({"key": "left"}), Style.from_meta({"key": "right"})
            row = Content.assemble(f" ▸ {label}", ("◂ ", back), value, (" ▸ ", on), note)
        else:
            row = Content(f" ▸ {label}  {value}   {note}")
        return row.pad_right(max(width - row.cell_length, 0)).render_strips(width, 1, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1


class ValueList(OptionList):
    """Call `set_items` from the screen's `show`, and read `chosen`. The cursor stays with its item's id."""

    BINDINGS = [Binding("up", "cursor_up", "Choose", key_display="↑↓", tooltip="Choose a row.")]

    def __init__(self, stepped: bool = True, share: float = 1) -> None:
        """`stepped` shows arrows that press the left and right keys. `share` is its part of the screen's height."""
        super().__init__()
        self.auto_links = False
        self.stepped = stepped
        self._share = share
        self._shown: tuple[Sequence[Item], bool] = ((), False)

    @property
    def chosen(self) -> str | None:
        return option.id if (option := self.highlighted_option) else None

    def choose(self, id: str | None) -> None:
        self.highlighted = next((at for at, each in enumerate(self.options) if each.id == id), self.highlighted)

    def set_items(self, title: str, items: Sequence[Item]) -> None:
        if self.border_title != Content(title).markup:
            self.border_title = Content(title)
        # An airy list has a blank row between its items.
        airy = 2 * len(items) + 1 <= (self.app.size.height - _BARS) * self._share
        before, was_airy = self._shown
        if (before, was_airy) == (items, airy):
            return
        self._shown = items, airy
        note_width = max((cell_len(item.note) + 1 for item in items if item.note), default=0)
        rows = {item.id: _ItemRow(self, item, note_width) for item in items}
        if airy == was_airy and list(rows) == [item.id for item in before]:
            for id, row in rows.items():  # In place, so that the list does not scroll.
                self.replace_option_prompt(id, row)
            return
        chosen = self.chosen
        place = next((at for at, item in enumerate(before) if item.id == chosen), 0)
        options = [Option("", disabled=True)] if airy else []
        for group, members in groupby(items, lambda item: item.group):
            if group:
                options += [Option("", disabled=True), Option(content([Span(f" {group}", "gold bold")]), disabled=True)]
            for item in members:
                options.append(Option(rows[item.id], item.id))
                if airy:
                    options.append(Option("", disabled=True))
        self.set_options(options)
        if items:
            self.choose(chosen if chosen in rows else items[min(place, len(items) - 1)].id)

    def action_page_up(self) -> None:
        super().action_page_up()  # type: ignore[no-untyped-call]
        if self.chosen is None:  # It landed on the blank row at the end.
            self.action_first()

    def action_page_down(self) -> None:
        super().action_page_down()  # type: ignore[no-untyped-call]
        if self.chosen is None:
            self.action_last()

    def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("key"):
            self.post_message(KeyClicked(key))
