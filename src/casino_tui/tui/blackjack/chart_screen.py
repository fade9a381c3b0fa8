"""The table's basic strategy, with the present hand's cell lit, and a counter's indices laid over it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.blackjack.cards import RANKS, value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.view import View
from casino_tui.coach.standard import Standard
from casino_tui.odds.chart import Band, Chart, basic_chart, explain
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.rows import UPCARDS, Kind, Row, row_for
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.blackjack.card import save_card
from casino_tui.tui.blackjack.chart import CellClicked, code_span, draw_chart
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless, next_in_cycle
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack import counting
from casino_tui.words.blackjack.play import move_name, upcard_name
from casino_tui.words.tables import table_name

_PAGES: dict[str, tuple[Kind, ...]] = {
    "Basic strategy": ("hard", "soft", "pair"),
    "With a free stake": ("free hard", "free soft", "free pair"),
    "After a double": ("doubled", "free doubled"),
}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class LitChart(NamedTuple):
    chart: Chart
    lit: tuple[Row, int] | None
    indices: Indices | None
    kinds: tuple[Kind, ...]


def _index_span(index: int) -> Span:
    # Even 0 has a sign, which parts it from the index in the cell before.
    return Span(f"{index:+}", "gold bold", "rail")


def _cell(indices: Indices | None, band: Band, upcard: int) -> Span:
    if indices and (plays := indices.in_cell(band.rows[0], upcard)):
        return _index_span(plays[0].index)
    return code_span(band.codes[UPCARDS.index(upcard)])


def _legend(chart: Chart, kinds: Sequence[Kind]) -> list[tuple[Span, str]]:
    if "doubled" in kinds:
        return [(code_span("S"), "stand"), (code_span("Rs"), "rescue: lose the bet, and take the double back")]
    simple = {code: meaning for code, meaning in chart.legend().items() if code.isalpha()}
    legend = [(code_span(code), meaning.replace(", or else", ", else")) for code, meaning in simple.items()]
    codes = sorted({code for row in chart.rows if row.kind in kinds for code in chart.codes(row)}, reverse=True)
    if counted := [code for code in codes if re.fullmatch(r"\D+\d", code)]:
        legend.append((code_span(counted[0]), explain(counted[0])))
    if longer := [code for code in codes if re.search(r"\d\D", code)]:
        legend.append((code_span(longer[0]), "changes as you draw"))
    return legend


def _draw(canvas: Canvas, state: LitChart) -> None:
    chart, lit, indices, kinds = state
    apart = {play.row for play in indices.plays if play.row} if indices else set()
    free = draw_chart(canvas, canvas.area.shrink((1, 0, 0, 0)), chart, partial(_cell, indices), lit, apart, kinds)
    legend = _legend(chart, kinds)
    if indices:
        legend.append((_index_span(0)._replace(text="+n"), "changes at this count"))
        if insurance := indices.insurance:
            legend.append((_index_span(insurance.index), "insure from this count"))
    rows = len(legend) if len(legend) <= free.height else (len(legend) + 1) // 2
    width = free.width if rows == len(legend) else free.width // 2
    for place, (sample, meaning) in enumerate(legend):
        x, y = free.x + place // rows * width, free.y + place % rows
        shorter = meaning.replace(" for the most", "").replace(" cards", "")
        meaning = first_fit(width - 3, meaning, shorter, meaning.split(",")[0])
        code = first_fit(2, sample.text, f"{sample.text[0]}*") if sample.text[0].isalpha() else sample.text
        canvas.line(x, y, [sample._replace(text=f"{code:<2}"), Span(f" {meaning}", "soft")])


class ChartScreen(Dialog):
    HELP = (
        "Rows are your hand, and columns the dealer's upcard. The chart is worked out for this table's own rules. "
        "So are the indices, which are the counts at which a card counter leaves it. Click a cell to have it read out."
    )
    BINDINGS = [
        Binding("b", "done", "Close"),
        Binding("enter", "done", show=False),
        Binding("i", "indices", "Indices", tooltip="Show or hide the indices of your count."),
        Binding("left,up", "step(-1)", "Read each", key_display="←→", tooltip="Each index play, by what it gains."),
        Binding("right,down", "step(1)", show=False),
        Binding(
            "tab", "turn_page", "Next page", tooltip="The rows for a hand that is doubled, or whose stake is free."
        ),
        Binding("w", "save", "Save to print", tooltip="Save the chart as a web page to print, with a card to cut out."),
        *(
            Binding(key, f"point({across}, {down})", show=False, key_display="←↑↓→", tooltip="Read out any cell.")
            for key, (across, down) in _ARROWS.items()
        ),
    ]
    HELD = Held.ONCE
    HELD_ACTIONS = {"step": Held.REPEATS, "point": Held.REPEATS}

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
        self._page = next(iter(_PAGES))
        self._lit = self._own_cell = None
        if view.phase is Phase.PLAYING:
            self._lit = self._own_cell = row_for(view.hand.holding, legal_moves(view)), value(view.dealer[0])
            self._page = next(page for page, kinds in _PAGES.items() if self._lit[0].kind in kinds)

    def body(self) -> ComposeResult:
        yield Picture(_draw).data_bind(state=ChartScreen.lit_chart)

    def on_mount(self) -> None:
        self.work("chart", partial(basic_chart, self._view.rules), self._chart_arrived)
        if self.casino.preferences.held_to is Standard.COUNT and not why_no_counting(self._view.rules):
            self.action_indices()

    def show(self) -> None:
        self.lit_chart = (
            LitChart(self._chart, self._lit, self._indices, self._kinds(self._page)) if self._chart else None
        )

    def heading(self) -> Heading:
        title = f"{self.casino.preferences.counter.system.name} indices" if self._indices else self._page
        return Heading(title, table_name(self._view.rules))

    def messages(self) -> list[Span]:
        if not self._chart:
            return [Span("Working out this table's chart…")]
        if self._progress is not None:
            return [Span(f"Working out this table's indices: {self._progress:.0%}")]
        if not self._lit:
            more = [Span("The arrows read out any cell.", "soft")] if self._chart.by_cards else []
            return [Span("Find your hand on the left, and the dealer's upcard along the top."), *more]
        row, upcard = self._lit
        code, view = self._chart.code(row, upcard), self._view
        if self._lit == self._own_cell:
            play = move_name(view, self._chart.play(view.hand.holding, upcard, legal_moves(view)))
        else:
            play = self._chart.move(row, upcard, tuple(Move))
        if "doubled" in row.kind and play == Move.SURRENDER:
            play = "rescue"
        lines = [Span(f"With {row.name} against {upcard_name(RANKS[upcard - 1])}: {play}.", "gold bold")]
        if not code.isalpha():
            lines.append(Span(f"By the number of cards: {explain(code)}."))
        if self._indices and (plays := self._indices.in_cell(row, upcard)):
            name = self.casino.preferences.counter.system.count_name
            place = f" ({self._place + 1} of {len(self._indices.plays)})" if self._place is not None else ""
            rules = "; ".join(map(counting.rule, plays))
            lines.append(Span(first_fit(self.app.size.width - 2, f"By the {name}, {rules}{place}.", f"But {rules}.")))
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "step":
                return bool(self._indices and self._indices.plays)
            case "point":
                return bool(self._chart and not self._indices)
            case "save":
                return bool(self._chart)
            case "turn_page":
                return self._next_page != self._page
            case "indices":
                return disabled_unless(not why_no_counting(self._view.rules))
        return True

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return why_no_counting(self._view.rules)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return self._next_page if action == "turn_page" else None

    def action_back(self) -> None:
        if self._indices:
            self.action_indices()
        else:
            self.action_done()

    def action_done(self) -> None:
        self.dismiss()

    def action_save(self) -> None:
        self.say(save_card(self._view.rules, self.casino.preferences.counter if self._indices else None))

    def action_turn_page(self) -> None:
        self._page, own = self._next_page, self._own_cell
        self._lit = own if own and own[0].kind in _PAGES[self._page] else None

    def action_point(self, across: int, down: int) -> None:
        """Down runs on from one block into the next."""
        assert self._chart
        bands = [band for kind in self._kinds(self._page) for band in self._chart.bands(kind)]
        if not self._lit:
            self._lit = bands[0].rows[0], UPCARDS[0]
            return
        row, upcard = self._lit
        if down:
            row = next_in_cycle(bands, next(band for band in bands if row in band.rows), down).rows[0]
        self._lit = row, next_in_cycle(UPCARDS, upcard, across)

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

    def _kinds(self, page: str) -> tuple[Kind, ...]:
        return tuple(kind for kind in _PAGES[page] if self._chart and kind in self._chart.kinds)

    @property
    def _next_page(self) -> str:
        return next_in_cycle((page for page in _PAGES if page == self._page or self._kinds(page)), self._page)

    def _report(self, share: float) -> None:
        """Called from the worker's thread."""
        self._progress = share
        self.call_later(self.act)

    def _chart_arrived(self, chart: Chart) -> None:
        self._chart = chart

    def _indices_arrived(self, indices: Indices) -> None:
        self._indices, self._progress = indices, None
