"""The drills at the discard tray: the decks that are left, the true count, and the bet."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from casino_tui.blackjack.cards import DECK
from casino_tui.blackjack.rules import Rules
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.ramp import Ramp
from casino_tui.odds.counting.systems import HI_LO, System, true_count
from casino_tui.practice.question import Question, choices, near_counts

_TRUE_COUNTS = (-4, 7)
_PAST_THE_RAMP = 3
"""How far beyond a ramp's first and last steps its counts are asked."""


@dataclass(frozen=True, slots=True)
class TrayQuestion(Question):
    """As it is, it asks for the decks that are left."""

    decks: int
    discards: int
    """Cards in the tray."""
    system: System = HI_LO
    running: int = 0
    """The running count, for the questions that give one."""

    @property
    def decks_gone(self) -> float:
        return self.discards / len(DECK)

    @property
    def decks_left(self) -> float:
        return self.decks - self.decks_gone

    @property
    def count(self) -> int:
        return _count(self.system, self.running, len(DECK) * self.decks - self.discards)


@dataclass(frozen=True, slots=True)
class TrueCountQuestion(TrayQuestion):
    """It asks for the true count."""


@dataclass(frozen=True, slots=True)
class BetQuestion(TrayQuestion):
    UNIT = COCONUT


def tray_step(decks: int) -> int:
    """The tray fills by half decks, or in a small shoe by quarters: as finely as an eye can judge."""
    return len(DECK) // (4 if decks <= 2 else 2)


def trays(rules: Rules) -> tuple[str, ...]:
    """As topics: how many cards are in the tray. A shuffling machine has none, so its table is given one."""
    step = tray_step(rules.decks)
    return tuple(map(str, range(step, max(int(rules.shoe_size * rules.penetration), step) + 1, step)))


def ask_depth(decks: int, topic: str, chance: Random) -> TrayQuestion:
    gone, step = int(topic) / len(DECK), tray_step(decks) / len(DECK)
    offered = choices(decks - gone, (gone,), chance, step, least=step)
    return TrayQuestion(topic, offered, decks - gone, decks, int(topic))


def ask_true_count(system: System, decks: int, topic: str, chance: Random) -> TrueCountQuestion:
    discards = int(topic)
    unseen = len(DECK) * decks - discards
    # A count cannot be further from zero than the discards could have taken it.
    low, high = (max(min(each * unseen // len(DECK), discards // 2), -discards // 2) for each in _TRUE_COUNTS)
    running = chance.choice([count for count in range(low, high + 1) if count])
    right = true_count(running, unseen)
    # Dividing by the tray, by the whole shoe, or by nothing; and rounding up.
    slips = (true_count(running, discards), running // decks, running, right + 1)
    return TrueCountQuestion(topic, near_counts(right, slips, chance), right, decks, discards, system, running)


def bets(rules: Rules, system: System, ramp: Ramp) -> tuple[str, ...]:
    """As topics: the ramp's bets, in coconuts."""
    return tuple(str(bet // COCONUT) for bet in sorted(_shoes_by_bet(rules, system, ramp)))


def ask_bet(rules: Rules, system: System, ramp: Ramp, topic: str, chance: Random) -> BetQuestion:
    shoes, bet = _shoes_by_bet(rules, system, ramp), int(topic) * COCONUT
    discards, running = chance.choice(shoes[bet])
    offered = choices(bet, shoes, chance, rules.min_bet, least=min(bet, rules.min_bet))
    return BetQuestion(topic, offered, bet, rules.decks, discards, system, running)


def _count(system: System, running: int, unseen: int) -> int:
    return true_count(running, unseen) if system.balanced else running


@lru_cache(4)
def _shoes_by_bet(rules: Rules, system: System, ramp: Ramp) -> dict[Money, list[tuple[int, int]]]:
    """The discards and running counts that could come up, by the bet that they call for."""
    low, high = ramp.steps[0][0] - _PAST_THE_RAMP, ramp.steps[-1][0] + _PAST_THE_RAMP
    start, found = round(system.starting_count(rules.decks)), dict[Money, list[tuple[int, int]]]()
    for discards in map(int, trays(rules)):
        for running in range(start - discards // 2, start + discards // 2 + 1):
            if low <= (count := _count(system, running, rules.shoe_size - discards)) <= high:
                found.setdefault(ramp.bet(rules, count), []).append((discards, running))
    return found
