"""What the lab needs to know of each game. The engines are imported on first use, since they load NumPy and Numba."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from casino_tui.blackjack.rules import Rules as BlackjackRules
from casino_tui.craps.rules import Rules as CrapsRules
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.standing import Standing
from casino_tui.money import Money
from casino_tui.settings import TableRules

if TYPE_CHECKING:
    from casino_tui.lab.batch import Kernel


class Strategy(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str: ...


StrategyT = TypeVar("StrategyT", bound=Strategy)
RulesT = TypeVar("RulesT", bound=TableRules)


@dataclass(frozen=True, slots=True, eq=False)
class LabGame(Generic[StrategyT, RulesT]):
    name: str
    play: str
    """What its length is counted in."""
    can_be_beaten: bool
    check: Callable[[StrategyT, RulesT], object]
    """Refuses a strategy that cannot be played at this table."""
    has_bankroll: Callable[[StrategyT, RulesT], bool]
    """Whether visits that are played again with no limit show what the strategy needs."""
    kernel: Callable[[StrategyT, RulesT], "Kernel"]
    standings: Callable[[StrategyT, RulesT, Money, int], Iterator[Standing]]
    """One visit to the real game, from a balance and a position of the stream."""


def _blackjack_kernel(strategy: BlackjackStrategy, rules: BlackjackRules) -> "Kernel":
    from casino_tui.lab.blackjack import lookup

    return partial(lookup.play, lookup.lookup(strategy, rules))


def _blackjack_standings(
    strategy: BlackjackStrategy, rules: BlackjackRules, balance: Money, position: int
) -> Iterator[Standing]:
    from casino_tui.lab.blackjack.player import play_rounds

    return play_rounds(strategy, rules, balance, position)


def _craps_kernel(strategy: CrapsStrategy, rules: CrapsRules) -> "Kernel":
    from casino_tui.lab.craps.lookup import CrapsKernel

    return CrapsKernel(program_for(strategy, rules))


def _craps_standings(strategy: CrapsStrategy, rules: CrapsRules, balance: Money, position: int) -> Iterator[Standing]:
    from casino_tui.lab.craps.visit import play_rolls

    return play_rolls(strategy, rules, balance, position)


BLACKJACK = LabGame(
    name="blackjack",
    play="round",
    can_be_beaten=True,
    check=BlackjackStrategy.check,
    has_bankroll=lambda strategy, rules: False,
    kernel=_blackjack_kernel,
    standings=_blackjack_standings,
)
CRAPS = LabGame(
    name="craps",
    play="roll",
    can_be_beaten=False,
    check=program_for,
    # No bankroll can be named for bets that are themselves worked out from the balance.
    has_bankroll=lambda strategy, rules: not program_for(strategy, rules).reads_balance,
    kernel=_craps_kernel,
    standings=_craps_standings,
)
_BY_RULES: dict[type[TableRules], LabGame[Any, Any]] = {BlackjackRules: BLACKJACK, CrapsRules: CRAPS}


def game_of(rules: TableRules) -> LabGame[Any, Any]:
    return _BY_RULES[type(rules)]
