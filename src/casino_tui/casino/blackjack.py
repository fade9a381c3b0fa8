"""Blackjack, plugged into the casino."""

from collections.abc import Sequence

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.rules import MAX_SEATS, Rules
from casino_tui.blackjack.state import Event, Game, Kind
from casino_tui.blackjack.view import View
from casino_tui.casino.party_sitting import FinishedRound, PartySitting, SeatMoney
from casino_tui.casino.sitting import Engine
from casino_tui.chance import Chance
from casino_tui.coach.computers import apply_with_computers
from casino_tui.errors import Refused, quoted
from casino_tui.money import format_coconuts
from casino_tui.store.codec import Codec
from casino_tui.store.players import Player

OPENING_MOVES = (Move.BET, Move.DEAL, Move.REPEAT, Move.SPOTS, Move.SKIP)


def _moves_next_round(game: Game) -> Sequence[Move]:
    return legal_moves(blackjack.again(game)[0].view)


ENGINE = Engine(apply_with_computers, OPENING_MOVES, _moves_next_round)


class BlackjackSitting(PartySitting[Rules, Game, View, Command, Event]):
    NAME = "blackjack"
    SEATS = MAX_SEATS
    GAME = Codec(Game, lambda game: game.whole)
    engine = ENGINE

    def join(self, name: str) -> tuple[Event, ...]:
        self._check_between_rounds()
        if (player := self.party.find(name)) and player.id in self.party.ids:
            raise Refused(f"{player.name} is here already, with {format_coconuts(player.balance)}.")
        return self.reseat(lambda: self.party.admit([name]))

    def part(self, name: str) -> tuple[Event, ...]:
        self._check_between_rounds()
        player = self.party.find(name)
        if not player or player.id not in self.party.ids:
            raise Refused(f"Nobody called {quoted(name)} is at the table.")
        return self.reseat(lambda: self.party.dismiss(player))

    def _check_between_rounds(self) -> None:
        if self.view.in_play:
            raise Refused("Players join and leave between rounds.")

    def _sit(self, rules: Rules, guests: Sequence[Player], after: Game | Chance) -> blackjack.Step:
        return blackjack.sit(rules, [(guest.name, guest.balance) for guest in guests], after)

    def _resume(self, game: Game, seated: Sequence[Player]) -> Game:
        return blackjack.resume(game, [(player.name, player.balance) for player in seated])

    def _money(self, source: Game | Event) -> list[SeatMoney]:
        seats = source.view.people
        return [SeatMoney(seat.name, seat.balance + seat.waiting, seat.on_table - seat.waiting) for seat in seats]

    def _pays_early(self, events: Sequence[Event]) -> bool:
        return any(event.kind is Kind.SIDE_BET for event in events)

    def _finished(self, game: Game, events: Sequence[Event]) -> list[FinishedRound]:
        if not game.round or all(event.kind is not Kind.SETTLED for event in events):
            return []
        results = {index: (seat.first_stake, seat.net) for index, seat in enumerate(game.view.people) if seat.hands}
        return [FinishedRound(game.round, results)] if results else []
