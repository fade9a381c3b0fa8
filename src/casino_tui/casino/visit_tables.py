"""The tables as one visit sees them: what the command line asked for, the player's edits, and their own files."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from casino_tui.casino import preferences, table_files
from casino_tui.casino.games import FIRST_TABLE, GAMES, AnyGame, AnySitting, CasinoGame, RulesT, game_of
from casino_tui.casino.party import Party
from casino_tui.casino.preferences import PartyPreferences, edits_key
from casino_tui.casino.tables import TableRequest, is_own, tables_of, usual_rules
from casino_tui.errors import Refused, quoted
from casino_tui.settings import TableRules
from casino_tui.store.database import Database


class VisitTables:
    def __init__(self, database: Database, party: Party, preferences: PartyPreferences) -> None:
        self._database, self._party, self._preferences = database, party, preferences
        self._practice = database.folder is None
        self._asked_table: dict[str, str] = {}
        """By game."""
        self._asked_changes: dict[str, dict[str, str]] = {}
        """By `edits_key`. They hold for this visit, in place of the player's edits."""
        self._passing: dict[tuple[str, str], TableRules] = {}
        """By game and name, the tables that last only for this visit: files from elsewhere, and those of practice."""
        self._notified: set[str] = set()

    def ask_for(self, games: Sequence[AnyGame], name: str, request: TableRequest) -> None:
        """A table and settings for this visit only."""
        player = self._party.find(name)
        last = preferences.load(self._database, player.id).tables if player else {}
        for game, (table, changes) in request.resolve(games).items():
            if not (table or changes):
                continue
            table = table or usual_rules(game, last.get(game.name, FIRST_TABLE)) or game.tables[FIRST_TABLE]
            self._asked_table[game.name] = table.name
            if table != usual_rules(game, table.name):
                self._passing[game.name, table.name] = table
            if changes:
                table.changed(changes)  # Refused now, not on sitting down.
                self._asked_changes[edits_key(game.name, table.name)] = changes

    def of(self, game: CasinoGame[RulesT, AnySitting]) -> dict[str, RulesT]:
        """Every table that can be played on this visit, without edits."""
        visiting = {name: rules for (of, name), rules in self._passing.items() if of == game.name}
        return tables_of(game) | cast(dict[str, RulesT], visiting)

    def first(self, game: AnyGame) -> str:
        """The table to offer first: the one asked for, or where a round is waiting, or the one last played."""
        waiting = self._party.open_rounds(self._party.lead).get(game.name) if self._party.ids else None
        wanted = (
            self._asked_table.get(game.name),
            waiting and waiting.place.table,
            self._preferences.now.tables.get(game.name),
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
        key = edits_key(game.name, usual.name)
        edits = self._preferences.now.edits.get(key, {}) if self.lasts(game, usual.name) else {}
        try:
            return usual.changed(self._asked_changes.get(key) or edits)
        except Refused as refusal:
            try:
                usual.spelled_out(edits)
                why = f"they no longer fit its file. {refusal}"
            except Refused:
                why = "they may be from a newer version of casino-tui."
            self._notify_once(f"Your edits to the {usual.name} {game.name} table are not applied: {why}")
            return usual

    def sat_at(self, game: AnyGame, table: str) -> None:
        """It will be offered `first` from now on, or on this visit if it does not last."""
        if self.lasts(game, table):
            self._asked_table.pop(game.name, None)
        else:
            self._asked_table[game.name] = table

    def lasts(self, game: AnyGame, table: str) -> bool:
        """Whether it will be there on the next visit."""
        return (game.name, table) not in self._passing

    def edits_set_aside(self, game: str, table: str) -> dict[str, str]:
        """The player's edits to a table, if they have given way to changes asked for on this visit."""
        key = edits_key(game, table)
        return self._preferences.now.edits.get(key, {}) if key in self._asked_changes else {}

    def edit(self, rules: TableRules) -> None:
        """Make these the rules of the table that they are named after."""
        game = game_of(rules)
        key, changes = edits_key(game.name, rules.name), rules.differences(self._usual(game, rules.name) or rules)
        if self.lasts(game, rules.name):
            self._preferences.save({"edits": self._preferences.now.edits | {key: changes}})
            self._asked_changes.pop(key, None)
        else:
            self._asked_changes[key] = changes

    def owns(self, name: str) -> bool:
        """Whether it is one of the user's files, which can be renamed and deleted."""
        visiting = any(name == taken for _, taken in self._passing)
        return not (self._practice or visiting) and is_own(name)

    def save(self, game: AnyGame, rules: TableRules, name: str) -> str:
        """Keep these rules as a table of their own, and give its name. The table they came from loses its edits.

        A name that is taken is refused, unless it is the table's own. In practice, the table lasts for the visit.
        """
        # A file from elsewhere may share its name with one of the user's own, and must not replace it unasked.
        from_elsewhere = not self._practice and not self.lasts(game, rules.name)
        saved = replace(rules, name=self._free_name(name, "" if from_elsewhere else rules.name))
        if self._practice:
            self._passing[game.name, saved.name] = saved
        else:
            table_files.write(game, saved)
            self._passing.pop((game.name, saved.name), None)
        self._move_edits(game, saved.name, None)
        self.edit(self._usual(game, rules.name) or rules)
        return saved.name

    def rename(self, game: AnyGame, name: str, new_name: str) -> str:
        """Give its new name. Everyone's edits and last table follow it, and a round that is open there plays out."""
        self._check_owned(game, name)
        new_name = self._free_name(new_name, name)
        if new_name != name:
            table_files.rename(name, new_name)
            self._move_edits(game, name, new_name)
        return new_name

    def delete(self, game: AnyGame, name: str) -> None:
        self._check_owned(game, name)
        table_files.delete(name)
        self._move_edits(game, name, None)

    def _usual(self, game: CasinoGame[RulesT, AnySitting], name: str) -> RulesT | None:
        return cast("RulesT | None", self._passing.get((game.name, name))) or usual_rules(game, name)

    def _notify_once(self, sentence: str) -> None:
        if sentence not in self._notified:
            self._notified.add(sentence)
            self._database.notices.append(sentence)

    def _free_name(self, typed: str, own: str) -> str:
        name = table_files.parse_table_name(typed)
        saved_in_practice = self._practice and any(name == taken for _, taken in self._passing)
        built_in = any(name in game.tables for game in GAMES.values())
        if name != own and (built_in or is_own(name) or saved_in_practice):
            raise Refused(f"There is a table called {quoted(name)} already. Choose another name.")
        return name

    def _check_owned(self, game: AnyGame, name: str) -> None:
        if self._practice:
            raise Refused("This is practice, so saved tables stay as they are.")
        if not (self.owns(name) and usual_rules(game, name)):
            raise Refused(f"{quoted(name)} is not one of your saved {game.name} tables, so it stays as it is.")

    def _move_edits(self, game: AnyGame, name: str, new_name: str | None) -> None:
        """Carry everyone's edits and last table over to a new name. With none, the edits are dropped."""
        key, new_key = edits_key(game.name, name), edits_key(game.name, new_name or "")
        for player in self._party.everyone():
            saved = preferences.load(self._database, player.id)
            edits, tables = dict(saved.edits), dict(saved.tables)
            if (moved := edits.pop(key, None)) and new_name:
                edits[new_key] = moved
            if new_name and tables.get(game.name) == name:
                tables[game.name] = new_name
            if (edits, tables) != (saved.edits, saved.tables):
                preferences.save(self._database, player.id, {"edits": edits, "tables": tables})
        self._preferences.read_again()
        if (asked := self._asked_changes.pop(key, None)) and new_name:
            self._asked_changes[new_key] = asked
        if new_name and self._asked_table.get(game.name) == name:
            self._asked_table[game.name] = new_name
