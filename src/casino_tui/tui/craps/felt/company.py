"""Friends at the felt: each one's colour and initial, and the rail where they stand."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from casino_tui.craps.view import View
from casino_tui.money import format_short
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, clip
from casino_tui.tui.common.drawing import Drawing

_COLOURS = (("blue", "white"), ("orange", "black"), ("purple", "white"), ("white", "black"), ("red", "white"))
_WIDEST_SEAT = 32
_DICE = "••"


class Badge(NamedTuple):
    initial: str
    ground: str
    ink: str

    def span(self, text: str = "") -> Span:
        return Span(self.initial + text, f"{self.ink} bold", self.ground)


@dataclass
class PlayerClicked(Clicked):
    seat: int


def badges(view: View) -> tuple[Badge, ...]:
    """By seat. Where an initial is taken, the name's next letter stands in: colour is never all the difference."""
    initials: list[str] = []
    for seat in view.seats:
        letters = (letter for letter in f"{seat.name.upper()}VWXYZ" if letter.isalpha() and cell_len(letter) == 1)
        initials.append(next(letter for letter in letters if letter not in initials))
    return tuple(Badge(initial, *colours) for initial, colours in zip(initials, _COLOURS, strict=False))


class SeatRail(Drawing[View]):
    """Each player's coconuts in hand. Whoever is betting is picked out, and the shooter has the dice."""

    GROUND = "rail"

    def depends_on(self, state: View) -> object:
        return [(seat.name, seat.balance) for seat in state.seats], state.turn, state.shooter

    def draw(self, canvas: Canvas, state: View) -> None:
        width = min(canvas.width // len(state.seats), _WIDEST_SEAT)
        for index, (seat, badge) in enumerate(zip(state.seats, badges(state), strict=True)):
            betting, balance = index == state.turn, format_short(seat.balance, width // 4 + 1)
            dice = _DICE if index == state.shooter else ""
            name = clip(seat.name, width - len(balance) - len(dice) - len("▸A  ")) or seat.name[0]
            ink, ground = ("on-select bold", "select") if betting else ("text", None)
            line = [Span("▸" if betting else " ", "gold bold"), badge.span(), Span(f" {name} {balance}", ink, ground)]
            canvas.line(index * width, 0, [*line, Span(dice, "white bold", "die")])
            canvas.hotspot(Region(index * width, 0, width, 1), partial(PlayerClicked, index))
