"""Watching a craps system play on the felt, with practice coconuts."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from casino_tui.casino.casino import Casino
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rules import Rules
from casino_tui.craps.state import Event
from casino_tui.craps.view import View
from casino_tui.lab.craps.player import Player
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.money import Money
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.animation import PACES
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.craps.dice import last_roll
from casino_tui.tui.craps.felt.table import FeltTable
from casino_tui.tui.craps.felt.widget import FeltState
from casino_tui.tui.keyboard import Held
from casino_tui.words.craps import systems as words
from casino_tui.words.grammar import counted

_USUAL_MINIMUMS = 100
_PAUSE_SECONDS, _LEAST_PAUSE = 1.0, 0.2
"""Between rolls while it runs: at normal speed, and at the quickest."""


class SystemAtPlay:
    """A `TableSitting` that saves nothing. After each roll, the system sets out its bets for the next."""

    resumed = False

    def __init__(self, strategy: CrapsStrategy, rules: Rules, balance: Money, chance: Chance) -> None:
        self._strategy, self._rules, self._balance = strategy, program_for(strategy, rules).rules, balance
        self._game, _ = craps.sit(self._rules, "Practice", balance, chance)
        self.opening = self.again()

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def net(self) -> Money:
        return self.view.balance + self.view.on_table - self._balance

    @property
    def stuck(self) -> bool:
        return self.orders.stuck or self.view.phase is Phase.LEFT

    def do(self, command: Command) -> Sequence[Event]:
        self._game, events = craps.apply(self._game, command)
        self.rolls += 1
        self._player.saw(events)
        return (*events, *self._set_out())

    def again(self) -> Sequence[Event]:
        """From the first balance, with the dice that come next."""
        self._game, _ = craps.sit(self._rules, "Practice", self._balance, self._game.chance)
        self._player, self.rolls = Player(self._strategy, self._rules), 0
        return self._set_out()

    def reseat(self) -> Sequence[Event]:
        return ()

    def leave(self) -> None:
        pass

    def _set_out(self) -> list[Event]:
        self.orders, events = self._player.before_roll(self.view), list[Event]()
        for order in self.orders.orders:
            if self.view.phase is Phase.LEFT:
                break
            self._game, made = craps.apply(self._game, order.command)
            events += made
        return events


class WatchScreen(FeltTable):
    """It is opened over the screen that asks for it."""

    HELP = f"A system makes the bets, and the lines under the felt say which rule made each change. {words.PRACTICE}"
    BINDINGS = [
        Binding("enter", "roll", "Roll", priority=True, tooltip="Roll once."),
        Binding("space", "run", "Run", tooltip="Keep rolling, or pause."),
        Binding("r", "restart", "Start again", tooltip="Start again from the first balance, with new dice."),
        Binding("escape", "back", "Back", tooltip="Back one step."),
    ]
    HELD_ACTIONS = {"roll": Held.TAPS}
    HAS_CASHIER = False

    def __init__(self, casino: Casino, strategy: CrapsStrategy, rules: Rules, balance: Money | None = None) -> None:
        """Or `Refused`, if the table does not take one of the system's bets."""
        balance = balance or _USUAL_MINIMUMS * rules.min_bet
        self._system = SystemAtPlay(strategy, rules, balance, casino.new_chance("watch"))
        super().__init__(self._system)
        self._strategy = strategy
        self._changes = TextPage()
        self._rolling = False
        self._next_roll: Timer | None = None
        self._tally = (0, 0)
        """The rolls and the net result, as far as they have been shown."""

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._changes

    def felt_state(self) -> FeltState:
        return FeltState(self.shown, self.cursor, pointing=False)

    def show(self) -> None:
        super().show()
        if self.shown.moving:
            return
        self._tally = self._system.rolls, self._system.net
        self._changes.set_sections(words.by_rule(self._system.orders.orders))
        self._rolling &= not self._system.stuck
        if self._rolling and not self._next_roll:
            pause = max(_PAUSE_SECONDS * PACES.get(self.casino.preferences.speed, 1), _LEAST_PAUSE)
            self._next_roll = self.set_timer(pause, lambda: self.act(self.action_roll))

    def heading(self) -> Heading:
        rolls, net = self._tally
        detail = f"{self._strategy.name} · {counted(rolls, 'roll')}"
        return super().heading()._replace(title="Watching", detail=detail, aside=net_span(net))

    def messages(self) -> list[Span]:
        if self.shown.moving:
            return super().messages()
        if self._system.stuck:
            return [*self.brief_report(), Span(words.STUCK, "gold bold")]
        if last_roll(self.shown):
            return self.brief_report()
        practice = Span(words.PRACTICE, "soft")
        return self.fitting([Span(self._strategy.about), practice], [practice])

    def moment(self, events: Sequence[Event]) -> None:
        """A system's lucky streak is nothing to cheer."""

    @property
    def animating(self) -> bool:
        """While it runs the dice are nearly always moving, and a key must do more than skip them."""
        return super().animating and not self._rolling

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("roll", "run") and self._system.stuck and not self.shown.moving:
            return None
        return True

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Pause" if action == "run" and self._rolling else None

    def open_bet_prompt(self, text: str = "") -> None:
        """Only the system bets here."""

    def sent_away(self, reason: str) -> None:
        """A system that is out of coconuts stays to be looked at."""

    def action_roll(self) -> None:
        self._cancel_next_roll()
        self.skip_animation()
        if not self._system.stuck:
            self.play(Command(Move.ROLL))

    def action_run(self) -> None:
        self._rolling = not self._rolling
        self._cancel_next_roll()
        if self._rolling:
            self.action_roll()

    def action_restart(self) -> None:
        self._cancel_next_roll()
        self.runs.clear()
        self.present(self._system.again())

    def action_back(self) -> None:
        self.app.close_dialog()

    def on_screen_suspend(self) -> None:
        self._rolling = False
        self._cancel_next_roll()

    def _cancel_next_roll(self) -> None:
        if self._next_roll:
            self._next_roll.stop()
            self._next_roll = None
