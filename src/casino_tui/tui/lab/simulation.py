"""What the Lab's answers share: a simulation with its line of progress, and a page that explains."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import ProgressBar, Static

from casino_tui.errors import Refused
from casino_tui.lab.child import Job
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.text import TextPage, content

ReportT = TypeVar("ReportT")


class Simulation(Horizontal, Generic[ReportT]):
    """Listens to a job, which ends when this is removed."""

    @dataclass
    class Reported(Message):
        """`news` is the latest report, the reason for a failure, or None at the end."""

        job: Job[Any]
        news: Any

    def __init__(self) -> None:
        super().__init__()
        self.job: Job[ReportT] | None = None
        self.report: ReportT | None = None
        self.running, self.failure = False, ""
        self._bar, self._status = ProgressBar(1, show_eta=False), Static()

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self._status

    def start(self, job: Job[ReportT]) -> None:
        self.job, self.report, self.running, self.failure = job, None, True, ""
        self.run_worker(partial(self._listen, job), thread=True)

    def stop(self) -> None:
        if self.job:
            self.job.cancel()
        self.running = False

    def show_progress(self, share: float, *status: Span) -> None:
        self._bar.display, self._bar.progress = share < 1, share
        self._status.update(content(status))

    def on_simulation_reported(self, message: Reported) -> None:
        if message.job is not self.job or not self.running:
            message.stop()
        elif message.news is None or isinstance(message.news, Refused):
            self.running, self.failure = False, str(message.news or "")
        else:
            self.report = message.news

    def on_unmount(self) -> None:
        self.stop()

    def _listen(self, job: Job[ReportT]) -> None:
        try:
            for report in job.reports():
                self.post_message(self.Reported(job, report))
            self.post_message(self.Reported(job, None))
        except Refused as refusal:
            self.post_message(self.Reported(job, refusal))


class ExplanationScreen(Dialog):
    """What would not fit beside the figures."""

    def __init__(self, detail: str, sections: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._detail, self._page = detail, TextPage()
        self._page.set_sections(sections)

    def body(self) -> ComposeResult:
        yield self._page

    def heading(self) -> Heading:
        return Heading("Lab", self._detail)
