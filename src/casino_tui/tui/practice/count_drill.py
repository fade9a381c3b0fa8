"""The running count drill, where cards go by before the question is put."""

from textual.timer import Timer

from casino_tui.practice.counts import PACES, RunQuestion
from casino_tui.practice.question import Question
from casino_tui.tui.keyboard import Key
from casino_tui.tui.practice.drill import DrillScreen
from casino_tui.tui.practice.stage import Posed
from casino_tui.words.practice import drills as words


class CountDrillScreen(DrillScreen):
    HELP = f"Start from the count that is shown, and add each card's tag as it goes by. {DrillScreen.HELP}"

    _timer: Timer | None = None

    def pose(self, question: Question) -> Posed:
        return Posed(question, turned=0)

    def asking(self, now: Posed) -> str:
        assert isinstance(now.question, RunQuestion)
        if now.turned is None:
            return super().asking(now)
        cards = len(now.question.cards)
        if now.turned:
            return f"Card {now.turned} of {cards}."
        return f"The count stands at {words.signed(now.question.start)}. Keep it through the next {cards} cards."

    def keys(self) -> list[Key]:
        if not self.now or self.now.turned is None:
            return super().keys()
        if self.now.turned and PACES[self.drill.setup.pace]:
            return []
        return [Key("enter", "Next card" if self.now.turned else "Deal", self._turn), Key("space", "", self._turn)]

    def returned(self) -> None:
        self._wind()

    def _turn(self) -> None:
        assert self.now and self.now.turned is not None and isinstance(self.now.question, RunQuestion)
        more = self.now.turned < len(self.now.question.cards)
        self.now = self.now._replace(turned=self.now.turned + 1 if more else None)
        self._wind()

    def _wind(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.now and self.now.turned and (seconds := PACES[self.drill.setup.pace]):
            self._timer = self.set_timer(seconds, lambda: self.act(self._tick))

    def _tick(self) -> None:
        """No card goes by unseen: behind the help the deal stops, and in a window that is too small it waits."""
        if self.app.screen is self:
            self._wind() if self.has_class("-too-small") else self._turn()
