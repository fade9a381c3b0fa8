"""One visit: who is here, what they prefer, and which table they sit at."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from casino_tui.casino import preferences
from casino_tui.casino.games import AnyGame, AnySitting, CasinoGame, RulesT, SittingT
from casino_tui.casino.party import Party
from casino_tui.casino.tables import FIRST_TABLE, TABLES
from casino_tui.chance import Chance
from casino_tui.errors import Refused, quoted
from casino_tui.settings import TableRules, setting_key, suggestion
from casino_tui.store import rounds
from casino_tui.store.database import Database
from casino_tui.table import Phase


class Casino:
    def __init__(self, folder: Path | None, chance: Chance | None = None) -> None:
        """With no folder this is practice: nothing is read or kept. Only then may `chance` be chosen."""
        assert folder is None or chance is None
        self.database = Database(folder)
        self.party = Party(self.database)
        self.arrival = rounds.latest(self.database)
        """Rounds with a higher id were played in this visit."""
        self._chance = chance
        self._tables_opened: Counter[str] = Counter()
        self._asked_table: dict[str, str] = {}
        self._asked_changes: dict[str, dict[str, str]] = {}
        self._asked_preferences: dict[str, Any] = {}
        self._preferences: dict[int | None, preferences.Preferences] = {}

    def close(self) -> None:
        self.party.disband()
        self.database.close()

    @property
    def practice(self) -> bool:
        return self.database.folder is None

    @property
    def preferences(self) -> preferences.Preferences:
        lead = next(iter(self.party.ids), None)
        if lead not in self._preferences:
            self._preferences[lead] = replace(preferences.load(self.database, lead), **self._asked_preferences)
        return self._preferences[lead]

    def prefer(self, *, this_visit_only: bool = False, **changes: Any) -> None:
        if this_visit_only:
            self._asked_preferences |= changes
        else:
            preferences.save(self.database, next(iter(self.party.ids), None), changes)
            self._asked_preferences = {key: was for key, was in self._asked_preferences.items() if key not in changes}
        self._preferences.clear()

    def ask_for(self, games: Sequence[str], name: str, table: str | None, changes: Mapping[str, str]) -> None:
        """A table and settings for this visit only. Each change goes to the games that have such a setting."""
        known = {game: TABLES[game][FIRST_TABLE].settings() for game in games}
        for typed in changes:
            if not any(setting_key(typed) in keys for keys in known.values()):
                every = {key: None for keys in known.values() for key in keys}
                raise Refused(f"There is no setting {quoted(typed)}. {suggestion(setting_key(typed), every)}")
        player = self.party.find(name)
        last = preferences.load(self.database, player.id).tables if player else {}
        for game, keys in known.items():
            own = {typed: text for typed, text in changes.items() if setting_key(typed) in keys}
            if table or own:
                chosen = self._asked_table[game] = table or last.get(game, FIRST_TABLE)
            if own:
                TABLES[game][chosen].changed(own)  # Refused now, not on sitting down.
                self._asked_changes[f"{game}/{chosen}"] = own

    def table(self, game: AnyGame) -> str:
        """The table to offer first: the one asked for, or where a round is waiting, or the one last played."""
        if game.name in self._asked_table:
            return self._asked_table[game.name]
        waiting = self.party.open_rounds(self.party.lead).get(game.name) if self.party.ids else None
        if waiting and waiting.place.table in game.tables:
            return waiting.place.table
        return self.preferences.tables.get(game.name, FIRST_TABLE)

    def rules(self, game: CasinoGame[RulesT, AnySitting], table: str) -> RulesT:
        """The table's rules, with the changes asked for on this visit or else the player's edits."""
        place = f"{game.name}/{table}"
        return game.tables[table].changed(self._asked_changes.get(place) or self.preferences.edits.get(place, {}))

    def edit(self, game: str, rules: TableRules) -> None:
        self.prefer(edits=self.preferences.edits | {f"{game}/{rules.name}": edits(game, rules)})
        self._asked_changes.pop(f"{game}/{rules.name}", None)

    def sit(self, game: CasinoGame[TableRules, SittingT], table: str | None = None) -> SittingT:
        """Sit down at a table, or wherever a round is waiting."""
        table = table or self.table(game)
        # The type checker cannot see that a game's tables are of the kind that its sitting takes.
        start = cast(Callable[..., SittingT], game.sitting())
        with self.party.all_or_nothing():
            sitting = start(self.database, self.party, self.rules(game, table), lambda: self.new_chance(game.name))
            if sitting.view.phase is not Phase.LEFT and self.preferences.tables.get(game.name) != table:
                self.prefer(tables=self.preferences.tables | {game.name: table})
        self._asked_table.pop(game.name, None)
        return sitting

    def tallies(self, player: int) -> list[rounds.Tally]:
        """How this visit has gone, game by game."""
        return rounds.tallies(self.database, player, self.arrival)

    def new_chance(self, game: str) -> Chance:
        """Fresh, or under a seed the next in a series that depends on nothing else."""
        if self._chance is None:
            return Chance.fresh()
        self._tables_opened[game] += 1
        opened = self._tables_opened[game]
        return self._chance if opened == 1 else Chance.seeded(f"{self._chance.key.hex()} {game} {opened}")


def edits(game: str, rules: TableRules) -> dict[str, str]:
    """The settings in which these rules differ from the table that they are named after."""
    usual = TABLES[game][rules.name].settings()
    return {key: text for key, text in rules.settings().items() if text != usual[key]}
