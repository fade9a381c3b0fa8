"""Watching a craps system play on the felt, with practice coconuts."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from casino_tui.casino.casino import Casino
from casino_tui.casino.craps import ENGINE
from casino_tui.casino.sitting import Sitting, TableStep
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rules import Rules
from casino_tui.craps.state import Event, Game, Kind
from casino_tui.craps.view import View
from casino_tui.lab.craps.player import Player
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.money import Money
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.craps.felt.messages import roll_report
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.table.screen import Panel
from casino_tui.tui.table.staging import Highlight
from casino_tui.words.craps import systems as words
from casino_tui.words.grammar import counted

_USUAL_MINIMUMS = 100
_PAUSE_SECONDS, _LEAST_PAUSE = 1.0, 0.2
"""Between rolls while it runs: at normal speed, and at the quickest."""


class SystemSitting(Sitting[Game, View, Command, Event]):
    """It saves nothing. After each roll, the system sets out its bets for the next."""

    def __init__(self, strategy: CrapsStrategy, rules: Rules, balance: Money, chance: Chance) -> None:
        self.strategy, self._rules, self._balance = strategy, program_for(strategy, rules).rules, balance
        self._chance = chance
        super().__init__(ENGINE)

    @property
    def net(self) -> Money:
        return self.view.balance + self.view.on_table - self._balance

    @property
    def stuck(self) -> bool:
        return self.orders.stuck or self.view.phase is Phase.LEFT

    def offers(self, move: str) -> bool:
        return move == Move.ROLL and not self.stuck

    def _open(self) -> TableStep[Game, Event]:
        """From the first balance, with the dice that come next."""
        self._player, self.rolls = Player(self.strategy, self._rules), 0
        return TableStep(craps.sit(self._rules, "Practice", self._balance, self._chance)[0], ())

    def _keep(self, step: TableStep[Game, Event]) -> TableStep[Game, Event]:
        game, events, self._chance = step.game, step.events, step.game.chance
        if any(event.kind is Kind.ROLL for event in events):
            self.rolls += 1
            self._player.saw(events)
        self.orders = self._player.before_roll(game.view)
        for order in self.orders.orders:
            if game.view.phase is not Phase.LEFT:
                game, made = craps.apply(game, order.command)
                events += made
        return replace(step, game=game, events=events)


class WatchPanel(Panel[FeltScreen]):
    HELP = f"A system makes the bets, and the lines under the felt say which rule made each change. {words.PRACTICE}"
    BINDINGS = [
        Binding("enter", "roll", "Roll", tooltip="Roll once."),
        Binding("space", "run", "Run", tooltip="Keep rolling, or pause."),
        Binding("r", "restart", "Start again", tooltip="Start again from the first balance, with new dice."),
        Binding("escape", "back", "Back", tooltip="Back one step."),
    ]

    def __init__(self, system: SystemSitting) -> None:
        super().__init__()
        self._system = system
        self._changes = TextPage()
        self._next_roll: Timer | None = None
        self._tally = (0, 0)
        """The rolls and the net result, as far as they have been shown."""

    def compose(self) -> ComposeResult:
        yield self._changes

    def on_mount(self) -> None:
        self.table.set_focus(self._changes)

    def show(self) -> None:
        table, system = self.table, self._system
        if table.shown.moving:
            return
        self._tally = system.rolls, system.net
        self._changes.set_sections(words.by_rule(system.orders.orders))
        if system.stuck:
            self.autoplay = False
        if self.autoplay and not self._next_roll:
            pause = max(_PAUSE_SECONDS * table.pace, _LEAST_PAUSE)
            self._next_roll = self.set_timer(pause, lambda: table.act(self._roll_on))

    def heading(self, usual: Heading) -> Heading:
        rolls, net = self._tally
        detail = f"{self._system.strategy.name} · {counted(rolls, 'roll')}"
        return usual._replace(title="Watching", detail=detail, aside=net_span(net))

    def messages(self, usual: list[Span]) -> list[Span]:
        if self.table.shown.moving:
            return usual
        report, practice = roll_report(self.table), Span(words.PRACTICE, "soft")
        if self._system.stuck:
            return [*report, Span(words.STUCK, "gold bold")]
        return report or self.table.fitting([Span(self._system.strategy.about), practice], [practice])

    def highlight(self, usual: Highlight | None) -> None:
        """A system's lucky streak is nothing to cheer."""

    def sent_away(self, reason: str) -> None:
        """A system that is out of coconuts stays to be looked at."""

    def back(self) -> None:
        self.table.dismiss()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("roll", "run"):
            return disabled_unless(self.table.shown.moving or not self._system.stuck)
        return True

    def label(self, action: str) -> str | None:
        return "Pause" if action == "run" and self.autoplay else None

    def action_roll(self) -> None:
        self._cancel_next_roll()
        self.table.skip_animation()
        if not self._system.stuck:
            self.play(Command(Move.ROLL))

    def action_run(self) -> None:
        self.autoplay = not self.autoplay
        self._roll_on()

    def action_restart(self) -> None:
        self._cancel_next_roll()
        self.table.present(self._system.reseat())
        self.table.results.clear()

    def action_back(self) -> None:
        self.back()

    def _roll_on(self) -> None:
        self._cancel_next_roll()
        if not self.table.is_active:  # A page in front of the table pauses it.
            self.autoplay = False
        if self.autoplay:
            self.action_roll()

    def _cancel_next_roll(self) -> None:
        if self._next_roll:
            self._next_roll.stop()
            self._next_roll = None


def watch_table(casino: Casino, strategy: CrapsStrategy, rules: Rules, balance: Money | None = None) -> FeltScreen:
    """To push over another screen. It is refused if the table does not take one of the system's bets."""
    system = SystemSitting(strategy, rules, balance or _USUAL_MINIMUMS * rules.min_bet, casino.new_chance("watch"))
    return FeltScreen(system, WatchPanel(system), id="watch")
