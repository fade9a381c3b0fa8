"""Blackjack for the players' own coconuts: with the coach, the chart, and players who come and go."""

from functools import cached_property, partial

from textual.binding import Binding

from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.state import Kind
from casino_tui.casino.blackjack import BlackjackSitting
from casino_tui.coach.standard import Standard
from casino_tui.odds.counting.coverage import check_counting, why_no_counting
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.coach import Coach
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.table.ordinary import CASHIER_KEY, OrdinaryPanel

_STILL_IN_PLAY = "This round was dealt earlier, and everyone plays the next."


class BlackjackPanel(OrdinaryPanel[BlackjackScreen]):
    BINDINGS = [
        CASHIER_KEY,
        Binding("c", "coach", "Coach", tooltip="The coach: off, after a mistake, or before you act."),
        Binding("b", "chart", "Chart", tooltip="The strategy chart, with this hand lit."),
        Binding("t", "standard", show=False, tooltip="The coach's standard: basic, perfect or counting."),
        Binding("k", "count", show=False, tooltip="Show or hide the count."),
        Binding("tab", "players", "Players", tooltip="Players join and leave, between rounds."),
    ]
    _party: list[Player] | None = None
    """As it was when the list of players was opened."""

    @cached_property
    def coach(self) -> Coach:
        return Coach(self.table)

    def show(self) -> None:
        table = self.table
        if self._party and table.is_active:
            before, self._party = self._party, None
            if before != table.casino.party.members:
                self.reseat()
        table.coaching, table.count_shown = self.coach.coaching(table.shown), self.coach.count_shown(table.view)

    def remarks(self) -> list[Span]:
        return [*super().remarks(), *self.coach.remarks()]

    def play(self, command: Command | None) -> None:
        if self.table.view.in_play:
            self._play_and_review(command)
        else:
            self.coach.before_round(self.table.view, partial(self._play_and_review, command))

    def _play_and_review(self, command: Command | None) -> None:
        before, events = self.table.view, self.table.apply(command)
        if any(event.kind is Kind.SETTLED for event in events):
            self.coach.check.round_over()
        if command and before.in_play:
            self.coach.review(before, command)
        elif len(before.people) == 1 and (deal := next((each for each in events if each.kind is Kind.DEAL), None)):
            self.coach.review_bet(before, deal.view.seats[0])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "players":
            return disabled_unless(not self.table.view.in_play)
        return super().check_action(action, parameters)

    def why_not(self, action: str) -> str | None:
        return "Players join and leave between rounds." if action == "players" else None

    def action_coach(self) -> None:
        self.coach.next_mode(self.table.view)

    def action_chart(self) -> None:
        from casino_tui.tui.blackjack.chart_screen import ChartScreen  # It loads NumPy.

        self.app.push_screen(ChartScreen(self.table.view))

    def action_standard(self) -> None:
        next_standard(self.table)
        if self.table.casino.preferences.held_to is Standard.COUNT and why_no_counting(self.table.view.rules):
            self.table.say(
                f"You are held to {Standard.COUNT}, but cards are not counted at this table: here it is the chart.",
                "gold",
            )

    def action_count(self) -> None:
        check_counting(self.table.view.rules)
        casino = self.table.casino
        casino.prefer(show_count=not casino.preferences.show_count)

    def action_players(self) -> None:
        self._party = self.table.casino.party.members
        self.table.navigate.open_players()


def ordinary_table(sitting: BlackjackSitting) -> BlackjackScreen:
    seated = {seat.name for seat in sitting.view.people}
    late = [each.name for each in sitting.party.members if sitting.resumed and each.name not in seated]
    return BlackjackScreen(sitting, BlackjackPanel(sitting, dict.fromkeys(late, _STILL_IN_PLAY)))
