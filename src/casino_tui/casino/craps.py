"""Craps, plugged into the casino."""

from collections.abc import Sequence

from casino_tui.casino.sitting import Finished, Purse, Sitting
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.bets import BETS
from casino_tui.craps.moves import Command, Move, legal_moves
from casino_tui.craps.rules import Rules
from casino_tui.craps.state import Event, Game, Kind
from casino_tui.craps.view import View
from casino_tui.store.formats import CRAPS_FORMAT
from casino_tui.store.players import Player
from casino_tui.table import Phase

OPENING_MOVES = (Move.BET, Move.ROLL, Move.REPEAT)


class CrapsSitting(Sitting[Rules, Game, Command, Event]):
    NAME = "craps"
    SEATS = 1
    GAME = CRAPS_FORMAT.game

    @property
    def view(self) -> View:
        return self.game.view

    def again(self) -> tuple[Event, ...]:
        return () if self.view.full and self.view.phase is Phase.BETTING else super().again()

    def opening_moves(self) -> list[Move]:
        """After a settled round, the moves that would open the next."""
        return [move for move in legal_moves(craps.again(self.game)[0].view) if move in OPENING_MOVES]

    def _sit(self, rules: Rules, guests: Sequence[Player], after: Game | Chance) -> craps.Step:
        # A point with nothing bet holds nobody to this table, but it is still on when they come back.
        if isinstance(after, Game) and after.view.in_play and after.view.rules == rules:
            return craps.send_away_if_poor(self._resume(after, guests))
        return craps.sit(rules, guests[0].name, guests[0].balance, after)

    def _resume(self, game: Game, seated: Sequence[Player]) -> Game:
        return craps.resume(game, seated[0].name, seated[0].balance)

    def _apply(self, game: Game, command: Command) -> craps.Step:
        return craps.apply(game, command)

    def _leave(self, game: Game) -> craps.Step:
        return craps.leave(game)

    def _whole(self, game: Game) -> bool:
        return {*game.view.stakes, *game.view.last_bets} <= BETS.keys()

    def _opens_round(self, command: Command) -> bool:
        return command.move in OPENING_MOVES

    def _purses(self, source: Game | Event) -> list[Purse]:
        view = source.view
        return [Purse(view.name, view.balance + view.waiting, view.on_table - view.waiting)]

    def _finished(self, game: Game, events: Sequence[Event]) -> list[Finished]:
        if not game.round or all(event.kind is not Kind.SETTLED for event in events):
            return []
        results = {0: (game.round.stake, game.round.net)}
        return [Finished(*CRAPS_FORMAT.encode_round(game.view.rules, game.round), results)]
