"""What moves over the felt after a roll: chips, the puck, and the flourish for a made point."""

from textual.geometry import Offset, Region

from casino_tui.craps.settle import Outcome, Result
from casino_tui.craps.state import Kind
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Canvas, line_width
from casino_tui.tui.art.dice import draw_puck
from casino_tui.tui.craps.dice import CrapsScene, last_roll, made_point
from casino_tui.tui.craps.felt.center import DRAWER_OF
from casino_tui.tui.craps.felt.chips import chip
from casino_tui.tui.craps.felt.large_print import draw_large_words
from casino_tui.tui.craps.felt.regions import Layout

_SIGN_WIDTH = 71
_CHEER = "★  THE POINT IS MADE  ★"


def draw_motion(canvas: Canvas, layout: Layout, scene: CrapsScene) -> None:
    event, rolled = scene.event, last_roll(scene)
    if event and rolled and event.kind is Kind.PUCK:
        if made_point(rolled):
            _cheer(canvas, layout, scene.progress)
        puck = layout.pucks[rolled.point].blend(layout.pucks[scene.view.point], min(2 * scene.progress, 1))
        draw_puck(canvas, *puck, on=bool(scene.view.point), tall=False)
    if event and event.outcome and scene.progress < 1:
        for outcome in (each.outcome for each in scene.events if each.outcome and each.kind is event.kind):
            _fly(canvas, layout, outcome, scene.progress)


def _fly(canvas: Canvas, layout: Layout, outcome: Outcome, progress: float) -> None:
    """The dealer stands behind the numbers, and the player in front of the pass line."""
    area = layout.spots.get(outcome.name) or layout.spots.get(DRAWER_OF.get(outcome.name, ""))
    if area is None:
        return
    spot, dealer = _middle(area), Offset(layout.columns[8].x, -1)
    if outcome.to:
        at = spot.blend(_middle(layout.spots[outcome.to]), progress)
    elif outcome.result is not Result.WIN:
        at = spot.blend(dealer, progress**2)
    elif progress < 0.6:
        at = dealer.blend(spot, min(2 * progress, 1))
    else:
        at = spot.blend(Offset(dealer.x, canvas.height), (progress - 0.6) / 0.4)
    flying = chip(canvas.look, max(outcome.net if outcome.result is Result.WIN else outcome.stake, COCONUT), 8)
    canvas.line(at.x - line_width(flying) // 2, at.y, flying)


def _middle(area: Region) -> Offset:
    return Offset(area.x + area.width // 2, area.bottom - 1)


def _cheer(canvas: Canvas, layout: Layout, progress: float) -> None:
    """A sign with chasing lights, over the come and the field."""
    come, beat = layout.spots["come"], int(progress * 9)
    height = min(layout.spots["field"].bottom - come.y + 2, 9) | 1
    width = min(layout.dice.x - 4, _SIGN_WIDTH) | 1
    area = Region((layout.dice.x - width) // 2, come.y - 1 - (height == 5), width, height)
    canvas.fill(area, "rail")
    for index, x in enumerate(range(area.x + 1, area.right, 2)):
        for y, step in ((area.y, beat), (area.bottom - 1, -beat)):
            canvas.text(x, y, *(("●", "gold") if (index + step) % 3 else ("★", "text bold")))
    inside = area.shrink((1, 0, 1, 0))
    if not draw_large_words(canvas, inside, "POINT MADE", "gold"):
        canvas.centre(area.y + height // 2, _CHEER, "gold bold", area.x, width)
