"""A stay at one table: the one way in which a player's commands reach a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from casino_tui.errors import Refused
from casino_tui.settings import TableRules
from casino_tui.store.games import Place
from casino_tui.table import Phase


class TableView(Protocol):
    @property
    def rules(self) -> TableRules: ...

    @property
    def phase(self) -> Phase: ...


class Viewed(Protocol):
    """A game or an event."""

    @property
    def view(self) -> TableView: ...


class TableCommand(Protocol):
    @property
    def move(self) -> str: ...


GameT = TypeVar("GameT", bound=Viewed)
ViewT = TypeVar("ViewT", bound=TableView)
CommandT = TypeVar("CommandT", bound=TableCommand)
EventT = TypeVar("EventT", bound=Viewed)
_ALONE = "This table is for one player at a time."


class Engine(NamedTuple, Generic[GameT, CommandT, EventT]):
    """What a sitting needs of a game."""

    apply: Callable[[GameT, CommandT], tuple[GameT, tuple[EventT, ...]]]
    opening_moves: Collection[str]
    """After a settled round, these belong to the next."""
    moves_next_round: Callable[[GameT], Iterable[str]]
    """After a settled round, what would be legal in the next."""


@dataclass(frozen=True, slots=True)
class TableStep(Generic[GameT, EventT]):
    """A game, and the events that have just led to it."""

    game: GameT
    events: tuple[EventT, ...] = ()
    resumed: bool = False
    # The rest is for a sitting that books coconuts to saved players.
    seated: tuple[int, ...] = ()
    sent_away: frozenset[int] = frozenset()
    """Those who have been told that they are too poor."""
    moved_from: Place | None = None


class Sitting(ABC, Generic[GameT, ViewT, CommandT, EventT]):
    """A subclass says how a round opens, and may say what is legal and what is kept."""

    def __init__(self, engine: Engine[GameT, CommandT, EventT]) -> None:
        self._engine = engine
        self._now: TableStep[GameT, EventT]
        self.opening = self.reseat()
        """What happened on sitting down."""

    @abstractmethod
    def _open(self) -> TableStep[GameT, EventT]:
        """A new round, or one that has been waiting."""

    def offers(self, move: str) -> bool:
        """Whether the move has a place here. A table has no key for one that has not."""
        return True

    def objection(self, command: CommandT | None) -> str | None:
        """Why not, even if the game would allow it. None stands for playing again."""
        return None if command is None or self.offers(command.move) else "That cannot be done at this table."

    def _keep(self, step: TableStep[GameT, EventT]) -> TableStep[GameT, EventT]:
        """Save a step, and add whatever follows from it. If this fails, the step did not happen."""
        return step

    @property
    def game(self) -> GameT:
        return self._now.game

    @property
    def view(self) -> ViewT:
        return cast(ViewT, self.game.view)  # A type variable's bound cannot name another.

    @property
    def resumed(self) -> bool:
        """The last thing done was to reopen a round that had been waiting."""
        return self._now.resumed

    def do(self, command: CommandT) -> tuple[EventT, ...]:
        """Apply a command. After a settled round, one that belongs to a new round opens it first."""
        self._check(command)
        opens = self.view.phase is Phase.SETTLED and command.move in self._engine.opening_moves
        return self._commit(lambda: self._after(self._open() if opens else self._current(), command))

    def again(self) -> tuple[EventT, ...]:
        self._check(None)
        if self.view.phase is not Phase.SETTLED:
            raise Refused("This round is not over yet.")
        return self.reseat()

    def reseat(self) -> tuple[EventT, ...]:
        """Sit down afresh."""
        return self._commit(self._open)

    def opening_moves(self) -> list[str]:
        """After a settled round, the moves that would open the next."""
        return [move for move in self._engine.moves_next_round(self.game) if move in self._engine.opening_moves]

    def join(self, name: str) -> tuple[EventT, ...]:
        """Seat another player."""
        raise Refused(_ALONE)

    def part(self, name: str) -> tuple[EventT, ...]:
        """Let a player go from the table."""
        raise Refused(_ALONE)

    def leave(self) -> None:
        """Hand back whatever the game does not keep waiting."""

    def _check(self, command: CommandT | None) -> None:
        if reason := self.objection(command):
            raise Refused(reason)

    def _current(self) -> TableStep[GameT, EventT]:
        """The table to go on from, with nothing yet happened."""
        return replace(self._now, events=(), resumed=False, moved_from=None)

    def _after(self, step: TableStep[GameT, EventT], command: CommandT) -> TableStep[GameT, EventT]:
        if step.resumed or (step.events and step.game.view.phase is Phase.LEFT):
            return step  # The command was meant for a round that did not open.
        game, events = self._engine.apply(step.game, command)
        return replace(step, game=game, events=step.events + events)

    def _commit(self, take_step: Callable[[], TableStep[GameT, EventT]]) -> tuple[EventT, ...]:
        self._now = self._keep(take_step())
        return self._now.events
