"""The door: the marquee, and the question of the balance."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Static

from casino_tui.money import Money, format_amount, format_coconuts, parse_amount
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.signs import marquee
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import HELP_KEY, QUIT_KEY
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.prompt import TextInput
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.words import visit


class _BalanceInput(TextInput):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


def _draw_marquee(canvas: Canvas, _: object) -> None:
    rows, columns = canvas.height // 16, canvas.width // 96 * 2
    marquee(canvas, canvas.area.shrink((rows, columns, rows, columns)))


class EntryScreen(CasinoScreen, inherit_bindings=False):
    HELP = (
        "Coconuts are play money: bring as many as you like, up to 1,000,000,000. "
        "Everything is saved as you play, so next time Enter is all it takes."
    )
    BINDINGS = [
        Binding("enter", "come_in", "Come in", priority=True, tooltip="Come in, with the coconuts that you typed."),
        Binding("tab", "players", "Players", tooltip="Play as someone else, or make a new player."),
        Binding("escape", "clear", show=False, tooltip="Clear the amount."),
        replace(HELP_KEY, priority=True),
        QUIT_KEY,
    ]

    def __init__(self, names: Sequence[str]) -> None:
        """Each of these players is asked in turn."""
        super().__init__()
        self._names = list(names)
        self._greeting, self._advice = Static(id="greeting"), Static(id="advice")
        self._amount = _BalanceInput()
        self._choosing = False

    def body(self) -> ComposeResult:
        yield Picture(_draw_marquee, id="marquee").showing()
        with Vertical(id="desk"):
            yield self._greeting
            yield Static(visit.BALANCE_QUESTION)
            yield Center(self._amount)
            yield self._advice

    def heading(self) -> Heading:
        aside = Span("practice: nothing is saved", "soft") if self.casino.practice else None
        return Heading("Casino", "Entry", aside=aside)

    def messages(self) -> list[Span]:
        known = self.casino.party.find(self._names[0])
        return [Span(line, "gold") for line in visit.waiting(self.casino, known)] if known else []

    def on_screen_resume(self) -> None:
        if self._choosing and self.casino.party.ids:
            self._names = [self.casino.party.lead.name]
        self._choosing = False
        self._greet()

    def action_clear(self) -> None:
        self._amount.clear()

    def action_players(self) -> None:
        self._choosing = True
        self.navigate.open_players(self._names[0])

    def action_come_in(self) -> None:
        typed, known = self._amount.typed, self.casino.party.find(self._names[0])
        self._amount.clear()
        amount = known.balance if known and not typed.strip() else parse_amount(typed)
        if known and known.balance and amount != known.balance:
            from casino_tui.tui.common.confirm import ConfirmScreen  # It would slow the first frame.

            start_again = f"Start with {format_amount(amount)}", partial(self._admit, amount)
            keep = f"Keep {format_amount(known.balance)}", self._admit
            self.app.push_screen(ConfirmScreen(visit.new_balance_question(known, amount), start_again, keep))
        else:
            self._admit(amount)

    def _admit(self, balance: Money | None = None) -> None:
        self.casino.party.admit(self._names[:1], balance)
        if self._names[1:]:
            del self._names[0]
            self._greet()
        else:
            self.navigate.to_lobby()

    def _greet(self) -> None:
        if known := self.casino.party.find(self._names[0]):
            greeting = f"Welcome back, {known.name}!"
            advice = f"Enter keeps your {format_coconuts(known.balance)}. A new amount replaces them."
        else:
            greeting, advice = f"Welcome, {self._names[0]}!", "Coconuts are play money. Try 1000."
        self._greeting.update(Content(greeting))
        self._advice.update(Content(advice))
        self._amount.placeholder = format_amount(known.balance) if known else ""
