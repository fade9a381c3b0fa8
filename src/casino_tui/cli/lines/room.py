"""What every room of line mode has in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused

MAX_LINE = 200


@dataclass(frozen=True, slots=True)
class Answer:
    room: "Room"
    """Where the player is now."""
    lines: Sequence[str] = ()
    error: str = ""
    extra: dict[str, object] = field(default_factory=dict)
    """More keys for the JSON."""
    quit: bool = False
    sent_away: bool = False
    turns_on_faces: bool = False
    """A bet is up that the total of the dice alone does not settle."""

    @property
    def over(self) -> bool:
        return self.quit or self.sent_away


class Room(Protocol):
    """Where a player is: a hall or a table."""

    casino: Casino
    coaching: bool
    """Whether the coach may speak unasked."""
    at_terminal: bool
    """Whether a person typed the line."""

    def hear(self, word: str, rest: str) -> Answer:
        """Answer a command's first word, in small letters, and the rest of it, or raise `Refused`."""

    def legal(self) -> list[str]: ...

    def prompt(self) -> str: ...

    def help(self) -> list[str]: ...

    def state(self) -> dict[str, object]:
        """For the JSON."""

    def leave(self) -> None:
        """The player is going."""


def answer_line(room: Room, line: str, *, coaching: bool, at_terminal: bool = False) -> Answer:
    room.coaching, room.at_terminal = coaching, at_terminal
    word, _, rest = " ".join(line.split()).partition(" ")
    try:
        if len(line) > MAX_LINE:
            raise Refused(f"That line is too long: {MAX_LINE} characters at most.")
        if word.lower() in ("quit", "exit"):
            return Answer(room, quit=True)
        if word.lower() in ("help", "?"):
            return Answer(room, [*room.help(), "help says this again, and quit leaves the casino."])
        return room.hear(word.lower(), rest)
    except Refused as refusal:
        return Answer(room, error=str(refusal))
