"""What there is to show on each spot: its chips, whether they work, and what the last roll did to them."""

from collections import Counter
from typing import NamedTuple

from casino_tui.craps.bets import BETS, Family
from casino_tui.craps.settle import Result
from casino_tui.craps.view import Call, View
from casino_tui.money import Money
from casino_tui.tui.craps.dice import CrapsScene
from casino_tui.tui.craps.felt.center import DRAWERS
from casino_tui.tui.craps.felt.company import Badge, badges


class Contents(NamedTuple):
    amount: Money = 0
    call: str = ""
    """Off, or on where that was asked for."""
    result: Result | None = None
    net: Money = 0
    collected: frozenset[int] = frozenset()
    """A side bet's progress."""
    proposed: Money | None = None
    key: str = ""
    """A jump key, which is shown in place of the chips."""
    badge: Badge | None = None
    """In company, whose bet this is."""
    others: tuple[tuple[Badge, Money], ...] = ()

    @property
    def occupied(self) -> bool:
        return bool(self.amount or self.result or self.others or self.key) or self.proposed is not None


BARE = Contents()
_SIDE_BETS = [bet for bet in BETS.values() if bet.family in (Family.FIRE, Family.BONUS)]


def contents(scene: CrapsScene) -> dict[str, Contents]:
    """For each spot that is not bare."""
    view = scene.view
    found = {name: Contents(stake.amount, _call(view, name)) for name, stake in view.stakes.items()}
    for outcome in (event.outcome for event in scene.events if event.outcome and event.seat == view.turn):
        if not outcome.to:
            found[outcome.name] = found.get(outcome.name, BARE)._replace(result=outcome.result, net=outcome.net)
        elif scene.event and scene.event.outcome and scene.event.outcome.to:
            found[outcome.to] = found[outcome.to]._replace(amount=0)  # The chips are still on their way.
    if view.others:
        by_seat = badges(view)
        found = {name: own._replace(badge=by_seat[view.turn]) for name, own in found.items()}
        for place, seat in enumerate(view.seats):
            for name, amount in seat.bets.items() if place != view.turn else ():
                held = found.get(name, BARE)
                found[name] = held._replace(others=(*held.others, (by_seat[place], amount)))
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
    others: Counter[Badge] = Counter()
    for each in spots:
        others.update(dict(each.others))
    badge = next((each.badge for each in spots if each.badge), None)
    summed = Contents(amount, net=net, badge=badge, others=tuple(others.items()))
    if not any(each.result for each in spots):
        return summed
    return summed._replace(result=Result.WIN if net > 0 else Result.LOSE if net else Result.PUSH)
