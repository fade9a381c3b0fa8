"""Exact values at the craps table: each bet's edge and chance, the next roll, and what a round was worth."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from casino_tui.craps.bets import BETS, THROWS, TRAVELLED_FROM, WAYS, Family
from casino_tui.craps.payout import vig_rate, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import decide, net_of
from casino_tui.craps.state import Round
from casino_tui.craps.view import Call, Marks, Stake, View, works
from casino_tui.money import Money
from casino_tui.odds.craps_endings import Endings, Position, after_roll, endings, follows_puck, marks_for, position


class Swing(NamedTuple):
    """What a total wins or loses. The two differ where it matters how the dice fall, as for hardways and hops."""

    low: Money
    high: Money


def edges(rules: Rules) -> dict[str, Fraction]:
    """The edge of every bet that can be made at this table."""
    names = [name for name in BETS if rules.offers(name) and (name not in TRAVELLED_FROM or rules.takes_puts(name))]
    return {name: edge(rules, name) for name in names}


@lru_cache(maxsize=1024)
def edge(rules: Rules, bet: str) -> Fraction:
    """The loss for each coconut put down, vig included, unrounded, with a push counting as a result.

    A come bet's number has the edge of a put bet where the table takes those, and else that of the come bet.
    """
    name = bet if rules.takes_puts(bet) else TRAVELLED_FROM.get(bet, bet)
    loss = -sum(share * _worth(rules, start) for start, share in _openings(rules, name).items())
    return loss / (1 + _rate_up_front(rules, name))


@lru_cache(maxsize=1024)
def edge_at(rules: Rules, bet: str, amount: Money, point: int | None = None) -> Fraction:
    """The edge of a new bet of this size, with its wins and its vig rounded as the table rounds them."""
    stake = Stake(amount, vig_up_front(rules, BETS[bet], amount))
    starts = {position(rules, bet, Marks(point)): Fraction(1)} if point else _openings(rules, bet)
    mean = sum(share * _mean(bet, stake, endings(rules, start)) for start, share in starts.items())
    return Fraction(-mean, stake.cost)


def stake_edge(view: View, name: str) -> Fraction:
    """The edge of the stake on a spot, after rounding and vig. On a bare spot, that of a new bet."""
    if name in view.stakes:
        return _own_edge(view.rules, name, view.stakes[name], view.point)
    if name == "pass" and view.point and view.rules.takes_puts(name):
        return -_worth(view.rules, position(view.rules, name, view.marks))
    return edge(view.rules, name)


def _own_edge(rules: Rules, name: str, stake: Stake, point: int | None) -> Fraction:
    """A line bet keeps the edge that it was made with, wherever it has got to since. A put bet is dearer."""
    if BETS[name].family is Family.LINE:
        put = Fraction(stake.put, stake.amount)
        put_edge = -_worth(rules, position(rules, name, Marks(point))) if put else 0
        return put * put_edge + (1 - put) * edge(rules, TRAVELLED_FROM.get(name, name))
    return edge_at(rules, name, stake.amount, point if follows_puck(BETS[name]) or rules.charms else None)


def win_chance(rules: Rules, bet: str, marks: Marks | None = None) -> Fraction:
    """The chance that a bet ends in a win: from when it is made, or with `marks`, from there on."""
    starts = (
        _openings(rules, bet)
        if marks is None or _lacks_point(bet, marks)
        else {position(rules, bet, marks): Fraction(1)}
    )
    ends = ((share, *end) for start, share in starts.items() for end in endings(rules, start).items())
    return sum((share * chance for share, ratio, chance in ends if ratio > 0), Fraction(0))


def next_roll(view: View) -> dict[int, Swing]:
    """What each total from 2 to 12 would win or lose."""
    rows = [
        _nets(view.rules, name, stake, marks_for(view.rules, BETS[name], view.marks))
        for name, stake in view.stakes.items()
        if view.working(name)
    ]
    nets: dict[int, list[Money]] = {total: [] for total in WAYS}
    for dice, *column in zip(THROWS, *rows, strict=True):
        nets[sum(dice)].append(sum(column))
    return {total: Swing(min(found), max(found)) for total, found in nets.items()}


def roll_gain(rules: Rules, name: str, amount: Money, point: int | None) -> float:
    """What the next roll pays a bet on average, in `Money`."""
    if not works(rules, BETS[name], Call.AUTO, point):
        return 0
    nets = _nets(rules, name, Stake(amount), Marks(point))
    return sum(ways * net for ways, net in zip(THROWS.values(), nets, strict=True)) / 36


def felt_cost(view: View) -> float:
    """What the house expects to keep of the bets on the felt: each stake times its edge. In `Money`."""
    return sum(stake.cost * float(stake_edge(view, name)) for name, stake in view.stakes.items())


def expected(rules: Rules, played: Round) -> float:
    """Each decided stake times its own edge, in `Money`: negative, or 0."""
    decided = {outcome.name: played.stakes[outcome.name] for outcome in played.outcomes if outcome.decided}
    point = played.marks.point
    return 0.0 - sum(stake.cost * float(_own_edge(rules, name, stake, point)) for name, stake in decided.items())


def variance(rules: Rules, played: Round) -> float:
    """How much luck was at stake in a round, in `Money` squared. Summed over rounds, it is their total's variance.

    At a full table it is the variance, over the dice, of what the roll paid plus the change in what the open bets
    are worth. So bets that win and lose together add up, and hedges cancel.
    """
    if rules.layout != "full":
        start = position(rules, "pass", played.marks)
        square = sum(chance * ratio**2 for ratio, chance in endings(rules, start).items())
        return float(square - _worth(rules, start) ** 2) * played.stakes["pass"].amount ** 2
    gains = [0.0] * len(THROWS)
    for name, stake in played.stakes.items():
        if works(rules, BETS[name], stake.call, played.marks.point):
            row = _surprises(rules, name, marks_for(rules, BETS[name], played.marks))
            gains = [gain + stake.amount * surprise for gain, surprise in zip(gains, row, strict=True)]
    return sum(ways * gain**2 for ways, gain in zip(THROWS.values(), gains, strict=True)) / 36


def _lacks_point(name: str, marks: Marks) -> bool:
    return bool(BETS[name].flat) and follows_puck(BETS[name]) and not marks.point


def _openings(rules: Rules, name: str) -> dict[Position, Fraction]:
    """Where a new bet starts. The line's odds start on any point, as often as that point is set."""
    if not _lacks_point(name, Marks()):
        return {position(rules, name, Marks()): Fraction(1)}
    ways = sum(WAYS[point] for point in rules.points)
    return {position(rules, name, Marks(point)): Fraction(WAYS[point], ways) for point in rules.points}


def _rate_up_front(rules: Rules, name: str) -> Fraction:
    return (vig_rate(BETS[name]) if rules.vig == "up-front" else None) or Fraction(0)


def _after_vig(rules: Rules, name: str, ratio: Fraction) -> Fraction:
    return ratio - ((vig_rate(BETS[name]) or 0) if ratio > 0 else _rate_up_front(rules, name))


@lru_cache(maxsize=4096)
def _worth(rules: Rules, start: Position) -> Fraction:
    """What each coconut staked gains on average from here, unrounded."""
    ends = endings(rules, start).items()
    return sum((chance * _after_vig(rules, start[0], ratio) for ratio, chance in ends), Fraction(0))


def _mean(name: str, stake: Stake, ends: Endings) -> Fraction:
    return sum((chance * net_of(BETS[name], stake, ratio) for ratio, chance in ends.items()), Fraction(0))


@lru_cache(maxsize=512)
def _nets(rules: Rules, name: str, stake: Stake, marks: Marks) -> tuple[Money, ...]:
    """What a working bet wins on each of `THROWS`."""
    rulings = (decide(rules, BETS[name], marks, dice) for dice in THROWS)
    return tuple(net_of(BETS[name], stake, ruling.ratio) if ruling else 0 for ruling in rulings)


@lru_cache(maxsize=2048)
def _surprises(rules: Rules, name: str, marks: Marks) -> tuple[float, ...]:
    """How far each of `THROWS` moves the worth of a coconut on a working bet."""
    before = _worth(rules, position(rules, name, marks))
    steps = (after_roll(rules, name, marks, dice) for dice in THROWS)
    worths = (_worth(rules, step) if isinstance(step, tuple) else _after_vig(rules, name, step) for step in steps)
    return tuple(float(worth - before) for worth in worths)
