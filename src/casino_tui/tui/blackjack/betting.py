"""The blackjack table between rounds: the bet, spots, side bets, and the ways to deal."""

from functools import partial
from typing import ClassVar

from casino_tui.blackjack import betting
from casino_tui.blackjack.moves import Command, Move, objection
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Seat, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, format_short, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.blackjack.betting_spot import SideBetClicked
from casino_tui.tui.blackjack.coaching import TableCoach
from casino_tui.tui.common.betting import RIGHT_BUTTON, ChipTable, OpeningBet
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.table import TableSitting
from casino_tui.words.blackjack.table import side_bet_pays


class BlackjackBetting(ChipTable[View, Command, Event]):
    HAS_COACH: ClassVar[bool] = True

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        self.coach = TableCoach(self, self.HAS_COACH)

    def play(self, command: Command) -> None:
        before, events = self.view, self.sitting.do(command)
        self.present(events)
        if any(event.kind is Kind.SETTLED for event in events):
            self.coach.check.round_over()
        if len(before.people) == 1 and (deal := next((event for event in events if event.kind is Kind.DEAL), None)):
            self.coach.review_bet(before, deal.view.seats[0])

    def opening_bet(self) -> OpeningBet | None:
        view, rules = self.view, self.view.rules
        if view.phase is Phase.BETTING:
            return OpeningBet(view.seat.bet, betting.most_bet(view))
        if view.in_play or not (seats := self._next_seats()):
            return None
        return OpeningBet(rules.min_bet, min(seats[0].balance // seats[0].spots // COCONUT * COCONUT, rules.max_bet))

    def add_to_bet(self, amount: Money) -> None:
        self._between_rounds(Command(Move.BET, amount))

    def take_from_bet(self, amount: Money) -> None:
        self.play(Command(Move.CLEAR, amount))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view = self.view
        settled, open_bets = view.phase is Phase.SETTLED, view.phase is Phase.BETTING
        match action:
            case "deal":
                return not settled and (open_bets or None)
            case "deal_all":
                return open_bets and view.turn + 1 < len(view.people)
            case "again":
                return settled
            case "repeat":
                return not self._no_repeat() or None
            case "amount" if settled:
                return None  # Typing still works. The bar has no room for it.
            case "side_bet":
                return open_bets and view.rules.side_bets
            case "spots":
                return (open_bets and not objection(view, Move.SPOTS)) or None
            case "skip":
                return len(view.seats) > 1 and (not view.in_play or None)
        return super().check_action(action, parameters)

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "repeat":
            return self._no_repeat()
        return objection(self.view, Move(action)) if action in ("spots", "skip") else None

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        view = self.view
        if action == "repeat":
            plain = len(view.people) == 1 and not view.seat.last_side_bets
            return f"Repeat {format_short(view.seat.last_bet, 6)}" if plain else "Repeat bets"
        if action == "deal" and view.turn + 1 < len(view.people):
            return "Next player"
        return "Leave the table" if action == "again" and self.broke else None

    def action_deal(self) -> None:
        self.play(Command(Move.DEAL))

    def action_deal_all(self) -> None:
        for _ in self.view.people[self.view.turn :]:
            self.action_deal()

    def action_again(self) -> None:
        self.coach.before_round(self.view, super().action_again)

    def action_repeat(self) -> None:
        self._between_rounds(Command(Move.REPEAT))

    def action_skip(self) -> None:
        self._between_rounds(Command(Move.SKIP))

    def action_minimum(self) -> None:
        if self.view.phase is Phase.BETTING:
            self.play(Command(Move.CLEAR))
        else:
            super().action_minimum()

    def action_spots(self) -> None:
        self.play(Command(Move.SPOTS))

    def action_side_bet(self, name: str) -> None:
        side, most = SideBet(name), format_amount(betting.most_side_bet(self.view.rules))
        take_back = [Shortcut("x", "Take it back", "0")] if self.view.seat.on_side(side) else []
        question, answer = f"{side.capitalize()}, from 1 to {most}:", partial(self._side_bet_typed, side)
        self.ask(question, answer, label="Bet", shortcuts=take_back, hint=side_bet_pays(side))

    def on_side_bet_clicked(self, message: SideBetClicked) -> None:
        if self.betting and self.check_action("side_bet", (message.side,)):
            chip = -self.betting.chosen if message.button == RIGHT_BUTTON else self.betting.chosen
            wanted = self.view.seat.on_side(message.side) + chip
            self._set_side_bet(message.side, min(max(wanted, 0), betting.most_side_bet(self.view.rules)))

    def _side_bet_typed(self, side: SideBet, typed: str) -> None:
        if typed.strip():
            self._set_side_bet(side, 0 if typed.strip() == "0" else parse_amount(typed))

    def _set_side_bet(self, side: SideBet, amount: Money) -> None:
        if change := amount - self.view.seat.on_side(side):
            self.play(Command(Move.BET if change > 0 else Move.CLEAR, abs(change), side))

    def _between_rounds(self, command: Command) -> None:
        self.coach.before_round(self.view, partial(self.play, command))

    def _next_seats(self) -> list[Seat]:
        """After a result, those who can play on, with nothing bet yet."""
        least = self.view.rules.min_bet
        return [
            Seat(
                seat.name,
                seat.balance,
                0,
                last_bet=seat.last_bet,
                spots=min(seat.spots, seat.balance // least),
                last_side_bets=seat.last_side_bets,
            )
            for seat in self.view.people
            if seat.balance >= least
        ]

    def _no_repeat(self) -> str | None:
        if self.view.phase is not Phase.SETTLED:
            return objection(self.view, Move.REPEAT)
        if not (seats := self._next_seats()):
            return self.broke_notice().text
        for seat in seats:
            try:
                betting.repeated(self.view.rules, seat)
            except Refused:
                return f"{seat.name} has {format_amount(seat.balance)}, which is too little to repeat the last bet."
        return None if any(seat.last_bet for seat in seats) else "There is no last bet to repeat yet."
