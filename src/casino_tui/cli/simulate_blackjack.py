"""The options of `casino-tui simulate` that are blackjack's alone, and the strategies that they ask for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

import click

from casino_tui.blackjack.rules import Rules
from casino_tui.cli.options import Parsed
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import BlackjackStrategy, find_strategy, parse_ramp

OPTIONS = [
    click.Option(
        ["--ramp"],
        type=Parsed("bets", parse_ramp),
        help="For hi-lo: minimum bets at a true count of 1 or less, 2, 3 and so on. Default: 1,2,4,6,8.",
    ),
]


class Options(TypedDict):
    """The values of `OPTIONS`."""

    ramp: tuple[int, ...] | None


def strategies(names: Sequence[str], rules: Rules, seed: int, options: Options) -> tuple[BlackjackStrategy, ...]:
    found = tuple(map(find_strategy, names or ["basic"]))
    if not (ramp := options["ramp"]):
        return found
    if not any(strategy.counts for strategy in found):
        refuse_given(options)
    return tuple(replace(strategy, ramp=ramp) if strategy.counts else strategy for strategy in found)


def refuse_given(options: Options) -> None:
    """For a question that has no use for these options."""
    if options["ramp"]:
        raise Refused("--ramp is for the hi-lo strategy at blackjack.")
