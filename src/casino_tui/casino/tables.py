"""Finding a table by name. A file of the user's takes the place of a built-in table, unless that is reserved."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from casino_tui.casino import table_files
from casino_tui.casino.games import GAMES, RESERVED_TABLES, AnyGame, AnySitting, CasinoGame, RulesT, game_of
from casino_tui.document import slug
from casino_tui.errors import Refused, quoted
from casino_tui.folders import typed_path
from casino_tui.settings import TableRules, no_such_setting, suggestion


def is_own(name: str) -> bool:
    """Whether the name stands for a file of the user's."""
    return name not in RESERVED_TABLES and name in table_files.paths()


def tables_of(game: CasinoGame[RulesT, AnySitting]) -> dict[str, RulesT]:
    """Every table of a game: the built-in ones, and then the user's own."""
    own = {each.rules.name: cast(RulesT, each.rules) for each in table_files.readable() if each.game is game}
    return {name: rules for name, rules in game.tables.items() if name in own or not is_own(name)} | own


def usual_rules(game: CasinoGame[RulesT, AnySitting], name: str) -> RulesT | None:
    """A table's rules before any edits, or None if it has gone."""
    if not is_own(name):
        return game.tables.get(name)
    with suppress(Refused):
        if (own := table_files.named(name)).game is game:
            return cast(RulesT, own.rules)
    return None


def about(game: AnyGame, name: str) -> str:
    """What a table's file says of it, if anything."""
    if not is_own(name):
        return game.table_texts[name].about if name in game.tables else ""
    with suppress(Refused):
        return table_files.named(name).about
    return ""


def find_table(games: Sequence[AnyGame], typed: str) -> dict[AnyGame, TableRules]:
    """The table that a name or a file's path stands for, in whichever of these games have it."""
    path = typed_path(typed)
    is_file = os.path.isfile(path)  # noqa: PTH113 (Path's own raises for a name that is too long)
    name = slug(typed)
    if not is_file and name.removesuffix(table_files.SUFFIX) not in RESERVED_TABLES:
        name = name.removesuffix(table_files.SUFFIX)
    if is_own(name):
        found = table_files.named(name)
    elif built_in := {game: game.tables[name] for game in games if name in game.tables}:
        return built_in
    elif other := next((game for game in GAMES.values() if name in game.tables), None):
        raise Refused(f"{name} is a {other.name} table, not one for {games[0].name}.")
    elif is_file or path.suffix or len(path.parts) > 1:
        found = table_files.read(path)
    else:
        known = {name: None for game in games for name in tables_of(game)}
        raise Refused(f"There is no table {quoted(typed)}. {suggestion(name, known)}")
    if found.game not in games:
        raise Refused(f"{found.rules.name} is a {found.game.name} table, not one for {games[0].name}.")
    return {found.game: found.rules}


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What `--table`, `--rules` and `--set` ask for."""

    table: str | None = None
    rule_string: str | None = None
    changes: tuple[tuple[str, str], ...] = ()

    def resolve(self, games: Sequence[AnyGame]) -> dict[AnyGame, tuple[TableRules | None, dict[str, str]]]:
        """For each game, its table if one is asked for, and the changes to it. Each part goes to the games it fits."""
        tables = find_table(games, self.table) if self.table is not None else {}
        plain = {game: game.plain for game in games}
        for typed, _ in self.changes:
            if not any(rules.has_setting(typed) for rules in plain.values()):
                every = {key: None for rules in plain.values() for key in rules.settings()}
                raise no_such_setting(typed, every)
        resolved = {}
        for game, rules in plain.items():
            table = tables.get(game)
            changes = rules.spelled_out({typed: text for typed, text in self.changes if rules.has_setting(typed)})
            if self.rule_string is not None and (rules.rule_string or len(games) == 1):
                table, changes = table or rules, rules.read_rule_string(self.rule_string) | changes
            resolved[game] = table, changes
        return resolved


def edits(rules: TableRules) -> dict[str, str]:
    """The settings in which these rules differ from the table that they are named after, if it is still there."""
    return rules.differences(usual_rules(game_of(rules), rules.name) or rules)
