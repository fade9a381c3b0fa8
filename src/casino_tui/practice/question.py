"""What every question has: a topic, and a few answers of which one is right."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, TypeAlias

from casino_tui.blackjack.moves import Move
from casino_tui.errors import Refused, quoted
from casino_tui.money import MAX_TYPED
from casino_tui.odds.counting.systems import plain_signs

Answer: TypeAlias = Move | float

CHOICES = 4
USUAL_COST = 0.1
"""The weight, in bets, of a miss that has no price of its own."""
_BELIEVABLE = 6
"""A wrong count further off than this would tempt nobody."""


@dataclass(frozen=True, slots=True)
class Question:
    UNIT: ClassVar[int] = 1
    """What a typed 1 stands for."""

    topic: str
    choices: tuple[Answer, ...]
    right: Answer

    def cost(self, answer: Answer) -> float | None:
        """What giving this answer costs, in bets. None if it is no mistake."""
        return None if answer == self.right else USUAL_COST

    def read(self, typed: str) -> float:
        """A typed number: 3, -1.5, 2½ or 1,200."""
        text = re.sub(r" |,(?=[0-9]{3}\b)", "", plain_signs(typed[: MAX_TYPED + 1])).replace(",", ".")
        if len(typed) > MAX_TYPED or not re.fullmatch(r"[+-]?([0-9]{1,10}\.?|[0-9]{0,10}\.[0-9]{1,2})", text):
            raise Refused(f"{quoted(typed)} is not a number, like 3, -2 or 1.5.")
        return round(float(text) * self.UNIT, 2)


def choices(
    right: float, slips: Iterable[float], chance: Random, step: float = 1, least: float | None = None
) -> tuple[float, ...]:
    """The right number among wrong ones, in rising order. `slips` are the likely mistakes, and near misses fill up.

    The right one's place is drawn first, so that neither its place nor its being in the middle gives it away.
    """
    likely = sorted(set(slips))
    chance.shuffle(likely)
    near = [right + side * step * distance for distance in range(1, CHOICES) for side in (-1, 1)]
    wrong = [each for each in dict.fromkeys([*likely, *near]) if least is None or each >= least]
    below = [each for each in wrong if each < right][: chance.randrange(CHOICES)]
    above = [each for each in wrong if each > right][: CHOICES - 1 - len(below)]
    return tuple(sorted([*below, right, *above]))


def near_counts(right: float, slips: Iterable[float], chance: Random, step: float = 1) -> tuple[float, ...]:
    return choices(right, (slip for slip in slips if abs(slip - right) <= _BELIEVABLE), chance, step)
