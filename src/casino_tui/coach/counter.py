"""A card counter: the system, how many of its indices are learnt, and the bets."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from casino_tui.blackjack.cards import full_shoe
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.bankroll import best_ramp
from casino_tui.odds.counting.coverage import check_counting
from casino_tui.odds.counting.indices import OnProgress, indices, worked_out
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.ramp import Ramp, Spread, check_suits, parse_ramp, suits, usual_ramp
from casino_tui.odds.counting.systems import HI_LO, System, parse_system

USUAL_TOP = 18


class BetAdvice(NamedTuple):
    system: System
    level: int
    """The count."""
    bet: Money
    """For each spot, within the limits and the player's coconuts. The minimum, if the ramp says to sit out."""
    sit_out: bool

    def allows(self, bet: Money) -> bool:
        """0 is a round that was skipped. The minimum will do for sitting out, which not every table allows."""
        return bet == self.bet or (self.sit_out and not bet)


@dataclass(frozen=True, slots=True)
class CardCounter:
    """At a game that counting does not cover, its indices and its bets are refused."""

    system: System = HI_LO
    top: int | None = None
    """How many index plays are learnt, beside insurance. None is all."""
    ramp: Ramp | Spread | None = None
    """None is the system's usual one."""

    def __post_init__(self) -> None:
        check_suits(self.ramp, self.system)

    def indices(self, rules: Rules, progress: OnProgress | None = None) -> Indices:
        """The first call for a table takes up to a second."""
        return indices(rules, self.system, self.top, progress)

    def ramp_at(self, rules: Rules) -> Ramp:
        """For a spread, the first call for a table takes up to a second."""
        check_counting(rules)
        if isinstance(self.ramp, Spread):
            return _best_ramp(rules, self.system, self.ramp)
        return self.ramp or usual_ramp(rules, self.system)

    def count_to_bet_by(self, view: View) -> int:
        """Between rounds. If a shuffle is due, that of the new shoe."""
        return self.system.count(full_shoe(view.rules.decks) if view.shuffle_due else view.unseen)

    def advise_bet(self, view: View) -> BetAdvice:
        """For the player whose turn it is, before the deal."""
        rules, count = view.rules, self.count_to_bet_by(view)
        wanted = self.ramp_at(rules).bet(rules, count)
        seat = view.seat
        affordable = (seat.balance // seat.spots + (0 if seat.hands else seat.bet)) // COCONUT * COCONUT
        return BetAdvice(self.system, count, max(min(wanted, affordable), rules.min_bet), not wanted)


HI_LO_COUNTER = CardCounter()


@lru_cache(16)
def chosen_counter(count: str = HI_LO.key, top: int | None = USUAL_TOP, ramp: str = "") -> CardCounter:
    """From a player's preferences. An empty ramp, or one that was written for another kind of count, is the usual."""
    system, bets = parse_system(count), parse_ramp(ramp) if ramp else None
    return CardCounter(system, top, bets if suits(bets, system) else None)


@lru_cache(16)
def _best_ramp(rules: Rules, system: System, spread: Spread) -> Ramp:
    return best_ramp(rules, worked_out(rules, system).by_count, spread)
