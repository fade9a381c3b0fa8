"""Betting on the full craps table, by keys and clicks."""

from contextlib import suppress
from functools import partial
from itertools import dropwhile

from textual import events

from casino_tui.craps.bets import BETS, ODDS_BEHIND, title
from casino_tui.craps.limits import why_closed
from casino_tui.craps.moves import Command, Move, chip_adds, next_call, objection
from casino_tui.craps.state import Event
from casino_tui.craps.view import Call, View
from casino_tui.errors import Refused
from casino_tui.money import Money, format_amount, format_short, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.chips import CHIPS
from casino_tui.tui.common.betting import RIGHT_BUTTON, ChipClicked
from casino_tui.tui.common.table import TableSitting
from casino_tui.tui.craps.felt.center import BESIDE_DRAWERS, DRAWERS
from casino_tui.tui.craps.felt.cursor import Cursor
from casino_tui.tui.craps.felt.keys import KEYS
from casino_tui.tui.craps.felt.table import FeltTable
from casino_tui.tui.craps.felt.widget import DrawerShut, FeltState, SpotClicked
from casino_tui.tui.keyboard import Held, next_in_cycle
from casino_tui.words.craps import felt as words

_ON_THE_SPOT = (Move.TAKE, Move.PRESS, Move.POWER)
_ALWAYS = ("leave", "cashier", "help", "lobby", "back")


class BettingFelt(FeltTable):
    BINDINGS = [*KEYS]
    HELD_ACTIONS = {"roll": Held.TAPS, "step": Held.REPEATS, "drop": Held.REPEATS}

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        rules = sitting.view.rules
        self._chips = tuple(value for value in CHIPS if value <= rules.max_bet)
        self._chip = max(value for value in self._chips if value <= rules.min_bet)
        self._key = self._key_before = ""
        self.more_keys = False
        self._objections: tuple[View | None, dict[Command, str | None]] = (None, {})

    def felt_state(self) -> FeltState:
        return FeltState(self.shown, self.cursor, self._chips, self._chip, self.more_keys, pointing=not self.more_keys)

    def stake_in_mind(self) -> Money:
        return super().stake_in_mind() or chip_adds(self.view, self.cursor.spot, self._chip)

    def messages(self) -> list[Span]:
        if self.prompt:
            return self._typed_notice()
        if self.more_keys:
            later = dropwhile(lambda offer: offer.key != "slash", self.offers)
            keys = [f"{offer.written} {offer.label}" for offer in later if not offer.way_out][1:]
            jump = Span("A letter jumps to its spot, and again to the next. ? lists every key.", "gold")
            return self.fitting(*([jump, Span(" · ".join(keys[:count]))] for count in range(len(keys), 0, -1)))
        return super().messages()

    # Keys

    def command_for(self, name: object) -> Command:
        """What the `move` action makes of a move's name, where the cursor is now."""
        view, spot = self.view, self.cursor.spot
        if name == "call":
            return Command(next_call(view, spot), spot)
        if name == "call-all":
            calls = {stake.call for name, stake in view.stakes.items() if BETS[name].takes_calls}
            return Command(Move.ON if calls == {Call.OFF} else Move.AUTO if calls == {Call.ON} else Move.OFF)
        here = Command(Move(str(name)), spot)
        if here.move is Move.MAX_ODDS and (spot in ODDS_BEHIND or BETS[spot].flat) and not self._objection(here):
            return here
        return here if here.move in _ON_THE_SPOT else Command(here.move)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        left = self.view.phase is Phase.LEFT
        if action == "leave" or (left and action not in _ALWAYS):
            return left and action == "leave"
        if parameters == (Move.NEXT,):
            return bool(self.view.others)
        if not self.shown.moving and self.why_not(action, parameters):
            return None
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "drop":
            return why_closed(self.view, self.cursor.spot)
        if action in ("move", "take_part"):
            return self._objection(self.command_for(parameters[0] if parameters else Move.TAKE))
        return None

    def when_held(self, key: str) -> Held:
        return Held.REPEATS if key in ("backspace", "z") else super().when_held(key)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view, spot = self.view, self.cursor.spot
        match action:
            case "drop":
                return f"{'Add' if spot in view.stakes else 'Bet'} {format_short(chip_adds(view, spot, self._chip), 5)}"
            case "choose_chip":
                return f"Chip {format_short(self._chip, 4)}"
            case "move" if parameters[0] in ("call", "call-all"):
                command = self.command_for(parameters[0])
                return command.move.capitalize() if command.bet else f"All {command.move}"
        return None

    def on_key(self, event: events.Key) -> None:
        self._key_before, self._key = self._key, event.key
        self.more_keys &= event.key == "slash"

    def action_more_keys(self) -> None:
        self.more_keys = not self.more_keys

    def action_jump(self, letter: str) -> None:
        self.cursor = self.cursor.jumped(self.view, letter, again=letter == self._key_before)

    def action_choose_chip(self, step: int) -> None:
        self._chip = next_in_cycle(self._chips, self._chip, step)

    def action_drop(self) -> None:
        self.play(Command(Move.BET, self.cursor.spot, chip_adds(self.view, self.cursor.spot, self._chip)))

    def action_place(self, group: str) -> None:
        self.play(Command(Move(group), amount=self._chip))

    def action_move(self, name: str) -> None:
        self.play(self.command_for(name))

    def action_leave(self) -> None:
        self.sent_away(next((event.reason for event in self.shown.events if event.reason), ""))

    def _objection(self, command: Command) -> str | None:
        if self._objections[0] is not self.view:
            self._objections = self.view, {}
        known = self._objections[1]
        if command not in known:
            known[command] = objection(self.view, command)
        return known[command]

    # Clicks

    def on_mouse_down(self) -> None:
        self._key, self.more_keys = "", False

    def on_spot_clicked(self, message: SpotClicked) -> None:
        if self.view.phase is Phase.LEFT:
            return
        self.cursor = Cursor(DRAWERS[message.name][0] if message.name in DRAWERS else message.name)
        if message.name in DRAWERS:
            return
        if message.button == RIGHT_BUTTON:
            self.action_move(Move.TAKE)
        else:
            self.action_drop()

    def on_drawer_shut(self, _: DrawerShut) -> None:
        self.cursor = Cursor(BESIDE_DRAWERS)

    def on_chip_clicked(self, message: ChipClicked) -> None:
        self._chip = message.chip

    # Typed amounts

    def bet_question(self) -> str | None:
        return f"Add to {self._spot_now()}:" if self.view.phase is Phase.BETTING else None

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

    def _typed_notice(self) -> list[Span]:
        """What the amount that is being added makes."""
        view, spot = self.view, self.cursor.spot
        if self.prompt and self.prompt.question and self.prompt.question.text == self.bet_question():
            with suppress(Refused):
                total = view.amount(spot) + parse_amount(self.prompt.text)
                return [Span(f"That makes {format_amount(total)} on {title(spot)}.", "gold bold")]
        return []
