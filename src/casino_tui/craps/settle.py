"""What a roll does to each bet. Both layouts, and the exact odds, run through here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, EVEN, FIRE_PAYS, NATURALS, Bet, Family
from casino_tui.craps.charms import BY_KEY, Roll
from casino_tui.craps.payout import pays, stays_up, winnings
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Marks, Stake, works
from casino_tui.money import Money


class Result(StrEnum):
    """In the order that the dealer sees to them."""

    RETURNED = "returned"
    LOSE = "lose"
    PUSH = "push"
    WIN = "win"
    TRAVEL = "travel"


class Ruling(NamedTuple):
    """What a roll does to a working bet of any size."""

    result: Result
    ratio: Fraction = Fraction(0)
    """What each coconut wins, before rounding and vig: -1 for a loss."""
    to: str | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    result: Result
    stake: Money
    net: Money = 0
    """After vig, whenever that was paid."""
    vig: Money = 0
    """Paid up front."""
    stays: bool = False
    to: str | None = None
    """Where a come bet travelled."""

    @property
    def decided(self) -> bool:
        return self.result not in (Result.TRAVEL, Result.RETURNED)


_LOSE = Ruling(Result.LOSE, -EVEN)
_PUSH = Ruling(Result.PUSH)
_ORDER = {result: place for place, result in enumerate(Result)}
_TABLE_ORDER = {name: place for place, name in enumerate(BETS)}


def _race(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    total = sum(dice)
    if total not in (7, bet.number or marks.point):
        return None
    return Ruling(Result.WIN, pays(bet, marks.point)) if (total == 7) == bet.dont else _LOSE


def _line(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    if bet.number or (marks.point and not bet.travels):
        return _race(rules, bet, marks, dice)
    total = sum(dice)
    if total in rules.points:
        return Ruling(Result.TRAVEL, to=f"{bet.name}-{total}") if bet.travels else None
    if bet.dont and total == 12:
        return _PUSH
    return Ruling(Result.WIN, bet.pays) if (total in NATURALS) != bet.dont else _LOSE


def _hard(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    ruling = _race(rules, bet, marks, dice)
    return _LOSE if ruling and dice[0] != dice[1] else ruling


def _one_roll(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling:
    total = sum(dice)
    if bet.family is Family.FIELD and total == 12:
        return Ruling(Result.WIN, Fraction(rules.field_12))
    ratio = dict(bet.totals).get(total)
    if ratio is None:
        return _LOSE
    return Ruling(Result.WIN, ratio) if ratio else _PUSH


def _hop(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling:
    return Ruling(Result.WIN, bet.pays) if bet.throw in (dice, dice[::-1]) else _LOSE


def _fire(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    total = sum(dice)
    made = len(marks.made | {total} if total == marks.point else marks.made)
    if made < max(FIRE_PAYS) and not marks.seven_out(total):
        return None
    return Ruling(Result.WIN, Fraction(FIRE_PAYS[made])) if made in FIRE_PAYS else _LOSE


def _bonus(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    total = sum(dice)
    if total == 7:
        return _LOSE
    return Ruling(Result.WIN, bet.pays) if bet.needs <= marks.rolled | {total} else None


_BEHAVIOUR: dict[Family, Callable[[Rules, Bet, Marks, Dice], Ruling | None]] = {
    Family.LINE: _line,
    **dict.fromkeys((Family.ODDS, Family.PLACE, Family.BUY, Family.LAY, Family.BIG), _race),
    Family.HARD: _hard,
    Family.FIELD: _one_roll,
    Family.PROP: _one_roll,
    Family.HOP: _hop,
    Family.FIRE: _fire,
    Family.BONUS: _bonus,
}


def decide(rules: Rules, bet: Bet, marks: Marks, dice: Dice) -> Ruling | None:
    """What these dice do to a working bet, given the marks before them, or None if they do nothing.

    This is the one place where a bet's pay is changed by charms.
    """
    ruling = _BEHAVIOUR[bet.family](rules, bet, marks, dice)
    if not (rules.charms and ruling and ruling.result is not Result.TRAVEL):
        return ruling
    ratio, roll = ruling.ratio, Roll(dice, sum(dice), marks.point)
    for charm in (BY_KEY[key] for key in rules.charms):
        if bet.family in charm.bets:
            ratio = charm.changed(ratio, charm.count(roll))
    return Ruling(Result.WIN, ratio) if ratio > 0 else _LOSE if ratio else _PUSH


def net_of(bet: Bet, stake: Stake, ratio: Fraction) -> Money:
    """What a stake gains by a decision at this ratio."""
    if ratio.numerator > 0:
        return winnings(bet, stake.amount, ratio)
    return -stake.cost if ratio else 0


def settle_bet(rules: Rules, bet: Bet, stake: Stake, marks: Marks, dice: Dice) -> Outcome | None:
    ruling = decide(rules, bet, marks, dice)
    if ruling is None:
        return None
    if not works(rules, bet, stake.call, marks.point):
        # Odds run the same race as their flat bet, so that has just been settled.
        return Outcome(bet.name, Result.RETURNED, stake.amount) if bet.flat else None
    stays = ruling.result is Result.WIN and stays_up(rules, bet)
    net = net_of(bet, stake, ruling.ratio)
    return Outcome(bet.name, ruling.result, stake.amount, net, stake.vig, stays, ruling.to)


def settle(rules: Rules, stakes: Mapping[str, Stake], marks: Marks, dice: Dice) -> tuple[Outcome, ...]:
    """In an order that never leaves odds without their flat bet, and clears a number before a bet travels there."""
    outcomes = filter(None, (settle_bet(rules, BETS[name], stake, marks, dice) for name, stake in stakes.items()))
    return tuple(sorted(outcomes, key=lambda it: (_ORDER[it.result], not BETS[it.name].flat, _TABLE_ORDER[it.name])))
