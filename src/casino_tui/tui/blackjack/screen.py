"""The blackjack table."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise, objection
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Result, View
from casino_tui.casino.games import BLACKJACK
from casino_tui.money import COCONUT, Money, format_amount, format_short, parse_amount
from casino_tui.store.players import Player
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack import bindings
from casino_tui.tui.blackjack.betting import BlackjackBetting
from casino_tui.tui.blackjack.coach_panel import Coaching, CoachPanel
from casino_tui.tui.blackjack.hands import BlackjackScene, DealerHand, PlayerHand, SplitHands, Spotlight
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.blackjack.seats import SeatClicked, Seats
from casino_tui.tui.blackjack.shoe import Shoe, ShoeState
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading, Offer, net_span
from casino_tui.tui.common.betting import CHIPS_HELD
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.common.table import TableSitting
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack import table as words

_SECONDS = {Kind.CARD: 0.1, Kind.HOLE: 0.1, Kind.REVEAL: 0.25, Kind.DEALER_CARD: 0.35, Kind.RESULT: 0.2}
_FLOURISH_SECONDS = 0.7


class BlackjackScreen(BlackjackBetting):
    HELP = (
        "The minimum is bet for you. Type a number and press Enter to add to it, then Enter deals. "
        "Leaving costs nothing: a hand in play waits for you."
    )
    BINDINGS = bindings.BINDINGS
    HELD_ACTIONS = (
        dict.fromkeys(("deal", "deal_all", "repeat", "skip"), Held.STAKES) | {"look": Held.REPEATS} | CHIPS_HELD
    )
    GAME = BLACKJACK
    HAS_PLAYERS: ClassVar[bool] = True

    scene: var[BlackjackScene | None] = var(None)
    # A widget that is hidden gets no state, since each change costs a key some time.
    one_hand: var[Spotlight | None] = var(None)
    several_hands: var[Spotlight | None] = var(None)
    company: var[Spotlight | None] = var(None)
    shoe: var[ShoeState | None] = var(None)
    rules: var[Rules | None] = var(None)
    coaching: var[Coaching | None] = var(None)
    run: var[Run] = var(Run())
    in_hand: var[Money | None] = var(None)

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        self._looking_at = 0
        self._legal: tuple[Move, ...] = ()
        self._hands = Band()
        self._party: list[Player] | None = None

    def body(self) -> ComposeResult:
        with Band(id="dealer"):
            yield Shoe(classes="side").data_bind(state=BlackjackScreen.shoe)
            yield DealerHand().data_bind(state=BlackjackScreen.scene)
            yield CoachPanel(classes="side").data_bind(state=BlackjackScreen.coaching)
        yield Lettering().data_bind(state=BlackjackScreen.rules)
        with self._hands:
            yield Rack(classes="side wide-only").data_bind(state=BlackjackScreen.in_hand)
            yield PlayerHand().data_bind(state=BlackjackScreen.one_hand)
            yield SplitHands().data_bind(state=BlackjackScreen.several_hands)
            yield LastRounds(classes="side wide-only").data_bind(state=BlackjackScreen.run)
        yield Seats().data_bind(state=BlackjackScreen.company)
        yield LastRounds(classes="row narrow-only").data_bind(state=BlackjackScreen.run)

    def show(self) -> None:
        super().show()
        view, event = self.view, self.shown.event
        if event and (event.kind is Kind.RESULT or (event.kind is Kind.CARD and view.hole_down)):
            self._looking_at = self._looking_at if view.seats[event.seat].computer else event.seat
        elif view.phase is Phase.BETTING or (view.in_play and not event):
            self._looking_at = view.turn
        self._looking_at = min(self._looking_at, len(view.people) - 1)
        seat, alone = view.seats[self._looking_at], len(view.people) == 1 and not view.rules.others
        self._legal = legal_moves(view) if view.in_play and not event else ()
        keys = (key for key in bindings.SPOT_KEYS if self.betting and self.check_action(key.action, ()))
        offers = tuple(Offer(key.key, key.key, key.description) for key in keys)
        spotlight, split = Spotlight(self.shown, self._looking_at, self.betting, offers), len(seat.hands) > 1
        self.one_hand, self.several_hands = (None, spotlight) if split else (spotlight, None)
        self.company = None if alone else spotlight
        self.in_hand = seat.balance if self.has_class("-wide") else None
        self.shoe, self.coaching = self.coach.shoe(view), self.coach.coaching(self.shown)
        self.rules, self.run = view.rules, self.runs.get(seat.name, Run())
        layout = {"-alone": alone, "-company": not alone, "-coached": alone and self.coach.mode != "off"}
        self._hands.set_class(split, "-split")
        if any(self.has_class(name) != on for name, on in layout.items()):
            self.update_classes(layout)

    def heading(self) -> Heading:
        seat = self.view.seats[self._looking_at]
        aside = net_span(self.run.net) if self.run.rounds else None
        return Heading("Blackjack", self.table_name, seat.name, seat.balance, aside)

    def messages(self) -> list[Span]:
        view, shown = self.view, self.shown
        if self.prompt:
            return self.typed_notice()
        told = Span(words.narration(view, shown.events, shown.moving, self.sitting.resumed))
        if view.phase is Phase.SETTLED and len(view.people) == 1 and (net := view.seat.net):
            told = told._replace(ink="win bold" if net > 0 else "lose bold")
        if view.phase is Phase.SETTLED and self.last_moment and self.last_moment.happy:
            told = told._replace(text=f"{self.last_moment.title}! {told.text}")
        remarks = [self.broke_notice()] if self.broke and not self.animating else self.coach.remarks()
        if shown.moving:
            return self.fitting([told, *remarks], [told], [])
        # The felt shows the hand and the result, so the coach has first call on the room.
        short = told._replace(text=words.in_brief(view))
        return self.fitting([told, *remarks], [short, *remarks], [short, *remarks[:1]], remarks[:1], [short])

    def notice_rows(self) -> int:
        return 3 if self.has_class("-coached") else super().notice_rows()

    def returned(self) -> None:
        before, self._party = self._party, None
        if before and before != self.casino.party.members:
            self.present(self.sitting.reseat())

    # What every table is asked

    def seconds(self, event: Event) -> float:
        seat = event.view.seats[event.seat]
        match event.kind:
            case Kind.RESULT if seat.computer:
                return 0
            case Kind.RESULT if seat.hands[event.hand].result is Result.BLACKJACK:
                return _FLOURISH_SECONDS
            case Kind.SIDE_BET if seat.side_bets[event.hand].payline:
                return _FLOURISH_SECONDS
            case Kind.CARD if seat.computer and event.view.hole_down:
                return _SECONDS[Kind.DEALER_CARD]
            case Kind.DEALER_CARD if len(event.view.dealer) == 1:
                return _SECONDS[Kind.CARD]
        return _SECONDS.get(event.kind, 0)

    def nets(self, events: Sequence[Event]) -> dict[str, Money]:
        settled = (event.view for event in events if event.kind is Kind.SETTLED)
        return {seat.name: seat.net for view in settled for seat in view.people if seat.hands}

    def worths(self, view: View) -> dict[str, Money]:
        return {seat.name: seat.balance + seat.on_table for seat in view.people}

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "move" if parameters[0] == Move.SPLIT and self.check_action("side_bet", ()):
                return False  # Before the deal, its key is the pairs bet.
            case "move":
                return parameters[0] in self._legal or None
            case "look":
                return self.view.phase is Phase.SETTLED and len(self.view.people) > 1
            case "players":
                return self.HAS_PLAYERS and (not self.view.in_play or None)
            case "coach" if self.broke:
                return False
            case _ if action in bindings.COACH_ACTIONS:
                return self.HAS_COACH
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "move":
            return objection(self.view, Move(str(parameters[0])))
        return "Players join and leave between rounds." if action == "players" else super().why_not(action, parameters)

    def action_move(self, name: str) -> None:
        view, move = self.view, Move(name)
        if move is not Move.DOUBLE or view.rules.double != "raise":
            self._decide(Command(move))
            return
        most = most_raise(view)
        usual, full = min(view.seat.bet, most), Shortcut("f", f"Full +{format_short(most, 7)}", str(most // COCONUT))
        self.ask(
            f"Or add from 1 to {format_amount(most)}:",
            lambda typed: self._decide(Command(move, parse_amount(typed) if typed.strip() else usual)),
            label=f"Double +{format_short(usual, 7)}",
            shortcuts=[full] if most > usual else [],
            hint=words.double_choices(view),
        )

    def action_look(self, step: int) -> None:
        self._looking_at = (self._looking_at + step) % len(self.view.people)

    def on_seat_clicked(self, message: SeatClicked) -> None:
        self._looking_at = message.number

    def action_coach(self) -> None:
        self.coach.next_mode(self.view)

    def action_chart(self) -> None:
        from casino_tui.tui.blackjack.chart_screen import ChartScreen  # It loads NumPy.

        self.app.open(ChartScreen(self.view))

    def action_standard(self) -> None:
        next_standard(self)

    def action_count(self) -> None:
        self.casino.prefer(show_count=not self.casino.preferences.show_count)

    def action_players(self) -> None:
        self._party = self.casino.party.members
        self.app.open_players()

    def _decide(self, command: Command) -> None:
        before = self.view
        self.play(command)
        self.coach.review(before, command)
