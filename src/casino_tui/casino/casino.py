"""One visit: who is here, what they prefer, and which table they sit at."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from casino_tui.casino import preferences, table_files
from casino_tui.casino.games import FIRST_TABLE, GAMES, AnyGame, AnySitting, CasinoGame, RulesT, SittingT
from casino_tui.casino.mending import mend
from casino_tui.casino.party import Party
from casino_tui.casino.tables import TableRequest, is_own, tables_of, usual_rules
from casino_tui.chance import Chance
from casino_tui.errors import Refused, quoted
from casino_tui.settings import TableRules
from casino_tui.store import rounds
from casino_tui.store.codec import Codec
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
        self._chance = chance
        self._tables_opened: Counter[str] = Counter()
        self._asked_table: dict[str, str] = {}
        self._asked_changes: dict[str, dict[str, str]] = {}
        self._visit_tables: dict[tuple[str, str], TableRules] = {}
        """By game and name: files from elsewhere, and tables saved in practice."""
        self._notified: set[str] = set()
        self._asked_preferences: dict[str, Any] = {}
        self._preferences: dict[int | None, preferences.Preferences] = {}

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
    def preferences(self) -> preferences.Preferences:
        lead = next(iter(self.party.ids), None)
        if lead not in self._preferences:
            self._preferences[lead] = replace(preferences.load(self.database, lead), **self._asked_preferences)
        return self._preferences[lead]

    def prefer(self, *, this_visit_only: bool = False, **changes: object) -> None:
        if this_visit_only:
            self._asked_preferences |= changes
        else:
            preferences.save(self.database, next(iter(self.party.ids), None), changes)
            self._asked_preferences = {key: was for key, was in self._asked_preferences.items() if key not in changes}
        self._preferences.clear()

    def ask_for(self, games: Sequence[AnyGame], name: str, request: TableRequest) -> None:
        """A table and settings for this visit only."""
        player = self.party.find(name)
        last = preferences.load(self.database, player.id).tables if player else {}
        for game, (table, changes) in request.resolve(games).items():
            if not (table or changes):
                continue
            table = table or usual_rules(game, last.get(game.name, FIRST_TABLE)) or game.tables[FIRST_TABLE]
            self._asked_table[game.name] = table.name
            if table != usual_rules(game, table.name):
                self._visit_tables[game.name, table.name] = table
            if changes:
                table.changed(changes)  # Refused now, not on sitting down.
                self._asked_changes[f"{game.name}/{table.name}"] = changes

    def tables(self, game: CasinoGame[RulesT, AnySitting]) -> dict[str, RulesT]:
        """Every table that can be played on this visit, without edits."""
        visiting = {name: rules for (of, name), rules in self._visit_tables.items() if of == game.name}
        return tables_of(game) | cast(dict[str, RulesT], visiting)

    def table(self, game: AnyGame) -> str:
        """The table to offer first: the one asked for, or where a round is waiting, or the one last played."""
        waiting = self.party.open_rounds(self.party.lead).get(game.name) if self.party.ids else None
        wanted = (
            self._asked_table.get(game.name),
            waiting and waiting.place.table,
            self.preferences.tables.get(game.name),
        )
        for name in filter(None, wanted):
            if self._usual(game, name):
                return name
            if is_own(name) and (problem := table_files.problem_with(name)):
                self._notify_once(f"The {name} table cannot be used. {problem}")
        return FIRST_TABLE

    def rules(self, game: CasinoGame[RulesT, AnySitting], table: str) -> RulesT:
        """The table's rules, with the changes asked for on this visit or else the player's edits.

        A table whose file has gone gives way to the first table.
        """
        usual = self._usual(game, table) or game.tables[FIRST_TABLE]
        place = f"{game.name}/{usual.name}"
        edits = {} if (game.name, usual.name) in self._visit_tables else self.preferences.edits.get(place, {})
        try:
            return usual.changed(self._asked_changes.get(place) or edits)
        except Refused as refusal:
            try:
                usual.spelled_out(edits)
                why = f"they no longer fit its file. {refusal}"
            except Refused:
                why = "they may be from a newer version of casino-tui."
            self._notify_once(f"Your edits to the {usual.name} {game.name} table are not applied: {why}")
            return usual

    def edits_set_aside(self, game: str, table: str) -> dict[str, str]:
        """The player's edits to a table, if they have given way to changes asked for on this visit."""
        place = f"{game}/{table}"
        return self.preferences.edits.get(place, {}) if place in self._asked_changes else {}

    def edit(self, game: str, rules: TableRules) -> None:
        place, changes = f"{game}/{rules.name}", rules.differences(self._usual(GAMES[game], rules.name) or rules)
        if (game, rules.name) in self._visit_tables:
            self._asked_changes[place] = changes
        else:
            self.prefer(edits=self.preferences.edits | {place: changes})
            self._asked_changes.pop(place, None)

    def owns_table(self, name: str) -> bool:
        """Whether it is one of the user's files, which can be renamed and deleted."""
        visiting = any(name == taken for _, taken in self._visit_tables)
        return not (self.practice or visiting) and is_own(name)

    def save_table(self, game: AnyGame, rules: TableRules, name: str) -> str:
        """Keep these rules as a table of their own, and give its name. The table they came from loses its edits.

        A name that is taken is refused, unless it is the table's own. In practice, the table lasts for the visit.
        """
        # A file from elsewhere may share its name with one of the user's own, and must not replace it unasked.
        from_elsewhere = not self.practice and (game.name, rules.name) in self._visit_tables
        saved = replace(rules, name=self._free_name(name, "" if from_elsewhere else rules.name))
        if self.practice:
            self._visit_tables[game.name, saved.name] = saved
        else:
            table_files.write(game, saved)
            self._visit_tables.pop((game.name, saved.name), None)
        self._move_edits(game, saved.name, None)
        self.edit(game.name, self._usual(game, rules.name) or rules)
        return saved.name

    def rename_table(self, game: AnyGame, name: str, new_name: str) -> str:
        """Give its new name. Everyone's edits and last table follow it, and a round that is open there plays out."""
        self._check_owned(game, name)
        new_name = self._free_name(new_name, name)
        if new_name != name:
            table_files.rename(name, new_name)
            self._move_edits(game, name, new_name)
        return new_name

    def delete_table(self, game: AnyGame, name: str) -> None:
        self._check_owned(game, name)
        table_files.delete(name)
        self._move_edits(game, name, None)

    def sit(self, game: CasinoGame[TableRules, SittingT], table: str | None = None) -> SittingT:
        """Sit down at a table, or wherever a round is waiting."""
        rules = self.rules(game, table or self.table(game))
        lasting = (game.name, rules.name) not in self._visit_tables
        # The type checker cannot see that a game's tables are of the kind that its sitting takes.
        start = cast(Callable[..., SittingT], game.sitting())
        with self.party.all_or_nothing():
            sitting = start(self.database, self.party, rules, lambda: self.new_chance(game.name))
            if (
                lasting
                and sitting.view.phase is not Phase.LEFT
                and self.preferences.tables.get(game.name) != rules.name
            ):
                self.prefer(tables=self.preferences.tables | {game.name: rules.name})
        if lasting:
            self._asked_table.pop(game.name, None)
        else:
            self._asked_table[game.name] = rules.name
        return sitting

    def tallies(self, player: int) -> dict[TableRules, rounds.Tally]:
        """How this visit has gone, table by table."""
        found = rounds.tallies(self.database, player, self.arrival)
        return {Codec(type(GAMES[tally.game].plain)).decode(settings): tally for settings, tally in found.items()}

    def new_chance(self, game: str) -> Chance:
        """Fresh, or under a seed the next in a series that depends on nothing else."""
        if self._chance is None:
            return Chance.fresh()
        self._tables_opened[game] += 1
        opened = self._tables_opened[game]
        return self._chance if opened == 1 else Chance.seeded(f"{self._chance.key.hex()} {game} {opened}")

    def _usual(self, game: CasinoGame[RulesT, AnySitting], name: str) -> RulesT | None:
        return cast("RulesT | None", self._visit_tables.get((game.name, name))) or usual_rules(game, name)

    def _notify_once(self, sentence: str) -> None:
        if sentence not in self._notified:
            self._notified.add(sentence)
            self.notify(sentence)

    def _free_name(self, typed: str, own: str) -> str:
        name = table_files.parse_table_name(typed)
        saved_in_practice = self.practice and any(name == taken for _, taken in self._visit_tables)
        built_in = any(name in game.tables for game in GAMES.values())
        if name != own and (built_in or is_own(name) or saved_in_practice):
            raise Refused(f"There is a table called {quoted(name)} already. Choose another name.")
        return name

    def _check_owned(self, game: AnyGame, name: str) -> None:
        if self.practice:
            raise Refused("This is practice, so saved tables stay as they are.")
        if not (self.owns_table(name) and usual_rules(game, name)):
            raise Refused(f"{quoted(name)} is not one of your saved {game.name} tables, so it stays as it is.")

    def _move_edits(self, game: AnyGame, name: str, new_name: str | None) -> None:
        """Carry everyone's edits and last table over to a new name. With none, the edits are dropped."""
        place, new_place = f"{game.name}/{name}", f"{game.name}/{new_name}"
        for player in self.party.everyone():
            saved = preferences.load(self.database, player.id)
            edits, tables = dict(saved.edits), dict(saved.tables)
            if (moved := edits.pop(place, None)) and new_name:
                edits[new_place] = moved
            if new_name and tables.get(game.name) == name:
                tables[game.name] = new_name
            if (edits, tables) != (saved.edits, saved.tables):
                preferences.save(self.database, player.id, {"edits": edits, "tables": tables})
        self._preferences.clear()
        if (asked := self._asked_changes.pop(place, None)) and new_name:
            self._asked_changes[new_place] = asked
        if new_name and self._asked_table.get(game.name) == name:
            self._asked_table[game.name] = new_name


def edits(game: str, rules: TableRules) -> dict[str, str]:
    """The settings in which these rules differ from the table that they are named after, if it is still there."""
    return rules.differences(usual_rules(GAMES[game], rules.name) or rules)
