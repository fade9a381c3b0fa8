"""The panels beside a drill: the answers on offer, the score, and what is mastered."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.moves import Move
from casino_tui.odds.rows import UPCARDS
from casino_tui.practice.drills import Drill
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import MASTERED, Memory, Progress, TopicCounts
from casino_tui.practice.strategy import CELLS, HandQuestion, topic_of
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width
from casino_tui.tui.art.letters import figures
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.practice.stage import DrillState
from casino_tui.words.blackjack.advice import worth
from casino_tui.words.practice import drills as words

CHOICE_KEYS = "abcd"
_BUTTONS = ((5, 6), (5, 5), (3, 4), (3, 3), (1, 2), (1, 1))
"""Heights, each with the step from one button to the next."""
_VERDICTS = {
    "right": (" ▸ ", "win", "black", "won"),
    "wrong": (" ✗ ", "lose", "white", "lost"),
    "": ("   ", "line", "text", "panel"),
}
"""A button's mark, frame, ink and ground."""
_MARKS = {"new": Span("·", "soft"), "missed": Span("✗", "lose bold"), "seen": Span("○", "gold")}
_MARKS["mastered"] = Span("●", "win")


class DrillScore(NamedTuple):
    drill: Drill
    progress: Progress
    answers: tuple[bool, ...]
    """Since the drill was opened."""
    topic: str | None
    seconds: float | None
    """What the last answer took."""


def answer_keys(question: Question) -> dict[str, Answer]:
    """Moves have the keys that they have at the table, and numbers have letters, which cannot be taken for them."""
    moves: dict[str, Answer] = {key: move for key, move in MOVE_KEYS.items() if move in question.choices}
    return moves or dict(zip(CHOICE_KEYS, question.choices, strict=False))


def meter(standing: TopicCounts, width: int) -> list[Span]:
    """Mastered, then seen, then new. It is full only when everything is mastered."""
    counts = standing.mastered, standing.seen
    mastered, seen = (max(count * width // standing.topics, 1) if count else 0 for count in counts)
    return [
        Span("█" * mastered, "win"),
        Span("▒" * (seen - mastered), "gold"),
        Span("·" * (width - seen), "line", "felt"),
    ]


def _panel(canvas: Canvas, title: str, ink: str = "line") -> Region:
    area = canvas.area.shrink((1 if canvas.height > 12 else 0, 1, 0, 1))
    canvas.box(area, ink, "panel", title)
    return area.shrink((1, 2, 1, 2))


def _in_place_of_choices(state: DrillState) -> tuple[str, str] | None:
    if state.turned is not None:
        return ("Keep the count.", "You answer after.") if state.turned else ("Ready?", "Enter deals.")
    return ("Type it,", "then press Enter.") if state.typed and state.miss is None else None


class Answers(Drawing[DrillState]):
    """After a miss the right one is marked, and for a hand each shows what it is worth."""

    def draw(self, canvas: Canvas, state: DrillState) -> None:
        question, missed = state.question, state.miss is not None
        values = question.advice.values if missed and isinstance(question, HandQuestion) else {}
        inside = _panel(canvas, "Gain per 1 bet" if values else "Your answer", "gold" if missed else "line")
        if hint := _in_place_of_choices(state):
            middle = inside.y + inside.height // 2
            canvas.centre(middle - 1, hint[0], "text bold")
            canvas.centre(middle + 1, hint[1], "soft")
            return
        keys = answer_keys(question)
        height, step = next(it for it in _BUTTONS if it[1] * (len(keys) - 1) + it[0] <= inside.height or it == (1, 1))
        top = inside.y + (inside.height - step * (len(keys) - 1) - height) // 2
        for index, (key, answer) in enumerate(keys.items()):
            button = Region(inside.x - 1, top + index * step, inside.width + 2, height)
            canvas.hotspot(button, partial(KeyClicked, key))
            gain = worth(values[answer]) if isinstance(answer, Move) and values else ""
            self._button(canvas, button, state, key, answer, gain)

    def _button(self, canvas: Canvas, area: Region, state: DrillState, key: str, answer: Answer, gain: str) -> None:
        missed, name = state.miss is not None, words.answer_name(state.question, answer)
        verdict = "right" if missed and answer == state.question.right else "wrong" if answer == state.miss else ""
        mark, frame, ink, ground = _VERDICTS[verdict]
        if area.height > 1:
            canvas.box(area, frame)
            area = area.shrink((1, 1, 1, 1))
        canvas.fill(area, ground)
        y = area.y + area.height // 2
        cap = [Span(" "), Span(f" {key} ", "on-select bold", "select"), Span(" ")]
        x = canvas.line(area.x, y, [Span(mark, f"{ink} bold")] if missed else cap)
        if area.height > 1 and not isinstance(answer, Move):
            figures(canvas, area.shrink((0, 0, 0, 5)), name, ink)
        else:
            canvas.text(x, y, name, f"{ink} bold")
            canvas.right(area.right - 1 if area.width > 18 else area.right, y, gain, ink)


class Scoreboard(Drawing[DrillScore]):
    def draw(self, canvas: Canvas, state: DrillScore) -> None:
        inside, progress = _panel(canvas, "Score"), state.progress
        standing = progress.standing(state.drill.topics(progress))
        best = progress.best_seconds.get(state.topic or "")
        streak = f"{progress.streak}, best {progress.best_streak}"
        recent = state.answers[-((inside.width + 1) // 2) :]
        marks = [Span("✓ ", "win bold") if right else Span("✗ ", "lose bold") for right in recent]
        rows: list[tuple[list[Span], str]] = [
            ([*marks, Span("· " * ((inside.width + 1) // 2 - len(recent)), "soft")], ""),
            ([Span("Right")], f"{sum(state.answers)} of {len(state.answers)}"),
            ([Span("Streak")], first_fit(inside.width - 7, streak, str(progress.streak))),
            ([Span("Time")], "-" if state.seconds is None else words.seconds(state.seconds)),
            ([Span("Best")], words.seconds(best)) if best else ([Span("To go over")], str(standing.missed)),
            ([Span("Mastered")], f"{standing.mastered}/{standing.topics}"),
            (meter(standing, inside.width), ""),
        ]
        step = 2 if inside.height >= 2 * len(rows) - 1 else 1
        top = inside.y + (inside.height - step * (len(rows) - 1)) // 2
        for index, (line, figure) in enumerate(rows):
            canvas.line(inside.x, top + step * index, line)
            canvas.right(inside.right, top + step * index, figure, "gold bold")


class Mastery(Drawing[DrillScore]):
    """Every topic and how well it is known: for strategy, as a chart."""

    def draw(self, canvas: Canvas, state: DrillScore) -> None:
        inside = _panel(canvas, "What you know")
        legend = [[mark, Span(f" {name}", "soft")] for name, mark in _MARKS.items()]
        for index, line in enumerate(legend):
            canvas.line(inside.x + index % 2 * (inside.width // 2), inside.bottom - 2 + index // 2, line)
        strategy = state.drill.name == "strategy"
        lines, here = self._chart(state, inside.width) if strategy else self._list(state, inside.width)
        if not lines:
            return
        heading_rows = 1 if strategy else 0
        room = inside.height - 3 - heading_rows
        step = min(max(room // len(lines), 1), 3)
        first = min(max(here - room // 2, 0), max(len(lines) - room, 0))
        shown = lines[first : first + room]
        top = inside.y + heading_rows + (room - step * len(shown) + 1) // 2
        x = inside.x + (inside.width - max(map(line_width, lines))) // 2
        if strategy:
            cell = (line_width(lines[0]) - 4) // len(UPCARDS)
            heads = "".join(f"{RANKS[up - 1]:>{cell}}" for up in UPCARDS)
            canvas.text(x + 4, top - 1, heads, "gold bold")
        for index, line in enumerate(shown):
            canvas.line(x, top + step * index, line)

    def _chart(self, state: DrillScore, width: int) -> tuple[list[list[Span]], int]:
        cell = min((width - 4) // len(UPCARDS), 3)
        rows = list(dict.fromkeys(CELLS[topic][0] for topic in state.drill.topics(state.progress) if topic in CELLS))
        now = CELLS[state.topic][0] if state.topic in CELLS else None
        lines: list[list[Span]] = []
        here = 0
        for index, row in enumerate(rows):
            if index and row.kind != rows[index - 1].kind:
                lines.append([Span(row.kind.capitalize(), "soft")] if row != row.plain else [])
            here = len(lines) if row == now else here
            line = [Span(f"{row.label.replace('soft 12', 'A+A'):>4}", "gold bold" if row == now else "soft")]
            topics = [topic_of(row, upcard) for upcard in UPCARDS]
            marks = [_mark(state.progress.memories.get(topic)) for topic in topics]
            for (mark, lit), run in groupby(zip(marks, (topic == state.topic for topic in topics), strict=True)):
                if lit:
                    line += [Span(" " * (cell - 1)), Span(mark.text, "on-select", "select")]
                else:
                    line.append(Span(mark.text.rjust(cell) * len(list(run)), mark.ink))
            lines.append(line)
        return lines, here

    def _list(self, state: DrillScore, width: int) -> tuple[list[list[Span]], int]:
        topics, lines = state.drill.topics(state.progress), []
        # Any other drill's topic gives its answer away.
        now = state.topic if state.drill.name in ("running", "payouts", "deck") else None
        for topic in topics:
            memory = state.progress.memories.get(topic)
            name = f"{words.topic_name(state.drill, topic):<{min(width, 30) - 4}}"
            level = max(memory.level, 1) if memory else 0
            marks = [_mark(memory)] * level + [_MARKS["new"]] * (MASTERED - level)
            lines.append([Span(name, "gold bold" if topic == now else "text"), Span(" "), *marks])
        return lines, topics.index(now) if now in topics else 0


def _mark(memory: Memory | None) -> Span:
    return _MARKS["new" if not memory else "mastered" if memory.mastered else "seen" if memory.level else "missed"]
