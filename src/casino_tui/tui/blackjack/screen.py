"""The blackjack table."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise, objection
from casino_tui.blackjack.rules import MAX_SEATS, Rules
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Result, View
from casino_tui.casino.blackjack import BlackjackSitting
from casino_tui.money import Money, format_amount, format_short, parse_amount
from casino_tui.store.players import Player
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.coach import Coaching, CoachPanel
from casino_tui.tui.blackjack.coaching import TableCoach
from casino_tui.tui.blackjack.furniture import Lettering, Shoe, ShoeState
from casino_tui.tui.blackjack.hands import DealerHand, PlayerHand, SplitHands, Spotlight
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.blackjack.seats import Seats
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.legacy_table import TableScreen
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.keyboard import Key
from casino_tui.words.blackjack import play as words
from casino_tui.words.visit import table_name

_SECONDS = {Kind.CARD: 0.1, Kind.HOLE: 0.1, Kind.REVEAL: 0.25, Kind.DEALER_CARD: 0.35, Kind.RESULT: 0.2}


class BlackjackScreen(TableScreen):
    HELP = (
        "The minimum is bet for you. Type a number and press Enter to add to it, then Enter deals. "
        "Leaving costs nothing: a hand in play waits for you."
    )
    KEY_HELP = {
        "0-9": "Add to the bet: type an amount, then Enter.",
        "x": "Put the bet back to the minimum.",
        "Enter": "Deal. After a round, play again from the minimum.",
        "r": "Repeat the last bet and deal.",
        "h": "Hit: take a card.",
        "s": "Stand: take no more.",
        "d": "Double. At a raise table, type how much to add.",
        "p": "Split two cards of the same value.",
        "u": "Surrender, for half the bet.",
        "y": "Yes to insurance.",
        "n": "No to insurance.",
        "c": "The coach: off, after a mistake, or before you act.",
        "t": "The coach's standard: basic, perfect or hi-lo.",
        "b": "The basic strategy chart, with this hand lit.",
        "k": "Show or hide the Hi-Lo count.",
        "Tab": "Players join and leave, between rounds.",
    }

    spotlight: var[Spotlight | None] = var(None)
    shoe: var[ShoeState | None] = var(None)
    rules: var[Rules | None] = var(None)
    coaching: var[Coaching | None] = var(None)
    run: var[Run] = var(Run())
    in_hand: var[Money] = var(0)

    sitting: BlackjackSitting

    def __init__(self, sitting: BlackjackSitting) -> None:
        super().__init__(sitting)
        self._coach = TableCoach(self)
        self._looking_at = 0
        self._party: list[Player] | None = None

    @property
    def view(self) -> View:
        view: View = self.shown.view
        return view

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
        if event and event.kind in (Kind.CARD, Kind.RESULT) and (event.kind is Kind.RESULT or view.hole_down):
            self._looking_at = event.seat
        elif view.phase is Phase.BETTING or (view.in_play and not event):
            self._looking_at = view.turn
        self._looking_at = min(self._looking_at, len(view.seats) - 1)
        seat = view.seats[self._looking_at]
        self.spotlight = Spotlight(self.shown, self._looking_at)
        wanted = self.casino.preferences
        self.shoe = ShoeState(view, wanted.show_count and not (wanted.count_check and view.shuffle_due))
        self.rules, self.in_hand, self.run = view.rules, seat.balance, self.runs.get(seat.name, Run())
        self.coaching = self._coach.coaching(self.shown)
        layout = {f"-seats-{count}": count == len(view.seats) for count in range(1, MAX_SEATS + 1)}
        layout |= {"-split": len(seat.hands) > 1, "-coached": wanted.coach != "off" and len(view.seats) == 1}
        if any(self.has_class(name) != on for name, on in layout.items()):
            self.update_classes(layout)

    def heading(self) -> Heading:
        seat = self.view.seats[self._looking_at]
        aside = net_span(self.run.net) if self.run.rounds else None
        return Heading("Blackjack", table_name("blackjack", self.view.rules), seat.name, seat.balance, aside)

    def messages(self) -> list[Span]:
        if self.prompt:
            return [Span(words.situation(self.view))] if self.view.in_play else []
        own = [Span(words.narration(self.shown.view, self.shown.events, self.shown.moving, self.sitting.resumed))]
        if self.view.phase is Phase.SETTLED and len(self.view.seats) == 1 and (net := self.view.seat.net):
            own = [own[0]._replace(ink="win bold" if net > 0 else "lose bold")]
        # The felt shows the hand and the result, so the coach has first call on the room.
        remarks, view = self._coach.remarks(), self.view
        if self.shown.moving:
            return self.fitting([*own, *remarks], own)
        brief = words.situation(view) if view.in_play else words.narration(view, (), False, False)
        if view.phase is Phase.SETTLED and len(view.seats) > 1:
            brief = f"The dealer {words.dealer_total(view.dealer)}."
        short = [own[0]._replace(text=brief)]
        return self.fitting([*own, *remarks], [*short, *remarks], [*short, *remarks[:1]], remarks[:1])

    def notice_rows(self) -> int:
        return 3 if self.has_class("-coached") else super().notice_rows()

    def keys(self) -> list[Key]:
        view = self.view
        if view.in_play:
            legal = legal_moves(view)
            moves = [
                Key(key, self._label(move), partial(self._move, move))
                for key, move in MOVE_KEYS.items()
                if move in legal
            ]
            return [*moves, *self._coach.keys()]
        repeat = Key("r", self._repeat_label(), self.staking(partial(self._next_round, Command(Move.REPEAT))))
        players = Key("tab", "Players", self._open_players)
        if view.phase is Phase.SETTLED:
            look = [
                Key(key, "Seats" * (step < 0), partial(self._look, step), "←→")
                for key, step in (("left", -1), ("right", 1))
            ]
            own = [Key("enter", "Play again", self._next_round), repeat, *look[: 2 * (len(view.seats) > 1)]]
            return [*own, self.amount_key("Bet")._replace(on_bar=False), *self._coach.keys(), players]
        last = view.turn + 1 == len(view.seats)
        deal = partial(self.play, Command(Move.DEAL))
        own = [Key("enter", "Deal" if last else "Next player", self.staking(deal)), self.amount_key()]
        own.append(
            Key("x", "Minimum", partial(self.play, Command(Move.CLEAR)), on_bar=view.seat.bet > view.rules.min_bet)
        )
        return [*own, *[repeat] * (Move.REPEAT in legal_moves(view)), *self._coach.keys(), players]

    def other_key(self, key: str, char: str | None) -> None:
        if key in MOVE_KEYS or key == "r":
            self.say(objection(self.view, MOVE_KEYS.get(key, Move.REPEAT)) or "", "soft")
        elif key.startswith("seat:"):
            self._looking_at = int(key.removeprefix("seat:"))
        elif key == "tab":
            self.say("Players join and leave between rounds.", "soft")
        else:
            super().other_key(key, char)

    def returned(self) -> None:
        before, self._party = self._party, None
        if before and before != self.casino.party.members:
            self.present(self.sitting.reseat())

    def seconds(self, event: Event) -> float:
        if event.kind is Kind.RESULT and event.view.seats[event.seat].hands[event.hand].result is Result.BLACKJACK:
            return 0.7
        if event.kind is Kind.DEALER_CARD and len(event.view.dealer) == 1:
            return _SECONDS[Kind.CARD]
        return _SECONDS.get(event.kind, 0)

    def nets(self, events: Sequence[Event]) -> dict[str, Money]:
        return {seat.name: seat.net for event in events if event.kind is Kind.SETTLED for seat in event.view.seats}

    def bet_question(self) -> str | None:
        view = self.view
        if view.in_play:
            return None
        return f"Add to the bet of {format_amount(view.rules.min_bet if view.seat.hands else view.seat.bet)}:"

    def add_to_bet(self, amount: Money) -> None:
        self._next_round(Command(Move.BET, amount))

    def _next_round(self, command: Command | None = None) -> None:
        self._coach.before_round(partial(self.play, command) if command else self.again)

    def _move(self, move: Move) -> None:
        if move is Move.DOUBLE and self.view.rules.double == "raise":
            question = f"Raise by 1 to {format_amount(most_raise(self.view))}:"
            self.ask(question, self._raise, label="Raise")
        else:
            self._decide(Command(move))

    def _raise(self, typed: str) -> None:
        if typed.strip():
            self._decide(Command(Move.DOUBLE, parse_amount(typed)))

    def _decide(self, command: Command) -> None:
        before = self.view
        self.play(command)
        self._coach.review(before, command)

    def _look(self, step: int) -> None:
        self._looking_at = (self._looking_at + step) % len(self.view.seats)

    def _label(self, move: Move) -> str:
        return "Double/raise" if move is Move.DOUBLE and self.view.rules.double == "raise" else move.capitalize()

    def _repeat_label(self) -> str:
        seats = self.view.seats
        return f"Repeat {format_short(seats[0].last_bet, 6)}" if len(seats) == 1 else "Repeat bets"

    def _open_players(self) -> None:
        self._party = self.casino.party.members
        self.house.open("players")
