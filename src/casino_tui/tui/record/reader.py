"""Reading the record off the interface's thread."""

from collections.abc import Callable
from typing import TypeVar

from casino_tui.record.past import Past, some_rounds
from casino_tui.store.aside import for_this_thread
from casino_tui.store.database import Database
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.record.rounds import Browsed

T = TypeVar("T")


def read(screen: CasinoScreen, channel: str, job: Callable[[Database], T], then: Callable[[T], object]) -> None:
    """As `screen.work`, with a connection for the job."""
    database = screen.casino.database

    def connected() -> T:
        with for_this_thread(database) as own:
            return job(own)

    screen.work(channel, connected, then)


class Browser:
    """A cursor in one game's rounds, or in all, that keeps those around it read."""

    def __init__(self, screen: CasinoScreen, game: str, count: int) -> None:
        self.state = Browsed(count, count, {})
        self.game = game
        self._screen = screen
        self._asked = range(0)

    @property
    def chosen(self) -> Past | None:
        return self.state.near.get(self.state.cursor)

    def move(self, step: int) -> None:
        self.state = self.state._replace(cursor=min(max(self.state.cursor + step, 1), self.state.last))

    def read_around(self, rows: int) -> None:
        """Make sure of every round that a list of this many rows could show."""
        count, cursor, _ = self.state

        def around(reach: int) -> range:
            top = min(max(cursor + reach // 2, reach), count)
            return range(max(top - reach, 0) + 1, top + 1)

        if not set(around(rows + 4)) <= set(self._asked):
            asked = self._asked = around(2 * rows + 8)
            player, known = self._screen.casino.party.lead.id, self.state.near
            new = [number for number in asked if number not in known]

            def job(database: Database) -> dict[int, Past]:
                found = some_rounds(database, player, self.game, new[0] - 1, new[-1] - new[0] + 1) if new else []
                kept = {number: known[number] for number in asked if number in known}
                return kept | dict(enumerate(found, min(new, default=0)))

            read(self._screen, "rounds", job, self._arrived)

    def _arrived(self, near: dict[int, Past]) -> None:
        self.state = self.state._replace(near=near)
