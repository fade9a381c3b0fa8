"""A sitting for the party's own coconuts. Nothing is answered until it is saved."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, Generic, NamedTuple, TypeVar

from casino_tui.casino.party import Party
from casino_tui.casino.sitting import CommandT, Engine, EventT, GameT, Sitting, TableStep, ViewT
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.settings import TableRules
from casino_tui.store import games, players, rounds
from casino_tui.store.codec import Codec, Unreadable
from casino_tui.store.database import Database
from casino_tui.store.players import Player

RulesT = TypeVar("RulesT", bound=TableRules)

_STALE = "This table has been played in another window, so that move was not made. Leave the table and sit down again."


class SeatMoney(NamedTuple):
    """One player's money, as the store counts it: a bet that is not yet in play is still in hand."""

    name: str
    in_hand: Money
    staked: Money


def _is_open(seats: Sequence[SeatMoney]) -> bool:
    return any(money.staked for money in seats)


class FinishedRound(NamedTuple):
    """A round for the record."""

    play: object
    stakes_and_nets: Mapping[int, tuple[Money, Money]]
    """Of each player who was in it, by their place in `_money`."""


class _Saved(NamedTuple):
    """What this window last wrote, and where."""

    place: games.Place
    state: str


class PartySitting(Sitting[GameT, ViewT, CommandT, EventT], Generic[RulesT, GameT, ViewT, CommandT, EventT]):
    """A game plugs in by filling the abstract methods."""

    NAME: ClassVar[str]
    SEATS: ClassVar[int]
    GAME: Codec[GameT]
    engine: Engine[GameT, CommandT, EventT]

    def __init__(self, database: Database, party: Party, rules: RulesT, new_chance: Callable[[], Chance]) -> None:
        self._database = database
        self.party = party
        self._asked = rules
        self._new_chance = new_chance
        self._saved: _Saved | None = None
        super().__init__(self.engine)

    def reseat(self, change: Callable[[], None] = lambda: None) -> tuple[EventT, ...]:
        """Sit down afresh with the party, after a change to it that holds only if they can."""

        def changed() -> TableStep[GameT, EventT]:
            change()
            return self._open()

        return self._commit(changed)

    def leave(self) -> None:
        """Hand back whatever the game does not keep waiting."""
        game, events = self._leave(self.game)
        if game != self.game:
            with self.party.all_or_nothing():
                if not (self._played_elsewhere() or self._out_of_date()):
                    self._commit(lambda: TableStep(game, events, seated=self._now.seated))

    def _current(self) -> TableStep[GameT, EventT]:
        if self._played_elsewhere():
            raise Refused(_STALE)
        return self._open() if self._out_of_date() else super()._current()

    def _played_elsewhere(self) -> bool:
        """Whether another window has saved these very players' table, as it can where a lock has been lost."""
        return set(self._now.seated) <= set(self.party.ids) and not self._still_as_saved()

    def _still_as_saved(self) -> bool:
        return self._saved is not None and games.load(self._database, self._saved.place) == self._saved.state

    def _out_of_date(self) -> bool:
        """Whether someone has left or been to the cashier. Saving the table as it is would undo that."""
        return any(
            player not in self.party.ids or players.get(self._database, player).balance != money.in_hand
            for player, money in zip(self._now.seated, self._money(self.game), strict=True)
        )

    def _members(self) -> list[Player]:
        """Those of the party who come to the table for a new round."""
        return self.party.members[: self.SEATS]

    def _open(self) -> TableStep[GameT, EventT]:
        members = self._members()
        for member in members:
            waiting = self.party.open_rounds(member).get(self.NAME)
            if waiting and (saved := self._load(waiting.place, len(waiting.players))):
                return self._reopen(saved, waiting)
        place = self._last_place(members)
        last = self._load(place, open_seats=0) if place else None
        members = self._members()  # A damaged game may have just handed their stakes back.
        # Someone who was too poor is told once, not on every round.
        sent_away = self._now.sent_away if self._saved else frozenset()
        told = {each.id for each in members if each.id in sent_away and each.balance < self._asked.min_bet}
        guests = [each for each in members if each.id not in told] or members
        game, events = self._sit(self._asked, guests, last or self._new_chance())
        by_name = {guest.name: guest.id for guest in guests}
        seated = tuple(by_name[money.name] for money in self._money(game))
        too_poor = frozenset(each.id for each in members) - set(seated)
        return TableStep(game, events, seated=seated, sent_away=too_poor, moved_from=place)

    def _last_place(self, members: Sequence[Player]) -> games.Place | None:
        """The shoe or dice to go on with: whichever of these players' was used last, so quitting changes nothing."""
        hosts = [each.id for each in members]
        # It stays on the table when its host goes, unless they have taken it up in another window since.
        if self._saved and set(hosts) & set(self._now.seated) and self._still_as_saved():
            hosts.append(self._saved.place.host)
        return games.latest(self._database, hosts, self.NAME, self._asked.name)

    def _reopen(self, saved: GameT, waiting: games.OpenRound) -> TableStep[GameT, EventT]:
        self.party.gather(waiting.players)
        seated = [players.get(self._database, each) for each in waiting.players]
        return TableStep(self._resume(saved, seated), resumed=True, seated=waiting.players)

    def _load(self, place: games.Place, open_seats: int) -> GameT | None:
        """One that is damaged, or that does not fit its seats, is dropped, and its stakes go back."""
        state, seats = games.load(self._database, place), list[SeatMoney]()
        with suppress(Unreadable):
            game = self.game if self._saved == (place, state) else self.GAME.decode(state)
            seats = list(self._money(game))
            if game.view.rules.name == place.table and open_seats == (len(seats) if _is_open(seats) else 0):
                return game
        seated = filter(None, (self.party.find(money.name) for money in seats))
        games.drop_damaged(self._database, place, [player.id for player in seated])
        return None

    def _commit(self, take_step: Callable[[], TableStep[GameT, EventT]]) -> tuple[EventT, ...]:
        with self.party.all_or_nothing():
            step = take_step()
            saved = self._save(step)
        self._now, self._saved = step, saved
        return step.events

    def _save(self, step: TableStep[GameT, EventT]) -> _Saved:
        view = step.game.view
        place = games.Place(step.seated[0], self.NAME, view.rules.name)
        seats = self._money(step.game)
        finished = self._finished(step.game, step.events)
        self._book(step, gain="payout" if finished or self._pays_early(step.events) else "refund")
        for play, stakes_and_nets in finished:
            results = (
                rounds.SeatResult(step.seated[seat], seat, stake, net, seats[seat].in_hand + seats[seat].staked)
                for seat, (stake, net) in stakes_and_nets.items()
            )
            settings = Codec(type(view.rules)).encode(view.rules)
            rounds.add(self._database, self.NAME, settings, Codec(type(play)).encode(play), results)
        if step.moved_from and step.moved_from != place:
            games.forget(self._database, step.moved_from)  # or its cards could be dealt a second time
        stakes = [(player, money.staked) for player, money in zip(step.seated, seats, strict=True)]
        state = self.GAME.encode(step.game)
        games.save(self._database, place, state, stakes if _is_open(seats) else ())
        return _Saved(place, state)

    def _book(self, step: TableStep[GameT, EventT], gain: players.LedgerKind) -> None:
        """Write a line in the ledger for each movement of coconuts that the events show."""
        balances = [players.get(self._database, each).balance for each in step.seated]
        sources: list[GameT | EventT] = [*step.events, step.game]
        for source in sources:
            for seat, money in enumerate(self._money(source)):
                if change := money.in_hand - balances[seat]:
                    players.book(self._database, step.seated[seat], gain if change > 0 else "stake", change, self.NAME)
                    balances[seat] = money.in_hand

    def _pays_early(self, events: Sequence[EventT]) -> bool:
        """Whether these events settle a bet while its round goes on."""
        return False

    def _leave(self, game: GameT) -> tuple[GameT, tuple[EventT, ...]]:
        return game, ()

    @abstractmethod
    def _sit(self, rules: RulesT, guests: Sequence[Player], after: GameT | Chance) -> tuple[GameT, tuple[EventT, ...]]:
        """A new round."""

    @abstractmethod
    def _resume(self, game: GameT, seated: Sequence[Player]) -> GameT:
        """An open round, with its players' names and balances as they are now."""

    @abstractmethod
    def _money(self, source: GameT | EventT) -> Sequence[SeatMoney]:
        """One for each player, in seat order."""

    @abstractmethod
    def _finished(self, game: GameT, events: Sequence[EventT]) -> Sequence[FinishedRound]:
        """What goes in the record, if these events ended a round."""
