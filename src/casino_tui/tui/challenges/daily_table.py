"""The blackjack table, dealing the Daily."""

from collections.abc import Callable, Mapping
from datetime import date

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move
from casino_tui.challenges.daily import DailySitting, Day
from casino_tui.challenges.daily_hands import HANDS
from casino_tui.money import Money
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.challenges.scorecard import HandMarks
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.words.challenges import daily as words

_ACTIONS = ("move", "deal", "again", "help", "lobby", "back")


class DailyTableScreen(BlackjackScreen):
    HELP = (
        "Play each hand as well as you can: the score is what your decisions give up. Esc leaves, and the hand waits."
    )
    HELD_ACTIONS = {**BlackjackScreen.HELD_ACTIONS, "again": Held.STAKES}
    HAS_COACH = HAS_PLAYERS = HAS_CASHIER = False

    day: var[Day | None] = var(None)

    def __init__(self, daily: DailySitting, page: Callable[[date, Day | None], CasinoScreen]) -> None:
        """`page` makes the screen to go back to, from the date and any finished try that does not count."""
        super().__init__(daily)
        self._daily, self._page = daily, page
        self._shown_day = daily.day
        """It waits for the dealer's cards, so that the marks give nothing away."""

    def body(self) -> ComposeResult:
        yield from super().body()
        yield HandMarks(classes="row").data_bind(state=DailyTableScreen.day)

    def on_mount(self) -> None:
        self.act(self._score_ahead if self.view.in_play else self.action_deal)

    def play(self, command: Command) -> None:
        super().play(command)
        self._score_ahead()

    def show(self) -> None:
        super().show()
        self.day = self._shown_day

    def round_over(self, nets: Mapping[str, Money]) -> None:
        super().round_over(nets)
        self._shown_day = self._daily.day

    def heading(self) -> Heading:
        title = "The Daily" if self._daily.counts else "The Daily, for practice"
        return Heading(
            title, f"Hand {self._daily.number} of {HANDS}", self.view.seat.name, aside=net_span(self._shown_day.net)
        )

    def messages(self) -> list[Span]:
        if self.view.phase is not Phase.SETTLED or self.shown.moving:
            return super().messages()
        hand = self._daily.day.hands[-1]
        verdict, *cost = words.verdict(hand)
        return [Span(verdict, "gold bold" if hand.mistakes else "win"), *map(Span, cost)]

    def moment(self, events: object) -> None:
        """Luck is not what the Daily celebrates."""

    def opening_bet(self) -> None:
        """The bet is fixed."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action in _ACTIONS and super().check_action(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "again":
            return "See your score" if self._daily.day.finished else "Next hand"
        return None

    def action_again(self) -> None:
        if self._daily.day.finished:
            self.action_back()
        else:
            self.play(Command(Move.DEAL))

    def action_back(self) -> None:
        day = self._daily.day
        self.app.go(self._page(day.date, day if day.finished and not self._daily.counts else None))

    def _score_ahead(self) -> None:
        if self._daily.view.in_play:
            self.work("scoring", self._daily.scoring_ahead(), lambda _: None)
