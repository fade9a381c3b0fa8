"""The felt itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from casino_tui.craps.bets import BETS
from casino_tui.craps.state import Kind
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas, Clicked
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.craps.dice import CrapsScene, call_for, draw_rolls, last_roll, tumbling
from casino_tui.tui.craps.felt.center import DRAWER_OF
from casino_tui.tui.craps.felt.contents import BARE, Contents, contents
from casino_tui.tui.craps.felt.cursor import JUMPS, Cursor
from casino_tui.tui.craps.felt.large_print import draw_number
from casino_tui.tui.craps.felt.lettering import letterings
from casino_tui.tui.craps.felt.lines import draw_lines, mark_boxes
from casino_tui.tui.craps.felt.motion import draw_motion
from casino_tui.tui.craps.felt.rail import draw_chip_tray, draw_dice
from casino_tui.tui.craps.felt.regions import Layout
from casino_tui.tui.craps.felt.spots import draw_spot


class FeltState(NamedTuple):
    scene: CrapsScene
    cursor: Cursor
    chips: tuple[Money, ...]
    chip: Money
    jump_keys: bool
    """Whether each jump key is shown on its spot."""
    lit: frozenset[str] | None
    """In a lesson, the spots that are not dimmed."""
    pointing: bool
    """Whether the cursor is shown."""
    proposed: Mapping[str, Money]
    """What a system would make of each spot that it would change."""


@dataclass
class SpotClicked(Clicked):
    name: str


@dataclass
class DrawerShut(Clicked):
    """A click on the title of the open drawer."""


class Felt(Drawing[FeltState]):
    @property
    def laid_out(self) -> Layout:
        state: FeltState = self.state
        return state.cursor.layout(self.size, state.scene.view.rules)

    def draw(self, canvas: Canvas, state: FeltState) -> None:
        layout = self.laid_out
        draw_lines(canvas, layout, dim=state.lit is not None)
        _draw_rail(canvas, layout, state)
        _draw_spots(canvas, layout, state)
        draw_motion(canvas, layout, state.scene)
        canvas.hotspot(layout.dice, partial(KeyClicked, "enter"))
        canvas.hotspot(layout.drawer_title, DrawerShut)
        for number, column in layout.columns.items():
            canvas.hotspot(column.shrink((1, 1, 1, 1)), partial(SpotClicked, f"place-{number}"))
        for name, area in (*layout.legs.items(), *layout.spots.items()):
            if name not in layout.unlettered or _in_use(state, name):
                canvas.hotspot(area, partial(SpotClicked, name))


def _in_use(state: FeltState, name: str) -> bool:
    """Only then is an unlettered spot there to be clicked. The rest of a number's box stands for its place bet."""
    stakes = state.scene.view.stakes
    return name == state.cursor.spot or name in stakes or BETS[name].flat in stakes


def _draw_rail(canvas: Canvas, layout: Layout, state: FeltState) -> None:
    scene, view = state.scene, state.scene.view
    rolled, in_air = last_roll(scene), tumbling(scene)
    draw_dice(canvas, layout.dice, view.dice, scene.progress if in_air else 1, call_for(rolled) if rolled else "")
    if layout.tray:  # Otherwise the rolls are set into the table's edge.
        canvas.fill(layout.tray.union(layout.rolls), "rail")
        draw_chip_tray(canvas, layout.tray, state.chips, state.chip)
    draw_rolls(canvas, layout.rolls, scene)


def _draw_spots(canvas: Canvas, layout: Layout, state: FeltState) -> None:
    """A large number gives way to the spots that lie over it while any of them is in use."""
    scene, view = state.scene, state.scene.view
    on_spots, printed = contents(scene), letterings(view.rules, layout)
    for name, amount in state.proposed.items():
        on_spots[name] = on_spots.get(name, BARE)._replace(proposed=amount)
    if state.jump_keys:
        on_spots |= _jump_keys(layout)
    in_use = {*on_spots, state.cursor.spot}
    hidden = frozenset(number for number, names in layout.over_number.items() if not in_use.isdisjoint(names))
    unseen = {name for number, names in layout.over_number.items() if number not in hidden for name in names}
    for number, area in layout.numbers.items():
        if number not in hidden:
            dim = state.lit is not None and not any(BETS[name].number == number for name in state.lit)
            draw_number(canvas, area, number, "gold" if number == view.point else "line" if dim else "text")
    for name, area in layout.spots.items():
        if name not in unseen:
            lettering = printed[name] if state.lit is None or name in state.lit else printed[name].dimmed()
            draw_spot(canvas, area, lettering, on_spots.get(name, BARE), name == state.cursor.spot and state.pointing)
    mark_boxes(canvas, layout, view.point, hidden, scene.event is None or scene.event.kind is not Kind.PUCK)


def _jump_keys(layout: Layout) -> dict[str, Contents]:
    """Each on the first of its spots that this felt has."""
    keys = {}
    for letter, names in JUMPS.items():
        spots = (name if name in layout.spots else DRAWER_OF.get(name) for name in names)
        if first := next((name for name in spots if name in layout.spots), None):
            keys[first] = Contents(key=letter)
    return keys
