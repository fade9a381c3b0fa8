"""The base of every drawn widget: a frozen state in, lines out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from textual.events import MouseDown
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.tui.art.canvas import Canvas, Clicked
from casino_tui.tui.common.host import host_of
from casino_tui.tui.common.window import too_small
from casino_tui.tui.themes import Look

StateT = TypeVar("StateT")


@dataclass
class KeyClicked(Clicked):
    """A click that does what a key does. The key is named as in a binding."""

    key: str


class Drawing(Widget, Generic[StateT]):
    """Set `state`, or bind it with `data_bind`, and fill in `draw`. While the state is None, it is blank."""

    GROUND: ClassVar[str] = "felt"

    state: var[Any] = var(None, init=False)
    _canvas: Canvas | None = None

    def draw(self, canvas: Canvas, state: StateT) -> None:
        raise NotImplementedError

    def depends_on(self, state: StateT) -> object:
        """The part of the state that `draw` reads. While that stays equal, nothing is drawn again."""
        return state

    def showing(self, state: object = ()) -> Self:
        """For a drawing whose state never changes."""
        self.set_reactive(Drawing.state, state)
        return self

    def draw_afresh(self) -> None:
        """At the next paint, when the layout has caught up."""
        self._canvas = None
        self.refresh()

    def _draw_changes(self) -> None:
        """Only the rows that changed are refreshed: in a large window, a roll would send a megabyte to the terminal."""
        old, self._canvas = self._canvas, None
        if old is None or old.area != self.size.region:
            self.draw_afresh()
        elif rows := self.canvas.rows_unlike(old):
            self.refresh(*(Region(0, y, old.width, 1) for y in rows))

    @property
    def look(self) -> Look:
        return host_of(self).look

    @property
    def canvas(self) -> Canvas:
        size, look = self.size, self.look
        if self._canvas is None or (self._canvas.area.size, self._canvas.look) != (size, look):
            self._canvas = Canvas(*size, look, self.GROUND)
            # A window that is too small shows only a warning, so no drawing has to cope with one.
            if self.state is not None and size and not too_small(self.app.size):
                self.draw(self._canvas, self.state)
        return self._canvas

    def watch_state(self, before: StateT | None, state: StateT | None) -> None:
        if before is None or state is None or self.depends_on(before) != self.depends_on(state):
            self._draw_changes()

    def render_line(self, y: int) -> Strip:
        return self.canvas.strip(y)

    def on_mouse_down(self, event: MouseDown) -> None:
        if (cell := event.get_content_offset(self)) is not None and (target := self.canvas.target_at(*cell)):
            message = target()
            message.button = event.button
            self.post_message(message)


class Picture(Drawing[StateT]):
    """A drawing that needs no class of its own."""

    def __init__(self, draw: Callable[[Canvas, StateT], None], id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw

    def draw(self, canvas: Canvas, state: StateT) -> None:
        self._draw(canvas, state)
