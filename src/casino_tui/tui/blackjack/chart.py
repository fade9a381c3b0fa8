"""A strategy chart: hard totals, soft totals and pairs, side by side."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from textual.geometry import Region

from casino_tui.blackjack.cards import RANKS
from casino_tui.odds.chart import Band, Chart
from casino_tui.odds.rows import UPCARDS, Row
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, first_fit

_KINDS = {"hard": "Hard", "soft": "Soft", "pair": "Pair"}
_SHORT = {"Dh": "D", "Ds": "d", "Rh": "R", "Rs": "r"}
_LABEL_WIDTH = 5
_FREE_ROWS = 5
_COLOURS = {"H": ("black", "white"), "S": ("black", "yellow"), "D": ("black", "lime"), "P": ("white", "blue")}


@dataclass
class CellClicked(Clicked):
    row: Row
    """The first of its band."""
    upcard: int


def code_span(code: str) -> Span:
    """In one letter where it can be, so that narrow cells do not run together."""
    return Span(_SHORT.get(code, code), *_COLOURS.get(code[0], ("white", "lost")))


def draw_chart(
    canvas: Canvas,
    area: Region,
    chart: Chart,
    cell: Callable[[Band, int], Span] | None = None,
    lit: tuple[Row, int] | None = None,
    apart: Collection[Row] = (),
) -> Region:
    """`cell` says how to show a band against an upcard, in two cells; by default, the play. `lit` is marked.

    The rows in `apart` get a line each, even if their neighbours are played alike. The answer is the room left free
    under the soft totals and the pairs.
    """
    blocks = {kind: list(_bands(chart, kind, apart)) for kind in _KINDS}
    width = min(max((area.width // 3 - _LABEL_WIDTH - 1) // len(UPCARDS), 2), 6)
    block = _LABEL_WIDTH + width * len(UPCARDS)
    gap = (area.width - 3 * block) // 4
    needs = {tall: max(tall * len(blocks["hard"]), tall * len(blocks["pair"]) + _FREE_ROWS) + 1 for tall in (3, 2, 1)}
    height = next((tall for tall, rows in needs.items() if rows <= area.height), 1)
    top = area.y + max(area.height - needs[height], 0) // 2
    left = area.x + (area.width - 3 * block - 2 * gap + 1) // 2
    for index, (kind, bands) in enumerate(blocks.items()):
        x = left + index * (block + gap)
        here = lit if lit and lit[0].kind == kind else None
        canvas.text(x, top, _KINDS[kind], "gold bold")
        for column, upcard in enumerate(UPCARDS):
            label = Span(f"{RANKS[upcard - 1]:^{width}}", *_heading_ink(bool(here and here[1] == upcard)))
            canvas.line(x + _LABEL_WIDTH + column * width, top, [label])
        _draw_bands(canvas, Region(x, top + 1, width, height), bands, cell, here)
    below = top + 2 + height * max(len(blocks["soft"]), len(blocks["pair"]))
    return Region(left + block + gap, below, 2 * block + gap, area.bottom - below)


def _bands(chart: Chart, kind: str, apart: Collection[Row]) -> Iterator[Band]:
    for band in chart.bands(kind):
        for _, run in groupby(band.rows, lambda row: row if row in apart else None):
            first, *rest = run
            yield Band(f"{first.label}-{rest[-1].label}" if rest else first.label, (first, *rest), band.codes)


def _heading_ink(lit: bool) -> tuple[str, str | None]:
    return ("on-select bold", "select") if lit else ("soft", None)


def _draw_bands(
    canvas: Canvas,
    first: Region,
    bands: Sequence[Band],
    cell: Callable[[Band, int], Span] | None,
    lit: tuple[Row, int] | None,
) -> None:
    """`first` has the block's corner and the size of one cell."""
    x, top, width, height = first
    for index, band in enumerate(bands):
        y, on_row = top + index * height, bool(lit and lit[0] in band.rows)
        middle = y + (height - 1) // 2
        label = band.label.replace("soft 12", "A,A")
        canvas.right(x + _LABEL_WIDTH, middle, f"{label:>{_LABEL_WIDTH - 1}} ", *_heading_ink(on_row))
        for column, upcard in enumerate(UPCARDS):
            span = cell(band, upcard) if cell else code_span(band.codes[column])
            box = Region(x + _LABEL_WIDTH + column * width, y, width, height)
            if on_row and lit and lit[1] == upcard:
                text = f"▸{span.text}◂" if len(span.text) + 2 <= width else f"▸{span.text}"[-width:]
                span = Span(text, "white bold", "purple" if canvas.look.colour else "select")
            text = first_fit(width, span.text, span.text.lstrip("+"), "*")
            for row in range(y, y + height):
                shown = f"{text if row == middle else '':^{width}}"
                canvas.text(box.x, row, shown, span.ink, span.ground or "panel")
            canvas.hotspot(box, partial(CellClicked, band.rows[0], upcard))
