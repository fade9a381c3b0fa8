"""A `[[bet]]` fitted to a table, and written out in the terms of rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce

from casino_tui.craps.bets import BETS, BOX_NUMBERS, ODDS_BEHIND, When
from casino_tui.craps.limits import added, least
from casino_tui.craps.payout import rounded_up, unit, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Marks, View
from casino_tui.errors import Refused
from casino_tui.lab.craps.rule import (
    ZERO,
    Case,
    Condition,
    Figure,
    Fitted,
    Measure,
    Operation,
    Operator,
    Progress,
    Reading,
    Require,
    Resize,
    Term,
    Verb,
    negated,
    with_numbers,
)
from casino_tui.lab.craps.strategy import Change, Timing, Wager
from casino_tui.money import COCONUT, MAX_AMOUNT, Money, format_amount

MAX_AMOUNTS = 500
"""The most that one bet goes through. A step to yet another leaves the bet as it is."""


@dataclass(frozen=True, slots=True)
class Progression:
    """The amounts that a wager can reach at one table, starting with the first."""

    wager: Wager
    amounts: tuple[Money, ...]
    after_win: tuple[int, ...]
    after_loss: tuple[int, ...]
    """By amount: the place of the next one."""
    sizes: tuple[Money, ...]
    by: Money
    """The wager's own, at this table."""

    @property
    def counter(self) -> str:
        """A name that no file can spell."""
        return f"[[bet]] {self.wager.on}"

    def costs(self, rules: Rules) -> tuple[Money, ...]:
        return tuple(amount + vig_up_front(rules, BETS[self.wager.on], amount) for amount in self.amounts)


def one_unit(rules: Rules, name: str) -> Money:
    """The smallest bet that meets the table minimum and pays in full."""
    return rounded_up(max(least(View(rules, "", 0), name), rules.min_bet), unit(BETS[name], None))


def progression(wager: Wager, rules: Rules, written_for: int | None) -> Progression:
    """Or `Refused`, if the table does not take one of its amounts. `written_for` is the file's `minimum`."""
    bet = BETS[wager.on]
    view = View(rules, "", 2 * MAX_AMOUNT, marks=Marks(BOX_NUMBERS[0] if bet.travels else None))
    step, lowest, smallest = unit(bet, None), least(view, bet.name), one_unit(rules, bet.name)
    as_written = not wager.in_units and written_for in (None, rules.min_bet // COCONUT)

    def money(size: int, at_least: Money) -> Money:
        if wager.in_units or as_written:
            return size * (COCONUT if as_written else smallest)
        return rounded_up(max(size * rules.min_bet // (written_for or 1), at_least), step)

    ceiling = min(rules.max_bet, money(wager.limit, lowest)) if wager.limit else rules.max_bet
    top = ceiling // step * step
    if as_written or top < max(lowest, rules.min_bet):
        top = ceiling // (bet.legs * COCONUT) * bet.legs * COCONUT
    sizes = [money(size, lowest) if as_written else min(money(size, lowest), top) for size in wager.sizes]
    by, bottom = money(wager.by, step) if wager.by else sizes[0], min(smallest, *sizes)

    def check(key: str, amount: Money) -> None:
        try:
            added(view, {bet.name: amount})
        except Refused as refusal:
            advice = f"Try amount = {format_amount(smallest)}, or units = 1 to suit any table."
            if smallest > rules.max_bet:
                advice = "Raise max_bet, or leave this bet out."
            raise Refused(f"{key}: {refusal} {advice if key != 'by' else 'Change by.'}") from None

    def changed(change: Change, place: int, amount: Money) -> tuple[int, Money]:
        following = (place + 1) % len(sizes)
        return {
            Change.RESET: (0, sizes[0]),
            Change.SAME: (place, amount),
            Change.PRESS: (place, min(amount + by, top)),
            Change.DOUBLE: (place, min(2 * amount, top)),
            Change.REGRESS: (place, max(amount - by, bottom)),
            Change.PROGRESS: (following, sizes[following]),
        }[change]

    for size in sizes:
        check("units" if wager.in_units else "amount", size)
    states = [(0, sizes[0])]
    after_win: list[int] = []
    after_loss: list[int] = []
    for index, state in enumerate(states):  # Grows as new amounts are reached.
        for change, leads in ((wager.after_win, after_win), (wager.after_loss, after_loss)):
            reached = changed(change, *state)
            if reached not in states and len(states) < MAX_AMOUNTS:
                check("by", reached[1])
                states.append(reached)
            leads.append(states.index(reached) if reached in states else index)
    amounts = tuple(amount for _, amount in states)
    return Progression(wager, amounts, tuple(after_win), tuple(after_loss), tuple(sizes), by)


def taking_down(bet: Progression) -> Iterator[Case]:
    name = bet.wager.on
    if len(bet.amounts) > 1:
        yield Case(None, (Progress(name, bet.counter, bet.after_win, bet.after_loss),))
    if bet.wager.skip_point:
        yield Case(_is_the_point(name), (Resize(Verb.MAKE, name, ZERO),))


def affording(bets: Sequence[Progression], rules: Rules) -> Case:
    """A player who can pay for none of the bets is stuck, even while none is due."""
    costs: list[Term] = [Fitted(bet.costs(rules), bet.counter) for bet in bets]
    return Case(None, (Require(reduce(partial(Operation, Operator.SMALLER), costs)),))


def putting_up(bet: Progression) -> Iterator[Case]:
    wager, point_on = bet.wager, Reading(Condition.POINT_ON)
    for flat in (name for name in with_numbers(wager.on) if wager.odds and name in ODDS_BEHIND):
        odds = Resize(Verb.BET, ODDS_BEHIND[flat], Fraction(wager.odds), Measure.TIMES_FLAT)
        yield Case(Reading(Condition.UP, flat), (odds,))
    wanted: list[Term] = []
    if wager.when is Timing.COME_OUT or BETS[wager.on].opens is When.POINT_OFF:
        wanted.append(negated(point_on))
    elif wager.when is Timing.POINT_ON:
        wanted.append(point_on)
    if wager.skip_point:
        wanted.append(negated(_is_the_point(wager.on)))
    if wager.at_most:
        wanted.append(Operation(Operator.LESS, Reading(Figure.COUNT, wager.on), Fraction(wager.at_most)))
    when = reduce(partial(Operation, Operator.AND), wanted) if wanted else None
    yield Case(when, (Resize(Verb.BET, wager.on, Fitted(bet.amounts, bet.counter)),))


def _is_the_point(name: str) -> Term:
    return Operation(Operator.EQUAL, Reading(Figure.POINT), Fraction(BETS[name].number or 0))
