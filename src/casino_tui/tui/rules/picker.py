"""The row of tables to choose from, and the poster of the chosen one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.content import Content
from textual.events import Click
from textual.geometry import Region
from textual.message import Message
from textual.style import Style
from textual.widget import Widget

from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.common.drawing import Drawing

_COUNTS_WIDTH = len("◂ 999  999 ▸ ")


class TablePicker(Widget):
    """Tables that do not fit are counted at each end. `Tabs` would make a widget for each of hundreds."""

    @dataclass
    class Picked(Message):
        name: str

    def __init__(self, title_of: Callable[[str], str]) -> None:
        """`title_of` is asked only about the tables in sight."""
        super().__init__(classes="panel")
        self.border_title = "Choose a table"
        self._title_of = title_of
        self._names: Sequence[str] = ()
        self._chosen = 0

    def set_tables(self, names: Sequence[str], chosen: str) -> None:
        self._names, self._chosen = names, names.index(chosen)
        self.refresh()

    def render(self) -> Content:
        shown = self._in_sight(self.size.width)
        if len(shown) < len(self._names):
            shown = self._in_sight(self.size.width - _COUNTS_WIDTH)
        before, after = shown.start, len(self._names) - shown.stop
        return Content.assemble(
            _clickable(Content.styled(f"◂ {before} " if before else "", "$casino-gold bold"), shown.start - 1),
            self._row(shown),
            _clickable(Content.styled(f" {after} ▸" if after else "", "$casino-gold bold"), shown.stop),
        )

    def on_click(self, event: Click) -> None:
        if (place := event.style.meta.get("place")) is not None:
            self.post_message(self.Picked(self._names[place]))

    def _in_sight(self, width: int) -> range:
        """The chosen table's place, and as many on either side of it as fit."""
        shown = range(0)
        for place in sorted(range(len(self._names)), key=lambda place: abs(place - self._chosen)):
            wider = range(min([place, *shown]), max([place, *shown]) + 1)
            if shown and self._row(wider).cell_length > width:
                break
            shown = wider
        return shown

    def _row(self, places: range) -> Content:
        return Content(" ").join(_clickable(self._label(place), place) for place in places)

    def _label(self, place: int) -> Content:
        title = self._title_of(self._names[place])
        if place == self._chosen:
            return Content.styled(f" ▸ {title} ", "$casino-on-select on $casino-select $casino-select-style")
        return Content(f" {title} ")


def _clickable(text: Content, place: int) -> Content:
    return text.stylize(Style.from_meta({"place": place}))


class Poster(Drawing[tuple[str, str]]):
    """A game's name, and a caption."""

    def draw(self, canvas: Canvas, state: tuple[str, str]) -> None:
        game, caption = state
        area = Region(2, 1, canvas.width - 2, canvas.height - 2)
        canvas.box(area, "line", "panel")
        for y, line in enumerate(wrap(caption, area.width - 4)[:2], area.y + 2):
            canvas.centre(y, line, "gold bold", area.x, area.width)
        draw_game_picture(canvas, area.shrink((4, 2, 2, 2)), game)
