"""The games that the casino offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from casino_tui.blackjack import rules as blackjack
from casino_tui.craps import rules as craps
from casino_tui.settings import TableRules

if TYPE_CHECKING:
    from casino_tui.casino.blackjack import BlackjackSitting
    from casino_tui.casino.craps import CrapsSitting

FIRST_TABLE = blackjack.COCONUT_TABLE.name
PLAIN_TABLE = blackjack.STRIP.name
"""It has whatever a rule string or a table file leaves out."""

AnySitting: TypeAlias = "BlackjackSitting | CrapsSitting"
RulesT = TypeVar("RulesT", bound=TableRules, covariant=True)
SittingT = TypeVar("SittingT", bound="BlackjackSitting | CrapsSitting", covariant=True)


@dataclass(frozen=True, slots=True, eq=False)
class CasinoGame(Generic[RulesT, SittingT]):
    name: str
    tables: Mapping[str, RulesT]
    """The three released tables. `tables_of` and `Casino.tables` have the rest too."""
    sitting: Callable[[], type[SittingT]]
    """It imports the game's code, which would otherwise slow the first frame."""

    @property
    def title(self) -> str:
        return self.name.capitalize()


def _blackjack_sitting() -> "type[BlackjackSitting]":
    from casino_tui.casino.blackjack import BlackjackSitting

    return BlackjackSitting


def _craps_sitting() -> "type[CrapsSitting]":
    from casino_tui.casino.craps import CrapsSitting

    return CrapsSitting


AnyGame: TypeAlias = "CasinoGame[TableRules, AnySitting]"
CRAPS = CasinoGame("craps", craps.TABLES, _craps_sitting)
BLACKJACK = CasinoGame("blackjack", blackjack.TABLES, _blackjack_sitting)
GAMES: dict[str, AnyGame] = {CRAPS.name: CRAPS, BLACKJACK.name: BLACKJACK}
"""In the lobby's order."""
