"""The players who are in the casino at this keyboard, and their coconuts in hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from casino_tui.blackjack.rules import MAX_SEATS
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts
from casino_tui.names import DEFAULT_NAME, parse_name
from casino_tui.store import games, players, preferences
from casino_tui.store.cache import BadCache
from casino_tui.store.database import Database
from casino_tui.store.locks import Locks
from casino_tui.store.players import Player

USUAL_BALANCE: Money = 1_000 * COCONUT


class Party:
    """The first is the lead, who plays craps and whose record the rooms show. All of them sit at blackjack."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks = Locks(database)
        self.ids: list[int] = []
        self.with_company = False
        """Whether the first to be admitted brings those who were last seated with them."""
        self._nested = False

    @property
    def members(self) -> list[Player]:
        return [players.get(self._database, each) for each in self.ids]

    @property
    def lead(self) -> Player:
        return players.get(self._database, self.ids[0])

    def everyone(self) -> list[Player]:
        """Every saved player, here or not."""
        return players.everyone(self._database)

    def find(self, name: str) -> Player | None:
        return players.find(self._database, name)

    def usual_name(self) -> str:
        last = players.last_seen(self._database)
        return last.name if last else DEFAULT_NAME

    def open_rounds(self, player: Player) -> dict[str, games.OpenRound]:
        return games.open_rounds(self._database, player.id)

    def admit(self, names: Iterable[str], balance: Money | None = None) -> None:
        """Bring these players in, all or none, making any who are new. With no balance, a saved one is kept."""
        with self._changing() as ids:
            for name in map(parse_name, names):
                known = self.find(name)
                player = known or players.create(self._database, name)
                self._locks.take(player)
                if player.id not in ids:
                    if len(ids) >= MAX_SEATS:
                        raise Refused(f"The table seats {MAX_SEATS} players at most.")
                    ids.append(player.id)
                wanted = balance or (player.balance if known else USUAL_BALANCE)
                if wanted != player.balance:
                    players.book(self._database, player.id, "buy-in", wanted - player.balance)
                    if player.balance:
                        had = f"{player.name} had {format_coconuts(player.balance)}"
                        self._database.notices.append(f"{had}, and starts again with {format_amount(wanted)}.")
            if self.with_company and ids and not self.ids:
                ids += self._old_company(ids[0])

    def gather(self, seated: Iterable[int]) -> None:
        """Bring back everyone who has a seat in an open round."""
        with self._changing() as ids:
            for player in (players.get(self._database, each) for each in seated if each not in ids):
                self._locks.take(player)
                ids.append(player.id)

    def switch_to(self, player: Player) -> None:
        """Make this player the lead: in the old lead's place, unless they are here already."""
        with self._changing() as ids:
            self._locks.take(players.get(self._database, player.id))
            others = [each for each in ids if each != player.id] if player.id in ids else ids[1:]
            ids[:] = [player.id, *others]

    def dismiss(self, player: Player) -> None:
        if self.ids == [player.id]:
            raise Refused(f"{player.name} is the only player here. Bring in another first.")
        with self._changing() as ids:
            ids[:] = [each for each in ids if each != player.id]

    def make(self, name: str, balance: Money) -> Player:
        """A new player, who is not brought in."""
        with self._database.transaction():
            player = players.create(self._database, parse_name(name))
            players.book(self._database, player.id, "buy-in", balance)
        return player._replace(balance=balance)

    def buy_in(self, player: Player, amount: Money) -> None:
        with self._changing():
            self._locks.take(player)
            players.book(self._database, player.id, "buy-in", amount)

    def rename(self, player: Player, name: str) -> None:
        with self._changing():
            self._locks.take(player)
            players.rename(self._database, player.id, parse_name(name))

    def delete(self, player: Player) -> None:
        with self._changing() as ids:
            self._locks.take(player)
            if any(len(shared.players) > 1 for shared in self.open_rounds(player).values()):
                raise Refused(f"{player.name} is in a round with others. Finish that round first.")
            players.delete(self._database, player.id)
            ids[:] = [each for each in ids if each != player.id]
        with suppress(BadCache):
            self._database.cache.forget(player.id)

    def disband(self) -> None:
        self.ids = []
        self._locks.keep_only([])

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A transaction in which the party changes only if the save goes through. Then only members stay locked."""
        before, nested, self._nested = self.ids, self._nested, True
        try:
            with self._database.transaction():
                yield
        except BaseException:
            self.ids = before
            raise
        finally:
            self._nested = nested
            if not nested:
                self._locks.keep_only(self.ids)

    @contextmanager
    def _changing(self) -> Iterator[list[int]]:
        with self.all_or_nothing():
            ids = list(self.ids)
            yield ids
            if ids:
                players.see(self._database, ids[0])
                if (company := " ".join(map(str, ids[1:]))) != self._saved_company(ids[0]):
                    preferences.save(self._database, ids[0], "company", company)
            self.ids = ids

    def _saved_company(self, lead: int) -> str:
        return str(preferences.load(self._database, lead).get("company", ""))

    def _old_company(self, lead: int) -> Iterator[int]:
        """Anyone who has been deleted since is passed over, and so, with a word, is anyone in another window."""
        others = {str(each.id): each for each in self.everyone() if each.id != lead}
        for saved in self._saved_company(lead).split()[: MAX_SEATS - 1]:
            if friend := others.pop(saved, None):
                try:
                    self._locks.take(friend)
                    yield friend.id
                except Refused:
                    self._database.notices.append(f"{friend.name} is playing in another window, and has no seat here.")
