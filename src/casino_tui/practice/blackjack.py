"""The blackjack course: the lesson, the table's chart a block at a time, and an exam."""

from collections.abc import Iterable
from dataclasses import replace

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.odds.chart import stages
from casino_tui.odds.rows import UPCARDS, Row
from casino_tui.odds.steps import Steps, steps_for
from casino_tui.practice import strategy
from casino_tui.practice.course import Course, Goal, Kind, Step
from casino_tui.practice.drills import Drill
from casino_tui.practice.strategy import CELLS, topic_of

STEP_GOAL = Goal(quick=6, full=10)
EXAM_GOAL = Goal(quick=30, full=30, slips=2)
_LESSONS = ("blackjack/downtown", "blackjack/coconut")
_RARE = tuple(Row("hard", points) for points in (5, 6, 7, 18, 19))
"""They are asked only by a step that teaches them."""
_MOVES = {"D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
"""By their letters in the chart. Hitting and standing are known from the lesson."""


def outline(rules: Rules) -> Course:
    """The lesson need not wait for the steps."""
    lesson = Step("lesson", Kind.LESSON, table=rules.name, scripts=_LESSONS)
    return Course("blackjack", f"course/blackjack/{rules.name}", BLACKJACK, rules, (lesson,), ready=False)


def course(rules: Rules, hands: str, standard: Standard, counter: CardCounter) -> Course:
    """It is slow the first time for a table. All but `rules` are for the practice at its end."""
    chart, begun = steps_for(rules), outline(rules)
    taught = [_step(rules, chart, number) for number in range(1, len(chart.steps) + 1)]
    whole = _drill(rules, chart, len(taught), strategy.usual_topics(rules, "all"))
    # The exam has a hand from each step. The rest come from anywhere, so plain hits and stands are asked too.
    each_step = [replace(whole, topics=step.drills[0].topics) for step in taught]
    anywhere = [whole] * max(EXAM_GOAL.full - len(taught), 1)
    steps = (
        *begun.steps,
        *taught,
        Step("exam", Kind.EXAM, (*anywhere, *each_step), EXAM_GOAL, shuffled=True),
        Step("card", Kind.CARD),
        Step("seat", Kind.SEAT),
        practice(rules, hands, standard, counter),
    )
    return replace(begun, steps=steps, ready=True, chart=chart)


def practice(rules: Rules, hands: str, standard: Standard, counter: CardCounter) -> Step:
    """The whole chart, judged as the coach would at the table."""
    usual = Drill(
        progress_key(rules),
        strategy.usual_topics(rules, hands),
        lambda cue: strategy.ask(rules, standard, cue.topic, cue.level, cue.chance, counter),
        slow=True,
    )
    missed = replace(usual, topics=strategy.every_topic(hands), only_missed=True)
    return Step("practice", Kind.PRACTICE, (usual, usual, missed), shuffled=True)


def progress_key(rules: Rules) -> str:
    return f"strategy/{rules.name}"


def _step(rules: Rules, chart: Steps, number: int) -> Step:
    """Its own hands, among lookalikes that are played otherwise, earlier steps' hands, and any that were missed.

    A hand whose play a later step changes is left out where it can be, so that nothing has to be unlearnt.
    """
    block, earlier = chart.steps[number - 1], chart.steps[: number - 1]
    now, final = chart.chart_after(number), chart.chart_with(chart.steps)
    changing = (cell for step in chart.steps[number:] for cell in step.cells)
    later = {topic_of(*cell) for cell in changing if stages(now.code(*cell))[2] != stages(final.code(*cell))[2]}
    usual = set(strategy.usual_topics(rules, "all"))
    cells = [topic_of(*cell) for cell in block.cells]
    lasting = [topic for topic in cells if topic not in later] or cells
    own = _drill(
        rules, chart, number, [topic for topic in lasting if topic in usual or CELLS[topic][0] in _RARE] or lasting
    )
    settled = usual - later - set(cells)
    beside = (topic for each in own.topics for topic in _neighbours(*CELLS[each]) if topic in settled)
    near = replace(own, topics=tuple(dict.fromkeys(beside)))
    taught = (topic_of(*cell) for step in earlier for cell in step.cells)
    review = replace(own, topics=tuple(topic for topic in dict.fromkeys(taught) if topic in settled))
    elsewhere = later.union(own.topics)
    missed = replace(own, topics=tuple(topic for topic in CELLS if topic not in elsewhere), only_missed=True)
    mix = (own, own, own, near, review if review.topics else near, missed)
    drills = tuple(drill for drill in mix if drill.topics)
    return Step(block.key, Kind.DRILL, drills, STEP_GOAL, shuffled=True, block=block)


def _drill(rules: Rules, chart: Steps, number: int, topics: Iterable[str]) -> Drill:
    """It offers only the moves that the first `number` steps have taught."""
    blocks = chart.steps[:number]
    letters = {letter for block in blocks for code in block.cells.values() for letter in code}
    moves = {Move.HIT, Move.STAND, *(move for letter, move in _MOVES.items() if letter in letters)}
    taught = strategy.Taught(chart.chart_after(number), blocks, frozenset(moves))
    return Drill(
        progress_key(rules), tuple(topics), lambda cue: strategy.ask_taught(taught, cue.topic, cue.chance), slow=True
    )


def _neighbours(row: Row, upcard: int) -> list[str]:
    """The cells up to two away, in its row and in its column."""
    column = UPCARDS.index(upcard)
    along = [topic_of(row, other) for other in UPCARDS[max(column - 2, 0) : column + 3]]
    return along + [topic_of(Row(row.kind, row.number + away), upcard) for away in (-2, -1, 1, 2)]
