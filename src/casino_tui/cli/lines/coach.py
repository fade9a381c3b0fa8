"""The blackjack coach in lines: its settings, its hints, and what it says of a move or a bet."""

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.view import View
from casino_tui.casino.casino import Casino
from casino_tui.casino.preferences import ALL_INDICES, COACH_MODES
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.departure import departure
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, to_number
from casino_tui.odds.counting.coverage import check_counting, why_no_counting
from casino_tui.odds.counting.plays import parse_top
from casino_tui.odds.counting.ramp import check_suits, parse_ramp
from casino_tui.odds.counting.systems import parse_system
from casino_tui.practice.bookmark import taught_at
from casino_tui.words.blackjack import counting
from casino_tui.words.blackjack.advice import hint, mistake
from casino_tui.words.grammar import listed

_CHOICES = {"coach": COACH_MODES, "standard": tuple(each.value for each in Standard)}
_DEALING = (Move.DEAL, Move.REPEAT, Move.SKIP)


class LineCoach:
    COMMANDS = (*_CHOICES, "count", "indices", "ramp")
    HELP = (
        "; ".join(f"{key} {listed(values, 'or')}" for key, values in _CHOICES.items())
        + ". For counters: count NAME, indices NUMBER, ramp BETS."
    )

    def __init__(self, casino: Casino) -> None:
        self._casino = casino

    @property
    def counts(self) -> bool:
        """Whether the player is held to their count, and so to their ramp."""
        return self._casino.preferences.held_to is Standard.COUNT

    def command(self, word: str, rest: str, view: View) -> list[str]:
        """Change a setting. With nothing after it, `count`, `indices` or `ramp` says how it stands."""
        if word not in _CHOICES or (word, rest.lower()) == ("standard", Standard.COUNT):
            check_counting(view.rules)
        if word in _CHOICES:
            return self._choose(word, rest.lower())
        if word == "count":
            return self._count(rest, view)
        if word == "ramp":
            return self._ramp(rest, view)
        if rest:
            top = parse_top(rest)
            self._casino.prefer(indices=ALL_INDICES if top is None else top)
        found = self._casino.preferences.counter.indices(view.rules)
        plays = [play for play in (found.insurance, *found.plays) if play]
        return [f"{counting.hand(play)}: {counting.rule(play)}." for play in plays] or ["No index plays."]

    def hint(self, view: View) -> tuple[list[str], dict[str, object]]:
        """In sentences, and for JSON."""
        if view.in_play:
            advice = self._advice(view)
            values = {move: worth / COCONUT for move, worth in advice.values.items()}
            amount = {"amount": to_number(advice.best.amount)} if advice.best.amount else {}
            departed = departure(view, advice, taught_at(self._casino))
            return hint(view, advice, departed), {"best": advice.best.move, "ev": values, **amount}
        if not self.counts:
            raise Refused("The coach speaks once the cards are dealt.")
        bet = self._casino.preferences.counter.advise_bet(view)
        return [counting.bet_hint(bet)], {"bet": to_number(bet.bet), "count": bet.level, "sit_out": bet.sit_out}

    def fault(self, before: View, command: Command, after: View) -> str | None:
        """What was wrong with a command that took the table from `before` to `after`."""
        if before.in_play:
            advice = self._advice(before)
            return mistake(before, advice, command, departure(before, advice, taught_at(self._casino), command.move))
        seat = next((seat for seat in after.people if seat.name == before.seat.name), None)
        if not (self.counts and seat and command.move in _DEALING) or why_no_counting(before.rules):
            return None
        return counting.bet_verdict(self._casino.preferences.counter.advise_bet(before), seat.bet)

    def _advice(self, view: View) -> Advice:
        wanted = self._casino.preferences
        return advise(view, wanted.held_to, wanted.counter)

    def _choose(self, key: str, choice: str) -> list[str]:
        if choice not in _CHOICES[key]:
            raise Refused(f"After {key}, say {listed(_CHOICES[key], 'or')}.")
        self._casino.prefer(**{key: choice})
        return [f"{key.capitalize()}: {choice}."]

    def _count(self, typed: str, view: View) -> list[str]:
        system = self._casino.preferences.counter.system
        if not typed:
            running = counting.signed(system.running_count(view.unseen, view.rules.decks))
            true = f", and the true count {counting.signed(system.count(view.unseen))}" if system.balanced else ""
            return [f"{system.name}: the running count is {running}{true}."]
        if (chosen := parse_system(typed)) != system:
            self._casino.prefer(count=chosen.key, ramp="")  # A ramp's counts belong to one system.
        lines = [f"{chosen.name}: {counting.tags(chosen)}.", counting.how_counted(chosen, view.rules.decks)]
        return lines if self.counts else [*lines, "For the coach to go by your count, type: standard hi-lo."]

    def _ramp(self, typed: str, view: View) -> list[str]:
        if typed:
            ramp = parse_ramp(typed)
            check_suits(ramp, self._casino.preferences.counter.system)
            self._casino.prefer(ramp=str(ramp))
        counter = self._casino.preferences.counter
        return [counting.ramp_sentence(counter.ramp_at(view.rules), view.rules, counter.system)]
