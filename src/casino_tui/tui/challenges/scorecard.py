"""The Daily's score, and a mark for each of its hands."""

from casino_tui.challenges.daily import Day
from casino_tui.challenges.daily_hands import HANDS
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.cards import fan, size_for
from casino_tui.tui.art.letters import headline
from casino_tui.tui.art.signs import bulbs
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.challenges import daily as words

_WIDEST_MARK = 8


def hand_marks(day: Day) -> list[Span]:
    played = [Span("✗", "lose bold") if hand.mistakes else Span("✓", "win bold") for hand in day.hands]
    return played + [Span("·", "soft")] * (HANDS - len(played))


class Scorecard(Drawing[Day]):
    GROUND = "rail"

    def draw(self, canvas: Canvas, state: Day) -> None:
        bulbs(canvas, canvas.area)
        sign, marks = canvas.area.shrink((1, 3, 1, 3)).split_horizontal(-2)
        title = "THE DAILY"
        if state.finished:
            title = f"{state.perfect_hands} OF {HANDS}" if state.given_up else "PERFECT"
        if not headline(canvas, sign, title, "gold"):
            canvas.centre(sign.y + sign.height // 2, title, "gold bold")
        step = min(marks.width // HANDS, _WIDEST_MARK)
        left = (canvas.width - step * HANDS) // 2
        for index, mark in enumerate(hand_marks(state)):
            canvas.centre(marks.y, str(index + 1), "soft", left + index * step, step)
            canvas.centre(marks.y + 1, [mark], x=left + index * step, width=step)


class CloseCall(Drawing[object]):
    """A hand that is hard to play, where there is room for a picture."""

    def draw(self, canvas: Canvas, state: object) -> None:
        held, dealer = canvas.area.split_vertical(canvas.width // 2)
        size = size_for(held.size)
        fan(canvas, held, ("AS", "7H"), size)
        fan(canvas, dealer, ("9D", None), size)


class HandMarks(Drawing[Day]):
    """One row, for the table."""

    def draw(self, canvas: Canvas, state: Day) -> None:
        marks = [mark._replace(text=f"{mark.text} ") for mark in hand_marks(state)]
        canvas.centre(0, [*marks, Span("  Given up ", "soft"), Span(words.given_up(state), "gold bold")])
