"""Asking the charts and the indices what a hand does, for every case that the kernel tells apart."""

from collections.abc import Hashable
from functools import cache

from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import Options
from casino_tui.blackjack.rules import Rules
from casino_tui.lab.blackjack import layout
from casino_tui.lab.blackjack.layout import LIMITS, NO_MONEY_TO_DOUBLE, NO_MONEY_TO_SPLIT, NO_ROOM_TO_SPLIT
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.rows import MOST_CARDS
from casino_tui.odds.states import VALUES, choices

COUNTS = range(layout.LOWEST_COUNT, layout.HIGHEST_COUNT + 1)
NUMBERS = {
    Move.STAND: layout.STAND,
    Move.SPLIT: layout.SPLIT,
    Move.SURRENDER: layout.SURRENDER,
    Move.DOUBLE: layout.DOUBLE,
    Move.HIT: layout.HIT,
}


class Moves:
    def __init__(self, strategy: BlackjackStrategy, rules: Rules) -> None:
        self._rules = rules
        self._indices = strategy.indices(rules)
        self._computers = basic_chart(rules) if rules.others else None
        by_cards = self._indices.chart.by_cards or (self._computers and self._computers.by_cards)
        self._most_cards = MOST_CARDS if by_cards else 2
        self._counts = COUNTS if strategy.counts else range(1)
        self.rows = layout.PLAYER + len(self._counts)
        self._examples: dict[Hashable, Holding] = {}
        self._known: dict[Hashable, bytes] = {}
        self._by_upcard = cache(self._ask)

    def of(self, hand: Holding, may: Options) -> bytes:
        """By limits, upcard and row."""
        if len(hand.values) < 2 or not any(may):
            return b""
        # All that a chart can go by.
        size = min(len(hand.values), self._most_cards)
        like = hand.total, size, bool(may.split), hand.stake is Stake.FREE, hand.double
        if not (moves := self._known.get(key := (like, may, hand.split_from))):
            example = self._examples.setdefault(like, hand)
            surrenders = tuple(choices(self._rules, hand, upcard).surrender for upcard in VALUES)
            by_limits = [self._by_upcard(example, _legal(may, limits), surrenders) for limits in range(LIMITS)]
            moves = self._known[key] = b"".join(by_limits)
        return moves

    def _ask(self, hand: Holding, legal: tuple[Move, ...], surrenders: tuple[bool, ...]) -> bytes:
        moves = []
        for upcard, surrender in zip(VALUES, surrenders, strict=True):
            allowed = (*legal, Move.SURRENDER) if surrender else legal
            moves.append(self._computers.play(hand, upcard, allowed) if self._computers else Move.STAND)
            moves += self._indices.by_count(hand, upcard, self._counts, allowed)
        return bytes(map(NUMBERS.__getitem__, moves))


@cache
def _legal(may: Options, limits: int) -> tuple[Move, ...]:
    """But for surrender."""
    allowed = {
        Move.STAND: True,
        Move.HIT: may.hit,
        Move.DOUBLE: _affords(may.double, limits & NO_MONEY_TO_DOUBLE),
        Move.SPLIT: _affords(may.split, limits & NO_MONEY_TO_SPLIT) and not limits & NO_ROOM_TO_SPLIT,
    }
    return tuple(move for move in allowed if allowed[move])


def _affords(stake: Stake | None, no_money: int) -> bool:
    return stake is Stake.FREE or (stake is not None and not no_money)
