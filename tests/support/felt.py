"""Sitting at the full craps table, and reading its felt."""

from contextlib import asynccontextmanager

from casino_tui.money import COCONUT
from casino_tui.tui.craps.felt.widget import Felt
from tests.support.screens import visit

SIT = "1 enter"
_RIMS = str.maketrans("▐▌▸◂()", "      ")


@asynccontextmanager
async def seated(keys="", table="strip", auto_pass=False, standing_odds=0, **asked):
    """At an empty felt, unless standing bets are asked for."""
    async with visit(table=table, **asked) as v:
        v.casino.prefer(auto_pass=auto_pass, standing_odds=standing_odds)
        await v.press(f"{SIT} {keys}")
        yield v


def bets(v):
    return {name: amount // COCONUT for name, amount in v.app.screen.sitting.view.bets.items()}


def rolls(v):
    return len(v.app.screen.sitting.view.recent)


def area(v, name):
    felt = v.app.screen.query_one(Felt)
    return felt.laid_out.spots[name].translate(felt.region.offset)


def shown(v, name):
    """The words on one spot."""
    x, y, width, height = area(v, name)
    return " ".join(line[x : x + width] for line in v.text.splitlines()[y : y + height]).translate(_RIMS).split()
