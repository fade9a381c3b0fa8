"""A `[[bet]]` fitted to a table: its amounts in coconuts, and where a win or a loss leads from each."""

from dataclasses import dataclass

from casino_tui.craps.bets import BETS, BOX_NUMBERS
from casino_tui.craps.limits import added, least
from casino_tui.craps.payout import rounded_up, unit, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Marks, View
from casino_tui.errors import Refused
from casino_tui.lab.craps.strategy import Change, Wager
from casino_tui.money import COCONUT, MAX_AMOUNT, Money, format_amount

MAX_RUNGS = 500
"""The most amounts that one bet goes through. A step to yet another leaves the bet as it is."""


@dataclass(frozen=True, slots=True)
class Ladder:
    """One bet of a strategy. It starts on rung 0."""

    rules: Rules
    wager: Wager
    amounts: tuple[Money, ...]
    after_win: tuple[int, ...]
    after_loss: tuple[int, ...]
    sizes: tuple[Money, ...]
    by: Money
    """The wager's own, at this table."""

    @property
    def costs(self) -> list[Money]:
        return [amount + vig_up_front(self.rules, BETS[self.wager.on], amount) for amount in self.amounts]


def one_unit(rules: Rules, name: str) -> Money:
    """The smallest bet that meets the table minimum and pays in full."""
    return rounded_up(max(least(View(rules, "", 0), name), rules.min_bet), unit(BETS[name], None))


def ladder_of(wager: Wager, rules: Rules) -> Ladder:
    """Or `Refused`, if the table does not take one of its amounts."""
    bet = BETS[wager.on]
    view = View(rules, "", 2 * MAX_AMOUNT, marks=Marks(BOX_NUMBERS[0] if bet.travels else None))
    step, lowest = unit(bet, None), max(least(view, bet.name), rules.min_bet)
    smallest = one_unit(rules, bet.name)
    measure = smallest if wager.in_units else COCONUT
    ceiling = min(rules.max_bet, wager.limit * measure) if wager.limit else rules.max_bet
    top = ceiling // step * step
    if top < lowest or not wager.in_units:
        top = ceiling // (bet.legs * COCONUT) * bet.legs * COCONUT
    sizes = [min(size * measure, top) if wager.in_units else size * measure for size in wager.sizes]
    by, bottom = wager.by * measure if wager.by else sizes[0], min(smallest, *sizes)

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
    rungs = [(0, sizes[0])]
    after_win: list[int] = []
    after_loss: list[int] = []
    for index, rung in enumerate(rungs):  # Grows as new amounts are reached.
        for change, leads in ((wager.after_win, after_win), (wager.after_loss, after_loss)):
            reached = changed(change, *rung)
            if reached not in rungs and len(rungs) < MAX_RUNGS:
                check("by", reached[1])
                rungs.append(reached)
            leads.append(rungs.index(reached) if reached in rungs else index)
    return Ladder(
        rules, wager, tuple(amount for _, amount in rungs), tuple(after_win), tuple(after_loss), tuple(sizes), by
    )
