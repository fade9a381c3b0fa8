"""The small machine that a strategy is turned into. The real game's player and the kernel both run this code.

Everything is a numbered register of whole numbers. A program runs once before each roll, and only ever goes forwards.
The machine works sums out by itself, and stops at each instruction that needs a table.
"""

from math import floor
from typing import TYPE_CHECKING, NamedTuple

from casino_tui.money import Money

if TYPE_CHECKING:
    from casino_tui.lab.batch import Array

LARGEST = 2**60
"""No result goes beyond this either way, so Python's numbers and the kernel's agree."""

# Registers that the table fills. Those from LAST_POINT on tell of the last roll, and are 0 before the first.
ZERO, POINT, WORTH, ON_TABLE, LAST_POINT, TOTAL, HARD, SEVEN_OUT, NET = range(9)
# Registers of the betting. NEEDED is the worth that it takes: with less, the player is stuck. SHORT is the least worth
# that would have paid for a bet that was skipped, or 0. FIRED has a bit for each rule. No bet may take ON_TABLE above
# CEILING.
NEEDED, SHORT, FIRED, CEILING = range(9, 13)
# Each spot has four registers. The last two tell of the last roll: what it gained, and the stake that it decided.
FIRST_SPOT, SPOT_SIZE = 13, 4
STAKE, CALL, RESULT, DECIDED = range(SPOT_SIZE)

# Instructions that put a result in the register `to`. SCALE is a * b / c, and PICK the register b places after a.
ADD, SUBTRACT, SCALE, LEAST, MOST, LESS, EQUAL, PICK = range(8)
# SKIP passes over `to` instructions unless a holds. FIRE marks the rule c.
SKIP, FIRE = range(8, 10)
# Instructions for the table. MAKE brings the spot `to` to the amount a, measured as b says, and SAY makes the call a,
# both for the rule c. REQUIRE says that a player with a bare felt needs the amount a to go on.
MAKE, SAY, REQUIRE, END = range(10, 14)
# How MAKE reads its amount.
EXACT, PAYING_IN_FULL, TIMES_FLAT = range(3)


class Instruction(NamedTuple):
    code: int
    to: int = 0
    a: int = ZERO
    b: int = ZERO
    c: int = ZERO


def spot_register(spot: int) -> int:
    return FIRST_SPOT + SPOT_SIZE * spot


def run(program: "Array", at: int, registers: "Array") -> int:
    """Go on from the instruction `at`, and give the place of the next one that is for the table."""
    while True:
        code, to, a, b, c = program[at]
        if code >= MAKE:
            return at
        at += 1
        if code == SKIP:
            at += 0 if registers[a] else to
        elif code == EQUAL:
            registers[to] = registers[a] == registers[b]
        elif code == LESS:
            registers[to] = registers[a] < registers[b]
        elif code == LEAST:
            registers[to] = min(registers[a], registers[b])
        elif code == MOST:
            registers[to] = max(registers[a], registers[b])
        elif code == ADD:
            registers[to] = max(min(registers[a] + registers[b], LARGEST), -LARGEST)
        elif code == SUBTRACT:
            registers[to] = max(min(registers[a] - registers[b], LARGEST), -LARGEST)
        elif code == SCALE:
            scaled = float(registers[a]) * registers[b] / registers[c] if registers[c] else 0.0
            registers[to] = floor(max(min(scaled, float(LARGEST)), -float(LARGEST)))
        elif code == PICK:
            registers[to] = registers[a + registers[b]]
        else:
            registers[FIRED] |= 1 << c


def fitted(amount: Money, least: Money, most: Money, step: Money, legs: Money) -> Money:
    """An amount rounded up to the least and to a step, and cut to the most. -1 if the spot can take no amount."""
    total = -(-max(min(amount, most), least) // step) * step
    if total > most:
        total = most // step * step
    if total < least:
        total = most // legs * legs
    return total if total >= least else -1
