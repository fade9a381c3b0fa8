"""Craps, plugged into the casino."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.casino.party_sitting import FinishedRound, PartySitting, SeatMoney
from casino_tui.casino.sitting import Engine, TableStep
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.bets import BETS
from casino_tui.craps.moves import Command, Move, legal_moves
from casino_tui.craps.rules import Rules
from casino_tui.craps.state import Event, Game
from casino_tui.craps.view import Seat, View
from casino_tui.errors import Refused, quoted
from casino_tui.money import format_coconuts
from casino_tui.store import games
from casino_tui.store.codec import Codec
from casino_tui.store.players import Player
from casino_tui.table import Phase, too_poor

OPENING_MOVES = (Move.BET, Move.ROLL, Move.REPEAT)


def _moves_next_round(game: Game) -> Sequence[Move]:
    return legal_moves(craps.again(game)[0].view)


ENGINE = Engine(craps.apply, OPENING_MOVES, _moves_next_round)


def is_whole(game: Game) -> bool:
    """Whether a game read from the file can be played."""
    view = game.view
    names: set[str] = set()
    for seat in view.seats:
        memory = seat.memory
        names.update(seat.stakes, seat.last_bets, *seat.undo, memory.wins, memory.opening, memory.last_opening)
    return names <= BETS.keys() and max(view.turn, view.shooter) <= len(view.others)


class CrapsSitting(PartySitting[Rules, Game, View, Command, Event]):
    NAME = "craps"
    SEATS = 1
    GAME = Codec(Game, is_whole)
    engine = ENGINE

    def again(self) -> tuple[Event, ...]:
        return () if self.view.full and self.view.phase is Phase.BETTING else super().again()

    def join(self, name: str) -> tuple[Event, ...]:
        """Seat a player, bringing them into the casino if need be."""

        def joined() -> TableStep[Game, Event]:
            step = self._current()
            self.party.admit([name])
            player = self.party.find(name)
            assert player
            if player.id in step.seated:
                raise Refused(f"{player.name} is here already, with {format_coconuts(player.balance)}.")
            game = craps.join(step.game, player.name, player.balance)
            if waiting := self.party.open_rounds(player).get(self.NAME):
                raise Refused(f"{player.name} has bets waiting at another table, {waiting.place.table}.")
            if player.balance < game.view.rules.min_bet:
                raise Refused(too_poor(game.view.rules, player.name, player.balance))
            return replace(self._booked(step), game=game, seated=(*step.seated, player.id))

        return self._commit(joined)

    def seat_party(self) -> dict[str, str]:
        """Everyone who is in the casino joins, if they can. The answer is why not, for each who cannot."""
        seated, absent = [seat.name for seat in self.view.seats], {}
        for name in [member.name for member in self.party.members if member.name not in seated]:
            try:
                self.join(name)
            except Refused as refusal:
                absent[name] = str(refusal)
        return absent

    def part(self, name: str) -> tuple[Event, ...]:
        """Hand a player their bets back, and let them go from the table and the casino."""

        def parted() -> TableStep[Game, Event]:
            step, player = self._current(), self.party.find(name)
            if not player or player.id not in step.seated:
                raise Refused(f"Nobody called {quoted(name)} is at the table.")
            if len(step.seated) == 1:
                raise Refused(f"{player.name} is the only player at the table.")
            seat = step.seated.index(player.id)
            game, events = craps.clear_seat(step.game, seat)
            step = self._booked(replace(step, game=game, events=step.events + events))
            self.party.dismiss(player)
            game, events = craps.send_away_if_poor(craps.unseat(game, seat))
            return replace(step, game=game, events=events, seated=tuple(it for it in step.seated if it != player.id))

        return self._commit(parted)

    def _booked(self, step: TableStep[Game, Event]) -> TableStep[Game, Event]:
        """Save what has happened with the seats as they were, before they change."""
        place, state = self._save(step)
        games.save(self._database, place, state, stakes=())  # The seats are written anew, maybe under another host.
        return replace(step, events=(), resumed=False, moved_from=place)

    def _members(self) -> list[Player]:
        """The lead sits down alone, and friends who have joined stay."""
        here = {each.id: each for each in self.party.members}
        shared = self._saved and len(self._now.seated) > 1 and self._asked.layout == "full"
        company = [here[each] for each in self._now.seated if each in here] if shared else []
        return company or super()._members()

    def _sit(self, rules: Rules, guests: Sequence[Player], after: Game | Chance) -> craps.Step:
        first, *friends = guests
        # A point with nothing bet holds nobody to this table, but it is still on when they come back.
        if isinstance(after, Game) and after.view.in_play and after.view.rules == rules:
            if len(after.view.seats) == len(guests):
                return craps.send_away_if_poor(self._resume(after, guests))
            game = replace(after, view=replace(after.view.seating([Seat(first.name, first.balance)], 0), shooter=0))
        else:
            game, events = craps.sit(rules, first.name, first.balance, after)
            if not friends:
                return game, events
        game = replace(game, view=replace(game.view, phase=Phase.BETTING))
        for friend in friends:
            game = craps.join(game, friend.name, friend.balance)
        return craps.send_away_if_poor(game)

    def _resume(self, game: Game, seated: Sequence[Player]) -> Game:
        return craps.resume(game, [(player.name, player.balance) for player in seated])

    def _leave(self, game: Game) -> craps.Step:
        return craps.leave(game)

    def _money(self, source: Game | Event) -> list[SeatMoney]:
        view = source.view
        return [SeatMoney(seat.name, seat.balance + view.waiting, seat.on_table - view.waiting) for seat in view.seats]

    def _finished(self, game: Game, events: Sequence[Event]) -> list[FinishedRound]:
        """Each player's part in a roll is a round of its own."""
        return [
            FinishedRound(played, {seat: (played.stake, played.net)})
            for event in events
            for seat, played in enumerate(event.rounds)
        ]
