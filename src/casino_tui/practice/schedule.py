"""Spaced repetition: what is known of each topic, and which to ask next. Time is counted in answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from casino_tui.errors import Refused

MASTERED = 3
"""Right answers in a row, after a miss. A topic that was never missed needs one fewer."""
_GAPS = (2, 5, 12)
"""How many other questions a very costly miss waits for, by its level. The cheapest waits three times that."""
_SECOND_LOOK = 30
_MIDDLING_COST = 0.05
_LEAST_WEIGHT = 0.01
_REVIEW_SHARE = 0.8
"""A long list of misses still leaves room for something new."""
_REFRESH_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Memory:
    level: int
    due: int
    cost: float | None = None
    """What the misses since it was last mastered cost, in bets. None if there were none."""

    def __post_init__(self) -> None:
        if not 0 <= self.level <= MASTERED or (self.cost or 0) < 0:
            raise Refused("A level or a cost is out of range.")

    @property
    def mastered(self) -> bool:
        return self.level >= MASTERED


@dataclass(frozen=True, slots=True)
class Progress:
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    last_round: int = 0
    """Misses in real play are taken in up to the round with this id."""
    memories: dict[str, Memory] = field(default_factory=dict)
    best_seconds: dict[str, float] = field(default_factory=dict)
    """By topic, in a drill against the clock."""

    def answered(self, topic: str, cost: float | None) -> "Progress":
        """`cost` is None for a right answer."""
        asked, streak = self.asked + 1, 0 if cost is not None else self.streak + 1
        owed: float | None
        if cost is not None:
            level, owed = 0, self._owed(topic) + cost
        elif known := self.memories.get(topic):
            level, owed = min(known.level + 1, MASTERED), known.cost
        else:
            level, owed = MASTERED - 1, None
        owed = None if level == MASTERED else owed
        return replace(
            self,
            asked=asked,
            right=self.right + (cost is None),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            memories=self.memories | {topic: Memory(level, asked + _gap(level, owed), owed)},
        )

    def timed(self, topic: str, seconds: float) -> "Progress":
        best = min(seconds, self.best_seconds.get(topic, seconds))
        return replace(self, best_seconds=self.best_seconds | {topic: best})

    def missed_in_play(self, misses: Iterable[tuple[str, float]], last_round: int) -> "Progress":
        """Each is a topic and what it cost. They are due at once."""
        taken = replace(self, last_round=last_round, memories=dict(self.memories))
        for topic, cost in misses:
            taken.memories[topic] = Memory(0, self.asked, taken._owed(topic) + cost)
        return taken

    def level(self, topic: str) -> int:
        return self.memories[topic].level if topic in self.memories else 0

    def missed(self, topics: Sequence[str]) -> tuple[str, ...]:
        """And not mastered since."""
        return tuple(topic for topic in topics if topic in self.memories and self.memories[topic].cost is not None)

    @property
    def to_review(self) -> int:
        return len(self.missed([*self.memories]))

    def next_topic(self, topics: Sequence[str], chance: Random, last: str | None = None, in_order: bool = False) -> str:
        """Never `last` again, if there is another. With `in_order`, new topics come in the order given."""
        others = [topic for topic in topics if topic != last] or list(topics)
        seen = {topic: self.memories[topic] for topic in others if topic in self.memories}
        new = [topic for topic in others if topic not in seen]
        mastered = [topic for topic, memory in seen.items() if memory.mastered]
        due = [topic for topic, memory in seen.items() if not memory.mastered and memory.due <= self.asked]
        if (missed := [topic for topic in due if seen[topic].cost is not None]) and chance.random() < _REVIEW_SHARE:
            return chance.choices(missed, [self._owed(topic) + _LEAST_WEIGHT for topic in missed])[0]
        if mastered and chance.random() < _REFRESH_SHARE:
            return chance.choice(mastered)
        second_looks = [topic for topic in due if topic not in missed]
        if second_looks and (not new or chance.random() < 0.5):
            return chance.choice(second_looks)
        if new:
            return new[0] if in_order else chance.choice(new)
        # Nothing is new. Rather than wait for what is not yet mastered, bring it forward.
        unmastered = [topic for topic in seen if topic not in mastered]
        return min(unmastered, key=lambda topic: seen[topic].due) if unmastered else chance.choice(mastered)

    def _owed(self, topic: str) -> float:
        return (self.memories[topic].cost or 0.0) if topic in self.memories else 0.0


def _gap(level: int, cost: float | None) -> int:
    if cost is None:
        return _SECOND_LOOK
    return round(_GAPS[level] * (1 + 2 / (1 + cost / _MIDDLING_COST)))
