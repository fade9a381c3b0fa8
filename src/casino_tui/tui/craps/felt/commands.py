"""The commands that the felt's keys make, where the cursor is."""

from casino_tui.craps.bets import BETS, ODDS_BEHIND
from casino_tui.craps.moves import Command, Move, next_call, objection
from casino_tui.craps.view import Call, View

_ON_THE_SPOT = (Move.TAKE, Move.PRESS, Move.POWER)


def command_for(view: View, spot: str, name: str) -> Command:
    """`name` is a move's, or "call" or "call-all" for whichever of off, on and auto comes next."""
    if name == "call":
        return Command(next_call(view, spot), spot)
    if name == "call-all":
        calls = {stake.call for name, stake in view.stakes.items() if BETS[name].takes_calls}
        return Command(Move.ON if calls == {Call.OFF} else Move.AUTO if calls == {Call.ON} else Move.OFF)
    here = Command(Move(name), spot)
    if here.move is Move.MAX_ODDS and (spot in ODDS_BEHIND or BETS[spot].flat) and not objection(view, here):
        return here
    return here if here.move in _ON_THE_SPOT else Command(here.move)
