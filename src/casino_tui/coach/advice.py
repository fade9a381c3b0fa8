"""What to do now, by the standard that the player chose. NumPy is loaded by the first advice, not by the import."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.view import View
from casino_tui.coach.appraisal import Appraisal, appraise
from casino_tui.coach.counter import HI_LO_COUNTER, CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.plays import IndexPlay
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.odds.rows import Row, row_for
from casino_tui.odds.values import DealerChances
from casino_tui.table import Phase

_AFTER_A_RAISE = (Move.STAND, Move.HIT)


@dataclass(frozen=True, slots=True)
class Advice:
    standard: Standard
    best: Command
    """What the standard says. Only under `perfect` is that always the move that is worth most."""
    appraisal: Appraisal
    row: Row | None
    """The hand's row of the chart. Insurance has none."""
    index: IndexPlay | None = None
    """The index play that decided, if one did."""
    count: int = 0
    """What the indices went by, under that standard."""
    system: System = HI_LO
    then: Move | None = None
    """Where the best move is a raise, the hit or stand that follows it."""

    @property
    def values(self) -> Mapping[Move, float]:
        """What each legal move is expected to gain for the cards seen, in `Money` units."""
        return self.appraisal.values

    @property
    def bust(self) -> float:
        """The chance that a hit busts the hand."""
        return self.appraisal.bust

    @property
    def dealer(self) -> DealerChances:
        return self.appraisal.dealer

    def mistake(self, command: Command) -> float | None:
        """What a legal command costs against the best, in `Money` units. None if it is worth as much or more."""
        return self.appraisal.loss(command, self.best) if command.move in self.values else None

    def missed_raise(self, command: Command) -> bool:
        """Whether all that was wrong with a command is that it left out the raise, or some of it."""
        if self.then is None or self.mistake(command) is None:
            return False
        if command.move in _AFTER_A_RAISE:
            return self.appraisal.loss(command, Command(self.then)) is None
        return command.move is Move.DOUBLE


def advise(view: View, standard: Standard, counter: CardCounter = HI_LO_COUNTER) -> Advice:
    """For the player whose turn it is, in the insurance or the playing phase."""
    return judge(view, appraise(view), standard, counter)


def judge(view: View, appraisal: Appraisal, standard: Standard, counter: CardCounter = HI_LO_COUNTER) -> Advice:
    """Advice from values that are already worked out. In a game that cannot be counted, a counter follows the chart."""
    advice = _choose(view, appraisal, standard, counter)
    if not advice.best.amount:
        return advice
    raised = replace(appraisal, values={move: appraisal.values[move] for move in _AFTER_A_RAISE})
    return replace(advice, then=_choose(view, raised, standard, counter).best.move)


def _choose(view: View, appraisal: Appraisal, standard: Standard, counter: CardCounter) -> Advice:
    legal, upcard, hand = appraisal.values, value(view.dealer[0]), view.hand
    row = None if view.phase is Phase.INSURANCE else row_for(hand.holding, legal)
    if standard == Standard.PERFECT:
        return Advice(standard, appraisal.perfect, appraisal, row)
    if standard == Standard.COUNT and not why_no_counting(view.rules):
        count = counter.system.count(view.unseen)
        move, play = counter.indices(view.rules).decide(hand.cards, upcard, count, legal)
        return Advice(standard, appraisal.command(move), appraisal, row, play, count, counter.system)
    move = Move.DECLINE if row is None else basic_chart(view.rules).play(hand.holding, upcard, legal)
    return Advice(standard, appraisal.command(move), appraisal, row)
