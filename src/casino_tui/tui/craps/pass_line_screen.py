"""The craps table with one bet."""

from dataclasses import replace
from functools import cached_property

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.timer import Timer

from casino_tui.casino.games import CRAPS
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.state import Event
from casino_tui.craps.view import Stake, View
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts, format_short
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading, KeyHint
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.messages import result_line
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.craps.dice import CrapsScene, DicePair, RecentRolls, as_rolled
from casino_tui.tui.craps.pass_line import Deciders, PassLine, PointBoxes
from casino_tui.tui.craps.staging import PASS_LINE_STAGING
from casino_tui.tui.keyboard import Held
from casino_tui.tui.table.chips import CHIP_KEYS, Betting, ChipClicked, ChipRow, Chips, OpeningBet
from casino_tui.tui.table.results import LastRounds, Rack, Results
from casino_tui.tui.table.screen import AMOUNT_KEY, TableScreen
from casino_tui.tui.table.staging import HIGHLIGHT_SECONDS
from casino_tui.words.amounts import won_or_lost
from casino_tui.words.craps import felt as words

_ROLL_ON_SECONDS, _QUICKEST_ROLL_ON = 1.1, 0.1
"""From one roll to the next: at normal speed, and at the least."""


class PassLineScreen(TableScreen[View, Command, Event]):
    HELP = (
        "The first roll wins, loses or sets a point, as the panels beside the dice show. Roll the point again before "
        "a 7 to win. Leaving costs nothing: a round in play waits for you."
    )
    BINDINGS = [
        Binding("enter", "open_round", "Roll", tooltip="Roll. After a round, play again from the minimum."),
        Binding("enter", "roll", "Roll", tooltip="Roll."),
        Binding("enter", "again", "Play again", tooltip="Play again, from the minimum."),
        Binding(
            "space", "roll_on", "Keep rolling", tooltip="Keep rolling until the bet is won or lost. Any key stops."
        ),
        AMOUNT_KEY,
        Binding("r", "repeat", "Repeat", tooltip="Repeat the last bet and roll."),
        *CHIP_KEYS,
    ]
    HELD_ACTIONS = dict.fromkeys(("open_round", "roll_on", "repeat"), Held.STAKES) | {"chips": Held.REPEATS}
    GAME = CRAPS

    staging = PASS_LINE_STAGING
    scene: var[CrapsScene | None] = var(None)
    betting: var[Betting | None] = var(None)
    line: var[CrapsScene | None] = var(None)
    """The scene, with what is being typed already on the line."""
    earlier: var[Results] = var(Results())
    in_hand: var[Money] = var(0)
    _next_roll: Timer | None = None

    @cached_property
    def chips(self) -> Chips:
        return Chips(self, self._opening_bet, self._take_from_bet)

    def felt_widgets(self) -> ComposeResult:
        yield PointBoxes().data_bind(state=PassLineScreen.scene)
        with Horizontal():
            with Vertical(classes="side"):
                yield Deciders(wins=True).data_bind(state=PassLineScreen.scene)
                yield Rack(classes="wide-only tall-only").data_bind(state=PassLineScreen.in_hand)
            yield DicePair().data_bind(state=PassLineScreen.scene)
            with Vertical(classes="side"):
                yield Deciders(wins=False).data_bind(state=PassLineScreen.scene)
                yield LastRounds(classes="wide-only tall-only").data_bind(state=PassLineScreen.earlier)
        yield PassLine().data_bind(state=PassLineScreen.line)
        yield ChipRow().data_bind(state=PassLineScreen.betting)
        yield RecentRolls(classes="row").data_bind(state=PassLineScreen.scene)

    def show(self) -> None:
        super().show()
        scene, view = self.shown, self.view
        self.betting = self.chips.betting
        self.line = replace(scene, view=view.restaked({"pass": Stake(self.betting.total)})) if self.betting else scene
        self.earlier, self.in_hand = self.results[view.name], view.balance

    def usual_heading(self) -> Heading:
        return Heading("Craps", self.table_name, self.view.name, self.view.balance, self.net_so_far(self.view.name))

    def usual_messages(self) -> list[Span]:
        view, lines = self.view, as_rolled(self.shown)
        if self.prompt:
            return self.chips.typed_notice()
        if self.shown.moving:
            return lines
        if self.broke:
            return [*lines, *self.panel.remarks()]
        if view.phase is Phase.SETTLED:
            net = view.last_net or 0
            told = f"{self.cheer}{won_or_lost(net)}, and have {format_coconuts(view.balance)}."
            return [*lines, result_line(told, net)]
        if self.sitting.resumed:
            lines = [Span("Your round resumes.", "gold")]
        elif view.phase is Phase.BETTING:
            lines = [Span(f"{'Type a number to add to the bet.' if view.balance else 'You are all in.'} Enter rolls.")]
        return [*lines, Span(f"{self.cheer}{words.next_step(view)}", "soft")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, offers = self.view, self.sitting.offers
        match action:
            case "open_round":
                return offers(Move.ROLL) and view.phase is Phase.BETTING
            case "roll":
                return offers(Move.ROLL) and view.phase is Phase.PLAYING
            case "roll_on":
                return offers(action) and disabled_unless(view.phase in (Phase.BETTING, Phase.PLAYING))
            case "repeat":
                bet = self._opening_bet()
                return offers(Move.REPEAT) and disabled_unless(bet and 0 < view.last_bet <= bet.most)
            case "chips":
                return self.chips.allows(*parameters)
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view = self.view
        if action == "repeat" and view.phase is Phase.SETTLED:
            return f"The last bet was {format_amount(view.last_bet)}, and you have {format_coconuts(view.balance)}."
        return objection(view, Command(Move.REPEAT)) if action == "repeat" else super().why_not(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "repeat":
            return f"Repeat {format_short(self.view.last_bet, 6)}"
        return super().label(action, parameters)

    def action_open_round(self) -> None:
        """An action of its own, since this roll stakes the bet, and so is in `HELD_ACTIONS`."""
        self.action_roll()

    def action_roll(self) -> None:
        self.play(Command(Move.ROLL))

    def action_roll_on(self) -> None:
        self._next_roll = None
        self.action_roll()
        if self.sitting.view.phase is Phase.PLAYING:
            wait = self.pace * (_ROLL_ON_SECONDS + (HIGHLIGHT_SECONDS if self.last_highlight else 0))
            self._next_roll = self.set_timer(max(wait, _QUICKEST_ROLL_ON), lambda: self.act(self.action_roll_on))

    @property
    def animating(self) -> bool:
        return bool(self._next_roll) or super().animating

    def skip_animation(self) -> None:
        if self._next_roll:
            self._next_roll.stop()
            self._next_roll = None
        super().skip_animation()

    def validate_key_hints(self, hints: tuple[KeyHint, ...]) -> tuple[KeyHint, ...]:
        if self._next_roll:
            return (hints[0]._replace(label="Stop"),)  # In place of "Any key: Skip".
        if self.view.phase is Phase.PLAYING:
            return hints
        return tuple(hint for hint in hints if hint.key != "space")  # The keys for betting need the room.

    def action_repeat(self) -> None:
        self.play(Command(Move.REPEAT))

    def action_chips(self, what: str) -> None:
        self.chips.do(what)

    def on_chip_clicked(self, message: ChipClicked) -> None:
        self.chips.click(message)

    def bet_question(self) -> tuple[str, list[Shortcut]] | None:
        return self.chips.question()

    def _opening_bet(self) -> OpeningBet | None:
        view = self.view
        if view.phase is Phase.PLAYING:
            return None
        most = min((view.balance + view.on_table) // COCONUT * COCONUT, view.rules.max_bet)
        return OpeningBet(view.on_table or view.rules.min_bet, most)

    def add_to_bet(self, amount: Money) -> None:
        self.play(Command(Move.BET, amount=amount))

    def _take_from_bet(self, amount: Money) -> None:
        above_minimum = self.view.on_table - amount - self.view.rules.min_bet
        self.play(Command(Move.CLEAR))
        if above_minimum:
            self.add_to_bet(above_minimum)
