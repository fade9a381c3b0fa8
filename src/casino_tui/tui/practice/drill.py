"""A drill: one question after another, one key an answer."""

import time
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.timer import Timer
from textual.widgets import ProgressBar
from textual.worker import get_current_worker

from casino_tui.blackjack.moves import Move, objection
from casino_tui.errors import Refused
from casino_tui.practice.counts import AT_ONCE, PACES, DeckQuestion, RunQuestion
from casino_tui.practice.drills import Drill
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import Held, next_in_cycle
from casino_tui.tui.practice.panels import CHOICE_KEYS, Answers, DrillScore, Mastery, Scoreboard
from casino_tui.tui.practice.stage import DrillState, Stage
from casino_tui.words.blackjack.play import move_name
from casino_tui.words.practice import drills as words

_HELP = (
    "One key answers. A right answer brings the next question at once. After a wrong one, the right answer and "
    "the reason stay up until you press a key. Every answer is saved, so you can leave at any time."
)
_HELP_FIRST = {
    "running": "Start from the count that is shown, and add each card's tag as it goes by. ",
    "deck": "Turn the cards with Space or Enter, as fast as you can count them. ",
}


def _asking(state: DrillState) -> str:
    if isinstance(state.question, RunQuestion) and state.turned is not None:
        return words.running(state.question, state.turned)
    return words.asking(state.question)


class DrillScreen(Dialog):
    BINDINGS = [
        Binding("p", "pairs", "In pairs", tooltip="Before the first card: singly, or in pairs."),
        Binding("enter", "turn", "Deal"),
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

    def __init__(self, pupil: Pupil, drill: Drill, topic: str | None = None) -> None:
        """`topic` is asked first."""
        super().__init__()
        self.drill, self._pupil, self._first = drill, pupil, topic
        self._dealing = True
        """The next question is being made. Until it comes, the last one stays up but cannot be answered."""
        self._next: Question | None = None
        """It was made while a correction was being read."""
        self._correcting = False
        self._answers: tuple[bool, ...] = ()
        self._praise = ""
        self._first_card_at = self._asked_at = time.monotonic()
        self._timer: Timer | None = None
        self._seconds: float | None = None
        self._bar = ProgressBar(1, show_eta=False)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Mastery(classes="wide-only tall-only").data_bind(state=DrillScreen.score)
            yield Stage().data_bind(state=DrillScreen.state)
            with Vertical(id="drill-side"):
                yield Answers().data_bind(state=DrillScreen.state)
                yield Scoreboard().data_bind(state=DrillScreen.score)
        yield self._bar

    def on_mount(self) -> None:
        self.keyboard.guard()
        if self.drill.ready:
            self.act(partial(self._deal, self._first))
        else:
            self._bar.display = True
            self.work("plan", self._pupil.planner(self._progressed), self._planned)

    def on_screen_resume(self) -> None:
        self._start_timer()

    def help_text(self) -> str:
        return _HELP_FIRST.get(self.drill.name, "") + _HELP

    def heading(self) -> Heading:
        detail = words.detail(self.drill)
        if self.state and isinstance(question := self.state.question, HandQuestion):
            # A hand missed at another table comes back under that table's rules.
            detail = f"{words.detail(replace(self.drill, rules=question.view.rules))} · {self._pupil.standard}"
        return Heading(words.TITLES[self.drill.name], detail, self.casino.party.lead.name)

    def show(self) -> None:
        topic = self.state.question.topic if self.state else None
        self.score = DrillScore(self.drill, self._pupil.progress(self.drill), self._answers, topic, self._seconds)

    def messages(self) -> list[Span]:
        if self.state and self.state.miss is not None:
            verdict, reason = words.correction(self.state.question, self.state.miss)
            return [Span(f"✗ {verdict}", "lose bold"), Span(reason)]
        if not self.drill.ready:
            return [Span(f"Working out the plays and bets for {words.detail(self.drill)}…")]
        if not self.drill.topics(self._pupil.progress(self.drill)):
            return [Span("There is nothing to ask here. Press Esc, and choose more indices or another ramp.")]
        asking = Span(_asking(self.state) if self.state else "Shuffling…", "text bold")
        if self._answers:
            return [Span(f"✓ {self._praise}", "win"), asking] if self._praise else [asking]
        about = [Span(words.ABOUT[self.drill.name], "soft"), asking]
        if self.drill.name == "bet":
            return self.fitting([Span(words.ramp(self.drill), "soft"), asking], about)
        return about

    def notice_rows(self) -> int:
        return 3

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("pairs", "turn", "next", "chart", "move", "choose", "type"):
            return True
        if not self.state:
            return False
        question, turned = self.state.question, self.state.turned
        if turned is not None:
            if action == "pairs":
                return isinstance(question, DeckQuestion) and turned == 0
            return action == "turn" and not (turned and self._pace)
        if self.state.miss is not None:
            return action == "next" or (action == "chart" and isinstance(question, HandQuestion))
        if isinstance(question, HandQuestion | IndexQuestion):
            return action == "move" and (parameters[0] in question.choices or None)
        return action == "type" or (action == "choose" and not self.state.typed)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "pairs" and self.state:
            return next_in_cycle(AT_ONCE, self.state.question.topic).capitalize()
        if action == "move" and self.state and isinstance(question := self.state.question, HandQuestion):
            move = Move(str(parameters[0]))
            return move_name(question.view, move).capitalize() if move in question.choices else None
        return "Next card" if action == "turn" and self.state and self.state.turned else None

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        assert self.state and isinstance(self.state.question, HandQuestion | IndexQuestion)
        return objection(self.state.question.view, Move(str(parameters[0])))

    def unbound_key(self, event: events.Key) -> None:
        if self.state and self.state.miss is not None:
            self.action_next()
        elif (char := event.character) and (char.isdecimal() or char in "+-.") and self.check_action("type", ()):
            self.action_type(char)

    def action_pairs(self) -> None:
        assert self.state
        self._deal(next_in_cycle(AT_ONCE, self.state.question.topic))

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

    def _deal(self, topic: str | None = None) -> None:
        if not self.drill.topics(self._pupil.progress(self.drill)):
            return
        self._dealing = True
        last = self.state.question.topic if self.state else None
        if self.state and isinstance(self.state.question, DeckQuestion):
            topic = topic or last  # Singly or in pairs, as before.
        job = self._pupil.question_maker(self.drill, last, topic)
        if self.drill.slow:
            self.work("question", job, self._dealt)
        else:
            self._dealt(job())

    def _pose(self, question: Question) -> None:
        typed = self.drill.setup.answers == "typed" and not isinstance(question.right, Move)
        self.state = DrillState(question, turned=0 if isinstance(question, RunQuestion) else None, typed=typed)
        self._dealing, self._asked_at = False, time.monotonic()

    def _mark(self, question: Question, answer: Answer) -> bool:
        """Save an answer, and say whether it was right."""
        praise = words.praise(question, answer)
        if isinstance(question, DeckQuestion):
            self._seconds = self._asked_at - self._first_card_at  # The clock stops when the last card is put away.
            best = self._pupil.progress(self.drill).best_seconds.get(question.topic)
            praise += f" {words.against_the_clock(self._seconds, best)}"
            right = self._pupil.answer(self.drill, question, answer, self._seconds)
        else:
            self._seconds = time.monotonic() - self._asked_at
            right = self._pupil.answer(self.drill, question, answer)
        self._praise = praise if right else ""
        return right

    @property
    def _pace(self) -> float | None:
        """Seconds for each card, unless they are turned by hand."""
        return PACES[self.drill.setup.pace]

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.state and self.state.turned and self._pace:
            self._timer = self.set_timer(self._pace, self._tick)

    def _tick(self) -> None:
        """No card goes by unseen: behind the help the deal stops, and in a window that is too small it waits."""
        if self.is_active:
            self.act(self._start_timer if self.has_class("-too-small") else self.action_turn)

    def _progressed(self, share: float) -> None:
        """On the worker's thread."""
        if get_current_worker().is_cancelled:
            raise Refused("The drill was left.")
        self.call_later(self._bar.update, progress=share)

    def _planned(self, _: None) -> None:
        self._bar.display = False
        self.drill = next(drill for drill in self._pupil.drills() if drill.name == self.drill.name)
        self._deal()

    def _give(self, answer: Answer) -> None:
        assert self.state
        if self._dealing:
            return
        self.keyboard.guard()
        right = self._mark(self.state.question, answer)
        self._answers = (*self._answers, right)
        if not right:
            self.state, self._correcting = self.state._replace(miss=answer), True
        self._deal()

    def _dealt(self, question: Question) -> None:
        self._next = question if self._correcting else None
        if not self._correcting:
            self._pose(question)
