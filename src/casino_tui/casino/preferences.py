"""What a player has chosen, kept from one visit to the next."""

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from casino_tui.casino.games import GAMES, PLAIN_TABLE
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.store import preferences
from casino_tui.store.connection import Connection

if TYPE_CHECKING:
    from casino_tui.coach.counter import CardCounter

ALL_INDICES = 999
SPEEDS = ("instant", "fast", "normal", "slow")
THEMES = ("felt", "midnight", "light", "high-contrast")
COACH_MODES = ("off", "after", "before")
COLOURS = ("auto", "full", "256", "16")
_SHARED = ("speed", "theme", "four_colours", "ascii", "colours")
"""These are about the terminal, so they hold for every player."""


@dataclass(frozen=True, slots=True)
class Preferences:
    speed: str = "normal"
    theme: str = "felt"
    four_colours: bool = False
    ascii: bool = False
    colours: str = "auto"
    coach: str = "off"
    standard: str = "basic"
    show_count: bool = False
    count_check: bool = False
    count_check_every: int = 0
    """In rounds. With 0, a count is checked at the shuffle alone."""
    count: str = "hi-lo"
    indices: int = 18
    """How many of them to learn."""
    ramp: str = ""
    auto_pass: bool = True
    standing_odds: int = 0
    lessons: dict[str, int] = field(default_factory=dict)
    """The step reached, by game."""
    tables: dict[str, str] = field(default_factory=dict)
    """The table last played, by game."""
    edits: dict[str, dict[str, str]] = field(default_factory=dict)
    """Changed settings, by "game/table"."""

    @property
    def held_to(self) -> Standard:
        return Standard(self.standard)

    @property
    def counter(self) -> "CardCounter":
        from casino_tui.coach.counter import chosen_counter  # It would slow the first frame.

        return chosen_counter(self.count, self.indices, self.ramp)


def load(database: Connection, player: int | None) -> Preferences:
    saved = preferences.load(database, preferences.EVERYONE) | (preferences.load(database, player) if player else {})
    if unknown := saved.keys() - {each.name for each in fields(Preferences)}:
        raise database.damaged(f"there is no preference called {min(map(str, unknown))}")
    loaded = Preferences(**saved)
    if not _usable(loaded):
        raise database.damaged("a preference makes no sense")
    return loaded


def save(database: Connection, player: int | None, changes: dict[str, object]) -> None:
    with database.transaction():
        for key, value in changes.items():
            preferences.save(database, player if player and key not in _SHARED else preferences.EVERYONE, key, value)


def _usable(loaded: Preferences) -> bool:
    usual = Preferences()
    if any(type(getattr(loaded, each.name)) is not type(getattr(usual, each.name)) for each in fields(Preferences)):
        return False
    try:
        for place, changes in loaded.edits.items():
            game = place.partition("/")[0]
            # A table's file may have gone or changed since, and that is no damage.
            GAMES[game].tables[PLAIN_TABLE].spelled_out(changes)
        if (loaded.count, loaded.ramp) != (usual.count, usual.ramp):
            _ = loaded.counter
        tables_known = all(game in GAMES and isinstance(table, str) for game, table in loaded.tables.items())
    except (AttributeError, KeyError, Refused, TypeError):
        return False
    return tables_known and loaded.indices >= 0 and loaded.coach in COACH_MODES and loaded.standard in tuple(Standard)
