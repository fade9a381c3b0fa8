"""`casino-tui tables`: every table, with its rules and edge."""

import json

import click
from rich.console import Group
from rich.padding import Padding
from rich.text import Text

from casino_tui.casino import table_files
from casino_tui.casino.games import GAMES, AnyGame
from casino_tui.casino.tables import is_own, tables_of
from casino_tui.cli.chosen import edits_note
from casino_tui.cli.options import json_option
from casino_tui.cli.printing import show
from casino_tui.errors import printable
from casino_tui.settings import TableRules
from casino_tui.words.tables import limits, summary

_INDENT = (0, 0, 0, 2)


@click.command()
@json_option
def tables(as_json: bool) -> None:
    """List every table, with its rules and edge."""
    every = [(game, rules) for game in GAMES.values() for rules in tables_of(game).values()]
    problems = table_files.problems()
    if as_json:
        click.echo(json.dumps({"tables": [_for_scripts(*table) for table in every], "unreadable": problems}))
        return
    unusable = [Text(f"Not used: {printable(problem)}", "yellow") for problem in problems]
    notes = (
        "The edge is for best play at blackjack, and for the pass line at craps.\n"
        f"Your own tables are TOML files in {printable(str(table_files.own_folder()))}"
    )
    show(*(_for_people(*table) for table in every), *unusable, Text(notes, "dim"))


def _for_people(game: AnyGame, rules: TableRules) -> Group:
    house = game.house_edge(rules)
    own = ", your own" if is_own(rules.name) else ""
    cost = f"the player gains {-house:.2%}" if house < 0 else f"house edge {house:.2%}"
    title = Text.assemble((rules.name, "bold"), f" ({game.name}{own}): {limits(rules)}, {cost}")
    return Group(
        title, Padding(Text(f"{summary(rules)} {edits_note(game, rules)}".strip(), "dim"), _INDENT, expand=False)
    )


def _for_scripts(game: AnyGame, rules: TableRules) -> dict[str, object]:
    return {
        "name": rules.name,
        "game": game.name,
        "rules": summary(rules),
        "house_edge": game.house_edge(rules),
        "settings": rules.settings(),
        "file": str(table_files.named(rules.name).path) if is_own(rules.name) else None,
    }
