"""Telling a held key from a pressed one. A terminal never says that a key was let go, so only the timing can."""

import math

REPEAT_GAP = 0.11
"""A held key's repeats come this close together, in seconds."""
FIRST_REPEAT = (0.2, 0.7)
"""Its first repeat comes this long after the press."""
RESULT_GUARD = 0.6
"""How long the key that brought up a result is ignored."""


class Rhythm:
    """What the timing says of the latest key or click."""

    def __init__(self) -> None:
        self.held = False
        """It is one of a held key's quick repeats."""
        self.maybe_held = False
        """It came when a first repeat would, and so would a second press. Only what follows can tell."""
        self._key = ""
        self._at = -math.inf
        self._guarded_until = -math.inf

    @property
    def guarded(self) -> bool:
        """It is the key that has just brought up a result."""
        return self._at <= self._guarded_until

    def guard(self) -> None:
        """Count the latest key as `guarded` for a moment, and for as long as it keeps repeating."""
        self._guarded_until = self._at + RESULT_GUARD

    def note(self, key: str, at: float) -> None:
        gap = at - self._at if key == self._key else math.inf
        self.held = gap < REPEAT_GAP and (self.held or self.maybe_held)
        self.maybe_held = FIRST_REPEAT[0] <= gap <= FIRST_REPEAT[1]
        if key != self._key:
            self._guarded_until = -math.inf
        elif self.guarded and gap < REPEAT_GAP:
            self._guarded_until = max(self._guarded_until, at)
        self._key, self._at = key, at
