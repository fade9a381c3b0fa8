"""A game of blackjack with its secrets, and the events that tell how it changed."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from casino_tui.blackjack.cards import Card, Counts, count_values, total
from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.payout import Reason, Result
from casino_tui.blackjack.view import Hand, Seat, View
from casino_tui.chance import Chance
from casino_tui.money import Money
from casino_tui.table import Phase


class Kind(StrEnum):
    SHUFFLE = "shuffle"
    LEAVE = "leave"
    BET = "bet"
    DEAL = "deal"
    CARD = "card"
    DEALER_CARD = "dealer-card"
    HOLE = "hole"
    SIDE_BET = "side-bet"
    """One is settled. In place of a hand, it has an index into the seat's side bets."""
    PEEK = "peek"
    TURN = "turn"
    MOVE = "move"
    STOOD = "stood"
    """A hand that has no choice left stands by itself."""
    BALANCE = "balance"
    """A balance changed away from the table."""
    REVEAL = "reveal"
    INSURANCE = "insurance"
    RESULT = "result"
    SETTLED = "settled"


class Fact(NamedTuple):
    kind: Kind
    seat: int = 0
    hand: int = 0
    detail: str = ""
    """A card, a move, a result and its reason, a payline, a turn's phase, or the unseen counts after a shuffle."""
    amount: Money = 0
    """What a move put up, what a bet won or lost, or a new balance."""


@dataclass(frozen=True, slots=True)
class Round:
    """All that was dealt, decided and paid."""

    seats: tuple[Seat, ...]
    """As they were just before the deal."""
    unseen: Counts
    facts: tuple[Fact, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """In the order dealt, the hole card among them."""
        return tuple(fact.detail for fact in self.facts if fact.kind in (Kind.CARD, Kind.DEALER_CARD, Kind.HOLE))


@dataclass(frozen=True, slots=True)
class Game:
    view: View
    shoe: tuple[Card, ...]
    """The cards still to come, next first."""
    chance: Chance
    hole: Card | None = None
    round: Round | None = None
    """None until the deal."""

    def __post_init__(self) -> None:
        view = self.view
        if any(hand.result and not hand.reason for seat in view.seats for hand in seat.hands):
            seats = (replace(seat, hands=tuple(with_reason(view, hand) for hand in seat.hands)) for seat in view.seats)
            object.__setattr__(self, "view", replace(view, seats=tuple(seats)))

    @property
    def whole(self) -> bool:
        """Whether the cards add up, as those read from a damaged file may not."""
        view = self.view
        hidden = [*self.shoe, *([self.hole] if self.hole else [])]
        hands = [hand for seat in view.seats for hand in seat.hands]
        shown = [*view.dealer, *(card for hand in hands for card in hand.cards)]
        if not {*hidden, *shown} <= set(view.rules.deck_cards) or not 0 <= view.turn < len(view.seats):
            return False
        if view.seat.computer or view.seats[: len(view.people)] != view.people:
            return False
        dealt = self.hole and self.round and view.dealer and all(hand.cards for hand in hands)
        if view.in_play and not (dealt and 0 <= view.hand_index < len(view.seat.hands)):
            return False
        return count_values(hidden) == view.unseen or view.phase is Phase.LEFT


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    view: View
    """The table just after it. Showing these in turn is the whole of an animation."""
    seat: int = 0
    hand: int = 0
    card: Card | None = None
    command: Command | None = None
    reason: str = ""
    """Why a player left."""


def with_reason(view: View, hand: Hand) -> Hand:
    """Formats 1 and 2 saved a result alone. Their rules had only these reasons for it."""
    reasons = {
        Result.BLACKJACK: Reason.BLACKJACK,
        Result.WIN: Reason.DEALER_BUST if total(view.dealer).points > 21 else Reason.HIGHER,
        Result.PUSH: Reason.BOTH_BLACKJACK if hand.natural else Reason.TIE,
        Result.LOSE: Reason.DEALER_BLACKJACK if view.dealer_natural else Reason.LOWER,
        Result.BUST: Reason.BUST,
        Result.SURRENDER: Reason.SURRENDER,
    }
    return replace(hand, reason=reasons[hand.result]) if hand.result else hand
