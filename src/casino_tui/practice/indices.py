"""The index drill: a hand, and a count close to the one at which its play changes."""

from dataclasses import dataclass
from random import Random

from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.casino.preferences import ALL_INDICES
from casino_tui.odds.counting.plays import IndexPlay, Indices, parse_top
from casino_tui.odds.counting.systems import System
from casino_tui.practice.hands import deal
from casino_tui.practice.question import Question

_OFF_BY = (-2, -1, -1, 0, 0, 1)
"""Mostly just either side of the index, and as often on one side as on the other."""


@dataclass(frozen=True, slots=True)
class IndexQuestion(Question):
    view: View
    play: IndexPlay | None
    """The one that decides. None where the chart has another move come first."""
    count: int
    system: System


def plays(indices: Indices) -> dict[str, IndexPlay]:
    """By topic, the most valuable first."""
    return {_topic(play): play for play in (indices.insurance, *indices.plays) if play}


def ask(rules: Rules, system: System, indices: Indices, topic: str, chance: Random) -> IndexQuestion:
    play = plays(indices)[topic]

    def move_at(view: View, count: int) -> Move:
        return indices.decide(view.hand.cards, play.upcard, count, legal_moves(view)).move

    def sides_shown(view: View) -> int:
        return sum(move_at(view, count) is play.move_at(count) for count in (play.index - 1, play.index))

    # Where two cards are surrendered or doubled, standing is a question only after a third.
    view = max((deal(rules, play.row, play.upcard, chance, drawn) for drawn in (False, True)), key=sides_shown)
    counts = [play.index + off for off in _OFF_BY]
    count = chance.choice([each for each in counts if move_at(view, each) is play.move_at(each)] or counts)
    move, deciding = indices.decide(view.hand.cards, play.upcard, count, legal_moves(view))
    deciding = play if move is play.move_at(count) else deciding
    return IndexQuestion(topic, legal_moves(view), move, view, deciding, count, system)


def parse_indices(typed: str) -> int:
    """How many to learn, as it is saved."""
    top = parse_top(typed)
    return ALL_INDICES if top is None else min(top, ALL_INDICES)


def _topic(play: IndexPlay) -> str:
    hand = play.row.label if play.row and play.row.kind == "pair" else play.hand.removeprefix("hard ")
    return f"{hand} v {play.upcard} {play.choice}"
