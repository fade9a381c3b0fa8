"""The craps drill: a bet has won, and the game's own settlement says what it is paid."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, BOX_NUMBERS, THROWS, TRUE_ODDS, Bet, Family
from casino_tui.craps.payout import times, unit, vig, vig_up_front
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import Result, decide, settle_bet
from casino_tui.craps.view import Marks, Stake
from casino_tui.money import COCONUT, Money
from casino_tui.practice.question import Question, choices

_SISTERS = ((6, 8), (5, 9), (4, 10), (3, 11), (2, 12))
_NUMBERED = {"place": "Place", "pass-odds": "Odds", "dont-pass-odds": "Lay odds", "buy": "Buy", "lay": "Lay"}
TOPICS: dict[str, tuple[tuple[str, int | None], ...]] = {
    **{
        f"{label} {low}, {high}": tuple((name, n) if name in BETS else (f"{name}-{n}", None) for n in (low, high))
        for name, label in _NUMBERED.items()
        for low, high in _SISTERS
    },
    **{
        label: tuple((name, None) for name in names)
        for label, names in {
            "Hard 6, 8": ("hard-6", "hard-8"),
            "Hard 4, 10": ("hard-4", "hard-10"),
            "Field": ("field",),
            "Any seven": ("any-seven",),
            "Any craps": ("any-craps",),
            "2, 3, 11, 12": ("two", "three", "eleven", "twelve"),
            "Hop": tuple(name for name, bet in BETS.items() if bet.throw),
            "Horn": ("horn",),
            "Horn high": tuple(name for name in BETS if name.startswith("horn-high")),
            "Hi-lo": ("hi-lo",),
            "World": ("world",),
            "C and E": ("c-and-e",),
        }.items()
    },
}
"""Bets that are paid alike, each with the point that it needs."""
_LARGE, _SMALL = range(10, 151), range(2, 26)
"""Stakes, in coconuts: on the numbers, and in the middle of the table."""
_UNEVEN_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class PayoutQuestion(Question):
    UNIT = COCONUT

    bet: Bet
    stake: Stake
    point: int
    dice: Dice
    ratio: Fraction
    points: tuple[int, ...] = BOX_NUMBERS
    """The table's."""

    @property
    def won(self) -> Money:
        """Before any vig."""
        return times(self.stake.amount, self.ratio)


def topics(rules: Rules) -> tuple[str, ...]:
    """The kinds of bet that this table takes."""
    return tuple(
        topic
        for topic, ((name, point), *_) in TOPICS.items()
        if name in BETS and rules.offers(name) and point in (None, *rules.points)
    )


def prices(rules: Rules, topic: str) -> dict[Fraction, list[int]]:
    """What a kind of bet pays, and on which totals."""
    found: dict[Fraction, set[int]] = {}
    for name, point in TOPICS[topic]:
        bet = BETS[name]
        for dice, ratio in _wins(rules, bet, Marks(point or next(n for n in rules.points if n != bet.number))):
            found.setdefault(ratio, set()).add(sum(dice))
    return {ratio: sorted(found[ratio]) for ratio in sorted(found)}


def ask(rules: Rules, topic: str, chance: Random, most: int = _LARGE[-1]) -> PayoutQuestion:
    """`most` is the largest stake, in coconuts."""
    name, point = chance.choice(TOPICS[topic])
    bet = BETS[name]
    # With a point on, every bet works.
    marks = Marks(point or chance.choice([number for number in rules.points if number != bet.number]))
    assert marks.point
    wins = _wins(rules, bet, marks)
    # Each price comes up as often as any other, or the field would hardly ever show its 2 and 12.
    ratio = chance.choice(sorted({ratio for _, ratio in wins}))
    low, high = chance.choice([dice for dice, pays in wins if pays == ratio])
    dice = chance.choice(((low, high), (high, low)))
    amount = _amount(bet, marks.point, chance, most)
    stake = Stake(amount, vig_up_front(rules, bet, amount))
    outcome = settle_bet(rules, bet, stake, marks, dice)
    assert outcome
    paid = outcome.net + outcome.vig
    # One unit of the bet too many or too few, where that is not a wild miss.
    step = min(ratio.numerator, max(paid // COCONUT // 6, 1)) * COCONUT
    offered = choices(paid, _slips(rules, bet, amount, ratio, paid), chance, step, least=COCONUT)
    return PayoutQuestion(topic, offered, paid, bet, stake, marks.point, dice, ratio, rules.points)


def _wins(rules: Rules, bet: Bet, marks: Marks) -> list[tuple[Dice, Fraction]]:
    verdicts = ((dice, decide(rules, bet, marks, dice)) for dice in THROWS)
    return [(dice, verdict.ratio) for dice, verdict in verdicts if verdict and verdict.result is Result.WIN]


def _amount(bet: Bet, point: int, chance: Random, most: int) -> Money:
    stakes = _LARGE if bet.table_minimum or bet.flat else _SMALL
    size = 5 if bet.family is Family.FIELD else unit(bet, point) // COCONUT
    if bet.legs == 1 and chance.random() < _UNEVEN_SHARE:
        size = 5 if size % 5 else 2
    elif stakes is _LARGE and size < 5:
        size *= 5
    return chance.choice([stake for stake in stakes if stake % size == 0 and stake <= most]) * COCONUT


def _slips(rules: Rules, bet: Bet, amount: Money, ratio: Fraction, paid: Money) -> list[Money]:
    """Another bet's price, the stake counted in, the vig forgotten or taken twice, and rounding up."""
    if bet.totals or bet.throw or bet.family is Family.HARD:
        whole = (ratio + 1) * bet.legs - 1
        prices = {ratio + 1, ratio - 1, whole / bet.legs, ratio * 2, ratio / 2}
    else:
        prices = {price for n in rules.points for price in (TRUE_ODDS[n], BETS[f"place-{n}"].pays)}
        prices = {1 / price for price in prices} if bet.dont else prices
    slips = [times(amount, price) for price in prices]
    slips += [paid + vig(bet, amount), paid - vig(bet, amount)]
    return [*slips, paid + COCONUT] if amount * ratio % COCONUT else slips
