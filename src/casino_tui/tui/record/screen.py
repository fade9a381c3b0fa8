"""The record: luck told apart from skill, weak spots, the fairness of the game, and every past round."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import var
from textual.widgets import ProgressBar, Static, Tab, Tabs

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import GAMES
from casino_tui.errors import Refused, quoted
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.record.accuracy import COSTLIEST, Accuracy
from casino_tui.record.backlog import catch_up
from casino_tui.record.past import Past, some_rounds
from casino_tui.record.report import RecordReport, report
from casino_tui.store.rounds import ALL, SCOPES
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.cards import SYMBOLS
from casino_tui.tui.blackjack.chart import CellClicked
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless, next_in_cycle
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.prompt import start_of_number
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import content
from casino_tui.tui.record.pages import RecordPage, Welcome, draw_page, filled_page
from casino_tui.tui.record.preview import Preview, draw_preview
from casino_tui.tui.record.replay import ReplayScreen
from casino_tui.tui.record.rounds import RoundList
from casino_tui.tui.record.strategy import HeatMap
from casino_tui.words.record import report as words
from casino_tui.words.record.rounds import gist, story
from casino_tui.words.tables import table_name

_PAGES = {"l": "Luck", "s": "Strategy", "d": "Dice", "c": "Cards", "r": "Rounds"}
_ONE_GAME = {"Strategy": "blackjack", "Dice": "craps", "Cards": "blackjack"}
_GRADING_SECONDS = 0.4
"""Between one showing of progress and the next. Leaving the screen stops the grading within this time."""


class RecordScreen(CasinoScreen):
    HELP = (
        "Your result has three parts: what the table was expected to give with best play, what your mistakes cost "
        "against perfect play, and luck, which is the rest. Buy-ins are not counted. Every round is graded, whether "
        "or not the coach was on."
    )
    BINDINGS = [
        *(Binding(key, f"play('{game}')", game.capitalize()) for game, key in words.GAME_KEYS.items()),
        Binding(
            "left", "turn(-1)", "Page", key_display="←→", tooltip="Turn the page. So do Tab, and each tab's letter."
        ),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("right,tab", "turn(1)", show=False),
        *(Binding(key, f"page('{name}')", show=False) for key, name in _PAGES.items()),
        Binding("v", "visit", "This visit", tooltip="Luck: this visit, or all time."),
        *(
            Binding(str(n + 1), f"drill({n})", "Practise", key_display="1-5", tooltip="Strategy: practise that hand.")
            for n in range(COSTLIEST)
        ),
        Binding("t", "standard", "Standard", tooltip="Strategy: the standard that you are held to, as by the coach."),
        Binding("enter", "replay", "Replay", tooltip="Rounds: replay the chosen one."),
        Binding("number", "go_to", "Go to", key_display="0-9", tooltip="Rounds: go to the round of that number."),
        Binding("g", "game", "Game", tooltip="Both games, blackjack or craps. On Strategy, each set of rules played."),
    ]

    page: var[RecordPage | None] = var(None)
    preview: var[Preview | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._game, self._this_visit = ALL, False
        self._report: RecordReport | None = None
        self._rules_shown = 0
        """On Strategy: which of the sets of rules played, from the most played."""
        self._charts: dict[Rules, Chart | None] = {}
        self._tabs = Tabs(*(Tab(f"{key} {name}", id=name) for key, name in _PAGES.items()))
        self._tabs.can_focus = False
        self._scope = Static(id="scope")
        self._grading = ProgressBar(1, show_eta=False)
        self._picture = Picture(draw_page)
        self._rounds = RoundList()
        self._browser = Horizontal()

    def body(self) -> ComposeResult:
        yield Horizontal(self._tabs, self._scope, id="tab-row")
        yield self._picture.data_bind(state=RecordScreen.page)
        with self._browser:
            yield self._rounds
            yield Picture(draw_preview, "preview", "wide-only").data_bind(state=RecordScreen.preview)
        yield self._grading

    def on_mount(self) -> None:
        casino = self.casino
        self.work("record", partial(report, casino.database, casino.party.lead.id, casino.arrival), self._arrived)

    def heading(self) -> Heading:
        if not (found := self._report):
            return self.lead_heading("The record")
        detail = words.played(found.played[ALL] - found.unreadable, found.rolls)
        if found.unreadable:
            detail = f"{detail or '0 rounds'}, {found.unreadable:,} unreadable"
        return self.lead_heading("The record", detail)

    def show(self) -> None:
        found, name, rounds = self._report, self._name_of_page, self._rounds
        game, this_visit = _ONE_GAME.get(name, self._game), self._this_visit and name == "Luck"
        rules = self._accuracy(found).rules if found else None
        scope = table_name(rules) if rules and name == "Strategy" else words.scope(game, this_visit)
        self._scope.update(Content(scope))
        self._picture.display = not self._listing
        self._browser.display = rounds.can_focus = self._listing
        self._grading.display = bool(found and found.waiting and name != "Rounds")
        if found and self._listing:
            rounds.list_game(self._game, found.played[self._game])
            self._read_rounds()
            self.preview = Preview(rounds.cursor, rounds.chosen)
        elif found:
            self._grading.update(total=found.played[ALL], progress=found.graded)
            trail = found.trails[self._game, this_visit]
            chart, system = self._chart(rules) if rules else None, self.casino.preferences.counter.system
            filled = filled_page(name, found, trail, self._accuracy(found), chart, system)
            self.page = filled or self._welcome(found, game, this_visit)
        if not self.prompt:
            self.set_focus(rounds if self._listing else None, scroll_visible=False)

    def messages(self) -> list[Span]:
        if self._listing:
            past = None if self.prompt else self._rounds.chosen
            return self.fitting([Span(story(past, SYMBOLS))], [Span(gist(past))]) if past else []
        lines = list(self.page.messages) if self.page else []
        if self._report and self._grading.display:
            lines.insert(0, Span(words.backlog(self._report.graded, self._report.played[ALL]), "gold"))
        elif self._report and self._report.unreadable and self._name_of_page == "Luck":
            lines.insert(0, Span(words.unreadable(self._report.unreadable), "lose"))
        return self.fitting(*(lines[:count] for count in range(len(lines), 0, -1)), [])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        name = self._name_of_page
        match action, parameters:
            case "play", (game,):
                return not self._listing and self.page is not None and game in self.page.invites
            case "drill", (int(place),):
                return name == "Strategy" and bool(self._report and self._accuracy(self._report).costliest[place:])
            case "game", _ if name == "Strategy" and self._report:
                return disabled_unless(len(self._report.accuracy_by_game[self.casino.preferences.held_to]) > 1)
        here = {"visit": name == "Luck", "standard": name == "Strategy", "game": name in ("Luck", "Rounds")}
        here |= {"replay": self._listing, "go_to": self._listing}
        return disabled_unless(here.get(action, True))

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if action == "game" and self._name_of_page == "Strategy":
            return "Other table"
        return "All time" if action == "visit" and self._this_visit else None

    def unbound_key(self, event: events.Key) -> None:
        if self._listing and (digit := start_of_number(event, signs="")):
            self.action_go_to(digit)

    def action_play(self, game: str) -> None:
        self.navigate.to_rules(GAMES[game])

    def action_page(self, name: str) -> None:
        self._tabs.active = name

    def action_turn(self, step: int) -> None:
        self.action_page(next_in_cycle(_PAGES.values(), self._name_of_page, step))

    def action_visit(self) -> None:
        self._this_visit = not self._this_visit

    def action_game(self) -> None:
        if self._name_of_page == "Strategy":
            self._rules_shown += 1
        else:
            self._game = next_in_cycle(SCOPES, self._game)

    def action_standard(self) -> None:
        next_standard(self)

    def action_drill(self, place: int) -> None:
        from casino_tui.tui.practice.screen import PracticeScreen  # It would slow the opening of the record.

        assert self._report
        weak = self._accuracy(self._report).costliest[place]
        self.app.switch_screen(PracticeScreen(hand=(weak.row, weak.upcard, weak.rules)))

    def action_replay(self) -> None:
        number = self._rounds.cursor
        # A key typed ahead can come before the round has been read.
        if past := self._rounds.chosen or self._some_rounds(self._game, range(number, number + 1)).get(number):
            self.app.push_screen(ReplayScreen(past, number))

    def action_go_to(self, typed: str = "") -> None:
        self.ask(f"Go to round, 1 to {self._rounds.count:,}:", self._go_to, typed, "Go")

    def on_tabs_tab_activated(self, message: Tabs.TabActivated) -> None:
        for (key, name), tab in zip(_PAGES.items(), self.query(Tab), strict=True):
            label = content([Span(key, "gold bold"), Span(f" {name}")])
            tab.label = Content(f"▸ {name}") if tab is message.tab else label

    def on_round_list_selected(self) -> None:
        self.act(self.action_replay)

    def on_round_list_scrolled(self) -> None:
        self.act()

    def on_cell_clicked(self, message: CellClicked) -> None:
        assert self.page and isinstance(self.page.subject, HeatMap)
        heat_map = self.page.subject
        rows = next(band.rows for band in heat_map.chart.bands(message.row.kind) if message.row in band.rows)
        self.say(words.cell(words.facing(rows, message.upcard), heat_map.score(rows, message.upcard)))

    @property
    def _name_of_page(self) -> str:
        return self._tabs.active or "Luck"

    @property
    def _listing(self) -> bool:
        return self._name_of_page == "Rounds" and bool(self._report and self._report.played[self._game])

    def _welcome(self, found: RecordReport, game: str, this_visit: bool) -> RecordPage:
        name, games = self._name_of_page, tuple(words.GAME_KEYS) if game == ALL else (game,)
        if found.waiting and name != "Rounds":
            return RecordPage(Welcome(*words.GRADING, games))
        if name == "Strategy" and self._accuracy(found).overall.decisions:
            return RecordPage(Welcome("Working out this table's chart…", "", games))
        return RecordPage(Welcome(*words.WELCOMES[name], games), (Span(words.invitation(games, this_visit)),), games)

    def _accuracy(self, found: RecordReport) -> Accuracy:
        standard = self.casino.preferences.held_to
        games = found.accuracy_by_game[standard] or [found.accuracy[standard]]
        return games[self._rules_shown % len(games)]

    def _arrived(self, found: RecordReport) -> None:
        self._report = found
        database, player, arrival = self.casino.database, self.casino.party.lead.id, self.casino.arrival

        def further() -> RecordReport:
            catch_up(database, player, _GRADING_SECONDS)
            return report(database, player, arrival, found.played)

        if found.waiting:
            self.work("record", further, self._arrived)

    def _chart(self, rules: Rules) -> Chart | None:
        """None until it has been worked out."""
        if rules not in self._charts:
            self._charts = {each: chart for each, chart in self._charts.items() if chart} | {rules: None}
            self.work("chart", partial(basic_chart, rules), lambda chart: self._charts.update({rules: chart}))
        return self._charts[rules]

    def _read_rounds(self) -> None:
        if numbers := self._rounds.next_to_read():
            self.work("rounds", partial(self._some_rounds, self._game, numbers), partial(self._rounds.take, self._game))

    def _some_rounds(self, game: str, numbers: range) -> dict[int, Past | None]:
        found = some_rounds(self.casino.database, self.casino.party.lead.id, game, numbers.start - 1, len(numbers))
        return dict(enumerate(found, numbers.start))

    def _go_to(self, typed: str) -> None:
        digits, last = "".join(typed.replace(",", "").split()), self._rounds.count
        if not digits:
            return
        if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= last):
            raise Refused(f"There is no round {quoted(typed)}: they run from 1 to {last:,}.")
        self._rounds.cursor = int(digits)
