"""A past round, played again on the table's own cards and dice."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from casino_tui.record.past import Past
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.animation import PACES
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.text import content
from casino_tui.tui.record.games import IN_RECORD
from casino_tui.tui.record.steps import ReplayStep
from casino_tui.words.record import rounds as words
from casino_tui.words.tables import table_name

_STEP_SECONDS = 0.6
_OTHER_ROWS = 7
"""Those of the window that are not the list's."""
_NARROW_LINE, _WIDE_LINE = 24, 32
"""The stylesheet adds room for the frame and the scrollbar."""


class ReplayScreen(Dialog):
    HELP = "The round plays itself, in the order dealt. Step through it to see what each decision cost."
    BINDINGS = [
        Binding("left", "step(-1)", "Step", key_display="←→", tooltip="A step back or on. Home and End go further."),
        Binding("up", "step(-1)", show=False),
        Binding("right,down", "step(1)", show=False),
        Binding("home", "end(-1)", show=False),
        Binding("end", "end(1)", show=False),
        Binding("enter", "play", "Play"),
        Binding("space", "play", show=False),
    ]

    def __init__(self, past: Past, number: int) -> None:
        super().__init__()
        self.table, self.at = IN_RECORD[past.stored.game].replay(past), 0
        self._past, self._number = past, number
        self._timer: Timer | None = None
        self._log = OptionList(id="steps")
        self._log.border_title = "As it happened"
        self._log.can_focus = self._log.auto_links = False

    @property
    def over(self) -> bool:
        return self.at == len(self.table.steps) - 1

    def body(self) -> ComposeResult:
        yield Horizontal(self.table, self._log)

    def on_mount(self) -> None:
        self.work("grades", partial(self.table.graded, self.casino), self._take_graded)
        self.act(self.action_play)

    def heading(self) -> Heading:
        stored = self._past.stored
        detail = f"{table_name(self._past.rules)} · {words.when(self._past):%d %b %Y, %H:%M}"
        aside = net_span(stored.net) if self.over else None
        player = self.table.player or self.casino.party.lead.name
        return Heading(words.numbered(self._past, self._number), detail, player, aside=aside)

    def show(self) -> None:
        self.table.show(self.at)
        width = _WIDE_LINE if self.has_class("-wide") else _NARROW_LINE
        rows_each = 2 if 2 * len(self.table.steps) + _OTHER_ROWS <= self.app.size.height else 1
        options = []
        for at, step in enumerate(self.table.steps):
            # A step that has not been reached has a blank row.
            line = step.line(width, self.look, at == self.at) if at <= self.at else []
            options += [Option("", disabled=True)] * (rows_each - 1) + [Option(content(line), str(at), not line)]
        self._log.set_options(options)
        self._log.highlighted = row = self._log.get_option_index(str(self.at))
        self._log.scroll_to(y=row + 1 - self._log.size.height, animate=False, immediate=True)
        self._log.border_subtitle = f"{self.at + 1} of {len(self.table.steps)}"

    def messages(self) -> list[Span]:
        step = self.table.steps[self.at]
        caption = Span(step.caption)
        return self.fitting([caption, step.remark], [step.remark if step.remark.text else caption])

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "play":
            return "Pause" if self._timer else "Play again" if self.over else "Play"
        return None

    def action_step(self, step: int) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.at = None, min(max(self.at + step, 0), len(self.table.steps) - 1)

    def action_end(self, way: int) -> None:
        self.action_step(way * len(self.table.steps))

    def action_play(self) -> None:
        if self._timer:
            self.action_step(0)
        elif pace := PACES[self.casino.preferences.speed]:
            self.at = 0 if self.over else self.at
            self._timer = self.set_timer(pace * _STEP_SECONDS, partial(self.act, self._tick))
        else:
            self.action_end(1)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.action_step(int(message.option_id or 0) - self.at)

    def _take_graded(self, steps: Sequence[ReplayStep]) -> None:
        self.table.steps = steps

    def _tick(self) -> None:
        if self._timer:
            self.action_step(1)
            if not self.over:
                self.action_play()
