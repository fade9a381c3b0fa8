"""The Tour: one purse, carried from table to table, each with a goal and a limit of rounds."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack import moves as blackjack_moves
from casino_tui.blackjack import rules as blackjack_rules
from casino_tui.blackjack import state as blackjack_state
from casino_tui.blackjack import view as blackjack_view
from casino_tui.casino.casino import Casino
from casino_tui.challenges.tour_stops import FIRST_PURSE, STOPS, Stop
from casino_tui.craps import game as craps
from casino_tui.craps import moves as craps_moves
from casino_tui.craps import rules as craps_rules
from casino_tui.craps import state as craps_state
from casino_tui.craps import view as craps_view
from casino_tui.craps.limits import why_locked
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.store.challenges import TOUR, SavedChallenge
from casino_tui.store.codec import Codec
from casino_tui.table import Phase

GameT = TypeVar("GameT", blackjack_state.Game, craps_state.Game)
EventT = TypeVar("EventT")


@dataclass(frozen=True, slots=True)
class Bests:
    tours: int = 0
    """Played to their end, won or lost."""
    finished: int = 0
    most_tables: int = 0
    largest_purse: Money = 0
    fewest_rounds: int | None = None
    """Of a finished tour."""


@dataclass(frozen=True, slots=True)
class TourState:
    tables_won: int = 0
    purse: Money = FIRST_PURSE
    """As it stood at the end of the last round."""
    rounds_here: int = 0
    rounds: int = 0
    lost: bool = False
    bests: Bests = Bests()
    blackjack_game: blackjack_state.Game | None = None
    craps_game: craps_state.Game | None = None

    @property
    def finished(self) -> bool:
        return self.tables_won == len(STOPS)

    @property
    def over(self) -> bool:
        return self.lost or self.finished

    @property
    def stop(self) -> Stop:
        """The table to play, or the last that was played."""
        return STOPS[min(self.tables_won, len(STOPS) - 1)]

    def after_round(self, purse: Money) -> "TourState":
        state = replace(self, purse=purse, rounds_here=self.rounds_here + 1, rounds=self.rounds + 1)
        if purse >= self.stop.goal:
            state = replace(state, tables_won=self.tables_won + 1, rounds_here=0)
        elif state.rounds_here >= self.stop.rounds or purse < self.stop.rules.min_bet:
            state = replace(state, lost=True)
        if state.lost or not state.rounds_here:
            state = replace(state, blackjack_game=None, craps_game=None)
        return replace(state, bests=state._new_bests())

    def _new_bests(self) -> Bests:
        bests = self.bests
        fewest = min(self.rounds, bests.fewest_rounds or self.rounds) if self.finished else bests.fewest_rounds
        most_tables, purse = max(bests.most_tables, self.tables_won), max(bests.largest_purse, self.purse)
        return Bests(bests.tours + self.over, bests.finished + self.finished, most_tables, purse, fewest)


class Tour:
    """The lead player's. Nothing is answered until it is saved."""

    def __init__(self, casino: Casino) -> None:
        self.casino = casino
        self._saved = SavedChallenge(casino.database, casino.party.lead.id, TOUR, Codec(TourState))

    @property
    def state(self) -> TourState:
        return self._saved.value or TourState()

    def save(self, state: TourState) -> None:
        self._saved.save(state)

    def start_again(self) -> None:
        """A tour that is given up counts as played, so that the bests stay honest."""
        state = self.state
        given_up = bool(state.rounds) and not state.over
        self.save(TourState(bests=replace(state.bests, tours=state.bests.tours + given_up)))

    def sit(self) -> "BlackjackStop | CrapsStop":
        if self.state.over:
            raise Refused("This tour is over. Start another.")
        return CrapsStop(self) if isinstance(self.state.stop.rules, craps_rules.Rules) else BlackjackStop(self)


class _StopSitting(ABC, Generic[GameT, EventT]):
    """A stay at one of the Tour's tables."""

    def __init__(self, tour: Tour, saved: GameT | None) -> None:
        self.tour, self.stop = tour, tour.state.stop
        self._name = tour.casino.party.lead.name
        self.resumed = saved is not None and saved.view.in_play
        self.opening: tuple[EventT, ...] = ()
        self._game: GameT
        if saved and saved.view.phase is not Phase.SETTLED:
            self._game = self._renamed(saved)
        else:
            self._game, self.opening = self._next_round(saved)

    @property
    def over(self) -> bool:
        """The goal has been reached, or missed."""
        return self.tour.state.over or self.tour.state.stop is not self.stop

    def again(self) -> tuple[EventT, ...]:
        self._refuse_when_over()
        if self._game.view.phase is not Phase.SETTLED:
            return ()
        return self._commit(*self._next_round(self._game))

    def reseat(self) -> tuple[EventT, ...]:
        return ()

    def leave(self) -> None:
        """Everything is saved already, and stays on the table."""

    def _commit(self, game: GameT, events: tuple[EventT, ...], purse: Money | None = None) -> tuple[EventT, ...]:
        """`purse` is given if a round has just ended."""
        state = self.tour.state
        if isinstance(game, craps_state.Game):
            state = replace(state, craps_game=game)
        else:
            state = replace(state, blackjack_game=game)
        self.tour.save(state if purse is None else state.after_round(purse))
        self._game, self.resumed = game, False
        return events

    def _refuse_when_over(self) -> None:
        if self.over:
            raise Refused("Play at this table is over.")

    @abstractmethod
    def _next_round(self, last: GameT | None) -> tuple[GameT, tuple[EventT, ...]]: ...

    @abstractmethod
    def _renamed(self, game: GameT) -> GameT:
        """With the player's name as it is now."""


class BlackjackStop(_StopSitting[blackjack_state.Game, blackjack_state.Event]):
    def __init__(self, tour: Tour) -> None:
        super().__init__(tour, tour.state.blackjack_game)

    @property
    def view(self) -> blackjack_view.View:
        return self._game.view

    def do(self, command: blackjack_moves.Command) -> tuple[blackjack_state.Event, ...]:
        self._refuse_when_over()
        if command.move in (blackjack_moves.Move.SPOTS, blackjack_moves.Move.SKIP):
            raise Refused("The Tour is played one hand at a time.")
        game, opening = self._next_round(self._game) if self.view.phase is Phase.SETTLED else (self._game, ())
        game, events = blackjack.apply(game, command)
        purse = game.view.seat.balance if game.view.phase is Phase.SETTLED else None
        return self._commit(game, (*opening, *events), purse)

    def _next_round(self, last: blackjack_state.Game | None) -> blackjack.Step:
        assert isinstance(self.stop.rules, blackjack_rules.Rules)
        after = last or self.tour.casino.new_chance("tour")
        return blackjack.sit(self.stop.rules, [(self._name, self.tour.state.purse)], after)

    def _renamed(self, game: blackjack_state.Game) -> blackjack_state.Game:
        return blackjack.resume(game, [(self._name, game.view.seat.balance)])


class CrapsStop(_StopSitting[craps_state.Game, craps_state.Event]):
    def __init__(self, tour: Tour) -> None:
        super().__init__(tour, tour.state.craps_game)

    @property
    def view(self) -> craps_view.View:
        return self._game.view

    def do(self, command: craps_moves.Command) -> tuple[craps_state.Event, ...]:
        self._refuse_when_over()
        game, opening = self._next_round(self._game) if self.view.phase is Phase.SETTLED else (self._game, ())
        game, events = craps.apply(game, command)
        view, rolled = game.view, any(event.kind is craps_state.Kind.ROLL for event in events)
        worth = view.balance + view.on_table
        # In mid-round, only what could be picked up counts towards the goal.
        free = worth - sum(stake.cost for name, stake in view.stakes.items() if why_locked(view, name))
        ended = view.phase is Phase.LEFT or (rolled and (view.point is None or free >= self.stop.goal))
        return self._commit(game, (*opening, *events), worth if ended else None)

    def _next_round(self, last: craps_state.Game | None) -> craps.Step:
        assert isinstance(self.stop.rules, craps_rules.Rules)
        after = last or self.tour.casino.new_chance("tour")
        return craps.sit(self.stop.rules, self._name, self.tour.state.purse, after)

    def _renamed(self, game: craps_state.Game) -> craps_state.Game:
        return craps.resume(game, [(self._name, game.view.balance)])
