"""The coach's side of the blackjack table: advice on bets and moves, and verdicts on them."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import Seat, View
from casino_tui.casino.preferences import COACH_MODES, Preferences
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.counter import BetAdvice
from casino_tui.coach.departure import Departure, departure
from casino_tui.coach.standard import Standard
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.systems import System
from casino_tui.practice.bookmark import taught_at
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.coach_corner import MODES, Coaching
from casino_tui.tui.blackjack.count_check import CountCheck
from casino_tui.tui.blackjack.hands import BlackjackScene
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.words.blackjack import advice as words
from casino_tui.words.blackjack.counting import bet_hint, bet_verdict


class _Opinion(NamedTuple):
    view: View
    advice: Advice
    departure: Departure | None


class Coach:
    """Its sums are done off the interface's thread, and play never waits for them."""

    def __init__(self, screen: CasinoScreen) -> None:
        self._screen = screen
        self.check = CountCheck(screen)
        self._asked: tuple[View, Preferences] | None = None
        self._opinion: _Opinion | None = None
        """For `_asked`, once it has come."""
        self._bet_advice: BetAdvice | None = None
        self._mistake: tuple[_Opinion, Command] | None = None
        self._bet_mistake = ""
        self._moves_made = 0
        """A review that comes after the next move is dropped."""

    @cached_property
    def _taught_at(self) -> Rules:
        return taught_at(self._screen.casino)

    @property
    def mode(self) -> str:
        return self._preferences.coach

    def coaching(self, scene: BlackjackScene) -> Coaching:
        """What to show now. Advice that is missing is sent for, and shown when it comes."""
        view, preferences = scene.view, self._preferences
        self._send_for_advice(scene)
        uncounted = Standard.BASIC if preferences.held_to is Standard.COUNT else preferences.held_to
        standard = preferences.counter.system.name if self._counts(view) else uncounted
        if self._mistake and not self._opinion and self.mode != "off":
            opinion, made = self._mistake
            return Coaching(view.rules, self.mode, standard, opinion.advice, opinion.view, made)
        if self._opinion:
            return Coaching(view.rules, self.mode, standard, self._opinion.advice, view)
        return Coaching(view.rules, self.mode, standard)

    def count_shown(self, view: View) -> System | None:
        shown = self._preferences.show_count and not self.check.due(view) and not why_no_counting(view.rules)
        return self._preferences.counter.system if shown else None

    def remarks(self) -> list[Span]:
        if self.mode == "off":
            return []
        lines = [f"✗ {self._bet_mistake}"] if self._bet_mistake else []
        if self._mistake:
            (view, advice, departed), made = self._mistake
            mark = "✓" if advice.missed_raise(made) else "✗"
            lines.append(f"{mark} {words.looking_back(view, advice, made, departed)}")
            if self.mode == "after" and not departed and not advice.missed_raise(made):
                lines.append(words.why(view, advice))
        if self._opinion:
            view, advice, departed = self._opinion
            lines.append(words.not_as_taught(view, departed) if departed else words.why(view, advice))
        if self._bet_advice:
            lines.append(bet_hint(self._bet_advice))
        return [Span(line, "gold") for line in lines]

    def review(self, view: View, command: Command) -> None:
        """Judge a move that has been made."""
        self._forget_mistakes()
        if self.mode != "off":
            job = partial(self._consider, view, self._preferences, command.move)
            self._screen.work("review", job, partial(self._reviewed, self._moves_made, command))

    def review_bet(self, view: View, seat: Seat) -> None:
        """Judge a seat's bet against the ramp. `view` is from before the deal."""
        if self.mode != "off" and self._counts(view):
            job = partial(self._preferences.counter.advise_bet, view)
            self._screen.work("review", job, partial(self._bet_reviewed, self._moves_made, seat))

    def before_round(self, view: View, go_on: Callable[[], object]) -> None:
        self._forget_mistakes()
        self.check.before_round(view, go_on)

    def next_mode(self, view: View) -> None:
        self._screen.casino.prefer(coach=next_in_cycle(COACH_MODES, self.mode))
        if self.mode != "before" or not view.in_play:
            self._screen.say(MODES[self.mode], "gold")

    @property
    def _preferences(self) -> Preferences:
        return self._screen.casino.preferences

    def _send_for_advice(self, scene: BlackjackScene) -> None:
        view, preferences = scene.view, self._preferences
        # Advice on the next bet would give away the count that is about to be checked.
        useful = view.in_play or (self._counts(view) and not self.check.due(view))
        asked = (view, preferences) if self.mode == "before" and useful and not scene.moving else None
        if asked == self._asked:
            return
        self._asked, self._opinion = asked, None
        if not asked or view.in_play:
            self._bet_advice = None
        if asked and view.in_play:
            self._screen.work("advice", partial(self._consider, view, preferences), partial(self._advised, asked))
        elif asked:
            self._screen.work("advice", partial(preferences.counter.advise_bet, view), partial(self._advised, asked))

    def _counts(self, view: View) -> bool:
        return self._preferences.held_to is Standard.COUNT and not why_no_counting(view.rules)

    def _consider(self, view: View, preferences: Preferences, made: Move | None = None) -> _Opinion:
        advice = advise(view, preferences.held_to, preferences.counter)
        return _Opinion(view, advice, departure(view, advice, self._taught_at, made))

    def _advised(self, asked: tuple[View, Preferences], advice: _Opinion | BetAdvice) -> None:
        if asked != self._asked:
            return
        if isinstance(advice, BetAdvice):
            self._bet_advice = advice
        else:
            self._opinion = advice

    def _reviewed(self, moves_made: int, command: Command, opinion: _Opinion) -> None:
        if moves_made == self._moves_made and opinion.advice.mistake(command) is not None:
            self._mistake = (opinion, command)

    def _bet_reviewed(self, moves_made: int, seat: Seat, advice: BetAdvice) -> None:
        if moves_made == self._moves_made:
            self._bet_mistake = bet_verdict(advice, seat.bet)

    def _forget_mistakes(self) -> None:
        self._mistake, self._bet_mistake = None, ""
        self._moves_made += 1
