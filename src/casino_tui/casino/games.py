"""The games that the casino offers. Shared code asks a game's entry for what differs, and never which game it has.

The layers above each have a row for a game too: `words/games.py`, `cli/lines/halls.py` and `tui/games.py`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from casino_tui.blackjack import rules as blackjack
from casino_tui.casino import table_text
from casino_tui.craps import rules as craps
from casino_tui.settings import TableRules

if TYPE_CHECKING:
    from casino_tui.casino.blackjack import BlackjackSitting
    from casino_tui.casino.craps import CrapsSitting

FIRST_TABLE = "coconut"
PLAIN_TABLE = "strip"
"""What the commands answer for, and what has whatever a rule string or a table's file leaves out."""
RESERVED_TABLES = (FIRST_TABLE, PLAIN_TABLE, "downtown")
"""Every game has these. They head its list, and no file of the user's takes their place."""

_BUILT_IN = Path(__file__).with_name("built_in_tables")

AnySitting: TypeAlias = "BlackjackSitting | CrapsSitting"
RulesT = TypeVar("RulesT", bound=TableRules, covariant=True)
SittingT = TypeVar("SittingT", bound="BlackjackSitting | CrapsSitting", covariant=True)


@dataclass(frozen=True, eq=False)
class CasinoGame(Generic[RulesT, SittingT]):
    """Its functions import the game's code when they are called, so that none of it slows the first frame."""

    name: str
    plain: RulesT
    """The rules of `PLAIN_TABLE`."""
    sitting: Callable[[], type[SittingT]]
    house_edge: Callable[[TableRules], float]
    """Of the main bet, played as well as it can be. The first time for some rules, this takes a moment."""

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @cached_property
    def table_texts(self) -> Mapping[str, table_text.TableText]:
        """The files of the built-in tables, by name, in the order in which they are offered."""
        folder = _BUILT_IN / self.name
        names = dict.fromkeys([*RESERVED_TABLES, *sorted(path.stem for path in folder.glob("*.toml"))])
        return {name: table_text.parse((folder / f"{name}.toml").read_text("utf-8")) for name in names}

    @cached_property
    def tables(self) -> Mapping[str, RulesT]:
        """The built-in tables. `tables_of` and `VisitTables.of` have the user's own too."""
        return {name: text.rules(self.plain, name) for name, text in self.table_texts.items()}


def _craps_sitting() -> "type[CrapsSitting]":
    from casino_tui.casino.craps import CrapsSitting

    return CrapsSitting


def _craps_edge(rules: TableRules) -> float:
    from casino_tui.odds.craps import edge

    assert isinstance(rules, craps.Rules)
    return float(edge(rules, "pass"))


def _blackjack_sitting() -> "type[BlackjackSitting]":
    from casino_tui.casino.blackjack import BlackjackSitting

    return BlackjackSitting


def _blackjack_edge(rules: TableRules) -> float:
    from casino_tui.odds.edge import house_edge

    assert isinstance(rules, blackjack.Rules)
    return house_edge(rules)


AnyGame: TypeAlias = "CasinoGame[TableRules, AnySitting]"
CRAPS = CasinoGame("craps", craps.STRIP, _craps_sitting, _craps_edge)
BLACKJACK = CasinoGame("blackjack", blackjack.STRIP, _blackjack_sitting, _blackjack_edge)
GAMES: dict[str, AnyGame] = {CRAPS.name: CRAPS, BLACKJACK.name: BLACKJACK}
"""In the lobby's order."""


def game_of(rules: TableRules) -> AnyGame:
    return next(game for game in GAMES.values() if type(game.plain) is type(rules))
