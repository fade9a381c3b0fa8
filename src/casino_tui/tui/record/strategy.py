"""The strategy chart as a heat map of the player's own accuracy, and the costliest mistakes."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Card, value
from casino_tui.odds.chart import Band, Chart
from casino_tui.odds.rows import Row
from casino_tui.record.accuracy import COSTLIEST, Accuracy, Score, WeakSpot
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.art.cards import draw_card, fan
from casino_tui.tui.art.panels import ROOMY_HEIGHT, chart_key, draw_frame, side_by_side
from casino_tui.tui.art.plot import dot
from casino_tui.tui.blackjack.chart import draw_chart
from casino_tui.tui.common.drawing import KeyClicked
from casino_tui.tui.common.window import WIDE
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.record import report as words

_HEATS = (
    (1.0, Span("✓", "black", "lime"), "all right"),
    (0.8, Span("~", "black bold", "yellow"), "80%+"),
    (0.5, Span("!", "black bold", "orange"), "50%+"),
    (0.0, Span("✗", "white bold", "lost"), "less"),
)
_PERCENT_WIDTH = 138
"""From here up, a cell has room for a percentage."""
_TILE_HEIGHT = 10


class HeatMap(NamedTuple):
    chart: Chart
    accuracy: Accuracy

    def score(self, rows: Collection[Row], upcard: int) -> Score:
        """A free or a doubled hand counts in the row of its cards."""
        return self.accuracy.score(
            [row for row, up in self.accuracy.cells if up == upcard and row.plain in rows], upcard
        )


def draw_strategy(canvas: Canvas, state: HeatMap) -> None:
    def cell(band: Band, upcard: int) -> Span:
        score = state.score(band.rows, upcard)
        return _heat(score, canvas.width >= _PERCENT_WIDTH) if score.decisions else unmet

    unmet = Span(dot(canvas), "line", "felt" if canvas.width < WIDE else "panel")
    tiled = canvas.width >= WIDE and canvas.height >= ROOMY_HEIGHT
    upper, lower = canvas.area.split_horizontal(-_TILE_HEIGHT if tiled else -COSTLIEST - 2)
    free = draw_chart(canvas, upper, state.chart, cell)
    key = chart_key(
        *((span._replace(text=f"{span.text} "), meaning) for _, span, meaning in _HEATS), (unmet, "not met")
    )
    canvas.centre(min(free.y, upper.bottom - 1), key, x=free.x, width=free.width)
    # A long column of hard totals runs down beside the list.
    weakest, beside = state.accuracy.costliest, len(state.chart.bands("hard")) >= upper.height
    lower = lower.shrink((0, 1, 0, free.x if beside else 1))
    if not weakest:
        inside = draw_frame(canvas, lower, "Costliest mistakes")
        canvas.centre(inside.y + inside.height // 2, "None so far. Well played!", "win bold", inside.x, inside.width)
    elif tiled:
        for number, (weak, tile) in enumerate(zip(weakest, side_by_side(lower, COSTLIEST, 1), strict=False), 1):
            _tile(canvas, tile, number, weak)
    else:
        inside = draw_frame(canvas, lower, "Costliest mistakes")
        for number, weak in enumerate(weakest, 1):
            _row(canvas, Region(inside.x, inside.y + number - 1, inside.width, 1), number, weak)


def _heat(score: Score, percent: bool) -> Span:
    span = next(span for least, span, _ in _HEATS if score.right >= least)
    return span._replace(text=f"{int(score.right * 100)}%") if percent and score.misses else span


def _missed(weak: WeakSpot) -> str:
    return f"{weak.score.misses:,} of {weak.score.decisions:,}"


def _row(canvas: Canvas, area: Region, number: int, weak: WeakSpot) -> None:
    hand, cost = words.weak_hand(weak), f"-{coconuts(weak.score.cost)}".replace("-under", "under")
    full, air = area.width > 70, max(area.width - 76, 0) // 3
    if not full:
        hand = f"{weak.row.label.replace('soft 12', 'A,A')} v {RANKS[weak.upcard - 1]}"
        hand = hand if weak.row == weak.row.plain else f"{weak.row.kind.split()[0]} {hand}"
    hand = first_fit(27 + air, hand, hand.replace("against", "v"))
    end = canvas.line(area.x + 1, area.y, [Span(f"{number} ", "gold bold"), Span(hand, "text bold")])
    end = canvas.text(max(area.x + (31 + air if full else 12), end + 1), area.y, words.weak_lesson(weak))
    edge = area.right - max(len(cost), 6) - 3 - air
    missed = first_fit(edge - end - 1, f"missed {_missed(weak)}" if full else _missed(weak), _missed(weak), "")
    canvas.right(edge, area.y, missed, "soft")
    canvas.right(area.right - 1, area.y, cost, "lose")
    canvas.hotspot(area, partial(KeyClicked, str(number)))


def _tile(canvas: Canvas, area: Region, number: int, weak: WeakSpot) -> None:
    inside = draw_frame(
        canvas, area, f"{number} Practise this", [Span(f"cost {coconuts(weak.score.cost)}", "lose bold")]
    )
    *mine, upcard = _example(weak)
    size, width = Size(7, 5), min(inside.width, 25)
    x = inside.x + (inside.width - width) // 2
    fan(canvas, Region(x, inside.y, width - size.width - 3, size.height), mine, size)
    canvas.text(x + width - size.width - 2, inside.y + 2, "v", "soft")
    draw_card(canvas, x + width - size.width, inside.y, upcard, size)
    hand = first_fit(inside.width, words.weak_hand(weak), words.weak_hand(weak).replace("against", "v"))
    lines = ((hand, "text bold"), (words.weak_lesson(weak), "gold"), (f"missed {_missed(weak)}", "soft"))
    for y, (text, ink) in enumerate(lines, inside.y + size.height):
        canvas.centre(y, first_fit(inside.width, text), ink, inside.x, inside.width)
    canvas.hotspot(area, partial(KeyClicked, str(number)))


def _example(weak: WeakSpot) -> list[Card]:
    """Two cards for its row, and the upcard, all from the table's own deck."""
    row = weak.row.plain
    first = {"pair": row.number, "soft": ACE, "hard": TEN if row.number > 11 else 2}[row.kind]
    second = {"pair": row.number, "soft": row.number - 11, "hard": row.number - first}[row.kind]
    wanted = zip((first, second, weak.upcard), "SHD", strict=True)
    return [next(it for it in weak.rules.deck_cards if (value(it), it[1]) == each) for each in wanted]
