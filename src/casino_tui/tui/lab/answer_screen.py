"""The Lab's answer, sharpening while a process of its own works it out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.errors import Refused
from casino_tui.lab.child import Child
from casino_tui.lab.experiment import Experiment, fresh_seed
from casino_tui.lab.report import Report
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.legacy import LegacyDialog as Dialog
from casino_tui.tui.common.menu import cursor_keys
from casino_tui.tui.keyboard import Key
from casino_tui.tui.lab.answer import Answer, draw_answer
from casino_tui.tui.lab.charts import spelt
from casino_tui.words.lab import answers as lab
from casino_tui.words.visit import table_name


class LabAnswerScreen(Dialog):
    HELP = (
        "Ruin is being unable to make the next bet, and 5% to 95% are percentiles of the final balance. Bets still up "
        "at the end count at face value. The histogram shows how the visits ended, and the fan how they stood on the "
        "way. In the long run, the gain a round or a roll and its spread (standard deviation) are in minimum bets, and "
        "the chart shows the estimate settling. Every margin is a 95% confidence interval."
    )
    KEY_HELP = {
        "s": "Stop, and keep the answer so far. So does Esc.",
        "r": "Run it again, on other cards or dice.",
        "↑↓": "With several strategies: whose figures and charts are shown.",
    }

    answer: var[Answer | None] = var(None)

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._answer_so_far = Answer(experiment)
        self.child: Child | None = None

    def body(self) -> ComposeResult:
        yield Picture(draw_answer).data_bind(state=LabAnswerScreen.answer)

    def on_mount(self) -> None:
        self.act(partial(self._start, self._answer_so_far.experiment))

    def on_unmount(self) -> None:
        self._stop()

    def heading(self) -> Heading:
        experiment = self._answer_so_far.experiment
        table = table_name(experiment.game, experiment.rules)
        return Heading("Lab", f"{experiment.game.capitalize()}, {table}", aside=Span(f"seed {experiment.seed}", "soft"))

    def show(self) -> None:
        self.answer = self._answer_so_far

    def messages(self) -> list[Span]:
        experiment, report, chosen, running, failure = self._answer_so_far
        if failure:
            return [Span(failure, "lose bold")]
        if report and running and not report.compiled:
            return [Span(lab.SLOW_PATH, "soft")]
        if report:
            return [Span(spelt(line, self.house.look)) for line in lab.verdict(experiment, report.results[chosen])]
        return [Span("The first run of each game compiles it, which takes some seconds.", "soft")] * running

    def keys(self) -> list[Key]:
        answer = self._answer_so_far
        several = cursor_keys(self._move) if answer.report and len(answer.experiment.strategies) > 1 else []
        if answer.running:
            return [Key("s", "Stop", self._stop), *several]
        again = Key("r", "Run again", lambda: self._start(replace(answer.experiment, seed=fresh_seed())))
        return [again, *several]

    def ways_out(self) -> list[Key]:
        help_key, lobby, back = super().ways_out()
        label = "Stop" if self._worth_keeping else "Change the question"
        return [back._replace(label=label, on_bar=not self._worth_keeping), help_key, lobby._replace(on_bar=True)]

    def other_key(self, key: str, char: str | None) -> None:
        if key.startswith("row:"):
            self._change(chosen=int(key.removeprefix("row:")))

    def back(self) -> None:
        if self._worth_keeping:
            self._stop()
        elif not self.house.keyboard.held:
            super().back()

    def leaving(self) -> None:
        self._stop()

    @property
    def _worth_keeping(self) -> bool:
        return self._answer_so_far.running and self._answer_so_far.report is not None

    def _change(self, **changes: Any) -> None:
        self._answer_so_far = self._answer_so_far._replace(**changes)

    def _move(self, step: int) -> None:
        self._change(chosen=(self._answer_so_far.chosen + step) % len(self._answer_so_far.experiment.strategies))

    def _start(self, experiment: Experiment) -> None:
        self.child = Child(experiment)
        self._change(experiment=experiment, report=None, running=True, failure="")
        self._listen(self.child.reports())

    def _stop(self) -> None:
        if self.child:
            self.child.cancel()
        self._change(running=False)

    def _listen(self, reports: Iterator[Report]) -> None:
        def hear() -> Report | Refused | None:
            try:
                return next(reports, None)
            except Refused as refusal:
                return refusal

        def heard(news: Report | Refused | None) -> None:
            if isinstance(news, Report):
                self._change(report=news)
                self._listen(reports)
            else:
                self._change(running=False, failure=str(news or ""))

        self.work("lab", hear, heard)
