"""A `[[bet]]` fitted to a table, and written out as instructions."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_tui.craps.bets import BETS, BOX_NUMBERS, When
from casino_tui.craps.limits import added, least
from casino_tui.craps.payout import rounded_up, unit, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Marks, View
from casino_tui.errors import Refused
from casino_tui.lab.craps.assembler import Assembler
from casino_tui.lab.craps.machine import EQUAL, LEAST, LESS, PICK, POINT, REQUIRE, SUBTRACT, TIMES_FLAT, ZERO
from casino_tui.lab.craps.strategy import Change, Timing, Wager
from casino_tui.lab.craps.targets import with_numbers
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


def write_wagers(code: Assembler, bets: Sequence[Progression], rules: Rules, alone: bool) -> None:
    """Every bet that is to change comes down before any goes up. They are `alone` in a file with no rules."""
    places = [code.variable() if len(bet.amounts) > 1 else ZERO for bet in bets]
    for entry, bet in enumerate(bets):
        code.entry = entry
        _take_down(code, bet, places[entry])
    if alone:  # A player who can pay for none of them is stuck, even while none is due.
        costs = ([each + vig_up_front(rules, BETS[bet.wager.on], each) for each in bet.amounts] for bet in bets)
        code.write(REQUIRE, a=code.combined(LEAST, map(code.pick, costs, places)))
    for entry, bet in enumerate(bets):
        code.entry = entry
        _put_up(code, bet.wager, code.pick(bet.amounts, places[entry]))


def _take_down(code: Assembler, bet: Progression, place: int) -> None:
    """`place` is the register that says which of its amounts the bet has reached."""
    name = bet.wager.on
    if len(bet.amounts) > 1:
        before, wins, losses = code.copy(place), code.table(bet.after_win), code.table(bet.after_loss)
        for flat in code.among(with_numbers(name)):
            for happened, leads in ((code.won(flat), wins), (code.lost(flat), losses)):
                with code.when(happened):
                    code.write(PICK, place, leads, place)
        with code.when(code.work(SUBTRACT, place, before)):
            code.make(name, ZERO)
    if bet.wager.skip_point:
        with code.when(_is_the_point(code, name)):
            code.make(name, ZERO)


def _put_up(code: Assembler, wager: Wager, amount: int) -> None:
    for flat, odds in wager.odds_spots.items():
        if odds in code.spots:
            with code.when(code.of_spot(flat)), code.when(code.negated(code.of_spot(odds))):
                code.make(odds, code.constant(wager.odds), TIMES_FLAT)
    wanted = [code.negated(code.of_spot(wager.on))]
    if wager.when is Timing.COME_OUT or BETS[wager.on].opens is When.POINT_OFF:
        wanted.append(code.negated(POINT))
    elif wager.when is Timing.POINT_ON:
        wanted.append(POINT)
    if wager.skip_point:
        wanted.append(code.negated(_is_the_point(code, wager.on)))
    if wager.at_most:
        wanted.append(code.work(LESS, code.count(with_numbers(wager.on)), code.constant(wager.at_most)))
    with code.when(code.combined(LEAST, wanted)):
        code.make(wager.on, amount)


def _is_the_point(code: Assembler, name: str) -> int:
    return code.work(EQUAL, POINT, code.constant(BETS[name].number or 0))
