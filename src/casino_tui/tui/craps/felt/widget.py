"""The felt itself. A key seldom changes more than a spot or two, so only those are drawn again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

from textual.geometry import Region

from casino_tui.craps.bets import BETS
from casino_tui.craps.state import Kind
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas, Clicked
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.craps.dice import CrapsScene, call_for, last_roll, tumbling
from casino_tui.tui.craps.felt.center import DRAWER_OF
from casino_tui.tui.craps.felt.contents import BARE, Contents, contents
from casino_tui.tui.craps.felt.cursor import JUMPS, Cursor
from casino_tui.tui.craps.felt.large_print import draw_number
from casino_tui.tui.craps.felt.lettering import letterings
from casino_tui.tui.craps.felt.lines import draw_box_edges, draw_lines
from casino_tui.tui.craps.felt.motion import draw_motion
from casino_tui.tui.craps.felt.rail import draw_dice, draw_rolls, draw_tray
from casino_tui.tui.craps.felt.regions import Layout
from casino_tui.tui.craps.felt.spots import draw_spot

Facts = ParamSpec("Facts")


class FeltState(NamedTuple):
    scene: CrapsScene
    cursor: Cursor
    chips: tuple[Money, ...] = ()
    chip: Money = 0
    jump_keys: bool = False
    """Whether each jump key is shown on its spot."""
    lit: frozenset[str] | None = None
    """In a lesson, the spots that are not dimmed."""
    pointing: bool = True
    """Whether the cursor is shown."""
    proposed: Mapping[str, Money] = {}
    """What a system would make of each spot that it would change."""


@dataclass
class SpotClicked(Clicked):
    name: str


@dataclass
class DrawerShut(Clicked):
    """A click on the title of the open drawer."""


class _Patch(NamedTuple):
    """A part of the felt that can be drawn alone, and all that its drawing depends on."""

    draw: Callable[..., None]
    area: Region
    facts: tuple[object, ...]


def _patch(
    draw: Callable[Concatenate[Canvas, Region, Facts], None], area: Region, *facts: Facts.args, **_: Facts.kwargs
) -> _Patch:
    return _Patch(draw, area, facts)


class Felt(Drawing[FeltState]):
    _patches: dict[str, _Patch] = {}
    _contents: tuple[CrapsScene | None, dict[str, Contents]] = (None, {})

    def layout_for(self, state: FeltState) -> Layout:
        return state.cursor.layout(self.outer_size, state.scene.view.rules)

    def draw(self, canvas: Canvas, state: FeltState) -> None:
        layout = self.layout_for(state)
        draw_lines(canvas, layout, dim=state.lit is not None)
        self._patches = self._patches_for(state)
        for patch in self._patches.values():
            patch.draw(canvas, patch.area, *patch.facts)
        draw_motion(canvas, layout, state.scene)
        canvas.hotspot(layout.dice, partial(KeyClicked, "enter"))
        canvas.hotspot(layout.drawer_title, DrawerShut)
        for name, area in layout.spots.items():
            canvas.hotspot(area, partial(SpotClicked, name))

    def watch_state(self, before: FeltState | None, state: FeltState | None) -> None:
        if before is None or state is None or not self._patches or not self._can_patch(before, state):
            self.redraw()
            return
        canvas, old = self.canvas, self._patches
        self._patches = self._patches_for(state)
        changed = [patch for name, patch in self._patches.items() if patch != old.get(name)]
        for patch in changed:
            patch.draw(canvas, patch.area, *patch.facts)
        if changed:
            self.repaint(*(patch.area for patch in changed))

    def _can_patch(self, before: FeltState, after: FeltState) -> bool:
        """Whether nothing flies over the felt, and every spot is where it was."""
        return (
            all(event is None or event.kind is Kind.ROLL for event in (before.scene.event, after.scene.event))
            and before.chip == after.chip
            and (before.lit is None) == (after.lit is None)
            and self.outer_size.area > 0
            and self.layout_for(before) is self.layout_for(after)
        )

    def _patches_for(self, state: FeltState) -> dict[str, _Patch]:
        scene, view, layout = state.scene, state.scene.view, self.layout_for(state)
        if self._contents[0] is not scene:
            self._contents = scene, contents(scene)
        on_spots, printed = self._contents[1], letterings(view.rules, layout)
        for name, amount in state.proposed.items():
            on_spots = on_spots | {name: on_spots.get(name, BARE)._replace(proposed=amount)}
        if state.jump_keys:
            on_spots = on_spots | _jump_keys(layout)
        rolled, in_air = last_roll(scene), tumbling(scene)
        call = call_for(rolled) if rolled else ""
        recent, rolls = (view.recent[:-1], view.shooter_rolls - 1) if in_air else (view.recent, view.shooter_rolls)
        patches = {
            "dice": _patch(draw_dice, layout.dice, view.dice, scene.progress if in_air else 1, call),
            "rolls": _patch(draw_rolls, layout.rolls, recent, rolls, not layout.tray),
        }
        if layout.tray:
            patches["tray"] = _patch(draw_tray, layout.tray, state.chips, state.chip)
        in_use = {*on_spots, state.cursor.spot}
        hidden = frozenset(number for number, names in layout.over_number.items() if not in_use.isdisjoint(names))
        unseen = {name for number, names in layout.over_number.items() if number not in hidden for name in names}
        for number, area in layout.numbers.items():
            if number not in hidden:
                dim = state.lit is not None and not any(BETS[name].number == number for name in state.lit)
                ink = "gold" if number == view.point else "line" if dim else "text"
                patches[str(number)] = _patch(draw_number, area, number, ink)
        for name, area in layout.spots.items():
            if name not in unseen:
                lettering = printed[name] if state.lit is None or name in state.lit else printed[name].dimmed()
                facts = (lettering, on_spots.get(name, BARE), name == state.cursor.spot and state.pointing)
                patches[name] = _Patch(draw_spot, area, facts)
        boxes = Region.from_union(list(layout.columns.values()))
        edges = boxes.union(Region(*layout.pucks[None], 1, 1))
        puck_rests = scene.event is None or scene.event.kind is not Kind.PUCK
        patches["edges"] = _patch(draw_box_edges, edges, layout, view.point, hidden, puck_rests)
        return patches


def _jump_keys(layout: Layout) -> dict[str, Contents]:
    """Each on the first of its spots that this felt has."""
    keys = {}
    for letter, names in JUMPS.items():
        spots = (name if name in layout.spots else DRAWER_OF.get(name) for name in names)
        if first := next((name for name in spots if name in layout.spots), None):
            keys[first] = Contents(key=letter)
    return keys
