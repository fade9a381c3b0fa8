"""Index plays, and the move that a counter who knows them makes."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.blackjack.cards import ACE, RANKS, Card
from casino_tui.blackjack.holding import Holding
from casino_tui.blackjack.moves import Move
from casino_tui.errors import Refused, quoted
from casino_tui.odds.chart import Chart
from casino_tui.odds.rows import Row, row_for, row_of

MAX_INDEX = 10
"""Indices are from minus this to this, but for insurance, which is worth too much to leave out."""
CHOICES = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
"""A hand is played by asking of each in turn whether to make it, and hitting if none is made."""


@dataclass(frozen=True, slots=True)
class IndexPlay:
    row: Row | None
    """None for insurance."""
    upcard: int
    index: int
    at_or_above: Move
    below: Move
    usual: Move
    """Which of the two is on the chart's side of the index."""
    gain: float
    """What knowing it adds to a round, in minimum bets, under the system's usual ramp."""

    @property
    def hand(self) -> str:
        """hard 16, soft 18, pair T or insurance."""
        if not self.row:
            return "insurance"
        return f"{self.row.kind} {RANKS[self.row.number - 1] if self.row.kind == 'pair' else self.row.number}"

    @property
    def choice(self) -> Move:
        """The move that it says whether to make. A cell of the chart has at most one play for each."""
        return next(move for move in (Move.INSURE, *CHOICES) if move in (self.at_or_above, self.below))

    def move_at(self, count: int) -> Move:
        return self.at_or_above if count >= self.index else self.below


class CountedMove(NamedTuple):
    move: Move
    play: IndexPlay | None
    """The index play that gives that move, if one does."""


class Indices:
    """A table's chart, and the index plays that are laid over it."""

    def __init__(self, chart: Chart, insurance: IndexPlay | None, plays: Iterable[IndexPlay]) -> None:
        self.chart = chart
        self.insurance = insurance
        """None where there is no insurance, or the count never makes it pay."""
        self.plays = tuple(plays)
        """The most valuable first."""
        self._by_choice = {(play.row, play.upcard, play.choice): play for play in self.plays}

    def in_cell(self, row: Row, upcard: int) -> tuple[IndexPlay, ...]:
        """In the order in which they are asked."""
        return tuple(play for choice in CHOICES if (play := self._by_choice.get((row, upcard, choice))))

    def by_count(self, hand: Holding, upcard: int, counts: range, legal: Collection[Move]) -> list[Move]:
        """The move at each of these counts."""
        rows = {row_for(hand, legal), row_for(hand, ())} if self.plays else ()
        if not (turns := {play.index for row in rows for play in self.in_cell(row, upcard)}):
            return [self.chart.play(hand, upcard, legal)] * len(counts)
        cards = [RANKS[card - 1] for card in hand.values]
        moves: list[Move] = []
        for count in counts:
            moves.append(self.decide(cards, upcard, count, legal).move if count in turns or not moves else moves[-1])
        return moves

    def decide(self, cards: Sequence[Card], upcard: int, count: int, legal: Collection[Move]) -> CountedMove:
        if Move.DECLINE in legal:
            insurance = self.insurance if upcard == ACE and Move.INSURE in legal else None
            return CountedMove(insurance.move_at(count) if insurance else Move.DECLINE, insurance)
        row, unsplit = row_of(cards, Move.SPLIT in legal), row_of(cards, may_split=False)
        left, move, asked = set(legal), Move.HIT, []
        for choice in (choice for choice in CHOICES if choice in legal):
            # A pair that is not split is doubled, stood on or hit as its total is.
            play = self._by_choice.get((unsplit if choice in (Move.DOUBLE, Move.STAND) else row, upcard, choice))
            answer = self.chart.move(row, upcard, left)
            if play and {play.at_or_above, play.below} <= left:
                asked.append(play)
                if play.move_at(count) is not play.usual:
                    answer = play.move_at(count)
            if answer is choice:
                move = choice
                break
            left.remove(choice)
        giving = [play for play in asked if play.move_at(count) is move]
        return CountedMove(move, min(giving, key=lambda play: play.usual is move, default=None))


def parse_top(text: str) -> int | None:
    """Read how many index plays to learn. None is all."""
    if text.strip().lower() == "all":
        return None
    if not re.fullmatch("[0-9]{1,6}", text.strip()):
        raise Refused(f"{quoted(text)} is not a number of index plays: give a whole number, like 18, or all.")
    return int(text)
