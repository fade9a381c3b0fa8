"""A drill: some topics, and a way to ask about one."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from casino_tui.practice.question import Question


class Cue(NamedTuple):
    """What a question is made from."""

    topic: str
    level: int
    """How well the player knows the topic."""
    chance: Random
    last: Question | None = None


@dataclass(frozen=True, slots=True)
class Drill:
    key: str
    """What its progress is saved under. Drills with the same key share their progress."""
    topics: tuple[str, ...]
    """A drill with none asks more about the last question."""
    ask: Callable[[Cue], Question]
    in_order: bool = False
    """New topics come in the order given."""
    only_missed: bool = False
    """It asks only the topics that were missed and have not been mastered since."""
    slow: bool = False
    """Making a question takes longer than a key may."""
