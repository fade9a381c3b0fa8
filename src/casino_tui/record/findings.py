"""What one round adds to the record."""

from collections.abc import Iterator
from contextlib import suppress
from functools import singledispatch
from typing import NamedTuple

from casino_tui.blackjack.cards import ACE, TEN, total, value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.payout import makes_dealer_draw
from casino_tui.blackjack.state import Kind
from casino_tui.coach.counter import USUAL_TOP, CardCounter, chosen_counter
from casino_tui.coach.grading import Decision, RoundGrade, grade
from casino_tui.errors import Refused
from casino_tui.odds import craps
from casino_tui.odds.counting.systems import HI_LO
from casino_tui.odds.hand import dealer_chances, lasts
from casino_tui.record.past import Past, PastBlackjack, PastCraps
from casino_tui.store import preferences
from casino_tui.store.database import Database
from casino_tui.store.grades import CellAccuracy, Frequency, HandKind, Happening, Missed
from casino_tui.store.rounds import Stored

INSURANCE: tuple[HandKind, int] = ("insurance", 0)
"""In place of a row of the chart."""
_NO_MORE_CARDS = (TEN, TEN, ACE)
_USUAL_COUNTER = chosen_counter()


class Findings(NamedTuple):
    expected: float
    mistakes: float
    variance: float
    """Of the round's luck, in `Money` squared."""
    frequencies: tuple[Frequency, ...]
    accuracy: tuple[CellAccuracy, ...] = ()
    misses: tuple[Missed, ...] = ()
    single_roll: bool = False


def counter_of(database: Database, player: int) -> CardCounter:
    """The count that a player's decisions are graded by. Preferences that make no sense give the usual one."""
    saved = preferences.load(database, player)
    count, indices = saved.get("count", HI_LO.key), saved.get("indices", USUAL_TOP)
    with suppress(Refused):
        if isinstance(count, str) and isinstance(indices, int):
            return chosen_counter(count, max(indices, 0))
    return _USUAL_COUNTER


@singledispatch
def examine(past: Past, counter: CardCounter = _USUAL_COUNTER) -> Findings:
    """Each game registers its own."""
    raise NotImplementedError


@examine.register
def _craps(past: PastCraps, counter: CardCounter = _USUAL_COUNTER) -> Findings:
    expected = craps.expected(past.rules, past.play)
    # A long shot's luck is lopsided. Taking a third of the variance from what happened corrects the bell curve for it.
    variance = (2 * craps.variance(past.rules, past.play) + (past.stored.net - expected) ** 2) / 3
    totals = [Frequency("total", sum(dice), seen=1) for dice in past.play.rolls]
    faces = [Frequency("face", face, seen=1) for dice in past.play.rolls for face in dice]
    return Findings(expected, 0.0, variance, (*totals, *faces), single_roll=past.rules.layout == "full")


def grade_past(past: PastBlackjack, counter: CardCounter = _USUAL_COUNTER) -> RoundGrade:
    """A move that the rules of play no longer allow stays in the history, and goes ungraded."""
    deal, *decisions = past.steps
    allowed = [(view, command, events) for view, command, events in decisions if command.move in legal_moves(view)]
    return grade([deal, *allowed], past.stored.seat, counter)


@examine.register
def _blackjack(past: PastBlackjack, counter: CardCounter = _USUAL_COUNTER) -> Findings:
    graded, stored = grade_past(past, counter), past.stored
    # How far a round can swing depends on how it is played, so its own swing is the estimate.
    variance = (past.stored.net - graded.expected - graded.mistakes) ** 2
    accuracy = tuple(cell for decision in graded.decisions for cell in _accuracy(decision, stored))
    misses = tuple(_misses(past, graded))
    return Findings(graded.expected, graded.mistakes, variance, tuple(_frequencies(past)), accuracy, misses)


def _misses(past: PastBlackjack, graded: RoundGrade) -> Iterator[Missed]:
    for index, decision in enumerate(graded.decisions):
        for standard, verdict in decision.verdicts.items():
            if verdict.cost and decision.row:
                moves = (decision.command.move, verdict.best.move)
                raising = int(past.rules.double == "raise" and Move.DOUBLE in moves)
                cell, cost = (*decision.row, decision.upcard), verdict.cost / past.seat.bet
                yield Missed(standard, past.stored.id, index, past.stored.rules, *cell, cost, raising)


def _accuracy(decision: Decision, stored: Stored) -> Iterator[CellAccuracy]:
    kind, number = decision.row or INSURANCE
    for standard, verdict in decision.verdicts.items():
        cell = CellAccuracy(standard, stored.rules, kind, number, decision.upcard, decisions=1)
        if verdict.missed_raise:
            cell = cell._replace(missed_raises=1, raises_cost=verdict.cost)
        elif verdict.mistake:
            # A wrong hit or stand is set against the right one, whether or not a raise should have come first.
            made, then = decision.command.move, verdict.advice.then
            best = then if then and made in (Move.HIT, Move.STAND) else verdict.best.move
            cell = cell._replace(misses=1, cost=verdict.cost, last_miss_round=stored.id)
            cell = cell._replace(last_miss_move=made, last_miss_best=best)
        yield cell


def _frequencies(past: PastBlackjack) -> Iterator[Frequency]:
    """Each chance is for the cards then left: a fresh shoe's would be slightly off, and a long record would show it."""
    end, shoe, events = past.end, past.steps[0][0].unseen, past.events
    if end.ran_dry:
        return
    natural = 2 * shoe[ACE - 1] * shoe[TEN - 1] / (sum(shoe) * (sum(shoe) - 1))
    yield _trial("natural", 0, end.seats[past.stored.seat].hands[0].natural, natural)
    yield _trial("dealer-natural", 0, end.dealer_natural, natural)
    before = events[[event.kind for event in events].index(Kind.REVEAL) - 1].view
    upcard = value(end.dealer[0])
    if _dealer_plays(past) and not end.dealer_natural and lasts(_NO_MORE_CARDS, upcard, before.unseen):
        chances = dealer_chances(past.rules, upcard, before.unseen)
        yield _trial("dealer-bust", upcard, total(end.dealer).points > 21, chances.over_21)


def _dealer_plays(past: PastBlackjack) -> bool:
    """Told from the players' hands alone: going by the dealer's own cards would favour those that need no draw."""
    hands = (hand for seat in past.end.seats for hand in seat.hands)
    return any(not hand.bust and makes_dealer_draw(past.rules, hand.holding) for hand in hands)


def _trial(event: Happening, number: int, happened: bool, chance: float) -> Frequency:
    return Frequency(event, number, 1, happened, chance, chance * (1 - chance))
