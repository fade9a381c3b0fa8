"""Everything that a player at the table can see."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import TypeAlias

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, Bet, Family
from casino_tui.craps.rules import Rules
from casino_tui.money import Money
from casino_tui.table import Phase


class Call(StrEnum):
    AUTO = "auto"
    OFF = "off"
    ON = "on"


@dataclass(frozen=True, slots=True)
class Stake:
    amount: Money
    vig: Money = 0
    """Paid up front."""
    call: Call = Call.AUTO
    seen_roll: bool = False
    put: Money = 0
    """The part of a line bet that was put straight on its number."""

    @property
    def cost(self) -> Money:
        return self.amount + self.vig


Changes: TypeAlias = dict[str, Stake | None]
"""New stakes for some spots, with None for a spot left bare."""


@dataclass(frozen=True, slots=True)
class Marks:
    """The puck and the markers: all that a bet can need to know of earlier rolls."""

    point: int | None = None
    made: frozenset[int] = frozenset()
    """The different points that this shooter has made, for Fire."""
    rolled: frozenset[int] = frozenset()
    """The totals since the last 7, for All, Tall and Small."""

    def seven_out(self, total: int) -> bool:
        """Whether this total ends the shooter's turn."""
        return self.point is not None and total == 7

    def after(self, total: int, points: tuple[int, ...]) -> "Marks":
        if total == 7:
            return Marks() if self.point else Marks(None, self.made)
        rolled = self.rolled | {total}
        if total == self.point:
            return Marks(None, self.made | {total}, rolled)
        return Marks(self.point or (total if total in points else None), self.made, rolled)


def works(rules: Rules, bet: Bet, call: Call, point: int | None) -> bool:
    """Whether the next roll can win or lose this bet."""
    if call is not Call.AUTO:
        return call is Call.ON
    if point:
        return True
    return rules.hardways_on_come_out if bet.family is Family.HARD else not bet.off_on_come_out


@dataclass(frozen=True, slots=True)
class Memory:
    """What the dealer remembers of a player's bets, for `power` and `layout`."""

    wins: dict[str, Money] = field(default_factory=dict)
    """The last win on each spot that has not lost since."""
    opening: dict[str, Money] = field(default_factory=dict)
    """Each bet as it first was for this shooter, up to the first roll with both a point and a bet."""
    opened: bool = False
    """That roll has been made."""
    last_opening: dict[str, Money] = field(default_factory=dict)
    """That of the last shooter who was bet on."""


@dataclass(frozen=True, slots=True)
class Seat:
    """One player's part of the table. The fields are those of `View`."""

    name: str
    balance: Money
    stakes: dict[str, Stake] = field(default_factory=dict)
    last_bets: dict[str, Money] = field(default_factory=dict)
    last_net: Money | None = None
    undo: tuple[Changes, ...] = ()
    memory: Memory = field(default_factory=Memory)

    @property
    def bets(self) -> dict[str, Money]:
        return {name: stake.amount for name, stake in self.stakes.items()}

    @property
    def on_table(self) -> Money:
        return sum(stake.cost for stake in self.stakes.values())


@dataclass(frozen=True, slots=True)
class View:
    """The table, from the seat of the player whose turn it is to bet."""

    rules: Rules
    name: str
    balance: Money
    phase: Phase = Phase.BETTING
    stakes: dict[str, Stake] = field(default_factory=dict)
    marks: Marks = Marks()
    recent: tuple[Dice, ...] = ()
    """The latest rolls, oldest first."""
    shooter_rolls: int = 0
    last_bets: dict[str, Money] = field(default_factory=dict)
    """The bets of the last roll that had any."""
    last_net: Money | None = None
    """What the last round won or lost. At a full table a round is one roll."""
    undo: tuple[Changes, ...] = ()
    """What puts back each change since the last roll, oldest first."""
    memory: Memory = field(default_factory=Memory)
    others: tuple[Seat, ...] = ()
    """Those who share the dice, in table order."""
    turn: int = 0
    """This player's place among `seats`."""
    shooter: int = 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        own = Seat(self.name, self.balance, self.stakes, self.last_bets, self.last_net, self.undo, self.memory)
        return (*self.others[: self.turn], own, *self.others[self.turn :])

    def seating(self, seats: Sequence[Seat], turn: int) -> "View":
        """The same table with these players, from the seat of one of them."""
        own = {each.name: getattr(seats[turn], each.name) for each in fields(Seat)}
        return replace(self, **own, others=(*seats[:turn], *seats[turn + 1 :]), turn=turn)

    def turned_to(self, seat: int) -> "View":
        return self if seat == self.turn else self.seating(self.seats, seat)

    @property
    def full(self) -> bool:
        return self.rules.layout == "full"

    @property
    def point(self) -> int | None:
        return self.marks.point

    @property
    def dice(self) -> Dice | None:
        return self.recent[-1] if self.recent else None

    @property
    def bets(self) -> dict[str, Money]:
        return {name: stake.amount for name, stake in self.stakes.items()}

    @property
    def last_bet(self) -> Money:
        return self.last_bets.get("pass", 0)

    @property
    def on_table(self) -> Money:
        return sum(stake.cost for stake in self.stakes.values())

    @property
    def waiting(self) -> Money:
        """A pass-line table's bet that is not yet in play, which comes back on leaving."""
        return self.on_table if not self.full and self.phase is Phase.BETTING else 0

    @property
    def in_play(self) -> bool:
        """Whether the round stays open while the player is away."""
        if self.full:
            return self.phase is not Phase.LEFT and bool(self.point or any(seat.stakes for seat in self.seats))
        return self.phase is Phase.PLAYING

    def amount(self, name: str) -> Money:
        return self.stakes[name].amount if name in self.stakes else 0

    def call(self, name: str) -> Call:
        return self.stakes[name].call if name in self.stakes else Call.AUTO

    def working(self, name: str) -> bool:
        """Whether the bet on this spot, or one put there now, works on the next roll."""
        return works(self.rules, BETS[name], self.call(name), self.point)

    def restaked(self, changes: Changes, net: Money = 0) -> "View":
        """With these stakes, the difference going to or from the coconuts in hand, and `net` won besides."""
        stakes, balance = dict(self.stakes), self.balance + net
        for name, stake in changes.items():
            balance += stakes[name].cost if name in stakes else 0
            if stake:
                stakes[name] = stake
                balance -= stake.cost
            else:
                stakes.pop(name, None)
        return replace(self, stakes=stakes, balance=balance)
