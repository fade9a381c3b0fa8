"""The blackjack table."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise, objection
from casino_tui.blackjack.rules import MAX_SEATS, Rules
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Result, View
from casino_tui.casino.games import BLACKJACK
from casino_tui.money import COCONUT, Money, format_amount, format_short, parse_amount
from casino_tui.store.players import Player
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack import bindings
from casino_tui.tui.blackjack.coach_panel import Coaching, CoachPanel
from casino_tui.tui.blackjack.coaching import TableCoach
from casino_tui.tui.blackjack.hands import BlackjackScene, DealerHand, PlayerHand, SplitHands, Spotlight
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.blackjack.seats import SeatClicked, Seats
from casino_tui.tui.blackjack.shoe import Shoe, ShoeState
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.betting import CHIPS_HELD, ChipTable, OpeningBet
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.common.table import TableSitting
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack import play as words
from casino_tui.words.blackjack.table import double_choices
from casino_tui.words.visit import table_name

_SECONDS = {Kind.CARD: 0.1, Kind.HOLE: 0.1, Kind.REVEAL: 0.25, Kind.DEALER_CARD: 0.35, Kind.RESULT: 0.2}
_BLACKJACK_SECONDS = 0.7


class BlackjackScreen(ChipTable[View, Command, Event]):
    HELP = (
        "The minimum is bet for you. Type a number and press Enter to add to it, then Enter deals. "
        "Leaving costs nothing: a hand in play waits for you."
    )
    BINDINGS = bindings.BINDINGS
    HELD_ACTIONS = {"deal": Held.STAKES, "repeat": Held.STAKES, "look": Held.REPEATS, **CHIPS_HELD}
    GAME = BLACKJACK
    HAS_COACH: ClassVar[bool] = True
    HAS_PLAYERS: ClassVar[bool] = True

    scene: var[BlackjackScene | None] = var(None)
    spotlight: var[Spotlight | None] = var(None)
    shoe: var[ShoeState | None] = var(None)
    rules: var[Rules | None] = var(None)
    coaching: var[Coaching | None] = var(None)
    run: var[Run] = var(Run())
    in_hand: var[Money] = var(0)

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        self._coach = TableCoach(self, self.HAS_COACH)
        self._looking_at = 0
        self._legal: tuple[Move, ...] = ()
        self._party: list[Player] | None = None

    def body(self) -> ComposeResult:
        with Band(id="dealer"):
            yield Shoe(classes="side").data_bind(state=BlackjackScreen.shoe)
            yield DealerHand().data_bind(state=BlackjackScreen.scene)
            yield CoachPanel(classes="side").data_bind(state=BlackjackScreen.coaching)
        yield Lettering().data_bind(state=BlackjackScreen.rules)
        with Band():
            yield Rack(classes="side wide-only").data_bind(state=BlackjackScreen.in_hand)
            yield PlayerHand().data_bind(state=BlackjackScreen.spotlight)
            yield SplitHands().data_bind(state=BlackjackScreen.spotlight)
            yield LastRounds(classes="side wide-only").data_bind(state=BlackjackScreen.run)
        yield Seats().data_bind(state=BlackjackScreen.spotlight)
        yield LastRounds(classes="row narrow-only").data_bind(state=BlackjackScreen.run)

    def show(self) -> None:
        super().show()
        view, event = self.view, self.shown.event
        if event and (event.kind is Kind.RESULT or (event.kind is Kind.CARD and view.hole_down)):
            self._looking_at = event.seat
        elif view.phase is Phase.BETTING or (view.in_play and not event):
            self._looking_at = view.turn
        self._looking_at = min(self._looking_at, len(view.seats) - 1)
        seat, self._legal = view.seats[self._looking_at], () if event else legal_moves(view)
        self.spotlight = Spotlight(self.shown, self._looking_at, self.betting)
        self.shoe, self.coaching = self._coach.shoe(view), self._coach.coaching(self.shown)
        self.rules, self.in_hand, self.run = view.rules, seat.balance, self.runs.get(seat.name, Run())
        layout = {f"-seats-{count}": count == len(view.seats) for count in range(1, MAX_SEATS + 1)}
        layout |= {"-split": len(seat.hands) > 1, "-coached": self._coach.mode != "off" and len(view.seats) == 1}
        if any(self.has_class(name) != on for name, on in layout.items()):
            self.update_classes(layout)

    def heading(self) -> Heading:
        seat = self.view.seats[self._looking_at]
        aside = net_span(self.run.net) if self.run.rounds else None
        return Heading("Blackjack", table_name("blackjack", self.view.rules), seat.name, seat.balance, aside)

    def messages(self) -> list[Span]:
        view, shown = self.view, self.shown
        if self.prompt:
            return [Span(double_choices(view))] if view.in_play else self.typed_notice()
        told = Span(words.narration(view, shown.events, shown.moving, self.sitting.resumed))
        if view.phase is Phase.SETTLED and len(view.seats) == 1 and (net := view.seat.net):
            told = told._replace(ink="win bold" if net > 0 else "lose bold")
        if view.phase is Phase.SETTLED and self.last_moment and self.last_moment.happy:
            told = told._replace(text=f"{self.last_moment.title}! {told.text}")
        remarks = [self.broke_notice()] if self.broke else self._coach.remarks()
        if shown.moving:
            return self.fitting([told, *remarks], [told])
        # The felt shows the hand and the result, so the coach has first call on the room.
        brief = words.situation(view) if view.in_play else words.narration(view, (), False, False)
        if view.phase is Phase.SETTLED and len(view.seats) > 1:
            brief = f"The dealer {words.dealer_total(view.dealer)}."
        short = told._replace(text=brief)
        return self.fitting([told, *remarks], [short, *remarks], [short, *remarks[:1]], remarks[:1])

    def notice_rows(self) -> int:
        return 3 if self.has_class("-coached") else super().notice_rows()

    def returned(self) -> None:
        before, self._party = self._party, None
        if before and before != self.casino.party.members:
            self.present(self.sitting.reseat())

    # What every table is asked

    def seconds(self, event: Event) -> float:
        if event.kind is Kind.RESULT and event.view.seats[event.seat].hands[event.hand].result is Result.BLACKJACK:
            return _BLACKJACK_SECONDS
        if event.kind is Kind.DEALER_CARD and len(event.view.dealer) == 1:
            return _SECONDS[Kind.CARD]
        return _SECONDS.get(event.kind, 0)

    def nets(self, events: Sequence[Event]) -> dict[str, Money]:
        return {seat.name: seat.net for event in events if event.kind is Kind.SETTLED for seat in event.view.seats}

    def worths(self, view: View) -> dict[str, Money]:
        return {seat.name: seat.balance + seat.on_table for seat in view.seats}

    def opening_bet(self) -> OpeningBet | None:
        view, rules = self.view, self.view.rules
        if view.in_play:
            return None
        seat = next(
            (each for each in view.seats[view.turn :] if each.balance + each.waiting >= rules.min_bet), view.seat
        )
        most = min((seat.balance + seat.waiting) // COCONUT * COCONUT, rules.max_bet)
        return OpeningBet(seat.waiting or rules.min_bet, most)

    def add_to_bet(self, amount: Money) -> None:
        self._between_rounds(Command(Move.BET, amount))

    def take_from_bet(self, amount: Money) -> None:
        left = self.view.seat.bet - amount - self.view.rules.min_bet
        self.play(Command(Move.CLEAR))
        if left:
            self.play(Command(Move.BET, left))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view = self.view
        settled = view.phase is Phase.SETTLED
        match action:
            case "move":
                return parameters[0] in self._legal or None
            case "deal":
                return not settled and (view.phase is Phase.BETTING or None)
            case "again":
                return settled
            case "repeat":
                return self._may_repeat() or None
            case "amount" if settled:
                return None  # Typing still works. The bar has no room for it.
            case "look":
                return settled and len(view.seats) > 1
            case "players":
                return self.HAS_PLAYERS and (not view.in_play or None)
            case "coach" if self.broke:
                return False
            case _ if action in bindings.COACH_ACTIONS:
                return self.HAS_COACH
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "move":
            return objection(self.view, Move(str(parameters[0])))
        if action == "repeat":
            return (
                "That is more than you have." if self.view.phase is Phase.SETTLED else objection(self.view, Move.REPEAT)
            )
        return "Players join and leave between rounds." if action == "players" else None

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view = self.view
        if action == "repeat":
            return f"Repeat {format_short(view.seat.last_bet, 6)}" if len(view.seats) == 1 else "Repeat bets"
        if action == "deal" and view.turn + 1 < len(view.seats):
            return "Next player"
        return "Leave the table" if action == "again" and self.broke else None

    def action_move(self, name: str) -> None:
        view, move = self.view, Move(name)
        if move is Move.DOUBLE and view.rules.double == "raise":
            most = most_raise(view)
            full = (
                [Shortcut("f", f"Full +{format_short(most, 7)}", str(most // COCONUT))] if most > view.seat.bet else []
            )
            label = f"Double +{format_short(min(view.seat.bet, most), 7)}"
            self.ask(f"Or add from 1 to {format_amount(most)}:", self._double, label=label, shortcuts=full)
        else:
            self._decide(Command(move))

    def action_deal(self) -> None:
        self.play(Command(Move.DEAL))

    def action_again(self) -> None:
        self._coach.before_round(self.view, super().action_again)

    def action_repeat(self) -> None:
        self._between_rounds(Command(Move.REPEAT))

    def action_look(self, step: int) -> None:
        self._looking_at = (self._looking_at + step) % len(self.view.seats)

    def on_seat_clicked(self, message: SeatClicked) -> None:
        self._looking_at = message.number

    def action_coach(self) -> None:
        self._coach.next_mode(self.view)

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

    def _may_repeat(self) -> bool:
        view = self.view
        if view.phase is not Phase.SETTLED:
            return Move.REPEAT in self._legal
        staying = [seat for seat in view.seats if seat.balance >= view.rules.min_bet]
        return bool(staying) and all(seat.last_bet <= seat.balance for seat in staying)

    def _between_rounds(self, command: Command) -> None:
        self._coach.before_round(self.view, partial(self.play, command))

    def _double(self, typed: str) -> None:
        amount = parse_amount(typed) if typed.strip() else min(self.view.seat.bet, most_raise(self.view))
        self._decide(Command(Move.DOUBLE, amount))

    def _decide(self, command: Command) -> None:
        before = self.view
        self.play(command)
        self._coach.review(before, command)
