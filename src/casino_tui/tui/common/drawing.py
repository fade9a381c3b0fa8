"""The base of every drawn widget: a frozen state in, lines out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from textual._styles_cache import StylesCache
from textual.events import MouseDown, ScreenResume
from textual.geometry import Region, Size
from textual.reactive import var
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.tui.art.canvas import Canvas, Clicked
from casino_tui.tui.themes import Look

if TYPE_CHECKING:
    from casino_tui.tui.app import CasinoApp

StateT = TypeVar("StateT")
MIN_SIZE = Size(80, 24)


def too_small(window: Size) -> bool:
    return window.width < MIN_SIZE.width or window.height < MIN_SIZE.height


@dataclass
class KeyClicked(Clicked):
    """A click that does what a key does. The key is named as in a binding."""

    key: str


class DrawnScreen(Screen[None]):
    """Plain felt, which repaints what changed in all its drawings at once: Textual would send a message for each."""

    focused: var[Widget | None] = var(None)  # Textual's own would repaint the whole screen when the focus moves.

    def __init__(self) -> None:
        super().__init__()
        self._areas_to_repaint: list[Region] = []

    def repaint(self, drawing: Widget, areas: Sequence[Region]) -> None:
        if placed := self._compositor.visible_widgets.get(drawing):
            areas = [area.translate(placed[0].offset) for area in areas]
            if not self._repaint_required:
                self.refresh(areas[0])
            if self.is_current:
                self._areas_to_repaint += areas

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual would work out the screen's styles again for every repaint.
        return [Canvas(crop.width, 1, cast("CasinoApp", self.app).look).strip(0)] * crop.height

    def _on_timer_update(self) -> None:
        if self._areas_to_repaint:
            self._set_dirty(*self._areas_to_repaint)
            self._areas_to_repaint = []
        if self._repaint_required:
            # A screen that repaints a part of itself would forget what its stock widgets asked for.
            self._compositor.update_widgets(self._dirty_widgets)
        super()._on_timer_update()

    def on_screen_resume(self, event: ScreenResume) -> None:
        event.refresh_styles = False  # Textual would style every widget a second time.

    def on_unmount(self) -> None:
        # Textual's cache would keep the lines of the last thousand widgets that closed.
        StylesCache.get_inner_outer.cache_clear()


class Band(Widget):
    """Widgets side by side."""


class Column(Widget):
    """Widgets one above another."""


class Drawing(Widget, Generic[StateT]):
    """Bind `state` with `data_bind`, and fill in `draw`. Only the rows that changed are sent to the terminal."""

    GROUND: ClassVar[str] = "felt"
    WHEN_TOO_SMALL: ClassVar[bool] = False
    """Only the warning is drawn in a window that is too small, so no other drawing has to cope with one."""

    remembers = 0
    """How many pictures to keep, where the same few states come round again."""

    state: var[Any] = var(None, init=False)
    _canvas: Canvas | None = None
    _strips: dict[int, Strip] = {}
    """The canvas's rows as they were last sent. Each canvas gets a new dictionary."""
    _remembered: Sequence[tuple[object, Canvas]] = ()

    def draw(self, canvas: Canvas, state: StateT) -> None:
        raise NotImplementedError

    def part(self, state: StateT) -> object:
        """All of the state that `draw` depends on. While that stays equal, nothing is drawn again."""
        return state

    def still(self, state: object = ()) -> Self:
        """For a drawing whose state never changes."""
        self.set_reactive(Drawing.state, state)
        return self

    def watch_state(self, before: StateT | None, state: StateT | None) -> None:
        if before is None or state is None or self.part(before) != self.part(state):
            self.redraw()

    def on_mouse_down(self, event: MouseDown) -> None:
        if target := self.canvas.target_at(event.x, event.y):
            message = target()
            message.button = event.button
            self.post_message(message)

    def wipe(self) -> None:
        """Draw afresh when next painted."""
        self._canvas = None

    def redraw(self) -> None:
        old, strips, self._canvas = self._canvas, self._strips, None
        if old is None:
            return  # It has not been shown yet.
        new = self.canvas
        if (new.width, new.height, new.look) != (old.width, old.height, old.look):
            self.screen.refresh()
            return
        self._strips = strips
        runs = (list(rows) for same, rows in groupby(range(new.height), partial(new.same_row, old)) if not same)
        if changed := [Region(0, rows[0], new.width, len(rows)) for rows in runs]:
            self.repaint(*changed)

    def repaint(self, *areas: Region) -> None:
        """Send these parts of the canvas to the terminal."""
        for y in (y for area in areas for y in area.line_range):
            self._strips.pop(y, None)
        if isinstance(screen := self.screen, DrawnScreen):
            screen.repaint(self, areas)

    @property
    def canvas(self) -> Canvas:
        size, look, canvas = self.outer_size, cast("CasinoApp", self.app).look, self._canvas
        if canvas is None or (canvas.area.size, canvas.look) != (size, look):
            canvas = self._canvas = self._drawn(size, look)
            self._strips = {}
        return canvas

    def _drawn(self, size: Size, look: Look) -> Canvas:
        if self.state is None or not size or (too_small(self.app.size) and not self.WHEN_TOO_SMALL):
            return Canvas(*size, look, self.GROUND)
        subject = size, look, self.state
        for drawn, canvas in self._remembered:
            if drawn == subject:
                return canvas
        canvas = Canvas(*size, look, self.GROUND)
        self.draw(canvas, self.state)
        self._remembered = [(subject, canvas), *self._remembered][: self.remembers]
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        # There are no borders or padding to add, so Textual's pass over the styles would be time wasted.
        canvas, strips = self.canvas, self._strips
        if missing := [y for y in crop.line_range if y not in strips]:
            filters = self.get_line_filters()
            for y in missing:
                strips[y] = canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)
                for each in filters:
                    strips[y] = strips[y].apply_filter(each, self.styles.background)
        lines = [strips[y] for y in crop.line_range]
        return lines if crop.width == canvas.width else [line.crop(crop.x, crop.right) for line in lines]


class Picture(Drawing[StateT]):
    """A drawing that needs no class of its own."""

    def __init__(
        self, draw: Callable[[Canvas, StateT], None], id: str | None = None, classes: str = "", remembers: int = 0
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._draw, self.remembers = draw, remembers

    def draw(self, canvas: Canvas, state: StateT) -> None:
        self._draw(canvas, state)
