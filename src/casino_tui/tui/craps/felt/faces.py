"""What there is to show on each spot: its chips, whether they work, and what the last roll did to them."""

from typing import NamedTuple

from casino_tui.craps.bets import BETS, Family
from casino_tui.craps.settle import Result
from casino_tui.craps.view import Call
from casino_tui.money import Money
from casino_tui.tui.craps.dice import CrapsScene
from casino_tui.tui.craps.felt.layout import HOPS, HOPS_TAB


class Face(NamedTuple):
    amount: Money = 0
    call: str = ""
    """Off, or on where that was asked for."""
    result: Result | None = None
    net: Money = 0
    collected: frozenset[int] = frozenset()
    """A side bet's progress."""


BARE = Face()
_SIDE_BETS = [bet for bet in BETS.values() if bet.family in (Family.FIRE, Family.BONUS)]


def faces(scene: CrapsScene) -> dict[str, Face]:
    """For each spot that is not bare."""
    view = scene.view
    found = {
        name: Face(stake.amount, "off" if not view.working(name) else "on" * (stake.call is Call.ON))
        for name, stake in view.stakes.items()
    }
    for outcome in (event.outcome for event in scene.events if event.outcome):
        if not outcome.to:
            found[outcome.name] = found.get(outcome.name, BARE)._replace(result=outcome.result, net=outcome.net)
        elif scene.event and scene.event.outcome and scene.event.outcome.to:
            found[outcome.to] = found[outcome.to]._replace(amount=0)  # The chips are still on their way.
    for bet in _SIDE_BETS:
        collected = view.marks.made if bet.family is Family.FIRE else view.marks.rolled & bet.needs
        found[bet.name] = found.get(bet.name, BARE)._replace(collected=collected)
    if hops := [found[name] for name in HOPS if name in found]:
        net = sum(face.net for face in hops)
        result = (Result.WIN if net > 0 else Result.LOSE if net else Result.PUSH) if hops[0].result else None
        found[HOPS_TAB] = Face(sum(face.amount for face in hops), result=result, net=net)
    return found
