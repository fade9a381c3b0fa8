"""One visit: who is here, what they prefer, and the tables that they can sit at."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import cast

from casino_tui.casino.games import CasinoGame, SittingT
from casino_tui.casino.mending import mend
from casino_tui.casino.party import Party
from casino_tui.casino.preferences import PartyPreferences, Preferences
from casino_tui.casino.visit_tables import VisitTables
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.settings import TableRules
from casino_tui.store import rounds
from casino_tui.store.connection import Progress, unreported
from casino_tui.store.database import Database
from casino_tui.table import Phase


class Casino:
    def __init__(self, folder: Path | None, chance: Chance | None = None, progress: Progress = unreported) -> None:
        """With no folder this is practice: nothing is read or kept. Only then may `chance` be chosen."""
        assert folder is None or chance is None
        self.database = Database(folder, progress)
        try:
            mend(self.database)
            self.arrival = rounds.latest(self.database)
            """Rounds with a higher id were played in this visit."""
        except Refused:
            self.database.close()
            raise
        self.party = Party(self.database)
        self._preferences = PartyPreferences(self.database, self.party)
        self.tables = VisitTables(self.database, self.party, self._preferences)
        self._chance = chance
        self._tables_opened: Counter[str] = Counter()

    def close(self) -> None:
        self.party.disband()
        self.database.close()

    def notify(self, sentence: str) -> None:
        self.database.notices.append(sentence)

    def take_notices(self) -> list[str]:
        """What the player must be told, once: a saved thing that was damaged, say, or a balance that was replaced."""
        return self.database.take_notices()

    @property
    def practice(self) -> bool:
        return self.database.folder is None

    @property
    def preferences(self) -> Preferences:
        return self._preferences.now

    def prefer(self, **changes: object) -> None:
        self._preferences.save(changes)

    def prefer_for_this_visit(self, **changes: object) -> None:
        self._preferences.ask_for(changes)

    def sit(self, game: CasinoGame[TableRules, SittingT], table: str | None = None) -> SittingT:
        """Sit down at a table, or wherever a round is waiting."""
        rules = self.tables.rules(game, table or self.tables.first(game))
        # The type checker cannot see that a game's tables are of the kind that its sitting takes.
        start = cast(Callable[..., SittingT], game.sitting())
        with self.party.all_or_nothing():
            sitting = start(self.database, self.party, rules, lambda: self.new_chance(game.name))
            seated, last = sitting.view.phase is not Phase.LEFT, self.preferences.tables
            if seated and self.tables.lasts(game, rules.name) and last.get(game.name) != rules.name:
                self.prefer(tables=last | {game.name: rules.name})
        self.tables.sat_at(game, rules.name)
        return sitting

    def new_chance(self, game: str) -> Chance:
        """Fresh, or under a seed the next in a series that depends on nothing else."""
        if self._chance is None:
            return Chance.fresh()
        self._tables_opened[game] += 1
        opened = self._tables_opened[game]
        return self._chance if opened == 1 else Chance.seeded(f"{self._chance.key.hex()} {game} {opened}")
