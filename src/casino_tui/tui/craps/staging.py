"""How craps's events are shown."""

from collections.abc import Sequence

from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money
from casino_tui.tui.table.staging import Highlight, Staging

_SECONDS = {Kind.ROLL: 0.4, Kind.WIN: 0.15, Kind.LOSE: 0.15}
_FELT_SECONDS = {Kind.LOSE: 0.25, Kind.WIN: 0.45, Kind.TRAVEL: 0.3, Kind.PUCK: 0.2}
_FLOURISH_SECONDS = 0.6
_LONG_ROLL, _LONGER_ROLL = 20, 10
"""A shooter is cheered at this many rolls, which about one in sixteen reaches, and at every so many after."""


def _seconds(event: Event, _events: Sequence[Event]) -> float:
    # The puck goes off for a seven-out too, and that is no cause for a flourish.
    if event.kind is Kind.PUCK and not event.view.point and event.view.dice and sum(event.view.dice) != 7:
        return _FLOURISH_SECONDS
    return _SECONDS.get(event.kind, 0)


def _felt_seconds(event: Event, events: Sequence[Event]) -> float:
    """All the losers go together, and then all the winners, so a crowded felt is as quick as a bare one."""
    if event is not next(each for each in reversed(events) if each.kind is event.kind):
        return 0
    return max(_seconds(event, events), _FELT_SECONDS.get(event.kind, 0))


def _nets(events: Sequence[Event]) -> dict[str, Money]:
    nets: dict[str, Money] = {}
    for event in events:
        if event.outcome and event.outcome.decided:
            name = event.view.seats[event.seat].name
            nets[name] = nets.get(name, 0) + event.outcome.net
    return nets


def _worths(view: View) -> dict[str, Money]:
    return {seat.name: seat.balance + seat.on_table for seat in view.seats}


def _highlight(view: View, events: Sequence[Event], usual: Highlight | None) -> Highlight | None:
    # While a few coconuts are still riding, the last is not lost yet.
    if usual and (usual.happy or not (view.in_play and view.on_table)):
        return usual
    rolls = view.shooter_rolls if any(event.kind is Kind.ROLL for event in events) else 0
    return Highlight("Hot roll", f"{rolls} rolls") if rolls >= _LONG_ROLL and rolls % _LONGER_ROLL == 0 else None


PASS_LINE_STAGING = Staging(_seconds, _nets, _worths, _highlight)
FELT_STAGING = Staging(_felt_seconds, _nets, _worths, _highlight)
