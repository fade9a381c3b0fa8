"""The questions about a discard tray: the decks that are left, then the true count, then the bet."""

from dataclasses import dataclass
from random import Random

from casino_tui.blackjack.cards import DECK
from casino_tui.blackjack.rules import Rules
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.ramp import Ramp
from casino_tui.odds.counting.systems import System, true_count
from casino_tui.practice.question import Question, choices, near_counts

_PAST_THE_RAMP = 4
"""How far beyond a ramp's first and last steps its counts are asked."""


@dataclass(frozen=True, slots=True)
class Tray:
    """A shoe that is partly dealt, as a counter knows it."""

    rules: Rules
    system: System
    ramp: Ramp
    discards: int
    running: int

    @property
    def decks_gone(self) -> float:
        return self.discards / len(DECK)

    @property
    def decks_left(self) -> float:
        return self.rules.decks - self.decks_gone

    @property
    def count(self) -> int:
        """The one to bet by."""
        return true_count(self.running, self.rules.shoe_size - self.discards) if self.system.balanced else self.running

    @property
    def bet(self) -> Money:
        return self.ramp.bet(self.rules, self.count)


@dataclass(frozen=True, slots=True)
class TrayQuestion(Question):
    """As it is, it asks for the decks that are left."""

    tray: Tray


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


def ask_depth(rules: Rules, system: System, ramp: Ramp, topic: str, chance: Random) -> TrayQuestion:
    """The tray's running count is drawn so that each of the ramp's bets comes up as often as any other."""
    discards, start = int(topic), round(system.starting_count(rules.decks))
    # A count cannot be further from its start than the discards could have taken it.
    reach = range(start - discards // 2, start + discards // 2 + 1)
    possible = [Tray(rules, system, ramp, discards, running) for running in reach if running]
    low, high = ramp.steps[0][0] - _PAST_THE_RAMP, ramp.steps[-1][0] + _PAST_THE_RAMP
    likely = [tray for tray in possible if low <= tray.count <= high] or possible
    bet = chance.choice(sorted({tray.bet for tray in likely}))
    tray, step = chance.choice([tray for tray in likely if tray.bet == bet]), tray_step(rules.decks) / len(DECK)
    return TrayQuestion(topic, choices(tray.decks_left, (tray.decks_gone,), chance, step, step), tray.decks_left, tray)


def ask_true_count(last: Question | None, chance: Random) -> TrueCountQuestion:
    assert isinstance(last, TrayQuestion)
    tray = last.tray
    # Dividing by the tray, by the whole shoe, or by nothing; and rounding up.
    slips = (true_count(tray.running, tray.discards), tray.running // tray.rules.decks, tray.running, tray.count + 1)
    return TrueCountQuestion(str(tray.discards), near_counts(tray.count, slips, chance), tray.count, tray)


def ask_bet(last: Question | None, chance: Random) -> BetQuestion:
    assert isinstance(last, TrayQuestion)
    tray, least = last.tray, last.tray.rules.min_bet
    bets = (tray.ramp.bet(tray.rules, count) for count, _ in tray.ramp.steps)
    offered = choices(tray.bet, bets, chance, least, least=min(tray.bet, least))
    return BetQuestion(str(tray.bet // COCONUT), offered, tray.bet, tray)
