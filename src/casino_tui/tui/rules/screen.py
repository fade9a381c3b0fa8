"""A game's rules, written from the chosen table's settings."""

from functools import cache, partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var

from casino_tui.casino import table_files
from casino_tui.casino.games import FIRST_TABLE, AnyGame
from casino_tui.settings import TableRules
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.confirm import ConfirmScreen
from casino_tui.tui.common.lists import step_keys
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.rules.edge import EdgeLine
from casino_tui.tui.rules.picker import Poster, TablePicker
from casino_tui.words import visit
from casino_tui.words.games import words_for
from casino_tui.words.tables import bet_limits, table_blurb, table_name


class RulesScreen(CasinoScreen):
    HELP = "Each table has its own rules, and any of them can be changed. A star marks a table that you have edited."
    BINDINGS = [
        Binding("enter", "sit", "Sit down", tooltip="Sit down at this table, and play."),
        *step_keys("Table", "Choose another table."),
        Binding(
            "l", "lesson", "Lesson", tooltip="Learn the game at the table, in three minutes, with nothing at stake."
        ),
        Binding("e", "edit", "Edit", tooltip="Change this table's rules, or make a table of your own."),
        Binding("r", "rename", "Rename", tooltip="Rename this table of yours."),
        Binding("d", "delete", "Delete", tooltip="Delete this table of yours. It asks first."),
    ]

    poster: var[tuple[str, str] | None] = var(None)

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self._table = self.casino.tables.first(game)
        self._picker, self._page = TablePicker(self._title_of), TextPage()
        self._edge = EdgeLine(self)

    @property
    def _rules(self) -> TableRules:
        return self._edited(self._table)

    def body(self) -> ComposeResult:
        yield self._picker
        with Horizontal():
            yield Poster(classes="wide-only").data_bind(state=RulesScreen.poster)
            yield self._page

    def heading(self) -> Heading:
        return self.lead_heading(self._game.title, "Rules")

    def show(self) -> None:
        game = self._game
        self._picker.set_tables(list(self._tables), self._table)
        self._picker.border_subtitle = f"Bets of {bet_limits(self._rules)}"
        self.poster = game.name, f"{game.title} at the {table_name(self._rules)}"
        page = words_for(self._rules).rules_page(self._rules)
        self._page.set_sections([*visit.lesson_offer(self.casino, game.name), *page])

    def messages(self) -> list[Span]:
        edge, party = Span(self._edge.sentence(self._rules), "gold bold"), self.casino.party
        for player in party.members:
            if found := party.open_rounds(player).get(self._game.name):
                waiting = f"Your round at the {found.place.table} table comes first: Enter resumes it."
                return self.fitting([edge, Span(waiting, "win bold")], [Span(waiting, "win bold")])
        if self._problems:
            brief = "A table file cannot be read. The command casino-tui tables says why."
            return self.fitting([edge, Span(self._problems[0], "lose")], [edge, Span(brief, "lose")])
        return self.fitting([edge, Span(table_blurb(self._rules), "soft")], [edge])

    def on_screen_resume(self) -> None:
        self._read_tables()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("rename", "delete") or self.casino.tables.owns(self._table)

    def on_table_picker_picked(self, message: TablePicker.Picked) -> None:
        self._table = message.name

    def action_step(self, step: int) -> None:
        self._table = next_in_cycle(self._tables, self._table, step)

    def action_lesson(self) -> None:
        self.navigate.to_lesson(self._game, self._table)

    def action_edit(self) -> None:
        self.navigate.open_editor(self._game, self._table, self._choose)

    def action_rename(self) -> None:
        def rename(typed: str) -> None:
            self._choose(self.casino.tables.rename(self._game, self._table, typed))

        self.ask(f"New name for {self._table}:", rename, label="Rename")

    def action_delete(self) -> None:
        delete = "Delete", self._delete
        question = f"Delete the {self._table} table? The rounds played there stay in the record."
        self.app.push_screen(ConfirmScreen(question, delete, ("Keep", None)))

    def action_sit(self) -> None:
        self.navigate.sit_down(self._game, self._table)

    def _choose(self, table: str) -> None:
        self._table = table
        self._read_tables()

    def _delete(self) -> None:
        self.casino.tables.delete(self._game, self._table)
        self._read_tables()

    def _title_of(self, table: str) -> str:
        return table.capitalize() + ("" if self._edited(table) == self._tables[table] else "*")

    def _read_tables(self) -> None:
        self._tables = self.casino.tables.of(self._game)
        self._edited = cache(partial(self.casino.tables.rules, self._game))
        self._problems = table_files.problems()
        if self._table not in self._tables:
            self._table = FIRST_TABLE
