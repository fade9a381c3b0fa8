"""What every room of line mode has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused
from casino_tui.money import to_number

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

    @property
    def over(self) -> bool:
        return self.quit or self.sent_away


class Room(ABC):
    PHASE = ""

    def __init__(self, casino: Casino) -> None:
        self.casino = casino
        self.coaching = False
        self.at_terminal = False

    def answer(self, line: str, *, coaching: bool, at_terminal: bool = False) -> Answer:
        """`coaching` is whether the coach may speak unasked, and `at_terminal` whether a person typed the line."""
        self.coaching, self.at_terminal = coaching, at_terminal
        word, _, rest = " ".join(line.split()).partition(" ")
        try:
            if len(line) > MAX_LINE:
                raise Refused(f"That line is too long: {MAX_LINE} characters at most.")
            if word.lower() in ("quit", "exit"):
                return Answer(self, quit=True)
            if word.lower() in ("help", "?"):
                return Answer(self, [*self.help(), "help says this again, and quit leaves the casino."])
            return self.hear(word.lower(), rest)
        except Refused as refusal:
            return Answer(self, error=str(refusal))

    def state(self) -> dict[str, object]:
        players = [
            {"name": player.name, "balance": to_number(player.balance), "on_table": 0}
            for player in self.casino.party.members
        ]
        return {"phase": self.PHASE, "legal": self.legal(), "players": players}

    def leave(self) -> None:  # noqa: B027 (most rooms hold nothing to give back)
        """The player is going."""

    @abstractmethod
    def hear(self, word: str, rest: str) -> Answer: ...

    @abstractmethod
    def legal(self) -> list[str]: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def help(self) -> list[str]: ...
