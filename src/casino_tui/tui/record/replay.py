"""A past round, played again on the table's own cards and dice."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.timer import Timer
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Kind
from casino_tui.coach.standard import Standard
from casino_tui.odds.counting.systems import HI_LO
from casino_tui.record.findings import grade_past
from casino_tui.record.past import Past, PastBlackjack, PastCraps
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.hands import DealerHand, PlayerHand, SplitHands, Spotlight
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.common.animation import PACES
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.lists import replace_row
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.common.text import content
from casino_tui.tui.craps.dice import DicePair
from casino_tui.tui.craps.pass_line import PassLine, PointBoxes
from casino_tui.tui.record.steps import BlackjackStep, ReplayStep, dealt, rolled
from casino_tui.words.record import rounds as words
from casino_tui.words.visit import table_name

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

    scene: var[object] = var(None)

    def __init__(self, past: Past, number: int, steps: Sequence[ReplayStep[object]]) -> None:
        super().__init__()
        self.steps, self.at = steps, 0
        self._past, self._number = past, number
        self._timer: Timer | None = None
        self._lines: dict[int, list[Span]] = {}
        """As they are listed. A step that has not been reached has a blank row."""
        self._log = OptionList(id="steps")
        self._log.border_title, self._log.can_focus, self._log.auto_links = "As it happened", False, False

    @property
    def over(self) -> bool:
        return self.at == len(self.steps) - 1

    def table(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Band():
            with Column():
                yield from self.table()
            yield self._log

    def on_mount(self) -> None:
        self.act(self.action_play)

    def heading(self) -> Heading:
        stored = self._past.stored
        detail = f"{table_name(stored.game, self._past.rules)} · {words.when(self._past):%d %b %Y, %H:%M}"
        aside = net_span(stored.net) if self.over else None
        return Heading(f"Round {self._number:,}", detail, self.casino.party.lead.name, aside=aside)

    def show(self) -> None:
        self.scene = self.steps[self.at].scene
        width, look = _WIDE_LINE if self.has_class("-wide") else _NARROW_LINE, self.app.look
        rows_each = 2 if 2 * len(self.steps) + _OTHER_ROWS <= self.app.size.height else 1
        if self._log.option_count != rows_each * len(self.steps):
            ids = (id for at in range(len(self.steps)) for id in (None, str(at))[-rows_each:])
            self._log.set_options(Option("", id, disabled=True) for id in ids)
            self._lines = {}
        for at, step in enumerate(self.steps):
            line = step.line(width, look, at == self.at) if at <= self.at else []
            if line != self._lines.get(at, []):
                self._lines[at], self._log.get_option(str(at)).disabled = line, not line
                replace_row(self._log, str(at), content(line))
        self._log.highlighted = row = self._log.get_option_index(str(self.at))
        self._log.scroll_to(y=row + 1 - self._log.size.height, animate=False, immediate=True)
        self._log.border_subtitle = f"{self.at + 1} of {len(self.steps)}"

    def messages(self) -> list[Span]:
        step = self.steps[self.at]
        caption = Span(step.caption)
        return self.fitting([caption, step.remark], [step.remark if step.remark.text else caption])

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "play":
            return "Pause" if self._timer else "Play again" if self.over else "Play"
        return None

    def leaving(self) -> None:
        self.action_step(0)

    def action_step(self, step: int) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.at = None, min(max(self.at + step, 0), len(self.steps) - 1)

    def action_end(self, way: int) -> None:
        self.action_step(way * len(self.steps))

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

    def _tick(self) -> None:
        if self._timer:
            self.action_step(1)
            if not self.over:
                self.action_play()


class BlackjackReplayScreen(ReplayScreen):
    steps: Sequence[BlackjackStep]
    spotlight: var[Spotlight | None] = var(None)
    rules: var[Rules | None] = var(None)

    def __init__(self, past: PastBlackjack, number: int) -> None:
        super().__init__(past, number, tuple(dealt(past, (), Standard.BASIC, HI_LO)))
        self.past = past

    def table(self) -> ComposeResult:
        yield DealerHand().data_bind(state=ReplayScreen.scene)
        yield Lettering().data_bind(state=BlackjackReplayScreen.rules)
        yield PlayerHand().data_bind(state=BlackjackReplayScreen.spotlight)
        yield SplitHands().data_bind(state=BlackjackReplayScreen.spotlight)

    def on_mount(self) -> None:
        past, standard = self.past, self.casino.preferences.held_to
        counter = self.casino.preferences.counter
        graded = partial(setattr, self, "steps")
        self.work(
            "replay", lambda: tuple(dealt(past, grade_past(past, counter).decisions, standard, counter.system)), graded
        )

    def heading(self) -> Heading:
        return super().heading()._replace(player=self.spotlight.seat.name if self.spotlight else "")

    def show(self) -> None:
        super().show()
        scene = self.steps[self.at].scene
        theirs = scene.events[-1].kind in (Kind.CARD, Kind.MOVE, Kind.RESULT) and not self.over
        self.spotlight = spotlight = Spotlight(scene, scene.events[-1].seat if theirs else self.past.stored.seat)
        self.rules = self.past.rules
        self.set_class(len(spotlight.seat.hands) > 1, "-split")


class CrapsReplayScreen(ReplayScreen):
    def __init__(self, past: PastCraps, number: int) -> None:
        super().__init__(past, number, tuple(rolled(past)))
        self._full = past.rules.layout == "full"

    def table(self) -> ComposeResult:
        yield PointBoxes().data_bind(state=ReplayScreen.scene)
        yield DicePair().data_bind(state=ReplayScreen.scene)
        if not self._full:
            yield PassLine().data_bind(state=ReplayScreen.scene)


def replay_of(past: Past, number: int) -> ReplayScreen:
    return CrapsReplayScreen(past, number) if isinstance(past, PastCraps) else BlackjackReplayScreen(past, number)
