"""A strategy fitted to a table, as a program for the machine."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from casino_tui.craps.bets import BETS, GROUPS, TRAVELLED_FROM, group_step, group_units, title
from casino_tui.craps.limits import least, why_absent
from casino_tui.craps.payout import rounded_up, unit
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Call, View
from casino_tui.document import at
from casino_tui.errors import Refused
from casino_tui.lab.craps import machine
from casino_tui.lab.craps.assembler import Assembler
from casino_tui.lab.craps.machine import ADD, EXACT, SUBTRACT, ZERO, Instruction
from casino_tui.lab.craps.strategy import Action, CallBets, Clear, CrapsStrategy, Measure, Resize, SetCounter, Verb
from casino_tui.lab.craps.targets import SETS, spots_of, with_numbers
from casino_tui.lab.craps.terms import Condition, Figure
from casino_tui.lab.craps.wagers import Progression, one_unit, progression, write_wagers
from casino_tui.lab.craps.write_terms import TermWriter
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
        if strategy.targets - {"pass"}:
            raise Refused(
                f"{strategy.name} needs the full layout, and this {rules.name} table has the pass line only. "
                "Choose strip or downtown, or set layout=full."
            )
        rules = replace(rules, layout="full", put_bets=False)
    bets = []
    for wager in strategy.wagers:
        with at(f"{strategy.name}, {wager.on}, at the {rules.name} table"):
            bets.append(progression(wager, rules, strategy.minimum))
    return _Writer(strategy, rules).program(tuple(bets))


class _Writer:
    def __init__(self, strategy: CrapsStrategy, rules: Rules) -> None:
        self._strategy, self._rules = strategy, rules
        named = {spot for target in strategy.targets for spot in with_numbers(target)}
        spots = (name for name in BETS if name in named and rules.offers(name))
        self._code = Assembler(sorted(spots, key=lambda name: BETS[name].travels))
        self._terms = TermWriter(self._code, rules.min_bet, strategy.minimum)
        self._uneven: dict[str, Money] = {}

    def program(self, bets: tuple[Progression, ...]) -> Program:
        code, strategy = self._code, self._strategy
        code.write(machine.REQUIRE, a=code.constant(self._rules.min_bet))
        if strategy.risk:
            self._limit_risk(strategy.risk)
        write_wagers(code, bets, self._rules, alone=not strategy.rules)
        most = len(code) + MAX_INSTRUCTIONS
        for number, rule in enumerate(strategy.rules, 1):
            code.entry, line = len(bets) + number - 1, f" on line {rule.line}" if rule.line else ""
            with at(f"{strategy.name}, rule {number}{line}, at the {self._rules.name} table"):
                for case in rule.cases:
                    holds = code.constant(1) if case.when is None else self._terms.value(case.when)
                    fails = code.negated(holds) if case.otherwise else ZERO
                    self._do(holds, case.do, most)
                    self._do(fails, case.otherwise, most)
        if strategy.rules:
            with code.when(machine.SHORT):
                code.write(machine.REQUIRE, a=code.constant(machine.LARGEST))
        return Program(
            self._rules,
            tuple(code.spots),
            (*code.opening, *code.body, Instruction(machine.END)),
            tuple(code.registers),
            tuple(code.kept),
            self._terms.reads_balance,
            bets,
            self._uneven,
        )

    def _limit_risk(self, risk: int) -> None:
        code, terms, at_start = self._code, self._terms, self._code.variable()
        with code.when(terms.condition(Condition.NEW_SHOOTER)):
            code.store(at_start, machine.ON_TABLE)
        allowed = code.work(ADD, at_start, terms.money(terms.value(Fraction(risk))))
        code.write(ADD, machine.CEILING, allowed, terms.figure(Figure.PROFIT))

    def _do(self, condition: int, actions: tuple[Action, ...], most: int) -> None:
        """`most` is how long the program may get."""
        code = self._code
        if not actions:
            return
        with code.when(condition):
            for action in actions:
                self._act(action)
                if len(code) > most:
                    raise Refused(f"The rules come to more than {MAX_INSTRUCTIONS:,} steps a roll. Use fewer.")

    def _act(self, action: Action) -> None:
        code = self._code
        match action:
            case SetCounter(name, value):
                code.store(self._terms.counter(name), self._terms.value(value))
                code.write(machine.FIRE, c=code.entry)
            case Clear(targets):
                kept = {spot for target in targets for spot in with_numbers(target)}
                for name in (name for name in code.spots if name not in kept):
                    code.make(name, ZERO)
            case CallBets(call, target):
                for name in code.among(spots_of(target)) if target else code.spots:
                    if BETS[name].takes_calls:
                        code.write(machine.SAY, code.spots[name], CALLS.index(call), c=code.entry)
            case Resize():
                self._resize(action)

    def _resize(self, action: Resize) -> None:
        code, terms, target, verb = self._code, self._terms, action.target, action.verb
        bets = verb in (Verb.BET, Verb.MAKE)
        if action.puts_up:
            self._check_offered(target, verb)
        # It is read once, so that "make inside inside + 22" does not see its own work.
        value = None if action.amount is None else code.copy(terms.value(action.amount))
        spots = spots_of(target) if bets or action.amount is not None else with_numbers(target)
        for name in code.among(spots):
            stake = code.of_spot(name)
            amount, measure = (stake, machine.PAYING_IN_FULL) if value is None else self._share(action, name, value)
            if verb is Verb.POWER:
                won, decided = code.of_spot(name, machine.RESULT), code.of_spot(name, machine.DECIDED)
                with code.when(code.won(name)):
                    code.make(name, code.work(ADD, decided, won), measure)
            elif bets:
                with code.when(code.negated(stake) if verb is Verb.BET else code.constant(1)):
                    code.make(name, amount, measure)
            else:
                with code.when(stake):
                    code.make(name, code.work(ADD if verb is Verb.PRESS else SUBTRACT, stake, amount), measure)

    def _check_offered(self, target: str, verb: Verb) -> None:
        rules = self._rules
        if target not in SETS and not BETS[target].flat and not rules.offers(target):
            raise Refused(why_absent(rules, target))
        if target == "lay" and rules.crapless:
            raise Refused(why_absent(rules, "lay-4"))
        if target in TRAVELLED_FROM and (verb is Verb.BET or not BETS[target].dont) and not rules.takes_puts(target):
            raise Refused(f"A bet gets to {title(target)} only by travelling here. Bet {TRAVELLED_FROM[target]}.")

    def _share(self, action: Resize, name: str, value: int) -> tuple[int, int]:
        """One spot's part of an action's amount, and how `MAKE` is to read it."""
        code, terms = self._code, self._terms
        if action.measure is Measure.TIMES_FLAT:
            return code.scaled(value, 1, terms.one), machine.TIMES_FLAT
        if action.measure is Measure.UNITS:
            return code.scaled(value, one_unit(self._rules, name), terms.one), machine.PAYING_IN_FULL
        group = action.target
        part, whole = (group_units(group)[name], group_step(group)) if group in GROUPS else (1, 1)
        if terms.is_scaled or not isinstance(action.amount, Fraction):
            return terms.money(value, part, whole), machine.PAYING_IN_FULL
        amount = int(action.amount) * part // whole * COCONUT
        if amount and action.puts_up:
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
