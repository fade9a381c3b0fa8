"""What the Lab's answers share: a simulation in a process of its own, and a line for its progress."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.widgets import ProgressBar, Static

from casino_tui.errors import Refused
from casino_tui.lab.child import Job
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.common.text import TextPage, content

ReportT = TypeVar("ReportT")


class JobScreen(Dialog, Generic[ReportT]):
    def __init__(self) -> None:
        super().__init__()
        self.child: Job[ReportT] | None = None
        self.report: ReportT | None = None
        """The latest."""
        self.simulating, self.failure = False, ""
        self._bar, self._status = ProgressBar(1, show_eta=False), Static()
        self.status_line = Band(self._bar, self._status, id="lab-status")

    def on_unmount(self) -> None:
        self.action_stop()

    def leaving(self) -> None:
        self.action_stop()

    def action_stop(self) -> None:
        self.workers.cancel_group(self, "lab")
        if self.child:
            self.child.cancel()
        self.simulating = False

    def start(self, job: Job[ReportT]) -> None:
        self.child, self.report, self.simulating, self.failure = job, None, True, ""
        self._listen(job.reports())

    def show_progress(self, share: float, *status: Span) -> None:
        self._bar.display, self._bar.progress = share < 1, share
        if (text := content(status)) != self._status.content:
            self._status.update(text)

    def _listen(self, reports: Iterator[ReportT]) -> None:
        def hear() -> ReportT | Refused | None:
            try:
                return next(reports, None)
            except Refused as refusal:
                return refusal

        self.work("lab", hear, partial(self._heard, reports))

    def _heard(self, reports: Iterator[ReportT], news: ReportT | Refused | None) -> None:
        if news is None or isinstance(news, Refused):
            self.simulating, self.failure = False, str(news or "")
        else:
            self.report = news
            self._listen(reports)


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
