"""The charms that are held: in a row under the table or the route, and on a page of their own."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Region

from casino_tui.charm import Charm
from casino_tui.money import Money, format_signed
from casino_tui.tour.places import Place
from casino_tui.tui.art.canvas import Canvas, Span, line_width, wrap
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.panels import side_by_side
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Drawing, KeyClicked, Picture
from casino_tui.tui.tour.gauges import twist_of
from casino_tui.tui.tour.pictures import CHARM_SIZE, draw_charm

CHARMS_KEY = Binding("c", "charms", "Charms", tooltip="Read what your charms do.")
_SLOTS = 5
"""The most that can work at one table."""
_CARD_WIDTH = 38


class HeldCharms(NamedTuple):
    charms: tuple[Charm, ...]
    paying: Mapping[Charm, Money] = {}
    """Those that are lit, with what they have added."""


class CharmRow(Drawing[HeldCharms]):
    """Pictures where there is the height for them, and otherwise names."""

    def draw(self, canvas: Canvas, state: HeldCharms) -> None:
        canvas.hotspot(canvas.area, partial(KeyClicked, CHARMS_KEY.key))
        if canvas.height < CHARM_SIZE.height + 2:
            _draw_names(canvas, state)
            return
        slots = max(len(state.charms), min(canvas.width // _CARD_WIDTH, _SLOTS))
        for index, area in enumerate(side_by_side(canvas.area, slots, gap=0)):
            if index < len(state.charms):
                _draw_card(canvas, area, state.charms[index], state.paying.get(state.charms[index], 0))
            else:
                canvas.box(area)


def _tag(name: str, lit: bool) -> Span:
    return Span(f" {name} ", "on-select bold", "select") if lit else Span(f" {name} ", "gold")


def _draw_names(canvas: Canvas, state: HeldCharms) -> None:
    """A lone charm has room for its line, a few for the key that reads them, and seven for one word each."""
    if not state.charms:
        return
    names = [_tag(f"{'★' if it in state.paying else '◆'} {it.name}", it in state.paying) for it in state.charms]
    key = [Span(f"  {CHARMS_KEY.key}", "gold bold"), Span(" Read", "soft")]
    lines = [[*names, Span(f" {state.charms[0].line}")]] if len(names) == 1 else []
    lines += [[*names, *key], names, [_tag(it.name.split()[-1], it in state.paying) for it in state.charms]]
    canvas.fill(canvas.area, "rail")
    canvas.centre(0, next((line for line in lines if line_width(line) <= canvas.width), key))


def _draw_card(canvas: Canvas, area: Region, charm: Charm, paid: Money) -> None:
    canvas.box(area, "gold" if paid else "line", "panel")
    canvas.centre(area.y, [_tag(charm.name, bool(paid))], x=area.x, width=area.width)
    inside = area.shrink((1, 1, 1, 1))
    picture, text = inside.split_vertical(CHARM_SIZE.width + 2)
    lines = wrap(charm.line, text.width - 1)
    if paid and text.width >= len(format_signed(paid)):
        figures(canvas, text, format_signed(paid), "win", most_scale=1)
    elif len(lines) <= text.height and text.width >= CHARM_SIZE.width:
        canvas.paragraph(text.x + 1, text.y + (text.height - len(lines)) // 2, text.width - 1, charm.line)
    else:
        picture = inside
    draw_charm(canvas, picture, charm.key)


class CharmsScreen(Dialog):
    AUTO_FOCUS = "VerticalScroll"
    HELP = "Charms pay one after another: first those that save a bet, then those that add, then those that multiply."
    BINDINGS = [Binding("c,enter", "done", "Close", key_display="Enter")]

    def __init__(self, held: Sequence[Charm], game: str, place: Place | None) -> None:
        """Those for `game` come first."""
        super().__init__()
        self._held, self._place = sorted(held, key=lambda charm: charm.game != game), place

    def heading(self) -> Heading:
        return Heading("The Tour", "Your charms")

    def body(self) -> ComposeResult:
        page = Picture(self._draw_page).showing()
        page.styles.min_height = ceil(len(self._held) / 2) * (CHARM_SIZE.height + 1) - 1
        yield VerticalScroll(page)

    def messages(self) -> list[Span]:
        return [Span(twist_of(self._place), "gold")] if self._place else []

    def _draw_page(self, canvas: Canvas, _: object) -> None:
        across = min(canvas.width // _CARD_WIDTH, len(self._held), 2 if len(self._held) <= 4 else 3)
        down = ceil(len(self._held) / across)
        width = min((canvas.width - 1) // across, 76)
        scale = max(min((canvas.height + 1) // down // (CHARM_SIZE.height + 1), width // (2 * CHARM_SIZE.width + 4)), 1)
        step = scale * CHARM_SIZE.height + 1
        left, top = (canvas.width - across * width + 1) // 2, (canvas.height - down * step + 1) // 2
        for index, charm in enumerate(self._held):
            area = Region(left + index % across * width, top + index // across * step, width, scale * CHARM_SIZE.height)
            self._draw_entry(canvas, area, charm, scale)

    def _draw_entry(self, canvas: Canvas, area: Region, charm: Charm, scale: int) -> None:
        place = self._place
        taken = bool(place and place.game == charm.game and charm not in place.working(self._held))
        picture, text = area.split_vertical(scale * CHARM_SIZE.width + 2)
        canvas.fill(area.shrink((0, 1, 0, 0)), "panel")
        draw_charm(canvas, picture, charm.key, shadow=taken)
        y = text.y + (text.height - len(wrap(charm.line, text.width - 3)) - 2) // 2
        canvas.text(text.x + 1, y, charm.name, "gold bold")
        y = canvas.paragraph(text.x + 1, y + 1, text.width - 3, charm.line)
        canvas.text(text.x + 1, y, *(("Taken by the boss", "lose") if taken else (charm.game.capitalize(), "soft")))
