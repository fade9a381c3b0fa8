"""Bet ramps: how many minimum bets go out at each count."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Self

from casino_tui.blackjack.rules import Rules
from casino_tui.errors import Refused, quoted
from casino_tui.money import Money
from casino_tui.odds.counting.systems import HI_LO, System, plain_signs

MAX_LISTED = 10
MAX_BETS = 1000
MAX_COUNT = 127
"""A count beyond this, either way, is taken as this."""
USUAL_BETS = (1, 2, 4, 6, 8)
"""At a Hi-Lo true count of 1 or less, of 2, of 3 and so on."""
_MAX_TYPED = 2500


@dataclass(frozen=True, slots=True)
class Ramp:
    steps: tuple[tuple[int, int], ...]
    """Rising counts, each with its minimum bets. Each holds up to the next, and the first below it too. 0 sits out."""
    listed: bool = field(default=False, compare=False)
    """It was written as bets alone, for true counts from 1 up."""

    @classmethod
    def of(cls, bets: Iterable[tuple[int, int]]) -> Self:
        """From rising counts and their bets, in as few steps as say the same."""
        steps = [next(run) for _, run in groupby(bets, lambda step: step[1])]
        first = steps[1][0] - 1 if len(steps) > 1 else 0
        return cls(((first, steps[0][1]), *steps[1:]))

    @classmethod
    def listing(cls, bets: Iterable[int]) -> Self:
        return cls(tuple(enumerate(bets, 1)), listed=True)

    def __str__(self) -> str:
        """As it is typed and saved."""
        return ",".join(str(bets) if self.listed else f"{count}:{bets}" for count, bets in self.steps)

    @property
    def most(self) -> int:
        return max(bets for _, bets in self.steps)

    def by_count(self) -> dict[int, int]:
        """The bets at every count from the first step to the last."""
        return {count: self.bets(count) for count in range(self.steps[0][0], self.steps[-1][0] + 1)}

    def bets(self, count: int) -> int:
        return self.steps[max(bisect_right(self.steps, count, key=lambda step: step[0]) - 1, 0)][1]

    def bet(self, rules: Rules, count: int) -> Money:
        """Within the table maximum. 0 sits out."""
        return min(self.bets(count) * rules.min_bet, rules.max_bet)

    def sitting_out_below(self, lowest: int) -> "Ramp":
        later = (step for step in self.steps if step[0] > lowest)
        return Ramp.of([(lowest - 1, 0), (lowest, self.bets(lowest)), *later])


@dataclass(frozen=True, slots=True)
class Spread:
    """Stands for the best ramp from `least` to `most` minimum bets."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


def usual_ramp(rules: Rules, system: System) -> Ramp:
    """1,2,4,6,8 for Hi-Lo. Another system makes those bets where its count means as much."""
    if system == HI_LO:
        return Ramp.listing(USUAL_BETS)
    if system.runs_backwards:
        forwards = usual_ramp(rules, replace(system, tags=tuple(-tag for tag in system.tags)))
        # Rounded down, a true count of -2.5 is -3 where +2.5 is +2.
        shift = 1 if system.balanced else 0
        return Ramp.of((count, forwards.bets(-count - shift)) for count in range(-MAX_COUNT, MAX_COUNT + 1))
    scale = system.scale
    steps = {-MAX_COUNT: USUAL_BETS[0]}
    for true, bets in enumerate(USUAL_BETS[1:], 2):
        running = system.imbalance + (true * scale - system.imbalance) * rules.decks * typical_share_left(rules)
        count = round(true * scale if system.balanced else running)
        steps[min(max(count, 1 - MAX_COUNT), MAX_COUNT)] = bets
    return Ramp.of(steps.items())


def typical_share_left(rules: Rules) -> float:
    """How much of the shoe is unseen when a count matters. That is later than halfway to the cut card."""
    return 1 - 2 / 3 * rules.cut_card / rules.shoe_size


def suits(ramp: Ramp | Spread | None, system: System) -> bool:
    return system.balanced or not (isinstance(ramp, Ramp) and ramp.listed and len(ramp.steps) > 1)


def check_suits(ramp: Ramp | Spread | None, system: System) -> None:
    if not suits(ramp, system):
        raise Refused(
            f"{system.name} is unbalanced, so it has no true count for the ramp {ramp} to go by. "
            "Give running counts with their bets, like -5:1,-4:2,0:4,4:8, or a spread, like 1-12."
        )


def parse_ramp(text: str) -> Ramp | Spread:
    """Read bets for true counts from 1 up (1,2,4,8), counts with their bets (-1:0,0:1,2:8), or a spread (1-12)."""
    plain = plain_signs(text) if len(text) <= _MAX_TYPED else ""
    plain = " ".join(plain.split())
    if re.fullmatch(r"[0-9]+ ?(-|to) ?[0-9]+", plain):
        return parse_spread(plain)
    if ":" in plain:
        return _parse_steps(re.split(r"[ ,;]+", re.sub(" ?: ?", ":", plain)))
    words = re.split(r"[ ,-]+", plain)
    if len(words) > MAX_LISTED or not all(re.fullmatch("[0-9]{1,4}", it) and 1 <= int(it) <= MAX_BETS for it in words):
        raise Refused(
            f"{quoted(text)} is not a ramp: give up to {MAX_LISTED} numbers of minimum bets, each from 1 to "
            f"{MAX_BETS}, like 1,2,4,8; or counts with their bets, like -1:0,0:1,2:8; or a spread, like 1-12."
        )
    return Ramp.listing(map(int, words))


def parse_spread(text: str) -> Spread:
    """Read 1-12, 1 to 12, 1:12 or 12."""
    match = re.fullmatch(r"(?:([0-9]{1,4}) ?(?:-|to|:) ?)?([0-9]{1,4})", plain_signs(text[:_MAX_TYPED]))
    if not match or not 1 <= int(match[1] or 1) <= int(match[2]) <= MAX_BETS:
        raise Refused(
            f"{quoted(text)} is not a spread: give the least and then the most minimum bets, "
            f"from 1 to {MAX_BETS}, like 1-12."
        )
    return Spread(int(match[1] or 1), int(match[2]))


def _parse_steps(words: list[str]) -> Ramp:
    steps: dict[int, int] = {}
    for word in words:
        match = re.fullmatch(r"([+-]?[0-9]{1,3}):([0-9]{1,4})", word)
        if not match or abs(int(match[1])) > MAX_COUNT or int(match[2]) > MAX_BETS:
            raise Refused(
                f"{quoted(word)} is not a step of a ramp: give a count from -{MAX_COUNT} to {MAX_COUNT}, "
                f"a colon, and from 0 to {MAX_BETS} minimum bets, like 2:8."
            )
        if int(match[1]) in steps:
            raise Refused(f"The ramp gives two bets for a count of {int(match[1])}.")
        steps[int(match[1])] = int(match[2])
    if not any(steps.values()):
        raise Refused("That ramp sits out at every count.")
    return Ramp(tuple(sorted(steps.items())))
