"""Keys: what one does on a screen, and telling a held one from a pressed one."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_WRITTEN = {"enter": "Enter", "escape": "Esc", "space": "Space", "backspace": "Bksp", "delete": "Del", "tab": "Tab"}
_WRITTEN |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}

REPEAT_GAP = 0.11
"""A held key's repeats come this close together, in seconds."""
FIRST_REPEAT = (0.2, 0.7)
"""Its first repeat comes this long after the press."""
RESULT_GUARD = 0.6
"""How long the key that brought up a result is ignored."""


def along(choices: Iterable[T], now: T, step: int = 1) -> T:
    """For a key that goes round a list."""
    ring = list(choices)
    return ring[(ring.index(now) + step) % len(ring)]


class Key(NamedTuple):
    """One thing that can be done now. The action bar, the help and the dispatch all read the same list."""

    name: str
    """A lower-case character, or Textual's name for the key, such as "enter"."""
    label: str
    """With none, the key works but is not listed."""
    action: Callable[[], object]
    shown: str = ""
    """How to write the key, where one entry speaks for several: "←→"."""
    on_bar: bool = True

    @property
    def written(self) -> str:
        return self.shown or _WRITTEN.get(self.name, self.name)


class Keyboard:
    """A terminal never says that a key was let go, so a held key is known by its rhythm."""

    def __init__(self) -> None:
        self.key = ""
        self.held = False
        """The latest key is repeating."""
        self.maybe_held = False
        """It came when a first repeat would. Only the next moment can tell."""
        self._at = -math.inf
        self._guarded_until = -math.inf

    def note(self, key: str, at: float) -> None:
        gap = at - self._at if key == self.key else math.inf
        self.held = gap < REPEAT_GAP and (self.held or self.maybe_held)
        self.maybe_held = FIRST_REPEAT[0] <= gap <= FIRST_REPEAT[1]
        if key != self.key:
            self._guarded_until = -math.inf
        elif self.guarded and gap < REPEAT_GAP:
            self._guarded_until = max(self._guarded_until, at)
        self.key, self._at = key, at

    def guard(self) -> None:
        """Ignore the latest key for a moment, and for as long as it keeps repeating."""
        self._guarded_until = self._at + RESULT_GUARD

    @property
    def guarded(self) -> bool:
        return bool(self.key) and self._at <= self._guarded_until
