"""`casino-tui chart`: a blackjack table's basic strategy."""

import json
from collections.abc import Collection

import click
from click.core import ParameterSource
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.cards import RANKS
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import choose_table
from casino_tui.cli.counting import SYSTEM, TOP
from casino_tui.cli.indices import play_row
from casino_tui.cli.options import json_option, table_options
from casino_tui.cli.printing import show
from casino_tui.coach.counter import USUAL_TOP, CardCounter
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.odds.rows import ROWS, UPCARDS, Row
from casino_tui.words.blackjack import counting as words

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
@click.option("--count", "system", type=SYSTEM, help="Mark this count's index plays: a name like hi-lo, or ten tags.")
@click.option("--top", type=TOP, help=f"How many index plays to mark, or all. Default: {USUAL_TOP}.")
@table_options
@json_option
def chart(system: System | None, top: int | None, table: TableRequest, as_json: bool) -> None:
    """Basic strategy, worked out for a blackjack table."""
    chosen = choose_table(BLACKJACK, table)
    basic = basic_chart(chosen.rules)
    top_given = click.get_current_context().get_parameter_source("top") is ParameterSource.COMMANDLINE
    counter = CardCounter(system or HI_LO, top if top_given else USUAL_TOP) if system or top_given else None
    indices = counter and counter.indices(chosen.rules)
    plays = [play for play in (indices.insurance, *indices.plays) if play] if indices else []
    if as_json:
        rows = {kind: {row.label: basic.codes(row) for row in ROWS if row.kind == kind} for kind in _KINDS}
        answer = {"upcards": _COLUMNS, **rows, "legend": basic.legend(), **chosen.json_keys()}
        click.echo(json.dumps({**answer, "indices": list(map(play_row, plays))} if counter else answer))
        return
    hard, soft, pair = (_grid(basic, kind, {(play.row, play.upcard) for play in plays}) for kind in _KINDS)
    legend = Text("\n").join(Text.assemble(_cell(code), f" {meaning}") for code, meaning in basic.legend().items())
    parts: list[RenderableType] = [
        chosen.heading("Basic strategy") + Text("\nYour hand is down the side, the dealer's upcard along the top."),
        Columns([hard, soft], padding=(1, 4)),
        Columns([pair, Text("\n") + legend], padding=(1, 4)),
    ]
    if counter:
        parts.append(f"* Index plays for {counter.system.name}, by the {counter.system.count_name}, the best first:")
        parts.append(
            Columns([f"{words.hand(play)}: {words.rule(play)}" for play in plays], column_first=True, padding=(0, 3))
        )
    show(*parts)


def _grid(basic: Chart, kind: str, marked: Collection[tuple[Row | None, int]]) -> Table:
    grid = Table(box=None, padding=0)
    grid.add_column(_KINDS[kind], width=8, no_wrap=True)
    for column in _COLUMNS:
        grid.add_column(f" {column}", width=3, no_wrap=True)
    for band in basic.bands(kind):
        marks = (any((row, upcard) in marked for row in band.rows) for upcard in UPCARDS)
        grid.add_row(band.label, *map(_cell, band.codes, marks))
    return grid


def _cell(code: str, marked: bool = False) -> Text:
    return Text(f"{'*' if marked else ' '}{code:2}", _COLOURS[code[0]])
