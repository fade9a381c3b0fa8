"""How a game's events are shown, and the banner for the few results that deserve more than a sentence."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from casino_tui.casino.sitting import ViewT
from casino_tui.money import Money, format_short_signed
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.signs import banner
from casino_tui.tui.common.animation import EventT
from casino_tui.tui.common.drawing import Drawing

HIGHLIGHT_SECONDS = 1.4
_BIG_IN_MINIMUMS = 4
_BIG_SHARE = 1 / 4
"""A big win is this many minimum bets at least, and this share of all that the player had."""


class Highlight(NamedTuple):
    title: str
    detail: str
    happy: bool = True


def highlight_for(net: Money, worth: Money, min_bet: Money) -> Highlight | None:
    """`worth` is all that the player has after the result, in hand and on the table."""
    amount, before = format_short_signed(net, 10), worth - net
    if net < 0 and worth < min_bet:
        return Highlight("Cleaned out", amount, happy=False)
    if net < _BIG_IN_MINIMUMS * min_bet or net < _BIG_SHARE * before:
        return None
    return Highlight("Doubled up" if before <= net < 2 * before else "Big win", amount)


class Staging(NamedTuple, Generic[ViewT, EventT]):
    """How a game's events are shown. Those of one command come together."""

    seconds: Callable[[EventT, Sequence[EventT]], float]
    """How long one of them takes at normal speed. One that takes none is not stopped for."""
    nets: Callable[[Sequence[EventT]], Mapping[str, Money]]
    """What each player won or lost, if they brought a result."""
    worths: Callable[[ViewT], Mapping[str, Money]]
    """What each player has, in hand and on the table."""
    highlight: Callable[[ViewT, Sequence[EventT], Highlight | None], Highlight | None]
    """What to mark with a banner, given what the coconuts alone call for."""

    def highlight_of(self, view: ViewT, events: Sequence[EventT]) -> Highlight | None:
        """In company, it says whose it is."""
        worths = self.worths(view)
        for name, net in self.nets(events).items():
            if name in worths and (usual := highlight_for(net, worths[name], view.rules.min_bet)):
                detail = f"{name} {usual.detail}" if len(worths) > 1 else usual.detail
                return self.highlight(view, events, usual._replace(detail=detail))
        return self.highlight(view, events, None)


class Banner(Drawing[tuple[Highlight, int]]):
    """A highlight, and how many times its lights have changed."""

    def draw(self, canvas: Canvas, state: tuple[Highlight, int]) -> None:
        (title, detail, happy), flash = state
        banner(canvas, title.upper(), detail.upper(), "gold" if happy else "lose", flash if happy else None)
