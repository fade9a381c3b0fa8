"""The craps table with every bet."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var

from casino_tui.casino.games import CRAPS
from casino_tui.casino.sitting import Sitting
from casino_tui.coach.craps import cheaper, study
from casino_tui.craps.bets import title
from casino_tui.craps.limits import why_closed
from casino_tui.craps.moves import Command, Move, chip_adds, objection
from casino_tui.craps.state import Event, Game
from casino_tui.craps.view import View
from casino_tui.money import Money, format_amount, format_short, parse_amount
from casino_tui.table import Phase, why_sent_away
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.chips import CHIPS
from casino_tui.tui.common.bars import Heading, KeyHint
from casino_tui.tui.common.bindings import WAYS_OUT, next_in_cycle
from casino_tui.tui.craps.dice import as_rolled
from casino_tui.tui.craps.felt import messages
from casino_tui.tui.craps.felt.center import BESIDE_DRAWERS, DRAWERS
from casino_tui.tui.craps.felt.company import PlayerClicked, SeatRail
from casino_tui.tui.craps.felt.cursor import ARROWS, Cursor
from casino_tui.tui.craps.felt.keys import FIRST_ON_THE_BAR, KEYS, SELDOM_USED, command_for
from casino_tui.tui.craps.felt.readouts import BetList, BetSummary, NextRoll, SpotCard
from casino_tui.tui.craps.felt.widget import DrawerShut, Felt, FeltState, SpotClicked
from casino_tui.tui.craps.staging import FELT_STAGING
from casino_tui.tui.keyboard import Held
from casino_tui.tui.table.chips import RIGHT_BUTTON, ChipClicked
from casino_tui.tui.table.results import LastRounds, Rack, Results
from casino_tui.tui.table.screen import Panel, TableScreen, TableT
from casino_tui.words.craps import felt as words
from casino_tui.words.craps import spots
from casino_tui.words.craps.rules import odds_limit

_SIDE_COLUMN_FROM = 176
"""The width of window from which the felt can spare a column for the list of bets."""


class FeltScreen(TableScreen[View, Command, Event]):
    HELP = (
        "Move to a spot, put chips on it, and roll. New to craps? The pass line is bet for you, Enter rolls, and once "
        "there is a point, o adds odds. Next roll shows what each total would win or lose (with ~, some throws of it "
        "do better), and Cost what the house keeps on average. Leaving costs nothing: bets in play wait for you."
    )
    BINDINGS = [*KEYS]
    HELD_ACTIONS = {"roll": Held.TAPS, "step": Held.REPEATS, "drop": Held.REPEATS}
    GAME = CRAPS

    staging = FELT_STAGING
    shows_edges = True
    """A panel whose bets are not paid by the rules turns this off."""
    felt: var[FeltState | None] = var(None)
    summary: var[BetSummary | None] = var(None)
    card: var[tuple[str, str] | None] = var(None)
    company: var[View | None] = var(None)
    earlier: var[Results] = var(Results())
    in_hand: var[Money] = var(0)

    def __init__(self, sitting: Sitting[Game, View, Command, Event], panel: Panel[TableT], id: str | None = None):
        super().__init__(sitting, panel, id)
        self.cursor = Cursor()
        self.lit: frozenset[str] | None = None
        """If a panel sets this, the other spots are dimmed."""
        self.shut: frozenset[str] = frozenset()
        """Spots that the arrows pass over."""
        self.proposed: Mapping[str, Money] = {}
        """Amounts that a panel wants shown on their spots, with a question mark."""
        self.more_keys = False
        """The jump keys are shown on their spots, and the keys that miss the bar are listed."""
        self._chips = tuple(value for value in CHIPS if value <= sitting.view.rules.max_bet)
        self._chip = max(value for value in self._chips if value <= sitting.view.rules.min_bet)
        self._played_at = self.cursor.spot
        self._key = self._key_before = ""
        """A jump key goes on to its next spot only if it is pressed twice running."""
        self._priced = False
        self._advice: Span | None = None

    def felt_widgets(self) -> ComposeResult:
        with Horizontal():
            yield Felt().data_bind(state=FeltScreen.felt)
            with Vertical(classes="side"):
                yield BetList().data_bind(state=FeltScreen.summary)
                yield Rack().data_bind(state=FeltScreen.in_hand)
                yield LastRounds(of_rolls=True).data_bind(state=FeltScreen.earlier)
        yield SeatRail().data_bind(state=FeltScreen.company)
        yield NextRoll().data_bind(state=FeltScreen.summary)
        yield SpotCard().data_bind(state=FeltScreen.card)

    def on_mount(self) -> None:
        if self.shows_edges:
            self.work("edges", partial(study, self.view.rules), self._edges_ready)

    def _edges_ready(self, _: None) -> None:
        self._priced = True

    def show(self) -> None:
        super().show()
        scene, view, spot = self.shown, self.view, self.cursor.spot
        chips, chip = (self._chips, self._chip) if self.may_bet else ((), 0)
        pointing = self.sitting.offers(Move.BET) and not self.more_keys
        self.felt = FeltState(scene, self.cursor, chips, chip, self.more_keys, self.lit, pointing, self.proposed)
        self.company = view
        self.query_one(SeatRail).display = bool(view.others)
        self.set_class(self.app.size.width >= _SIDE_COLUMN_FROM, "-side-column")
        # While the dealer works, the bets are half settled, and nothing useful can be said of them.
        if not scene.moving:
            self.summary = BetSummary(view, self._priced)
            stake = view.amount(spot) or chip_adds(view, spot, self._chip)  # A bet's edge goes by its size.
            self.card = spots.spot(view, spot, self._priced, stake)
            swap = cheaper(view.rules, spot, stake) if self._priced else None
            self._advice = Span(f"Coach: {spots.advice(swap)}", "gold") if swap else None
        self.earlier, self.in_hand = self.results[view.name], view.balance

    def usual_heading(self) -> Heading:
        view = self.view
        detail = f"{self.table_name} · {odds_limit(view.rules)}"
        return Heading("Craps", detail, view.name, view.balance, Span(f"on table {format_short(view.on_table, 9)}"))

    def usual_messages(self) -> list[Span]:
        if self.prompt:
            return messages.typed_total(self, self.cursor.spot)
        if self.more_keys:
            return messages.more_keys(self)
        if self.shown.moving:
            return as_rolled(self.shown)
        if not self.broke and (remarks := self.panel.remarks()):
            return messages.roll_report(self) + remarks
        return messages.after_command(
            self, self.card if self.has_class("-short") else None, self._advice, self.cursor_moved
        )

    def point_at(self, spot: str) -> None:
        """Move the cursor for the player."""
        self.cursor, self._played_at = Cursor(spot), spot

    def animate_events(self, events: Sequence[Event]) -> None:
        self._played_at = self.cursor.spot
        super().animate_events(events)

    @property
    def cursor_moved(self) -> bool:
        """The cursor has moved since the last command."""
        return self.cursor.spot != self._played_at

    @property
    def _drop(self) -> Command:
        """What Space would bet."""
        return Command(Move.BET, self.cursor.spot, chip_adds(self.view, self.cursor.spot, self._chip))

    # Which keys work

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        left = self.view.phase is Phase.LEFT
        if action == "leave":
            return left
        if action in WAYS_OUT:
            return True
        command = self._command(action, parameters)
        if left or not (self.sitting.offers(command.move) if command else self.may_bet):
            return False
        if action == "place":
            return self.sitting.offers(str(parameters[0]))
        if parameters == (Move.NEXT,):
            return bool(self.view.others)
        if not self.shown.moving and self.why_not(action, parameters):
            return None
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if not (command := self._command(action, parameters)):
            return super().why_not(action, parameters)
        if (reason := self.sitting.objection(command)) or action == "roll":
            return reason
        return why_closed(self.view, self.cursor.spot) if action == "drop" else objection(self.view, command)

    def _command(self, action: str, parameters: tuple[object, ...] = ()) -> Command | None:
        """What an action would do now, if it is one command."""
        match action:
            case "roll":
                return Command(Move.ROLL)
            case "drop":
                return self._drop
            case "move" | "take_part":
                return command_for(self.view, self.cursor.spot, str(parameters[0]) if parameters else Move.TAKE)
        return None

    def validate_key_hints(self, hints: tuple[KeyHint, ...]) -> tuple[KeyHint, ...]:
        """The panel's keys have a better claim to the bar than those that few players need."""
        return tuple(sorted(hints, key=lambda hint: (hint.key not in FIRST_ON_THE_BAR, hint.key in SELDOM_USED)))

    def when_held(self, key: str) -> Held:
        return Held.REPEATS if key in ("backspace", "z") else super().when_held(key)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view, spot = self.view, self.cursor.spot
        match action:
            case "drop":
                return f"{'Add' if spot in view.stakes else 'Bet'} {format_short(self._drop.amount or 0, 5)}"
            case "choose_chip":
                return f"Chip {format_short(self._chip, 4)}"
            case "move" if parameters[0] in ("call", "call-all"):
                command = command_for(view, spot, str(parameters[0]))
                return command.move.capitalize() if command.bet else f"All {command.move}"
        return super().label(action, parameters)

    # Keys

    def on_key(self, event: events.Key) -> None:
        self._key_before, self._key = self._key, event.key
        if event.key not in ("slash", "escape"):
            self.more_keys = False

    def action_back(self) -> None:
        """Whatever is open over the felt is closed first."""
        if self.more_keys:
            self.more_keys = False
        elif self.query_one(Felt).laid_out.drawer_title:
            self.cursor = Cursor(BESIDE_DRAWERS)
        else:
            super().action_back()

    def action_more_keys(self) -> None:
        self.more_keys = not self.more_keys

    def action_step(self, arrow: str) -> None:
        self.cursor = self.cursor.stepped(self.query_one(Felt).laid_out, ARROWS[arrow], self.shut)

    def action_jump(self, letter: str) -> None:
        self.cursor = self.cursor.jumped(self.view, letter, again=letter == self._key_before)

    def action_choose_chip(self, step: int) -> None:
        self._chip = next_in_cycle(self._chips, self._chip, step)

    def action_roll(self) -> None:
        self.play(Command(Move.ROLL))

    def action_drop(self) -> None:
        self.play(self._drop)

    def action_place(self, group: str) -> None:
        self.play(Command(Move(group), amount=self._chip))

    def action_move(self, name: str) -> None:
        self.play(command_for(self.view, self.cursor.spot, name))

    def action_leave(self) -> None:
        self.panel.sent_away(why_sent_away(self.shown.events))

    # Clicks

    def on_mouse_down(self) -> None:
        self._key, self.more_keys = "", False

    def on_spot_clicked(self, message: SpotClicked) -> None:
        if self.view.phase is Phase.LEFT or not self.sitting.offers(Move.BET):
            return
        self.cursor = Cursor(DRAWERS[message.name][0] if message.name in DRAWERS else message.name)
        if message.name not in DRAWERS:
            self.play(Command(Move.TAKE, message.name) if message.button == RIGHT_BUTTON else self._drop)

    def on_drawer_shut(self, _: DrawerShut) -> None:
        self.cursor = Cursor(BESIDE_DRAWERS)

    def on_chip_clicked(self, message: ChipClicked) -> None:
        self._chip = message.chip

    def on_player_clicked(self, message: PlayerClicked) -> None:
        for _ in range((message.seat - self.view.turn) % len(self.view.seats)):
            self.play(Command(Move.NEXT))

    # Typed amounts

    def bet_question(self) -> tuple[str, tuple[()]] | None:
        return (f"Add to {self._spot_now()}:", ()) if self.view.phase is Phase.BETTING else None

    def add_to_bet(self, amount: Money) -> None:
        if closed := why_closed(self.view, self.cursor.spot):
            self.say(closed, "lose bold")  # No other amount would do, so it is not asked for again.
        else:
            self.play(Command(Move.BET, self.cursor.spot, amount))

    def action_make(self) -> None:
        self.ask(f"Make {self._spot_now()}:", partial(self._typed_for_spot, Move.MAKE), label="Make")

    def action_take_part(self) -> None:
        self.ask(f"Take from {self._spot_now()}:", partial(self._typed_for_spot, Move.TAKE), label="Take")

    def action_group(self) -> None:
        self.ask(words.group_question(self.view.rules), self._group_typed, label="Make")

    def _typed_for_spot(self, move: Move, text: str) -> None:
        if text.strip():
            self.play(Command(move, self.cursor.spot, 0 if text.strip() == "0" else parse_amount(text)))

    def _group_typed(self, text: str) -> None:
        if text.strip():
            self.play(Command(Move.MAKE, *words.parse_group(text)))

    def _spot_now(self) -> str:
        view, spot = self.view, self.cursor.spot
        return f"{title(spot)} ({format_amount(view.amount(spot))} now)" if spot in view.stakes else title(spot)
