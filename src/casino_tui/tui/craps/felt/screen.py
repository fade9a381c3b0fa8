"""The craps table with every bet."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Size
from textual.reactive import var

from casino_tui.casino.craps import CrapsSitting
from casino_tui.coach.craps import cheaper, study
from casino_tui.craps.bets import BETS, ODDS_BEHIND, title
from casino_tui.craps.limits import why_closed, why_locked
from casino_tui.craps.moves import Command, Move, chip_adds, next_call, objection
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money, format_amount, format_short
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.chips import CHIPS
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.craps.dice import last_roll, tumbling
from casino_tui.tui.craps.felt import help as felt_help
from casino_tui.tui.craps.felt.center import BESIDE_DRAWERS, DRAWERS
from casino_tui.tui.craps.felt.cursor import ARROWS, JUMPS, Cursor
from casino_tui.tui.craps.felt.panels import BetList, BetSummary, NextRoll, SpotCard
from casino_tui.tui.craps.felt.widget import Felt, FeltState
from casino_tui.tui.craps.screen import CrapsTable
from casino_tui.tui.keyboard import Key, along
from casino_tui.words.craps import felt as craps_felt
from casino_tui.words.craps import play as words
from casino_tui.words.craps import spots as craps_spots
from casino_tui.words.craps.rules import odds_limit
from casino_tui.words.visit import table_name

_SECONDS = {Kind.LOSE: 0.25, Kind.WIN: 0.45, Kind.TRAVEL: 0.3, Kind.PUCK: 0.2}
_PANELS_FROM = 176
"""The width at which the felt can spare a column for side panels."""


class FeltScreen(CrapsTable):
    HELP = felt_help.HELP
    KEY_HELP = felt_help.KEY_HELP

    table: var[FeltState | None] = var(None)
    books: var[BetSummary | None] = var(None)
    card: var[tuple[str, str] | None] = var(None)
    run: var[Run] = var(Run())
    in_hand: var[Money] = var(0)

    def __init__(self, sitting: CrapsSitting) -> None:
        super().__init__(sitting)
        rules = sitting.view.rules
        self._felt = Felt()
        self._cursor = Cursor()
        self._chips = tuple(value for value in CHIPS if value <= rules.max_bet)
        self._chip = max(value for value in self._chips if value <= rules.min_bet)
        self._played_at = self._cursor.spot
        self._last_key = ""
        self._last_of_kind: dict[Kind, Event] = {}
        self._priced = False
        self._keys: tuple[object, list[Key]] = (None, [])
        self._allowed: tuple[View | None, set[Move]] = (None, set())

    def body(self) -> ComposeResult:
        with Band():
            yield self._felt.data_bind(state=FeltScreen.table)
            with Column(classes="side"):
                yield BetList().data_bind(state=FeltScreen.books)
                yield Rack().data_bind(state=FeltScreen.in_hand)
                yield LastRounds().data_bind(state=FeltScreen.run)
        yield NextRoll().data_bind(state=FeltScreen.books)
        yield SpotCard().data_bind(state=FeltScreen.card)

    def on_mount(self) -> None:
        self.work("edges", partial(study, self.view.rules), self._studied)

    def size_classes(self, size: Size) -> dict[str, bool]:
        return super().size_classes(size) | {"-panels": size.width >= _PANELS_FROM}

    def show(self) -> None:
        super().show()
        scene, view = self.shown, self.view
        self.table = FeltState(scene, self._cursor, self._chips, self._chip)
        # While the dealer works, the bets are half settled, and nothing useful can be said of them.
        if not scene.moving:
            self.books = BetSummary(view, self._priced, tuple(event.outcome for event in scene.events if event.outcome))
            self.card = craps_spots.spot(view, self._cursor.spot, self._priced)
        self.run, self.in_hand = self.runs.get(view.name, Run()), view.balance

    def heading(self) -> Heading:
        view = self.view
        detail = f"{table_name('craps', view.rules)} · {odds_limit(view.rules)}"
        return Heading("Craps", detail, view.name, view.balance, Span(f"on table {format_short(view.on_table, 9)}"))

    def messages(self) -> list[Span]:
        scene, view, spot = self.shown, self.view, self._cursor.spot
        rolled = last_roll(scene)
        if self.prompt or tumbling(scene):
            return []
        if rolled and rolled.dice and scene.moving:
            return [Span(craps_felt.rolled(rolled))]
        wandered = spot != self._played_at
        swap = cheaper(view.rules, spot, view.amount(spot)) if self._priced else None
        tip = Span(f"Coach: {craps_spots.advice(swap)}", "gold") if swap else None
        if rolled:
            report = craps_felt.report(rolled, scene.events, self.app.size.width - 2, self.notice_rows())
            lines = [Span(text, "win bold" if net > 0 else "lose bold" if net else "text") for text, net in report]
            return [lines[0], tip] if tip and wandered else lines
        if (
            self.has_class("-short")
            and not self.sitting.resumed
            and not (tip is None and scene.events and not wandered)
        ):
            headline, wins = craps_spots.spot(view, spot, self._priced)
            return [Span(headline, "gold bold"), tip or Span(wins, "soft")]
        if wandered and spot in view.stakes:
            said = words.stake(view, spot)
        else:
            said = "Your bets are as you left them." if self.sitting.resumed else craps_felt.changes(scene.events)
        return [Span(said), tip or Span(craps_felt.next_step(view), "soft")]

    def keys(self) -> list[Key]:
        if self._keys[0] != (basis := (self.view, self._cursor.spot, self._chip)):
            self._keys = basis, self._keys_now()
        return self._keys[1]

    def _keys_now(self) -> list[Key]:
        view, spot = self.view, self._cursor.spot
        if view.phase is Phase.LEFT:
            return [Key("enter", "Leave the table", lambda: self.house.go("lobby", self.shown.events))]
        allowed, staked, is_open = self._allowed_moves(), spot in view.stakes, not why_closed(view, spot)

        def move(key: str, label: str, command: Command, works: bool) -> Key:
            # A key that cannot work now leaves the bar, but still answers with the reason.
            return Key(key, label, partial(self.play, command), on_bar=works)

        adds = chip_adds(view, spot, self._chip)
        call = next_call(view, spot)
        return [
            Key("enter", "Roll", self.staking(partial(self.play, Command(Move.ROLL)))),
            move(
                "space", f"{'Add' if staked else 'Bet'} {format_short(adds, 5)}", Command(Move.BET, spot, adds), is_open
            ),
            Key("tab", f"Chip {format_short(self._chip, 4)}", partial(self._change_chip, 1)),
            Key("o", "Odds", self._max_odds, on_bar=Move.MAX_ODDS in allowed),
            move("backspace", "Take", Command(Move.TAKE, spot), not why_locked(view, spot)),
            move("z", "Undo", Command(Move.UNDO), bool(view.undo)),
            move("r", "Repeat", Command(Move.REPEAT), Move.REPEAT in allowed),
            *(Key(key, "Move" * (key == "up"), partial(self._step, key), "←↑↓→") for key in ARROWS),
            move("u", "Press", Command(Move.PRESS, spot), staked and is_open),
            move("w", call.capitalize(), Command(call, spot), staked and BETS[spot].takes_calls),
            self.amount_key("Amount")._replace(on_bar=is_open),
            Key("c", "Coach", lambda: self.say(words.hint(view), "gold")),
            Key("i", "Inside", partial(self.play, Command(Move.INSIDE, amount=self._chip))),
            Key("a", "Across", partial(self.play, Command(Move.ACROSS, amount=self._chip))),
            move("x", "Clear", Command(Move.CLEAR), Move.CLEAR in allowed),
            move("delete", "", Command(Move.TAKE, spot), False),
            Key("shift+tab", "", partial(self._change_chip, -1)),
        ]

    def press(self, key: str, char: str | None = None) -> None:
        super().press(key, char)
        self._last_key = key

    def other_key(self, key: str, char: str | None) -> None:
        if self.view.phase is Phase.LEFT:
            return
        kind, _, name = key.removeprefix("right:").partition(":")
        if key in JUMPS:
            self._cursor = self._cursor.jumped(self.view, key, again=key == self._last_key)
        elif kind == "close-hops" or name in DRAWERS:
            self._cursor = Cursor(DRAWERS[name][0] if name else BESIDE_DRAWERS)
        elif kind == "spot":
            self._cursor = Cursor(name)
            bet = Command(Move.BET, name, chip_adds(self.view, name, self._chip))
            self.play(Command(Move.TAKE, name) if key.startswith("right:") else bet)
        elif kind == "chip":
            self._chip = int(name)
        else:
            super().other_key(key, char)

    def ready_for(self, key: str) -> bool:
        """Enter rolls again and again here, so a result does not make it deaf: `staking` tells a tap from a hold."""
        at_rest = not self.shown.moving and self.view.phase is Phase.BETTING
        keyboard = self.house.keyboard
        ready = super().ready_for(key)
        tapped = keyboard.maybe_held and keyboard.key[:5] in ("enter", "mouse")
        return ready or (tapped and at_rest and not self.shown.moving)

    def present(self, events: Sequence[Event]) -> None:
        self._played_at = self._cursor.spot
        self._last_of_kind = {event.kind: event for event in events}
        super().present(events)

    def seconds(self, event: Event) -> float:
        """All the losers go together, and then all the winners, so a crowded felt is as quick as a bare one."""
        if event is not self._last_of_kind.get(event.kind):
            return 0
        return max(super().seconds(event), _SECONDS.get(event.kind, 0))

    def bet_question(self) -> str | None:
        spot = self._cursor.spot
        now = f" ({format_amount(self.view.amount(spot))} now)" if spot in self.view.stakes else ""
        return f"Add to {title(spot)}{now}:" if self.view.phase is Phase.BETTING else None

    def add_to_bet(self, amount: Money) -> None:
        if closed := why_closed(self.view, self._cursor.spot):
            self.say(closed, "lose bold")  # No other amount would do, so it is not asked for again.
        else:
            self.play(Command(Move.BET, self._cursor.spot, amount))

    def _studied(self, _: None) -> None:
        self._priced = True

    def _allowed_moves(self) -> set[Move]:
        """Of the moves that do not depend on the cursor."""
        view = self.view
        if self._allowed[0] is not view:
            moves = (Move.MAX_ODDS, Move.REPEAT, Move.CLEAR)
            self._allowed = view, {move for move in moves if objection(view, Command(move)) is None}
        return self._allowed[1]

    def _step(self, arrow: str) -> None:
        self._cursor = self._cursor.stepped(self._cursor.layout(self._felt.outer_size, self.view.rules), ARROWS[arrow])

    def _change_chip(self, step: int) -> None:
        self._chip = along(self._chips, self._chip, step)

    def _max_odds(self) -> None:
        spot = self._cursor.spot
        here = Command(Move.MAX_ODDS, spot)
        takes_odds = spot in ODDS_BEHIND or BETS[spot].flat
        self.play(here if takes_odds and objection(self.view, here) is None else Command(Move.MAX_ODDS))
