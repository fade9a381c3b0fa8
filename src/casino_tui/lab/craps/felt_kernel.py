"""The craps table, compiled. It knows no bet by name: what a spot takes, and what a roll does to it, is looked up."""

from typing import NamedTuple

from casino_tui.craps.payout import LEAST_VIG, share
from casino_tui.craps.rules import MAX_ODDS
from casino_tui.lab.batch import Array
from casino_tui.lab.craps import machine
from casino_tui.lab.craps.machine import CALL, DECIDED, NEEDED, ON_TABLE, RESULT, STAKE, WORTH, spot_register
from casino_tui.lab.jit import inlined
from casino_tui.money import Money

NONE = -1


class Spot(NamedTuple):
    tracker: int
    """What it needs to know of earlier rolls. The first tracker is the puck."""
    first_row: int
    flat: int
    odds: int
    legs: Money
    vig_numerator: int
    vig_denominator: int
    """0 where there is no vig."""
    vig_up_front: bool


class Row(NamedTuple):
    """A spot at one stage of its tracker."""

    opens: bool
    locked: bool
    rides: bool
    least: Money
    step: Money
    multiple: int
    lay_numerator: int
    lay_denominator: int
    """For odds: how much may go behind each coconut of the multiple."""


class Ending(NamedTuple):
    """One of the things that a roll can do to a bet. The first is nothing."""

    decided: bool = False
    numerator: int = 0
    denominator: int = 1
    stays: bool = True
    travels_to: int = NONE


class Lookup(NamedTuple):
    """A throw is one of the 21 ways that the dice can show."""

    program: Array
    min_bet: Money
    max_bet: Money
    stages: int
    """The register of the first tracker's stage. The others follow it."""
    next_stage: Array
    """By tracker, stage and throw."""
    points: Array
    """By the puck's stage."""
    seven_out: Array
    """By the puck's stage and the throw."""
    throws: Array
    """By roll, out of 36."""
    faces: Array
    """By throw."""
    spots: Array
    rows: Array
    endings: Array
    ending_of: Array
    """By row, call and throw."""


for shared in (machine.run, machine.fitted, spot_register, share):
    inlined(shared)


@inlined
def _vig(spot: Spot, amount: Money) -> Money:
    if not (spot.vig_denominator and amount):
        return 0
    return max(share(amount, spot.vig_numerator, spot.vig_denominator), LEAST_VIG)


@inlined
def _cost(spot: Spot, amount: Money) -> Money:
    return amount + _vig(spot, amount) if spot.vig_up_front else amount


@inlined
def _row(table: Lookup, registers: Array, spot: Spot) -> int:
    row: int = spot.first_row + registers[table.stages + spot.tracker]
    return row


@inlined
def _odds_limit(row: Row, flat: Money, multiple: int) -> Money:
    return share(flat * min(row.multiple, multiple), row.lay_numerator, row.lay_denominator)


@inlined
def _require(registers: Array, amount: Money) -> None:
    if not registers[ON_TABLE]:
        registers[NEEDED] = max(registers[NEEDED], amount)


@inlined
def _restake(table: Lookup, registers: Array, place: int, total: Money) -> None:
    at, spot = spot_register(place), table.spots[place]
    registers[ON_TABLE] += _cost(spot, total) - _cost(spot, registers[at + STAKE])
    registers[at + STAKE] = total
    if not total:
        registers[at + CALL] = 0


@inlined
def _make(table: Lookup, registers: Array, place: int, asked: Money, measure: int) -> bool:
    """Bring a spot to an amount as far as the table allows, and say whether it changed."""
    spot, now = table.spots[place], registers[spot_register(place) + STAKE]
    row = table.rows[_row(table, registers, spot)]
    if max(asked, 0) == now == 0 or not (now or row.opens):
        return False
    total = 0
    if asked > 0:
        limit = table.max_bet
        if row.lay_denominator:
            flat = registers[spot_register(spot.flat) + STAKE] if spot.flat != NONE else 0
            limit = _odds_limit(row, flat, asked if measure == machine.TIMES_FLAT else MAX_ODDS)
        step = row.step if measure == machine.PAYING_IN_FULL else spot.legs
        total = machine.fitted(limit if measure == machine.TIMES_FLAT else asked, row.least, limit, step, spot.legs)
    if total < 0 or total == now or (not row.opens if total > now else row.locked):
        return False
    if total > now:
        on_table = registers[ON_TABLE] + _cost(spot, total) - _cost(spot, now)
        if on_table > registers[machine.CEILING]:
            return False
        if on_table > registers[WORTH]:
            short = registers[machine.SHORT]
            registers[machine.SHORT] = min(short, on_table) if short else on_table
            return False
        registers[NEEDED] = max(registers[NEEDED], on_table)
    elif spot.odds != NONE:
        odds_row = table.rows[_row(table, registers, table.spots[spot.odds])]
        if not total:
            _restake(table, registers, spot.odds, 0)
        elif registers[spot_register(spot.odds) + STAKE] > _odds_limit(odds_row, total, MAX_ODDS):
            return False
    _restake(table, registers, place, total)
    _require(registers, table.min_bet)
    return True


@inlined
def make_bets(table: Lookup, registers: Array, worth: Money) -> None:
    """Run the strategy's program."""
    registers[WORTH] = worth
    registers[NEEDED] = registers[machine.SHORT] = registers[machine.FIRED] = 0
    at = 0
    while True:
        at = machine.run(table.program, at, registers)
        code, to, a, b, c = table.program[at]
        at += 1
        changed = False
        if code == machine.MAKE:
            changed = _make(table, registers, to, registers[a], b)
        elif code == machine.SAY:
            spot = spot_register(to)
            changed = registers[spot + STAKE] > 0 and registers[spot + CALL] != a
            if changed:
                registers[spot + CALL] = a
        elif code == machine.REQUIRE:
            _require(registers, registers[a])
        else:
            return
        if changed:
            registers[machine.FIRED] |= 1 << c


@inlined
def settle(table: Lookup, registers: Array, throw: int) -> Money:
    """Do what a throw does, and give the stakes that it decides."""
    gained = staked = 0
    for place in range(len(table.spots)):
        at, spot = spot_register(place), table.spots[place]
        amount = registers[at + STAKE]
        registers[at + RESULT] = registers[at + DECIDED] = 0
        if not amount:
            continue
        ending = table.endings[table.ending_of[_row(table, registers, spot), registers[at + CALL], throw]]
        if ending.decided:
            net = -_cost(spot, amount) if ending.numerator else 0
            if ending.numerator > 0:
                net = share(amount, ending.numerator, ending.denominator) - _vig(spot, amount)
            registers[at + RESULT], registers[at + DECIDED] = net, amount
            gained += net
            staked += _cost(spot, amount)
        if not ending.stays:
            _restake(table, registers, place, 0)
        if ending.travels_to != NONE:
            _restake(table, registers, ending.travels_to, amount)
    low, high = table.faces[throw]
    registers[machine.NET], registers[machine.TOTAL], registers[machine.HARD] = gained, low + high, low == high
    registers[machine.LAST_POINT] = registers[machine.POINT]
    registers[machine.SEVEN_OUT] = table.seven_out[registers[table.stages], throw]
    for tracker in range(len(table.next_stage)):
        registers[table.stages + tracker] = table.next_stage[tracker, registers[table.stages + tracker], throw]
    registers[machine.POINT] = table.points[registers[table.stages]]
    return staked


@inlined
def _rides(table: Lookup, registers: Array, place: int) -> bool:
    row: Row = table.rows[_row(table, registers, table.spots[place])]
    return row.rides and registers[spot_register(place) + STAKE] > 0


@inlined
def keep_riding_bets(table: Lookup, registers: Array) -> bool:
    """If any bet has to be seen through, take the others down and say so."""
    any_rides = False
    for place in range(len(table.spots)):
        if _rides(table, registers, place):
            any_rides = True
    for place in range(len(table.spots) if any_rides else 0):
        if not _rides(table, registers, place):
            _restake(table, registers, place, 0)
    return any_rides
