"""The Lab's answer, sharpening while a process of its own works it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import DataTable, ProgressBar, Static

from casino_tui.errors import Refused
from casino_tui.lab.child import Child
from casino_tui.lab.experiment import Experiment, fresh_seed
from casino_tui.lab.report import Report
from casino_tui.tui.art.canvas import Span, first_fit
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band, Picture
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.common.text import content
from casino_tui.tui.lab.answer import Banner, draw_banner, draw_headlines
from casino_tui.tui.lab.charts import AMPLE_ROWS, CHART_ROWS, Charts, draw_charts, spelt
from casino_tui.words.lab import answers as lab
from casino_tui.words.visit import table_name

_SMALL_HEADLINES, _LARGE_HEADLINES = 5, 9
_AIR = 4
"""The blank rows that the stylesheet adds in a tall window."""


class Figures(DataTable[Text]):
    """Names to the left and figures to the right, spread over the whole width."""

    _shown: object = None

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cell_padding=0)
        self.can_focus = False

    def fill(self, rows: Sequence[Sequence[str]], width: int) -> None:
        """The first row is the headings."""
        if self._shown == (rows, width):
            return
        self._shown, chosen = (rows, width), self.cursor_row
        names, *columns = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
        gap = max((width - names - sum(columns) - 2) // len(columns), 1)
        widths = [max(width - sum(columns) - gap * len(columns) - 1, 1), *(each + gap for each in columns), 1]
        headings, *lines = (
            [Text(f" {name}", overflow="ellipsis"), *(Text(it, justify="right") for it in cells), Text()]
            for name, *cells in rows
        )
        self.clear(columns=True)
        for heading, column in zip(headings, widths, strict=True):
            self.add_column(heading, width=column)
        self.add_rows(lines)
        self.move_cursor(row=chosen)


class LabAnswerScreen(Dialog):
    HELP = (
        "Ruin is being unable to make the next bet, and 5% to 95% are percentiles of the final balance. Bets still up "
        "at the end count at face value. The histogram shows how the visits ended, and the fan how they stood on the "
        "way. In the long run, the gain a round or a roll and its spread (standard deviation) are in minimum bets, and "
        "the chart shows the estimate settling. Every margin is a 95% confidence interval."
    )
    BINDINGS = [
        Binding("s", "stop", "Stop", tooltip="Stop, and keep the answer so far. So does Esc."),
        Binding("r", "again", "Run again", tooltip="Run it again, on other cards or dice."),
        Binding("up", "choose(-1)", "Choose", key_display="↑↓", tooltip="Whose figures and charts are shown."),
        Binding("down", "choose(1)", show=False),
    ]

    banner: var[Banner | None] = var(None)
    headlines: var[list[lab.Headline] | None] = var(None)
    charts: var[Charts | None] = var(None)

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self.child: Child | None = None
        self._experiment, self._failure, self._simulating = experiment, "", False
        self._report: Report | None = None
        self._bar, self._status, self._table = ProgressBar(experiment.size, show_eta=False), Static(), Figures()
        self._waiting, self._headlines = Picture(draw_banner), Picture(draw_headlines)
        self._charts = Picture(draw_charts)

    def body(self) -> ComposeResult:
        yield Band(self._bar, self._status, id="lab-status")
        yield self._waiting.data_bind(state=LabAnswerScreen.banner)
        yield self._headlines.data_bind(state=LabAnswerScreen.headlines)
        yield self._table
        yield self._charts.data_bind(state=LabAnswerScreen.charts)

    def on_mount(self) -> None:
        self.act(self._start)

    def on_unmount(self) -> None:
        self.action_stop()

    def heading(self) -> Heading:
        experiment = self._experiment
        table = table_name(experiment.game, experiment.rules)
        return Heading("Lab", f"{experiment.game.capitalize()}, {table}", aside=Span(f"seed {experiment.seed}", "soft"))

    def show(self) -> None:
        experiment, report, several = self._experiment, self._report, len(self._experiment.strategies)
        self._show_progress()
        # The charts come first, then the table, and the headlines have what is left.
        spare = self.app.size.height - self.notice_rows() - 3 - CHART_ROWS - (_AIR if self.has_class("-tall") else 0)
        rows = max(min(several + 1, spare), 2)
        more_charts = 2 * AMPLE_ROWS - CHART_ROWS if several > 1 else 0
        large = self.has_class("-wide") and spare - rows - more_charts >= _LARGE_HEADLINES
        self._table.styles.height = rows
        self._headlines.styles.height = _LARGE_HEADLINES if large else _SMALL_HEADLINES
        self._headlines.display = report is not None and spare - rows >= _SMALL_HEADLINES
        self._table.display = self._charts.display = report is not None
        self._waiting.display = report is None
        if report:
            cells = [[spelt(cell, self.app.look) for cell in row] for row in lab.comparison(experiment, report)]
            self._table.show_cursor = several > 1
            self._table.fill(cells, self.app.size.width - 1)
            self.headlines = lab.headlines(experiment, report.results[self._table.cursor_row])
            self.charts = Charts(experiment, report, self._table.cursor_row)
        else:
            doing = "Setting up the table…" if self._simulating else "Nothing was played."
            self.banner = Banner(experiment.game, lab.wondering(experiment), doing)

    def messages(self) -> list[Span]:
        report = self._report
        if self._failure:
            return [Span(self._failure, "lose bold")]
        if report and self._simulating and not report.compiled:
            return [Span(lab.SLOW_PATH, "soft")]
        if report:
            lines = lab.verdict(self._experiment, report.results[self._table.cursor_row])
            said = [Span(spelt(line, self.app.look)) for line in lines]
            return self.fitting(*(said[:count] for count in range(len(said), 0, -1)))
        if self._simulating:
            return [Span("The first run of each game compiles it, which takes some seconds.", "soft")]
        return []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        several = self._report is not None and len(self._experiment.strategies) > 1
        return {"stop": self._simulating, "again": not self._simulating, "choose": several}.get(action, True) or None

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "back":
            return "Stop" if self._simulating and self._report else "Change the question"
        return None

    def leaving(self) -> None:
        self.action_stop()

    def action_back(self) -> None:
        if self._simulating and self._report:
            self.action_stop()
        else:
            super().action_back()

    def action_choose(self, step: int) -> None:
        self._table.move_cursor(row=(self._table.cursor_row + step) % self._table.row_count)

    def action_again(self) -> None:
        self._experiment = replace(self._experiment, seed=fresh_seed())
        self._start()

    def action_stop(self) -> None:
        if self.child:
            self.child.cancel()
        self._simulating = False

    def _show_progress(self) -> None:
        experiment, done = self._experiment, self._report.done if self._report else 0
        self._bar.display, self._bar.progress = done < experiment.size, done
        if done == experiment.size:
            asked, detail = lab.wondering(experiment), lab.question(experiment)
            forms = (f"{asked}  {detail}", detail, lab.progress(experiment, self._report))
            status = content([Span("✓ ", "win bold"), Span(first_fit(self.app.size.width - 4, *forms))])
        elif self._simulating:
            status = content([Span(lab.progress(experiment, self._report))])
        else:
            status = content([Span(f"Stopped after {lab.progress(experiment, self._report)}", "gold bold")])
        if status != self._status.content:
            self._status.update(status)

    def _start(self) -> None:
        self.child = Child(self._experiment)
        self._report, self._simulating, self._failure = None, True, ""
        self._listen(self.child.reports())

    def _listen(self, reports: Iterator[Report]) -> None:
        def hear() -> Report | Refused | None:
            try:
                return next(reports, None)
            except Refused as refusal:
                return refusal

        self.work("lab", hear, partial(self._heard, reports))

    def _heard(self, reports: Iterator[Report], news: Report | Refused | None) -> None:
        if isinstance(news, Report):
            self._report = news
            self._listen(reports)
        else:
            self._simulating, self._failure = False, str(news or "")
