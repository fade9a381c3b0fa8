"""A day of the Daily, and a player's Tour."""

from typing import Annotated, Literal

from msgspec import Meta

from casino_tui.store.shapes import Natural, Shape, blackjack, craps

Card = Annotated[str, Meta(pattern="^[A2-9TJQK][SHDC]$")]
Move = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]


class Mistake(Shape):
    cards: list[Card]
    played: Move
    best: Move
    cost: Annotated[float, Meta(ge=0)]


class PlayedHand(Shape):
    upcard: Card
    net: int
    best_net: int
    mistakes: list[Mistake]


class Day(Shape):
    date: str
    hands: Annotated[list[PlayedHand], Meta(max_length=20)]
    game: blackjack.Game | None


class Bests(Shape):
    tours: Natural
    finished: Natural
    most_tables: Natural
    largest_purse: Natural
    fewest_rounds: Natural | None


class TourState(Shape):
    tables_won: Annotated[int, Meta(ge=0, le=6)]
    purse: Natural
    rounds_here: Natural
    rounds: Natural
    lost: bool
    bests: Bests
    blackjack_game: blackjack.Game | None
    craps_game: craps.Game | None
