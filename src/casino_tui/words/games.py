"""What is said of each game's rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from casino_tui.casino.games import BLACKJACK, CRAPS, game_of
from casino_tui.settings import TableRules
from casino_tui.words.blackjack import rules as blackjack
from casino_tui.words.craps import rules as craps

RulesT = TypeVar("RulesT", bound=TableRules)


@dataclass(frozen=True, slots=True)
class GameWords(Generic[RulesT]):
    summary: Callable[[RulesT], str]
    rules_page: Callable[[RulesT], list[tuple[str, str]]]
    """Headings and paragraphs."""
    edge_of: str
    """Says which edge the game's `house_edge` is."""
    play_name: Callable[[RulesT], str] = lambda _: "round"
    """What one entry in the record is called."""


_WORDS = {
    CRAPS.name: GameWords(craps.summary, craps.rules_page, "on the pass line", craps.play_name),
    BLACKJACK.name: GameWords(blackjack.summary, blackjack.rules_page, "with best play"),
}


def words_for(rules: RulesT) -> GameWords[RulesT]:
    return cast(GameWords[RulesT], _WORDS[game_of(rules).name])


def play_name(rules: TableRules) -> str:
    return words_for(rules).play_name(rules)
