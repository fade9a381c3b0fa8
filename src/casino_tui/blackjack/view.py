"""Everything that a player at the table can see. The hole card and the order of the shoe are not here."""

from dataclasses import dataclass
from functools import lru_cache

from casino_tui.blackjack.cards import Card, Counts, Total, total, value
from casino_tui.blackjack.holding import Holding, Stake, suits_of
from casino_tui.blackjack.payout import Pay, Reason, Result
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.money import Money
from casino_tui.table import Phase

_total = lru_cache(maxsize=64)(total)
"""One command asks for each hand's total many times."""


@dataclass(frozen=True, slots=True)
class Hand:
    bet: Money
    """The player's own coconuts on it."""
    cards: tuple[Card, ...] = ()
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    stood: bool = False
    result: Result | None = None
    net: Money = 0
    """What the hand won or lost, once it has a result."""
    spot: int = 0
    """Which of the player's spots it is on."""
    free: Money = 0
    """What the house has put up for it."""
    stake: Stake = Stake.FIRST
    free_double: bool = False
    reason: Reason | None = None

    @property
    def holding(self) -> Holding:
        values = tuple(map(value, self.cards))
        double = Stake.FREE if self.free_double else Stake.PAID if self.doubled else None
        split_from = values[0] if self.split else 0
        return Holding(values, split_from, self.stake, double, suits_of(self.cards), self.surrendered)

    @property
    def total(self) -> Total:
        return _total(self.cards)

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total.points == 21

    @property
    def bust(self) -> bool:
        return self.total.points > 21

    def net_at(self, paid: Pay, first_bet: Money) -> Money:
        return round(paid.on_stake * first_bet + paid.on_double * (self.bet + self.free - first_bet))


@dataclass(frozen=True, slots=True)
class SideStake:
    bet: SideBet
    amount: Money
    payline: str = ""
    """The name of the line that won."""
    net: Money | None = None
    """What it won or lost, once that is known."""


@dataclass(frozen=True, slots=True)
class Seat:
    """One player, with all their spots."""

    name: str
    balance: Money
    bet: Money
    """The first bet of this round, on each spot. It is 0 for someone who skips the round."""
    hands: tuple[Hand, ...] = ()
    """In the order played, spot by spot. Empty until the deal."""
    insurance: Money = 0
    insurance_net: Money | None = None
    """What insurance won or lost, once that is known."""
    last_bet: Money = 0
    spots: int = 1
    side_bets: tuple[SideStake, ...] = ()
    last_side_bets: tuple[SideStake, ...] = ()
    computer: bool = False
    """Its balance is only what one round could need."""

    @property
    def first_stake(self) -> Money:
        """All that was put down before the deal."""
        return self.bet * self.spots + sum(stake.amount for stake in self.side_bets)

    @property
    def waiting(self) -> Money:
        """Bets not yet in play, which come back on leaving."""
        return 0 if self.hands else self.first_stake

    @property
    def on_table(self) -> Money:
        if not self.hands:
            return self.first_stake
        insurance = self.insurance if self.insurance_net is None else 0
        side = sum(stake.amount for stake in self.side_bets if stake.net is None)
        return insurance + side + sum(hand.bet for hand in self.hands if hand.result is None)

    @property
    def net(self) -> Money:
        side = sum(stake.net or 0 for stake in self.side_bets)
        return sum(hand.net for hand in self.hands) + (self.insurance_net or 0) + side

    def on_side(self, bet: SideBet) -> Money:
        return sum(stake.amount for stake in self.side_bets if stake.bet is bet)

    def on_spot(self, spot: int) -> list[int]:
        """The indices of the hands there."""
        return [index for index, hand in enumerate(self.hands) if hand.spot == spot]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seats: tuple[Seat, ...]
    """The people, and after them any computer players. `order` is how they sit."""
    unseen: Counts
    """The shoe and the hole card together, by value."""
    phase: Phase = Phase.BETTING
    dealer: tuple[Card, ...] = ()
    """The dealer's face-up cards."""
    hole_down: bool = False
    turn: int = 0
    hand_index: int = 0
    ran_dry: bool = False
    """The discards were shuffled back in mid-round."""

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def order(self) -> list[int]:
        """The seats' indices as they are dealt to and act: computer players first."""
        return sorted(range(len(self.seats)), key=lambda index: not self.seats[index].computer)

    @property
    def seat(self) -> Seat:
        return self.seats[self.turn]

    @property
    def hand(self) -> Hand:
        return self.seat.hands[self.hand_index]

    @property
    def spot_hands(self) -> list[int]:
        """The indices of the hand in play and of those split from the same spot."""
        return self.seat.on_spot(self.hand.spot)

    @property
    def cards_left(self) -> int:
        return sum(self.unseen) - self.hole_down

    @property
    def shuffle_due(self) -> bool:
        return self.ran_dry or self.rules.shoe_size - self.cards_left >= self.rules.cut_card

    @property
    def dealer_natural(self) -> bool:
        return len(self.dealer) == 2 and total(self.dealer).points == 21

    @property
    def in_play(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)
