"""The Lab: setting up a question about a strategy."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.casino.games import CRAPS, GAMES
from casino_tui.casino.tables import TABLES
from casino_tui.errors import Refused
from casino_tui.lab.craps.files import own_folder
from casino_tui.lab.experiment import Experiment
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.common.menu import cursor_keys, step_keys
from casino_tui.tui.keyboard import Key, along
from casino_tui.tui.lab.form import Row, first_form, has_fast_path, rows
from casino_tui.tui.lab.question import Banner, Bench, Entry, Sheet, draw_bench
from casino_tui.tui.lab.shelf import Shelf
from casino_tui.words.lab import answers as lab
from casino_tui.words.visit import table_name


class LabScreen(CasinoScreen):
    HELP = (
        "The Lab plays a strategy a great many times, to show what it does to a balance. None of your coconuts are "
        "at stake. Tick several strategies to see them side by side: at craps they meet the same dice."
    )
    KEY_HELP = {
        "0-9": "Type a value for the row.",
        "Tab": "Go between the question and the list of strategies.",
        "Space": "In the list: tick a strategy, or untick it.",
        "e": "Edit the table's rules. The changes hold at the real table too.",
        "o": "Open a craps strategy file of your own. Files are read again for each run.",
    }

    bench: var[Bench | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._form = first_form()
        self._shelves = {game: Shelf(game) for game in TABLES}
        self._tables = {game: self.casino.table(GAMES[game]) for game in TABLES}
        if self.casino.rules(CRAPS, self._tables["craps"]).layout != "full":
            self._tables["craps"] = "strip"
        self._on_shelf = False
        self._cursor = self._shelf_cursor = 0

    @property
    def _shelf(self) -> Shelf:
        return self._shelves[self._form.game]

    @property
    def _rules(self) -> Any:
        return self.casino.rules(GAMES[self._form.game], self._tables[self._form.game])

    @property
    def _rows(self) -> list[Row]:
        return rows(self._form, counting="hi-lo" in self._shelf.ticked)

    @property
    def _row(self) -> Row:
        return self._rows[self._cursor]

    @property
    def _pointed_at(self) -> str | Path:
        return list(self._shelf.found)[self._shelf_cursor]

    def body(self) -> ComposeResult:
        yield Picture(draw_bench).data_bind(state=LabScreen.bench)

    def heading(self) -> Heading:
        return self.lead_heading("Lab", "What would happen?")

    def show(self) -> None:
        shelf, game = self._shelf, self._form.game
        if not self._on_shelf:
            self._shelf_cursor = list(shelf.found).index(shelf.ticked[0]) if shelf.ticked else 0
        self._shelf_cursor = min(self._shelf_cursor, len(shelf.found) - 1)
        self._cursor = min(self._cursor, len(self._rows) - 1)
        try:
            experiment = self._experiment()
            banner = Banner(game, lab.wondering(experiment), lab.question(experiment))
        except Refused as refusal:
            banner = Banner(game, str(refusal), refused=True)
        values = tuple(Entry(row.label, self._value(row)) for row in self._rows)
        strategies = tuple(
            Entry(shelf.name(key), shelf.about(key), key in shelf.ticked, isinstance(found, Refused))
            for key, found in shelf.found.items()
        )
        form = Sheet("The question", values, self._cursor, not self._on_shelf)
        self.bench = Bench(banner, form, Sheet("Strategies", strategies, self._shelf_cursor, self._on_shelf))

    def messages(self) -> list[Span]:
        if self.prompt and self.prompt.question and self.prompt.question.label == "Open":
            return [Span(f"Files in {own_folder()} are always listed.", "soft")]
        if self._on_shelf or self._row.key == "strategy":
            return [Span(self._shelf.about(self._pointed_at))]
        hint = Span("Press Enter for the answer.", "gold bold")
        if self._row.key == "game":
            return [hint, Span(self._row.about, "soft") if has_fast_path() else Span(lab.SLOW_HINT, "soft")]
        return [Span(self._row.about)]

    def keys(self) -> list[Key]:
        game = self._form.game
        if self._on_shelf:
            change = [Key("space", "Tick", lambda: self._shelf.tick(self._pointed_at)), Key("left", "", self._switch)]
        else:
            change = step_keys("Change", self._step)
        return [
            Key("enter", "Run", self._run),
            *cursor_keys(self._move),
            *change,
            Key("tab", "Back" if self._on_shelf else "Compare", self._switch),
            *[Key("o", "File", self._open)] * (game == "craps"),
            Key("e", "Rules", lambda: self.house.open("table_editor", game, self._tables[game])),
        ]

    def other_key(self, key: str, char: str | None) -> None:
        pane, _, place = key.partition(":")
        if pane == "row":
            self._on_shelf, self._cursor = False, int(place)
        elif pane == "strategy":
            self._on_shelf, self._shelf_cursor = True, int(place)
            self._shelf.tick(self._pointed_at)
        elif char and (char.isdecimal() or char in "$+-.") and not self._on_shelf:
            if not self._row.parse:
                raise Refused("This row changes with ← and →. Go down to a number to type one.")
            self.ask(f"{self._row.label}:", partial(self._set, self._row), char, "Set")

    def returned(self) -> None:
        self._shelf.restock()

    def _value(self, row: Row) -> str:
        if row.key == "table":
            return table_name(self._form.game, self._rules).replace(" table", "")
        if row.key == "strategy":
            ticked = self._shelf.ticked
            return self._shelf.name(ticked[0]) if len(ticked) == 1 else f"{len(ticked)} ticked"
        return row.shown(getattr(self._form, row.key))

    def _experiment(self) -> Experiment:
        return self._form.experiment(self._rules, self._shelf.chosen())

    def _move(self, step: int) -> None:
        if self._on_shelf:
            self._shelf_cursor = (self._shelf_cursor + step) % len(self._shelf.found)
        else:
            self._cursor = (self._cursor + step) % len(self._rows)

    def _switch(self) -> None:
        self._on_shelf = not self._on_shelf

    def _step(self, step: int) -> None:
        game = self._form.game
        if self._row.key == "table":
            self._tables[game] = along(TABLES[game], self._tables[game], step)
        elif self._row.key == "strategy":
            self._shelf.step(step)
        else:
            self._form = self._row.stepped(self._form, step)

    def _set(self, row: Row, text: str) -> None:
        assert row.parse
        self._form = replace(self._form, **{row.key: row.parse(text)})

    def _open(self) -> None:
        self._on_shelf = False
        self.ask("Path of a TOML file:", self._shelf.open, label="Open")

    def _run(self) -> None:
        if not self.house.keyboard.held:
            self._shelf.restock()
            try:
                experiment = self._experiment()
            except Refused:
                raise Refused("That cannot be run yet: the reason is at the top.") from None
            self.house.open("lab_answer", experiment)
