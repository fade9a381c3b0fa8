"""Choosing what is bet for the player at a full craps table."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding

from casino_tui.craps.rules import MAX_ODDS
from casino_tui.craps.view import View
from casino_tui.money import format_amount
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.dice import AT_REST, draw_pair
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Column, Picture
from casino_tui.tui.common.lists import Item, ValueList, step_keys
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import next_in_cycle
from casino_tui.words.craps.rules import odds_limit

_MULTIPLES = {0: "none", 1: "1x", 2: "2x", 3: "3x", 5: "5x", 10: "10x", 20: "20x", MAX_ODDS: "the most"}


def _draw_dice(canvas: Canvas, _: object) -> None:
    draw_pair(canvas, canvas.area.shrink((1, 0, 0, 0)), AT_REST)


class StandingBetsDialog(Dialog):
    HELP = "These bets are put on the felt before you roll, so you can still add to them or take them down."
    BINDINGS = [
        *step_keys("Change", "Change the chosen row. So does Space."),
        Binding("space", "step(1)", show=False),
        Binding("enter", "done", "Done", priority=True, tooltip="Back to the felt."),
    ]

    def __init__(self, view: View, changed: Callable[[], object]) -> None:
        """`changed` is called on closing, if a choice is no longer what it was."""
        super().__init__()
        self._view, self._changed = view, changed
        self._list = ValueList(share=0.6)
        self._before = self.casino.preferences

    def body(self) -> ComposeResult:
        yield Picture(_draw_dice).still()
        yield Column(self._list, classes="centred")

    def heading(self) -> Heading:
        return Heading("Craps", "Standing bets", self._view.name, self._view.balance)

    def show(self) -> None:
        now = self.casino.preferences
        line = Item("line", "Pass line at each come-out", "the minimum" if now.auto_pass else "none")
        odds = Item("odds", "Odds at each point", _MULTIPLES.get(now.standing_odds, f"{now.standing_odds}x"))
        self._list.set_items("Standing bets", [line, odds])

    def messages(self) -> list[Span]:
        rules = self._view.rules
        if self._list.chosen == "odds":
            return [
                Span(f"Odds go behind each line and come bet as it gets its number. This table: {odds_limit(rules)}.")
            ]
        return [
            Span(f"{format_amount(rules.min_bet)} goes on the line before each first roll, unless you bet don't pass.")
        ]

    def action_step(self, step: int) -> None:
        now = self.casino.preferences
        if self._list.chosen == "odds":
            nearest = min(_MULTIPLES, key=lambda multiple: abs(multiple - now.standing_odds))
            self.casino.prefer(standing_odds=next_in_cycle(_MULTIPLES, nearest, step))
        else:
            self.casino.prefer(auto_pass=not now.auto_pass)

    def action_done(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        super().action_back()
        if self.casino.preferences != self._before:
            self._changed()
