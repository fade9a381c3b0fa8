"""Asking the real game what each of a strategy's spots takes and pays, and writing that out for the kernel."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from casino_tui.craps.bets import BETS, ODDS_BEHIND, THROWS, Bet, Family
from casino_tui.craps.limits import least, why_closed, why_locked
from casino_tui.craps.payout import odds_multiple, pays, unit, vig_rate
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import decide, settle_bet
from casino_tui.craps.view import Call, Marks, Stake, View
from casino_tui.lab.batch import Array, Batch, Terms
from casino_tui.lab.craps import kernel, machine
from casino_tui.lab.craps.felt_kernel import NONE, Ending, Lookup, Row, Spot
from casino_tui.lab.craps.program import CALLS, Program
from casino_tui.lab.craps.visit import rides
from casino_tui.money import COCONUT

MAX_POSITIONS = 2**12
MAX_REMEMBERED = 2**18
"""The registers of all remembered positions together."""


class Stage(NamedTuple):
    """What some bets need to know of earlier rolls."""

    marks: Marks
    shooter_has_rolled: bool = False


_TRACKERS: dict[Family | None, Callable[[Stage], Stage]] = {
    None: lambda stage: Stage(Marks(stage.marks.point)),
    Family.FIRE: lambda stage: Stage(Marks(stage.marks.point, stage.marks.made), stage.shooter_has_rolled),
    Family.BONUS: lambda stage: Stage(Marks(rolled=stage.marks.rolled)),
}
"""Each keeps the part of a stage that matters to its bets. Taken together, there would be far too many stages."""


class CrapsKernel:
    """Plays one strategy, on as many threads as call it. Each takes up a cache that an earlier call has filled."""

    def __init__(self, program: Program) -> None:
        self._program, self._table = program, lookup(program)
        self._idle: list[kernel.Cache] = []

    def __call__(self, terms: Terms, start: int, batch: Batch) -> None:
        try:
            cache = self._idle.pop()
        except IndexError:
            cache = _cache(self._program, self._table)
        kernel.play_visits(self._table, cache, terms, start, batch)
        self._idle.append(cache)


def _cache(program: Program, table: Lookup) -> kernel.Cache:
    stages = range(table.stages, table.stages + len(table.next_stage))
    spots = map(machine.spot_register, range(len(program.spots)))
    felt = (at + part for at in spots for part in (machine.STAKE, machine.CALL))
    kept = np.array([machine.POINT, machine.ON_TABLE, *stages, *felt, *program.kept], np.uint32)
    # What a strategy that reads the balance does next does not follow from the position.
    room = 1 if program.reads_balance else min(MAX_POSITIONS, MAX_REMEMBERED // len(kept))
    registers = np.array([*program.registers, *(0 for _ in stages)], np.int64)
    return kernel.Cache(
        registers,
        registers[: machine.spot_register(len(program.spots))].copy(),
        kept,
        np.zeros((room, len(kept)), np.int64),
        np.zeros(2 * MAX_POSITIONS, np.int32),
        np.zeros(2 * room * len(THROWS), _layout(kernel.Step._fields)),
    )


@lru_cache(16)
def lookup(program: Program) -> Lookup:
    rules, names = program.rules, program.spots
    families = [family for family in _TRACKERS if family is None or family in (BETS[name].family for name in names)]
    trackers = [_stages(rules, _TRACKERS[family]) for family in families]
    next_stage = np.zeros((len(trackers), max(map(len, trackers)), len(THROWS)), np.uint16)
    for tracker, stages in enumerate(trackers):
        next_stage[tracker, : len(stages)] = list(stages.values())
    spots, ending_of = [], []
    rows: list[Row] = []
    endings = {Ending(): 0}
    for bet in (BETS[name] for name in names):
        tracker = families.index(bet.family) if bet.family in families else 0
        spots.append(_spot(rules, bet, names, tracker, len(rows)))
        for stage in trackers[tracker]:
            rows.append(_row(rules, bet, stage))
            by_call = {
                call: _endings(rules, bet, call, stage, names) for call in CALLS if bet.takes_calls or call is Call.AUTO
            }
            found = (by_call.get(call, by_call[Call.AUTO]) for call in CALLS)
            ending_of.append([[endings.setdefault(ending, len(endings)) for ending in each] for each in found])
    throws = list(THROWS)
    return Lookup(
        program=np.array(program.instructions, np.uint32),
        min_bet=rules.min_bet,
        max_bet=rules.max_bet,
        stages=len(program.registers),
        next_stage=next_stage,
        points=np.array([stage.marks.point or 0 for stage in trackers[0]], np.int64),
        seven_out=np.array([[it.marks.seven_out(sum(dice)) for dice in throws] for it in trackers[0]], np.int64),
        throws=np.array([throws.index((min(dice), max(dice))) for dice in product(range(1, 7), repeat=2)], np.uint8),
        faces=np.array(throws, np.int64),
        spots=_records(spots, Spot._fields),
        rows=_records(rows, Row._fields),
        endings=_records(list(endings), Ending._fields),
        ending_of=np.array(ending_of, np.uint16).reshape(len(rows), len(CALLS), len(THROWS)),
    )


def _stages(rules: Rules, part: Callable[[Stage], Stage]) -> dict[Stage, list[int]]:
    """Every stage that a tracker can reach, the first one first, with where each throw leads from it."""
    stages, numbers = [Stage(Marks())], {Stage(Marks()): 0}
    leads = {}
    for stage in stages:  # Grows as new ones are reached.
        by_total = {}
        for total in range(2, 13):
            reached = part(Stage(stage.marks.after(total, rules.points), not stage.marks.seven_out(total)))
            if reached not in numbers:
                numbers[reached] = len(stages)
                stages.append(reached)
            by_total[total] = numbers[reached]
        leads[stage] = [by_total[sum(dice)] for dice in THROWS]
    return leads


def _spot(rules: Rules, bet: Bet, names: Sequence[str], tracker: int, first_row: int) -> Spot:
    flat, odds = (names.index(it) if it and it in names else NONE for it in (bet.flat, ODDS_BEHIND.get(bet.name)))
    rate = vig_rate(bet)
    vig = (rate.numerator, rate.denominator) if rate else (0, 0)
    return Spot(tracker, first_row, flat, odds, bet.legs * COCONUT, *vig, rules.vig == "up-front")


def _row(rules: Rules, bet: Bet, stage: Stage) -> Row:
    stakes = dict.fromkeys((bet.name, bet.flat or bet.name), Stake(COCONUT))
    view = View(rules, "", 0, stakes=stakes, marks=stage.marks, shooter_rolls=stage.shooter_has_rolled)
    number = bet.number or view.point
    lay = 1 / pays(bet, view.point) if bet.dont else Fraction(1)
    return Row(
        not why_closed(view, bet.name),
        bool(why_locked(view, bet.name)),
        rides(view, bet.name),
        least(view, bet.name),
        unit(bet, view.point),
        odds_multiple(rules, number) if bet.flat and number else 0,
        *((lay.numerator, lay.denominator) if bet.flat else (0, 0)),
    )


def _endings(rules: Rules, bet: Bet, call: Call, stage: Stage, names: Sequence[str]) -> list[Ending]:
    """By throw."""
    endings = []
    for dice in THROWS:
        ruling = decide(rules, bet, stage.marks, dice)
        if ruling and (outcome := settle_bet(rules, bet, Stake(0, call=call), stage.marks, dice)):
            ratio, to = ruling.ratio, names.index(outcome.to) if outcome.to else NONE
            endings.append(Ending(outcome.decided, ratio.numerator, ratio.denominator, outcome.stays, to))
        else:
            endings.append(Ending())
    return endings


def _layout(fields: Sequence[str]) -> np.dtype[np.void]:
    """A named tuple's fields as a record, which the kernel reads by the same names."""
    return np.dtype([(name, np.int64) for name in fields], align=True)


def _records(rows: Sequence[tuple[int, ...]], fields: Sequence[str]) -> Array:
    return np.array([tuple(row) for row in rows], _layout(fields))
