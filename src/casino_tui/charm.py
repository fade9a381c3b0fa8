"""What both games' charms have in common. Each game says what sets one off."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, TypeVar

Ratio = TypeVar("Ratio", float, Fraction)
"""What a bet gains for each coconut on it: -1 for a loss, and 0 for a push."""


@dataclass(frozen=True, eq=False)
class Charm:
    game: ClassVar[str]

    name: str
    line: str
    becomes: float | None = None
    """What a loss or a push is paid instead, if that is more."""
    adds: float = 0
    """What a win gains, for each time that the charm is set off."""
    times: float = 1
    """What a win is then multiplied by."""

    @property
    def key(self) -> str:
        return key_of(self.name)

    def changed(self, ratio: Ratio, count: int) -> Ratio:
        """A pay, once the charm has been set off this many times."""
        number = type(ratio)  # Craps keeps its fractions exact.
        if count and ratio <= 0 and self.becomes is not None:
            ratio = max(ratio, number(self.becomes))
        return (ratio + number(self.adds) * count) * number(self.times) if count and ratio > 0 else ratio


def key_of(name: str) -> str:
    """What a charm or a place is saved as."""
    return name.lower().replace(" ", "-")
