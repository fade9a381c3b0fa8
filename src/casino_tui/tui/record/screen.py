"""The record: luck told apart from skill, weak spots, the fairness of the game, and every past round."""

import importlib
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.casino.games import BLACKJACK
from casino_tui.errors import Refused, quoted
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.record.accuracy import Accuracy, Leak
from casino_tui.record.backlog import catch_up
from casino_tui.record.report import Report, report
from casino_tui.store.database import Database
from casino_tui.store.rounds import ALL, SCOPES
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.keyboard import Key, along
from casino_tui.tui.record.fairness import VERDICT_INKS, draw_cards, draw_dice
from casino_tui.tui.record.frame import PAGES, Tabbed, Tabs, Welcome, draw_welcome
from casino_tui.tui.record.luck import draw_luck
from casino_tui.tui.record.reader import Browser, read
from casino_tui.tui.record.rounds import draw_rounds, rows_in
from casino_tui.tui.record.strategy import HeatMap, draw_strategy
from casino_tui.words.grammar import counted
from casino_tui.words.record import report as words
from casino_tui.words.record.rounds import story

_GRADING_SECONDS = 0.4
"""Between one showing of progress and the next. Leaving the screen stops the grading within this time."""
_GAMES = {"Strategy": ("blackjack",), "Dice": ("craps",), "Cards": ("blackjack",)}


class Sheet(NamedTuple):
    draw: Callable[[Canvas, Any], None]
    state: object
    messages: tuple[Span, ...] = ()
    invites: tuple[str, ...] = ()
    """The games that would fill an empty page."""


def _draw(canvas: Canvas, sheet: Sheet) -> None:
    if canvas.width < 120:
        canvas.fill(canvas.area, "panel")  # The panels touch, and slivers of felt between them would look torn.
    sheet.draw(canvas, sheet.state)


class RecordScreen(CasinoScreen):
    HELP = (
        "Your result has three parts: what the table was expected to give with best play, what your mistakes cost "
        "against perfect play, and luck, which is the rest. Buy-ins are not counted. Every round is graded, whether "
        "or not the coach was on."
    )
    KEY_HELP = {
        "←→": "Turn the page. So do Tab, and the letter on each page's tab.",
        "v": "Luck: this visit, or all time.",
        "g": "Luck and Rounds: both games, blackjack or craps.",
        "t": "Strategy: the standard that you are held to, here and by the coach.",
        "1-5": "Strategy: drill that mistake.",
        "↑↓": "Rounds: choose one. PgUp, PgDn, Home and End go further.",
        "0-9": "Rounds: go to the round of that number.",
        "Enter": "Rounds: replay the chosen one.",
    }

    tabs: var[Tabbed | None] = var(None)
    sheet: var[Sheet | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._page, self._game, self._visit = "Luck", ALL, False
        self._report: Report | None = None
        self._chart: Chart | None = None
        self._browser: Browser | None = None

    def body(self) -> ComposeResult:
        yield Tabs(classes="row").data_bind(state=RecordScreen.tabs)
        yield Picture(_draw).data_bind(state=RecordScreen.sheet)

    def on_mount(self) -> None:
        player, arrival = self.casino.party.lead.id, self.casino.arrival

        def first(database: Database) -> Report:
            importlib.import_module("plotext")  # Here it holds up no key.
            return report(database, player, arrival)

        read(self, "record", first, self._arrived)

    def heading(self) -> Heading:
        played = self._report and self._report.played[ALL]
        return self.lead_heading("The record", counted(played, "round") if played else "")

    def show(self) -> None:
        game = _GAMES.get(self._page, (self._game,))[0]
        self.tabs = Tabbed(self._page, words.scope(game, self._visit and self._page == "Luck"))
        if self._report:
            if self._page == "Rounds":
                self._browse(self._report).read_around(self._rows)
            self.sheet = self._filled(self._report) or self._blank(self._report, game)

    def messages(self) -> list[Span]:
        own = list(self.sheet.messages) if self.sheet and not self.prompt else []
        if self._report and self._report.waiting and self._page != "Rounds":
            backlog = Span(words.backlog(self._report.graded, self._report.played[ALL]), "gold")
            return self.fitting([backlog, *own], [backlog, *own[:1]], [backlog])
        return own

    def keys(self) -> list[Key]:
        turns = {"left": -1, "right": 1, "tab": 1, "shift+tab": -1}
        invites = self.sheet.invites if self.sheet else ()
        return [
            *(Key(words.GAME_KEYS[game], game.capitalize(), partial(self.house.go, "rules", game)) for game in invites),
            *(Key(key, "Page" * (key == "left"), partial(self._turn, step), "←→") for key, step in turns.items()),
            *(Key(key, "", partial(setattr, self, "_page", page)) for key, page in PAGES.items()),
            *self._page_keys(),
        ]

    def other_key(self, key: str, char: str | None) -> None:
        kind, _, rest = key.partition(":")
        if kind == "cell" and self._chart and self._report:
            hands, number, upcard = rest.split(":")
            rows = next(band.rows for band in self._chart.bands(hands) if band.rows[0].number == int(number))
            score = self._accuracy(self._report).score(rows, int(upcard))
            self.say(words.cell(words.facing(rows, int(upcard)), score))
        elif self._page == "Rounds" and self._browser and self._browser.state.last:
            if kind == "round" and int(rest) == self._browser.state.cursor:
                self._replay(self._browser)
            elif kind == "round":
                self._go_to(self._browser, rest)
            elif char and char.isdecimal():
                self._ask_round(self._browser, char)

    @property
    def _rows(self) -> int:
        return rows_in(self.app.size.height - 5)

    def _page_keys(self) -> list[Key]:
        game = Key("g", "Game", self._next_game)
        if self._page == "Luck":
            flip = partial(setattr, self, "_visit", not self._visit)
            return [Key("v", "All time" if self._visit else "This visit", flip), game]
        if self._page == "Strategy" and self._report:
            leaks = self._accuracy(self._report).costliest
            shown = f"1-{len(leaks)}".removesuffix("-1")
            drills = (Key(str(n), "Drill" * (n == 1), partial(self._drill, it), shown) for n, it in enumerate(leaks, 1))
            return [*drills, Key("t", "Standard", partial(next_standard, self))]
        if self._page != "Rounds":
            return []
        if not (browser := self._browser) or not (count := browser.state.last):
            return [game]
        steps = {"up": 1, "down": -1, "pageup": self._rows, "pagedown": -self._rows, "home": count, "end": -count}
        return [
            *(Key(key, "Choose" * (key == "up"), partial(browser.move, step), "↑↓") for key, step in steps.items()),
            Key("enter", "Replay", partial(self._replay, browser)),
            Key("number", "Go to", partial(self._ask_round, browser), "0-9"),
            game,
        ]

    def _filled(self, found: Report) -> Sheet | None:
        fair, trail, skill = found.fairness, found.trails[self._game, self._visit], self._accuracy(found)
        match self._page:
            case "Luck" if trail[-1].rounds:
                return Sheet(
                    draw_luck, trail, (Span(words.outcome(trail[-1]), "text bold"), Span(words.luck(trail[-1])))
                )
            case "Strategy" if skill.overall.decisions and self._chart:
                lines = (Span(words.skill(skill), "text bold"), Span(words.insurance(skill.insurance), "soft"))
                return Sheet(draw_strategy, HeatMap(self._chart, skill), lines)
            case "Dice" if fair.rolls:
                verdict = Span(words.dice_verdict(fair), f"{VERDICT_INKS[fair.dice.verdict]} bold")
                return Sheet(draw_dice, fair, (verdict, Span(words.caveat(fair.dice), "soft")))
            case "Cards" if fair.naturals.trials:
                verdict = Span(words.cards_verdict(fair), f"{VERDICT_INKS[fair.cards.verdict]} bold")
                return Sheet(draw_cards, fair, (verdict, Span(words.caveat(fair.cards), "soft")))
            case "Rounds" if found.played[self._game]:
                browser = self._browse(found)
                return Sheet(draw_rounds, browser.state, (Span(story(browser.chosen) if browser.chosen else ""),))
        return None

    def _blank(self, found: Report, game: str) -> Sheet:
        games = tuple(words.GAME_KEYS) if game == ALL else (game,)
        if found.waiting and self._page != "Rounds":
            return Sheet(draw_welcome, Welcome(*words.GRADING, games, found.graded / found.played[ALL]))
        if self._page == "Strategy" and self._accuracy(found).overall.decisions:
            return Sheet(draw_welcome, Welcome("Working out this table's chart…", "", games))
        hint = Span(words.invitation(games, self._visit and self._page == "Luck"))
        return Sheet(draw_welcome, Welcome(*words.WELCOMES[self._page], games), (hint,), games)

    def _arrived(self, found: Report) -> None:
        self._report, player, arrival = found, self.casino.party.lead.id, self.casino.arrival

        def further(database: Database) -> Report:
            catch_up(database, player, _GRADING_SECONDS)
            return report(database, player, arrival, found.played)

        if found.waiting:
            read(self, "record", further, self._arrived)
        if not self._chart and self._accuracy(found).overall.decisions:
            rules = self.casino.rules(BLACKJACK, self.casino.table(BLACKJACK))
            self.work("chart", partial(basic_chart, rules), partial(setattr, self, "_chart"))

    def _accuracy(self, found: Report) -> Accuracy:
        return found.accuracy[self.casino.preferences.held_to]

    def _browse(self, found: Report) -> Browser:
        if not self._browser or self._browser.game != self._game:
            self._browser = Browser(self, self._game, found.played[self._game])
        return self._browser

    def _turn(self, step: int) -> None:
        self._page = along(PAGES.values(), self._page, step)

    def _next_game(self) -> None:
        self._game = along(SCOPES, self._game)

    def _drill(self, leak: Leak) -> None:
        self.house.go("practice", (leak.row, leak.upcard), leak.rules)

    def _replay(self, browser: Browser) -> None:
        if browser.chosen:
            self.house.open("record_replay", browser.chosen, browser.state.cursor)

    def _ask_round(self, browser: Browser, typed: str = "") -> None:
        self.ask(f"Go to round, 1 to {browser.state.last:,}:", partial(self._go_to, browser), typed, "Go")

    def _go_to(self, browser: Browser, typed: str) -> None:
        digits = "".join(typed.replace(",", "").split())
        if digits and not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= browser.state.last):
            raise Refused(f"There is no round {quoted(typed)}: they run from 1 to {browser.state.last:,}.")
        browser.move(int(digits) - browser.state.cursor if digits else 0)
