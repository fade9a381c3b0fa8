"""The options that the counting commands share, and how they name a table."""

from dataclasses import replace

import click

from casino_tui.blackjack.rules import Rules
from casino_tui.cli.chosen import ChosenTable
from casino_tui.cli.options import Parsed
from casino_tui.odds.counting.coverage import check_counting
from casino_tui.odds.counting.plays import parse_top
from casino_tui.odds.counting.ramp import parse_ramp
from casino_tui.odds.counting.systems import HI_LO, SYSTEMS, parse_system
from casino_tui.words.blackjack.counting import summary_with_depth

SYSTEM = Parsed("name|tags", parse_system)
TOP = Parsed("number", parse_top)
RAMP = Parsed("bets", parse_ramp)
TOP_HELP = "Only this many of the most valuable index plays, and insurance. Default: all."
RAMP_HELP = (
    "Minimum bets at a true count of 1 or less, 2, 3 and so on (1,2,4,6,8); "
    "counts with their bets, where 0 sits out (-1:0,0:1,2:8); or a spread, for its best ramp (1-12)."
)

count_option = click.option(
    "--count",
    "system",
    type=SYSTEM,
    default=HI_LO.key,
    help=f"{', '.join(SYSTEMS)}, or ten tags from the ace to the ten. Default: {HI_LO.key}.",
)
top_option = click.option("--top", type=TOP, help=TOP_HELP)


def for_counting(table: ChosenTable[Rules]) -> ChosenTable[Rules]:
    """The table with the depth of its deal in its heading and its JSON, or a refusal if it cannot be counted."""
    check_counting(table.rules)
    penetration = None if table.rules.shuffle == "every-round" else table.rules.penetration
    return replace(table, summary=summary_with_depth(table.rules), more_keys={"penetration": penetration})
