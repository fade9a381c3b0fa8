"""A second press looks just like a held key's first repeat, until the next repeat comes or does not."""

from collections.abc import Callable

from textual.timer import Timer

from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import REPEAT_GAP


class Hesitation:
    def __init__(self, screen: CasinoScreen) -> None:
        self._screen = screen
        self._waiting: tuple[Timer, Callable[[], object]] | None = None

    def before(self, action: Callable[[], object]) -> None:
        """Do it in a moment, unless the key turns out to be held."""
        self._waiting = (self._screen.set_timer(REPEAT_GAP, lambda: self._screen.act(self.end)), action)

    def end(self, go_ahead: bool = True) -> None:
        if self._waiting:
            (timer, action), self._waiting, self._screen.said = self._waiting, None, None
            timer.stop()
            if go_ahead:
                action()
