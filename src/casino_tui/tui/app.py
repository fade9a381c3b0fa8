"""The app: its look, its input, and its beginning and end."""

import asyncio
import io
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.worker import WorkerFailed

from casino_tui.casino.casino import Casino
from casino_tui.errors import StoreError
from casino_tui.tui import terminal, workarounds
from casino_tui.tui.abilities import line_filters, look_for
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Keyboard
from casino_tui.tui.navigation import Navigation

_HERE = Path(__file__).parent
# A wheel carries the shared stylesheet inside the package. In a checkout it is at the top.
_SHARED_STYLES = next(path for path in (_HERE / "styles.tcss", _HERE / "../../../styles.tcss") if path.exists())


class _WholeCellBars(ScrollBarRender):
    """ASCII, and many fonts, have no eighths of a cell."""

    VERTICAL_BARS = HORIZONTAL_BARS = [" "]


ScrollBar.renderer = _WholeCellBars


class CasinoApp(App[None], inherit_bindings=False):
    """The `Host` of every screen."""

    TITLE = "casino-tui"
    CSS_PATH = [_SHARED_STYLES, *sorted(_HERE.glob("*/*.tcss"))]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, casino: Casino, names: Sequence[str]) -> None:
        """`names` are asked for their balances, unless the casino has its players already."""
        super().__init__()
        self.casino = casino
        self.keyboard = Keyboard(self, super().on_event)
        self.navigate = Navigation(self, casino)
        self._names = names
        # Our line filters fit the colours to the terminal, so Rich must pass them on as they are.
        self.console = Console(
            color_system="truecolor", no_color=False, force_terminal=True, legacy_windows=False, file=io.StringIO()
        )
        self.animation_level = "none"  # Pages scroll at once.
        # Not by `restyle`, after which Textual would parse the stylesheet a second time before the first frame.
        self.set_reactive(CasinoApp.theme, self._take_look())
        self.stylesheet.set_variables(self.get_css_variables())

    # Beginning and ending

    def run_to_the_end(self) -> None:
        """Run in the terminal, and raise any unexpected error once that is restored."""
        workarounds.read_input_in(sys.stdin.encoding)
        # Textual would print a traceback, with the shoe among its variables.
        with self.error_console.capture() as printed:
            self.run()
        if error := workarounds.fault_of(self):
            raise error.error if isinstance(error, WorkerFailed) else error
        sys.stderr.write(printed.get())

    def on_load(self) -> None:
        if not self.is_headless:
            terminal.end_on_signals(partial(self._leave_on_signal, asyncio.get_running_loop()))

    def _leave_on_signal(self, loop: asyncio.AbstractEventLoop, status: int) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(self.call_later, self.leave, status)

    def on_mount(self) -> None:
        # From Python 3.12, Textual starts tasks eagerly, and a screen would be composed before it is on the stack.
        asyncio.get_running_loop().set_task_factory(None)
        if self.casino.party.ids:
            self.navigate.to_lobby()
        else:
            self.navigate.to_entry(self._names)
        self._input_task = asyncio.create_task(self.keyboard.run())
        self._input_task.add_done_callback(self._input_ended)

    def _input_ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            self.call_later(task.result)  # This raises the task's fault, which ends the app as any other does.

    def on_unmount(self) -> None:
        self._input_task.cancel()

    async def action_quit(self) -> None:
        self.leave()

    def action_suspend_process(self) -> None:
        if not terminal.suspend_job(self):
            super().action_suspend_process()

    def leave(self, status: int = 0) -> None:
        for screen in reversed(self.screen_stack):
            _tell_leaving(screen)
        self.exit(return_code=status)

    # Screens

    def switch_screen(self, screen: Screen[Any] | str) -> AwaitComplete:
        _tell_leaving(self.screen)
        return super().switch_screen(screen)

    def pop_screen(self) -> AwaitComplete:
        _tell_leaving(self.screen)
        return super().pop_screen()

    # The look

    def restyle(self) -> None:
        """After a change of the preferences."""
        if look_for(self.casino.preferences) == self.look:
            return
        self.theme = self._take_look()
        for screen in self.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return line_filters(self.look)

    def _take_look(self) -> str:
        """From the preferences, as far as the terminal can show it. The answer is its theme's name."""
        self.look = look_for(self.casino.preferences)
        theme = self.look.textual_theme()
        self.register_theme(theme)
        return theme.name

    # Input

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not isinstance(event, events.MouseMove)
        if is_input and not event.is_forwarded:
            self.keyboard.put(event)
        # Textual would take the focus away with the window's, and the action bar would change with it.
        elif not isinstance(event, events.AppBlur):
            await super().on_event(event)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        screen = self.screen
        if not isinstance(screen, CasinoScreen):
            return await super().run_action(action, default_namespace, namespaces)
        if screen.prompt and default_namespace is screen:
            return False  # Even a priority binding leaves the prompt its keys.
        with screen.saying_refusals():
            return await super().run_action(action, default_namespace, namespaces)
        return True


def _tell_leaving(screen: Screen[Any]) -> None:
    """`on_unmount` would be too late: the next screen shows the balance, with any chips handed back."""
    if isinstance(screen, CasinoScreen):
        # What could not be handed back stays on the table, where it is saved already.
        with suppress(StoreError):
            screen.leaving()
