"""The table's basic strategy, with the present hand's cell lit, and a counter's indices laid over it."""

from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.blackjack.cards import RANKS, value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.view import View
from casino_tui.coach.standard import Standard
from casino_tui.odds.chart import Band, Chart, basic_chart
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.rows import UPCARDS, Row, row_of
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.blackjack.chart import CellClicked, code_span, draw_chart
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack import counting
from casino_tui.words.blackjack.play import upcard_name
from casino_tui.words.visit import table_name


class LitChart(NamedTuple):
    chart: Chart
    lit: tuple[Row, int] | None
    indices: Indices | None


def _index_span(index: int) -> Span:
    # Even 0 has a sign, which parts it from the index in the cell before.
    return Span(f"{index:+}", "gold bold", "rail")


def _cell(indices: Indices | None, band: Band, upcard: int) -> Span:
    if indices and (plays := indices.in_cell(band.rows[0], upcard)):
        return _index_span(plays[0].index)
    return code_span(band.codes[UPCARDS.index(upcard)])


def _draw(canvas: Canvas, state: LitChart) -> None:
    chart, lit, indices = state
    apart = {play.row for play in indices.plays if play.row} if indices else set()
    free = draw_chart(canvas, canvas.area.shrink((1, 0, 0, 0)), chart, partial(_cell, indices), lit, apart)
    legend = [(code_span(code), meaning.replace(", or else", ", else")) for code, meaning in chart.legend().items()]
    if indices:
        legend.append((_index_span(0)._replace(text="+n"), "changes at this count"))
        if insurance := indices.insurance:
            legend.append((_index_span(insurance.index), "insure from this count"))
    rows = len(legend) if len(legend) <= free.height else (len(legend) + 1) // 2
    width = free.width if rows == len(legend) else free.width // 2
    for place, (sample, meaning) in enumerate(legend):
        x, y = free.x + place // rows * width, free.y + place % rows
        meaning = first_fit(width - 3, meaning, meaning.replace(" for the most", ""), meaning.split(",")[0])
        canvas.line(x, y, [sample._replace(text=f"{sample.text:<2}"), Span(f" {meaning}", "soft")])


class ChartScreen(Dialog):
    HELP = (
        "Rows are your hand, and columns the dealer's upcard. The chart is worked out for this table's own rules. "
        "So are the indices, which are the counts at which a card counter leaves it. Click a cell to have it read out."
    )
    BINDINGS = [
        Binding("b", "done", "Back to the table"),
        Binding("enter", "done", show=False),
        Binding("i", "indices", "Indices", tooltip="Show or hide the indices of your count."),
        Binding("left,up", "step(-1)", "Read each", key_display="←→", tooltip="Each index play, by what it gains."),
        Binding("right,down", "step(1)", show=False),
    ]
    HELD = Held.ONCE
    HELD_ACTIONS = {"step": Held.REPEATS}

    lit_chart: var[LitChart | None] = var(None)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self._chart: Chart | None = None
        self._indices: Indices | None = None
        self._progress: float | None = None
        """While the indices are being worked out."""
        self._place: int | None = None
        """Of the index play that is being read."""
        self._lit = self._own_cell = None
        if view.phase is Phase.PLAYING:
            self._lit = self._own_cell = row_of(view.hand.cards, Move.SPLIT in legal_moves(view)), value(view.dealer[0])

    def body(self) -> ComposeResult:
        yield Picture(_draw).data_bind(state=ChartScreen.lit_chart)

    def on_mount(self) -> None:
        self.work("chart", partial(basic_chart, self._view.rules), partial(setattr, self, "_chart"))
        if self.casino.preferences.held_to is Standard.HI_LO:
            self.action_indices()

    def show(self) -> None:
        self.lit_chart = LitChart(self._chart, self._lit, self._indices) if self._chart else None

    def heading(self) -> Heading:
        title = f"{self.casino.preferences.counter.system.name} indices" if self._indices else "Basic strategy"
        return Heading(title, table_name("blackjack", self._view.rules))

    def messages(self) -> list[Span]:
        if not self._chart:
            return [Span("Working out this table's chart…")]
        if self._progress is not None:
            return [Span(f"Working out this table's indices: {self._progress:.0%}")]
        if not self._lit:
            return [Span("Find your hand on the left, and the dealer's upcard along the top.")]
        row, upcard = self._lit
        legal = legal_moves(self._view) if self._lit == self._own_cell else tuple(Move)
        usual = f"With {row.name} against {upcard_name(RANKS[upcard - 1])}: {self._chart.move(row, upcard, legal)}."
        lines = [Span(usual, "gold bold")]
        if self._indices and (plays := self._indices.in_cell(row, upcard)):
            name = self.casino.preferences.counter.system.count_name
            place = f" ({self._place + 1} of {len(self._indices.plays)})" if self._place is not None else ""
            rules = "; ".join(map(counting.rule, plays))
            lines.append(Span(first_fit(self.app.size.width - 2, f"By the {name}, {rules}{place}.", f"But {rules}.")))
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "step" or bool(self._indices and self._indices.plays)

    def action_indices(self) -> None:
        if self._indices:
            self._indices = self._place = None
        elif self._progress is None:
            self._progress = 0
            job = partial(self.casino.preferences.counter.indices, self._view.rules, self._report)
            self.work("indices", job, self._indices_arrived)

    def action_step(self, step: int) -> None:
        assert self._indices
        self._place = (min(step, 0) if self._place is None else self._place + step) % len(self._indices.plays)
        play = self._indices.plays[self._place]
        self._lit = (play.row, play.upcard) if play.row else None

    def on_cell_clicked(self, message: CellClicked) -> None:
        self._lit, self._place = (message.row, message.upcard), None

    def _report(self, share: float) -> None:
        """Called from the worker's thread."""
        self._progress = share
        self.call_later(self.act)

    def _indices_arrived(self, indices: Indices) -> None:
        self._indices, self._progress = indices, None
