"""The drills where cards go by: a run from the middle of a shoe, and a whole deck against the clock."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

from casino_tui.blackjack.cards import DECK, Card, count_values
from casino_tui.odds.counting.systems import System
from casino_tui.practice.question import Question, near_counts

RUNS = ("5", "8", "12", "16", "20", "26")
"""How many cards go by. They are the running count's topics."""
PACES = {"steady": 1.0, "brisk": 0.6, "fast": 0.35, "by-key": None, "slow": 1.6}
"""Seconds a card. With none, a key turns each."""
AT_ONCE = {"singly": 1, "in pairs": 2}
"""The deck's topics."""
_HELD_BACK = 2
"""A whole deck always counts to the same."""


@dataclass(frozen=True, slots=True)
class RunQuestion(Question):
    system: System
    start: float
    """The count before these cards."""
    cards: tuple[Card, ...]
    pace: float | None

    @property
    def counts(self) -> list[float]:
        """After each card."""
        return list(accumulate(map(self.system.tag, self.cards), initial=self.start))[1:]

    @property
    def at_once(self) -> int:
        return AT_ONCE.get(self.topic, 1)


@dataclass(frozen=True, slots=True)
class DeckQuestion(RunQuestion):
    held_back: tuple[Card, ...]


def ask_run(system: System, decks: int, topic: str, chance: Random, pace: float | None = None) -> RunQuestion:
    """The cards come from somewhere in the first half of a real shoe."""
    shoe = chance.sample(DECK * decks, len(DECK) * decks)
    first = chance.randint(0, len(shoe) // 2)
    last = first + int(topic)
    start, end = (system.running_count(count_values(shoe[place:]), decks) for place in (first, last))
    # Counting on from zero, and giving one card the wrong sign.
    slips = (end - start, end - 2 * system.tag(chance.choice(shoe[first:last])))
    offered = near_counts(end, slips, chance, _step(system))
    return RunQuestion(topic, offered, end, system, start, tuple(shoe[first:last]), pace)


def ask_deck(system: System, topic: str, chance: Random) -> DeckQuestion:
    deck = chance.sample(DECK, len(DECK))
    cards, held_back = tuple(deck[_HELD_BACK:]), tuple(deck[:_HELD_BACK])
    end = sum(map(system.tag, cards))
    return DeckQuestion(topic, near_counts(end, (), chance, _step(system)), end, system, 0, cards, None, held_back)


def _step(system: System) -> float:
    return 0.5 if any(tag % 1 for tag in system.tags) else 1
