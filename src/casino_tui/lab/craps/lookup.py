"""Asking the real game what every roll does to a strategy's bets, and writing that out for the kernel."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import chain, product, repeat
from typing import NamedTuple

import numpy as np

from casino_tui.craps.bets import BETS, BOX_NUMBERS, ODDS_BEHIND
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import Outcome, Result, decide, net_of, settle_bet
from casino_tui.craps.view import Marks, Stake
from casino_tui.lab.batch import Array, Batch, Terms
from casino_tui.lab.craps import kernel
from casino_tui.lab.craps.kernel import AFTER_LOSS, AFTER_WIN, NOWHERE, SPOTS, STAY
from casino_tui.lab.craps.plan import MAX_RUNGS, Ladder, plan
from casino_tui.lab.craps.strategy import MAX_BETS, CrapsStrategy
from casino_tui.lab.jit import packed

MAX_ENDINGS = 256
PUCKS = (None, *BOX_NUMBERS)
ROLLS = tuple((first, second) for first in range(1, 7) for second in range(1, 7))
CLIMBS = {Result.WIN: AFTER_WIN, Result.LOSE: AFTER_LOSS}


class Spot(NamedTuple):
    name: str
    bet: int
    """Its ladder's place in the plan."""
    behind: str | None = None
    """For odds: the flat spot."""


class Ending(NamedTuple):
    spot: Spot
    outcome: Outcome
    ratio: Fraction
    point: int | None
    """Only where the stake depends on it."""


def play(table: kernel.Lookup, terms: Terms, start: int, batch: Batch) -> None:
    felt = kernel.Scratch(np.zeros(MAX_BETS, np.uint16), np.zeros(SPOTS, np.uint16), np.zeros(SPOTS, np.int64))
    kernel.play_visits(table, packed(felt), terms, start, batch)


def lookup(strategy: CrapsStrategy, rules: Rules) -> kernel.Lookup:
    ladders = plan(strategy, rules)
    spots = [spot for bet, ladder in enumerate(ladders) for spot in _spots(bet, ladder)]
    names = [spot.name for spot in spots]
    stakes = {(spot, point): _stakes(ladders[spot.bet], spot, point) for spot in spots for point in PUCKS}
    endings, ending_of = _endings(rules, spots)

    def by_puck(holds: Callable[[Ladder, str, int | None], object]) -> Array:
        return np.array([_bits([holds(ladders[it.bet], it.name, at) for it in spots]) for at in PUCKS], np.int64)

    def nets(it: Ending) -> list[int]:
        ratio = it.ratio if it.outcome.decided else Fraction(0)
        return [net_of(BETS[it.spot.name], stake, ratio) for stake in stakes[it.spot, it.point]]

    cost = np.zeros((MAX_RUNGS, SPOTS, len(PUCKS)), np.int64)
    for (spot, point), by_rung in stakes.items():
        cost[: len(by_rung), spots.index(spot), PUCKS.index(point)] = [stake.cost for stake in by_rung]
    net = np.zeros((MAX_RUNGS, MAX_ENDINGS), np.int64)
    for place, by_ending in enumerate(map(nets, endings)):
        net[: len(by_ending), place] = by_ending
    steps = np.zeros((MAX_RUNGS, MAX_BETS, 3), np.uint16)
    for bet, it in enumerate(ladders):
        steps[: len(it.amounts), bet] = np.transpose([range(len(it.amounts)), it.after_win, it.after_loss])
    table = kernel.Lookup(
        bets=len(ladders),
        min_bet=rules.min_bet,
        dearest=max(int(cost.max()), rules.min_bet),
        next_puck=np.array(
            [[PUCKS.index(Marks(at).after(sum(dice), rules.points).point) for dice in ROLLS] for at in PUCKS], np.uint8
        ),
        seven_out=np.array([[Marks(point).seven_out(sum(dice)) for dice in ROLLS] for point in PUCKS]),
        settles=np.array([[_bits(row) for row in rows] for rows in (ending_of >= 0).tolist()], np.int64),
        opens=by_puck(lambda ladder, name, point: name == ladder.wager.on and ladder.opens(point)),
        backed=by_puck(lambda ladder, name, point: ladder.odds(name, ladder.amounts[0], point)),
        shunned=by_puck(lambda ladder, name, point: ladder.shuns(point)),
        homes=_row(MAX_BETS, (names.index(ladder.wager.on) for ladder in ladders)),
        ladder=steps,
        bet_of=_row(SPOTS, (it.bet for it in spots)),
        is_odds=_row(SPOTS, (bool(it.behind) for it in spots)),
        flats=_row(SPOTS, (_bits([name in ladders[it.bet].flats for name in names]) for it in spots), np.int64),
        at_most=_row(
            SPOTS, (SPOTS if it.behind else min(ladders[it.bet].wager.at_most or SPOTS, SPOTS) for it in spots)
        ),
        cost=cost,
        ending=ending_of.clip(0).astype(np.uint8),
        net=net,
        decided=_row(MAX_ENDINGS, (it.outcome.decided for it in endings)),
        climb=_row(MAX_ENDINGS, (STAY if it.spot.behind else CLIMBS.get(it.outcome.result, STAY) for it in endings)),
        stays=_row(MAX_ENDINGS, (it.outcome.stays for it in endings)),
        travels_to=_row(MAX_ENDINGS, (names.index(it.outcome.to) if it.outcome.to else NOWHERE for it in endings)),
    )
    return packed(table)


def _spots(bet: int, ladder: Ladder) -> list[Spot]:
    """In the order that they are bet and settled, so that a number is cleared before a bet travels there."""
    spots = []
    for flat in ladder.flats:
        spots.append(Spot(flat, bet))
        if ladder.wager.odds and flat in ODDS_BEHIND:
            spots.append(Spot(ODDS_BEHIND[flat], bet, flat))
    return spots


def _stakes(ladder: Ladder, spot: Spot, point: int | None) -> list[Stake]:
    """By rung."""
    if spot.behind:
        return [Stake(ladder.odds(spot.behind, amount, point)) for amount in ladder.amounts]
    return [ladder.stake(rung) for rung in range(len(ladder.amounts))]


def _endings(rules: Rules, spots: list[Spot]) -> tuple[list[Ending], Array]:
    """The different endings, and by puck, roll and spot the one that comes about, or -1."""
    endings: dict[Ending, int] = {}
    ending_of = np.full((len(PUCKS), len(ROLLS), SPOTS), -1)
    for (puck, point), (roll, dice), (place, spot) in product(enumerate(PUCKS), enumerate(ROLLS), enumerate(spots)):
        bet, marks = BETS[spot.name], Marks(point)
        verdict = decide(rules, bet, marks, dice)
        if verdict and (outcome := settle_bet(rules, bet, Stake(0), marks, dice)):
            ending = Ending(spot, outcome, verdict.ratio, point if spot.behind and not bet.number else None)
            ending_of[puck, roll, place] = endings.setdefault(ending, len(endings))
    return list(endings), ending_of


def _bits(flags: list[object]) -> int:
    return sum(1 << place for place, flag in enumerate(flags) if flag)


def _row(length: int, values: Iterable[int], kind: type = np.uint8) -> Array:
    """Filled up with zeros, so that every strategy's lookup has the same shape and the kernel is compiled once."""
    return np.fromiter(chain(values, repeat(0)), kind, length)
