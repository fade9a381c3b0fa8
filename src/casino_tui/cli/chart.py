"""`casino-tui chart`: a blackjack table's basic strategy."""

import json

import click
from rich.columns import Columns
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.cards import RANKS
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import choose_table
from casino_tui.cli.options import json_option, table_options
from casino_tui.cli.printing import show
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.rows import ROWS, UPCARDS

_KINDS = {"hard": "Hard", "soft": "Soft", "pair": "Pair"}
_COLUMNS = [RANKS[upcard - 1] for upcard in UPCARDS]
_COLOURS = {
    "H": "grey3 on grey82",
    "S": "grey3 on light_goldenrod2",
    "D": "grey3 on pale_green3",
    "P": "grey3 on sky_blue2",
    "R": "grey3 on light_coral",
}


@click.command()
@table_options
@json_option
def chart(table: TableRequest, as_json: bool) -> None:
    """Basic strategy, worked out for a blackjack table."""
    chosen = choose_table(BLACKJACK, table)
    basic = basic_chart(chosen.rules)
    if as_json:
        rows = {kind: {row.label: basic.codes(row) for row in ROWS if row.kind == kind} for kind in _KINDS}
        click.echo(json.dumps({"upcards": _COLUMNS, **rows, "legend": basic.legend(), **chosen.json_keys()}))
        return
    hard, soft, pair = (_grid(basic, kind) for kind in _KINDS)
    legend = Text("\n").join(Text.assemble(_cell(code), f" {meaning}") for code, meaning in basic.legend().items())
    show(
        chosen.heading("Basic strategy") + Text("\nYour hand is down the side, the dealer's upcard along the top."),
        Columns([hard, soft], padding=(1, 4)),
        Columns([pair, Text("\n") + legend], padding=(1, 4)),
    )


def _grid(basic: Chart, kind: str) -> Table:
    grid = Table(box=None, padding=0)
    grid.add_column(_KINDS[kind], width=8, no_wrap=True)
    for column in _COLUMNS:
        grid.add_column(f" {column}", width=3, no_wrap=True)
    for band in basic.bands(kind):
        grid.add_row(band.label, *map(_cell, band.codes))
    return grid


def _cell(code: str) -> Text:
    return Text(f" {code:2}", _COLOURS[code[0]])
