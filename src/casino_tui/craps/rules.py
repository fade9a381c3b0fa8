"""The craps tables and their settings."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from casino_tui.craps.bets import BETS, BOX_NUMBERS, CRAPLESS_POINTS, Family
from casino_tui.money import COCONUT, MAX_AMOUNT
from casino_tui.settings import LIMITS, Setting, TableRules, one_of, switch

MAX_ODDS = 100

_ODDS = one_of(
    "odds",
    "Odds",
    "How many times a flat bet may go behind it as odds.",
    ("3-4-5", *map(str, range(1, MAX_ODDS + 1))),
    f"3-4-5 or a multiple from 1 to {MAX_ODDS}",
)


def _parse_odds(text: str) -> object:
    """Odds as signs and players write them: 10x, x10, 3-4-5x, 3x4x5x, 3/4/5, 345 or double."""
    plain = text.lower().removesuffix("odds").strip()
    plain = {"single": "1", "double": "2", "triple": "3"}.get(plain, plain)
    plain = "-".join(re.sub("times|[x×]|(?<=[0-9x×])[-–/,]", " ", plain).split())
    plain = "3-4-5" if plain == "345" else plain
    return _ODDS.parse(plain if plain in _ODDS.steps else text)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(TableRules):
    SETTINGS: ClassVar[tuple[Setting, ...]] = (
        one_of("layout", "Layout", "pass-line is one bet a round; full has every bet.", ("pass-line", "full")),
        *LIMITS,
        replace(_ODDS, parse=_parse_odds, steps=("1", "2", "3", "3-4-5", "5", "10", "20", "100")),
        one_of("field_12", "Field 12 pays", "What a 12 pays in the field, to 1.", (2, 3)),
        one_of("vig", "Vig", "When buy and lay bets pay their 5%.", ("on-win", "up-front")),
        switch("hardways_on_come_out", "Hardways on come-out", "Hardways work on a come-out roll."),
        switch("crapless", "Crapless", "2, 3, 11 and 12 are points too, and there is no don't side."),
        switch("put_bets", "Put bets", "Pass may be bet with the point on, and come bets put on a number."),
    )

    layout: Literal["pass-line", "full"]
    odds: str
    field_12: int
    vig: Literal["on-win", "up-front"]
    hardways_on_come_out: bool
    crapless: bool = False
    put_bets: bool = False

    @property
    def points(self) -> tuple[int, ...]:
        """The totals that become the point on a come-out."""
        return CRAPLESS_POINTS if self.crapless else BOX_NUMBERS

    def offers(self, name: str) -> bool:
        """Whether the felt has a spot for this bet."""
        if self.layout != "full":
            return name == "pass"
        bet = BETS[name]
        if self.crapless:
            return not bet.dont and bet.family is not Family.FIRE
        return bet.number is None or bet.number in BOX_NUMBERS

    def takes_puts(self, name: str) -> bool:
        """Whether this is a line bet that may be put straight on its number."""
        bet = BETS[name]
        return self.put_bets and self.layout == "full" and bet.family is Family.LINE and not (bet.dont or bet.travels)


STRIP = Rules(
    name="strip",
    layout="full",
    min_bet=10 * COCONUT,
    max_bet=5_000 * COCONUT,
    odds="3-4-5",
    field_12=2,
    vig="on-win",
    hardways_on_come_out=True,
)
COCONUT_TABLE = replace(STRIP, name="coconut", layout="pass-line", min_bet=5 * COCONUT, max_bet=MAX_AMOUNT)
DOWNTOWN = replace(
    STRIP, name="downtown", min_bet=5 * COCONUT, max_bet=1_000 * COCONUT, odds="10", field_12=3, vig="up-front"
)
TABLES = {rules.name: rules for rules in (COCONUT_TABLE, STRIP, DOWNTOWN)}
