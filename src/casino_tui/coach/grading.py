"""Grading a finished round: what the table was expected to give, and what each decision cost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice, judge
from casino_tui.coach.appraisal import appraise
from casino_tui.coach.counter import HI_LO_COUNTER, CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.odds.counting.edge import shoe_edge
from casino_tui.odds.rows import Row
from casino_tui.odds.side_bets import side_bet_edge


class Judgement(NamedTuple):
    advice: Advice
    cost: float
    """In `Money` units: above 0 for a mistake or a missed raise, else exactly 0."""
    missed_raise: bool

    @property
    def best(self) -> Command:
        return self.advice.best

    @property
    def mistake(self) -> bool:
        return self.cost > 0 and not self.missed_raise


@dataclass(frozen=True, slots=True)
class Decision:
    view: View
    row: Row | None
    """None for insurance."""
    command: Command
    verdicts: Mapping[Standard, Judgement]

    @property
    def upcard(self) -> int:
        return value(self.view.dealer[0])


@dataclass(frozen=True, slots=True)
class RoundGrade:
    expected: float
    """What the bets gain with perfect play, from the shoe as it stood at the deal, in `Money` units."""
    mistakes: float
    """What the decisions cost against perfect play: 0 or less, in `Money` units."""
    decisions: tuple[Decision, ...]


def grade(steps: Sequence[tuple[View, Command, object]], seat: int, counter: CardCounter = HI_LO_COUNTER) -> RoundGrade:
    """For the player in this seat, from the `replay` of a round."""
    decisions = tuple(
        _decision(view, command, counter) for view, command, _ in steps if view.in_play and view.turn == seat
    )
    cost = sum(decision.verdicts[Standard.PERFECT].cost for decision in decisions)
    return RoundGrade(_expected(steps[0][0], seat), 0.0 - cost, decisions)


def _expected(opening: View, index: int) -> float:
    rules, seat = opening.rules, opening.seats[index]
    on_the_side = sum(side_bet_edge(stake.bet, rules) * stake.amount for stake in seat.side_bets)
    return -shoe_edge(rules, opening.unseen) * seat.bet * seat.spots - on_the_side


def _decision(view: View, command: Command, counter: CardCounter) -> Decision:
    appraisal = appraise(view)
    advice = [judge(view, appraisal, standard, counter) for standard in Standard]
    verdicts = {it.standard: Judgement(it, it.mistake(command) or 0.0, it.missed_raise(command)) for it in advice}
    return Decision(view, advice[0].row, command, verdicts)
