"""Craps for the players' own coconuts: with the coach, and at a full table standing bets and friends."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from textual.binding import Binding

from casino_tui.casino.craps import CrapsSitting
from casino_tui.craps.moves import Command
from casino_tui.craps.state import Event
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.craps.felt.messages import CrapsTable, roll_report
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.craps.felt.standing import StandingBets
from casino_tui.tui.craps.pass_line_screen import PassLineScreen
from casino_tui.tui.table.ordinary import CASHIER_KEY, OrdinaryPanel
from casino_tui.words.craps import felt as words
from casino_tui.words.craps.play import hint
from casino_tui.words.craps.systems import proposals

_COACH_KEY = Binding("c", "coach", "Coach", tooltip="Ask the coach what your bets cost, and for cheaper ones.")


def _coach(table: CrapsTable) -> None:
    """As many whole sentences as fit."""
    sentences = re.split(r"(?<=\.) ", hint(table.view))
    choices = ([Span(" ".join(sentences[:count]), "gold")] for count in range(len(sentences), 0, -1))
    table.said = table.fitting(*choices)[0]


class PassLinePanel(OrdinaryPanel[PassLineScreen]):
    BINDINGS = [CASHIER_KEY, _COACH_KEY]

    @property
    def needs_other_screen(self) -> bool:
        return self.table.sitting.view.full

    def action_coach(self) -> None:
        _coach(self.table)


class FeltPanel(OrdinaryPanel[FeltScreen]):
    BINDINGS = [
        Binding("full_stop", "accept", "Accept", key_display=".", tooltip="Make the bets that your system proposes."),
        CASHIER_KEY,
        _COACH_KEY,
        Binding("v", "standing", "Standing bets", tooltip="Choose what is bet for you: the line, odds or a system."),
        Binding("at", "friend", "Friend", key_display="@", tooltip="A friend joins or leaves. Five can play."),
    ]
    _sitting: CrapsSitting
    _proposed: Sequence[Command] = ()
    _just_seated = False

    @cached_property
    def _standing(self) -> StandingBets:
        return StandingBets(self._sitting, self.table.casino)

    @property
    def needs_other_screen(self) -> bool:
        return not self._sitting.view.full

    def on_mount(self) -> None:
        if not self._sitting.resumed:
            self.table.act(self._set_out)

    def show(self) -> None:
        table = self.table
        if table.shown.moving:
            self._proposed, table.proposed = [], {}
        else:
            self._proposed, table.proposed = self._standing.proposal(table.view)

    def messages(self, usual: list[Span]) -> list[Span]:
        table = self.table
        if table.prompt or table.more_keys or table.cursor_moved or self.remarks():
            return usual
        if self._proposed and (follower := self._standing.follower):
            choices = proposals(follower.strategy.name, self._proposed)
            return table.fitting(*([*roll_report(table), Span(text, "gold")] for text in choices))
        if self._just_seated:
            return [Span(words.line_bet_made(table.view)), Span(words.next_step(table.view), "soft")]
        return usual

    @property
    def below_minimum(self) -> list[str]:
        """In company, a player keeps their seat, and is offered the cashier on their turn."""
        view = self.table.view
        return [view.name] if not view.stakes and view.balance < view.rules.min_bet else []

    def present(self, events: Sequence[Event]) -> None:
        self._present_with(events, () if self.needs_other_screen else self._standing.after(self.table.view, events))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("standing", "friend"):
            return not self.table.broke
        return bool(self._proposed) if action == "accept" else super().check_action(action, parameters)

    def action_coach(self) -> None:
        _coach(self.table)

    def action_accept(self) -> None:
        made: list[Event] = []
        try:
            made.extend(self._standing.accept())
        finally:
            self.table.present(made)

    def action_standing(self) -> None:
        from casino_tui.tui.craps.felt.standing_dialog import StandingBetsScreen  # It loads the Lab.

        table = self.table
        self.app.push_screen(StandingBetsScreen(table.view, self._standing, lambda: table.act(self._set_out)))

    def action_friend(self) -> None:
        hint = "A new name joins the table, and the name of someone who is here leaves it."
        self.table.ask("Name:", self._friend_named, hint=hint)

    def _friend_named(self, name: str) -> None:
        table = self.table
        if not name.strip():
            return
        known = table.casino.party.find(name)
        if known and known.name in table.worths:
            table.present(self._sitting.part(name))
            table.say(f"{known.name} leaves the table.")
        else:
            table.present(self._sitting.join(name))
            table.say(words.joined(table.view))

    def _set_out(self) -> None:
        self._present_with((), self._standing.set_out())
        self._just_seated = self.table.view.name in self._standing.line_bet_for

    def _present_with(self, events: Sequence[Event], following: Iterable[Event]) -> None:
        """`following` are the standing bets, each made and saved as it is asked for."""
        self._just_seated = False
        shown = list(events)
        try:
            shown.extend(following)
        finally:
            super().present(shown)  # The roll is saved, even if a bet after it could not be.


def ordinary_table(sitting: CrapsSitting) -> CrapsTable:
    absent = sitting.seat_party()
    if sitting.view.full:
        return FeltScreen(sitting, FeltPanel(sitting, absent))
    return PassLineScreen(sitting, PassLinePanel(sitting, absent))
