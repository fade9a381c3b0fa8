"""The readouts beside the felt: the next roll, the spot under the cursor, and a list of the bets."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.craps.bets import BETS, WAYS, title
from casino_tui.craps.view import View
from casino_tui.money import COCONUT, Money, format_short
from casino_tui.odds.craps import Swing, felt_cost, next_roll, stake_edge
from casino_tui.tui.art.canvas import Canvas, Span, clip, line_width
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.table.results import signed_span
from casino_tui.words.craps.spots import percent

_WIDE = 110


class BetSummary(NamedTuple):
    view: View
    priced: bool
    """The edges have been worked out, so asking for one takes no time."""


class NextRoll(Drawing[BetSummary]):
    """What each total would win or lose, and what the bets cost on average. A third row has the chances."""

    GROUND = "panel"

    def depends_on(self, state: BetSummary) -> object:
        return state.view.stakes, state.view.marks, state.priced

    def draw(self, canvas: Canvas, state: BetSummary) -> None:
        wide = canvas.width >= _WIDE
        labels = ("Next roll", "net result", "ways in 36") if wide else ("Next", "roll", "ways")
        left, right = (13, 16) if wide else (6, 8)
        width = (canvas.width - left - right) // len(WAYS)
        for y, label in enumerate(labels[: canvas.height]):
            canvas.text(1, y, label, "soft")
        for index, (total, swing) in enumerate(next_roll(state.view).items()):
            x = left + index * width
            nets = _swing(swing, width - 1)
            head = f"{total}~" if len(nets) == 1 and swing.low != swing.high else str(total)
            canvas.centre(0, head, "gold bold" if total == state.view.point else "text bold", x, width)
            canvas.centre(1, nets, x=x, width=width)
            if canvas.height > 2:
                canvas.centre(2, "•" * WAYS[total] if width > 6 else str(WAYS[total]), "soft", x, width)
        if state.priced:
            cost = round(felt_cost(state.view))
            shown = format_short(cost if cost < 1000 * COCONUT else cost // COCONUT * COCONUT, right - 2)
            canvas.right(canvas.width - 1, 0, "Expected cost" if wide else "Cost", "soft")
            canvas.right(canvas.width - 1, 1, shown, "gold")


def _swing(swing: Swing, width: int) -> list[Span]:
    """Both ends where it matters how the total falls, if they fit, or else the worse."""
    both = [_net(swing.low, 5), Span("/", "soft"), _net(swing.high, 5)]
    return both if swing.low != swing.high and line_width(both) <= width else [_net(swing.low, width)]


def _net(net: Money, width: int) -> Span:
    return signed_span(net, width - (net > 0)) if net else Span("·", "soft")


class SpotCard(Drawing[tuple[str, str]]):
    """The spot under the cursor, in words."""

    def draw(self, canvas: Canvas, state: tuple[str, str]) -> None:
        canvas.centre(0, clip(state[0], canvas.width), "gold bold")
        canvas.centre(1, clip(state[1], canvas.width), "soft")


class BetList(Drawing[BetSummary]):
    """Each bet that is up, with its edge."""

    def depends_on(self, state: BetSummary) -> object:
        return state.view.stakes, state.priced

    def draw(self, canvas: Canvas, state: BetSummary) -> None:
        view, area = state.view, Region(1, 0, canvas.width - 1, canvas.height)
        canvas.box(area, "line", "panel", "Your bets")
        names = [name for name in BETS if name in view.stakes]
        if not names:
            canvas.paragraph(3, 2, area.width - 4, "Each bet will be listed here.", "soft")
        room = area.height - 2
        shown = names if len(names) <= room else names[: room - 1]
        for y, name in enumerate(shown, 1):
            canvas.text(3, y, clip(title(name), area.width - 18))
            canvas.right(area.right - 9, y, format_short(view.amount(name), 6), "text bold")
            canvas.right(area.right - 2, y, percent(stake_edge(view, name)) if state.priced else "", "soft")
        if len(shown) < len(names):
            canvas.text(3, room, f"and {len(names) - len(shown)} more", "soft")
