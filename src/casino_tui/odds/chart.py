"""Basic strategy: the best play for each total and pair against each upcard, off the top of a fresh shoe."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, get_args

from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.odds.analysis import analysis
from casino_tui.odds.rows import UPCARDS, Kind, Row, row_for
from casino_tui.odds.values import TIE, Cell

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
_MOVES = {letter: move for move, letter in _LETTERS.items()}


class Band(NamedTuple):
    """Neighbouring rows that are played alike, shown as one line."""

    label: str
    rows: tuple[Row, ...]
    codes: tuple[str, ...]
    """In the order of UPCARDS."""


@dataclass(frozen=True, slots=True)
class Chart:
    rules: Rules
    _cells: Mapping[Row, tuple[tuple[Cell, ...], ...]] = field(compare=False, repr=False)
    _codes: dict[Row, tuple[str, ...]] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(self._cells)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Those of its rows."""
        return tuple(kind for kind in get_args(Kind) if any(row.kind == kind for row in self._cells))

    @property
    def by_cards(self) -> bool:
        """Whether a total's play can depend on how many cards make it."""
        return any(len(columns[0]) > 1 for columns in self._cells.values())

    def values(self, row: Row, upcard: int, size: int = 2) -> Mapping[Move, float]:
        """What each move gains for a unit bet, averaged over the row's hands of that many cards."""
        by_size = self._cells[row][upcard - 1]
        return by_size[min(size - 2, len(by_size) - 1)]

    def ranking(self, row: Row, upcard: int, size: int = 2) -> tuple[Move, ...]:
        """The moves, best first. Of equals, the one that stakes least."""
        values = self.values(row, upcard, size)
        return tuple(sorted(values, key=lambda move: -round(values[move] / TIE)))

    def move(self, row: Row, upcard: int, legal: Collection[Move], size: int = 2) -> Move:
        return next(move for move in self.ranking(row, upcard, size) if move in legal)

    def play(self, hand: Holding, upcard: int, legal: Collection[Move]) -> Move:
        """The move for a hand that has these to choose from."""
        if hand.double is Stake.FREE:  # A rescue would save nothing.
            legal = [move for move in legal if move is not Move.SURRENDER]
        return self.move(row_for(hand, legal), upcard, legal, len(hand.values))

    def code(self, row: Row, upcard: int) -> str:
        """As printed: a key of LEGEND, then each number of cards from which the play changes, and to what."""
        code = playing = self._simple_code(row, upcard, 2)
        for size, cell in enumerate(self._cells[row][upcard - 1][1:], 3):
            still_legal = "".join(letter for letter in playing.upper() if _MOVES[letter] in cell).capitalize()
            if (now := self._simple_code(row, upcard, size)) != still_legal:
                code, playing = f"{code}{size}{now.removeprefix('H')}", now
        return code

    def codes(self, row: Row) -> tuple[str, ...]:
        if row not in self._codes:
            self._codes[row] = tuple(self.code(row, upcard) for upcard in UPCARDS)
        return self._codes[row]

    def legend(self) -> dict[str, str]:
        """The simple codes that this chart uses, in this table's words, and an example of each way that one goes on."""
        codes = sorted({code for row in self._cells for code in self.codes(row)}, key=lambda code: (len(code), code))
        used = {part for code in codes for part in re.split("[0-9]", code)}
        meanings = LEGEND | (_RAISE_LEGEND if self.rules.double == "raise" else {})
        examples = (next(filter(re.compile(form).fullmatch, codes), "") for form in (r"\D+\d", r".*\d\D.*"))
        simple = {code: meaning for code, meaning in meanings.items() if code in used}
        return simple | {code: explain(code) for code in examples if code}

    def bands(self, kind: str, apart: Collection[Row] = ()) -> list[Band]:
        """The rows of one kind, with runs of hard totals that are played alike joined: 4-8, 9, 10.

        A row that is `apart` is joined to none.
        """
        rows = [row for row in self._cells if row.kind == kind]
        alike = groupby(rows, lambda row: self.codes(row) if row.plain.kind == "hard" and row not in apart else row)
        runs = [tuple(run) for _, run in alike]
        return [
            Band(run[0].label + (f"-{run[-1].label}" if len(run) > 1 else ""), run, self.codes(run[0])) for run in runs
        ]

    def _simple_code(self, row: Row, upcard: int, size: int) -> str:
        best = self.ranking(row, upcard, size)[0]
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return _LETTERS[best]
        others = (Move.HIT, Move.STAND) if best is Move.DOUBLE else (Move.HIT, Move.STAND, Move.SPLIT)
        return _LETTERS[best] + _LETTERS[self.move(row, upcard, others, size)].lower()


def basic_chart(rules: Rules) -> Chart:
    return Chart(rules, analysis(rules).cells)


def explain(code: str) -> str:
    """A code in words. S4 is "stand; hit with 4+ cards"."""
    first, *changes = re.split("([0-9])", code)
    later = zip(changes[::2], changes[1::2], strict=True)
    return "; ".join([LEGEND[first], *(f"{LEGEND[to or 'H']} with {size}+ cards" for size, to in later)])
