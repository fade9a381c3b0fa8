"""What the Tour adds to a table: the way to the goal, the place's picture, and the charm that is paying."""

from typing import NamedTuple

from casino_tui.charm import Charm
from casino_tui.money import COCONUT, Money, format_amount, format_signed
from casino_tui.tour.places import Place
from casino_tui.tour.run import Run
from casino_tui.tui.art.canvas import Canvas, Span, line_width
from casino_tui.tui.art.letters import figures
from casino_tui.tui.blackjack.shoe import side_panel
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.tour.pictures import CHARM_SIZE, draw_charm, draw_place
from casino_tui.words.grammar import counted
from casino_tui.words.tour import round_name

_FEW_ROUNDS = 3
_FIGURE_ROWS = 4
_DEEPEST_DIP = 100 * COCONUT
"""The bar starts at least this far below the purse that was brought. From 0, a late table would barely move it."""


class GoalProgress(NamedTuple):
    run: Run
    """As it was on sitting down."""
    purse: Money
    rounds_left: int


def twist_of(place: Place) -> str:
    """A boss's own has no subject."""
    return f"The {place.name} {place.twist[0].lower()}{place.twist[1:]}" if place.boss else place.twist


def spare_span(spare: bool) -> Span:
    return Span("1 miss to spare", "win") if spare else Span("No miss to spare", "lose")


class GoalBar(Drawing[GoalProgress]):
    GROUND = "rail"

    def draw(self, canvas: Canvas, state: GoalProgress) -> None:
        (run, purse, rounds_left), goal = state, state.run.goal
        left = canvas.line(1, 0, [Span("Purse ", "soft"), Span(f"{format_amount(purse):<9}", "gold bold")])
        rounds = f"{counted(rounds_left, round_name(run.route[run.stop - 1]))} left"
        after = [Span(" Goal ", "soft"), Span(format_amount(goal), "text bold")]
        after += [Span(f"{rounds:>17}", "lose bold" if rounds_left <= _FEW_ROUNDS and purse < goal else "text bold")]
        right = canvas.width - 1 - line_width(after)
        empty = max(run.brought - max(goal - run.brought, _DEEPEST_DIP), 0)
        filled = (right - left) * max(min(purse, goal) - empty, 0) // (goal - empty)
        bar = [Span("█" * filled, "win" if purse >= goal else "gold"), Span("░" * (right - left - filled), "line")]
        canvas.line(left, 0, [*bar, *after])


class Postcard(Drawing[Place]):
    def draw(self, canvas: Canvas, state: Place) -> None:
        draw_place(canvas, side_panel(canvas), state.key)


class CharmPayout(Drawing[tuple[Charm, Money, Money]]):
    """A charm, what it adds, and what the result has then come to."""

    def draw(self, canvas: Canvas, state: tuple[Charm, Money, Money]) -> None:
        charm, extra, net = state
        area = canvas.area
        canvas.box(area, "gold", "panel")
        canvas.centre(0, [Span(f" {charm.name} {format_signed(extra)} ", "on-select bold", "select")])
        inside = area.shrink((1, 1, 1, 1))
        picture, total = inside.split_horizontal(
            -_FIGURE_ROWS if inside.height >= CHARM_SIZE.height + _FIGURE_ROWS else -1
        )
        draw_charm(canvas, picture, charm.key)
        figures(canvas, total, format_signed(net), "win" if net > 0 else "text")
