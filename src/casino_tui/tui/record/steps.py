"""A past round's steps, in the order that they happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeVar

from casino_tui.blackjack.cards import Card
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import View
from casino_tui.coach.grading import Decision
from casino_tui.coach.standard import Standard
from casino_tui.craps import state as craps
from casino_tui.craps.bets import title
from casino_tui.craps.view import View as CrapsView
from casino_tui.money import format_amount
from casino_tui.odds.counting.systems import System
from casino_tui.record.past import PastBlackjack, PastCraps
from casino_tui.tui.art.canvas import Span, clip, first_fit, line_width
from casino_tui.tui.art.cards import chip_of
from casino_tui.tui.blackjack.hands import result_span
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.common.run import signed_span
from casino_tui.tui.themes import Look
from casino_tui.words.craps import play as craps_words
from casino_tui.words.record import rounds as words

SceneT = TypeVar("SceneT", covariant=True)
_NOTHING = Span("")


@dataclass(frozen=True, slots=True)
class ReplayStep(Generic[SceneT]):
    scene: SceneT
    label: str
    caption: str
    card: Card | None = None
    note: Span = _NOTHING
    """At the right of its line."""
    remark: Span = _NOTHING
    """Under its caption."""

    def line(self, width: int, look: Look, lit: bool) -> list[Span]:
        end = chip_of(self.card, look) if self.card else self.note
        # A long name gives way to the move.
        room, (who, colon, move) = width - 3 - line_width([end]), self.label.rpartition(": ")
        who, move = (who, colon + move) if colon else (move, "")
        label = clip(first_fit(room - len(move), who, who.removesuffix(" hand")) + move, room)
        line = [Span(f"{'▸' if lit else ' '} {label}"), Span(" " * (room + 1 - line_width([Span(label)]))), end]
        return [Span(it.text, "on-select bold") if lit and not it.ground else it for it in line]


BlackjackStep: TypeAlias = ReplayStep[Scene[View, Event]]
CrapsStep: TypeAlias = ReplayStep[Scene[CrapsView, craps.Event]]


def dealt(
    past: PastBlackjack, decisions: Sequence[Decision], standard: Standard, system: System
) -> Iterator[BlackjackStep]:
    graded = iter(decisions)
    for event in past.events:
        if label := words.step(event):
            step = ReplayStep(Scene(event.view, (event,), moving=True), label, words.caption(event), event.card)
            if event.kind is Kind.RESULT:
                step = replace(step, note=result_span(event.view.seats[event.seat].hands[event.hand], 5))
            elif event.kind is Kind.SIDE_BET:
                step = replace(step, note=signed_span(event.view.seats[event.seat].side_bets[event.hand].net or 0))
            elif event.kind is Kind.MOVE and event.seat == past.stored.seat and (decision := next(graded, None)):
                mark, ink = ("✗", "lose bold") if decision.verdicts[standard].mistake else ("✓", "win")
                step = replace(step, note=Span(mark, ink), remark=Span(words.judged(decision, standard, system), ink))
            yield step


def rolled(past: PastCraps) -> Iterator[CrapsStep]:
    for name, bet in past.play.bets.items():
        amount = format_amount(bet)
        yield ReplayStep(
            Scene(past.opening), title(name), f"{title(name)}: a bet of {amount}.", note=Span(amount, "gold")
        )
    for events in past.rolls():
        for index, event in enumerate(events, 1):
            last = all(later.outcome is None for later in events[index:])
            scene = Scene(events[-1].view if last else event.view, events[:index])
            caption = craps_words.tell(event) or ""
            if event.kind is craps.Kind.ROLL and (dice := event.view.dice):
                yield ReplayStep(
                    scene, f"Rolled {words.thrown([dice])}", caption, note=Span(str(sum(dice)), "gold bold")
                )
            elif outcome := event.outcome:
                note = signed_span(outcome.net) if outcome.decided else Span(outcome.result, "soft")
                yield ReplayStep(scene, title(outcome.name), caption, note=note)
