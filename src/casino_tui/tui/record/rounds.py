"""The list of past rounds."""

from collections.abc import Mapping

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from casino_tui.money import format_amount, format_signed
from casino_tui.record.past import Past
from casino_tui.tui.art.canvas import Canvas, Span, clip, line_width
from casino_tui.tui.common.host import host_of
from casino_tui.tui.record.games import IN_RECORD
from casino_tui.words.record import rounds as words

_LEAST_NUMBER_WIDTH, _WHEN_WIDTH = 5, 14
_GIST_WIDTHS = (21, 25)
"""The least and the most."""


class RoundList(ScrollView, can_focus=True, inherit_bindings=False):
    """The newest is at the top. A DataTable would hold every row, and this holds only those near the ones in sight."""

    BINDINGS = [
        Binding("up", "move(1)", "Choose", key_display="↑↓", tooltip="Choose. PgUp, PgDn, Home and End go further."),
        Binding("down", "move(-1)", show=False),
        Binding("pageup", "page(1)", show=False),
        Binding("pagedown", "page(-1)", show=False),
        Binding("home", "end(1)", show=False),
        Binding("end", "end(-1)", show=False),
    ]

    class Scrolled(Message):
        """Other rounds are in sight."""

    class Selected(Message):
        """The chosen round was clicked."""

    cursor = reactive(0, init=False)
    """The number of the chosen round, from 1."""

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.auto_links = False
        self.count = 0
        self._game = ""
        self._read: dict[int, Past | None] = {}
        """By number. None for a round that cannot be read."""
        self._asked = range(0)
        self._money_width = 0

    @property
    def chosen(self) -> Past | None:
        return self._read.get(self.cursor)

    def list_game(self, game: str, count: int) -> None:
        if game != self._game:
            self._game, self.count = game, count
            self._read, self._asked = {}, range(0)
            self.virtual_size = Size(0, count + 1)
            self.set_reactive(RoundList.cursor, 0)
            self.cursor = count

    def next_to_read(self) -> range:
        """The rounds that are in sight or soon may be, and have not been asked for."""
        top, rows = self.count - self.scroll_offset.y, max(self._rows, self.app.size.height // 2)
        if min(top + 2, self.count) in self._asked and max(top - rows - 2, 1) in self._asked:
            return range(0)
        self._asked = range(max(top - rows - rows // 2, 1), min(top + rows // 2, self.count) + 1)
        new = [number for number in self._asked if number not in self._read]
        return range(new[0], new[-1] + 1) if new else range(0)

    def take(self, game: str, rounds: Mapping[int, Past | None]) -> None:
        if game == self._game:
            read = self._read | dict(rounds)
            self._read = {n: past for n, past in read.items() if n in self._asked or n == self.cursor}
            amounts = (each for it in self._read.values() if it for each in (it.stored.stake, it.stored.net))
            self._money_width = max((len(format_signed(amount)) for amount in amounts), default=0)
            self.refresh()

    def validate_cursor(self, cursor: int) -> int:
        return min(max(cursor, 1), self.count)

    def watch_cursor(self, cursor: int) -> None:
        self.border_subtitle = f"{cursor:,} of {self.count:,}"
        line = self.count - cursor
        self.scroll_to(y=min(max(self.scroll_offset.y, line - self._rows + 1), line), animate=False, force=True)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.post_message(self.Scrolled())

    def action_move(self, step: int) -> None:
        self.cursor += step

    def action_page(self, way: int) -> None:
        self.cursor += way * self._rows

    def action_end(self, way: int) -> None:
        self.cursor += way * self.count

    def on_click(self, event: events.Click) -> None:
        if (at := event.get_content_offset(self)) and at.y and (number := self._number_at(at.y)) > 0:
            if number == self.cursor:
                self.post_message(self.Selected())
            self.cursor = number

    def render_line(self, y: int) -> Strip:
        number, digits = self._number_at(y), max(len(f"{self.count:,}"), _LEAST_NUMBER_WIDTH)
        lit, column = bool(y) and number == self.cursor, max(self._money_width, len("Stake")) + 2
        look = host_of(self).look
        canvas = Canvas(self.scrollable_content_region.width, 1, look, "select" if lit else "panel")
        x, end = digits + 4, canvas.width - 1
        if not y:
            canvas.text(2, 0, f"{'No.':>{digits}}  {'When':<{_WHEN_WIDTH}}What happened", "gold bold")
            canvas.right(end, 0, f"Stake{'Net':>{column}}", "gold bold")
        elif number > 0:
            line = [Span(f"{'▸' if lit else ' '} {number:>{digits},}  ", "soft")]
            if past := self._read.get(number):
                line += _cells(past, end - x - _WHEN_WIDTH - 2 * column, column)
            elif number in self._read:
                line.append(Span("This round cannot be read.", "lose"))
            canvas.line(0, 0, [Span(it.text, "on-select bold") for it in line] if lit else line)
        return canvas.strip(0)

    @property
    def _rows(self) -> int:
        return max(self.size.height - 1, 1)

    def _number_at(self, y: int) -> int:
        """The headings stay on the first line."""
        return self.count - self.scroll_offset.y - y + 1


def _cells(past: Past, room: int, column: int) -> list[Span]:
    """`room` is for what happened, and `column` for each amount."""
    net, (least, most) = past.stored.net, _GIST_WIDTHS
    told = [Span(f"{clip(words.gist(past), room)} ".ljust(min(max(room // 2, least), most, room)))]
    told += IN_RECORD[past.stored.game].listed(past, room - line_width(told), room > 2 * most)
    return [
        Span(f"{words.when(past):%b %d %H:%M}".ljust(_WHEN_WIDTH), "soft"),
        *told,
        Span(format_amount(past.stored.stake).rjust(room - line_width(told) + column)),
        Span(format_signed(net).rjust(column), "win" if net > 0 else "lose" if net else "soft"),
    ]
