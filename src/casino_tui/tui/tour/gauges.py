"""What the Tour adds to a table: the way to the goal, the place's picture, and the charm that is paying."""

from typing import NamedTuple

from casino_tui.charm import Charm
from casino_tui.money import Money, format_amount, format_signed
from casino_tui.tour.places import Place
from casino_tui.tour.run import Run
from casino_tui.tui.art.canvas import Canvas, Span, line_width
from casino_tui.tui.art.letters import figures
from casino_tui.tui.blackjack.shoe import side_panel
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.tour.pictures import CHARM_SIZE, PLACE_SIZE, draw_charm, draw_place
from casino_tui.words.grammar import counted
from casino_tui.words.tour import round_name

_FEW_ROUNDS = 3
_FIGURE_ROWS = 4


class Standing(NamedTuple):
    run: Run
    """As it was on sitting down."""
    purse: Money
    rounds_left: int


def spare_span(spare: bool) -> Span:
    return Span("♥ 1 miss to spare", "win") if spare else Span("No miss to spare", "lose")


class GoalBar(Drawing[Standing]):
    GROUND = "rail"

    def draw(self, canvas: Canvas, state: Standing) -> None:
        (run, purse, rounds_left), goal = state, state.run.goal
        left = canvas.line(1, 0, [Span("Purse ", "soft"), Span(f"{format_amount(purse):<7}", "gold bold")])
        rounds = f"{counted(rounds_left, round_name(run.route[run.stop - 1]))} left"
        after = [Span(" Goal ", "soft"), Span(format_amount(goal), "text bold")]
        after += [Span(f"{rounds:>17}", "lose bold" if rounds_left <= _FEW_ROUNDS and purse < goal else "text bold")]
        right = canvas.width - 1 - line_width(after)
        empty = max(2 * run.brought - goal, 0)  # A table begins with the bar half full.
        filled = (right - left) * max(min(purse, goal) - empty, 0) // (goal - empty)
        bar = [Span("█" * filled, "win" if purse >= goal else "gold"), Span("░" * (right - left - filled), "line")]
        canvas.line(left, 0, [*bar, *after])


class Postcard(Drawing[Place]):
    """The twist goes under the picture, where there is room."""

    def draw(self, canvas: Canvas, state: Place) -> None:
        area = side_panel(canvas)
        scale = max(min(area.height // PLACE_SIZE.height, area.width // 17), 1)
        picture, text = area.split_horizontal(scale * PLACE_SIZE.height)
        draw_place(canvas, picture, state.key)
        if text.height * text.width >= 3 * len(state.twist) // 2:
            canvas.paragraph(text.x + 1, text.y, text.width - 2, state.twist, "gold")


class Tally(Drawing[tuple[Charm, Money, Money]]):
    """A charm, what it adds, and what the result has then come to."""

    def draw(self, canvas: Canvas, state: tuple[Charm, Money, Money]) -> None:
        charm, extra, net = state
        area = canvas.area.shrink((0, 1, 0, 1))
        canvas.box(area, "gold", "panel")
        canvas.centre(0, [Span(f" {charm.name} {format_signed(extra)} ", "on-select bold", "select")])
        inside = area.shrink((1, 1, 1, 1))
        picture, total = inside.split_horizontal(
            -_FIGURE_ROWS if inside.height >= CHARM_SIZE.height + _FIGURE_ROWS else -1
        )
        draw_charm(canvas, picture, charm.key)
        figures(canvas, total, format_signed(net), "win" if net > 0 else "text")
