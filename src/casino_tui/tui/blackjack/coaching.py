"""The coach's side of the blackjack table: advice, the verdict on a move, the chart and the count."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.view import View
from casino_tui.casino.preferences import COACH_MODES
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.counting import HI_LO
from casino_tui.errors import Refused, quoted
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.coach import MODES, Coaching
from casino_tui.tui.blackjack.hands import BlackjackScene
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.legacy_table import TableScreen
from casino_tui.tui.keyboard import Key, along
from casino_tui.words.blackjack import advice as words


class TableCoach:
    def __init__(self, screen: TableScreen) -> None:
        self._screen = screen
        self._asked: tuple[View, str] | None = None
        self._advice: Advice | None = None
        """For `_asked`, once it has come."""
        self._slip: tuple[View, Advice, Command] | None = None
        self._reviews = 0

    def coaching(self, scene: BlackjackScene) -> Coaching:
        """What to show now. Advice that is missing is sent for, and shown when it comes."""
        view, wanted = scene.view, self._screen.casino.preferences
        asked = (view, wanted.standard) if wanted.coach == "before" and view.in_play and not scene.moving else None
        if asked != self._asked:
            self._asked, self._advice = asked, None
            if asked:
                job = partial(advise, view, wanted.held_to)
                self._screen.work("advice", job, partial(self._advised, asked))
        coaching = Coaching(view.rules, wanted.coach, wanted.standard, self._advice)
        if self._slip and not self._advice and wanted.coach != "off":
            return coaching._replace(advice=self._slip[1], made=self._slip[2].move)
        return coaching

    def remarks(self) -> list[Span]:
        slip = self._slip if self._screen.casino.preferences.coach != "off" else None
        lines = [Span(f"✗ {words.looking_back(*slip)}", "gold")] if slip else []
        return (
            [*lines, Span(words.why(self._asked[0], self._advice), "gold")] if self._asked and self._advice else lines
        )

    def review(self, view: View, command: Command) -> None:
        """Judge a move that has been made. Play does not wait for the verdict."""
        self._forget_slip()
        wanted = self._screen.casino.preferences
        if wanted.coach != "off":
            job = partial(advise, view, wanted.held_to)
            self._screen.work("review", job, partial(self._reviewed, self._reviews, view, command))

    def before_round(self, go_on: Callable[[], object]) -> None:
        """Open the next round: after the count check, if that is wanted and the shoe is about to be shuffled."""
        self._forget_slip()
        view = self._screen.shown.view
        if view.phase is Phase.SETTLED and view.shuffle_due and self._screen.casino.preferences.count_check:
            question = "Before the shuffle, what is the Hi-Lo running count?"
            self._screen.ask(question, partial(self._check_count, view, go_on), label="Answer")
        else:
            go_on()

    def keys(self) -> list[Key]:
        screen = self._screen
        return [
            Key("c", "Coach", self._next_mode),
            Key("b", "Chart", lambda: screen.house.open("chart", screen.shown.view)),
            Key("t", "Coach's standard", partial(next_standard, screen), on_bar=False),
            Key("k", "Show the count", self._toggle_count, on_bar=False),
        ]

    def _advised(self, asked: tuple[View, str], advice: Advice) -> None:
        if asked == self._asked:
            self._advice = advice

    def _reviewed(self, review: int, view: View, command: Command, advice: Advice) -> None:
        if review == self._reviews and advice.mistake(command) is not None:
            self._slip = (view, advice, command)

    def _forget_slip(self) -> None:
        self._slip = None
        self._reviews += 1

    def _check_count(self, view: View, go_on: Callable[[], object], typed: str) -> None:
        answer = unicodedata.normalize("NFKC", typed).strip().replace("−", "-")
        if answer and not re.fullmatch(r"[+-]?[0-9]{1,4}", answer):
            raise Refused(f"{quoted(typed)} is not a count, like 3 or -2. An empty answer skips the check.")
        count = HI_LO.running_count(view.unseen, view.rules.decks)
        go_on()
        if answer and int(answer) == count:
            self._screen.say(f"Right: the running count was {count}. The shoe is shuffled.", "win bold")
        else:
            self._screen.say(f"The running count was {count}. The shoe is shuffled.", "gold")

    def _next_mode(self) -> None:
        casino = self._screen.casino
        casino.prefer(coach=along(COACH_MODES, casino.preferences.coach))
        if casino.preferences.coach != "before" or not self._screen.shown.view.in_play:
            self._screen.say(MODES[casino.preferences.coach], "gold")

    def _toggle_count(self) -> None:
        self._screen.casino.prefer(show_count=not self._screen.casino.preferences.show_count)
