"""How the player is doing at this table: the last rounds, and the chips in hand."""

from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.money import Money, format_amount, format_short_signed
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.common.bars import net_span
from casino_tui.tui.common.drawing import Drawing

_KEPT = 40
_LINE_LABEL_WIDTH = 17


class Results(NamedTuple):
    recent: tuple[Money, ...] = ()
    """Oldest first."""
    net: Money = 0

    def after(self, net: Money) -> "Results":
        return Results((*self.recent[1 - _KEPT :], net), self.net + net)


def signed_span(net: Money, width: int = 7) -> Span:
    if not net:
        return Span("push", "soft")
    return Span(format_short_signed(net, width), "win" if net > 0 else "lose")


class LastRounds(Drawing[Results]):
    """A line, or with more height a panel of bars."""

    def __init__(self, of_rolls: bool = False, classes: str | None = None) -> None:
        """The felt has rolls and no rounds, and no room in its heading for what they come to."""
        super().__init__(classes=classes)
        self._of_rolls = of_rolls

    def draw(self, canvas: Canvas, state: Results) -> None:
        if canvas.height < 4:
            self._line(canvas, state)
            return
        area = Region(0, 0, canvas.width - 1, canvas.height)
        canvas.box(area, "line", "panel", "Earlier rolls" if self._of_rolls else "Earlier rounds")
        if not state.recent:
            canvas.paragraph(2, 2, area.width - 4, "Each win and loss will be listed here.", "soft")
            return
        shown = state.recent[4 - canvas.height :][::-1]
        largest = max(map(abs, shown)) or 1
        for y, net in enumerate(shown, 1):
            amount = signed_span(net)
            canvas.right(10, y, *amount)
            canvas.text(11, y, "■" * ceil(abs(net) * (area.width - 13) / largest), amount.ink)
        if self._of_rolls:
            canvas.line(2, area.bottom - 2, [Span("Together ", "soft"), net_span(state.net)])

    def _line(self, canvas: Canvas, state: Results) -> None:
        line: list[Span] = []
        room = canvas.width - _LINE_LABEL_WIDTH
        for net in reversed(state.recent):
            span = signed_span(net)
            if (room := room - len(span.text) - 2) < 0:
                break
            line.insert(0, span._replace(text=f"  {span.text}"))
        if line:
            canvas.line(1, 0, [Span("Earlier rounds", "soft"), *line])


class Rack(Drawing[Money]):
    """The coconuts in hand, as chips."""

    def draw(self, canvas: Canvas, state: Money) -> None:
        area = Region(1, 0, canvas.width - 1, canvas.height)
        canvas.box(area, "line", "panel", "In hand")
        middle = area.x + area.width // 2
        draw_chips(canvas, middle, area.bottom - 4, state, area.width - 2, area.height - 5, change=3)
        amount = format_amount(state)
        label = first_fit(area.width - 2, f"{amount} coconuts", amount)
        canvas.centre(area.bottom - 2, label, "gold bold", 1, area.width)
