"""The ways between features. Each screen is imported when it is first needed, so that none slows the first frame."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from textual.app import App

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import AnyGame, AnySitting
from casino_tui.errors import StoreError
from casino_tui.table import Phase, why_sent_away
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.games import SCREENS

_ROOMS = {
    "daily": "daily.screen:DailyScreen",
    "tour": "tour.screen:TourScreen",
    "practice": "practice.screen:PracticeScreen",
    "record": "record.screen:RecordScreen",
    "lab": "lab.screen:LabScreen",
}
"""The screens that the lobby opens by name."""


class Navigation:
    """The app's `Navigator`."""

    def __init__(self, app: App[None], casino: Casino) -> None:
        self._app, self._casino = app, casino

    def to_entry(self, names: Sequence[str]) -> None:
        from casino_tui.tui.entry.screen import EntryScreen

        self._go(EntryScreen(names))

    def to_lobby(self, reason: str = "") -> None:
        """`reason` is why a table turned the player away."""
        from casino_tui.tui.lobby.screen import LobbyScreen

        self._go(LobbyScreen(reason))

    def to_room(self, name: str) -> None:
        self._go(resolve_name(f"casino_tui.tui.{_ROOMS[name]}")())

    def to_rules(self, game: AnyGame) -> None:
        from casino_tui.tui.rules.screen import RulesScreen

        self._go(RulesScreen(game))

    def to_table(self, sitting: AnySitting) -> None:
        self._go(SCREENS[sitting.NAME].table(sitting))

    def to_lesson(self, game: AnyGame, table: str) -> None:
        self._go(SCREENS[game.name].lesson(self._casino, table))

    def sit_down(self, game: AnyGame, table: str) -> None:
        """Go to the table, or to the lobby if it turns everyone away."""
        sitting = self._casino.sit(game, table)
        if sitting.view.phase is Phase.LEFT:
            self.to_lobby(why_sent_away(sitting.opening))
        else:
            self.to_table(sitting)

    def open_help(self) -> None:
        from casino_tui.tui.common.help import HelpScreen

        if isinstance(behind := self._app.screen, CasinoScreen):
            self._app.push_screen(HelpScreen(behind))

    def open_settings(self) -> None:
        from casino_tui.tui.settings.screen import SettingsScreen

        self._app.push_screen(SettingsScreen())

    def open_players(self, at_the_door: str | None = None) -> None:
        from casino_tui.tui.players.screen import PlayersScreen

        self._app.push_screen(PlayersScreen(at_the_door))

    def open_editor(self, game: AnyGame, table: str, saved_as: Callable[[str], object] | None = None) -> None:
        from casino_tui.tui.rules.editor import TableEditorScreen

        self._app.push_screen(TableEditorScreen(game, table, saved_as))

    def open_trouble(self, error: StoreError) -> None:
        from casino_tui.tui.common.trouble import TroubleScreen

        if not isinstance(self._app.screen, TroubleScreen):
            self._app.push_screen(TroubleScreen(str(error)))

    def _go(self, screen: CasinoScreen) -> None:
        # Under ours lies the blank screen that every Textual app starts with.
        while len(self._app.screen_stack) > 2:
            self._app.pop_screen()
        if len(self._app.screen_stack) == 2:
            self._app.switch_screen(screen)
        else:
            self._app.push_screen(screen)
