"""How often each count comes up, what a round is worth there, and the bet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.money import Money, format_amount
from casino_tui.odds.counting.results import AtCount
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.panels import chart_key, draw_frame
from casino_tui.tui.art.plot import draw_bar
from casino_tui.words.blackjack.counting import signed

_LABELS = ("Count", "Edge %", "Bet")
_MARGIN = 8
_SPARED = 4
"""So many of the rarest counts are left out, if the others can then all be labelled."""
_TWO_CHARTS = 14
"""From this height, the edge has bars of its own."""


class CountChart(NamedTuple):
    count_name: str
    counts: Sequence[AtCount] = ()
    bets: Sequence[Money] = ()


def draw_count_chart(canvas: Canvas, chart: CountChart) -> None:
    key = chart_key((Span("-", "lose bold"), "the house has the edge"), (Span("+", "win bold"), "you have it"))
    inside = draw_frame(canvas, canvas.area, f"Share of rounds, by {chart.count_name}", key)
    if not chart.counts:
        return
    columns = [
        (signed(it.level), f"{it.advantage * 100:+z.1f}", format_amount(bet) if bet else "out")
        for it, bet in zip(chart.counts, chart.bets, strict=True)
    ]
    widest = max(len(text) for column in columns for text in column) + 1
    room = inside.width - _MARGIN - 1
    shown = list(zip(chart.counts, columns, strict=True))
    if len(shown) <= room // widest + _SPARED:
        while len(shown) > room // widest:
            shown.pop(0 if shown[0][0].frequency < 2 * shown[-1][0].frequency else -1)
    shown = shown[:: ceil(len(shown) / room)]
    span = min(room // len(shown), 3 * widest)
    left, width = inside.x + _MARGIN + (room - span * len(shown)) // 2, span - 1 if span > 2 else span
    shares, edges = inside.shrink((0, 0, len(_LABELS), 0)), Region()
    if canvas.height >= _TWO_CHARTS:
        shares, edges = shares.split_horizontal(shares.height // 2)
    most = max(it.frequency for it, _ in shown)
    low, high = min(0, *(it.advantage for it, _ in shown)), max(1e-9, *(it.advantage for it, _ in shown))
    per_row = (high - low) / max(edges.height - 2, 1)
    zero = edges.y + 1 + round(high / per_row)
    canvas.text(inside.x + 1, shares.y, f"{most:.0%}", "soft")
    if edges:
        canvas.text(inside.x + 1, zero - 1, "Edge", "soft")
    label_rows = range(inside.bottom - len(_LABELS), inside.bottom)
    for y, label in zip(label_rows, _LABELS, strict=True):
        canvas.text(inside.x + 1, y, label, "soft")
    for place, (count, texts) in enumerate(shown):
        x, ink = left + place * span, "win" if count.advantage > 0 else "lose"
        draw_bar(canvas, x, shares.bottom, width, shares.height * count.frequency / most, Span("█", ink))
        if edges and count.advantage > 0:
            draw_bar(canvas, x, zero, width, count.advantage / per_row, Span("█", ink))
        elif edges:
            halves = ceil(-2 * count.advantage / per_row)
            for row in range(min(ceil(halves / 2), edges.bottom - zero)):
                canvas.text(x, zero + row, ("█" if halves - 2 * row > 1 else "▀") * width, ink)
        if place % ceil(widest / span) == 0 and x + (width + widest) // 2 <= inside.right:
            for y, text, pen in zip(label_rows, texts, ("text bold", ink, "gold bold"), strict=True):
                canvas.text(x + (width - len(text) + 1) // 2, y, text, pen)
