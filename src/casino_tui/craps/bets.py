"""Every bet on the felt, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction

from casino_tui.chance import Dice

BOX_NUMBERS = (4, 5, 6, 8, 9, 10)
"""Points at every table. For those of one table, see `Rules.points`."""
CRAPLESS_POINTS = (2, 3, *BOX_NUMBERS, 11, 12)
NATURALS = (7, 11)
GROUPS = {"inside": (5, 6, 8, 9), "outside": (4, 5, 9, 10), "across": BOX_NUMBERS}
"""Place bets that are called together."""
HARDWAYS = (4, 6, 8, 10)
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
THROWS: dict[Dice, int] = {(low, high): 1 if low == high else 2 for low in range(1, 7) for high in range(low, 7)}
"""The 21 different rolls, with the ways that each can fall out of 36."""

EVEN = Fraction(1)
TRUE_ODDS = {point: Fraction(WAYS[7], WAYS[point]) for point in CRAPLESS_POINTS}
FIRE_PAYS = {4: 24, 5: 249, 6: 999}


class Family(StrEnum):
    LINE = "line"
    """Pass, come and their don'ts, before and after they have a number."""
    ODDS = "odds"
    PLACE = "place"
    BUY = "buy"
    LAY = "lay"
    BIG = "big"
    HARD = "hard"
    FIELD = "field"
    PROP = "prop"
    HOP = "hop"
    FIRE = "fire"
    BONUS = "bonus"
    """All, Tall and Small."""


class When(Enum):
    ALWAYS = auto()
    NEVER = auto()
    POINT_OFF = auto()
    POINT_ON = auto()
    NEW_SHOOTER = auto()
    AFTER_SEVEN = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Bet:
    name: str
    family: Family
    number: int | None = None
    """The number that it races against the 7. Bets that follow the puck have none of their own."""
    dont: bool = False
    """The 7 wins that race."""
    pays: Fraction = EVEN
    totals: tuple[tuple[int, Fraction], ...] = ()
    """For a one-roll bet: each total that does not lose, and what the whole stake wins on it, to 1."""
    throw: Dice | None = None
    needs: frozenset[int] = frozenset()
    legs: int = 1
    flat: str | None = None
    """For odds: the bet that they go behind."""
    travels: bool = False
    opens: When = When.ALWAYS
    comes_down: When = When.ALWAYS
    table_minimum: bool = False
    off_on_come_out: bool = False
    takes_calls: bool = False
    stays: bool = False
    """After a win."""


def _side(line: str, come: str, dont: bool) -> list[Bet]:
    """A line bet, its come bet, the numbers that the come bet travels to, and all their odds."""
    flat = Bet(line, Family.LINE, dont=dont, table_minimum=True)
    odds = Bet(f"{line}-odds", Family.ODDS, dont=dont, flat=line, opens=When.POINT_ON)
    bets = [
        replace(flat, opens=When.POINT_OFF, comes_down=When.ALWAYS if dont else When.POINT_OFF),
        odds,
        replace(flat, name=come, travels=True, opens=When.POINT_ON),
    ]
    odds = replace(odds, opens=When.ALWAYS, off_on_come_out=not dont, takes_calls=not dont)
    flat = replace(flat, opens=When.NEVER, comes_down=When.ALWAYS if dont else When.NEVER)
    for n in BOX_NUMBERS if dont else CRAPLESS_POINTS:
        bets.append(replace(flat, name=f"{come}-{n}", number=n))
        bets.append(replace(odds, name=f"{come}-odds-{n}", number=n, flat=f"{come}-{n}"))
    return bets


def _box(family: Family, number: int, pays: Fraction) -> Bet:
    lay = family is Family.LAY
    bet = Bet(f"{family}-{number}", family, number, dont=lay, pays=pays, table_minimum=True, takes_calls=True)
    return replace(bet, off_on_come_out=not lay, stays=not lay)


def _prop(name: str, *legs: dict[int, int]) -> Bet:
    """Equal legs. Those that the roll does not win are lost."""
    paid = {total: sum(leg[total] + 1 for leg in legs if total in leg) for leg in legs for total in leg}
    totals = ((total, Fraction(back, len(legs)) - 1) for total, back in sorted(paid.items()))
    return Bet(name, Family.PROP, totals=tuple(totals), legs=len(legs))


def _bonus(name: str, needs: set[int], pays: int) -> Bet:
    when = When.AFTER_SEVEN
    return Bet(name, Family.BONUS, pays=Fraction(pays), needs=frozenset(needs), opens=when, comes_down=when)


_PLACE_PAYS = {1: Fraction(11, 2), 2: Fraction(11, 4), 3: Fraction(9, 5), 4: Fraction(7, 5), 5: Fraction(7, 6)}
_HARD_PAYS = {3: Fraction(7), 5: Fraction(9)}
_FIELD = tuple((total, Fraction(2 if total in (2, 12) else 1)) for total in (2, 3, 4, 9, 10, 11, 12))
_SEVEN, _CRAPS = {7: 4}, {2: 7, 3: 7, 12: 7}
_HORN = {"two": {2: 30}, "three": {3: 15}, "eleven": {11: 15}, "twelve": {12: 30}}
_SMALL, _TALL = set(range(2, 7)), set(range(8, 13))

BETS = {
    bet.name: bet
    for bet in (
        *_side("pass", "come", dont=False),
        *_side("dont-pass", "dont-come", dont=True),
        *(_box(Family.PLACE, n, _PLACE_PAYS[WAYS[n]]) for n in CRAPLESS_POINTS),
        *(_box(Family.BUY, n, TRUE_ODDS[n]) for n in CRAPLESS_POINTS),
        *(_box(Family.LAY, n, 1 / TRUE_ODDS[n]) for n in BOX_NUMBERS),
        *(Bet(f"big-{n}", Family.BIG, n, table_minimum=True, stays=True) for n in (6, 8)),
        *(Bet(f"hard-{n}", Family.HARD, n, pays=_HARD_PAYS[WAYS[n]], takes_calls=True, stays=True) for n in HARDWAYS),
        Bet("field", Family.FIELD, totals=_FIELD, table_minimum=True),
        _prop("any-seven", _SEVEN),
        _prop("any-craps", _CRAPS),
        *(_prop(name, leg) for name, leg in _HORN.items()),
        _prop("horn", *_HORN.values()),
        *(_prop(f"horn-high-{total}", *_HORN.values(), leg) for leg in _HORN.values() for total in leg),
        _prop("hi-lo", _HORN["two"], _HORN["twelve"]),
        _prop("world", *_HORN.values(), _SEVEN),
        _prop("c-and-e", _CRAPS, _HORN["eleven"]),
        *(Bet(f"hop-{a}-{b}", Family.HOP, pays=Fraction(30 if a == b else 15), throw=(a, b)) for a, b in THROWS),
        Bet("fire", Family.FIRE, opens=When.NEW_SHOOTER, comes_down=When.NEW_SHOOTER),
        _bonus("small", _SMALL, 30),
        _bonus("tall", _TALL, 30),
        _bonus("all", _SMALL | _TALL, 150),
    )
}
ODDS_BEHIND = {bet.flat: bet.name for bet in BETS.values() if bet.flat}
"""The odds that go behind each flat bet."""
TRAVELLED_FROM = {
    bet.name: bet.name.rpartition("-")[0] for bet in BETS.values() if bet.family is Family.LINE and bet.number
}

_TITLES = {"c-and-e": "C and E", "pass": "Pass line", "hi-lo": "Hi-lo"}


def group_units(group: str) -> dict[str, int]:
    """The coconuts on each spot of a group at its smallest: 5 a number, and 6 on the 6 and 8."""
    return {f"place-{number}": BETS[f"place-{number}"].pays.denominator for number in GROUPS[group]}


def group_step(group: str) -> int:
    """The totals that a group is called in are multiples of this: 22 inside."""
    return sum(group_units(group).values())


def title(name: str) -> str:
    """A bet as it is said at the table: Don't come odds 6."""
    if throw := BETS[name].throw:
        return f"Hop {throw[0]}-{throw[1]}"
    return _TITLES.get(name) or name.replace("-", " ").replace("dont", "don't").capitalize()


def needs_faces(names: Iterable[str]) -> bool:
    """Whether any of these bets turns on how a total was made."""
    return any(BETS[name].family in (Family.HARD, Family.HOP) for name in names)
