"""A table's whole analysis, kept in memory and on disk. NumPy is loaded only when one has to be worked out."""

from functools import lru_cache

from casino_tui.blackjack.rules import COCONUT_TABLE, Rules
from casino_tui.odds.cache import cached
from casino_tui.odds.threads import use_one_thread
from casino_tui.odds.values import Analysis

METHOD = 1
"""Raise this whenever the figures or their layout change, so that older files are not read."""
_IRRELEVANT = (
    "dealer_plays_after_bust",
    "insurance",
    "min_bet",
    "max_bet",
    "shuffle",
    "penetration",
    "others",
    "side_bets",
)


@lru_cache(16)
def analysis(rules: Rules) -> Analysis:
    return _analysis(tuple((key, text) for key, text in rules.settings().items() if key not in _IRRELEVANT))


@lru_cache(16)
def _analysis(settings: tuple[tuple[str, str], ...]) -> Analysis:
    def work_out() -> Analysis:
        use_one_thread()
        from casino_tui.odds.survey import survey

        return survey(COCONUT_TABLE.changed(dict(settings)))

    return cached("odds", (METHOD, settings), Analysis, work_out)
