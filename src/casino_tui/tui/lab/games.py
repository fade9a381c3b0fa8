"""What the Lab's screens need to know of each game."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from casino_tui.blackjack.rules import Rules as BlackjackRules
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, PLAIN_TABLE
from casino_tui.coach.counter import CardCounter
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import BASIC, BlackjackStrategy, counting
from casino_tui.lab.craps.files import load_strategy, strategy_files
from casino_tui.lab.games import Strategy
from casino_tui.odds.counting.systems import SYSTEMS
from casino_tui.words.blackjack.counting import summary_with_depth
from casino_tui.words.lab.systems import system_notes

Found = Mapping[str, Strategy | Refused]


class GameInLab(NamedTuple):
    first_table: Callable[[Casino], str]
    first_strategy: str
    strategies: Callable[[Casino, Iterable[str]], Found]
    """By name, and with them any files at these paths."""
    follows_ramp: Callable[[Any], bool]
    """If so, the strategy has `with_ramp`."""
    notes: Callable[[Any, Any, int], list[str]]
    """For a strategy, the rules and what has fired: how the question was understood, and then any warnings."""
    actions: tuple[str, ...]
    """Those of the Lab that are for this game alone."""


def _craps_table(casino: Casino) -> str:
    table = casino.tables.first(CRAPS)
    return table if casino.tables.rules(CRAPS, table).layout == "full" else PLAIN_TABLE


def _systems(casino: Casino, paths: Iterable[str]) -> Found:
    def read(path: Path) -> Strategy | Refused:
        try:
            return load_strategy(path)
        except Refused as refusal:
            return refusal

    files = strategy_files()
    return {key: read(files.get(key, Path(key))) for key in [*files, *paths]}


def _counts(casino: Casino, paths: Iterable[str]) -> Found:
    """The player's own comes first, and each plays as many indices."""
    counter = casino.preferences.counter
    counts = (counting(CardCounter(system, counter.top)) for system in (counter.system, *SYSTEMS.values()))
    return {strategy.name: strategy for strategy in (BASIC, *counts)}


def _count_notes(strategy: BlackjackStrategy, rules: BlackjackRules, fired: int) -> list[str]:
    return [summary_with_depth(rules)] if strategy.counts else []


IN_LAB = {
    CRAPS.name: GameInLab(
        first_table=_craps_table,
        first_strategy="iron-cross",
        strategies=_systems,
        follows_ramp=lambda strategy: False,
        notes=system_notes,
        actions=("open", "watch"),
    ),
    BLACKJACK.name: GameInLab(
        first_table=lambda casino: casino.tables.first(BLACKJACK),
        first_strategy=BASIC.name,
        strategies=_counts,
        follows_ramp=lambda strategy: strategy.counts,
        notes=_count_notes,
        actions=("bankroll",),
    ),
}
