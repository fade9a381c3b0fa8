"""The table's basic strategy, with the present hand's cell lit."""

from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.view import View
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.rows import Row, row_of
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.blackjack.chart import code_span, draw_chart
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack.play import upcard_name
from casino_tui.words.visit import table_name


class LitChart(NamedTuple):
    chart: Chart
    lit: tuple[Row, int] | None


def _draw(canvas: Canvas, sheet: LitChart) -> None:
    free = draw_chart(canvas, canvas.area.shrink((1, 0, 0, 0)), sheet.chart, lit=sheet.lit)
    legend = sheet.chart.legend()
    rows = len(legend) if len(legend) <= free.height else (len(legend) + 1) // 2
    for index, (code, meaning) in enumerate(legend.items()):
        x, y = free.x + 1 + index // rows * (free.width // 2 - 1), free.y + index % rows
        sample = code_span(code)
        canvas.line(
            x,
            y,
            [sample._replace(text=f"{sample.text:<2}"), Span(f" {meaning.replace(', or else', ', else')}", "soft")],
        )


class ChartScreen(Dialog):
    HELP = "Rows are your hand, and columns the dealer's upcard. The chart is worked out for this table's own rules."
    BINDINGS = [Binding("b", "close", "Back to the table"), Binding("enter", "close", show=False)]
    HELD = Held.ONCE

    sheet: var[LitChart | None] = var(None)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def body(self) -> ComposeResult:
        yield Picture(_draw).data_bind(state=ChartScreen.sheet)

    def on_mount(self) -> None:
        self.work("chart", partial(basic_chart, self._view.rules), self._arrived)

    def heading(self) -> Heading:
        return Heading("Basic strategy", table_name("blackjack", self._view.rules))

    def messages(self) -> list[Span]:
        if not self.sheet:
            return [Span("Working out this table's chart…")]
        if not self.sheet.lit:
            return [Span("Find your hand on the left, and the dealer's upcard along the top.")]
        (row, upcard), view = self.sheet.lit, self._view
        move = self.sheet.chart.move(row, upcard, legal_moves(view))
        return [Span(f"With {row.name} against {upcard_name(view.dealer[0])}: {move}.", "gold bold")]

    def action_close(self) -> None:
        self.action_back()

    def _arrived(self, chart: Chart) -> None:
        view, lit = self._view, None
        if view.phase is Phase.PLAYING:
            lit = row_of(view.hand.cards, Move.SPLIT in legal_moves(view)), value(view.dealer[0])
        self.sheet = LitChart(chart, lit)
