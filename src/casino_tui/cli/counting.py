"""The options that the counting commands share."""

import click

from casino_tui.cli.options import Parsed
from casino_tui.odds.counting.plays import parse_top
from casino_tui.odds.counting.ramp import parse_ramp
from casino_tui.odds.counting.systems import HI_LO, SYSTEMS, parse_system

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
