"""The few results that deserve more than a sentence, and the banner that marks them."""

from collections.abc import Mapping
from typing import NamedTuple

from casino_tui.money import Money, format_short_signed
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.signs import banner
from casino_tui.tui.common.drawing import Drawing

MOMENT_SECONDS = 1.4
_BIG_IN_MINIMUMS = 4
_BIG_SHARE = 1 / 4
"""A big win is this many minimum bets at least, and this share of all that the player had."""


class Moment(NamedTuple):
    title: str
    detail: str
    happy: bool = True


def moment_for(net: Money, worth: Money, min_bet: Money) -> Moment | None:
    """`worth` is all that the player has after the result, in hand and on the table."""
    amount, before = format_short_signed(net, 10), worth - net
    if net < 0 and worth < min_bet:
        return Moment("Cleaned out", amount, happy=False)
    if net < _BIG_IN_MINIMUMS * min_bet or net < _BIG_SHARE * before:
        return None
    return Moment("Doubled up" if before <= net < 2 * before else "Big win", amount)


def first_moment(nets: Mapping[str, Money], worths: Mapping[str, Money], min_bet: Money) -> Moment | None:
    """In company, it says whose it is."""
    for name, net in nets.items():
        if name in worths and (moment := moment_for(net, worths[name], min_bet)):
            return moment._replace(detail=f"{name} {moment.detail}") if len(worths) > 1 else moment
    return None


class Banner(Drawing[tuple[Moment, int]]):
    """A moment, and how many times its lights have changed."""

    def draw(self, canvas: Canvas, state: tuple[Moment, int]) -> None:
        (title, detail, happy), flash = state
        banner(canvas, title.upper(), detail.upper(), "gold" if happy else "lose", flash if happy else None)
