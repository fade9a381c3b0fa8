"""The rules that are printed across the blackjack felt."""

from casino_tui.blackjack.rules import Rules
from casino_tui.tui.art.canvas import Canvas, first_fit
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.blackjack.rules import lettering


class Lettering(Drawing[Rules]):
    def draw(self, canvas: Canvas, state: Rules) -> None:
        phrases = lettering(state)
        plain = ["  ◆  ".join(phrases), *(" · ".join(phrases[:count]) for count in range(len(phrases), 0, -1))]
        text = first_fit(canvas.width - 6, "   ◆   ".join(" ".join(phrase) for phrase in phrases), *plain)
        middle = canvas.height // 2
        if canvas.height > 2:
            for y in (middle - 1, middle + 1):
                canvas.text(0, y, "─" * canvas.width, "line")
        else:
            canvas.text(0, middle, "─" * canvas.width, "line")
        canvas.centre(middle, f" {text} ", "gold")
