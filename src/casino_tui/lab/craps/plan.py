"""A strategy fitted to a table: each bet's amounts in coconuts, and where a win or a loss leads from each."""

from dataclasses import dataclass
from functools import lru_cache

from casino_tui.craps.bets import BETS, BOX_NUMBERS, ODDS_BEHIND, TRAVELLED_FROM
from casino_tui.craps.limits import added, least, most, why_closed
from casino_tui.craps.payout import odds_multiple, unit, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Marks, Stake, View
from casino_tui.errors import Refused
from casino_tui.lab.craps.strategy import Change, CrapsStrategy, Wager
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

    @property
    def flats(self) -> tuple[str, ...]:
        """The spots where it can stand: any numbers that it travels to, then the spot where it is made."""
        return (*(spot for spot, origin in TRAVELLED_FROM.items() if origin == self.wager.on), self.wager.on)

    def stake(self, rung: int) -> Stake:
        amount = self.amounts[rung]
        return Stake(amount, vig_up_front(self.rules, BETS[self.wager.on], amount))

    def opens(self, point: int | None) -> bool:
        """Whether the strategy wants the bet, and the table takes it, with the puck here."""
        view = View(self.rules, "", 0, marks=Marks(point))
        return self.wager.when.allows(point) and not self.shuns(point) and not why_closed(view, self.wager.on)

    def shuns(self, point: int | None) -> bool:
        return self.wager.skip_point and BETS[self.wager.on].number == point

    def odds(self, flat: str, amount: Money, point: int | None) -> Money:
        """What goes behind this much on a flat spot: 0 for nothing."""
        number = BETS[flat].number or point
        if not (self.wager.odds and flat in ODDS_BEHIND and number):
            return 0
        rules = self.rules
        if self.wager.odds < odds_multiple(rules, number):
            rules = rules.changed({"odds": str(self.wager.odds)})
        return most(View(rules, "", 0, stakes={flat: Stake(amount)}, marks=Marks(point)), ODDS_BEHIND[flat])


@lru_cache(32)
def plan(strategy: CrapsStrategy, rules: Rules) -> tuple[Ladder, ...]:
    """A ladder for each bet, or `Refused` if the table does not take one of them."""
    if strategy.needs_full_layout and rules.layout != "full":
        raise Refused(
            f"{strategy.name} needs the full layout, and this {rules.name} table has the pass line only. "
            "Choose strip or downtown, or set layout=full."
        )
    ladders = []
    for wager in strategy.wagers:
        try:
            ladders.append(_ladder(wager, rules))
        except Refused as refusal:
            raise Refused(f"{strategy.name}, {wager.on}, at the {rules.name} table: {refusal}") from None
    return tuple(ladders)


def _ladder(wager: Wager, rules: Rules) -> Ladder:
    bet = BETS[wager.on]
    view = View(rules, "", 2 * MAX_AMOUNT, marks=Marks(BOX_NUMBERS[0] if bet.travels else None))
    step, lowest = unit(bet, None), max(least(view, bet.name), rules.min_bet)
    one_unit = -(-lowest // step) * step
    measure = one_unit if wager.in_units else COCONUT
    ceiling = min(rules.max_bet, wager.limit * measure) if wager.limit else rules.max_bet
    top = ceiling // step * step
    if top < lowest or not wager.in_units:
        top = ceiling // (bet.legs * COCONUT) * bet.legs * COCONUT
    sizes = [min(size * measure, top) if wager.in_units else size * measure for size in wager.sizes]
    by, bottom = wager.by * measure if wager.by else sizes[0], min(one_unit, *sizes)

    def check(key: str, amount: Money) -> None:
        try:
            added(view, {bet.name: amount})
        except Refused as refusal:
            advice = f"Try amount = {format_amount(one_unit)}, or units = 1 to suit any table."
            if one_unit > rules.max_bet:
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
    return Ladder(rules, wager, tuple(amount for _, amount in rungs), tuple(after_win), tuple(after_loss))
