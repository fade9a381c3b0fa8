"""The dice, and what they have rolled."""

from functools import partial
from typing import TypeAlias

from textual.geometry import Region

from casino_tui.chance import Dice
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width
from casino_tui.tui.art.dice import AT_REST, draw_pair
from casino_tui.tui.art.signs import sparkles
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.words.craps import felt as words
from casino_tui.words.craps.play import stickman

CrapsScene: TypeAlias = Scene[View, Event]


def tumbling(scene: CrapsScene) -> bool:
    """The dice are in the air, so nothing may show yet what they rolled."""
    return scene.event is not None and scene.event.kind is Kind.ROLL and scene.progress < 1


def last_roll(scene: CrapsScene) -> View | None:
    """The table as the dice came down, with the puck not yet moved, if the last command rolled."""
    return next((event.view for event in scene.events if event.kind is Kind.ROLL), None)


def as_rolled(scene: CrapsScene) -> list[Span]:
    """The roll in words, once the dice are down."""
    return [Span(words.rolled(rolled))] if (rolled := last_roll(scene)) and not tumbling(scene) else []


def made_point(view: View | None) -> bool:
    return view is not None and view.dice is not None and sum(view.dice) == view.point


def call_for(rolled: View) -> str:
    """The stickman's call, which cheers a winner only for a player who is on the line."""
    call = stickman(rolled.dice or AT_REST, rolled.point, rolled.rules.points)
    return call if "pass" in rolled.stakes else call.removesuffix(", a winner!")


def dice_caption(dice: Dice | None, call: str, width: int) -> Span:
    """The total and the stickman's call, or with no call what the dice last rolled."""
    if call and dice:
        return Span(first_fit(width, f"{sum(dice)} · {call}", call, str(sum(dice))), "gold bold")
    return Span(f"Last roll: {sum(dice)}" if dice else "The dice are yours", "soft")


class DicePair(Drawing[CrapsScene]):
    """Two dice, and under them the stickman's call."""

    def depends_on(self, state: CrapsScene) -> object:
        return state.view.recent, last_roll(state) is None, state.event and (state.event.kind, state.progress)

    def draw(self, canvas: Canvas, state: CrapsScene) -> None:
        rolled, dice = last_roll(state), state.view.dice
        if state.event and state.event.kind is Kind.PUCK and made_point(rolled):
            sparkles(canvas, state.progress)
        landing = state.progress if tumbling(state) else 1
        room = canvas.area.shrink((1, 2, 2, 2) if canvas.height > 9 else (0, 0, 1, 0))
        pair = draw_pair(canvas, room, dice or AT_REST, landing)
        if landing == 1:
            y = min(pair.bottom + (1 if canvas.height - pair.height > 3 else 0), canvas.height - 1)
            canvas.centre(y, [dice_caption(dice, call_for(rolled) if rolled else "", canvas.width)])
        canvas.hotspot(pair, partial(KeyClicked, "enter"))


def draw_rolls(canvas: Canvas, area: Region, scene: CrapsScene) -> None:
    """Recent rolls, the newest last, and how long this shooter has held the dice."""
    view, unseen = scene.view, 1 if tumbling(scene) else 0
    shooter = f" {words.shooter(max(view.shooter_rolls - unseen, 0))} "
    canvas.right(area.right, area.y, shooter, "soft")
    line: list[Span] = []
    for total in map(sum, reversed(view.recent[: len(view.recent) - unseen])):
        if line_width(line) + len(shooter) + 11 > area.width:
            break
        line.insert(0, Span(f"{total} ", "gold bold" if not line else "lose" if total == 7 else "text"))
    canvas.line(area.x, area.y, [Span(" Rolls " if line else " No rolls yet ", "soft"), *line])


class RecentRolls(Drawing[CrapsScene]):
    def depends_on(self, state: CrapsScene) -> object:
        return state.view.recent, state.view.shooter_rolls, tumbling(state)

    def draw(self, canvas: Canvas, state: CrapsScene) -> None:
        draw_rolls(canvas, canvas.area, state)
