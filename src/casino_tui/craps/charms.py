"""The Tour's charms and twists at craps. `settle` applies those that `Rules.charms` names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.charm import Charm
from casino_tui.craps.bets import Family

_LINE = (Family.LINE, Family.ODDS)


class Roll(NamedTuple):
    dice: Dice
    total: int
    point: int | None
    """As it was before the roll."""


@dataclass(frozen=True, eq=False)
class RollCharm(Charm):
    game = "craps"

    count: Callable[[Roll], int] = lambda roll: 1
    """How many times a roll sets it off."""
    bets: tuple[Family, ...] = tuple(Family)
    """Those that it works for."""


TWISTS = (
    RollCharm("Harbour", "The pass line and its odds pay an extra half bet.", adds=0.5, bets=_LINE),
    RollCharm(
        "Volcano",
        "2, 3, 11 and 12 are points too, and pay an extra bet.",
        adds=1,
        count=lambda roll: roll.total in (2, 3, 11, 12),
    ),
    RollCharm(
        "Fish Market",
        "The field pays 2 to 1 on a 3 or an 11 too.",
        adds=1,
        count=lambda roll: roll.total in (3, 11),
        bets=(Family.FIELD,),
    ),
    RollCharm(
        "Ferry", "A win on a 6 or an 8 pays an extra half bet.", adds=0.5, count=lambda roll: roll.total in (6, 8)
    ),
)
CHARMS = (
    RollCharm(
        "Tide Pool", "The field wins on a 5 too.", becomes=1, count=lambda roll: roll.total == 5, bets=(Family.FIELD,)
    ),
    RollCharm("Sea Turtle", "A 7 hands your place bets back.", becomes=0, bets=(Family.PLACE,)),
    RollCharm(
        "Soft Shell",
        "A hardway that comes easy wins half its bet.",
        becomes=0.5,
        count=lambda roll: roll.total != 7,
        bets=(Family.HARD,),
    ),
    RollCharm(
        "Anchor",
        "A seven-out hands back the pass line and its odds.",
        becomes=0,
        count=lambda roll: roll.total == 7,
        bets=_LINE,
    ),
    RollCharm("Sunrise", "A win on a come-out roll pays an extra bet.", adds=1, count=lambda roll: roll.point is None),
    RollCharm(
        "Harpoon",
        "When the point is made, each win pays an extra bet.",
        adds=1,
        count=lambda roll: roll.total == roll.point,
    ),
    RollCharm("Shark", "A win on a 7 pays two extra bets.", adds=2, count=lambda roll: roll.total == 7),
    RollCharm(
        "Sea Snake", "A win pays an extra bet for each die that shows 1.", adds=1, count=lambda roll: roll.dice.count(1)
    ),
    RollCharm(
        "Six Pack", "A win pays an extra bet for each die that shows 6.", adds=1, count=lambda roll: roll.dice.count(6)
    ),
    RollCharm("Outrigger", "A win on a 4 or a 10 pays an extra bet.", adds=1, count=lambda roll: roll.total in (4, 10)),
    RollCharm(
        "Maracas",
        "A win on doubles pays half as much again.",
        times=1.5,
        count=lambda roll: roll.dice[0] == roll.dice[1],
    ),
    RollCharm("Parrot", "A win on a 5 or a 9 pays twice.", times=2, count=lambda roll: roll.total in (5, 9)),
    RollCharm("Compass", "The pass line and its odds pay twice.", times=2, bets=_LINE),
    RollCharm("Fishing Net", "The field pays half as much again.", times=1.5, bets=(Family.FIELD,)),
    RollCharm("Deckchair", "Place bets pay twice.", times=2, bets=(Family.PLACE,)),
)
"""In the order in which they pay: those that save a bet, those that add, and those that multiply."""
BY_KEY = {charm.key: charm for charm in (*TWISTS, *CHARMS)}
