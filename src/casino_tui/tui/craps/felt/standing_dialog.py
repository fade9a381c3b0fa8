"""Choosing what is bet for the player at a full craps table."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from casino_tui.craps.rules import MAX_ODDS
from casino_tui.craps.view import View
from casino_tui.document import slug
from casino_tui.errors import Refused
from casino_tui.lab.craps.felt_file import save_felt
from casino_tui.lab.craps.files import load_strategy, strategy_files
from casino_tui.lab.craps.program import program_for
from casino_tui.money import format_amount
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.dice import AT_REST, draw_pair
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.lists import Item, ValueList, step_keys
from casino_tui.tui.craps.felt.following import Follower
from casino_tui.tui.craps.felt.standing import StandingBets
from casino_tui.words.craps.rules import odds_limit

_NO_SYSTEM = "A system shows its bets before each roll, and you accept them or not. None beats the house edge."
_MULTIPLES = {0: "none", 1: "1x", 2: "2x", 3: "3x", 5: "5x", 10: "10x", 20: "20x", MAX_ODDS: "the most"}


def _draw_dice(canvas: Canvas, _: object) -> None:
    draw_pair(canvas, canvas.area.shrink((1, 0, 1, 0)), AT_REST)


class StandingBetsScreen(Dialog):
    HELP = "These bets are put on the felt before you roll, so you can still add to them or take them down."
    BINDINGS = [
        *step_keys("Change", "Change the chosen row. So does Space."),
        Binding("space", "step(1)", show=False),
        Binding("s", "save", "Save the felt", tooltip="Save the bets on the felt as a new strategy file."),
        Binding("enter", "done", "Done", priority=True, tooltip="Back to the felt."),
    ]

    def __init__(self, view: View, standing: StandingBets, changed: Callable[[], object]) -> None:
        """`changed` is called on closing, if anything has."""
        super().__init__()
        self._view, self._standing, self._changed = view, standing, changed
        followed = standing.follower.strategy if standing.follower else None
        self._list = ValueList(share=0.6)
        self._before = self.casino.preferences, followed
        self._system = followed
        self._file, self._about = (slug(followed.name), followed.about) if followed else ("", _NO_SYSTEM)

    def body(self) -> ComposeResult:
        yield Picture(_draw_dice).showing()
        yield Vertical(self._list, classes="centred")

    def heading(self) -> Heading:
        return Heading("Craps", "Standing bets", self._view.name, self._view.balance)

    def show(self) -> None:
        now = self.casino.preferences
        line = Item("line", "Pass line at each come-out", "the minimum" if now.auto_pass else "none")
        odds = Item("odds", "Odds at each point", _MULTIPLES.get(now.standing_odds, f"{now.standing_odds}x"))
        followed = self._system.name if self._system else self._file or "none"
        system = Item("system", "System that proposes your bets", followed)
        self._list.set_items("Standing bets", [line, odds, system])

    def messages(self) -> list[Span]:
        rules = self._view.rules
        if self._list.chosen == "system":
            return self.fitting([Span(self._about)], [Span(self._about.partition(". ")[0])])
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
        elif self._list.chosen == "system":
            self._choose_system(step)
        else:
            self.casino.prefer(auto_pass=not now.auto_pass)

    def _choose_system(self, step: int) -> None:
        files = strategy_files()
        self._file = next_in_cycle(["", *files], self._file if self._file in files else "", step)
        self._system, self._about = None, _NO_SYSTEM
        if self._file:
            try:
                system = load_strategy(files[self._file])
                program_for(system, self._view.rules)
                self._system, self._about = system, system.about
            except Refused as refusal:
                self._about = str(refusal)

    def action_save(self) -> None:
        if self.casino.practice:
            raise Refused("This is practice, so nothing is saved.")
        self.ask("Save these bets as:", self._save, label="Save", hint="The Lab will list the file, for you to edit.")

    def _save(self, name: str) -> None:
        if name.strip():
            self.say(f"Saved as {save_felt(self._view, name)}", "win bold")

    def action_back(self) -> None:
        super().action_back()
        if self._system != self._before[1]:
            self._standing.follower = Follower(self._system, self._view) if self._system else None
        if (self.casino.preferences, self._system) != self._before:
            self._changed()
