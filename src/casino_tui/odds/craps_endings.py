"""How a craps bet can end, and how likely each end is: the settling code, run over every roll."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, THROWS, Bet, Family
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import decide
from casino_tui.craps.view import Marks

Position = tuple[str, Marks]
"""An open bet, with the marks that matter to it."""
Endings = dict[Fraction, Fraction]
"""The chance of each ratio that a bet can end on: what it wins to 1 before vig, 0 for a push, -1 for a loss."""

_NO_MARKS = Marks()


def follows_puck(bet: Bet) -> bool:
    return bet.family in (Family.LINE, Family.ODDS) and not bet.number and not bet.travels


def marks_for(rules: Rules, bet: Bet, marks: Marks) -> Marks:
    """Only the marks that can change how this bet ends, so that like positions are worked out once."""
    if bet.family is Family.FIRE:
        return Marks(marks.point, marks.made)
    if bet.family is Family.BONUS:
        return Marks(rolled=marks.rolled & bet.needs)
    return Marks(marks.point) if follows_puck(bet) or rules.charms else _NO_MARKS


def position(rules: Rules, name: str, marks: Marks) -> Position:
    bet = BETS[name]
    marks = marks_for(rules, bet, marks)
    if bet.name == "all":
        return name, Marks(rolled=_folded(marks.rolled))
    return name, Marks(made=_folded(marks.made)) if marks.made and not marks.point else marks


def _folded(totals: frozenset[int]) -> frozenset[int]:
    """A total is as likely as its mirror across the 7, so a lone one may count as the lower: a quarter of the work."""
    return frozenset(total if 14 - total in totals else min(total, 14 - total) for total in totals)


def after_roll(rules: Rules, name: str, marks: Marks, dice: Dice) -> Fraction | Position:
    """The ratio that these dice end a working bet on, or else where they leave it."""
    ruling = decide(rules, BETS[name], marks, dice)
    if ruling and not ruling.to:
        return ruling.ratio
    return position(rules, (ruling and ruling.to) or name, marks.after(sum(dice), rules.points))


def _next(rules: Rules, start: Position) -> dict[Fraction | Position, Fraction]:
    """Where a bet goes when it next goes anywhere."""
    ways: Counter[Fraction | Position] = Counter()
    for dice, count in THROWS.items():
        ways[after_roll(rules, *start, dice)] += count
    del ways[start]
    rolls = ways.total()
    return {step: Fraction(count, rolls) for step, count in ways.items()}


@lru_cache(maxsize=4096)
def endings(rules: Rules, start: Position) -> Endings:
    steps: defaultdict[Fraction | Position, Fraction] = defaultdict(Fraction)
    for step, chance in _next(rules, start).items():
        # A point made again takes Fire back to where it was, so each point is followed through to its decision.
        further = _next(rules, step) if isinstance(step, tuple) and step[1].point else {step: Fraction(1)}
        for last, share in further.items():
            steps[last] += chance * share
    moving = 1 - steps.pop(start, Fraction(0))
    ends: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
    for step, chance in steps.items():
        for ratio, share in (endings(rules, step) if isinstance(step, tuple) else {step: Fraction(1)}).items():
            ends[ratio] += chance * share
    return {ratio: chance / moving for ratio, chance in ends.items()}
