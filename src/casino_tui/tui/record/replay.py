"""A past round's steps, in the order that they happened."""

from typing import Any, NamedTuple

from textual.geometry import Region

from casino_tui.blackjack.cards import Card
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import chip_of
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.record.frame import panel


class Step(NamedTuple):
    scene: Scene[Any, Any]
    label: str
    caption: str
    card: Card | None = None
    note: Span = Span("")
    """At the right of its line."""
    remark: Span = Span("")
    """Under its caption."""


class Reel(NamedTuple):
    steps: tuple[Step, ...]
    at: int


class Log(Drawing[Reel]):
    """Steps not reached yet stay hidden. A click on one comes to the screen as "step:N"."""

    def draw(self, canvas: Canvas, state: Reel) -> None:
        count = [Span(f"{state.at + 1} of {len(state.steps)}", "soft")]
        inside = panel(canvas, canvas.area.shrink((0, 1, 0, 0)), "As it happened", count)
        air = 1 + (2 * len(state.steps) < inside.height)
        first = max(state.at + 1 - inside.height // air, 0)
        for index, step in enumerate(state.steps[first : state.at + 1], first):
            row, lit = Region(inside.x, inside.y + air - 1 + air * (index - first), inside.width, 1), index == state.at
            canvas.fill(row, "select" if lit else "panel")
            end = chip_of(step.card, canvas.look) if step.card else step.note
            # A long name gives way to the move.
            room, (who, colon, move) = row.width - 4 - line_width([end]), step.label.rpartition(": ")
            who, move = (who, colon + move) if colon else (move, "")
            label = first_fit(room - len(move), who, who.removesuffix(" hand")) + move
            canvas.text(row.x, row.y, f"{'▸' if lit else ' '} {clip(label, room)}", "on-select bold" if lit else "text")
            end = end._replace(ink="on-select bold") if lit and not end.ground else end
            canvas.right(row.right - 1, row.y, *end)
            canvas.hotspot(row, f"step:{index}")
