"""What a player has chosen, kept from one visit to the next."""

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any, get_args, get_origin

from casino_tui.casino.party import Party
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused, quoted
from casino_tui.store import preferences
from casino_tui.store.connection import Connection
from casino_tui.store.database import Database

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
    company: str = ""
    """The ids of those who were last seated with this player, with spaces between."""
    lessons: dict[str, int] = field(default_factory=dict)
    """The step reached, by game."""
    tables: dict[str, str] = field(default_factory=dict)
    """The table last played, by game."""
    edits: dict[str, dict[str, str]] = field(default_factory=dict)
    """Changed settings, by `edits_key`."""

    @property
    def held_to(self) -> Standard:
        return Standard(self.standard)

    @property
    def counter(self) -> "CardCounter":
        from casino_tui.coach.counter import chosen_counter  # It would slow the first frame.

        return chosen_counter(self.count, self.indices, self.ramp)


_TYPES = {each.name: each.type for each in fields(Preferences)}
_CHOICES = {"speed": SPEEDS, "theme": THEMES, "colours": COLOURS, "coach": COACH_MODES, "standard": tuple(Standard)}


class PartyPreferences:
    """Those of whoever leads the party now, under any that were asked for on this visit only."""

    def __init__(self, database: Connection, party: Party) -> None:
        self._database, self._party = database, party
        self._asked: dict[str, Any] = {}
        self._by_lead: dict[int | None, Preferences] = {}

    @property
    def now(self) -> Preferences:
        if (lead := self._lead) not in self._by_lead:
            self._by_lead[lead] = replace(load(self._database, lead), **self._asked)
        return self._by_lead[lead]

    def ask_for(self, changes: dict[str, object]) -> None:
        self._asked |= changes
        self.read_again()

    def save(self, changes: dict[str, object]) -> None:
        save(self._database, self._lead, changes)
        self._asked = {key: was for key, was in self._asked.items() if key not in changes}
        self.read_again()

    def read_again(self) -> None:
        self._by_lead.clear()

    @property
    def _lead(self) -> int | None:
        return next(iter(self._party.ids), None)


def edits_key(game: str, table: str) -> str:
    return f"{game}/{table}"


def load(database: Connection, player: int | None) -> Preferences:
    """One that this version cannot use has its usual value."""
    saved = preferences.load(database, preferences.EVERYONE) | (preferences.load(database, player) if player else {})
    usable: dict[str, Any] = {key: value for key, value in saved.items() if _is_known(key, value)}
    return Preferences(**usable)


def mend(database: Database, players: list[int]) -> None:
    """A value of the wrong type is damage. An unknown key or value may be a newer version's, and stays."""
    unknown = set()
    for player in (preferences.EVERYONE, *players):
        for key, value in preferences.load(database, player).items():
            if key in _TYPES and not _has_type(value, _TYPES[key]):
                preferences.drop_damaged(database, player, key)
            elif not _is_known(key, value):
                unknown.add(quoted(key))
    if unknown:
        names = ", ".join(sorted(unknown))
        database.notices.append(f"Preferences that may be from a newer version are kept, but not used: {names}.")


def save(database: Connection, player: int | None, changes: dict[str, object]) -> None:
    with database.transaction():
        for key, value in changes.items():
            preferences.save(database, player if player and key not in _SHARED else preferences.EVERYONE, key, value)


def _has_type(value: object, kind: object) -> bool:
    if get_origin(kind) is dict:
        return isinstance(value, dict) and all(_has_type(inner, get_args(kind)[1]) for inner in value.values())
    return type(value) is kind and not (isinstance(value, int) and value < 0)


def _is_known(key: str, value: Any) -> bool:
    if not _has_type(value, _TYPES.get(key)):
        return False
    if key in ("count", "ramp") and value != getattr(Preferences(), key):
        try:
            _ = Preferences(**{key: value}).counter
        except Refused:
            return False
    return key not in _CHOICES or value in _CHOICES[key]
