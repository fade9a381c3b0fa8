"""The Daily in lines: the blackjack table, with the day's hands and its score."""

import sys
from collections.abc import Callable, Sequence
from datetime import date

from casino_tui.blackjack.state import Event, Kind
from casino_tui.casino.casino import Casino
from casino_tui.cli.lines.blackjack import BlackjackRoom
from casino_tui.cli.lines.room import Answer
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import Day, saved_day, streak, streak_to
from casino_tui.daily.sitting import BETTING_MOVES, DailySitting
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, to_number
from casino_tui.words.daily import sentences as words

_DAY_TO_COME = "That day is still to come, so this is practice, and nothing is saved."


class DailyRoom(BlackjackRoom):
    def __init__(self, casino: Casino, day: date, lobby: Callable[[], Answer]) -> None:
        self._daily = DailySitting(casino, day)
        super().__init__(casino, self._daily, lobby)

    def arrive(self) -> Answer:
        day = self._daily.day
        lines = [f"The Daily for {day.date}{f', number {day.number}' if day.number else ''}. {words.IDEA}"]
        if day.date > date.today():
            lines.append(_DAY_TO_COME)
        elif self._daily.counts:
            lines += self._streak_news(day)
        else:
            first = saved_day(self.casino, day.date)
            lines += [words.score(first), *self._for_a_friend(), words.FIRST_TRY_COUNTS]
        if self._daily.resumed:
            lines += ["Your hand resumes.", *self.look(), *self._explanation()]
        return Answer(self, lines)

    def play(self, word: str, rest: str) -> Answer:
        if word in ("join", "leave"):
            raise Refused("The Daily is for one player at a time.")
        self.coaching = self.coaching and self._coach_allowed
        return super().play(word, rest)

    def hint(self) -> Answer:
        if not self._coach_allowed:
            raise Refused("There is no coach on the try that counts.")
        return super().hint()

    def told(self, events: Sequence[Event], *first: str) -> Answer:
        # The verdict takes the place of the purse, which would look like a second score.
        lines = [line for event in events if event.kind is not Kind.SETTLED and (line := self.tell(event))]
        day = self._daily.day
        if any(event.kind is Kind.SETTLED for event in events):
            lines.append(" ".join(words.verdict(day.hands[-1])))
        if day.finished:
            lines += self._ending(day)
        return Answer(self, lines + self._explanation())

    def legal(self) -> list[str]:
        return [] if self._daily.day.finished else [move for move in super().legal() if move not in BETTING_MOVES]

    def prompt(self) -> str:
        if self._daily.day.finished:
            return "Lobby or quit?"
        if self._daily.view.in_play:
            return super().prompt()
        return f"Hand {len(self._daily.day.hands) + 1} of {HANDS}. Deal?"

    def help(self) -> list[str]:
        return [f"Legal now: {', '.join([*self.legal(), 'look', 'rules', 'lobby'])}."]

    def state(self) -> dict[str, object]:
        day = self._daily.day
        score = {
            "date": day.date.isoformat(),
            "number": day.number,
            "hands": HANDS,
            "played": len(day.hands),
            "counts": self._daily.counts,
            "perfect": sum(not hand.mistakes for hand in day.hands),
            "given_up": day.given_up / COCONUT,
            "net": to_number(day.net),
            "best_net": to_number(sum(hand.best_net for hand in day.hands)),
            "streak": streak(self.casino, date.today()),
            "share": self._share(ascii=self.casino.preferences.ascii),
        }
        return super().state() | {"daily": score}

    @property
    def _coach_allowed(self) -> bool:
        return self.casino.practice or not self._daily.counts

    def _ending(self, day: Day) -> list[str]:
        lines = [words.score(day), *words.second_looks_aloud(day)]
        if self._daily.counts:
            return [*lines, *self._streak_news(day), *self._for_a_friend()]
        return [*lines, _DAY_TO_COME if day.date > date.today() else words.FIRST_TRY_COUNTS]

    def _explanation(self) -> list[str]:
        return [words.EXPLAINED[move]] if (move := self._daily.new_move) else []

    def _streak_news(self, day: Day) -> list[str]:
        today = date.today()
        return [news] if (news := words.streak_news(day, streak(self.casino, today), today)) else []

    def _for_a_friend(self) -> list[str]:
        ascii = self.casino.preferences.ascii or "utf" not in sys.stdout.encoding.lower()
        return [words.legend(ascii=ascii), "For a friend:", *self._share(ascii=ascii).splitlines()]

    def _share(self, *, ascii: bool) -> str:
        """Of the first try, once that is finished."""
        first = saved_day(self.casino, self._daily.day.date)
        day = first if first.finished else self._daily.day
        return words.to_share(day, streak_to(self.casino, day.date), ascii=ascii)
