"""The drills where cards go by before the question is put."""

from textual.binding import Binding
from textual.timer import Timer

from casino_tui.practice.counts import PACES, RunQuestion
from casino_tui.practice.question import Question
from casino_tui.tui.keyboard import Held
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
        self.state = DrillState(question, turned=0)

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
        self.state = state._replace(turned=state.turned + 1 if state.turned < len(state.question.cards) else None)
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
