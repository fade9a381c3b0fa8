"""What there is to show on each spot: its chips, whether they work, and what the last roll did to them."""

from typing import NamedTuple

from casino_tui.craps.bets import BETS, Family
from casino_tui.craps.settle import Result
from casino_tui.craps.view import Call, View
from casino_tui.money import Money
from casino_tui.tui.craps.dice import CrapsScene
from casino_tui.tui.craps.felt.center import DRAWERS


class Contents(NamedTuple):
    amount: Money = 0
    call: str = ""
    """Off, or on where that was asked for."""
    result: Result | None = None
    net: Money = 0
    collected: frozenset[int] = frozenset()
    """A side bet's progress."""

    @property
    def occupied(self) -> bool:
        return bool(self.amount or self.result)


BARE = Contents()
_SIDE_BETS = [bet for bet in BETS.values() if bet.family in (Family.FIRE, Family.BONUS)]


def contents(scene: CrapsScene) -> dict[str, Contents]:
    """For each spot that is not bare."""
    view = scene.view
    found = {name: Contents(stake.amount, _call(view, name)) for name, stake in view.stakes.items()}
    for outcome in (event.outcome for event in scene.events if event.outcome):
        if not outcome.to:
            found[outcome.name] = found.get(outcome.name, BARE)._replace(result=outcome.result, net=outcome.net)
        elif scene.event and scene.event.outcome and scene.event.outcome.to:
            found[outcome.to] = found[outcome.to]._replace(amount=0)  # The chips are still on their way.
    for bet in _SIDE_BETS:
        collected = view.marks.made if bet.family is Family.FIRE else view.marks.rolled & bet.needs
        found[bet.name] = found.get(bet.name, BARE)._replace(collected=collected)
    for tab, names in DRAWERS.items():
        if inside := [found[name] for name in names if name in found]:
            found[tab] = _summed(inside)
    return found


def _call(view: View, name: str) -> str:
    if not view.working(name):
        return "off"
    return "on" if view.call(name) is Call.ON else ""


def _summed(spots: list[Contents]) -> Contents:
    amount, net = sum(each.amount for each in spots), sum(each.net for each in spots)
    if not any(each.result for each in spots):
        return Contents(amount)
    return Contents(amount, result=Result.WIN if net > 0 else Result.LOSE if net else Result.PUSH, net=net)
