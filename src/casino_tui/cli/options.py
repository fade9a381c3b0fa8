"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

import click
from click.shell_completion import CompletionItem

from casino_tui.casino.games import GAMES, PLAIN_TABLE
from casino_tui.casino.tables import TableRequest, tables_of
from casino_tui.errors import Refused, quoted
from casino_tui.money import parse_amount
from casino_tui.names import parse_name

T = TypeVar("T")


class Parsed(click.ParamType[T]):
    """A flag's value, read by the same parser as on the screens."""

    def __init__(self, name: str, parse: Callable[[str], T]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> T:
        try:
            return self._parse(value) if isinstance(value, str) else cast(T, value)
        except Refused as refusal:
            self.fail(str(refusal), param, ctx)


def parse_change(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Refused(f"{quoted(text)} is not KEY=VALUE, like decks=2.")
    return key, value


AMOUNT = Parsed("amount", parse_amount)
NAME = Parsed("name", parse_name)


def _complete_table(ctx: click.Context, _: click.Parameter, begun: str) -> list[CompletionItem]:
    game = GAMES.get(str(ctx.params.get("game") or ctx.params.get("name")))
    names = {name: None for each in ([game] if game else GAMES.values()) for name in tables_of(each)}
    found = [CompletionItem(name) for name in names if name.startswith(begun.lower())]
    return found or [CompletionItem(begun, type="file")]


def table_option(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--table",
        metavar="NAME|FILE",
        shell_complete=_complete_table,
        help=f"coconut, strip, downtown, another table that `tables` lists, or a TOML file. Default: {default}.",
    )


rules_option = click.option(
    "--rules", "rule_string", metavar="WORDS", help='A blackjack game as players write it, like "6D H17 DAS LS".'
)
set_option = click.option(
    "--set",
    "changes",
    type=Parsed("key=value", parse_change),
    multiple=True,
    help="Change one of the table's settings. Repeatable.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--table`, `--rules` and `--set`, which reach the command as one argument, `table: TableRequest`."""

    @wraps(command)
    def gathered(
        *, table: str | None, rule_string: str | None, changes: tuple[tuple[str, str], ...], **others: object
    ) -> None:
        command(table=TableRequest(table, rule_string, changes), **others)

    return table_option(PLAIN_TABLE)(rules_option(set_option(gathered)))
