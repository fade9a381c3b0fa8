"""A game of craps with its secret, and the events that tell how it changed."""

from dataclasses import dataclass
from enum import StrEnum

from casino_tui.chance import Chance, Dice
from casino_tui.craps.settle import Outcome
from casino_tui.craps.view import Marks, Stake, View
from casino_tui.money import Money


@dataclass(frozen=True, slots=True)
class Round:
    """A pass-line bet from its come-out to its decision, or one roll at a full table."""

    stakes: dict[str, Stake]
    """As they stood before the first roll."""
    marks: Marks
    """Likewise."""
    rolls: tuple[Dice, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def bets(self) -> dict[str, Money]:
        return {name: stake.amount for name, stake in self.stakes.items()}

    @property
    def net(self) -> Money:
        return sum(outcome.net for outcome in self.outcomes)

    @property
    def stake(self) -> Money:
        """What was put down on the bets that won, lost or pushed, with any vig paid up front."""
        return sum(outcome.stake + outcome.vig for outcome in self.outcomes if outcome.decided)


@dataclass(frozen=True, slots=True)
class Game:
    view: View
    chance: Chance
    round: Round | None = None
    """That of the player who called for the last roll, and None until the first."""


class Kind(StrEnum):
    LEAVE = "leave"
    BET = "bet"
    """The stake on a spot changed, and there is still one there."""
    TAKE = "take"
    CALL = "call"
    ROLL = "roll"
    """The dice are down. The puck and the money have not moved yet."""
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    TRAVEL = "travel"
    RETURNED = "returned"
    PUCK = "puck"
    """The point went on or off."""
    TURN = "turn"
    """It is another player's turn to bet."""
    SHOOTER = "shooter"
    """The dice passed to another player."""
    SETTLED = "settled"
    """`Game.round` is complete."""


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    view: View
    """The table just after it. Showing these in turn is the whole of an animation."""
    bet: str | None = None
    amount: Money = 0
    """What was added to the spot: negative for what came off it."""
    outcome: Outcome | None = None
    """What a roll did to the bet, with its stake and net."""
    notice: str = ""
    """Advice on a bet that was accepted."""
    reason: str = ""
    """Why the player was sent away."""
    seat: int = 0
    """Whose bet it was, by place in `view.seats`."""
    rounds: tuple[Round, ...] = ()
    """Once settled: each seat's."""
