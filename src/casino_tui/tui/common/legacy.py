"""TEMPORARY: screens that still list their keys by hand. This goes when the last of them has bindings."""

import importlib
from collections.abc import Iterator
from typing import Any, ClassVar

from textual import events

from casino_tui.casino.games import GAMES
from casino_tui.tui.common.bars import Offer, written
from casino_tui.tui.common.drawing import LegacyClicked
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held, Key

_FULLER = {"Lobby": "Straight to the lobby", "Back": "Back one step"}
_MODULES = {
    "help": "common.help",
    "entry": "entry.screen",
    "lobby": "lobby.screen",
    "rules": "rules.screen",
    "table_editor": "rules.editor",
    "players": "players.screen",
    "blackjack": "blackjack.screen",
    "chart": "blackjack.chart_screen",
    "felt": "craps.felt.screen",
    "pass_line": "craps.pass_line_screen",
    "practice": "practice.screen",
    "drill": "practice.drill",
    "count_drill": "practice.count_drill",
    "record_replay": "record.replay_screen",
    "lab_answer": "lab.answer_screen",
}


class _House:
    def __init__(self, app: Any) -> None:
        self._app = app

    def __getattr__(self, name: str) -> Any:
        return getattr(self._app, name)

    def go(self, name: str, *args: Any) -> None:
        self._app.go(self._screen(name, args))

    def open(self, name: str, *args: Any) -> None:
        self._app.open(self._screen(name, args))

    def _screen(self, name: str, args: Any) -> Any:
        module = importlib.import_module(f"casino_tui.tui.{_MODULES[name]}")
        if name in ("rules", "table_editor"):
            args = (GAMES[args[0]], *args[1:])
        if name == "lobby" and args:
            args = (next((event.reason for event in args[0] if event.reason), ""),)
        return getattr(module, f"{name.title().replace('_', '')}Screen")(*args)


class LegacyScreen(CasinoScreen, inherit_bindings=False):
    KEY_HELP: ClassVar[dict[str, str]] = {}

    @property
    def house(self) -> _House:
        return _House(self.app)

    def keys(self) -> list[Key]:
        return []

    def back(self) -> None:
        self.app.to_lobby()

    def ways_out(self) -> list[Key]:
        return [
            Key("?", "Help", self.app.open_help),
            Key("m", "Lobby", self.app.to_lobby),
            Key("escape", "Back", self.back, on_bar=False),
        ]

    def live_keys(self) -> list[Key]:
        return [*self.keys(), *self.ways_out()]

    def press(self, key: str, char: str | None = None) -> None:
        if found := next((each for each in self.live_keys() if each.name == key), None):
            found.action()
        else:
            self.other_key(key, char)

    def other_key(self, key: str, char: str | None) -> None:
        pass

    def paste(self, text: str) -> None:
        if self.prompt and self.prompt.question:
            self.prompt.open(self.prompt.question, text)

    def when_held(self, key: str) -> Held | None:
        return super().when_held(key) if self.prompt else None

    def bar_offers(self) -> Iterator[Offer]:
        if self.prompt:
            yield from super().bar_offers()
            return
        for key in self.live_keys():
            if key.label and key.on_bar:
                way_out = key.name in ("?", "m", "escape", "ctrl+c")
                yield Offer(key.name, key.shown or written(key.name), key.label, way_out)

    def key_help(self) -> dict[str, str]:
        listed = [key for key in self.live_keys() if key.label and key.name not in ("ctrl+c", "?")]
        others = {key.shown or written(key.name): f"{_FULLER.get(key.label, key.label)}." for key in listed}
        return self.KEY_HELP | {name: text for name, text in others.items() if name not in self.KEY_HELP}

    def unbound_key(self, event: events.Key) -> None:
        event.stop()
        char = event.character if event.is_printable else None
        self.press(char.lower() if char and char != " " else event.key, char)

    def on_paste(self, event: events.Paste) -> None:
        self.paste(event.text)

    def on_legacy_clicked(self, message: LegacyClicked) -> None:
        self.press(f"right:{message.target}" if message.button == 3 else message.target)


class LegacyDialog(LegacyScreen):
    def back(self) -> None:
        self.app.close_dialog()

    def ways_out(self) -> list[Key]:
        help_key, lobby, back = super().ways_out()
        inside = [lobby._replace(on_bar=False)] if self.casino.party.ids else []
        return [help_key, *inside, back._replace(on_bar=True)]
