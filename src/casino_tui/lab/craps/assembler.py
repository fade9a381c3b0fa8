"""Writing a program for the machine: its registers, its instructions, and what it reads off the table."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

from casino_tui.lab.craps import machine
from casino_tui.lab.craps.machine import ADD, EQUAL, LESS, PICK, SCALE, SKIP, ZERO, Instruction


class Assembler:
    """Every value is the number of the register that holds it. A condition is 1 or 0."""

    def __init__(self, spots: Sequence[str]) -> None:
        self.spots = {name: place for place, name in enumerate(spots)}
        self.registers = [0] * machine.spot_register(len(spots))
        self.registers[machine.CEILING] = machine.LARGEST
        self.kept: list[int] = []
        """The program's own registers that last from one roll to the next."""
        self.entry = 0
        """The bet or rule that is being written, by its place in the strategy's labels."""
        self.opening: list[Instruction] = []
        self.body: list[Instruction] = []
        self._writing = self.body
        self._known: dict[Hashable, int] = {}

    def __len__(self) -> int:
        return len(self.opening) + len(self.body)

    def table(self, values: Iterable[int]) -> int:
        """The first of a row of new registers."""
        first = len(self.registers)
        self.registers += values
        return first

    def constant(self, value: int) -> int:
        return self.once(value, lambda: self.table([min(value, machine.LARGEST)]))

    def variable(self) -> int:
        self.kept.append(self.table([0]))
        return self.kept[-1]

    def once(self, key: Hashable, write: Callable[[], int]) -> int:
        """Something that is worked out before any rule, however many rules read it."""
        if key not in self._known:
            writing, self._writing = self._writing, self.opening
            self._known[key] = write()
            self._writing = writing
        return self._known[key]

    def write(self, code: int, to: int = 0, a: int = ZERO, b: int = ZERO, c: int = ZERO) -> int:
        self._writing.append(Instruction(code, to, a, b, c))
        return to

    def work(self, code: int, a: int, b: int, c: int = ZERO) -> int:
        return self.write(code, self.table([0]), a, b, c)

    def store(self, to: int, value: int) -> int:
        return self.write(ADD, to, value)

    def copy(self, value: int) -> int:
        return self.work(ADD, value, ZERO)

    def scaled(self, value: int, times: int, over: int = 1) -> int:
        return value if times == over else self.work(SCALE, value, self.constant(times), self.constant(over))

    def pick(self, values: Iterable[int], place: int) -> int:
        return self.work(PICK, self.table(values), place)

    def negated(self, value: int) -> int:
        return self.work(EQUAL, value, ZERO)

    def positive(self, value: int) -> int:
        return self.work(LESS, ZERO, value)

    def combined(self, code: int, values: Iterable[int]) -> int:
        """Of no values, 0."""
        first, *rest = [*values] or [ZERO]
        return reduce(lambda a, b: self.work(code, a, b), rest, first)

    @contextmanager
    def when(self, condition: int) -> Iterator[None]:
        """What is written inside is passed over unless the condition holds."""
        start = len(self._writing)
        self.write(SKIP)
        yield
        self._writing[start] = Instruction(SKIP, len(self._writing) - start - 1, condition)

    def make(self, name: str, amount: int, measure: int = machine.EXACT) -> None:
        self.write(machine.MAKE, self.spots[name], amount, measure, self.entry)

    def among(self, names: Iterable[str]) -> list[str]:
        """Those of these spots that the strategy can have a bet on."""
        return [name for name in names if name in self.spots]

    def of_spot(self, name: str, part: int = machine.STAKE) -> int:
        return machine.spot_register(self.spots[name]) + part

    def of_spots(self, names: Iterable[str], part: int = machine.STAKE) -> list[int]:
        return [self.of_spot(name, part) for name in self.among(names)]

    def count(self, names: Iterable[str]) -> int:
        return self.combined(ADD, map(self.positive, self.of_spots(names)))

    def won(self, name: str) -> int:
        return self.once(("won", name), lambda: self.positive(self.of_spot(name, machine.RESULT)))

    def lost(self, name: str) -> int:
        return self.once(("lost", name), lambda: self.work(LESS, self.of_spot(name, machine.RESULT), ZERO))
