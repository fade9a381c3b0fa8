"""The settings of a craps table."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from casino_tui.craps.bets import BETS, BOX_NUMBERS, CRAPLESS_POINTS, Family
from casino_tui.money import COCONUT
from casino_tui.settings import LIMITS, Setting, TableRules, one_of, switch

MAX_ODDS = 100
MAX_PLAYERS = 5

_MULTIPLES = ("3-4-5", *map(str, range(1, MAX_ODDS + 1)))
_ODDS = one_of(
    "odds",
    "Odds",
    "How many times a flat bet may go behind it as odds.",
    _MULTIPLES,
    f"3-4-5 or a multiple from 1 to {MAX_ODDS}",
    words={multiple: f"{multiple}x" for multiple in _MULTIPLES},
    also={"single": "1", "double": "2", "triple": "3", "345": "3-4-5", "3,4,5": "3-4-5"},
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(TableRules):
    SETTINGS: ClassVar[tuple[Setting, ...]] = (
        one_of(
            "layout",
            "Layout",
            "pass-line is one bet a round; full has every bet.",
            ("pass-line", "full"),
            words={"pass-line": "pass line only", "full": "every bet"},
        ),
        *LIMITS,
        replace(_ODDS, steps=("1", "2", "3", "3-4-5", "5", "10", "20", "100")),
        one_of(
            "field_12",
            "Field 12 pays",
            "What a 12 pays in the field, to 1.",
            (2, 3),
            short_keys="field",
            words={"2": "2 to 1", "3": "3 to 1"},
            also={"double": "2", "triple": "3"},
        ),
        one_of(
            "vig",
            "Vig",
            "When buy and lay bets pay their 5%.",
            ("on-win", "up-front"),
            words={"on-win": "on a win", "up-front": "up front"},
            also={"upfront": "up-front"},
        ),
        switch(
            "hardways_on_come_out", "Hardways on come-out", "Hardways work on a come-out roll.", short_keys="hardways"
        ),
        switch("crapless", "Crapless", "2, 3, 11 and 12 are points too, and there is no don't side."),
        switch(
            "put_bets",
            "Put bets",
            "Pass may be bet with the point on, and come bets put on a number.",
            short_keys="put",
        ),
    )

    layout: Literal["pass-line", "full"]
    odds: str
    field_12: int
    vig: Literal["on-win", "up-front"]
    hardways_on_come_out: bool
    crapless: bool = False
    put_bets: bool = False
    charms: tuple[str, ...] = ()
    """Keys of `charms.BY_KEY`, in the order in which they pay. Only the Tour has any, so this is no setting."""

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
"""Whatever a table's file leaves out is as here."""
