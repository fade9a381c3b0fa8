"""Turning a rule's conditions and amounts into instructions."""

from collections.abc import Callable
from fractions import Fraction

from casino_tui.lab.craps import machine
from casino_tui.lab.craps.assembler import Assembler
from casino_tui.lab.craps.machine import ADD, EQUAL, LEAST, LESS, MOST, SCALE, SUBTRACT, ZERO
from casino_tui.lab.craps.targets import spots_of, with_numbers
from casino_tui.lab.craps.terms import Condition, Figure, Operator, Reading, Rung, Term, Variable
from casino_tui.money import COCONUT, Money

_INSTRUCTIONS = {
    Operator.PLUS: ADD,
    Operator.MINUS: SUBTRACT,
    Operator.SMALLER: LEAST,
    Operator.LARGER: MOST,
    Operator.LESS: LESS,
    Operator.EQUAL: EQUAL,
    Operator.AND: LEAST,
    Operator.OR: MOST,
}
_COUNTS = (Figure.POINT, Figure.ROLL, Figure.ROLLS, Figure.POINTS, Figure.HITS, Figure.LOSSES, Figure.COUNT)


class TermWriter:
    """A file's 1 is `one` in a register, and the table's coconuts are read as the file's, which keeps scaling exact."""

    def __init__(self, code: Assembler, min_bet: Money, written_for: int | None) -> None:
        self._code = code
        self._min_bet = min_bet
        self.is_scaled = written_for is not None and written_for * COCONUT != min_bet
        self.one, self._rate = (min_bet, written_for) if written_for and self.is_scaled else (COCONUT, 1)
        self.reads_balance = False

    def value(self, term: Term) -> int:
        code = self._code
        if isinstance(term, Fraction):
            return code.constant(int(term * self.one))
        if isinstance(term, Variable):
            return self.counter(term.name)
        if isinstance(term, Rung):
            place = code.work(MOST, code.scaled(self.value(term.place), 1, self.one), ZERO)
            amounts = (min(amount * self.one, machine.LARGEST) for amount in term.amounts)
            return code.pick(amounts, code.work(LEAST, place, code.constant(len(term.amounts) - 1)))
        if isinstance(term, Reading):
            if isinstance(term.what, Condition):
                return self.condition(term.what, term.target)
            return code.scaled(self.figure(term.what, term.target), self.one if term.what in _COUNTS else self._rate)
        left, right = self.value(term.left), self.value(term.right)
        match term.operator:
            case Operator.TIMES:
                return code.work(SCALE, left, right, code.constant(self.one))
            case Operator.DIVIDED:
                return code.work(SCALE, left, code.constant(self.one), right)
            case Operator.PROVIDED:
                return code.work(SCALE, left, right, code.constant(1))
        return code.work(_INSTRUCTIONS[term.operator], left, right)

    def money(self, value: int, part: int = 1, whole: int = 1) -> int:
        """Part of a file's amount, as `Money` at this table."""
        return self._code.scaled(value, part, whole * self._rate)

    def counter(self, name: str) -> int:
        return self._code.once(Variable(name), self._code.variable)

    def condition(self, condition: Condition, target: str = "") -> int:
        if condition is Condition.UP:
            return self._code.positive(self._code.combined(MOST, self._code.of_spots(with_numbers(target))))
        return self._code.once(Reading(condition, target), lambda: self._of_the_roll(condition, target))

    def _of_the_roll(self, condition: Condition, target: str) -> int:
        code = self._code
        match condition:
            case Condition.FIRST_ROLL:
                return code.negated(machine.TOTAL)
            case Condition.NEW_SHOOTER:
                return code.work(MOST, self.condition(Condition.FIRST_ROLL), machine.SEVEN_OUT)
            case Condition.POINT_ON:
                return code.positive(machine.POINT)
            case Condition.POINT_SET:
                was_off = code.work(LESS, code.positive(machine.LAST_POINT), self.condition(Condition.POINT_ON))
                return code.work(LEAST, was_off, code.positive(machine.TOTAL))
            case Condition.POINT_MADE:
                repeats = code.work(EQUAL, machine.TOTAL, machine.LAST_POINT)
                return code.work(LEAST, code.positive(machine.TOTAL), repeats)
            case Condition.SEVEN_OUT | Condition.HARD_ROLL:
                return machine.SEVEN_OUT if condition is Condition.SEVEN_OUT else machine.HARD
            case Condition.PUSHED:
                even = code.negated(self.figure(Figure.RESULT_OF, target))
                return code.work(LEAST, even, code.positive(self.figure(Figure.LAST_STAKE, target)))
        spots = code.among(with_numbers(target))
        return code.combined(MOST, map(code.won if condition is Condition.WON else code.lost, spots))

    def figure(self, figure: Figure, target: str = "") -> int:
        """A count, or `Money`."""
        code = self._code
        match figure:
            case Figure.STAKE:
                return code.combined(ADD, code.of_spots(spots_of(target)))
            case Figure.COUNT:
                return code.count(with_numbers(target))
            case Figure.IN_HAND:
                self.reads_balance = True
                return code.work(SUBTRACT, machine.WORTH, machine.ON_TABLE)
            case Figure.MINIMUM:
                return code.constant(self._min_bet)
            case Figure.RESULT_OF | Figure.LAST_STAKE:
                part = machine.RESULT if figure is Figure.RESULT_OF else machine.DECIDED
                return code.combined(ADD, code.of_spots(with_numbers(target), part))
        given = {
            Figure.POINT: machine.POINT,
            Figure.ROLL: machine.TOTAL,
            Figure.RESULT: machine.NET,
            Figure.ON_TABLE: machine.ON_TABLE,
        }
        return given.get(figure) or code.once(Reading(figure, target), lambda: self._tally(figure, target))

    def _tally(self, figure: Figure, target: str) -> int:
        """A running total, which but for the total profit starts again with each shooter."""
        code, spots = self._code, self._code.among(with_numbers(target))
        gains: dict[Figure, Callable[[], int]] = {
            Figure.ROLLS: lambda: code.positive(machine.TOTAL),
            Figure.POINTS: lambda: self.condition(Condition.POINT_MADE),
            Figure.HITS: lambda: code.combined(ADD, map(code.won, spots)),
            Figure.LOSSES: lambda: code.combined(ADD, map(code.lost, spots)),
        }
        total = code.variable()
        shown = code.variable() if figure is Figure.LAST_PROFIT else total
        code.write(ADD, total, total, gains[figure]() if figure in gains else machine.NET)
        if figure is not Figure.TOTAL_PROFIT:
            with code.when(machine.SEVEN_OUT):
                code.store(shown, total)
                code.store(total, ZERO)
        return shown
