"""What both craps tables share."""

from collections.abc import Sequence

from casino_tui.casino.craps import CrapsSitting
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money
from casino_tui.tui.common.legacy_table import TableScreen

_SECONDS = {Kind.ROLL: 0.4, Kind.WIN: 0.15, Kind.LOSE: 0.15}
_FLOURISH = 0.6


class CrapsTable(TableScreen):
    sitting: CrapsSitting

    @property
    def view(self) -> View:
        view: View = self.shown.view
        return view

    def seconds(self, event: Event) -> float:
        # The puck goes off for a seven-out too, and that is no cause for a flourish.
        if event.kind is Kind.PUCK and not event.view.point and event.view.dice and sum(event.view.dice) != 7:
            return _FLOURISH
        return _SECONDS.get(event.kind, 0)

    def nets(self, events: Sequence[Event]) -> dict[str, Money]:
        decided = [event for event in events if event.outcome and event.outcome.decided]
        return {decided[0].view.name: sum(event.outcome.net for event in events if event.outcome)} if decided else {}
