"""The felt itself. A key seldom changes more than a spot or two, so only those are drawn again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from textual.geometry import Region

from casino_tui.craps.state import Kind
from casino_tui.money import Money
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.craps.dice import CrapsScene, last_roll, tumbling
from casino_tui.tui.craps.felt.cursor import Cursor
from casino_tui.tui.craps.felt.faces import BARE, faces
from casino_tui.tui.craps.felt.furniture import draw_cloth, draw_dice, draw_frame, draw_number, draw_rolls, draw_tray
from casino_tui.tui.craps.felt.layout import CLOSE_HOPS, Layout
from casino_tui.tui.craps.felt.lettering import letterings
from casino_tui.tui.craps.felt.motion import draw_motion
from casino_tui.tui.craps.felt.spots import draw_spot
from casino_tui.words.craps.play import stickman


class Table(NamedTuple):
    scene: CrapsScene
    cursor: Cursor
    chips: tuple[Money, ...]
    chip: Money


class _Piece(NamedTuple):
    """A patch of the felt, and all that its drawing depends on."""

    draw: Callable[..., None]
    area: Region
    facts: tuple[Any, ...]


class Felt(Drawing[Table]):
    _pieces: dict[str, _Piece] = {}

    def draw(self, canvas: Canvas, state: Table) -> None:
        layout = state.cursor.layout(self.outer_size)
        draw_cloth(canvas, layout)
        self._pieces = _pieces(layout, state)
        for piece in self._pieces.values():
            piece.draw(canvas, piece.area, *piece.facts)
        _draw_point(canvas, layout, state.scene)
        canvas.hotspot(layout.dice, "enter")
        canvas.hotspot(layout.way_back, CLOSE_HOPS)
        for name, area in layout.spots.items():
            canvas.hotspot(area, f"spot:{name}")

    def watch_state(self, before: Table | None, state: Table | None) -> None:
        if before is None or state is None or not self._pieces or not self._same_cloth(before, state):
            self.redraw()
            return
        canvas, layout = self.canvas, state.cursor.layout(self.outer_size)
        if before.scene is state.scene:
            spots = (before.cursor.spot, state.cursor.spot)
            fresh = {name: _pointed_at(self._pieces[name], name == state.cursor.spot) for name in spots}
        else:
            fresh = _pieces(layout, state)
        for name, piece in fresh.items():
            if piece != self._pieces[name]:
                piece.draw(canvas, piece.area, *piece.facts)
                self.repaint(piece.area)
        self._pieces = self._pieces | fresh
        if (old := before.scene.view.point) != (new := state.scene.view.point):
            draw_frame(canvas, layout, old, lit=False)
            _draw_point(canvas, layout, state.scene)
            self.repaint(layout.columns[old], layout.columns[new])

    def _same_cloth(self, before: Table, after: Table) -> bool:
        """Whether nothing is flying over the felt, and everything on it is where it was."""
        events = (before.scene.event, after.scene.event)
        return (
            all(event is None or event.kind is Kind.ROLL for event in events)
            and before.chip == after.chip
            and self.outer_size.area > 0
            and before.cursor.layout(self.outer_size) is after.cursor.layout(self.outer_size)
        )


def _draw_point(canvas: Canvas, layout: Layout, scene: CrapsScene) -> None:
    if scene.view.point:
        draw_frame(canvas, layout, scene.view.point, lit=True)
    draw_motion(canvas, layout, scene)


def _pointed_at(spot: _Piece, chosen: bool) -> _Piece:
    return spot._replace(facts=(*spot.facts[:-1], chosen))


def _pieces(layout: Layout, state: Table) -> dict[str, _Piece]:
    scene, view = state.scene, state.scene.view
    rolled, unseen = last_roll(scene), tumbling(scene)
    call = stickman(view.dice, rolled.point) if rolled and view.dice else ""
    recent = view.recent[: len(view.recent) - unseen]
    pieces = {
        "dice": _Piece(draw_dice, layout.dice, (view.dice, scene.progress if unseen else 1, call)),
        "rolls": _Piece(draw_rolls, layout.rolls, (recent, view.shooter_rolls - unseen, not layout.tray)),
    }
    if layout.tray:
        pieces["tray"] = _Piece(draw_tray, layout.tray, (state.chips, state.chip))
    for number, area in layout.numbers.items():
        pieces[str(number)] = _Piece(draw_number, area, (number, number == view.point))
    shown, printed = faces(scene), letterings(view.rules, layout)
    for name, area in layout.spots.items():
        ground = "panel" if name in layout.shaded else "felt"
        facts = (printed[name], shown.get(name, BARE), ground, name == state.cursor.spot)
        pieces[name] = _Piece(draw_spot, area, facts)
    return pieces
