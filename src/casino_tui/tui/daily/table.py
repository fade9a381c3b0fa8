"""The blackjack table, dealing the Daily."""

from collections.abc import Callable
from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import Day
from casino_tui.daily.sitting import DailySitting
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.daily.scorecard import HandMarks
from casino_tui.tui.table.screen import Panel
from casino_tui.tui.table.staging import Highlight
from casino_tui.words.daily import sentences as words
from casino_tui.words.daily.labels import name

MakePage = Callable[[date, Day | None], CasinoScreen]
"""It makes the screen to go back to, from the date and any finished try that does not count."""


class DailyPanel(Panel[BlackjackScreen]):
    HELP = "Play each hand as well as you can: the score is what your mistakes cost. Esc leaves, and the hand waits."
    BINDINGS = [Binding("enter", "deal", "Next hand")]

    day: var[Day | None] = var(None)
    """It waits for the dealer's cards, so that the marks give nothing away."""

    def __init__(self, daily: DailySitting, page: MakePage) -> None:
        super().__init__()
        self._daily, self._page = daily, page

    def compose(self) -> ComposeResult:
        yield HandMarks(classes="row").data_bind(state=DailyPanel.day)

    def on_mount(self) -> None:
        self.table.call_later(self.table.act, self._score_ahead if self._daily.view.in_play else self.action_deal)

    def show(self) -> None:
        if not self.table.shown.moving:
            self.day = self._daily.day

    def heading(self, usual: Heading) -> Heading:
        title = name(self._daily.day) + ("" if self._daily.counts else ", for practice")
        return Heading(title, f"Hand {self._daily.number} of {HANDS}", usual.player)

    def remarks(self) -> list[Span]:
        move = self._daily.new_move
        return [Span(words.EXPLAINED[move], "gold")] if move and not self.table.shown.moving else []

    def messages(self, usual: list[Span]) -> list[Span]:
        if not self._settled:
            return usual
        hand = self._daily.day.hands[-1]
        verdict, *cost = words.verdict(hand)
        return [Span(verdict, "gold bold" if hand.mistakes else "win"), *map(Span, cost)]

    def highlight(self, usual: Highlight | None) -> None:
        """Luck is not what the Daily celebrates."""

    def play(self, command: Command | None) -> None:
        super().play(command)
        self._score_ahead()

    def back(self) -> None:
        day = self._daily.day
        self.app.switch_screen(self._page(day.date, day if day.finished and not self._daily.counts else None))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "deal" or self._settled

    def label(self, action: str) -> str | None:
        return "See your score" if action == "deal" and self._daily.day.finished else None

    def action_deal(self) -> None:
        if self._daily.day.finished:
            self.back()
        else:
            self.play(Command(Move.DEAL))

    @property
    def _settled(self) -> bool:
        return self.table.view.phase is Phase.SETTLED and not self.table.shown.moving

    def _score_ahead(self) -> None:
        if self._daily.view.in_play:
            self.table.work("scoring", self._daily.scoring_ahead())


def daily_table(daily: DailySitting, page: MakePage) -> BlackjackScreen:
    return BlackjackScreen(daily, DailyPanel(daily, page), id="daily_table")
