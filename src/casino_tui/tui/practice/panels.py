"""The panels beside a drill: the answers on offer, and the score."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.moves import Move
from casino_tui.practice.course import Goal
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import Progress
from casino_tui.practice.strategy import HandQuestion
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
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


class DrillScore(NamedTuple):
    goal: Goal | None
    answers: tuple[bool, ...]
    """Since the drill was opened."""
    progress: Progress
    seconds: float | None
    """What the last answer took."""
    best_seconds: float | None


def answer_keys(question: Question) -> dict[str, Answer]:
    """Moves have the keys that they have at the table, and numbers have letters, which cannot be taken for them."""
    moves: dict[str, Answer] = {key: move for key, move in MOVE_KEYS.items() if move in question.choices}
    return moves or dict(zip(CHOICE_KEYS, question.choices, strict=False))


def _panel(canvas: Canvas, title: str, ink: str = "line") -> Region:
    area = canvas.area.shrink((1 if canvas.height > 12 else 0, 1, 0, 1))
    canvas.box(area, ink, "panel", title)
    return area.shrink((1, 2, 1, 2))


def _in_place_of_choices(state: DrillState) -> tuple[str, str] | None:
    if state.turned is not None:
        return ("Keep the count.", "You answer after.") if state.turned else ("Ready?", "Enter deals.")
    return ("Type it,", "then press Enter.") if state.typed and state.miss is None else None


class Answers(Drawing[DrillState]):
    """After a miss the right one is marked, and in free practice each move shows what it is worth."""

    def draw(self, canvas: Canvas, state: DrillState) -> None:
        question, missed = state.question, state.miss is not None
        values = question.advice.values if missed and type(question) is HandQuestion else {}
        inside = _panel(canvas, "Gain per coconut" if values else "Your answer", "gold" if missed else "line")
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
        goal, answers, progress, seconds, best = state
        left = goal.left(answers) if goal else 0
        inside = _panel(canvas, f"{left} to go" if goal else "Score")
        across = (inside.width + 1) // 2
        marks = [Span("✓ ", "win bold") if right else Span("✗ ", "lose bold") for right in answers]
        marks = [*marks, *[Span("○ ", "soft")] * left][max(len(answers) - (across if goal else 2 * across), 0) :]
        rows: list[tuple[list[Span], str]] = [
            (marks[:across], ""),
            (marks[across : 2 * across], ""),
            ([Span("Right")], f"{sum(answers)} of {len(answers)}" if answers else "-"),
            ([Span("Time")], "-" if seconds is None else words.seconds(seconds)),
        ]
        if best:
            rows.append(([Span("Best")], words.seconds(best)))
        elif not goal:
            streak = first_fit(
                inside.width - 7, f"{progress.streak}, best {progress.best_streak}", str(progress.streak)
            )
            rows += [([Span("Streak")], streak), ([Span("To review")], str(progress.to_review))]
        step = 2 if inside.height >= 2 * len(rows) - 1 else 1
        top = inside.y + (inside.height - step * (len(rows) - 1)) // 2
        for index, (line, figure) in enumerate(rows):
            canvas.line(inside.x, top + step * index, line)
            canvas.right(inside.right, top + step * index, figure, "gold bold")
