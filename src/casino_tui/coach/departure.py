"""Where a table's chart departs from the one that the player was taught, and the rule behind that."""

from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from casino_tui.blackjack.cards import count_values, value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.options import options
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice
from casino_tui.coach.appraisal import appraise
from casino_tui.errors import Refused
from casino_tui.odds.analysis import OUTSIDE_A_HAND
from casino_tui.odds.chart import basic_chart
from casino_tui.table import Phase

_NO_BEARING = (*OUTSIDE_A_HAND, "insurance", "blackjack_pays", "natural_always_wins", "dealer_plays_after_bust")
"""No hand is played otherwise for these."""


class Departure(NamedTuple):
    taught_at: Rules
    move: Move
    """The right one there."""
    setting: str
    """The key of the rule that does most to change it."""


def departure(view: View, advice: Advice, taught_at: Rules, made: Move | None = None) -> Departure | None:
    """Why the advice is not the move that was taught, if the chart is the cause. With `made`, only if that was it.

    A raise before the same hit or stand is no departure. The first answer for a table can take a second.
    """
    rules, best = view.rules, advice.best.move
    settings = [key for key in rules.differences(taught_at) if key not in _NO_BEARING]
    if view.hand.doubled:
        # Only the hit or stand after a raise has its like at other tables.
        settings = [key for key in settings if key != "double" and best is not Move.SURRENDER]
    if not settings or view.phase is not Phase.PLAYING:
        return None
    if best is not basic_chart(rules).play(view.hand.holding, value(view.dealer[0]), legal_moves(view)):
        return None
    taught = _taught(view, taught_at, doubling=Move.DOUBLE in (best, made))
    if taught in (best, advice.then) or made not in (None, taught):
        return None
    return Departure(taught_at, taught, min(settings, key=lambda key: _lead(view, taught_at, key, best, taught)))


def _taught(view: View, taught_at: Rules, doubling: bool) -> Move:
    """Of the moves that both tables allow. A raise counts only where `doubling` is in question."""
    hand, upcard = view.hand.holding._replace(stake=Stake.FIRST, double=None), value(view.dealer[0])
    allowed = options(taught_at, hand, upcard)._asdict()
    if view.hand.doubled:
        allowed[Move.SURRENDER] = False
    if taught_at.double == "raise" and not doubling:
        allowed[Move.DOUBLE] = False
    return basic_chart(taught_at).play(hand, upcard, [move for move in legal_moves(view) if allowed.get(move, True)])


def _lead(view: View, taught_at: Rules, setting: str, best: Move, taught: Move) -> float:
    """How far `best` would be ahead of `taught` off a fresh shoe, if this one setting were as it was taught."""
    with suppress(Refused):  # Some settings cannot be had without another.
        rules = replace(view.rules, **{setting: getattr(taught_at, setting)})
        dealt = count_values([*view.hand.cards, view.dealer[0]])
        unseen = tuple(max(full - out, 0) for full, out in zip(rules.full_shoe, dealt, strict=True))
        values = appraise(replace(view, rules=rules, unseen=unseen)).values
        return values.get(best, -inf) - values[taught] if taught in values else inf
    return inf
