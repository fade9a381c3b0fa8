"""The options of `casino-tui simulate` that are blackjack's alone, and the strategies that they ask for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

import click

from casino_tui.blackjack.rules import Rules
from casino_tui.cli.counting import RAMP, RAMP_HELP, SYSTEM, TOP, TOP_HELP
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import NO_SIDE_BETS, ONE_SPOT, BlackjackStrategy, find_strategy
from casino_tui.odds.counting.ramp import Ramp, Spread
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack.counting import ramp_sentence


def _refuse_extras(ctx: click.Context, param: click.Parameter, given: str | None) -> None:
    if given is not None:
        raise Refused(NO_SIDE_BETS)


OPTIONS = [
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


class Options(TypedDict):
    """The values of `OPTIONS`."""

    ramp: tuple[Ramp | Spread, ...]
    top: int | None
    count: System | None


def strategies(names: Sequence[str], rules: Rules, seed: int, options: Options) -> tuple[BlackjackStrategy, ...]:
    if count := options["count"]:
        names = [*names, count.key]
    found = tuple(map(find_strategy, names or ["basic"]))
    if not any(strategy.counts for strategy in found):
        refuse_given(options)
    return tuple(each for strategy in found for each in _variants(strategy, options))


def refuse_given(options: Options) -> None:
    """For a question that has no use for these options."""
    if options["count"]:
        raise Refused("--count is for blackjack.")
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


def _variants(strategy: BlackjackStrategy, options: Options) -> Iterator[BlackjackStrategy]:
    """A counter for each ramp."""
    if not strategy.counter:
        yield strategy
        return
    ramps = options["ramp"]
    for ramp in ramps or [None]:
        name = f"{strategy.name} {ramp}" if len(ramps) > 1 else strategy.name
        yield replace(strategy, name=name, counter=replace(strategy.counter, top=options["top"], ramp=ramp))
