"""The Lab's answer, sharpening while a process of its own works it out."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import CRAPS
from casino_tui.lab.child import Child
from casino_tui.lab.experiment import Experiment, fresh_seed
from casino_tui.lab.games import Strategy
from casino_tui.lab.report import Report
from casino_tui.tui.art.canvas import Span, first_fit
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.lab.answer import QuestionBanner, draw_banner, draw_headlines
from casino_tui.tui.lab.charts import AMPLE_ROWS, CHART_ROWS, Charts, draw_charts, spelt
from casino_tui.tui.lab.figures import Figures
from casino_tui.tui.lab.job_screen import ExplanationScreen, JobScreen
from casino_tui.tui.lab.strategies import watch
from casino_tui.words.grammar import counted
from casino_tui.words.lab import answers as lab
from casino_tui.words.lab.systems import system_notes
from casino_tui.words.visit import table_name

_SMALL_HEADLINES, _LARGE_HEADLINES = 5, 9
_AIR = 4
"""The blank rows that the stylesheet adds in a tall window."""


class LabAnswerScreen(JobScreen[Report]):
    HELP = (
        "The histogram shows how the visits ended, and the fan how they stood on the way. In the long run, the chart "
        "shows the estimate settling. Every margin is a 95% confidence interval."
    )
    BINDINGS = [
        Binding("s", "stop", "Stop", tooltip="Stop, and keep the answer so far. So does Esc."),
        Binding("r", "again", "Run again", tooltip="Run it again, on other cards or dice."),
        Binding(
            "i", "explain", "Explain", tooltip="The whole answer, how the file was read, and what the figures mean."
        ),
        Binding("w", "watch", "Watch", tooltip="Watch this system on the felt, with practice coconuts."),
        Binding("up", "choose(-1)", "Choose", key_display="↑↓", tooltip="Whose figures and charts are shown."),
        Binding("down", "choose(1)", show=False),
    ]

    banner: var[QuestionBanner | None] = var(None)
    headlines: var[list[lab.Headline] | None] = var(None)
    charts: var[Charts | None] = var(None)

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._experiment, self._table = experiment, Figures()
        self._waiting, self._headlines = Picture(draw_banner), Picture(draw_headlines)
        self._charts = Picture(draw_charts, remembers=len(experiment.strategies))
        self.set_class(len(experiment.strategies) > 1, "-compared")

    def body(self) -> ComposeResult:
        yield self.status_line
        yield self._waiting.data_bind(state=LabAnswerScreen.banner)
        yield self._headlines.data_bind(state=LabAnswerScreen.headlines)
        yield self._table
        yield self._charts.data_bind(state=LabAnswerScreen.charts)

    def on_mount(self) -> None:
        self.act(lambda: self.start(Child(self._experiment)))

    def heading(self) -> Heading:
        experiment = self._experiment
        table = table_name(experiment.game.name, experiment.rules)
        return Heading(
            "Lab", f"{experiment.game.name.capitalize()}, {table}", aside=Span(f"seed {experiment.seed}", "soft")
        )

    def show(self) -> None:
        experiment, report, several = self._experiment, self.report, len(self._experiment.strategies)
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
            doing = "Setting up the table…" if self.simulating else "Nothing was played."
            self.banner = QuestionBanner(experiment.game.name, lab.wondering(experiment), doing)

    def messages(self) -> list[Span]:
        report = self.report
        if self.failure:
            return [Span(self.failure, "lose bold")]
        if report and self.simulating and not report.compiled:
            return [Span(lab.SLOW_PATH, "soft")]
        if report:
            verdict, notes = self._findings(report)
            warnings = notes[1:]
            if len(" ".join(warnings)) > self.app.size.width - 2:
                warnings = [f"{counted(len(warnings), 'rule')} never fired. Press i to see which."]
            lines: list[Span] = []
            # The cost leads, with any doubt about it. The rest is said where it fits, and i says it all.
            cost, *rest = verdict
            doubt = [rest.pop(0)] if rest and rest[0].startswith("That") else []
            wanted = [Span(" ".join([cost, *doubt]), "text bold"), *(Span(it, "lose") for it in warnings)]
            for span in (*wanted, *(Span(it, "soft") for it in notes[:1]), *map(Span, rest)):
                lines = self.fitting([*lines, span._replace(text=spelt(span.text, self.app.look))], lines)
            return lines
        if self.simulating:
            return [Span("The first run of each game compiles it, which takes some seconds.", "soft")]
        return []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        several = self.report is not None and len(self._experiment.strategies) > 1
        now = {"stop": self.simulating, "again": not self.simulating, "choose": several}
        now |= {"explain": self.report is not None, "watch": self._experiment.game.name == CRAPS.name}
        return now.get(action, True) or None

    def notice_rows(self) -> int:
        return 4 if self.has_class("-tall") else 2 if self.has_class("-compared") else 3

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "back":
            return "Stop" if self.simulating and self.report else "Back"
        return None

    def action_back(self) -> None:
        if self.simulating and self.report:
            self.action_stop()
        else:
            super().action_back()

    def action_choose(self, step: int) -> None:
        self._table.move_cursor(row=(self._table.cursor_row + step) % self._table.row_count)

    def action_again(self) -> None:
        self._experiment = replace(self._experiment, seed=fresh_seed())
        self.start(Child(self._experiment))

    def action_explain(self) -> None:
        assert self.report
        verdict, notes = self._findings(self.report)
        sections = [("The question", lab.question(self._experiment)), ("The answer", " ".join(verdict))]
        sections += [("Warning" if place else "The file", note) for place, note in enumerate(notes)]
        sections.append(("The figures", lab.key(self._experiment)))
        spelled = [(heading, spelt(text, self.app.look)) for heading, text in sections]
        self.app.open(ExplanationScreen(self._strategy.name, spelled))

    def action_watch(self) -> None:
        visits = self._experiment.visits
        watch(self, self._strategy, self._experiment.rules, visits.balance if visits else None)

    @property
    def _strategy(self) -> Strategy:
        return self._experiment.strategies[self._table.cursor_row]

    def _findings(self, report: Report) -> tuple[list[str], list[str]]:
        """The chosen strategy's verdict, and how its file was read with any warnings after."""
        result = report.results[self._table.cursor_row]
        notes = system_notes(self._strategy, self._experiment.rules, result.fired)
        # A rule that has not fired yet still may.
        return lab.verdict(self._experiment, result), notes[:1] if self.simulating else notes

    def _show_progress(self) -> None:
        experiment, progress = self._experiment, lab.progress(self._experiment, self.report)
        share = self.report.done / experiment.size if self.report else 0
        if share == 1:
            asked, detail = lab.wondering(experiment), lab.question(experiment)
            done = first_fit(self.app.size.width - 4, f"{asked}  {detail}", detail, progress)
            self.show_progress(share, Span("✓ ", "win bold"), Span(done))
        elif self.simulating:
            self.show_progress(share, Span(progress))
        else:
            self.show_progress(share, Span(f"Stopped after {progress}", "gold bold"))
