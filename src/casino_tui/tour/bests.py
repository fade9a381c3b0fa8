"""The best that a player has done on the Tour."""

from dataclasses import dataclass

from casino_tui.money import Money
from casino_tui.tour.run import Run


@dataclass(frozen=True, slots=True)
class Bests:
    tours: int = 0
    """Won, lost, or given up after a round or more."""
    finished: int = 0
    most_tables: int = 0
    largest_purse: Money = 0
    fewest_rounds: int | None = None
    """Of a finished tour."""
    level: int = 0
    """The highest that has been finished."""

    def after(self, run: Run) -> "Bests":
        """With a run as it now stands. One that is over is counted each time."""
        rounds, won = sum(visit.rounds for visit in run.visits) + run.play.rounds, run.over == "won"
        quickest = won and not run.carried_over and rounds < (self.fewest_rounds or rounds + 1)
        return Bests(
            tours=self.tours + bool(run.over and rounds),
            finished=self.finished + won,
            most_tables=max(self.most_tables, run.tables_won),
            largest_purse=max(self.largest_purse, run.purse if rounds else 0),
            fewest_rounds=rounds if quickest else self.fewest_rounds,
            level=max(self.level, run.level if won else 0),
        )
