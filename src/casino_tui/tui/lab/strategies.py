"""The Lab's list of one game's strategies, to tick."""

import os
from pathlib import Path

from rich.segment import Segment
from textual.binding import Binding
from textual.content import Content
from textual.strip import Strip
from textual.widgets import SelectionList

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused, quoted
from casino_tui.lab.games import Strategy
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.lab.games import IN_LAB, Found

_BOX_WIDTH = 3


class StrategyList(SelectionList[str]):
    """Each is known by its name or its path. A file that cannot be read stays in the list, with the reason."""

    BINDINGS = [
        Binding("up", "cursor_up", "Choose", key_display="↑↓"),
        Binding("space", "select", "Tick", tooltip="Tick a strategy, or untick it."),
        Binding("left", "screen.switch", show=False),
    ]

    def __init__(self, casino: Casino, game: str) -> None:
        super().__init__()
        self.border_title, self.auto_links = "Strategies", False
        self._casino, self._game = casino, game
        self._opened: list[str] = []
        self._found: Found = {}
        self._ticked_at = {name: [each.first_strategy] for name, each in IN_LAB.items()}
        self.read_again(self._ticked_at[game])

    @property
    def pointed_at(self) -> tuple[str, Strategy | Refused]:
        """The one under the cursor, by name."""
        key = self.get_option_at_index(self.highlighted or 0).value
        return self._name_of(key), self._found[key]

    @property
    def about(self) -> str:
        _, found = self.pointed_at
        return str(found) if isinstance(found, Refused) else found.about or "A file of your own."

    @property
    def summary(self) -> str:
        return self._name_of(self.selected[0]) if len(self.selected) == 1 else f"{len(self.selected)} ticked"

    @property
    def follows_ramp(self) -> bool:
        found = (self._found[key] for key in self.selected)
        return any(IN_LAB[self._game].follows_ramp(it) for it in found if not isinstance(it, Refused))

    def chosen(self) -> tuple[Strategy, ...]:
        strategies = []
        for key in self.selected:
            if isinstance(found := self._found[key], Refused):
                raise Refused(str(found))
            strategies.append(found)
        if not strategies:
            raise Refused("No strategy is ticked. Press Tab for the list, and Space to tick one.")
        return tuple(strategies)

    def list_game(self, game: str) -> None:
        if game != self._game:
            self._ticked_at[self._game], self._game = self.selected, game
            self.read_again(self._ticked_at[game])

    def read_again(self, ticked: list[str] | None = None) -> None:
        """The files may have been edited since."""
        ticked, at = self.selected if ticked is None else ticked, self.highlighted
        self._found = IN_LAB[self._game].strategies(self._casino, [*self._opened, *ticked])
        self.clear_options()
        self.add_options((Content(self._name_of(key)), key) for key in self._found)
        for key in ticked:
            self.select(key)
        self.highlighted = at or 0

    def point_at_first_ticked(self) -> None:
        self.highlighted = list(self._found).index(self.selected[0]) if self.selected else 0

    def tick_only_next(self, step: int) -> None:
        key = next_in_cycle(self._found, self.selected[0], step) if self.selected else next(iter(self._found))
        self.deselect_all().select(key)

    def open(self, typed: str) -> None:
        # A file dragged onto a terminal comes in quotes, or with its spaces escaped.
        text = os.path.expanduser(typed.strip().strip("'\""))  # noqa: PTH111 (Path's own raises for an unknown user)
        path = next((Path(each).resolve() for each in (text, text.replace("\\ ", " ")) if os.path.isfile(each)), None)  # noqa: PTH113
        if not path:
            raise Refused(f"There is no file {quoted(text)}. Type its path, like ~/my-system.toml.")
        self._opened.append(str(path))
        self.read_again([str(path)])

    def render_line(self, y: int) -> Strip:
        # The stock box tells a tick by its colour alone.
        line, at = super().render_line(y), self.scroll_offset.y + y
        if at >= self.option_count:
            return line
        box = "[✓]" if self.get_option_at_index(at).value in self.selected else "[ ]"
        name = line.crop(_BOX_WIDTH)
        return Strip([Segment(box, next(iter(name), Segment("")).style), *name])

    def _name_of(self, key: str) -> str:
        found = self._found[key]
        return f"! {Path(key).stem}" if isinstance(found, Refused) else found.name
