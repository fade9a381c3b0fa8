"""The options of `casino-tui simulate` that are blackjack's alone, and the strategies that they ask for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

import click

from casino_tui.blackjack.rules import Rules
from casino_tui.cli.counting import RAMP, RAMP_HELP, SYSTEM, TOP, TOP_HELP
from casino_tui.document import one_line
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import BASIC, NO_SIDE_BETS, ONE_SPOT, BlackjackStrategy, find_strategy
from casino_tui.odds.chart_file import read_chart
from casino_tui.odds.counting.ramp import Ramp, Spread
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack.counting import ramp_sentence


def _refuse_extras(ctx: click.Context, param: click.Parameter, given: str | None) -> None:
    if given is not None:
        raise Refused(NO_SIDE_BETS)


OPTIONS = [
    click.Option(["--chart"], type=Path, metavar="FILE", multiple=True, help="Your own chart, a CSV file. Repeatable."),
    click.Option(["--ramp"], type=RAMP, multiple=True, help=f"For a count. {RAMP_HELP} Repeat it to compare."),
    click.Option(["--top"], type=TOP, help=TOP_HELP),
    click.Option(["--count"], type=SYSTEM, help="The same as --strategy, for a count."),
    click.Option(
        ["--spots", "--side-bet", "--side-bets"],
        is_flag=False,
        flag_value="",
        hidden=True,
        expose_value=False,
        callback=_refuse_extras,
    ),
]


class BlackjackOptions(TypedDict):
    """The values of `OPTIONS`."""

    chart: tuple[Path, ...]
    ramp: tuple[Ramp | Spread, ...]
    top: int | None
    count: System | None


def strategies(names: Sequence[str], rules: Rules, options: BlackjackOptions) -> tuple[BlackjackStrategy, ...]:
    if count := options["count"]:
        names = [*names, count.key]
    found = [*(_own_chart(file, rules) for file in options["chart"]), *map(find_strategy, names)] or [BASIC]
    if not any(strategy.counts for strategy in found):
        _refuse_counting(options)
    return tuple(each for strategy in found for each in _variants(strategy, options))


def refuse_given(options: BlackjackOptions) -> None:
    """For a question that has no use for these options."""
    if options["count"] or options["chart"]:
        raise Refused(f"{'--count' if options['count'] else '--chart'} is for blackjack.")
    _refuse_counting(options)


def _refuse_counting(options: BlackjackOptions) -> None:
    if options["ramp"] or options["top"] is not None:
        flag = "--ramp" if options["ramp"] else "--top"
        raise Refused(f"{flag} is for the hi-lo strategy at blackjack, or another count.")


def json_keys(strategy: BlackjackStrategy, rules: Rules) -> dict[str, object]:
    """What a counter's answer says of its bets."""
    return {"ramp": strategy.ramp_at(rules).by_count()} if strategy.counter else {}


def notes(strategy: BlackjackStrategy, rules: Rules) -> Iterator[str]:
    """How a strategy bet, for people."""
    if counter := strategy.counter:
        ramp = counter.ramp_at(rules)
        if isinstance(counter.ramp, Spread):
            yield f"The ramp for a spread of {counter.ramp} is {ramp}."
        yield ramp_sentence(ramp, rules, counter.system)
    if rules.side_bets:
        yield ONE_SPOT


def _own_chart(file: Path, rules: Rules) -> BlackjackStrategy:
    about = "Your own chart, at the minimum bet, without insurance."
    return BlackjackStrategy(one_line(file.stem, 30), about, chart=read_chart(file, rules))


def _variants(strategy: BlackjackStrategy, options: BlackjackOptions) -> Iterator[BlackjackStrategy]:
    """A counter for each ramp."""
    if not strategy.counter:
        yield strategy
        return
    ramps = options["ramp"]
    for ramp in ramps or [None]:
        name = f"{strategy.name} {ramp}" if len(ramps) > 1 else strategy.name
        yield replace(strategy, name=name, counter=replace(strategy.counter, top=options["top"], ramp=ramp))
