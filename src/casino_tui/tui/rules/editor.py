"""Changing a table's settings."""

from typing import Any

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.casino.casino import edits
from casino_tui.casino.games import GAMES
from casino_tui.casino.tables import TABLES
from casino_tui.settings import Setting
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Band
from casino_tui.tui.common.menu import Item, Listing, cursor_keys, step_keys
from casino_tui.tui.common.menu_screen import MenuDialog
from casino_tui.tui.common.page import Page
from casino_tui.tui.keyboard import Key, along
from casino_tui.tui.rules.edge import EdgeLine
from casino_tui.words.rules import rules_page
from casino_tui.words.visit import table_name

_PLAIN = {"true": "yes", "false": "no"}


class TableEditorScreen(MenuDialog):
    HELP = "Changes are saved as you make them, and hold from the next round. The edge follows each one."

    page: var[tuple[tuple[str, str], ...] | None] = var(None)

    def __init__(self, game: str, table: str) -> None:
        super().__init__()
        self._game = game
        self._usual = TABLES[game][table]
        self._edge = EdgeLine(self, game)

    @property
    def _rules(self) -> Any:
        return self.casino.rules(GAMES[self._game], self._usual.name)

    @property
    def _setting(self) -> Setting:
        return self._usual.SETTINGS[self.cursor]

    def body(self) -> ComposeResult:
        with Band():
            yield from super().body()
            yield Page(classes="wide-only tall-only").data_bind(state=TableEditorScreen.page)

    def heading(self) -> Heading:
        return self.lead_heading(self._game.capitalize(), "Edit rules")

    def show(self) -> None:
        now, changed = self._rules.settings(), edits(self._game, self._rules)
        items = (
            Item(each.label, _PLAIN.get(now[each.key], now[each.key]), "changed" if each.key in changed else " " * 7)
            for each in self._usual.SETTINGS
        )
        self.listing = Listing(table_name(self._game, self._rules), tuple(items), self.cursor)
        self.page = tuple(rules_page(self._game, self._rules))

    def messages(self) -> list[Span]:
        about = Span(self._setting.about)
        return [about] if self.prompt else [about, Span(self._edge.sentence(self._rules), "gold bold")]

    def keys(self) -> list[Key]:
        return [
            *cursor_keys(self.move),
            *step_keys("Change", self._step),
            Key("enter", "Done", self.back),
            Key("t", "Type a value", self._type, on_bar=len(self._setting.steps) > 3),
            Key("x", "Reset", lambda: self.casino.edit(self._game, self._usual)),
        ]

    def other_key(self, key: str, char: str | None) -> None:
        if char and (char.isdecimal() or char in "$."):
            self._type(char)
        super().other_key(key, char)

    def _type(self, text: str = "") -> None:
        self.ask(f"{self._setting.label}:", self._set, text, "Set")

    def _set(self, text: str) -> None:
        self.casino.edit(self._game, self._rules.changed({self._setting.key: text}))

    def _step(self, step: int) -> None:
        setting = self._setting
        steps, now = list(setting.steps), self._rules.settings()[setting.key]
        if now not in steps:
            # A typed value goes among the steps, by size.
            steps = sorted([*steps, now], key=lambda text: float(text.replace(",", "").replace("3-4-5", "4")))
        self._set(along(steps, now, step))
