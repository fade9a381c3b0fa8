"""Everything that the record's screen shows, read in one go and in a time that does not grow with the record."""

from collections.abc import Mapping
from dataclasses import dataclass

from casino_tui.coach.standard import Standard
from casino_tui.record.accuracy import Accuracy, accuracy, accuracy_by_game
from casino_tui.record.fairness import Fairness, fairness
from casino_tui.record.past import how_many
from casino_tui.record.result import Breakdown, trail
from casino_tui.store import count_checks, grades
from casino_tui.store.count_checks import CheckTotals
from casino_tui.store.database import Database
from casino_tui.store.rounds import ALL, SCOPES

_POINTS = 240


@dataclass(frozen=True, slots=True)
class RecordReport:
    played: Mapping[str, int]
    """By game, graded or not."""
    trails: Mapping[tuple[str, bool], tuple[Breakdown, ...]]
    """By game, and by whether it is this visit's only."""
    accuracy: Mapping[Standard, Accuracy]
    """All games of blackjack pooled."""
    accuracy_by_game: Mapping[Standard, list[Accuracy]]
    fairness: Fairness
    count_checks: CheckTotals

    @property
    def graded(self) -> int:
        return self.trails[ALL, False][-1].rounds + self.unreadable

    @property
    def unreadable(self) -> int:
        return self.trails[ALL, False][-1].unreadable

    @property
    def rolls(self) -> int:
        return self.trails[ALL, False][-1].rolls

    @property
    def waiting(self) -> int:
        return max(self.played[ALL] - self.graded, 0)


def report(database: Database, player: int, arrival: int, played: Mapping[str, int] | None = None) -> RecordReport:
    """Rounds with an id above `arrival` are this visit's. Giving `played` saves counting a backlog again."""

    def read() -> RecordReport:
        return RecordReport(
            played or how_many(database, player),
            {
                (game, visit): trail(database, player, game, arrival if visit else 0, _POINTS)
                for game in SCOPES
                for visit in (False, True)
            },
            {standard: accuracy(database, player, standard) for standard in Standard},
            {standard: accuracy_by_game(database, player, standard) for standard in Standard},
            fairness(database, player),
            count_checks.totals(database, player),
        )

    return grades.reading(database, player, read)
