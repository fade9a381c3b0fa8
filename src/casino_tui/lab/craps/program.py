"""A strategy fitted to a table, as a program for the machine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from casino_tui.craps.bets import BETS, GROUPS, TRAVELLED_FROM, group_step, group_units, title
from casino_tui.craps.limits import least, why_absent
from casino_tui.craps.payout import rounded_up, unit
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Call, View
from casino_tui.document import at
from casino_tui.errors import Refused
from casino_tui.lab.craps import machine, wagers
from casino_tui.lab.craps.amounts import Amounts
from casino_tui.lab.craps.assembler import Assembler
from casino_tui.lab.craps.machine import ADD, EXACT, MAKE, SUBTRACT, ZERO, Instruction
from casino_tui.lab.craps.rule import (
    SETS,
    Action,
    CallBets,
    Case,
    Clear,
    Condition,
    Figure,
    Fitted,
    Measure,
    Progress,
    Require,
    Resize,
    SetCounter,
    Verb,
    bets_made,
    spots_of,
    with_numbers,
)
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.craps.wagers import Progression, one_unit
from casino_tui.money import COCONUT, Money, format_amount

MAX_INSTRUCTIONS = 5_000
"""So the most work that comes before a roll."""
CALLS = tuple(Call)
"""By their number in a register."""


@dataclass(frozen=True, slots=True, eq=False)
class Program:
    rules: Rules
    """The table with its full layout, on which a pass line plays alike."""
    spots: tuple[str, ...]
    """Where it can have a bet. A bet that travels comes after the numbers that it travels to."""
    instructions: tuple[Instruction, ...]
    registers: tuple[int, ...]
    kept: tuple[int, ...]
    reads_balance: bool
    progressions: tuple[Progression, ...]
    uneven: dict[str, Money]
    """Plain amounts whose wins round down, like "10 on place-6", with the next that pays in full."""


@lru_cache(32)
def program_for(strategy: CrapsStrategy, rules: Rules) -> Program:
    """Or `Refused`, if the table does not take one of its bets."""
    if rules.layout != "full":
        if strategy.needs_full_layout:
            raise Refused(
                f"{strategy.name} needs the full layout, and this {rules.name} table has the pass line only. "
                "Choose strip or downtown, or set layout=full."
            )
        rules = replace(rules, layout="full", put_bets=False)
    bets, steps = _steps(strategy, rules)
    return _Writer(strategy, rules, steps).program(bets)


class _Step(NamedTuple):
    case: Case
    entry: int
    """The bet or rule that it comes from, by its place in the strategy's labels."""
    place: str = ""
    """Where a refusal is to point."""


def _steps(strategy: CrapsStrategy, rules: Rules) -> tuple[list[Progression], list[_Step]]:
    """Every `[[bet]]` that is to change comes down before any goes up, and then the rules are read."""
    bets = []
    for wager in strategy.wagers:
        with at(f"{strategy.name}, {wager.on}, at the {rules.name} table"):
            bets.append(wagers.progression(wager, rules, strategy.minimum))
    steps = [_Step(case, entry) for entry, bet in enumerate(bets) for case in wagers.taking_down(bet)]
    if not strategy.rules:
        steps.append(_Step(wagers.affording(bets, rules), 0))
    steps += (_Step(case, entry) for entry, bet in enumerate(bets) for case in wagers.putting_up(bet))
    for number, rule in enumerate(strategy.rules, 1):
        line = f" on line {rule.line}" if rule.line else ""
        place = f"{strategy.name}, rule {number}{line}, at the {rules.name} table"
        steps += (_Step(case, len(bets) + number - 1, place) for case in rule.cases)
    return bets, steps


class _Writer:
    def __init__(self, strategy: CrapsStrategy, rules: Rules, steps: Sequence[_Step]) -> None:
        self._strategy, self._rules, self._steps = strategy, rules, steps
        named = {spot for target in bets_made(step.case for step in steps) for spot in with_numbers(target)}
        spots = (name for name in BETS if name in named and rules.offers(name))
        self._code = Assembler(sorted(spots, key=lambda name: BETS[name].travels))
        self._amounts = Amounts(self._code, rules.min_bet, strategy.minimum)
        self._uneven: dict[str, Money] = {}
        self._entry = self._uncounted = 0

    def program(self, bets: Sequence[Progression]) -> Program:
        code = self._code
        code.write(machine.REQUIRE, a=code.constant(self._rules.min_bet))
        if self._strategy.risk:
            self._limit_risk(self._strategy.risk)
        for case, entry, place in self._steps:
            self._entry = entry
            with at(place):
                holds = code.constant(1) if case.when is None else self._amounts.value(case.when)
                fails = code.negated(holds) if case.otherwise else ZERO
                self._do(holds, case.do)
                self._do(fails, case.otherwise)
            if entry < len(bets):  # The limit is on the rules that were written as rules.
                self._uncounted = len(code)
        if self._strategy.rules:
            with code.when(machine.SHORT):
                code.write(machine.REQUIRE, a=code.constant(machine.LARGEST))
        return Program(
            self._rules,
            tuple(code.spots),
            (*code.opening, *code.body, Instruction(machine.END)),
            tuple(code.registers),
            tuple(code.kept),
            self._amounts.reads_balance,
            tuple(bets),
            self._uneven,
        )

    def _limit_risk(self, risk: int) -> None:
        code, amounts, at_start = self._code, self._amounts, self._code.variable()
        with code.when(amounts.condition(Condition.NEW_SHOOTER)):
            code.store(at_start, machine.ON_TABLE)
        allowed = code.work(ADD, at_start, amounts.money(amounts.value(Fraction(risk))))
        code.write(ADD, machine.CEILING, allowed, amounts.figure(Figure.PROFIT))

    def _do(self, condition: int, actions: tuple[Action, ...]) -> None:
        code = self._code
        if not actions:
            return
        with code.when(condition):
            for action in actions:
                self._act(action)
                if len(code) - self._uncounted > MAX_INSTRUCTIONS:
                    raise Refused(f"The rules come to more than {MAX_INSTRUCTIONS:,} steps a roll. Use fewer.")

    def _act(self, action: Action) -> None:
        code = self._code
        match action:
            case SetCounter(name, value):
                code.store(self._amounts.counter(name), self._amounts.value(value))
                code.write(machine.FIRE, c=self._entry)
            case Clear(targets):
                kept = {spot for target in targets for spot in with_numbers(target)}
                for name in (name for name in code.spots if name not in kept):
                    self._make(name, ZERO)
            case CallBets(call, target):
                for name in spots_of(target) if target else code.spots:
                    if name in code.spots and BETS[name].takes_calls:
                        code.write(machine.SAY, code.spots[name], CALLS.index(call), c=self._entry)
            case Resize():
                self._resize(action)
            case Progress():
                self._progress(action)
            case Require(amount):
                code.write(machine.REQUIRE, a=self._amounts.value(amount))

    def _progress(self, action: Progress) -> None:
        code, place = self._code, self._amounts.counter(action.counter)
        before, wins, losses = code.work(ADD, place, ZERO), code.table(action.after_win), code.table(action.after_loss)
        for flat in (name for name in with_numbers(action.bet) if name in code.spots):
            for happened, leads in ((code.won(flat), wins), (code.lost(flat), losses)):
                with code.when(happened):
                    code.write(machine.PICK, place, leads, place)
        with code.when(code.work(SUBTRACT, place, before)):
            self._make(action.bet, ZERO)

    def _resize(self, action: Resize) -> None:
        code, amounts, target, verb = self._code, self._amounts, action.target, action.verb
        bets = verb in (Verb.BET, Verb.MAKE)
        if bets and action.amount != 0 and target not in SETS and not BETS[target].flat and target not in code.spots:
            raise Refused(why_absent(self._rules, target))
        if bets and action.amount != 0 and target == "lay" and self._rules.crapless:
            raise Refused(why_absent(self._rules, "lay-4"))
        is_put = target in TRAVELLED_FROM and (verb is Verb.BET or (bets and not BETS[target].dont))
        if is_put and action.amount != 0 and not self._rules.takes_puts(target):
            raise Refused(f"A bet gets to {title(target)} only by travelling here. Bet {TRAVELLED_FROM[target]}.")
        # It is read once, so that "make inside inside + 22" does not see its own work.
        value = None if action.amount is None else code.work(ADD, amounts.value(action.amount), ZERO)
        spots = spots_of(target) if bets or action.amount is not None else with_numbers(target)
        for name in (name for name in spots if name in code.spots):
            (stake,) = code.of_spots([name])
            amount, measure = (stake, machine.PAYING_IN_FULL) if value is None else self._share(action, name, value)
            if verb is Verb.POWER:
                won, decided = (code.of_spots([name], part)[0] for part in (machine.RESULT, machine.DECIDED))
                with code.when(code.won(name)):
                    self._make(name, code.work(ADD, decided, won), measure)
            elif bets:
                with code.when(code.negated(stake) if verb is Verb.BET else code.constant(1)):
                    self._make(name, amount, measure)
            else:
                with code.when(stake):
                    self._make(name, code.work(ADD if verb is Verb.PRESS else SUBTRACT, stake, amount), measure)

    def _share(self, action: Resize, name: str, value: int) -> tuple[int, int]:
        """One spot's part of an action's amount, and how `MAKE` is to read it."""
        code, amounts = self._code, self._amounts
        if isinstance(action.amount, Fitted):
            return value, EXACT
        if action.measure is Measure.TIMES_FLAT:
            return code.scaled(value, 1, amounts.one), machine.TIMES_FLAT
        if action.measure is Measure.UNITS:
            return code.scaled(value, one_unit(self._rules, name), amounts.one), machine.PAYING_IN_FULL
        group = action.target
        part, whole = (group_units(group)[name], group_step(group)) if group in GROUPS else (1, 1)
        if amounts.is_scaled or not isinstance(action.amount, Fraction):
            return amounts.money(value, part, whole), machine.PAYING_IN_FULL
        amount = int(action.amount) * part // whole * COCONUT
        if amount and action.verb in (Verb.BET, Verb.MAKE):
            self._check_plain(name, amount)
        return code.constant(amount), EXACT

    def _check_plain(self, name: str, amount: int) -> None:
        """A plain number is bet as it stands, or not at all."""
        if amount % ((legs := BETS[name].legs) * COCONUT):
            raise Refused(f"{title(name)} has {legs} equal parts, so bet a multiple of {legs}.")
        if not BETS[name].flat and amount % (step := unit(BETS[name], None)):
            self._uneven[f"{format_amount(amount)} on {name}"] = rounded_up(amount, step)
        if amount < (smallest := least(View(self._rules, "", 0), name)):
            raise Refused(
                f"{title(name)} needs at least {format_amount(smallest)}, and this bets {format_amount(amount)}. "
                "Bet more, or begin the file with the table minimum that it was written for, like minimum = 5."
            )

    def _make(self, name: str, amount: int, measure: int = EXACT) -> None:
        self._code.write(MAKE, self._code.spots[name], amount, measure, self._entry)
