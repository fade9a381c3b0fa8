"""The coach's corner of the blackjack table. While the coach is off, the table's placard stands there."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice
from casino_tui.money import COCONUT, format_short_signed
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, wrap
from casino_tui.tui.blackjack.shoe import side_panel
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.blackjack.advice import percent, worth
from casino_tui.words.blackjack.play import move_name
from casino_tui.words.blackjack.rules import placard

MODES = {
    "off": "The coach is off.",
    "after": "The coach speaks after a mistake.",
    "before": "The coach shows each choice before you act.",
}


class Coaching(NamedTuple):
    rules: Rules
    mode: str = "off"
    standard: str = ""
    advice: Advice | None = None
    view: View | None = None
    """Of the hand that `advice` is about."""
    made: Command | None = None
    """The move that `advice` looks back on."""


class CoachCorner(Drawing[Coaching]):
    def draw(self, canvas: Canvas, state: Coaching) -> None:
        area = side_panel(canvas)
        title = "House rules" if state.mode == "off" else f"Coach · {state.standard}"
        canvas.box(area, "gold" if state.advice else "line", "panel", "Last move" if state.made else title)
        inside = area.shrink((1, 2, 1, 2))
        if state.advice and state.view:
            self._values(canvas, inside, state.view, state.advice, state.made)
            return
        if state.mode == "off":
            lines = [Span(text, "soft" if row else "text bold") for row, text in enumerate(placard(state.rules))]
        else:
            lines = [Span(text, "soft") for text in wrap(MODES[state.mode], inside.width)]
        lines = lines[: inside.height]
        step = 2 if state.mode == "off" and 2 * len(lines) <= inside.height + 1 else 1
        for row, line in enumerate(lines):
            y = inside.y + (inside.height - step * (len(lines) - 1) - 1) // 2 + step * row
            canvas.centre(y, first_fit(inside.width + 2, line.text), line.ink, inside.x - 1, inside.width + 2)

    def _values(self, canvas: Canvas, area: Region, view: View, advice: Advice, made: Command | None) -> None:
        ranked = sorted(advice.values, key=lambda move: -advice.values[move])
        chances = [("Dealer busts", advice.dealer.bust)] if advice.row else []
        chances += [("A hit busts", advice.bust)] if Move.HIT in advice.values else []
        chances += [("Dealer's 22", chance) for end, chance in advice.dealer.stands if end == 22 and advice.row]
        chances = (chances or [("Blackjack", advice.dealer.natural)])[: max(area.height - len(ranked), 0)]
        step = 2 if area.height >= 2 * len(ranked) + len(chances) + 1 else 1
        y = area.y + max(area.height - step * len(ranked) - len(chances), 0) // 2
        largest = max(abs(value) for value in advice.values.values()) or 1
        for move in ranked:
            value, best = advice.values[move], move is advice.best.move
            amount = worth(value)
            if len(amount) > area.width - 11:
                amount = format_short_signed(round(value / COCONUT) * COCONUT, area.width - 12)
            colour = "win" if value > 0 else "lose"
            if best:
                canvas.fill(Region(area.x - 1, y, area.width + 2, 1), "select")
            name = first_fit(area.width - len(amount) - 2, move_name(view, move), move.value) or move.value
            mark = "▸" if best else " "
            if made and move is made.move:
                mark = "✓" if advice.missed_raise(made) else "✗"
            canvas.text(area.x - 1, y, f"{mark} {name.capitalize()}", "on-select bold" if best else "text")
            canvas.right(area.right, y, amount, "on-select bold" if best else colour)
            if step > 1:
                canvas.text(area.x + 1, y + 1, "▔" * max(round(abs(value) / largest * (area.width - 1)), 1), colour)
            y += step
        for row, (label, chance) in enumerate(chances, y):
            canvas.text(area.x, row, label, "soft")
            canvas.right(area.right, row, percent(chance), "soft")
