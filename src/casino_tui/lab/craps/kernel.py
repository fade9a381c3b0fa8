"""Visits to the compiled craps table.

A position is all that lasts from one roll to the next: the felt, the puck and the strategy's counters. Most strategies
meet the same few again and again. So where a throw leads from each is worked out once, by settling the bets and running
the rules, and from then on is looked up. A player who is short makes fewer bets, so each such step holds for a range
of worths.
"""

from typing import NamedTuple

from casino_tui.craps import bets
from casino_tui.lab.batch import BOTTOMLESS, Array, Batch, Terms, add_run
from casino_tui.lab.craps.felt_kernel import Lookup, keep_riding_bets, make_bets, settle
from casino_tui.lab.craps.machine import FIRED, NEEDED, NET, ON_TABLE, SEVEN_OUT, SHORT
from casino_tui.lab.jit import borrowed, inlined, kernel, pick, unsigned
from casino_tui.lab.stream import VISIT_DRAWS
from casino_tui.money import Money

UNKNOWN = 0
"""The number of any position that is not remembered. It is only in the registers."""
THROWS = len(bets.THROWS)
_HASH_FACTOR = 0x2545F4914F6CDD1D


class Step(NamedTuple):
    """Where a throw leads from a position, once the bets for the next roll are made."""

    leads_to: int
    net: Money
    needed: Money
    too_much: Money
    """It holds for a worth from `needed` up to this."""
    other: int
    """The next step to try for any other worth, or 0."""
    staked: Money
    seven_out: bool
    fired: int


class Cache(NamedTuple):
    registers: Array
    at_start: Array
    """The first registers, as they are before a visit."""
    kept: Array
    """The registers that make up a position."""
    positions: Array
    """By number: the values of `kept`. The first row holds only how many others are filled."""
    index: Array
    """The positions' numbers, by their hash. Its length is a power of two, and at least twice theirs."""
    steps: Array
    """By position and throw, and after those the others. The first one's `staked` counts the others."""


inlined(add_run)


@inlined
def _remember(cache: Cache) -> int:
    """The number of the position in the registers."""
    registers, kept, positions = cache.registers, cache.kept, cache.positions
    if len(positions) == 1:
        return UNKNOWN
    mixed = 0
    for each in kept:
        mixed = (mixed + registers[each]) * _HASH_FACTOR
    slot = mixed >> 40
    while True:
        slot = (slot + 1) & (len(cache.index) - 1)
        number: int = cache.index[slot]
        if number == UNKNOWN:
            break
        same = 0
        while same < len(kept) and positions[number, same] == registers[kept[same]]:
            same += 1
        if same == len(kept):
            return number
    number = int(positions[UNKNOWN, 0]) + 1
    if number == len(positions):
        return UNKNOWN
    cache.index[slot] = positions[UNKNOWN, 0] = number
    for place in range(len(kept)):
        positions[number, place] = registers[kept[place]]
    return number


@inlined
def _recall(cache: Cache, position: int) -> None:
    for place in range(len(cache.kept) if position != UNKNOWN else 0):
        cache.registers[cache.kept[place]] = cache.positions[position, place]


@inlined
def _note_step(cache: Cache, at: int, leads_to: int, staked: Money) -> None:
    """Keep the step that the registers have just been through, at `at` or behind the step that is there."""
    steps, registers = cache.steps, cache.registers
    if steps[at].leads_to:
        spare = len(cache.positions) * THROWS + steps[0].staked
        if spare == len(steps):
            return
        steps[0].staked += 1
        steps[at].other = at = spare
    step = steps[at]
    step.leads_to, step.net, step.staked, step.fired = leads_to, registers[NET], staked, registers[FIRED]
    step.needed, step.seven_out = registers[NEEDED], registers[SEVEN_OUT]
    step.too_much = registers[SHORT] if registers[SHORT] else 2 * BOTTOMLESS


@inlined
def _start(table: Lookup, cache: Cache, worth: Money) -> None:
    for each in cache.kept:
        cache.registers[each] = 0
    for each in range(len(cache.at_start)):
        cache.registers[each] = cache.at_start[each]
    make_bets(table, cache.registers, worth)


@inlined
def _leave(table: Lookup, registers: Array, terms: Terms, worth: Money, draw: int) -> tuple[Money, bool]:
    """The final balance, with the bets that ride played out, and whether the player is stuck."""
    if terms.balance == BOTTOMLESS or not keep_riding_bets(table, registers):
        make_bets(table, registers, worth)
        return worth, registers[NEEDED] > worth
    while registers[ON_TABLE]:
        settle(table, registers, table.throws[pick(draw, 36)])
        worth += registers[NET]
        draw += 1
    return worth, worth < table.min_bet


@inlined
def _borrowed(table: Lookup, cache: Cache) -> tuple[Lookup, Cache]:
    first = borrowed(table.program), table.min_bet, table.max_bet, table.stages, borrowed(table.next_stage)
    dice = borrowed(table.points), borrowed(table.seven_out), borrowed(table.throws), borrowed(table.faces)
    felt = borrowed(table.spots), borrowed(table.rows), borrowed(table.endings), borrowed(table.ending_of)
    now = borrowed(cache.registers), borrowed(cache.at_start), borrowed(cache.kept)
    remembered = borrowed(cache.positions), borrowed(cache.index), borrowed(cache.steps)
    return Lookup(*(first + dice + felt)), Cache(*(now + remembered))


@kernel
def play_visits(table: Lookup, cache: Cache, terms: Terms, start: int, batch: Batch) -> None:
    table, cache = _borrowed(table, cache)
    sums = borrowed(batch.sums)
    registers, steps, throws = cache.registers, cache.steps, table.throws
    floor, ceiling, last = terms.floor, terms.ceiling, terms.marks[-1]
    _start(table, cache, terms.balance)
    first_needed, first_fired, first_position = registers[NEEDED], registers[FIRED], _remember(cache)
    for visit in range(len(batch.stuck)):
        first_draw = start + visit * VISIT_DRAWS
        worth = final = run_worth = terms.balance
        played = run_start = run_staked = 0
        stuck = over = first_needed > worth
        position, lowest_cash, fired = first_position, worth - first_needed, first_fired
        if stuck:
            lowest_cash, fired = worth, 0
        elif position == UNKNOWN:
            _start(table, cache, worth)
        for mark in range(len(terms.marks)):
            until = terms.marks[mark]
            while played < until and not over:
                throw = throws[pick(first_draw + played, 36)]
                played += 1
                at = position * THROWS + throw
                step = steps[unsigned(at)]
                after = worth + step.net
                while not step.needed <= after < step.too_much and step.other:
                    at = step.other
                    step = steps[unsigned(at)]
                if step.needed <= after < step.too_much and floor < after < ceiling and played < last:
                    position, worth, seven_out = step.leads_to, after, step.seven_out
                    run_staked += step.staked
                    fired |= step.fired
                    lowest_cash = min(lowest_cash, worth - step.needed)
                else:
                    _recall(cache, position)
                    staked = settle(table, registers, throw)
                    worth, seven_out = worth + registers[NET], registers[SEVEN_OUT]
                    run_staked += staked
                    if floor < worth < ceiling and played < last:
                        make_bets(table, registers, worth)
                        final, stuck = worth, registers[NEEDED] > worth
                        over = stuck
                    else:
                        final, stuck = _leave(table, registers, terms, worth, first_draw + played)
                        over = True
                    if not over:
                        fired |= registers[FIRED]
                        lowest_cash = min(lowest_cash, worth - registers[NEEDED])
                        known, position = position != UNKNOWN, _remember(cache)
                        if known and position != UNKNOWN:
                            _note_step(cache, at, position, staked)
                if seven_out:
                    add_run(sums, played - run_start, worth - run_worth, run_staked)
                    run_start, run_worth, run_staked = played, worth, 0
            batch.worth[visit, mark] = final if over else worth
        add_run(sums, played - run_start, worth - run_worth, run_staked)
        batch.stuck[visit] = stuck
        batch.fired[0] |= fired
        batch.needed[visit] = terms.balance - lowest_cash
