"""The bankroll page: what counting wins at a table, and the bankroll that it takes."""

from functools import lru_cache, partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var
from textual.timer import Timer

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.lab.child import Job
from casino_tui.lab.survey import CountSurvey
from casino_tui.odds.counting.bankroll import Outlook, outlook
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.ramp import check_suits, parse_ramp
from casino_tui.odds.counting.results import CountRun
from casino_tui.odds.counting.systems import parse_system
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.lists import step_keys
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.lab.bankroll_form import NEVER, BankrollForm, bankroll_rows
from casino_tui.tui.lab.count_chart import CountChart, draw_count_chart
from casino_tui.tui.lab.figures import Figures
from casino_tui.tui.lab.form_list import FormList
from casino_tui.tui.lab.simulation import ExplanationScreen, Simulation
from casino_tui.words.blackjack.counting import how_deep
from casino_tui.words.lab import bankroll as words
from casino_tui.words.tables import table_name

_SETTLE_SECONDS = 0.4
"""Stepping through the tables starts no run for those that are passed."""
_FORM_WIDTH = 33
"""As the stylesheet has it."""
_TABLE_GAPS = 6
_VERDICT_INKS = {True: "win bold", False: "lose bold", None: "gold bold"}
_outlook = lru_cache(8)(outlook)


class BankrollScreen(Dialog):
    HELP = (
        "One long run at a flat bet finds how often each count comes up, and what a round is worth there. The ramp, "
        "the bankroll and when to sit out are then answered at once. A run is kept, so it is made only once. "
        f"{words.MARGINS}"
    )
    BINDINGS = [
        *step_keys("Change", "Change the row. Or type a value for it."),
        Binding("t", "table", "To the table", tooltip="Sit down, with the coach following this count and ramp."),
        Binding("i", "explain", "Explain", tooltip="What each figure means."),
        Binding("e", "edit", "Rules", show=False, tooltip="Edit the table's rules. They hold at the real table too."),
    ]

    chart: var[CountChart | None] = var(None)

    def __init__(self, table: str) -> None:
        super().__init__()
        casino = self.casino
        chosen, rows = casino.preferences, bankroll_rows(casino.tables.of(BLACKJACK))
        ramp = str(chosen.counter.ramp or words.USUAL_SPREAD)
        balance = casino.party.lead.balance or casino.tables.rules(BLACKJACK, table).min_bet
        form = BankrollForm(balance, table=table, count=chosen.count, indices=chosen.indices, ramp=ramp)
        self._values = FormList(form, lambda _: rows, 0.4)
        self.simulation: Simulation[CountRun] = Simulation()
        self._survey: CountSurvey | None = None
        self._timer: Timer | None = None
        self._found: Outlook | Refused | None = None
        self._figures, self._sentences = Figures(), TextPage("panel", can_focus=False)
        self._figures.show_cursor = False

    def body(self) -> ComposeResult:
        yield self.simulation
        yield Picture(draw_count_chart).data_bind(state=BankrollScreen.chart)
        yield Horizontal(self._values, self._figures, self._sentences, id="bankroll-lists")

    def on_simulation_reported(self) -> None:
        self.act()

    def heading(self) -> Heading:
        return Heading("Bankroll", table_name(self._rules))

    def show(self) -> None:
        form, rules, system = self._values.form, self._rules, parse_system(self._values.form.count)
        self._values.show_form("Your game")
        self._begin(CountSurvey(rules, system, form.indices))
        run, self._found = self.simulation.report, None
        try:
            check_suits(ramp := parse_ramp(form.ramp), system)
            if run:
                self._found = _outlook(rules, run, ramp, None if form.leave_below == NEVER else form.leave_below)
        except Refused as refusal:
            self._found = refusal
        self.chart, rows = CountChart(system.count_name), []
        if run and isinstance(found := self._found, Outlook):
            counts = words.common_counts(run)
            self.chart = CountChart(system.count_name, counts, [found.ramp.bet(rules, it.level) for it in counts])
            rows = _table_rows(words.figures(found, form), self.app.size.width - _FORM_WIDTH)
        roomy = self.has_class("-wide", "-tall")
        self._figures.display, self._sentences.display = not roomy, roomy
        if roomy:
            self._sentences.set_sections(self._explanation())
        else:
            self._figures.fill([["", "", "95% range"], *rows], self.app.size.width - _FORM_WIDTH - 2)
        self._show_status(run)

    def messages(self) -> list[Span]:
        about = Span(self._values.row.about, "soft")
        if self.simulation.failure or isinstance(self._found, Refused):
            return [Span(self.simulation.failure or str(self._found), "lose bold")]
        if self._found and not self.prompt:
            verdict = Span(words.verdict(self._found), _VERDICT_INKS[self._found.wins])
            return self.fitting([verdict, about], [verdict])
        return [about]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return disabled_unless(isinstance(self._found, Outlook)) if action in ("table", "explain") else True

    def unbound_key(self, event: events.Key) -> None:
        self._values.begin_typing(self, event)

    def action_step(self, step: int) -> None:
        self._values.step(step)

    def action_edit(self) -> None:
        self.navigate.open_editor(BLACKJACK, self._values.form.table)

    def action_explain(self) -> None:
        self.app.push_screen(ExplanationScreen("What the figures mean", self._explanation()))

    def action_table(self) -> None:
        assert isinstance(self._found, Outlook)
        form, coach = self._values.form, self.casino.preferences.coach
        self.casino.prefer(
            count=form.count,
            indices=form.indices,
            ramp=str(self._found.ramp),
            standard=Standard.COUNT.value,
            coach="before" if coach == "off" else coach,
        )
        self.navigate.sit_down(BLACKJACK, form.table)

    @property
    def _rules(self) -> Rules:
        return self.casino.tables.rules(BLACKJACK, self._values.form.table)

    def _begin(self, survey: CountSurvey) -> None:
        if survey == self._survey:
            return
        simulation, self._survey = self.simulation, survey
        simulation.stop()
        if self._timer:
            self._timer.stop()
        simulation.failure = why_no_counting(survey.rules) or ""
        simulation.report = None if simulation.failure else survey.kept()
        if not (simulation.report or simulation.failure):
            start = partial(self.act, lambda: simulation.start(Job(survey.reports)))
            self._timer = self.set_timer(_SETTLE_SECONDS, start)

    def _show_status(self, run: CountRun | None) -> None:
        depth, show = how_deep(self._rules), self.simulation.show_progress
        if run and run.rounds == run.size:
            show(1, Span("✓ ", "win bold"), Span(f"From {run.rounds:,} rounds{depth}."))
        elif run:
            show(run.rounds / run.size, Span(f"{run.rounds:,} of {run.size:,} rounds{depth}"))
        else:
            show(0, Span("Nothing was played." if self.simulation.failure else "Setting up the table…"))

    def _explanation(self) -> list[tuple[str, str]]:
        if not isinstance(found := self._found, Outlook):
            return []
        form = self._values.form
        bets = words.ramp_paragraph(found, parse_ramp(form.ramp), self._rules, parse_system(form.count))
        figures = [
            (it.title, f"{it.value} ({it.margin}). {it.sentence}" if it.margin else f"{it.value}. {it.sentence}")
            for it in words.figures(found, form)
        ]
        return [*figures, ("The ramp", bets)]


def _table_rows(figures: list[words.BankrollFigure], width: int) -> list[list[str]]:
    """A range that does not fit is left to the explanation."""
    titles = ["Bankroll needed" if it.key == "bankroll" else it.title for it in figures]
    room = width - max(map(len, titles)) - max(len(it.value) for it in figures) - _TABLE_GAPS
    return [
        [title, it.value, it.margin if len(it.margin) <= room else ""]
        for title, it in zip(titles, figures, strict=True)
    ]
