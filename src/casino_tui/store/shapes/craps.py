"""A saved game of craps, a finished round, and their settings."""

from typing import Annotated, Literal

from msgspec import Meta

from casino_tui.store.shapes import Chance, Face, Natural, Shape

Total = Annotated[int, Meta(ge=2, le=12)]


class Rules(Shape):
    name: str
    min_bet: Natural
    max_bet: Natural
    layout: Literal["pass-line", "full"]
    odds: Annotated[str, Meta(pattern="^(3-4-5|100|[1-9][0-9]?)$")]
    field_12: Literal[2, 3]
    vig: Literal["on-win", "up-front"]
    hardways_on_come_out: bool
    crapless: bool
    put_bets: bool


class Stake(Shape):
    amount: Natural
    vig: Natural
    call: Literal["auto", "off", "on"]
    seen_roll: bool
    put: Natural


class Marks(Shape):
    point: Total | None
    made: list[Total]
    rolled: list[Total]


class Outcome(Shape):
    name: str
    result: Literal["returned", "lose", "push", "win", "travel"]
    stake: Natural
    net: int
    vig: Natural
    stays: bool
    to: str | None


class Memory(Shape):
    wins: dict[str, Natural]
    opening: dict[str, Natural]
    opened: bool
    last_opening: dict[str, Natural]


class Seat(Shape):
    name: str
    balance: Natural
    stakes: dict[str, Stake]
    last_bets: dict[str, Natural]
    last_net: int | None
    undo: list[dict[str, Stake | None]]
    memory: Memory


class View(Seat):
    rules: Rules
    phase: Literal["betting", "playing", "settled", "left"]
    marks: Marks
    recent: list[tuple[Face, Face]]
    shooter_rolls: Natural
    others: Annotated[list[Seat], Meta(max_length=4)]
    turn: Natural
    shooter: Natural


class Round(Shape):
    stakes: dict[str, Stake]
    marks: Marks
    rolls: Annotated[list[tuple[Face, Face]], Meta(min_length=1)]
    outcomes: list[Outcome]


class Game(Shape):
    view: View
    chance: Chance
    round: Round | None
