"""The coach's side of the blackjack table: advice, the verdict on a move, and the count check."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.view import View
from casino_tui.casino.preferences import COACH_MODES
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.counting import HI_LO
from casino_tui.errors import Refused, StoreError, quoted
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.coach_panel import MODES, Coaching
from casino_tui.tui.blackjack.hands import BlackjackScene
from casino_tui.tui.blackjack.shoe import ShoeState
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import next_in_cycle
from casino_tui.words.blackjack import advice as words


class TableCoach:
    def __init__(self, screen: CasinoScreen, present: bool) -> None:
        """A coach who is not `present` says nothing and shows no count, whatever the preferences."""
        self._screen, self._present = screen, present
        self._asked: tuple[View, str] | None = None
        self._advice: Advice | None = None
        """For `_asked`, once it has come."""
        self._slip: tuple[View, Advice, Command] | None = None
        self._reviews = 0
        self._checked: View | None = None

    @property
    def mode(self) -> str:
        return self._screen.casino.preferences.coach if self._present else "off"

    def coaching(self, scene: BlackjackScene) -> Coaching:
        """What to show now. Advice that is missing is sent for, and shown when it comes."""
        view, wanted = scene.view, self._screen.casino.preferences
        asked = (view, wanted.standard) if self.mode == "before" and view.in_play and not scene.moving else None
        if asked != self._asked:
            self._asked, self._advice = asked, None
            if asked:
                job = partial(advise, view, wanted.held_to)
                self._screen.work("advice", job, partial(self._advised, asked))
        coaching = Coaching(view.rules, self.mode, wanted.standard, self._advice)
        if self._slip and not self._advice and self.mode != "off":
            return coaching._replace(advice=self._slip[1], made=self._slip[2].move)
        return coaching

    def shoe(self, view: View) -> ShoeState:
        wanted = self._screen.casino.preferences
        return ShoeState(view, self._present and wanted.show_count and not (wanted.count_check and view.shuffle_due))

    def remarks(self) -> list[Span]:
        lines = []
        if self._slip and self.mode != "off":
            lines.append(Span(f"✗ {words.looking_back(*self._slip)}", "gold"))
        if self._asked and self._advice:
            lines.append(Span(words.why(self._asked[0], self._advice), "gold"))
        return lines

    def review(self, view: View, command: Command) -> None:
        """Judge a move that has been made. Play does not wait for the verdict."""
        self._forget_slip()
        if self.mode != "off":
            job = partial(advise, view, self._screen.casino.preferences.held_to)
            self._screen.work("review", job, partial(self._reviewed, self._reviews, view, command))

    def before_round(self, view: View, go_on: Callable[[], object]) -> None:
        """Open the next round: after the count check, if that is wanted and the shoe is about to be shuffled."""
        self._forget_slip()
        due = view.phase is Phase.SETTLED and view.shuffle_due and view is not self._checked
        if due and self._present and self._screen.casino.preferences.count_check:
            question = "Before the shuffle, what is the Hi-Lo running count?"
            self._screen.ask(question, partial(self._check_count, view, go_on), label="Answer")
        else:
            go_on()

    def next_mode(self, view: View) -> None:
        self._screen.casino.prefer(coach=next_in_cycle(COACH_MODES, self.mode))
        if self.mode != "before" or not view.in_play:
            self._screen.say(MODES[self.mode], "gold")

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
        count, self._checked = HI_LO.running_count(view.unseen, view.rules.decks), view
        right = bool(answer) and int(answer) == count
        verdict = f"Right: the running count was {count}." if right else f"The running count was {count}."
        try:
            go_on()
        except StoreError:
            raise
        except Refused as refusal:
            # It is the bet that is refused. Raised from here, that would ask for the count again.
            self._screen.say(f"{verdict} {refusal}", "lose bold")
        else:
            self._screen.say(f"{verdict} The shoe is shuffled.", "win bold" if right else "gold")
