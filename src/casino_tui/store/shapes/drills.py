"""A player's choices for the drills, and their progress in one."""

from casino_tui.store.shapes import Natural, Shape


class Setup(Shape):
    table: str
    hands: str
    pace: str
    answers: str


class Memory(Shape):
    level: Natural
    due: int
    cost: float | None


class Progress(Shape):
    asked: Natural
    right: Natural
    streak: Natural
    best_streak: Natural
    last_round: Natural
    memories: dict[str, Memory]
    best_seconds: dict[str, float]
