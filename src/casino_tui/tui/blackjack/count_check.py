"""Asking a counter for the running count, between rounds."""

from collections.abc import Callable
from functools import partial

from casino_tui.blackjack.view import View
from casino_tui.errors import Refused, StoreError
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.systems import parse_running_count
from casino_tui.store import count_checks
from casino_tui.table import Phase
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.words.blackjack.counting import check_question, check_verdict


class CountCheck:
    """It comes before each shuffle, and if the player chooses, every few rounds."""

    def __init__(self, screen: CasinoScreen) -> None:
        self._screen = screen
        self._rounds = 0
        """Since the last check."""

    def round_over(self) -> None:
        self._rounds += 1

    def due(self, view: View) -> bool:
        wanted = self._screen.casino.preferences
        if not wanted.count_check or view.rules.shuffle == "every-round" or why_no_counting(view.rules):
            return False
        return self._rounds > 0 and (view.shuffle_due or 0 < wanted.count_check_every <= self._rounds)

    def before_round(self, view: View, go_on: Callable[[], object]) -> None:
        """Open the next round, after a check if one is due."""
        if view.phase is Phase.SETTLED and self.due(view):
            question = check_question(self._screen.casino.preferences.counter.system)
            hint = "Enter alone skips the check."
            self._screen.ask(question, partial(self._mark, view, go_on), label="Answer", hint=hint)
        else:
            go_on()

    def _mark(self, view: View, go_on: Callable[[], object], typed: str) -> None:
        screen, casino = self._screen, self._screen.casino
        system, answer = casino.preferences.counter.system, parse_running_count(typed) if typed.strip() else None
        count, self._rounds = system.running_count(view.unseen, view.rules.decks), 0
        if answer is not None:
            count_checks.add(casino.database, casino.party.lead.id, system.key, count, answer)
        verdict = check_verdict(count, answer)
        try:
            go_on()
        except StoreError:
            raise
        except Refused as refusal:
            # It is the bet that is refused. Raised from here, that would ask for the count again.
            screen.say(f"{verdict} {refusal}", "lose bold")
        else:
            shuffled = " The shoe is shuffled." if view.shuffle_due else ""
            screen.say(verdict + shuffled, "win bold" if answer == count else "gold")
