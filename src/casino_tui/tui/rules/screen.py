"""A game's rules, written from the chosen table's settings."""

from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.reactive import var

from casino_tui.casino.casino import edits
from casino_tui.casino.games import GAMES
from casino_tui.casino.tables import TABLES
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Span, wrap
from casino_tui.tui.art.scenes import draw_scene
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band, Picture
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.common.legacy_table import screen_for
from casino_tui.tui.common.menu import step_keys
from casino_tui.tui.common.page import Page
from casino_tui.tui.keyboard import Key, along
from casino_tui.tui.rules.edge import EdgeLine
from casino_tui.words import visit
from casino_tui.words.rules import bet_limits, rules_page


class Picker(NamedTuple):
    game: str
    tables: tuple[Any, ...]
    chosen: str


def _draw_picker(canvas: Canvas, picker: Picker) -> None:
    width = min((canvas.width - 2) // len(picker.tables), 40)
    top = canvas.height - 3
    for index, rules in enumerate(picker.tables):
        area = Region((canvas.width - width * len(picker.tables)) // 2 + index * width, top, width, 3)
        lit = rules.name == picker.chosen
        canvas.box(area, "gold" if lit else "line", "panel")
        name = rules.name.capitalize() + "*" * bool(edits(picker.game, rules))
        limits = bet_limits(rules)
        if lit:
            canvas.fill(area.shrink((1, 1, 1, 1)), "select")
        line = [Span(f"▸ {name}  {limits}", "on-select bold")] if lit else [Span(name), Span(f"  {limits}", "soft")]
        canvas.centre(top + 1, line, x=area.x, width=width)
        canvas.hotspot(area, f"table:{rules.name}")


def _draw_poster(canvas: Canvas, picker: Picker) -> None:
    area = Region(2, 1, canvas.width - 2, canvas.height - 2)
    canvas.box(area, "line", "panel")
    rules = next(each for each in picker.tables if each.name == picker.chosen)
    name = wrap(f"{picker.game.capitalize()} at the {visit.table_name(picker.game, rules)}", area.width - 4)
    for y, line in enumerate(name, area.y + 2):
        canvas.centre(y, line, "gold bold", area.x, area.width)
    draw_scene(canvas, area.shrink((4, 2, 2, 2)), picker.game)


class RulesScreen(CasinoScreen):
    HELP = "Each table has its own rules, and any of them can be changed. A star marks a table that you have edited."

    picker: var[Picker | None] = var(None)
    page: var[tuple[tuple[str, str], ...] | None] = var(None)

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._table = self.casino.table(GAMES[game])
        self._page = Page()
        self._edge = EdgeLine(self, game)

    def body(self) -> ComposeResult:
        yield Picture(_draw_picker, id="picker").data_bind(state=RulesScreen.picker)
        with Band():
            yield Picture(_draw_poster, id="poster", classes="wide-only").data_bind(state=RulesScreen.picker)
            yield self._page.data_bind(state=RulesScreen.page)

    def heading(self) -> Heading:
        return self.lead_heading(self._game.capitalize(), "Rules")

    def show(self) -> None:
        tables = tuple(self.casino.rules(GAMES[self._game], name) for name in TABLES[self._game])
        self.picker = Picker(self._game, tables, self._table)
        self.page = tuple(rules_page(self._game, self.casino.rules(GAMES[self._game], self._table)))

    def messages(self) -> list[Span]:
        rules = self.casino.rules(GAMES[self._game], self._table)
        players = self.casino.party.members[: None if self._game == "blackjack" else 1]
        found = next(filter(None, (self.casino.party.open_rounds(each).get(self._game) for each in players)), None)
        edge = Span(self._edge.sentence(rules), "gold bold")
        if found:
            return [
                edge,
                Span(f"Your round at the {found.place.table} table comes first: Enter resumes it.", "win bold"),
            ]
        return [edge, Span(visit.table_blurb(self._game, rules), "soft")]

    def keys(self) -> list[Key]:
        edit = Key("e", "Edit rules", lambda: self.house.open("table_editor", self._game, self._table))
        return [Key("enter", "Sit down", self._sit), *step_keys("Table", self._step), edit, *self._page.keys()]

    def other_key(self, key: str, char: str | None) -> None:
        if key.startswith("table:"):
            self._table = key.removeprefix("table:")

    def _step(self, step: int) -> None:
        self._table = along(TABLES[self._game], self._table, step)

    def _sit(self) -> None:
        sitting = self.casino.sit(GAMES[self._game], self._table)
        if sitting.game.view.phase is Phase.LEFT:
            self.house.go("lobby", sitting.opening)
        else:
            self.house.go(screen_for(sitting), sitting)
