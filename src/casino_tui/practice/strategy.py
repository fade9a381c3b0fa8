"""The strategy drill: a hand against an upcard, judged by the coach."""

import json
from dataclasses import dataclass, replace
from random import Random

from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice, advise
from casino_tui.coach.counter import HI_LO_COUNTER, CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.rows import ROWS, UPCARDS, Row
from casino_tui.practice.hands import deal
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import Progress
from casino_tui.record.misses import Miss
from casino_tui.record.past import same_game
from casino_tui.settings import TableRules

HANDS = {"all": ("hard", "soft", "pair"), "hard": ("hard",), "soft": ("soft",), "pairs": ("pair",)}
"""The kinds of row in each choice of hands."""
_TAUGHT = {"hard": range(8, 18), "soft": range(13, 21), "pair": UPCARDS}
"""The other rows have one obvious play or are rare, and are asked only once they have been missed in real play."""
_RESCUES = {"doubled": range(12, 18)}
_FREE_HANDS = {"free hard": range(12, 18), "free soft": range(16, 21)}
_DRAWN_SHARE = 0.25
_AT = " at "
"""In the topic of a hand missed under other rules than the drill's, those rules follow this."""


def topic_of(row: Row, upcard: int) -> str:
    return f"{row.kind} {row.number} v {upcard}"


_PAID_ROWS = (*ROWS, *(Row("doubled", row.number) for row in ROWS if row.kind == "hard"))
CELLS = {topic_of(row, up): (row, up) for row in (*_PAID_ROWS, *(row.free for row in _PAID_ROWS)) for up in UPCARDS}


@dataclass(frozen=True, slots=True)
class HandQuestion(Question):
    view: View
    advice: Advice
    count: int | None
    """The count, where the standard goes by it."""

    def cost(self, answer: Answer) -> float | None:
        loss = self.advice.mistake(self.advice.appraisal.command(Move(str(answer))))
        return None if loss is None else loss / self.advice.appraisal.stake


def topic_of_miss(miss: Miss, drilled: TableRules) -> str:
    """The right play may be another under the drill's rules, so a miss from elsewhere keeps its own."""
    cell = topic_of(miss.row, miss.upcard)
    if isinstance(drilled, Rules) and same_game(miss.rules) == same_game(drilled):
        return cell
    return f"{cell}{_AT}{json.dumps([miss.rules.name, miss.rules.differences(STRIP)])}"


def cell_of(topic: str) -> str:
    return topic.partition(_AT)[0]


def topics(rules: Rules, hands: str, progress: Progress) -> tuple[str, ...]:
    """A miss from another table is among them until it is mastered."""
    cells = {topic: row for topic, (row, _) in CELLS.items() if row.plain.kind in HANDS[hands]}
    taught = _TAUGHT | (_RESCUES if rules.rescue else {}) | (_FREE_HANDS if rules.free_splits else {})
    own = (
        topic for topic, row in cells.items() if row.number in taught.get(row.kind, ()) or topic in progress.memories
    )
    unmastered = (topic for topic, memory in progress.memories.items() if not memory.mastered)
    return (*own, *(topic for topic in unmastered if _AT in topic and cell_of(topic) in cells))


def ask(
    rules: Rules, standard: Standard, topic: str, level: int, chance: Random, counter: CardCounter = HI_LO_COUNTER
) -> HandQuestion:
    """A hand that is new or just missed has two cards. Later it may have three, which rules out some plays."""
    if _AT in topic:
        rules = _rules_in(topic)
    counting = standard is Standard.COUNT and not why_no_counting(rules)
    view = deal(
        rules, *CELLS[cell_of(topic)], chance, drawn=level > 0 and chance.random() < _DRAWN_SHARE, used=counting
    )
    advice = advise(view, standard, counter)
    return HandQuestion(topic, legal_moves(view), advice.best.move, view, advice, advice.count if counting else None)


def _rules_in(topic: str) -> Rules:
    try:
        name, settings = json.loads(topic.partition(_AT)[2])
        return replace(STRIP.changed(settings), name=str(name))
    except (AttributeError, TypeError, ValueError):
        raise Refused("The rules that were saved with a missed hand cannot be read.") from None
