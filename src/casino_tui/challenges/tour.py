"""The Tour: one purse, carried from table to table, each with a goal and a limit of rounds."""

from dataclasses import dataclass, replace

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack import moves as blackjack_moves
from casino_tui.blackjack import rules as blackjack_rules
from casino_tui.blackjack import state as blackjack_state
from casino_tui.blackjack import view as blackjack_view
from casino_tui.casino.blackjack import ENGINE as BLACKJACK_ENGINE
from casino_tui.casino.casino import Casino
from casino_tui.casino.craps import ENGINE as CRAPS_ENGINE
from casino_tui.casino.craps import is_whole
from casino_tui.casino.sitting import CommandT, Engine, EventT, GameT, Sitting, TableStep, ViewT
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

_BlackjackStep = TableStep[blackjack_state.Game, blackjack_state.Event]
_CrapsStep = TableStep[craps_state.Game, craps_state.Event]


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


def _whole(state: TourState) -> bool:
    cards, dice = state.blackjack_game, state.craps_game
    return 0 <= state.tables_won <= len(STOPS) and (not cards or cards.whole) and (not dice or is_whole(dice))


class Tour:
    """The lead player's. Nothing is answered until it is saved."""

    def __init__(self, casino: Casino) -> None:
        self.casino = casino
        self._saved = SavedChallenge(casino.database, casino.party.lead.id, TOUR, Codec(TourState, _whole))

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


class _StopSitting(Sitting[GameT, ViewT, CommandT, EventT]):
    """A stay at one of the Tour's tables."""

    def __init__(self, tour: Tour, engine: Engine[GameT, CommandT, EventT]) -> None:
        self.tour, self.stop = tour, tour.state.stop
        self._name = tour.casino.party.lead.name
        super().__init__(engine)

    @property
    def over(self) -> bool:
        """The goal has been reached, or missed."""
        return self.tour.state.over or self.tour.state.stop is not self.stop

    def offers(self, move: str) -> bool:
        return not self.over and move not in (blackjack_moves.Move.SPOTS, blackjack_moves.Move.SKIP)

    def objection(self, command: CommandT | None) -> str | None:
        return "Play at this table is over." if self.over else super().objection(command)


class BlackjackStop(
    _StopSitting[blackjack_state.Game, blackjack_view.View, blackjack_moves.Command, blackjack_state.Event]
):
    def __init__(self, tour: Tour) -> None:
        super().__init__(tour, BLACKJACK_ENGINE)

    def _open(self) -> _BlackjackStep:
        state, last = self.tour.state, self.tour.state.blackjack_game
        if last and last.view.phase is not Phase.SETTLED:
            return TableStep(blackjack.resume(last, [(self._name, last.view.seat.balance)]), resumed=last.view.in_play)
        assert isinstance(self.stop.rules, blackjack_rules.Rules)
        after = last or self.tour.casino.new_chance("tour")
        return TableStep(*blackjack.sit(self.stop.rules, [(self._name, state.purse)], after))

    def _keep(self, step: _BlackjackStep) -> _BlackjackStep:
        state, view = replace(self.tour.state, blackjack_game=step.game), step.game.view
        self.tour.save(state.after_round(view.seat.balance) if view.phase is Phase.SETTLED else state)
        return step


class CrapsStop(_StopSitting[craps_state.Game, craps_view.View, craps_moves.Command, craps_state.Event]):
    def __init__(self, tour: Tour) -> None:
        super().__init__(tour, CRAPS_ENGINE)

    def _open(self) -> _CrapsStep:
        state, last = self.tour.state, self.tour.state.craps_game
        if last and last.view.phase is not Phase.SETTLED:
            return TableStep(craps.resume(last, [(self._name, last.view.balance)]), resumed=last.view.in_play)
        assert isinstance(self.stop.rules, craps_rules.Rules)
        after = last or self.tour.casino.new_chance("tour")
        return TableStep(*craps.sit(self.stop.rules, self._name, state.purse, after))

    def _keep(self, step: _CrapsStep) -> _CrapsStep:
        state, view = replace(self.tour.state, craps_game=step.game), step.game.view
        rolled, worth = any(event.kind is craps_state.Kind.ROLL for event in step.events), view.balance + view.on_table
        # In mid-round, only what could be picked up counts towards the goal.
        free = worth - sum(stake.cost for name, stake in view.stakes.items() if why_locked(view, name))
        ended = view.phase is Phase.LEFT or (rolled and (view.point is None or free >= self.stop.goal))
        self.tour.save(state.after_round(worth) if ended else state)
        return step
