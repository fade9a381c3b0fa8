"""`casino-tui simulate`: the lab from the command line."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Unpack

import click

from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.casino.tables import TableRequest
from casino_tui.cli import simulate_blackjack
from casino_tui.cli.chosen import ChosenTable, choose_table
from casino_tui.cli.counting import for_counting
from casino_tui.cli.dice import DICE
from casino_tui.cli.options import AMOUNT, Parsed, json_option, table_options
from casino_tui.cli.simulate_output import PageFormat, Remarks, for_people, for_scripts, system_keys
from casino_tui.craps.rolls import Rolls
from casino_tui.errors import Refused
from casino_tui.lab.craps import files
from casino_tui.lab.experiment import (
    MAX_STRATEGIES,
    SLOW_LENGTH,
    VISIT_LENGTH,
    Experiment,
    Visits,
    check_count,
    every_core,
    fresh_seed,
    parse_count,
)
from casino_tui.lab.games import Strategy
from casino_tui.lab.report import Report
from casino_tui.money import Money
from casino_tui.settings import TableRules
from casino_tui.words.lab import answers as lab
from casino_tui.words.lab import charts as lab_charts
from casino_tui.words.lab.systems import system_notes

COUNT = Parsed("count", parse_count)
EDGE_LENGTH = 10_000_000


class SimulateOptions(simulate_blackjack.BlackjackOptions):
    names: Sequence[str]
    rounds: int | None
    rolls: int | None
    visits: int | None
    balance: Money | None
    stop_win: Money | None
    stop_loss: Money | None
    dice: Rolls | None
    table: TableRequest
    seed: int
    jobs: int | None
    ascii_only: bool
    as_json: bool


@click.command(params=[*simulate_blackjack.OPTIONS])
@click.argument("game", type=click.Choice(["blackjack", "craps"], case_sensitive=False))
@click.option(
    "--strategy",
    "names",
    metavar="NAME|FILE",
    multiple=True,
    help="basic, or a count such as hi-lo; at craps a name, such as iron-cross, or a TOML file. Repeat it to compare.",
)
@click.option("--rounds", type=COUNT, help="Rounds of blackjack: in all, or in each visit.")
@click.option("--rolls", type=COUNT, help="Rolls at craps: in all, or in each visit.")
@click.option("--visits", type=COUNT, help="Play this many visits, each from --balance.")
@click.option("--balance", type=AMOUNT, help="What each visit starts with.")
@click.option("--stop-win", type=AMOUNT, help="End a visit once it is this far ahead.")
@click.option("--stop-loss", type=AMOUNT, help="End a visit once it is this far behind.")
@click.option("--dice", type=DICE, help='At craps: play just these rolls, like "34 66" or a file, and trace each.')
@table_options
@click.option("--seed", type=int, default=fresh_seed, help="Repeatable cards and dice.")
@click.option("--jobs", type=COUNT, help="How many cores to use. Default: all.")
@click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII only.")
@json_option
def simulate(game: str, **options: Unpack[SimulateOptions]) -> None:
    """Play a strategy many times, for its edge or for what it does to a balance.

    Ctrl+C stops early and prints the answer so far.
    """
    {"blackjack": _blackjack, "craps": _craps}[game](options)


def _blackjack(options: SimulateOptions) -> None:
    if options["rolls"] or options["dice"] is not None:
        raise Refused("Blackjack is counted in rounds, and has no dice: use --rounds.")
    table = choose_table(BLACKJACK, options["table"])
    strategies = simulate_blackjack.strategies(options["names"], table.rules, options)
    remarks = Remarks(
        lambda strategy, _: simulate_blackjack.json_keys(strategy, table.rules),
        lambda strategy, _: simulate_blackjack.notes(strategy, table.rules),
    )
    counts = any(strategy.counts for strategy in strategies)
    _answer(for_counting(table) if counts else table, strategies, options["rounds"], remarks, options)


def _craps(options: SimulateOptions) -> None:
    if options["rounds"]:
        raise Refused("Craps is counted in rolls: use --rolls.")
    simulate_blackjack.refuse_given(options)
    systems = tuple(map(files.find_strategy, options["names"] or ["pass-line"]))
    table = choose_table(CRAPS, options["table"])
    if (dice := options["dice"]) is None:
        remarks = Remarks(
            lambda system, result: system_keys(system, table.rules, result.fired, result.hourly.gain > 0),
            lambda system, result: system_notes(system, table.rules, result.fired),
        )
        _answer(table, systems, options["rolls"], remarks, options)
        return
    if options["rolls"] or options["visits"] or options["stop_win"] or options["stop_loss"]:
        raise Refused("--dice plays just those rolls, once. Leave out --rolls, --visits and the stops.")
    check_count("strategies side by side", len(systems), MAX_STRATEGIES)
    if not dice.dice:
        raise Refused('--dice holds no rolls. Give some, like "34 66", or a file.')
    from casino_tui.cli import simulate_dice

    page = None if options["as_json"] else PageFormat(options["ascii_only"])
    click.echo(simulate_dice.answer(table, systems, dice, options["balance"], page))


def _answer(
    table: ChosenTable[TableRules],
    strategies: tuple[Strategy, ...],
    length: int | None,
    remarks: Remarks,
    options: SimulateOptions,
) -> None:
    visits, jobs = _visits(options), options["jobs"] or every_core()
    usual = VISIT_LENGTH if visits else EDGE_LENGTH
    experiment = Experiment(table.rules, strategies, length or usual, visits, options["seed"], jobs)
    report = None
    try:
        from casino_tui.lab.runner import can_compile

        if not (compiled := can_compile()):
            click.echo(lab.SLOW_PATH, err=True)
            if not (length or visits):
                experiment = replace(experiment, length=SLOW_LENGTH)
        for latest in _watched(experiment, compiled):
            report = latest
    except KeyboardInterrupt:
        click.echo(f"\nStopped after {lab.progress(experiment, report)}.", err=True)
    if report and options["as_json"]:
        click.echo(json.dumps(for_scripts(experiment, report, table, remarks)))
    elif report:
        page = PageFormat(options["ascii_only"])
        click.echo(page.joined(for_people(experiment, report, table, remarks, page)))
    if not report or report.done < experiment.size:
        raise click.Abort


def _visits(options: SimulateOptions) -> Visits | None:
    visits, balance, stop_win, stop_loss = (
        options["visits"],
        options["balance"],
        options["stop_win"],
        options["stop_loss"],
    )
    if visits and balance:
        return Visits(visits, balance, stop_win, stop_loss)
    if visits:
        raise Refused("--visits needs --balance: what each visit starts with.")
    if balance or stop_win or stop_loss:
        raise Refused("--balance, --stop-win and --stop-loss describe visits: add --visits, as in --visits 10000.")
    return None


def _watched(experiment: Experiment, compiled: bool) -> Iterator[Report]:
    """The reports, behind a progress bar where someone is there to see it."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    from casino_tui.lab.runner import run

    columns = (
        BarColumn(20),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}", markup=False),
    )
    bar = Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=5)
    task = bar.add_task("Setting up", total=experiment.size)
    with ExitStack() as stack:
        if sys.stderr.isatty():
            stack.enter_context(bar)
        for report in stack.enter_context(closing(run(experiment, compiled))):
            so_far = f"{lab.figures(report.results[0])[0]} an hour"
            bar.update(task, completed=report.done, description=so_far.translate(lab_charts.TO_ASCII))
            yield report
