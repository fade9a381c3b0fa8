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
from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import ChosenTable, choose_table
from casino_tui.cli.counting import SYSTEM, TOP, for_counting
from casino_tui.cli.indices import play_row
from casino_tui.cli.options import json_option, table_options
from casino_tui.cli.printing import figures, show
from casino_tui.coach.counter import USUAL_TOP, CardCounter
from casino_tui.errors import Refused
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.chart_file import row_name, to_csv
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.odds.rows import UPCARDS, Kind, Row
from casino_tui.odds.steps import Step, steps_for
from casino_tui.words.blackjack import card
from casino_tui.words.blackjack import counting as words
from casino_tui.words.blackjack.steps import reason, rule

_COLUMNS = [RANKS[upcard - 1] for upcard in UPCARDS]
_NOTES = {
    "doubled": "The doubled rows are for a hand that has had its card. To surrender it rescues the double.",
    "free": "The free rows are for a split hand whose stake the house put up.",
}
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
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, to edit and give to --chart.")
@click.option("--html", "as_html", is_flag=True, help="Print a web page that fits one sheet, with a card to cut out.")
@click.option("--steps", is_flag=True, help="The chart as rules to learn, the most valuable first.")
@json_option
def chart(
    system: System | None, top: int | None, table: TableRequest, as_csv: bool, as_html: bool, steps: bool, as_json: bool
) -> None:
    """Basic strategy, worked out for a blackjack table."""
    chosen = choose_table(BLACKJACK, table)
    top_given = click.get_current_context().get_parameter_source("top") is ParameterSource.COMMANDLINE
    counter = CardCounter(system or HI_LO, top if top_given else USUAL_TOP) if system or top_given else None
    if as_csv + as_html + (steps or as_json) > 1:
        raise Refused(f"Choose one of --csv, --html and {'--steps' if steps else '--json'}.")
    if counter and (as_csv or steps):
        raise Refused(f"{'--steps' if steps else '--csv'} is of basic strategy. For a count, use: casino-tui indices")
    chosen = for_counting(chosen) if counter else chosen
    if (as_csv or as_html) and chosen.edits_note:
        click.echo(chosen.edits_note, err=True)
    if as_csv:
        click.echo(to_csv(basic_chart(chosen.rules)), nl=False)
    elif as_html:
        click.echo(card.page(chosen.rules, chosen.place, counter), nl=False)
    elif steps:
        _steps(chosen, as_json)
    else:
        _chart(chosen, counter, as_json)


def _steps(chosen: ChosenTable[Rules], as_json: bool) -> None:
    found = steps_for(chosen.rules)
    if as_json:
        steps = [_json_step(step, chosen.rules) for step in found.steps]
        click.echo(json.dumps({"start": found.start, "steps": steps, **chosen.json_keys()}))
        return
    table = figures("Step", "Rule", "House edge")
    table.columns[1].justify, table.columns[1].no_wrap = "left", False
    table.add_row("", "Play as the dealer does: hit below 17, and stand on any 17.", f"{found.start:.2%}")
    for number, step in enumerate(found.steps, 1):
        table.add_row(str(number), rule(step, chosen.rules), f"{step.house_edge:.2%}")
    note = Text("Each edge is with that step and all before it. Below zero, you gain.", "dim")
    show(chosen.heading("The steps to basic strategy"), table, note)


def _json_step(step: Step, rules: Rules) -> dict[str, object]:
    cells = [
        {"hand": row_name(row), "upcard": RANKS[upcard - 1], "code": code} for (row, upcard), code in step.cells.items()
    ]
    return {"rule": rule(step, rules), "reason": reason(step, rules), "cells": cells, "house_edge": step.house_edge}


def _chart(chosen: ChosenTable[Rules], counter: CardCounter | None, as_json: bool) -> None:
    basic = basic_chart(chosen.rules)
    indices = counter and counter.indices(chosen.rules)
    plays = [play for play in (indices.insurance, *indices.plays) if play] if indices else []
    if as_json:
        answer = {"upcards": _COLUMNS, **_json_rows(basic), "legend": basic.legend(), **chosen.json_keys()}
        click.echo(json.dumps({**answer, "indices": list(map(play_row, plays))} if counter else answer))
        return
    grids = [_grid(basic, kind, {(play.row, play.upcard) for play in plays}) for kind in basic.kinds]
    legend = Text("\n").join(Text.assemble(_cell(code), f" {meaning}") for code, meaning in basic.legend().items())
    blocks: list[RenderableType] = [*grids, legend]
    parts: list[RenderableType] = [
        chosen.heading("Basic strategy") + Text("\nYour hand is down the side, the dealer's upcard along the top."),
        *(Columns(blocks[first : first + 2], padding=(1, 2)) for first in range(0, len(blocks), 2)),
    ]
    parts += [note for word, note in _NOTES.items() if word in " ".join(basic.kinds)]
    if counter:
        parts.append(f"* Index plays for {counter.system.name}, by the {counter.system.count_name}, the best first:")
        parts.append(
            Columns([f"{words.hand(play)}: {words.rule(play)}" for play in plays], column_first=True, padding=(0, 3))
        )
    show(*parts)


def _json_rows(basic: Chart) -> dict[str, dict[str, tuple[str, ...]]]:
    """By the first word of their kind. All the free rows are together, where a doubled one needs its word."""
    rows: dict[str, dict[str, tuple[str, ...]]] = {}
    for row in basic.rows:
        label = f"doubled {row.label}" if row.kind == "free doubled" else row.label
        rows.setdefault(row.kind.split()[0], {})[label] = basic.codes(row)
    return rows


def _grid(basic: Chart, kind: Kind, marked: Collection[tuple[Row | None, int]]) -> Table:
    # A star is for one total, so its row is joined to no other.
    bands = basic.bands(kind, apart={row for row, _ in marked if row})
    grid = Table(box=None, padding=0)
    grid.add_column(kind.capitalize(), width=max(len(kind), 8), no_wrap=True)
    widths = [max(2, *map(len, codes)) for codes in zip(*(band.codes for band in bands), strict=True)]
    for column in _COLUMNS:
        grid.add_column(f" {column}", no_wrap=True)
    for band in bands:
        marks = ((band.rows[0], upcard) in marked for upcard in UPCARDS)
        grid.add_row(band.label, *map(_cell, band.codes, marks, widths))
    return grid


def _cell(code: str, marked: bool = False, width: int = 2) -> Text:
    return Text(f"{'*' if marked else ' '}{code:{width}}", _COLOURS[code[0]])
