"""Following a system at a real table. It only proposes: nothing is bet until the player accepts."""

from collections.abc import Sequence
from contextlib import suppress

from casino_tui.craps.moves import Command, plan
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.errors import Refused
from casino_tui.lab.craps.player import Player
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.money import Money


class Follower:
    def __init__(self, strategy: CrapsStrategy, view: View) -> None:
        """For the player whose view this is. It is refused if the table does not take one of the system's bets."""
        self.strategy, self.name = strategy, view.name
        self._player = Player(strategy, view.rules)
        self._accepted = False

    def saw(self, events: Sequence[Event]) -> None:
        if roll := next((event for event in events if event.kind is Kind.ROLL), None):
            names = [seat.name for seat in roll.view.seats]
            if self.name in names:
                self._player.saw(events, names.index(self.name))
            self._accepted = False

    def proposal(self, view: View) -> tuple[list[Command], dict[str, Money]]:
        """The orders that can be followed now, and the amounts that they leave on the spots that they change."""
        if self._accepted or view.name != self.name:
            return [], {}
        commands, after = [], view
        for order in self._player.before_roll(view).orders:
            with suppress(Refused):  # The player may have changed the felt since the system looked.
                changed = after.restaked(plan(after, order.command))
                if changed.stakes != after.stakes:
                    commands.append(order.command)
                    after = changed
        spots = (name for name in (*view.stakes, *after.stakes) if after.amount(name) != view.amount(name))
        return commands, {name: after.amount(name) for name in spots}

    def accept(self, view: View) -> list[Command]:
        commands, _ = self.proposal(view)
        self._accepted = True
        return commands
