"""A count's indices for a table, kept in memory and on disk. NumPy is loaded only when they have to be worked out."""

from collections.abc import Callable
from functools import lru_cache

from casino_tui.blackjack.rules import Rules
from casino_tui.odds.cache import cached
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.counting.coverage import check_counting
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.results import WorkedOut
from casino_tui.odds.counting.systems import System

OnProgress = Callable[[float], object]
"""Is told the share of the work that is done. To cancel the work, it raises."""

METHOD = 3
"""Raise this whenever the figures or their layout change, so that older files are not read."""
_IRRELEVANT = ("min_bet", "max_bet", "side_bets")
_REMEMBERED = 64
_known: dict[tuple[object, ...], WorkedOut] = {}


def indices(rules: Rules, system: System, top: int | None = None, progress: OnProgress | None = None) -> Indices:
    """Insurance and every play, or only the `top` most valuable. The first call for a table takes up to a second."""
    if progress:
        worked_out(rules, system, progress)
    return _indices(rules, system, top)


def worked_out(rules: Rules, system: System, progress: OnProgress | None = None) -> WorkedOut:
    def work_out() -> WorkedOut:
        from casino_tui.odds.counting import crossings

        return crossings.work_out(rules, system, progress or (lambda share: None))

    check_counting(rules)
    key = question(rules, system)
    if not (found := _known.get(key)):
        if len(_known) >= _REMEMBERED:
            _known.clear()
        found = _known[key] = cached("indices", key, WorkedOut, work_out)
    return found


def question(rules: Rules, system: System) -> tuple[object, ...]:
    """All that a counter's plays depend on."""
    return METHOD, system.tags, *(setting for setting in rules.settings().items() if setting[0] not in _IRRELEVANT)


@lru_cache(_REMEMBERED)
def _indices(rules: Rules, system: System, top: int | None) -> Indices:
    found = worked_out(rules, system)
    return Indices(basic_chart(rules), found.insurance, found.plays[:top])
