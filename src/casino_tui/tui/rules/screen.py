"""A game's rules, written from the chosen table's settings."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import AnyGame
from casino_tui.settings import TableRules
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.lists import step_keys
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.keyboard import next_in_cycle
from casino_tui.tui.rules.edge import EdgeLine
from casino_tui.tui.rules.picker import Picker, Poster, Table, TableClicked
from casino_tui.words import visit
from casino_tui.words.rules import bet_limits, rules_page


class RulesScreen(CasinoScreen):
    HELP = "Each table has its own rules, and any of them can be changed. A star marks a table that you have edited."
    BINDINGS = [
        Binding("enter", "sit", "Sit down", tooltip="Sit down at this table, and play."),
        *step_keys("Table", "Choose another table."),
        Binding("e", "edit", "Edit rules", tooltip="Change this table's rules."),
    ]

    picker: var[tuple[tuple[Table, ...], int] | None] = var(None)
    poster: var[tuple[str, str] | None] = var(None)

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self._table = self.casino.table(game)
        self._page = TextPage()
        self._edge = EdgeLine(self, game.name)

    @property
    def _rules(self) -> TableRules:
        return self.casino.rules(self._game, self._table)

    def body(self) -> ComposeResult:
        yield Picker().data_bind(state=RulesScreen.picker)
        with Band():
            yield Poster(classes="wide-only").data_bind(state=RulesScreen.poster)
            yield self._page

    def heading(self) -> Heading:
        return self.lead_heading(self._game.title, "Rules")

    def show(self) -> None:
        game, tables = self._game, []
        for name, usual in game.tables.items():
            rules = self.casino.rules(game, name)
            tables.append(Table(name, name.capitalize() + ("" if rules == usual else "*"), bet_limits(rules)))
        self.picker = tuple(tables), list(game.tables).index(self._table)
        self.poster = game.name, f"{game.title} at the {visit.table_name(game.name, self._rules)}"
        self._page.set_sections(rules_page(game.name, self._rules))

    def messages(self) -> list[Span]:
        edge, party = Span(self._edge.sentence(self._rules), "gold bold"), self.casino.party
        for player in party.members:
            if found := party.open_rounds(player).get(self._game.name):
                waiting = f"Your round at the {found.place.table} table comes first: Enter resumes it."
                return [edge, Span(waiting, "win bold")]
        return [edge, Span(visit.table_blurb(self._game.name, self._rules), "soft")]

    def on_table_clicked(self, message: TableClicked) -> None:
        self._table = message.name

    def action_step(self, step: int) -> None:
        self._table = next_in_cycle(self._game.tables, self._table, step)

    def action_edit(self) -> None:
        self.app.open_editor(self._game, self._table)

    def action_sit(self) -> None:
        sitting = self.casino.sit(self._game, self._table)
        if sitting.view.phase is Phase.LEFT:
            self.app.to_lobby(next((event.reason for event in sitting.opening if event.reason), ""))
        else:
            self.app.to_table(sitting)
