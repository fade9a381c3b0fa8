"""The Tour's front page: the way in, the levels, the bests and the shelf."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region
from textual.reactive import var

from casino_tui.charm import Charm
from casino_tui.errors import Refused
from casino_tui.money import format_amount
from casino_tui.tour.places import CHARMS, LEVELS, STOPS
from casino_tui.tour.run import parse_code
from casino_tui.tour.tour import Tour
from casino_tui.tui.art.canvas import Canvas, Clicked, Span, wrap
from casino_tui.tui.art.letters import draw_title
from casino_tui.tui.art.panels import side_by_side
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.confirm import ConfirmScreen
from casino_tui.tui.common.drawing import Drawing, KeyClicked, Picture
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.tui.tour.pictures import CHARM_SIZE, PLACE_SIZE, draw_charm, draw_place
from casino_tui.tui.tour.route import route_or_ending
from casino_tui.words import tour as words

_SIGN_WIDTH = 48
_STEPS = (
    ("Pick a charm", "Each bends the game your way. Some are far better together."),
    ("Reach the goal", "Grow your purse before the table shuts. You may miss once."),
    ("Beat the boss", "It waits at the last table, and it takes something away."),
)
_LEVEL_NAMES = [str(level) for level in range(1, len(LEVELS) + 1)]


class Shelved(NamedTuple):
    charms: tuple[Charm, ...]
    """Those that have been found come first."""
    found: int
    cursor: int | None = None


@dataclass
class CharmClicked(Clicked):
    index: int


class TourScreen(CasinoScreen):
    HELP = f"{words.IDEA} Finishing a tour opens the next level. A code gives a friend the very same tour."
    HELD_ACTIONS = {"play": Held.ONCE, "new": Held.ONCE}
    BINDINGS = [
        Binding("enter", "play", "Begin", tooltip="Go on with your tour, or begin one."),
        Binding("n", "new", "New tour", tooltip="Give this tour up, and begin another."),
        Binding("f", "code", "Friend's code", tooltip="Play the tour that a friend played."),
        Binding("r", "result", "Last tour", tooltip="See how your last tour went."),
        Binding("up", "level(-1)", "Level", key_display="↑↓", tooltip="Choose the level of a new tour."),
        Binding("down", "level(1)", show=False),
        Binding("left", "browse(-1)", "Shelf", key_display="←→", tooltip="Look along the shelf."),
        Binding("right", "browse(1)", show=False),
    ]

    level: var[int] = var(1)
    shelved: var[Shelved] = var(Shelved((), 0))

    def __init__(self) -> None:
        super().__init__()
        self._tour = tour = Tour(self.casino)
        self.level = min(tour.under_way.level, tour.open_level) if tour.under_way else tour.open_level
        keys = dict.fromkeys((*reversed(tour.shelf), *CHARMS))
        self.shelved = Shelved(tuple(CHARMS[key] for key in keys), len(tour.shelf))

    def body(self) -> ComposeResult:
        yield Picture(_draw_sign, id="sign").showing()
        with Horizontal(id="standing"):
            if self._tour.run or self._tour.old_bests:
                yield Picture(self._draw_levels, id="levels").data_bind(state=TourScreen.level)
                yield Picture(self._draw_bests).showing()
            else:
                yield Picture(_draw_steps).showing()
        yield _Shelf().data_bind(state=TourScreen.shelved)

    def heading(self) -> Heading:
        return Heading("The Tour", player=self.casino.party.lead.name)

    def messages(self) -> list[Span]:
        charms, found, cursor = self.shelved
        if cursor is not None:
            charm = charms[cursor]
            if cursor >= found:
                return [Span(f"A {charm.game} charm that you have not held yet.", "soft")]
            return [Span(f"{charm.name}, for {charm.game}", "gold bold"), Span(charm.line)]
        if run := self._tour.under_way:
            where = f"table {run.stop} of {STOPS}, with a purse of {format_amount(run.purse)}"
            return [Span(f"Your tour waits at {where}. Enter goes on.", "gold bold")]
        return [Span("Press Enter to begin.", "gold bold"), Span("Your own coconuts are not at stake.", "soft")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "new":
                return bool(self._tour.under_way)
            case "result":
                return bool(self._tour.run and self._tour.run.over)
            case "level":
                return disabled_unless(self._tour.open_level > 1)
        return True

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Finish a tour to open the next level." if action == "level" else None

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Go on" if action == "play" and self._tour.under_way else None

    def action_play(self) -> None:
        if self._tour.under_way:
            self.action_result()
        else:
            self.action_new()

    def action_result(self) -> None:
        self.app.switch_screen(route_or_ending(self._tour))

    def action_new(self) -> None:
        self._offer_to_start(None, self.level)

    def action_code(self) -> None:
        hint = "A code fixes the offers, cards and dice. For level 3, type: MANGO 3"
        self.ask("Code:", self._code_typed, label="Begin", hint=hint)

    def action_level(self, step: int) -> None:
        self.level = min(max(self.level + step, 1), self._tour.open_level)

    def action_browse(self, step: int) -> None:
        cursor = self.shelved.cursor
        self.shelved = self.shelved._replace(cursor=0 if cursor is None else (cursor + step) % len(CHARMS))

    def on_charm_clicked(self, message: CharmClicked) -> None:
        self.shelved = self.shelved._replace(cursor=message.index)

    def _code_typed(self, typed: str) -> None:
        if parts := typed.split():
            level = " ".join(parts[1:]) or "1"
            if level not in _LEVEL_NAMES:
                raise Refused(f"After the code comes only its level, from 1 to {len(LEVELS)}.")
            self._offer_to_start(parse_code(parts[0]), int(level))

    def _offer_to_start(self, code: str | None, level: int) -> None:
        start = partial(self._start, code, level)
        if self._tour.under_way:
            question = "Give up the tour under way? You cannot go back to it."
            self.app.push_screen(ConfirmScreen(question, ("Give up", start), ("Keep it", None)))
        else:
            start()

    def _start(self, code: str | None, level: int) -> None:
        self._tour.start(code, level)
        self.action_result()

    def _draw_levels(self, canvas: Canvas, chosen: int) -> None:
        tour, (x, rows) = self._tour, _draw_board(canvas, "Levels")
        for number, (level, y) in enumerate(zip(LEVELS, rows, strict=False), 1):
            is_open = number <= tour.open_level
            note = "✓ won" if number <= tour.bests.level else "" if is_open else "locked"
            ink = "on-select bold" if number == chosen else "text" if is_open else "soft"
            row = Region(x - 1, y, canvas.width - 2 * x + 2, 1)
            if number == chosen:
                canvas.fill(row, "select")
            canvas.text(x, y, f"{number}  {level.line}", ink)
            canvas.right(canvas.width - x, y, note, ink)
            if number != chosen:
                canvas.hotspot(row, partial(KeyClicked, "down" if number > chosen else "up"))

    def _draw_bests(self, canvas: Canvas, _: object) -> None:
        tour, (x, rows) = self._tour, _draw_board(canvas, "Your bests")
        old, end = dict(words.bests(tour.old_bests)) if tour.old_bests else {}, canvas.width - x
        if old:
            canvas.right(end + 1, 0, " Old Tour ", "soft")
        for (label, value), y in zip(words.bests(tour.bests), rows, strict=False):
            canvas.text(x, y, label, "soft")
            canvas.right(end - (9 if old else 0), y, value, "text bold")
            canvas.right(end, y, old.get(label, ""), "soft")


def _draw_board(canvas: Canvas, title: str) -> tuple[int, range]:
    """A panel for five lines, framed if there is room. The answer is their column and their rows."""
    if canvas.height > len(LEVELS) + 1:
        canvas.box(canvas.area.shrink((0, 1, 0, 1)), "line", "panel", title)
        return 4, range(1, canvas.height)
    canvas.fill(canvas.area, "panel")
    canvas.text(2, 0, title, "gold bold")
    return 2, range(1, canvas.height)


def _draw_steps(canvas: Canvas, _: object) -> None:
    for area, (title, sentence) in zip(side_by_side(canvas.area, len(_STEPS), gap=1), _STEPS, strict=True):
        canvas.box(area, "line", "panel", title)
        lines = wrap(sentence, min(area.width - 4, 36))
        for y, line in enumerate(lines, (area.height - len(lines) + 1) // 2):
            canvas.centre(y, line, "text", area.x, area.width)


def _draw_sign(canvas: Canvas, _: object) -> None:
    canvas.fill(canvas.area, "rail")
    scale = max(min(canvas.height // PLACE_SIZE.height, canvas.width // 80), 1)
    side = min((canvas.width - scale * _SIGN_WIDTH) // 2 // scale, PLACE_SIZE.width)
    side = scale * (side - 1 + side % 2)
    left, rest = canvas.area.split_vertical(side)
    middle, right = rest.split_vertical(-side)
    draw_place(canvas, left, "lighthouse")
    draw_place(canvas, right, "kraken")
    title, below = middle.split_horizontal(-2 * scale)
    draw_title(canvas, title, "THE TOUR", "gold", plain="T H E   T O U R")
    canvas.centre(below.y, f"{STOPS} tables  ◆  {len(CHARMS)} charms  ◆  one boss")


class _Shelf(Drawing[Shelved]):
    """As many as fit, turning to the page with the cursor. Those not yet found are shadows."""

    def draw(self, canvas: Canvas, state: Shelved) -> None:
        charms, found, cursor = state
        step = CHARM_SIZE.height + 1
        down = max((canvas.height - 1) // step, 1)
        across = min(canvas.width // (CHARM_SIZE.width + 1), ceil(len(charms) / down))
        page, at = divmod(cursor or 0, across * down)
        named = canvas.height > down * step
        top = (canvas.height - down * step - named) // 2
        title = [Span("Shelf", "gold bold"), Span(f"  {found} of {len(charms)} charms found", "soft")]
        canvas.line(2, top, title)
        if across * down < len(charms):
            canvas.right(canvas.width - 2, top, f"◂ {page + 1} of {ceil(len(charms) / across / down)} ▸", "soft")
        columns = side_by_side(canvas.area, across, gap=1)
        for place, charm in enumerate(charms[page * across * down :][: across * down]):
            index, column = page * across * down + place, columns[place % across]
            area = Region(column.x, top + 1 + place // across * step, column.width, CHARM_SIZE.height)
            if index < found or canvas.look.colour:
                draw_charm(canvas, area, charm.key, shadow=index >= found)
            else:
                canvas.box(area)
            name, lit = charm.name if index < found else "?", cursor is not None and place == at
            if named or lit:
                label = Span(name.center(area.width), "on-select bold", "select") if lit else Span(name, "soft")
                canvas.centre(area.bottom - (not named), [label], x=area.x, width=area.width)
            canvas.hotspot(area, partial(CharmClicked, index))
