"""Where every shuffle and roll comes from: a value that can be saved, so that quitting changes nothing."""

import hashlib
import os
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

Dice: TypeAlias = tuple[int, int]
T = TypeVar("T")

KEY_BYTES = 32


@dataclass(frozen=True, slots=True)
class Chance:
    """A secret key and a count of uses. Each use returns its result and the `Chance` for the next one."""

    key: bytes
    uses: int = 0
    dice: tuple[Dice, ...] = ()
    """Rolls that come before any random one."""
    cards: tuple[str, ...] = ()
    """Cards that go on top of the next shoe."""

    @staticmethod
    def fresh() -> "Chance":
        return Chance(os.urandom(KEY_BYTES))

    @staticmethod
    def seeded(seed: int | str) -> "Chance":
        return Chance(hashlib.blake2b(str(seed).encode(), digest_size=KEY_BYTES).digest())

    def shuffle(self, items: Iterable[T]) -> tuple[list[T], "Chance"]:
        """Fisher-Yates. Python does not promise to keep its own shuffle, and a seed must keep its cards."""
        order, generator = list(items), self._generator()
        for last in range(len(order) - 1, 0, -1):
            picked = _below(last + 1, generator)
            order[last], order[picked] = order[picked], order[last]
        return order, replace(self, uses=self.uses + 1)

    def roll(self) -> tuple[Dice, "Chance"]:
        if self.dice:
            return self.dice[0], replace(self, dice=self.dice[1:])
        first, second = divmod(_below(36, self._generator()), 6)
        return (first + 1, second + 1), replace(self, uses=self.uses + 1)

    def _generator(self) -> random.Random:
        # A keyed hash for each use: what was dealt tells nothing about what comes next.
        return random.Random(hashlib.blake2b(self.uses.to_bytes(8), key=self.key).digest())


def _below(limit: int, generator: random.Random) -> int:
    """Any number from 0 up to `limit`, without it, each as likely: bits that come to more are thrown away."""
    while (number := generator.getrandbits(limit.bit_length())) >= limit:
        pass
    return number
