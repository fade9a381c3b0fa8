"""A saved game of blackjack, a finished round, and their settings."""

from typing import Annotated, Literal

from msgspec import Meta

from casino_tui.store.shapes import Chance, Natural, Shape

Counts = tuple[Natural, Natural, Natural, Natural, Natural, Natural, Natural, Natural, Natural, Natural]
FactKind = Literal[
    "deal",
    "card",
    "dealer-card",
    "hole",
    "shuffle",
    "side-bet",
    "peek",
    "turn",
    "move",
    "stood",
    "balance",
    "reveal",
    "insurance",
    "result",
    "settled",
]


class Rules(Shape):
    name: str
    min_bet: Natural
    max_bet: Natural
    decks: Annotated[int, Meta(ge=1, le=8)]
    dealer: Literal["s17", "h17", "s16"]
    blackjack_pays: Literal["3:2", "6:5", "1:1"]
    natural_always_wins: bool
    peek: bool
    dealer_plays_after_bust: bool
    double: Literal["one-card", "raise"]
    double_on: Literal["any", "9-11", "10-11"]
    double_after_split: bool
    max_hands: Literal[2, 3, 4]
    resplit_aces: bool
    hit_split_aces: bool
    surrender: bool
    insurance: bool
    penetration: float
    surrender_against_ace: bool
    shuffle: Literal["cut-card", "every-round"]
    others: Literal[0, 1, 2, 3, 4]
    side_bets: bool


class Hand(Shape):
    bet: Natural
    cards: list[str]
    split: bool
    doubled: bool
    surrendered: bool
    stood: bool
    result: Literal["blackjack", "win", "push", "lose", "bust", "surrender"] | None
    net: int
    spot: Literal[0, 1, 2]


class SideStake(Shape):
    bet: Literal["pairs", "21+3"]
    amount: Natural
    payline: str
    net: int | None


class Seat(Shape):
    name: str
    balance: Natural
    bet: Natural
    hands: list[Hand]
    insurance: Natural
    insurance_net: int | None
    last_bet: Natural
    spots: Literal[1, 2, 3]
    side_bets: list[SideStake]
    last_side_bets: list[SideStake]
    computer: bool


class View(Shape):
    rules: Rules
    seats: list[Seat]
    unseen: Counts
    phase: Literal["betting", "insurance", "playing", "settled", "left"]
    dealer: list[str]
    hole_down: bool
    turn: Natural
    hand_index: Natural
    ran_dry: bool


class Round(Shape):
    seats: list[Seat]
    unseen: Counts
    facts: list[tuple[FactKind, Natural, Natural, str, int]]
    """Each is a kind, a seat, a hand, a detail and an amount."""


class Game(Shape):
    view: View
    shoe: list[str]
    chance: Chance
    hole: str | None
    round: Round | None
