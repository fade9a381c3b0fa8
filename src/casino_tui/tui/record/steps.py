"""A past round's steps, in the order that they happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from textual.containers import Vertical
from textual.reactive import var

from casino_tui.blackjack.cards import Card
from casino_tui.casino.casino import Casino
from casino_tui.tui.art.canvas import Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import card_span
from casino_tui.tui.themes import Look

_NOTHING = Span("")


@dataclass(frozen=True, slots=True)
class ReplayStep:
    scene: object
    label: str
    caption: str
    card: Card | None = None
    note: Span = _NOTHING
    """At the right of its line."""
    remark: Span = _NOTHING
    """Under its caption."""

    def line(self, width: int, look: Look, lit: bool) -> list[Span]:
        end = card_span(self.card, look) if self.card else self.note
        # A long name gives way to the move.
        room, (who, colon, move) = width - 3 - line_width([end]), self.label.rpartition(": ")
        who, move = (who, colon + move) if colon else (move, "")
        label = clip(first_fit(room - len(move), who, who.removesuffix(" hand")) + move, room)
        line = [Span(f"{'▸' if lit else ' '} {label}"), Span(" " * (room + 1 - line_width([Span(label)]))), end]
        return [Span(it.text, "on-select bold") if lit and not it.ground else it for it in line]


class ReplayTable(Vertical):
    """One game's table, with the steps of a past round to show on it."""

    scene: var[Any] = var(None)

    def __init__(self, steps: Sequence[ReplayStep]) -> None:
        super().__init__()
        self.steps = steps
        self.player = ""
        """Whose hand is shown, where several may have played."""

    def graded(self, casino: Casino) -> Sequence[ReplayStep]:
        """The same steps, with a remark on each decision. This may take a while."""
        return self.steps

    def show(self, at: int) -> None:
        self.scene = self.steps[at].scene
