"""The app: it hands each key to the screen in front, in order, and moves between screens."""

import asyncio
import importlib
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.filter import LineFilter, NoColor

from casino_tui.casino.casino import Casino
from casino_tui.errors import StoreError
from casino_tui.tui.ascii import AsciiOnly
from casino_tui.tui.common.background import Background
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Keyboard
from casino_tui.tui.themes import PALETTES, Look

# A wheel carries the stylesheet inside the package. In a checkout it is at the top.
_PACKAGED = Path(__file__).with_name("styles.tcss")
_ASCII_ONLY, _NO_COLOUR = AsciiOnly(), NoColor()
_SCREEN_MODULES = {
    "help": "common.help",
    "trouble": "common.trouble",
    "entry": "entry.screen",
    "lobby": "lobby.screen",
    "rules": "rules.screen",
    "table_editor": "rules.editor",
    "players": "players.screen",
    "settings": "settings.screen",
    "blackjack": "blackjack.screen",
    "chart": "blackjack.chart_screen",
    "felt": "craps.felt.screen",
    "pass_line": "craps.pass_line_screen",
    "practice": "practice.screen",
    "drill": "practice.drill",
    "count_drill": "practice.count_drill",
    "record": "record.screen",
    "record_replay": "record.replay_screen",
    "lab": "lab.screen",
    "lab_answer": "lab.answer_screen",
}
_WHEEL: dict[type, str] = {events.MouseScrollUp: "up", events.MouseScrollDown: "down"}


class CasinoApp(App[None], inherit_bindings=False):
    TITLE = "casino-tui"
    CSS_PATH = [
        _PACKAGED if _PACKAGED.exists() else _PACKAGED.parents[3] / "styles.tcss",
        *sorted(_PACKAGED.parent.glob("*/*.tcss")),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, casino: Casino, names: Sequence[str]) -> None:
        """`names` are asked for their balances, unless the casino has its players already."""
        self.casino = casino
        self.keyboard = Keyboard()
        self.background = Background()
        self._names = names
        self._moving: list[Awaitable[Any]] = []
        super().__init__()
        self.look = Look()
        self.restyle()

    @property
    def front(self) -> CasinoScreen:
        return cast(CasinoScreen, self.screen)

    def restyle(self) -> None:
        """Take the look from the preferences, as far as the terminal can show it."""
        wanted = self.casino.preferences
        sixteen = self.console.color_system in ("standard", "windows")
        encoding = getattr(sys.__stderr__, "encoding", None) or "utf-8"
        self.look = Look(
            "high-contrast" if sixteen else wanted.theme if wanted.theme in PALETTES else "felt",
            wanted.four_colours,
            ascii=wanted.ascii or not encoding.lower().startswith("utf"),
            colour=not os.environ.get("NO_COLOR"),
        )
        theme = self.look.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name
        for screen in self.screen_stack:
            screen.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [each for each, on in ((_ASCII_ONLY, self.look.ascii), (_NO_COLOUR, not self.look.colour)) if on]

    def go(self, name: str, *args: Any) -> None:
        """Leave for the screen of that name: "lobby" is `LobbyScreen`."""
        screen = _screen(name)(*args)
        self._leave_screens()
        while len(self.screen_stack) > 2:
            self._moving.append(self.pop_screen())
        self._moving.append(self.switch_screen(screen))

    def open(self, name: str, *args: Any) -> None:
        """Put a dialog in front of this screen."""
        self._moving.append(self.push_screen(_screen(name)(*args)))

    def close(self) -> None:
        self.front.leaving()
        self._moving.append(self.pop_screen())
        self.front.act(self.front.returned)

    def trouble(self, error: StoreError) -> None:
        if not isinstance(self.screen, _screen("trouble")):
            self.open("trouble", str(error))

    def leave(self, status: int = 0) -> None:
        self._leave_screens()
        self.exit(return_code=status)

    async def on_mount(self) -> None:
        loop = asyncio.get_running_loop()
        # From Python 3.12, Textual starts tasks eagerly, and a screen would be composed before it is on the stack.
        loop.set_task_factory(None)
        if not self.is_headless:
            # Left to itself, a signal would kill the process with the terminal still raw.
            for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK"):
                if number := getattr(signal, name, None):
                    signal.signal(
                        number, lambda got, _: loop.call_soon_threadsafe(self.call_later, self.leave, 128 + got)
                    )
        await self.push_screen(_screen("lobby")() if self.casino.party.ids else _screen("entry")(self._names))

    async def on_event(self, event: events.Event) -> None:
        """Input is finished here, one event at a time, so that a burst of keys follows the screens that it opens."""
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            self.leave()
        elif self.return_code is None and isinstance(self.screen, CasinoScreen):
            await self._settle()
            if not self.screen.has_class("-too-small") and (action := self._meaning(event)):
                self.front.act(action)
                await self._settle()

    def _meaning(self, event: events.Event) -> Callable[[], object] | None:
        screen = self.front
        if isinstance(event, events.Key):
            char = event.character if event.is_printable else None
            key = char.lower() if char and char != " " else event.key
            self.keyboard.note(key, event.time)
            return lambda: screen.press(key, char)
        if isinstance(event, events.Paste):
            return lambda: screen.paste(event.text.strip("\r\n"))
        if arrow := _WHEEL.get(type(event)):
            return lambda: screen.clicked(arrow)
        if isinstance(event, events.MouseDown) and (target := self._target(event)):
            self.keyboard.note("click", event.time)
            return lambda: screen.clicked(target if event.button != 3 else f"right:{target}")
        return None

    def _target(self, event: events.MouseDown) -> str | None:
        with suppress(NoWidget):
            widget, area = self.screen.get_widget_at(event.x, event.y)
            if isinstance(widget, Drawing):
                return widget.canvas.target_at(event.x - area.x, event.y - area.y)
        return None

    async def _settle(self) -> None:
        while self._moving:
            await self._moving.pop(0)

    def _leave_screens(self) -> None:
        for screen in reversed(self.screen_stack):
            if isinstance(screen, CasinoScreen):
                # What could not be handed back stays on the table, where it is saved already.
                with suppress(StoreError):
                    screen.leaving()


def _screen(name: str) -> Any:
    """Each is imported when it is first needed, so that none slows the first frame."""
    module = importlib.import_module(f"casino_tui.tui.{_SCREEN_MODULES[name]}")
    return getattr(module, f"{name.title().replace('_', '')}Screen")
