"""The full craps table as it is seen: the felt, its panels and its sentences. Its subclasses add the keys."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Size
from textual.reactive import var

from casino_tui.coach.craps import cheaper, study
from casino_tui.craps.moves import Command
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money, format_short
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import MIN_SIZE, Band, Column
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.common.table import TableSitting
from casino_tui.tui.craps.dice import last_roll, tumbling
from casino_tui.tui.craps.felt.company import SeatRail
from casino_tui.tui.craps.felt.cursor import ARROWS, Cursor
from casino_tui.tui.craps.felt.panels import BetList, BetSummary, NextRoll, SpotCard
from casino_tui.tui.craps.felt.widget import Felt, FeltState
from casino_tui.tui.craps.screen import CrapsTable
from casino_tui.words.craps import felt as words
from casino_tui.words.craps import spots
from casino_tui.words.craps.rules import odds_limit

_SECONDS = {Kind.LOSE: 0.25, Kind.WIN: 0.45, Kind.TRAVEL: 0.3, Kind.PUCK: 0.2}
_PANELS_FROM = 176
"""The width at which the felt can spare a column for side panels."""


class FeltTable(CrapsTable):
    felt: var[FeltState | None] = var(None)
    summary: var[BetSummary | None] = var(None)
    card: var[tuple[str, str] | None] = var(None)
    company: var[View | None] = var(None)
    run: var[Run] = var(Run())
    in_hand: var[Money] = var(0)

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        self.cursor = Cursor()
        self._felt, self._seats = Felt(), SeatRail()
        self._played_at = self.cursor.spot
        self._last_of_kind: dict[Kind, Event] = {}
        self._priced = False

    def body(self) -> ComposeResult:
        with Band():
            yield self._felt.data_bind(state=FeltTable.felt)
            with Column(classes="side"):
                yield BetList().data_bind(state=FeltTable.summary)
                yield Rack().data_bind(state=FeltTable.in_hand)
                yield LastRounds().data_bind(state=FeltTable.run)
        yield self._seats.data_bind(state=FeltTable.company)
        yield NextRoll().data_bind(state=FeltTable.summary)
        yield SpotCard().data_bind(state=FeltTable.card)

    def on_mount(self) -> None:
        self.work("edges", partial(study, self.view.rules), self._studied)

    def size_classes(self, size: Size) -> dict[str, bool]:
        return super().size_classes(size) | {"-panels": size.width >= _PANELS_FROM}

    def felt_state(self) -> FeltState:
        return FeltState(self.shown, self.cursor)

    def stake_in_mind(self) -> Money:
        """The size at which to judge the bet under the cursor."""
        return self.view.amount(self.cursor.spot)

    def show(self) -> None:
        super().show()
        scene, view = self.shown, self.view
        self.felt, self.company = self.felt_state(), view if view.others else None
        if self._seats.display != bool(view.others):
            self._seats.display = bool(view.others)
        # While the dealer works, the bets are half settled, and nothing useful can be said of them.
        if not scene.moving:
            outcomes = tuple(event.outcome for event in scene.events if event.outcome and event.seat == view.turn)
            self.summary = BetSummary(view, self._priced, outcomes)
            self.card = spots.spot(view, self.cursor.spot, self._priced, self.stake_in_mind())
        self.run, self.in_hand = self.runs.get(view.name, Run()), view.balance

    def heading(self) -> Heading:
        view = self.view
        detail = f"{self.table_name} · {odds_limit(view.rules)}"
        return Heading("Craps", detail, view.name, view.balance, Span(f"on table {format_short(view.on_table, 9)}"))

    @property
    def wandered(self) -> bool:
        """Whether the cursor has moved since the last command."""
        return self.cursor.spot != self._played_at

    def messages(self) -> list[Span]:
        scene, view, spot = self.shown, self.view, self.cursor.spot
        rolled = last_roll(scene)
        if scene.moving:
            return [Span(words.rolled(rolled))] if rolled and not tumbling(scene) else []
        swap = cheaper(view.rules, spot, self.stake_in_mind()) if self._priced else None
        tip = Span(f"Coach: {spots.advice(swap)}", "gold") if swap else None
        # A short window has no room for the spot's card, so it takes its turn here.
        card = self.card if self.has_class("-short") else None
        if self.wandered and card and not self.broke:
            first = Span(card[0], "gold bold")
            return self.fitting([first, tip or Span(card[1], "soft")], [first, Span(card[1], "soft")], [first])
        if rolled:
            if self.broke:
                return [*self.report(rolled, self.notice_rows() - 1), self.broke_notice()]
            lines = self.report(rolled, self.notice_rows())
            return [lines[0], tip] if tip and self.wandered else lines
        if self.sitting.resumed:
            first = Span("Your bets are as you left them.")
        elif card and words.seen_on_felt(scene.events):
            first = Span(card[0], "gold bold")
        else:
            first = Span(words.changes(scene.events))
        return self.fitting([first, tip or Span(words.next_step(view), "soft")], [first])

    def report(self, rolled: View, rows: int) -> list[Span]:
        lines = words.report(rolled, self.shown.events, max(self.app.size.width, MIN_SIZE.width) - 2, rows, self.cheer)
        return [Span(text, "win bold" if net > 0 else "lose bold" if net else "text") for text, net in lines]

    def brief_report(self) -> list[Span]:
        """In one row, if the last command rolled."""
        rolled = last_roll(self.shown)
        return self.report(rolled, 1) if rolled else []

    def present(self, events: Sequence[Event]) -> None:
        self._played_at = self.cursor.spot
        self._last_of_kind = {event.kind: event for event in events}
        super().present(events)

    def seconds(self, event: Event) -> float:
        """All the losers go together, and then all the winners, so a crowded felt is as quick as a bare one."""
        if event is not self._last_of_kind.get(event.kind):
            return 0
        return max(super().seconds(event), _SECONDS.get(event.kind, 0))

    def bet_question(self) -> str | None:
        return None

    def action_step(self, arrow: str) -> None:
        self.cursor = self.cursor.stepped(self._felt.layout_for(self.felt_state()), ARROWS[arrow])

    def _studied(self, _: None) -> None:
        self._priced = True
