"""How well each cell of the strategy chart has been played, by one standard."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.coach.standard import Standard
from casino_tui.odds.rows import Row
from casino_tui.record.past import graded_rules, same_game
from casino_tui.store import grades
from casino_tui.store.database import Database

COSTLIEST = 5


class Score(NamedTuple):
    decisions: int = 0
    misses: int = 0
    cost: float = 0.0
    """In `Money` units."""

    @property
    def right(self) -> float:
        return 1 - self.misses / self.decisions


class WeakSpot(NamedTuple):
    """A cell that has cost coconuts. The rules and the moves are those of its latest miss."""

    row: Row
    upcard: int
    score: Score
    rules: Rules
    played: Move
    best: Move


@dataclass(frozen=True, slots=True)
class Accuracy:
    standard: Standard
    cells: Mapping[tuple[Row, int], Score]
    insurance: Score
    costliest: tuple[WeakSpot, ...]
    raises: Score
    """The raises that were left out or too small, where the play was right. They are among no other misses."""
    rules: Rules | None = None
    """The game, or None where all are pooled."""

    @property
    def overall(self) -> Score:
        return _sum([*self.cells.values(), self.insurance])

    def score(self, rows: Iterable[Row], upcard: int) -> Score:
        return _sum(self.cells.get((row, upcard), Score()) for row in rows)


def accuracy(database: Database, player: int, standard: Standard) -> Accuracy:
    """All games pooled."""
    return _pooled(database, standard, grades.accuracy(database, player, standard))


def accuracy_by_game(database: Database, player: int, standard: Standard) -> list[Accuracy]:
    """For each set of rules with a chart of its own, the most played first."""
    games: dict[Rules, list[grades.CellAccuracy]] = {}
    for cell in grades.accuracy(database, player, standard):
        games.setdefault(same_game(graded_rules(database, cell.rules)), []).append(cell)
    found = [
        _pooled(database, standard, cells, graded_rules(database, max(cell.rules for cell in cells)))
        for cells in games.values()
    ]
    return sorted(found, key=lambda each: -each.overall.decisions)


def _pooled(
    database: Database, standard: Standard, saved: Iterable[grades.CellAccuracy], rules: Rules | None = None
) -> Accuracy:
    cells: dict[tuple[Row, int], Score] = {}
    missed: dict[tuple[Row, int], WeakSpot] = {}
    insurance = raises = Score()
    # In this order, the latest miss of a cell is the one that stays.
    for cell in sorted(saved, key=lambda cell: cell.last_miss_round or 0):
        score = Score(cell.decisions, cell.misses, cell.cost)
        raises = _sum([raises, Score(cell.decisions, cell.missed_raises, cell.raises_cost)])
        if cell.hand_kind == "insurance":
            insurance = _sum([insurance, score])
            continue
        place = (Row(cell.hand_kind, cell.hand_number), cell.upcard)
        cells[place] = _sum([cells.get(place, Score()), score])
        if cell.last_miss_move and cell.last_miss_best:
            played_under = graded_rules(database, cell.rules)
            missed[place] = WeakSpot(*place, cells[place], played_under, cell.last_miss_move, cell.last_miss_best)
    costliest = sorted(missed.values(), key=lambda weak: -weak.score.cost)[:COSTLIEST]
    return Accuracy(standard, cells, insurance, tuple(costliest), raises, rules)


def _sum(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(Score(), *scores, strict=True)))
