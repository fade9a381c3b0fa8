"""Finding a table by name. The files are read only when the three released tables will not do."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from casino_tui.casino.games import PLAIN_TABLE, AnyGame, AnySitting, CasinoGame, RulesT
from casino_tui.errors import Refused, quoted
from casino_tui.settings import TableRules, setting_key, suggestion


def tables_of(game: CasinoGame[RulesT, AnySitting]) -> dict[str, RulesT]:
    """Every table of a game: the released ones, the built-in files, then the user's own."""
    from casino_tui.casino import table_files

    filed = {each.rules.name: cast(RulesT, each.rules) for each in table_files.readable() if each.game is game}
    return {**game.tables, **filed}


def usual_rules(game: CasinoGame[RulesT, AnySitting], name: str) -> RulesT | None:
    """A table's rules before any edits, or None if it has gone."""
    if released := game.tables.get(name):
        return released
    from casino_tui.casino import table_files

    with suppress(Refused):
        if (path := table_files.paths().get(name)) and (filed := table_files.read(path)).game is game:
            return cast(RulesT, filed.rules)
    return None


def find_table(games: Sequence[AnyGame], typed: str) -> dict[AnyGame, TableRules]:
    """The table that a name or a file's path stands for, in whichever of these games have it."""
    if released := {game: rules for game in games if (rules := game.tables.get(typed.strip().lower()))}:
        return released
    from casino_tui.casino import table_files
    from casino_tui.document import slug

    filed, path = table_files.paths(), Path(os.path.expanduser(typed))  # noqa: PTH111 (an unknown ~name stays)
    name = slug(typed)
    if name in filed:
        path = filed[name]
    elif not os.path.exists(path) and name.removesuffix(table_files.SUFFIX) in filed:  # noqa: PTH110 (never raises)
        path = filed[name.removesuffix(table_files.SUFFIX)]
    elif not (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):  # noqa: PTH113
        known = {name: None for game in games for name in tables_of(game)}
        raise Refused(f"There is no table {quoted(typed)}. {suggestion(name, known)}")
    found = table_files.read(path)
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
        plain = {game: game.tables[PLAIN_TABLE] for game in games}
        for typed, _ in self.changes:
            if not any(rules.has_setting(typed) for rules in plain.values()):
                every = {key: None for rules in plain.values() for key in rules.settings()}
                raise Refused(f"There is no setting {quoted(typed)}. {suggestion(setting_key(typed), every)}")
        resolved = {}
        for game, rules in plain.items():
            table = tables.get(game)
            changes = rules.spelled_out({typed: text for typed, text in self.changes if rules.has_setting(typed)})
            if self.rule_string is not None and (rules.rule_string or len(games) == 1):
                table, changes = table or rules, rules.read_rule_string(self.rule_string) | changes
            resolved[game] = table, changes
        return resolved
