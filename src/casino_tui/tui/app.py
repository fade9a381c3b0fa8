"""The app: its look, its input, and the ways between screens."""

import asyncio
import gc
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.actions import ActionParseResult
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.scrollbar import ScrollBar, ScrollBarRender

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import AnyGame, AnySitting
from casino_tui.errors import StoreError
from casino_tui.table import Phase
from casino_tui.tui.abilities import line_filters, look_for
from casino_tui.tui.common.background import Background
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.games import SCREENS
from casino_tui.tui.keyboard import Keyboard
from casino_tui.tui.terminal import TerminalApp

# A wheel carries the stylesheet inside the package. In a checkout it is at the top.
_PACKAGED = Path(__file__).with_name("styles.tcss")
_GC_THRESHOLDS = 10_000, 5, 5
"""By default Python would collect several times for each key."""


class _WholeCellBars(ScrollBarRender):
    """ASCII, and many fonts, have no eighths of a cell."""

    VERTICAL_BARS = HORIZONTAL_BARS = [" "]


ScrollBar.renderer = _WholeCellBars


class CasinoApp(TerminalApp, inherit_bindings=False):
    TITLE = "casino-tui"
    CSS_PATH = _PACKAGED if _PACKAGED.exists() else _PACKAGED.parents[3] / "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, casino: Casino, names: Sequence[str]) -> None:
        """`names` are asked for their balances, unless the casino has its players already."""
        self.casino = casino
        self.keyboard = Keyboard(self, lambda: self.screen, super().on_event)
        self.background = Background()
        self._names = names
        self._pauses_gc = False
        self._unread_styles = sorted(_PACKAGED.parent.glob("*/*.tcss"))
        super().__init__()
        self.animation_level = "none"  # Pages scroll at once.
        # Not by `restyle`, after which Textual would parse the stylesheet a second time before the first frame.
        self.set_reactive(CasinoApp.theme, self._take_look())
        self.stylesheet.set_variables(self.get_css_variables())

    if TYPE_CHECKING:

        @property
        def screen(self) -> CasinoScreen: ...  # type: ignore[override]

    def restyle(self) -> None:
        if look_for(self.casino.preferences) == self.look:
            return
        self.theme = self._take_look()
        for screen in self.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()

    def _take_look(self) -> str:
        """From the preferences, as far as the terminal can show it. The answer is its theme's name."""
        self.look = look_for(self.casino.preferences)
        theme = self.look.textual_theme()
        self.register_theme(theme)
        return theme.name

    def get_line_filters(self) -> Sequence[LineFilter]:
        return line_filters(self.look)

    def go(self, screen: CasinoScreen) -> None:
        """Leave this screen, and any under it, for another."""
        self._leave_screens()
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) > 1:
            self._read_feature_styles()
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def open(self, dialog: CasinoScreen) -> None:
        """Put a dialog in front of this screen."""
        self._read_feature_styles()
        self.push_screen(dialog)

    def close_dialog(self) -> None:
        self.screen.leaving()
        self.screen.dismiss()
        self.screen.act(self.screen.returned)

    # The ways between features. Each screen is imported when it is first needed, so that none slows the first frame.

    def to_entry(self, names: Sequence[str]) -> None:
        from casino_tui.tui.entry.screen import EntryScreen

        self.go(EntryScreen(names))

    def to_lobby(self, reason: str = "", newcomer: bool = False) -> None:
        """`reason` is why a table turned the player away. A `newcomer` is asked for a name."""
        from casino_tui.tui.lobby.screen import LobbyScreen

        self.go(LobbyScreen(reason, newcomer))

    def to_rules(self, game: AnyGame) -> None:
        from casino_tui.tui.rules.screen import RulesScreen

        self.go(RulesScreen(game))

    def to_table(self, sitting: AnySitting) -> None:
        self.go(SCREENS[sitting.NAME].table(sitting))

    def sit_down(self, game: AnyGame, table: str) -> None:
        """Go to the table, or to the lobby if it turns everyone away."""
        sitting = self.casino.sit(game, table)
        if sitting.view.phase is Phase.LEFT:
            self.to_lobby(next((event.reason for event in sitting.opening if event.reason), ""))
        else:
            self.to_table(sitting)

    def to_lesson(self, game: AnyGame, table: str) -> None:
        self.go(SCREENS[game.name].lesson(self.casino, table))

    def action_daily(self) -> None:
        from casino_tui.tui.challenges.daily import DailyScreen

        self.go(DailyScreen())

    def action_tour(self) -> None:
        from casino_tui.tui.challenges.tour import TourScreen

        self.go(TourScreen())

    def action_practice(self) -> None:
        from casino_tui.tui.practice.screen import PracticeScreen

        self.go(PracticeScreen())

    def action_record(self) -> None:
        from casino_tui.tui.record.screen import RecordScreen

        self.go(RecordScreen())

    def action_lab(self) -> None:
        from casino_tui.tui.lab.screen import LabScreen

        self.go(LabScreen())

    def open_help(self) -> None:
        from casino_tui.tui.common.help import HelpScreen

        self.open(HelpScreen(self.screen))

    def open_players(self, at_the_door: str | None = None) -> None:
        from casino_tui.tui.players.screen import PlayersScreen

        self.open(PlayersScreen(at_the_door))

    def action_settings(self) -> None:
        from casino_tui.tui.settings.screen import SettingsScreen

        self.open(SettingsScreen())

    def open_editor(self, game: AnyGame, table: str, saved_as: Callable[[str], object] | None = None) -> None:
        from casino_tui.tui.rules.editor import TableEditorScreen

        self.open(TableEditorScreen(game, table, saved_as))

    def open_trouble(self, error: StoreError) -> None:
        from casino_tui.tui.common.trouble import TroubleScreen

        if not isinstance(self.screen, TroubleScreen):
            self.open(TroubleScreen(str(error)))

    async def action_quit(self) -> None:
        self.leave()

    def leave(self, status: int = 0) -> None:
        self._leave_screens()
        self.exit(return_code=status)

    def on_load(self) -> None:
        loop = asyncio.get_running_loop()
        if not self.is_headless:
            # Left to itself, a signal would kill the process with the terminal still raw.
            for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK"):
                if number := getattr(signal, name, None):
                    signal.signal(
                        number, lambda got, _: loop.call_soon_threadsafe(self.call_later, self.leave, 128 + got)
                    )

    def on_mount(self) -> None:
        # From Python 3.12, Textual starts tasks eagerly, and a screen would be composed before it is on the stack.
        asyncio.get_running_loop().set_task_factory(None)
        if self.casino.party.ids:
            self.to_lobby()
        else:
            self.to_entry(self._names)
        self._gate = asyncio.create_task(self.keyboard.run())
        # A fault in the gate ends the app as any other does.
        self._gate.add_done_callback(lambda task: task.cancelled() or self.call_later(task.result))

    def on_ready(self) -> None:
        if not self.is_headless:
            gc.freeze()  # Or each full collection would go through all that was imported, and hold up a key.
            gc.set_threshold(*_GC_THRESHOLDS)
            gc.enable()
            self._pauses_gc = True

    def post_display_hook(self) -> None:
        if self._pauses_gc:
            gc.enable()

    def on_unmount(self) -> None:
        self._gate.cancel()

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not isinstance(event, events.MouseMove)
        if is_input and not event.is_forwarded:
            if self._pauses_gc:
                gc.disable()  # A collection can take longer than a key, so it waits for the repaint.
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
        if screen.prompt and default_namespace is screen:
            return False  # Even a priority binding leaves the prompt its keys.
        with screen.saying_refusals():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def _read_feature_styles(self) -> None:
        """Once the first screen is left. For each `CSS_PATH` of a screen, Textual would parse every sheet again."""
        while self._unread_styles:
            self.stylesheet.read(self._unread_styles.pop(0))

    def _leave_screens(self) -> None:
        for screen in reversed(self.screen_stack):
            if isinstance(screen, CasinoScreen):
                # What could not be handed back stays on the table, where it is saved already.
                with suppress(StoreError):
                    screen.leaving()
