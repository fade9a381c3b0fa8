"""Advice at the craps table. No bet beats the house, so the coach only finds a cheaper way to make the same one."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from casino_tui.craps.bets import BETS, THROWS, Family
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import Result, decide
from casino_tui.craps.view import Marks, View
from casino_tui.money import Money
from casino_tui.odds.craps import edge, edge_at

# The other bets depend on the puck or on earlier rolls, so no bet can stand in for them.
_COMPARABLE = (Family.PLACE, Family.BUY, Family.LAY, Family.BIG, Family.HARD, Family.PROP, Family.HOP)


@dataclass(frozen=True, slots=True)
class Swap:
    dear: str
    cheap: str
    dear_edge: Fraction
    cheap_edge: Fraction


@lru_cache(maxsize=512)
def cheaper(rules: Rules, name: str, amount: Money = 0) -> Swap | None:
    """The bet with the least edge that wins and loses on the same dice, if that is not this one.

    With an amount, the edges are those at that size: the least vig can spoil a small buy bet.
    """
    if BETS[name].family not in _COMPARABLE:
        return None

    def cost(bet: str) -> Fraction:
        return edge_at(rules, bet, amount) if amount else edge(rules, bet)

    offered = (it for it, bet in BETS.items() if bet.family in _COMPARABLE and rules.offers(it))
    best = min((name, *(it for it in offered if _fates(rules, it) == _fates(rules, name))), key=cost)
    return None if best == name else Swap(name, best, cost(name), cost(best))


def study(rules: Rules) -> None:
    """Work out every edge and swap now, so that asking later takes no time."""
    for name in filter(rules.offers, BETS):
        edge(rules, name)
        cheaper(rules, name, 0)


def swaps(view: View) -> list[Swap]:
    """The cheaper bets for those on the felt, the greatest saving first."""
    found = filter(None, (cheaper(view.rules, name, amount) for name, amount in view.bets.items()))
    return sorted(found, key=lambda swap: view.amount(swap.dear) * (swap.cheap_edge - swap.dear_edge))


@lru_cache(maxsize=512)
def _fates(rules: Rules, name: str) -> tuple[Result | None, ...]:
    rulings = (decide(rules, BETS[name], Marks(), dice) for dice in THROWS)
    return tuple(ruling.result if ruling else None for ruling in rulings)
