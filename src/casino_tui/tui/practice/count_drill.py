"""The drills where cards go by before the question is put."""

import time

from textual.binding import Binding
from textual.timer import Timer

from casino_tui.practice.counts import AT_ONCE, PACES, RunQuestion
from casino_tui.practice.question import Answer, Question
from casino_tui.tui.keyboard import Held, next_in_cycle
from casino_tui.tui.practice.drill import DrillScreen
from casino_tui.tui.practice.stage import DrillState
from casino_tui.words.practice import drills as words


class CountDrillScreen(DrillScreen):
    HELP = f"Start from the count that is shown, and add each card's tag as it goes by. {DrillScreen.HELP}"
    BINDINGS = [
        Binding("enter", "turn", "Deal"),
        Binding("enter", "next", "Next", key_display="Any key"),
        Binding("space", "turn", show=False),
    ]
    HELD_ACTIONS = {"turn": Held.ONCE}

    _timer: Timer | None = None

    def pose(self, question: Question) -> None:
        super().pose(question)
        self.state = self.state and self.state._replace(turned=0)

    def asking(self, state: DrillState) -> str:
        assert isinstance(state.question, RunQuestion)
        return super().asking(state) if state.turned is None else words.running(state.question, state.turned)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn":
            return self.state is not None and self.state.turned is not None and not (self.state.turned and self._pace)
        return super().check_action(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Next card" if action == "turn" and self.state and self.state.turned else None

    def returned(self) -> None:
        self._start_timer()

    def action_turn(self) -> None:
        state = self.state
        assert state and state.turned is not None and isinstance(state.question, RunQuestion)
        more = state.turned < len(state.question.cards)
        self.state = state._replace(turned=state.turned + state.question.at_once if more else None)
        self.asked_at = time.monotonic()
        self._start_timer()

    @property
    def _pace(self) -> float | None:
        return PACES[self.drill.setup.pace]

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.state and self.state.turned and self._pace:
            self._timer = self.set_timer(self._pace, self._tick)

    def _tick(self) -> None:
        """No card goes by unseen: behind the help the deal stops, and in a window that is too small it waits."""
        if self.app.screen is self:
            self.act(self._start_timer if self.has_class("-too-small") else self.action_turn)


class DeckDrillScreen(CountDrillScreen):
    HELP = f"Turn the cards with Space or Enter, as fast as you can count them. {DrillScreen.HELP}"
    BINDINGS = [Binding("p", "pairs", "In pairs", tooltip="Before the first card: singly, or in pairs.")]

    _began = 0.0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "pairs":
            return self.state is not None and self.state.turned == 0
        return super().check_action(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "pairs" and self.state:
            return next_in_cycle(AT_ONCE, self.state.question.topic).capitalize()
        return super().label(action, parameters)

    def action_pairs(self) -> None:
        assert self.state
        self.deal(next_in_cycle(AT_ONCE, self.state.question.topic))

    def action_turn(self) -> None:
        if self.state and self.state.turned == 0:
            self._began = time.monotonic()
        super().action_turn()

    def deal(self, topic: str | None = None) -> None:
        super().deal(topic or (self.state and self.state.question.topic))

    def mark(self, question: Question, answer: Answer) -> bool:
        """The clock stops when the last card is put away."""
        self.seconds = self.asked_at - self._began
        best = self.pupil.progress(self.drill).best_seconds.get(question.topic)
        right = self.pupil.answer(self.drill, question, answer, self.seconds)
        self.praise = f"{words.praise(question, answer)} {words.against_the_clock(self.seconds, best)}" if right else ""
        return right
