"""The row of tables to choose from, and the poster of the chosen one."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.content import Content
from textual.events import Click
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.art.scenes import draw_scene
from casino_tui.tui.common.drawing import Drawing

_COUNTS_WIDTH = len("◂ 999  999 ▸ ")


class TableLabel(NamedTuple):
    title: str
    limits: str


class TablePicker(Widget):
    """Tables that do not fit are counted at each end. `Tabs` would make a widget for each of hundreds."""

    @dataclass
    class Picked(Message):
        place: int

    tables: reactive[tuple[TableLabel, ...]] = reactive(())
    chosen = reactive(0)

    def render(self) -> Content:
        for with_limits in (True, False):
            row = self._row(range(len(self.tables)), with_limits)
            if row.cell_length <= self.size.width:
                return row
        shown = range(self.chosen, self.chosen + 1)
        while True:
            first, stop = max(shown.start - 1, 0), min(shown.stop + 1, len(self.tables))
            wider = (each for each in (range(first, stop), range(shown.start, stop)) if each != shown)
            room = self.size.width - _COUNTS_WIDTH
            if not (fits := next((each for each in wider if self._row(each).cell_length <= room), None)):
                break
            shown = fits
        before, after = shown.start, len(self.tables) - shown.stop
        return Content.assemble(
            _clickable(Content.styled(f"◂ {before} " if before else "", "$casino-gold bold"), shown.start - 1),
            self._row(shown),
            _clickable(Content.styled(f" {after} ▸" if after else "", "$casino-gold bold"), shown.stop),
        )

    def on_click(self, event: Click) -> None:
        if (place := event.style.meta.get("place")) is not None:
            self.post_message(self.Picked(place))

    def _row(self, places: range, with_limits: bool = False) -> Content:
        labels = []
        for place in places:
            title, limits = self.tables[place]
            limits = f"{limits} " if with_limits else ""
            if place == self.chosen:
                label = Content.styled(
                    f" ▸ {title} {limits}", "$casino-on-select on $casino-select $casino-select-style"
                )
            else:
                label = Content.assemble(f" {title} ", (limits, "$casino-soft"))
            labels.append(_clickable(label, place))
        return Content(" ").join(labels)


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
        draw_scene(canvas, area.shrink((4, 2, 2, 2)), game)
