"""Basic strategy: the best play for each total and pair against each upcard, off the top of a fresh shoe."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.odds.analysis import analysis
from casino_tui.odds.rows import ROWS, UPCARDS, Row
from casino_tui.odds.values import Cell

LEGEND = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "P": "split",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}
_RAISE_LEGEND = {"Dh": "double for the most, then hit", "Ds": "double for the most, then stand"}
_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_PLACES = {row: place for place, row in enumerate(ROWS)}


class Band(NamedTuple):
    """Neighbouring rows that are played alike, shown as one line."""

    label: str
    rows: tuple[Row, ...]
    codes: tuple[str, ...]
    """In the order of UPCARDS."""


@dataclass(frozen=True, slots=True)
class Chart:
    rules: Rules
    _cells: tuple[tuple[Cell, ...], ...]
    _codes: dict[Row, tuple[str, ...]] = field(default_factory=dict, init=False, compare=False, repr=False)

    def values(self, row: Row, upcard: int) -> Mapping[Move, float]:
        """What each first move gains for a unit bet, averaged over the two-card hands of the row."""
        return self._cells[_PLACES[row]][upcard - 1]

    def ranking(self, row: Row, upcard: int) -> tuple[Move, ...]:
        """The moves, best first. Play the first that is legal."""
        values = self.values(row, upcard)
        return tuple(sorted(values, key=lambda move: -values[move]))

    def move(self, row: Row, upcard: int, legal: Collection[Move]) -> Move:
        return next(move for move in self.ranking(row, upcard) if move in legal)

    def code(self, row: Row, upcard: int) -> str:
        """The cell as it is printed: a key of LEGEND."""
        best = self.ranking(row, upcard)[0]
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return _LETTERS[best]
        others = (Move.HIT, Move.STAND) if best is Move.DOUBLE else (Move.HIT, Move.STAND, Move.SPLIT)
        return _LETTERS[best] + _LETTERS[self.move(row, upcard, others)].lower()

    def codes(self, row: Row) -> tuple[str, ...]:
        if row not in self._codes:
            self._codes[row] = tuple(self.code(row, upcard) for upcard in UPCARDS)
        return self._codes[row]

    def legend(self) -> dict[str, str]:
        """The codes that this chart uses, in this table's words."""
        used = {code for row in ROWS for code in self.codes(row)}
        meanings = LEGEND | (_RAISE_LEGEND if self.rules.double == "raise" else {})
        return {code: meaning for code, meaning in meanings.items() if code in used}

    def bands(self, kind: str) -> list[Band]:
        """The rows of one kind, with runs of hard totals that are played alike joined: 4-8, 9, 10."""
        rows = [row for row in ROWS if row.kind == kind]
        runs = [tuple(run) for _, run in groupby(rows, self.codes if kind == "hard" else None)]
        return [
            Band(run[0].label + (f"-{run[-1].label}" if len(run) > 1 else ""), run, self.codes(run[0])) for run in runs
        ]


def basic_chart(rules: Rules) -> Chart:
    return Chart(rules, analysis(rules).cells)
