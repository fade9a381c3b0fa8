"""A strategy chart, in blocks side by side: hard totals, soft totals and pairs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region

from casino_tui.blackjack.cards import RANKS
from casino_tui.odds.chart import Band, Chart
from casino_tui.odds.rows import UPCARDS, Kind, Row
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, first_fit

_HEADINGS = {"doubled": "Total", "free doubled": "Free"}
_SHORT = {"Dh": "D", "Ds": "d", "Rh": "R", "Rs": "r"}
_SMALL_FIGURES = str.maketrans("34567", "₃₄₅₆₇")
_LABEL_WIDTH = 5
_FREE_ROWS = 5
_COLOURS = {"H": ("black", "white"), "S": ("black", "yellow"), "D": ("black", "lime"), "P": ("white", "blue")}


@dataclass
class CellClicked(Clicked):
    row: Row
    """The first of its band."""
    upcard: int


def code_span(code: str) -> Span:
    """A letter for each play, and small figures, so that narrow cells do not run together: Dh5 is D₅."""
    for long, short in _SHORT.items():
        code = code.replace(long, short)
    return Span(code.translate(_SMALL_FIGURES), *_COLOURS.get(code[0].upper(), ("white", "lost")))


def draw_chart(
    canvas: Canvas,
    area: Region,
    chart: Chart,
    cell: Callable[[Band, int], Span],
    lit: tuple[Row, int] | None = None,
    apart: Collection[Row] = (),
    kinds: Sequence[Kind] = ("hard", "soft", "pair"),
) -> Region:
    """A block for each kind of row. `cell` says how to show a band against an upcard, and `lit` is marked.

    The rows in `apart` get a line each, even if their neighbours are played alike. The answer is the room left free
    below, which of three blocks is under the last two.
    """
    blocks = {kind: chart.bands(kind, apart) for kind in kinds}
    beside = 1 if len(blocks) == 3 else 0
    lengths = [len(bands) for bands in blocks.values()]
    longest, above_free = max(lengths), max(lengths[beside:])
    width = min(max((area.width // len(blocks) - _LABEL_WIDTH - 1) // len(UPCARDS), 2), 6)
    block = _LABEL_WIDTH + width * len(UPCARDS)
    gap = (area.width - len(blocks) * block) // (len(blocks) + 1)
    needs = {tall: max(tall * longest, tall * above_free + _FREE_ROWS) + 1 for tall in (3, 2, 1)}
    height = next((tall for tall, rows in needs.items() if rows <= area.height), 1)
    top = area.y + max(area.height - needs[height], 0) // 2
    span = len(blocks) * (block + gap) - gap
    left = area.x + (area.width - span + 1) // 2
    for index, (kind, bands) in enumerate(blocks.items()):
        x = left + index * (block + gap)
        here = lit if lit and lit[0].kind == kind else None
        canvas.text(x, top, _HEADINGS.get(kind) or kind.removeprefix("free ").capitalize(), "gold bold")
        for column, upcard in enumerate(UPCARDS):
            label = Span(f"{RANKS[upcard - 1]:^{width}}", *_heading_ink(bool(here and here[1] == upcard)))
            canvas.line(x + _LABEL_WIDTH + column * width, top, [label])
        _draw_bands(canvas, Region(x, top + 1, width, height), bands, cell, here)
    below, skipped = top + 2 + height * above_free, beside * (block + gap)
    return Region(left + skipped, below, span - skipped, area.bottom - below)


def _heading_ink(lit: bool) -> tuple[str, str | None]:
    return ("on-select bold", "select") if lit else ("soft", None)


def _draw_bands(
    canvas: Canvas,
    first: Region,
    bands: Sequence[Band],
    cell: Callable[[Band, int], Span],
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
            span = cell(band, upcard)
            box = Region(x + _LABEL_WIDTH + column * width, y, width, height)
            if on_row and lit and lit[1] == upcard:
                text = first_fit(width, f"▸{span.text}◂", f"▸{span.text}") if len(span.text) < width else span.text
                span = Span(text, "white bold", "purple" if canvas.look.colour else "select")
            text = first_fit(
                width, span.text, span.text.lstrip("+"), f"{span.text[0]}*" if span.text[:1].isalpha() else "*"
            )
            if width > 2 and len(text) == 2 and text[0].isalpha() and not text.isalpha():
                text = f" {text}"  # Its letter stays in line with those that have no figure.
            for row in range(y, y + height):
                shown = f"{text if row == middle else '':^{width}}"
                canvas.text(box.x, row, shown, span.ink, span.ground or "panel")
            canvas.hotspot(box, partial(CellClicked, band.rows[0], upcard))
