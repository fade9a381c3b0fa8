"""The shoe at the blackjack table."""

from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.odds.counting.systems import System
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.art.cards import draw_card, size_for
from casino_tui.tui.art.tray import draw_discards
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.grammar import counted

_MOST_LAYERS = 4
_PACK_FROM = 6
"""The spare rows in which the shoe's cards are pictured."""


class ShoeState(NamedTuple):
    rules: Rules
    discarded: int
    """The cards of earlier rounds."""
    shuffle_due: bool
    counted: tuple[View, System] | None
    """The table and the count to read it by, if that is to be shown."""


def shoe_state(view: View, system: System | None) -> ShoeState:
    on_table = sum(len(hand.cards) for seat in view.seats for hand in seat.hands) + len(view.dealer)
    discarded = max(view.rules.shoe_size - sum(view.unseen) - on_table, 0)
    return ShoeState(view.rules, discarded, view.shuffle_due, (view, system) if system else None)


def side_panel(canvas: Canvas) -> Region:
    """The frame of a panel beside the dealer. It is level with the cards, unless every row is needed."""
    top = 1 if canvas.height > 7 else 0
    return Region(1, top, canvas.width - 2, canvas.height - top)


class Shoe(Drawing[ShoeState]):
    """The count with the cards left, or with the count hidden a discard tray to judge."""

    def draw(self, canvas: Canvas, state: ShoeState) -> None:
        area, news = side_panel(canvas), _shuffle_news(state)
        canvas.box(area, "line", "panel", f"Shoe · {counted(state.rules.decks, 'deck')}")
        if state.counted:
            _draw_count(canvas, area.shrink((1, 2, 1, 2)), *state.counted, news)
        else:
            _draw_tray(canvas, area.shrink((1, 2, 1, 2)), state.discarded / state.rules.shoe_size, news)


def _shuffle_news(state: ShoeState) -> Span | None:
    if state.rules.shuffle == "every-round":
        return Span("Always shuffled", "soft")
    return Span("Shuffle is next", "gold bold") if state.shuffle_due else None


def _draw_pack(canvas: Canvas, room: Region, layers: int) -> None:
    """Cards face down, as large as fit."""
    size = size_for(Size(room.width - layers + 1, room.height), 1)
    x, y = room.x + (room.width - size.width - layers + 1) // 2, room.bottom - size.height
    for layer in reversed(range(layers)):
        draw_card(canvas, x + layer, y, None, size)


def _draw_tray(canvas: Canvas, inside: Region, share: float, news: Span | None) -> None:
    height = min(inside.height - 1, inside.width // 2)
    top = inside.y + (inside.height - height - 1) // 2
    pack, tray = Region(inside.x, top, inside.width, height).split_vertical(inside.width // 2 + 1)
    _draw_pack(canvas, pack.shrink((0, 1, 0, 0)), layers=2)
    draw_discards(canvas, tray, share)
    if news:
        canvas.centre(tray.bottom, [news], x=inside.x, width=inside.width)
    else:
        canvas.centre(tray.bottom, "to come", "soft", pack.x, pack.width - 1)
        canvas.centre(tray.bottom, "used", "soft", tray.x, tray.width)


def _draw_count(canvas: Canvas, inside: Region, view: View, system: System, news: Span | None) -> None:
    rules, (x, _, width, _) = view.rules, inside
    behind_cut = rules.shoe_size - rules.cut_card
    lines = [
        Span(f"{counted(view.cards_left, 'card')} left"),
        news or Span(f"Cut card in {view.cards_left - behind_cut}", "soft"),
        Span(f"Running count {signed(system.running_count(view.unseen, rules.decks))}", "gold"),
    ]
    if system.balanced:
        lines.append(Span(f"True count {signed(system.count(view.unseen))}", "gold"))
    spare = inside.height - 1 - len(lines)
    y = inside.y + spare // 2
    if spare >= _PACK_FROM:
        height = size_for(Size(width - _MOST_LAYERS, spare - 1), 1).height
        y = inside.y + (spare - height - 1) // 2
        _draw_pack(canvas, Region(x, y, width, height), 1 + _MOST_LAYERS * view.cards_left // rules.shoe_size)
        y += height + 1
    left = ceil(view.cards_left * width / rules.shoe_size)
    bar = [Span("█", "soft")] * left + [Span("░", "line")] * (width - left)
    if rules.shuffle == "cut-card":
        bar[behind_cut * width // rules.shoe_size] = Span("┃", "gold bold")
    canvas.line(x, y, bar)
    for row, line in enumerate(lines, y + 1):
        canvas.text(x, row, first_fit(width, line.text, line.text.replace(" count", "")), line.ink)
