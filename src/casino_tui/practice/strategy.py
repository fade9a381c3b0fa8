"""The question of strategy: a hand against an upcard."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.counter import HI_LO_COUNTER, CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.odds.chart import Chart, stages
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.rows import ROWS, UPCARDS, Row
from casino_tui.odds.steps import Step
from casino_tui.practice.hands import deal
from casino_tui.practice.question import Answer, Question

HANDS = {"all": ("hard", "soft", "pair"), "hard": ("hard",), "soft": ("soft",), "pairs": ("pair",)}
"""The kinds of row in each choice of hands."""
_USUAL = {"hard": range(8, 18), "soft": range(13, 21), "pair": UPCARDS}
"""The other rows have one obvious play or are rare, and are asked only once they have been missed in real play."""
_RESCUES = {"doubled": range(12, 18)}
_FREE_HANDS = {"free hard": range(12, 18), "free soft": range(16, 21)}
_DRAWN_SHARE = 0.25


def topic_of(row: Row, upcard: int) -> str:
    return f"{row.kind} {row.number} v {upcard}"


_PAID_ROWS = (*ROWS, *(Row("doubled", row.number) for row in ROWS if row.kind == "hard"))
CELLS = {topic_of(row, up): (row, up) for row in (*_PAID_ROWS, *(row.free for row in _PAID_ROWS)) for up in UPCARDS}


class Taught(NamedTuple):
    """What the course has taught so far."""

    chart: Chart
    blocks: tuple[Step, ...]
    moves: frozenset[Move]


@dataclass(frozen=True, slots=True)
class HandQuestion(Question):
    view: View
    advice: Advice
    count: int | None = None
    """The count, where the standard goes by it."""

    def cost(self, answer: Answer) -> float | None:
        loss = self.advice.mistake(self.advice.appraisal.command(Move(str(answer))))
        return None if loss is None else loss / self.advice.appraisal.stake


@dataclass(frozen=True, slots=True)
class TaughtQuestion(HandQuestion):
    block: Step | None = None
    """The one that taught its play. With none, the play is the dealer's."""


def every_topic(hands: str) -> tuple[str, ...]:
    return tuple(topic for topic, (row, _) in CELLS.items() if row.plain.kind in HANDS[hands])


def usual_topics(rules: Rules, hands: str) -> tuple[str, ...]:
    usual = _USUAL | (_RESCUES if rules.rescue else {}) | (_FREE_HANDS if rules.free_splits else {})
    return tuple(topic for topic in every_topic(hands) if (row := CELLS[topic][0]).number in usual.get(row.kind, ()))


def ask(
    rules: Rules, standard: Standard, topic: str, level: int, chance: Random, counter: CardCounter = HI_LO_COUNTER
) -> HandQuestion:
    """A hand that is new or just missed has two cards. Later it may have three, which rules out some plays."""
    counting = standard is Standard.COUNT and not why_no_counting(rules)
    view = deal(rules, *CELLS[topic], chance, drawn=level > 0 and chance.random() < _DRAWN_SHARE, used=counting)
    advice = advise(view, standard, counter)
    return HandQuestion(topic, legal_moves(view), advice.best.move, view, advice, advice.count if counting else None)


def ask_taught(taught: Taught, topic: str, chance: Random) -> TaughtQuestion:
    """A move that is still to be taught is neither offered nor held against the player."""
    row, upcard = CELLS[topic]
    sizes = list(stages(taught.chart.code(row, upcard)))
    view = deal(taught.chart.rules, row, upcard, chance, drawn=chance.choice(sizes) - 2)
    moves = tuple(move for move in legal_moves(view) if move in taught.moves)
    right, advice = taught.chart.play(view.hand.holding, upcard, moves), advise(view, Standard.BASIC)
    known = replace(advice.appraisal, values={move: advice.values[move] for move in moves})
    advice = replace(
        advice, best=known.command(right), appraisal=known, then=advice.then if right is Move.DOUBLE else None
    )
    block = next((block for block in reversed(taught.blocks) if (row, upcard) in block.cells), None)
    return TaughtQuestion(topic, moves, right, view, advice, block=block)
