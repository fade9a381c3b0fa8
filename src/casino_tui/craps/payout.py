"""What a win is worth in whole coconuts: the odds, the rounding and the vig."""

from fractions import Fraction

from casino_tui.craps.bets import TRUE_ODDS, WAYS, Bet, Family
from casino_tui.craps.rules import Rules
from casino_tui.money import COCONUT, Money

VIG = Fraction(5, 100)
LEAST_VIG = COCONUT


def pays(bet: Bet, point: int | None) -> Fraction:
    """What a bet with a single price pays, to 1. That of the line's odds follows the point, and is even without one."""
    number = bet.number or point
    if bet.family is not Family.ODDS or number is None:
        return bet.pays
    return 1 / TRUE_ODDS[number] if bet.dont else TRUE_ODDS[number]


def unit(bet: Bet, point: int | None) -> Money:
    """The multiples of this lose nothing to rounding."""
    return bet.legs * pays(bet, point).denominator * COCONUT


def rounded_up(amount: Money, step: Money) -> Money:
    return -(-amount // step) * step


def times(amount: Money, ratio: Fraction) -> Money:
    """Rounded down to a whole coconut."""
    return share(amount, ratio.numerator, ratio.denominator)


def share(amount: Money, numerator: int, denominator: int) -> Money:
    """As `times`, in the plain numbers that the lab's kernel can compile."""
    return amount * numerator // (denominator * COCONUT) * COCONUT


def vig_rate(bet: Bet) -> Fraction | None:
    """The vig for each coconut staked: a buy pays on its stake and a lay on its win."""
    if bet.family is Family.LAY:
        return VIG * bet.pays
    return VIG if bet.family is Family.BUY else None


def vig(bet: Bet, amount: Money) -> Money:
    rate = vig_rate(bet)
    return max(times(amount, rate), LEAST_VIG) if rate else 0


def vig_up_front(rules: Rules, bet: Bet, amount: Money) -> Money:
    return vig(bet, amount) if rules.vig == "up-front" else 0


def winnings(bet: Bet, amount: Money, ratio: Fraction) -> Money:
    """What a win leaves the player ahead by, whenever the vig is paid."""
    return times(amount, ratio) - vig(bet, amount)


def stays_up(rules: Rules, bet: Bet) -> bool:
    """After a win. Vig paid up front buys one decision only."""
    return bet.stays and not (bet.family is Family.BUY and rules.vig == "up-front")


def odds_multiple(rules: Rules, number: int) -> int:
    return WAYS[number] if rules.odds == "3-4-5" else int(rules.odds)
