"""A drill: one question after another, one key an answer."""

import time
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import ProgressBar
from textual.worker import get_current_worker

from casino_tui.blackjack.moves import Move, objection
from casino_tui.errors import Refused
from casino_tui.practice.drills import Drill
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import Held
from casino_tui.tui.practice.panels import CHOICE_KEYS, Answers, DrillScore, Mastery, Scoreboard
from casino_tui.tui.practice.stage import DrillState, Stage
from casino_tui.words.practice import drills as words


class DrillScreen(Dialog):
    HELP = (
        "One key answers. A right answer brings the next question at once. After a wrong one, the right answer and "
        "the reason stay up until you press a key. Every answer is saved, so you can leave at any time."
    )
    BINDINGS = [
        Binding("enter", "next", "Next", key_display="Any key"),
        Binding("b", "chart", "Chart"),
        *(Binding(key, f"move('{move}')", move.capitalize()) for key, move in MOVE_KEYS.items()),
        *(Binding(key, f"choose({place})", "Answer", key_display="a-d") for place, key in enumerate(CHOICE_KEYS)),
        Binding("number", "type", "Type it", key_display="0-9", tooltip="Type the number, and press Enter."),
    ]
    HELD = Held.TAPS

    state: var[DrillState | None] = var(None)
    score: var[DrillScore | None] = var(None)

    def __init__(self, pupil: Pupil, drill: Drill, topic: str | None = None) -> None:
        """`topic` is asked first."""
        super().__init__()
        self.drill, self.pupil, self._first = drill, pupil, topic
        self._dealing = True
        """The next question is being made. Until it comes, the last one stays up but cannot be answered."""
        self._next: Question | None = None
        """It was made while a correction was being read."""
        self._correcting = False
        self._answers: tuple[bool, ...] = ()
        self.praise = ""
        self.asked_at = time.monotonic()
        self.seconds: float | None = None
        self._bar = ProgressBar(1, show_eta=False)

    def body(self) -> ComposeResult:
        with Band():
            yield Mastery(classes="wide-only tall-only").data_bind(state=DrillScreen.score)
            yield Stage().data_bind(state=DrillScreen.state)
            with Column(id="drill-side"):
                yield Answers().data_bind(state=DrillScreen.state)
                yield Scoreboard().data_bind(state=DrillScreen.score)
        yield self._bar

    def on_mount(self) -> None:
        self.keyboard.guard()
        if self.drill.ready:
            self.act(partial(self.deal, self._first))
        else:
            self._bar.display = True
            self.work("plan", self.pupil.planner(self._progressed), self._planned)

    def heading(self) -> Heading:
        detail = words.detail(self.drill)
        if self.state and isinstance(question := self.state.question, HandQuestion):
            # A hand missed at another table comes back under that table's rules.
            detail = f"{words.detail(replace(self.drill, rules=question.view.rules))} · {self.pupil.standard}"
        return Heading(words.TITLES[self.drill.name], detail, self.casino.party.lead.name)

    def show(self) -> None:
        topic = self.state.question.topic if self.state else None
        self.score = DrillScore(self.drill, self.pupil.progress(self.drill), self._answers, topic, self.seconds)

    def messages(self) -> list[Span]:
        if self.state and self.state.miss is not None:
            verdict, reason = words.correction(self.state.question, self.state.miss)
            return [Span(f"✗ {verdict}", "lose bold"), Span(reason)]
        if not self.drill.ready:
            return [Span(f"Working out the plays and bets for {words.detail(self.drill)}…")]
        if not self.drill.topics(self.pupil.progress(self.drill)):
            return [Span("There is nothing to ask here. Press Esc, and choose more indices or another ramp.")]
        asking = Span(self.asking(self.state) if self.state else "Shuffling…", "text bold")
        if self._answers:
            return [Span(f"✓ {self.praise}", "win"), asking] if self.praise else [asking]
        about = [Span(words.ABOUT[self.drill.name], "soft"), asking]
        if self.drill.name == "bet":
            return self.fitting([Span(words.ramp(self.drill), "soft"), asking], about)
        return about

    def notice_rows(self) -> int:
        return 3

    def asking(self, state: DrillState) -> str:
        return words.asking(state.question)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("next", "chart", "move", "choose", "type"):
            return True
        if not self.state or self.state.turned is not None:
            return False
        question = self.state.question
        if self.state.miss is not None:
            return action == "next" or (action == "chart" and isinstance(question, HandQuestion))
        if isinstance(question, HandQuestion | IndexQuestion):
            return action == "move" and (parameters[0] in question.choices or None)
        return action == "type" or (action == "choose" and not self.state.typed)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        assert self.state and isinstance(self.state.question, HandQuestion | IndexQuestion)
        return objection(self.state.question.view, Move(str(parameters[0])))

    def unbound_key(self, event: events.Key) -> None:
        if self.state and self.state.miss is not None:
            self.action_next()
        elif (char := event.character) and (char.isdecimal() or char in "+-.") and self.check_action("type", ()):
            self.action_type(char)

    def action_type(self, begun: str = "") -> None:
        assert self.state
        question = self.state.question
        self.ask("Your answer:", lambda typed: self._give(question.read(typed)), begun, "Answer")

    def action_next(self) -> None:
        if self._correcting:
            self.keyboard.guard()
            self._correcting = False
            if self._next:
                self._dealt(self._next)

    def action_chart(self) -> None:
        from casino_tui.tui.blackjack.chart_screen import ChartScreen

        assert self.state and isinstance(self.state.question, HandQuestion)
        self.app.push_screen(ChartScreen(self.state.question.view))

    def action_move(self, move: str) -> None:
        self._give(Move(move))

    def action_choose(self, place: int) -> None:
        assert self.state
        self._give(self.state.question.choices[place])

    def deal(self, topic: str | None = None) -> None:
        if not self.drill.topics(self.pupil.progress(self.drill)):
            return
        self._dealing = True
        last = self.state.question.topic if self.state else None
        job = self.pupil.question_maker(self.drill, last, topic)
        if self.drill.slow:
            self.work("question", job, self._dealt)
        else:
            self._dealt(job())

    def pose(self, question: Question) -> None:
        typed = self.drill.setup.answers == "typed" and not isinstance(question.right, Move)
        self.state, self._dealing, self.asked_at = DrillState(question, typed=typed), False, time.monotonic()

    def mark(self, question: Question, answer: Answer) -> bool:
        """Save an answer, and say whether it was right."""
        self.seconds = time.monotonic() - self.asked_at
        right = self.pupil.answer(self.drill, question, answer)
        self.praise = words.praise(question, answer) if right else ""
        return right

    def _progressed(self, share: float) -> None:
        """On the worker's thread."""
        if get_current_worker().is_cancelled:
            raise Refused("The drill was left.")
        self.call_later(self._bar.update, progress=share)

    def _planned(self, _: None) -> None:
        self._bar.display = False
        self.drill = next(drill for drill in self.pupil.drills() if drill.name == self.drill.name)
        self.deal()

    def _give(self, answer: Answer) -> None:
        assert self.state
        if self._dealing:
            return
        self.keyboard.guard()
        right = self.mark(self.state.question, answer)
        self._answers = (*self._answers, right)
        if not right:
            self.state, self._correcting = self.state._replace(miss=answer), True
        self.deal()

    def _dealt(self, question: Question) -> None:
        self._next = question if self._correcting else None
        if not self._correcting:
            self.pose(question)
