"""A past round of craps: in the list, as a picture of its end, and step by step."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.geometry import Region

from casino_tui.craps import state as craps
from casino_tui.craps.bets import title
from casino_tui.money import format_amount
from casino_tui.record.past import PastCraps
from casino_tui.tui.art.canvas import Canvas, Span, clip, wrap
from casino_tui.tui.art.dice import draw_pair
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.craps.dice import DicePair
from casino_tui.tui.craps.pass_line import PassLine, PointBoxes
from casino_tui.tui.record.steps import ReplayStep, ReplayTable
from casino_tui.tui.table.results import signed_span
from casino_tui.words.craps import play as craps_words
from casino_tui.words.record import craps as words


def listed(past: PastCraps, room: int, wide: bool) -> list[Span]:
    return [Span(clip(f"rolled {words.totals(past.play.rolls)}", room), "soft")]


def draw_end(canvas: Canvas, area: Region, past: PastCraps) -> None:
    upper, lower = area.split_horizontal(area.height // 2)
    draw_pair(canvas, upper, past.play.rolls[-1])
    rolls = f"Rolled {words.totals(past.play.rolls)}."
    told = [rolls, *(map(craps_words.result, past.play.outcomes) if past.play.outcomes else ["No bet was settled."])]
    lines = [line for sentence in told for line in wrap(sentence, lower.width)]
    for y, line in enumerate(lines[: lower.height - 1], lower.y + 1):
        canvas.centre(y, line, "text", lower.x, lower.width)


class CrapsReplay(ReplayTable):
    def __init__(self, past: PastCraps) -> None:
        super().__init__(tuple(_steps(past)))
        self._full = past.rules.layout == "full"

    def compose(self) -> ComposeResult:
        yield PointBoxes().data_bind(state=ReplayTable.scene)
        yield DicePair().data_bind(state=ReplayTable.scene)
        if not self._full:
            yield PassLine().data_bind(state=ReplayTable.scene)


def _steps(past: PastCraps) -> Iterator[ReplayStep]:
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
