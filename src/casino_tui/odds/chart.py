"""Charts, and basic strategy: the best play for each total and pair against each upcard, off the top of a shoe."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias, get_args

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
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_MOVES = {letter: move for move, letter in LETTERS.items()}

Codes: TypeAlias = dict[tuple[Row, int], str]
"""Some cells of a chart, by row and upcard."""


class Band(NamedTuple):
    """Neighbouring rows that are played alike, shown as one line."""

    label: str
    rows: tuple[Row, ...]
    codes: tuple[str, ...]
    """In the order of UPCARDS."""


@dataclass(frozen=True, slots=True)
class Chart:
    """A way of playing by totals.

    A code is a key of LEGEND, then each number of cards from which the play changes, and to what.
    """

    rules: Rules
    grid: Mapping[Row, tuple[str, ...]] = field(hash=False, repr=False)
    """Each row's codes, in the order of UPCARDS."""

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(self.grid)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Those of its rows."""
        return tuple(kind for kind in get_args(Kind) if any(row.kind == kind for row in self.grid))

    @property
    def by_cards(self) -> bool:
        """Whether a total's play depends on how many cards make it."""
        return not all(code.isalpha() for codes in self.grid.values() for code in codes)

    @property
    def cells(self) -> Codes:
        return {(row, upcard): self.code(row, upcard) for row in self.grid for upcard in UPCARDS}

    def code(self, row: Row, upcard: int) -> str:
        return self.grid[row][UPCARDS.index(upcard)]

    def codes(self, row: Row) -> tuple[str, ...]:
        return self.grid[row]

    def changed(self, cells: Codes) -> "Chart":
        """With these laid over it."""
        grid = dict(self.grid)
        for row in {row for row, _ in cells}:
            grid[row] = tuple(cells.get((row, upcard), self.code(row, upcard)) for upcard in UPCARDS)
        return Chart(self.rules, grid)

    def move(self, row: Row, upcard: int, legal: Collection[Move], size: int = 2) -> Move:
        return next((move for move in wishes(self.code(row, upcard), size) if move in legal), Move.STAND)

    def play(self, hand: Holding, upcard: int, legal: Collection[Move]) -> Move:
        """The move for a hand that has these to choose from."""
        if hand.double is Stake.FREE:  # A rescue would save nothing.
            legal = [move for move in legal if move is not Move.SURRENDER]
        return self.move(row_for(hand, legal), upcard, legal, len(hand.values))

    def legend(self) -> dict[str, str]:
        """The simple codes that this chart uses, in this table's words, and an example of each way that one goes on."""
        codes = sorted({code for codes in self.grid.values() for code in codes}, key=lambda code: (len(code), code))
        used = {part for code in codes for part in re.split("[0-9]", code)}
        meanings = LEGEND | (_RAISE_LEGEND if self.rules.double == "raise" else {})
        examples = (next(filter(re.compile(form).fullmatch, codes), "") for form in (r"\D+\d", r".*\d\D.*"))
        simple = {code: meaning for code, meaning in meanings.items() if code in used}
        return simple | {code: explain(code) for code in examples if code}

    def bands(self, kind: str, apart: Collection[Row] = ()) -> list[Band]:
        """The rows of one kind, with runs of hard totals that are played alike joined: 4-8, 9, 10.

        A row that is `apart` is joined to none.
        """
        rows = [row for row in self.grid if row.kind == kind]
        alike = groupby(rows, lambda row: self.codes(row) if row.plain.kind == "hard" and row not in apart else row)
        runs = [tuple(run) for _, run in alike]
        return [
            Band(run[0].label + (f"-{run[-1].label}" if len(run) > 1 else ""), run, self.codes(run[0])) for run in runs
        ]


@dataclass(frozen=True, slots=True)
class BasicChart(Chart):
    """A table's own chart, which also knows what each move is worth."""

    _values: Mapping[Row, tuple[tuple[Cell, ...], ...]] = field(compare=False, repr=False)

    def values(self, row: Row, upcard: int, size: int = 2) -> Cell:
        """What each move gains for a unit bet, averaged over the row's hands of that many cards."""
        by_size = self._values[row][upcard - 1]
        return by_size[min(size - 2, len(by_size) - 1)]

    def ranking(self, row: Row, upcard: int, size: int = 2) -> tuple[Move, ...]:
        return _ranked(self.values(row, upcard, size))

    def move(self, row: Row, upcard: int, legal: Collection[Move], size: int = 2) -> Move:
        return next(move for move in self.ranking(row, upcard, size) if move in legal)


@lru_cache(16)
def basic_chart(rules: Rules) -> BasicChart:
    values = analysis(rules).cells
    grid = {row: tuple(_code(columns[upcard - 1]) for upcard in UPCARDS) for row, columns in values.items()}
    return BasicChart(rules, grid, values)


def stages(code: str) -> dict[int, str]:
    """A code's keys of LEGEND, by the number of cards from which each holds."""
    first, *changes = re.split("([0-9])", code)
    return {2: first} | {int(size): to or "H" for size, to in zip(changes[::2], changes[1::2], strict=True)}


@cache
def wishes(code: str, size: int = 2) -> tuple[Move, ...]:
    """The moves that a code asks of a hand of this many cards. The first that is legal is played."""
    holding = [simple for least, simple in stages(code).items() if least <= size][-1]
    return tuple(_MOVES[letter] for letter in holding.upper())


def explain(code: str) -> str:
    """A code in words. S4 is "stand; hit with 4+ cards"."""
    said = "; ".join(LEGEND[to] + (f" with {size}+ cards" if size > 2 else "") for size, to in stages(code).items())
    return said if code.isalpha() else said.replace(", or else hit", "")


def _ranked(values: Cell) -> tuple[Move, ...]:
    """The moves, best first. Of equals, the one that stakes least."""
    return tuple(sorted(values, key=lambda move: -round(values[move] / TIE)))


def _code(by_size: Sequence[Cell]) -> str:
    code = playing = _simple_code(by_size[0])
    for size, cell in enumerate(by_size[1:], 3):
        still_legal = "".join(letter for letter in playing.upper() if _MOVES[letter] in cell).capitalize()
        if (now := _simple_code(cell)) != still_legal:
            code, playing = f"{code}{size}{now.removeprefix('H')}", now
    return code


def _simple_code(values: Cell) -> str:
    best, *others = _ranked(values)
    if best not in (Move.DOUBLE, Move.SURRENDER):
        return LETTERS[best]
    fallbacks = (Move.HIT, Move.STAND) if best is Move.DOUBLE else (Move.HIT, Move.STAND, Move.SPLIT)
    return LETTERS[best] + LETTERS[next(move for move in others if move in fallbacks)].lower()
