"""The Lab's answer, sharpening while a process of its own works it out."""

from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from casino_tui.lab.child import experiment_job
from casino_tui.lab.experiment import Experiment, fresh_seed
from casino_tui.lab.games import Strategy
from casino_tui.lab.report import Report
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Span, first_fit
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.lab.charts import AMPLE_ROWS, CHART_ROWS, Charts, draw_charts, spelt
from casino_tui.tui.lab.figures import Figures
from casino_tui.tui.lab.games import IN_LAB
from casino_tui.tui.lab.pictures import QuestionBanner, draw_headlines, draw_question
from casino_tui.tui.lab.simulation import ExplanationScreen, Simulation
from casino_tui.words.grammar import counted
from casino_tui.words.lab import answers as lab
from casino_tui.words.tables import table_name

_SMALL_HEADLINES, _LARGE_HEADLINES = 5, 9
_AIR = 4
"""The blank rows that the stylesheet adds in a tall window."""


class LabAnswerScreen(Dialog):
    HELP = (
        "The histogram shows how the visits ended, and the fan how they stood on the way. In the long run, the chart "
        "shows the estimate settling. Every margin is a 95% confidence interval."
    )
    BINDINGS = [
        Binding("s", "stop", "Stop", tooltip="Stop, and keep the answer so far. So does Esc."),
        Binding("r", "again", "Run again", tooltip="Run it again, on other cards or dice."),
        Binding("i", "explain", "Explain", tooltip="The whole answer, and what the figures mean."),
        Binding("w", "watch", "Watch", tooltip="Watch this system on the felt, with practice coconuts."),
        Binding("up", "choose(-1)", "Choose", key_display="↑↓", tooltip="Whose figures and charts are shown."),
        Binding("down", "choose(1)", show=False),
    ]

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._experiment, self._table = experiment, Figures()
        self._waiting, self._headlines = Picture(draw_question), Picture(draw_headlines)
        self._charts = Picture(draw_charts)
        self.simulation: Simulation[Report] = Simulation()
        self.set_class(len(experiment.strategies) > 1, "-compared")

    def body(self) -> ComposeResult:
        yield from (self.simulation, self._waiting, self._headlines, self._table, self._charts)

    def on_mount(self) -> None:
        self.act(lambda: self.simulation.start(experiment_job(self._experiment)))

    def on_simulation_reported(self) -> None:
        self.act()

    def heading(self) -> Heading:
        experiment = self._experiment
        detail = f"{experiment.game.name.capitalize()}, {table_name(experiment.rules)}"
        return Heading("Lab", detail, aside=Span(f"seed {experiment.seed}", "soft"))

    def show(self) -> None:
        experiment, report, several = self._experiment, self.simulation.report, len(self._experiment.strategies)
        self._show_progress()
        # The charts come first, then the table, and the headlines have what is left.
        spare = self.app.size.height - self.message_rows() - 3 - CHART_ROWS - (_AIR if self.has_class("-tall") else 0)
        rows = max(min(several + 1, spare), 2)
        more_charts = 2 * AMPLE_ROWS - CHART_ROWS if several > 1 else 0
        large = self.has_class("-wide") and spare - rows - more_charts >= _LARGE_HEADLINES
        self._table.styles.height = rows
        self._headlines.styles.height = _LARGE_HEADLINES if large else _SMALL_HEADLINES
        self._headlines.display = report is not None and spare - rows >= _SMALL_HEADLINES
        self._table.display = self._charts.display = report is not None
        self._waiting.display = report is None
        if report:
            cells = [[spelt(cell, self.look) for cell in row] for row in lab.comparison(experiment, report)]
            self._table.show_cursor = several > 1
            self._table.fill(cells, self.app.size.width - 1)
            self._headlines.state = lab.headlines(experiment, report.results[self._table.cursor_row])
            self._charts.state = Charts(experiment, report, self._table.cursor_row)
        else:
            doing = "Setting up the table…" if self.simulation.running else "Nothing was played."
            self._waiting.state = QuestionBanner(experiment.game.name, lab.wondering(experiment), doing)

    def messages(self) -> list[Span]:
        report, running = self.simulation.report, self.simulation.running
        if self.simulation.failure:
            return [Span(self.simulation.failure, "lose bold")]
        if not report:
            return [Span(lab.COMPILING, "soft")] if running else []
        if running and not report.compiled:
            return [Span(lab.SLOW_PATH, "soft")]
        (cost, *rest), notes = self._findings(report)
        warnings = notes[1:]
        if len(" ".join(warnings)) > self.app.size.width - 2:
            warnings = [f"The file has {counted(len(warnings), 'warning')}. Press i to read on."]
        # The cost leads. The rest is said where it fits, and i says it all.
        wanted = [Span(cost, "text bold"), *(Span(it, "lose") for it in warnings)]
        lines: list[Span] = []
        for span in (*wanted, *(Span(it, "soft") for it in notes[:1]), *map(Span, rest)):
            lines = self.fitting([*lines, span._replace(text=spelt(span.text, self.look))], lines)
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        running, answered = self.simulation.running, self.simulation.report is not None
        now = {
            "stop": running,
            "again": not running,
            "explain": answered,
            "choose": answered and len(self._experiment.strategies) > 1,
            "watch": "watch" in IN_LAB[self._experiment.game.name].actions,
        }
        return disabled_unless(now.get(action, True))

    def message_rows(self) -> int:
        return 4 if self.has_class("-tall") else 2 if self.has_class("-compared") else 3

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Stop" if action == "back" and self.simulation.running and self.simulation.report else None

    def action_back(self) -> None:
        if self.simulation.running and self.simulation.report:
            self.action_stop()
        else:
            super().action_back()

    def action_stop(self) -> None:
        self.simulation.stop()

    def action_choose(self, step: int) -> None:
        self._table.move_cursor(row=(self._table.cursor_row + step) % self._table.row_count)

    def action_again(self) -> None:
        self._experiment = replace(self._experiment, seed=fresh_seed())
        self.simulation.start(experiment_job(self._experiment))

    def action_explain(self) -> None:
        assert self.simulation.report
        verdict, notes = self._findings(self.simulation.report)
        sections = [("The question", lab.question(self._experiment)), ("The answer", " ".join(verdict))]
        sections += [("Warning" if place else "Played as", note) for place, note in enumerate(notes)]
        sections.append(("The figures", lab.key(self._experiment)))
        spelled = [(heading, spelt(text, self.look)) for heading, text in sections]
        self.app.push_screen(ExplanationScreen(self._strategy.name, spelled))

    def action_watch(self) -> None:
        visits = self._experiment.visits
        watch(self, self._strategy, self._experiment.rules, visits.balance if visits else None)

    @property
    def _strategy(self) -> Strategy:
        return self._experiment.strategies[self._table.cursor_row]

    def _findings(self, report: Report) -> tuple[list[str], list[str]]:
        """The chosen strategy's verdict, and how its file was read with any warnings after."""
        result = report.results[self._table.cursor_row]
        notes = IN_LAB[self._experiment.game.name].notes(self._strategy, self._experiment.rules, result.fired)
        # A rule that has not fired yet still may.
        return lab.verdict(self._experiment, result), notes[:1] if self.simulation.running else notes

    def _show_progress(self) -> None:
        experiment, progress = self._experiment, lab.progress(self._experiment, self.simulation.report)
        share = self.simulation.report.done / experiment.size if self.simulation.report else 0
        if share == 1:
            asked, detail = lab.wondering(experiment), lab.question(experiment)
            done = first_fit(self.app.size.width - 4, f"{asked}  {detail}", detail, progress)
            self.simulation.show_progress(share, Span("✓ ", "win bold"), Span(done))
        elif self.simulation.running:
            self.simulation.show_progress(share, Span(progress))
        else:
            self.simulation.show_progress(share, Span(f"Stopped after {progress}", "gold bold"))


def watch(screen: CasinoScreen, strategy: Any, rules: Any, balance: Money | None) -> None:
    from casino_tui.tui.craps.watch import watch_table  # The whole felt would slow the opening of the Lab.

    screen.app.push_screen(watch_table(screen.casino, strategy, rules, balance))
