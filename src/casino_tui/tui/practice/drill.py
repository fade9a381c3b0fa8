"""A drill: one question after another, one key an answer."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.timer import Timer

from casino_tui.blackjack.moves import Move, objection
from casino_tui.practice.counts import DeckQuestion, RunQuestion
from casino_tui.practice.course import Course, Step
from casino_tui.practice.drills import Drill
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.chart_screen import ChartScreen
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.prompt import start_of_number
from casino_tui.tui.keyboard import Held
from casino_tui.tui.practice.panels import CHOICE_KEYS, Answers, DrillScore, Scoreboard
from casino_tui.tui.practice.stage import DrillState, QuestionPicture
from casino_tui.words.practice import courses
from casino_tui.words.practice import drills as words
from casino_tui.words.tables import table_name


class DrillResult(NamedTuple):
    answers: tuple[bool, ...]
    passed: bool
    timing: str
    """How the last answer did against the clock, if it was timed."""


def _asking(state: DrillState) -> str:
    if isinstance(state.question, RunQuestion) and state.turned is not None:
        return words.running(state.question, state.turned)
    return words.asking(state.question)


class DrillScreen(Dialog):
    HELP = (
        "One key answers. A right answer brings the next question at once. After a wrong one, the right answer and "
        "the reason stay up until you press a key. Every answer is saved."
    )
    BINDINGS = [
        Binding("enter", "turn", "Deal", tooltip="Deal the cards. Space does too."),
        Binding("space", "turn", show=False),
        Binding("enter", "next", "Next", key_display="Any key"),
        Binding("b", "chart", "Chart"),
        *(Binding(key, f"move('{move}')", move.capitalize()) for key, move in MOVE_KEYS.items()),
        *(Binding(key, f"choose({place})", "Answer", key_display="a-d") for place, key in enumerate(CHOICE_KEYS)),
        Binding("number", "type", "Type it", key_display="0-9", tooltip="Type the number, and press Enter."),
    ]
    HELD = Held.TAPS
    HELD_ACTIONS = {"turn": Held.ONCE}

    state: var[DrillState | None] = var(None)
    score: var[DrillScore | None] = var(None)

    def __init__(
        self,
        pupil: Pupil,
        course: Course,
        step: Step,
        topic: str = "",
        then: Callable[[DrillResult], None] | None = None,
    ) -> None:
        """`topic` is asked first. `then` hears how it went, as soon as the last answer of a goal is given."""
        super().__init__()
        self._pupil, self._course, self._step, self._first, self._then = pupil, course, step, topic, then
        self._goal, self._drills = pupil.goal(course, step), pupil.turns(course, step)
        self._drill = step.drills[0]
        self._making_question = True
        """The next question is being made. Until it comes, the last one stays up but cannot be answered."""
        self._after_correction: Callable[[], object] | None = None
        """What follows the correction that is being read, once that is ready."""
        self._correcting = False
        self._answers: tuple[bool, ...] = ()
        self._praise = self._timing = ""
        self._first_card_at = self._asked_at = time.monotonic()
        self._timer: Timer | None = None
        self._seconds: float | None = None

    def body(self) -> ComposeResult:
        with Horizontal():
            yield QuestionPicture().data_bind(state=DrillScreen.state)
            with Vertical(id="drill-side"):
                yield Answers().data_bind(state=DrillScreen.state)
                yield Scoreboard().data_bind(state=DrillScreen.score)

    def on_mount(self) -> None:
        self.keyboard.guard()
        self.act(partial(self._deal, self._first))

    def on_screen_resume(self) -> None:
        self._start_timer()

    def heading(self) -> Heading:
        title = courses.teaching(self._course, self._step).title
        return Heading(title, table_name(self._course.rules), self.casino.party.lead.name)

    def show(self) -> None:
        progress = self._pupil.progress(self._drill.key)
        best = progress.best_seconds.get(self._step.name)
        self.score = DrillScore(self._goal, self._answers, progress, self._seconds, best)

    def messages(self) -> list[Span]:
        if self.state and self.state.miss is not None:
            verdict, reason = words.correction(self.state.question, self.state.miss)
            return [Span(f"✗ {verdict}", "lose bold"), Span(reason)]
        asking = Span(_asking(self.state) if self.state else "Shuffling…", "text bold")
        if self._answers:
            return [Span(f"✓ {self._praise}", "win"), asking] if self._praise else [asking]
        return self.fitting([Span(courses.teaching(self._course, self._step).sentence, "gold"), asking], [asking])

    def message_rows(self) -> int:
        return 3

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("turn", "next", "chart", "move", "choose", "type"):
            return True
        if not self.state:
            return False
        question, turned = self.state.question, self.state.turned
        if turned is not None:
            return action == "turn" and not (turned and self._pace)
        if self.state.miss is not None:
            # In a step, the whole chart would show plays that have not been taught.
            return action == "next" or (action == "chart" and type(question) is HandQuestion)
        if isinstance(question, HandQuestion | IndexQuestion):
            return action == "move" and disabled_unless(parameters[0] in question.choices)
        return action == "type" or (action == "choose" and not self.state.typed)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "move" and self.state and isinstance(question := self.state.question, HandQuestion):
            move = Move(str(parameters[0]))
            return words.answer_name(question, move) if move in question.choices else None
        return "Next card" if action == "turn" and self.state and self.state.turned else None

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        assert self.state and isinstance(self.state.question, HandQuestion | IndexQuestion)
        return objection(self.state.question.view, Move(str(parameters[0]))) or "That move comes in a later step."

    def unbound_key(self, event: events.Key) -> None:
        if self.state and self.state.miss is not None:
            self.action_next()
        elif (char := start_of_number(event, signs="+-.")) and self.check_action("type", ()):
            self.action_type(char)

    def action_turn(self) -> None:
        state = self.state
        assert state and state.turned is not None and isinstance(state.question, RunQuestion)
        more = state.turned < len(state.question.cards)
        self.state = state._replace(turned=state.turned + state.question.at_once if more else None)
        self._asked_at = time.monotonic()
        if state.turned == 0:
            self._first_card_at = self._asked_at
        self._start_timer()

    def action_type(self, begun: str = "") -> None:
        assert self.state
        question = self.state.question
        self.ask("Your answer:", lambda typed: self._give(question.read(typed)), begun, "Answer")

    def action_next(self) -> None:
        if self._correcting:
            self.keyboard.guard()
            self._correcting = False
            if self._after_correction:
                self._after_correction()

    def action_chart(self) -> None:
        assert self.state and isinstance(self.state.question, HandQuestion)
        self.app.push_screen(ChartScreen(self.state.question.view))

    def action_move(self, move: str) -> None:
        self._give(Move(move))

    def action_choose(self, place: int) -> None:
        assert self.state
        self._give(self.state.question.choices[place])

    def _deal(self, topic: str = "") -> None:
        self._making_question, drill = True, next(self._drills)
        job = self._pupil.question_maker(drill, self.state.question if self.state else None, topic)
        if drill.slow:
            self.work("question", job, lambda question: self._follow_with(partial(self._pose, drill, question)))
        else:
            self._follow_with(partial(self._pose, drill, job()))

    def _follow_with(self, following: Callable[[], object]) -> None:
        self._after_correction = following if self._correcting else None
        if not self._correcting:
            following()

    def _pose(self, drill: Drill, question: Question) -> None:
        typed = self._pupil.setup.answers == "typed" and not isinstance(question.right, Move)
        self.state = DrillState(question, turned=0 if isinstance(question, RunQuestion) else None, typed=typed)
        self._drill, self._making_question, self._asked_at = drill, False, time.monotonic()

    def _mark(self, question: Question, answer: Answer) -> bool:
        """Save an answer, and say whether it was right."""
        if isinstance(question, DeckQuestion):
            self._seconds = self._asked_at - self._first_card_at  # The clock stops when the last card is put away.
            best = self._pupil.progress(self._drill.key).best_seconds.get(question.topic)
            self._timing = words.against_the_clock(self._seconds, best)
            right = self._pupil.answer(self._drill, question, answer, self._seconds)
        else:
            self._seconds = time.monotonic() - self._asked_at
            right = self._pupil.answer(self._drill, question, answer)
        self._praise = f"{words.praise(question, answer)} {self._timing}" if right else ""
        return right

    @property
    def _pace(self) -> float | None:
        """Seconds for each card, unless they are turned by hand."""
        return self.state.question.pace if self.state and isinstance(self.state.question, RunQuestion) else None

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.state and self.state.turned and self._pace:
            self._timer = self.set_timer(self._pace, self._tick)

    def _tick(self) -> None:
        """No card goes by unseen: behind the help the deal stops, and in a window that is too small it waits."""
        if self.is_active:
            self.act(self._start_timer if self.has_class("-too-small") else self.action_turn)

    def _give(self, answer: Answer) -> None:
        assert self.state
        if self._making_question:
            return
        self.keyboard.guard()
        right = self._mark(self.state.question, answer)
        self._answers = (*self._answers, right)
        if not right:
            self.state, self._correcting, self._after_correction = self.state._replace(miss=answer), True, None
        if self._goal and self._then and self._goal.left(self._answers) <= 0:
            self._making_question = True
            self._then(DrillResult(self._answers, self._goal.met(self._answers), self._timing))
            self._follow_with(self.app.pop_screen)
        else:
            self._deal()
