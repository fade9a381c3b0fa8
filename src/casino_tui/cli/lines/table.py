"""What both games' tables have in common in line mode."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import RESERVED_TABLES, game_of
from casino_tui.casino.sitting import CommandT, EventT, GameT, Sitting, ViewT
from casino_tui.cli.lines.room import Answer
from casino_tui.errors import Refused, quoted
from casino_tui.names import parse_name
from casino_tui.settings import TableRules
from casino_tui.table import Phase
from casino_tui.words.grammar import listed
from casino_tui.words.tables import edits_not_applied, limits, rules_aloud, summary, table_name


class TableRoom(ABC, Generic[GameT, ViewT, CommandT, EventT]):
    GO: ClassVar[str]
    """The command that an empty line stands for at a terminal."""

    def __init__(
        self, casino: Casino, sitting: Sitting[GameT, ViewT, CommandT, EventT], lobby: Callable[[], Answer]
    ) -> None:
        self.casino = casino
        self.coaching = self.at_terminal = False
        self.sitting = sitting
        self._lobby = lobby
        self._announced: TableRules | None = None

    def arrive(self) -> Answer:
        return self.told(self.sitting.opening)

    def hear(self, word: str, rest: str) -> Answer:
        if word in ("again", "look", "rules", "hint", "lobby") and rest:
            raise Refused(f"{word.capitalize()} takes nothing after it.")
        match word:
            case "" if self.at_terminal:
                return self.play(self.GO, "")
            case "":
                raise Refused("That line is empty. Type help for the commands.")
            case "again":
                return self.told(self.sitting.again())
            case "look":
                return Answer(self, self.look())
            case "rules":
                return Answer(self, rules_aloud(self.sitting.view.rules))
            case "hint":
                return self.hint()
            case "lobby":
                self.leave()
                return self._lobby()
        if re.match(r"[-+$.]*\d", word):
            return self.play("bet", f"{word} {rest}".strip())
        return self.play(word, rest)

    def reseat(self, word: str, typed: str) -> Answer:
        """Answer `join` or `leave`."""
        if not typed:
            raise Refused(f"Say who, as in: {word} Ann. To get up from the table, type lobby or quit.")
        name = parse_name(typed)
        known = self.casino.party.find(name)
        events = self.sitting.join(name) if word == "join" else self.sitting.part(name)
        return self.told(events, f"{known.name if known else name} {word}s.")

    def told(self, events: Sequence[EventT], *first: str) -> Answer:
        lines = [
            *first,
            *self._announce(),
            *(line for event in events for line in (self.tell(event) or "").splitlines()),
        ]
        if self.sitting.resumed:
            lines += [f"Your round at the {self.sitting.view.rules.name} table resumes.", *self.look()]
        return Answer(self, lines, sent_away=self.sitting.view.phase is Phase.LEFT)

    def legal(self) -> list[str]:
        settled = self.sitting.view.phase is Phase.SETTLED
        return ["again", *self.sitting.opening_moves()] if settled else list(self.moves())

    def after_round(self) -> str:
        return "Again, repeat or lobby?" if "repeat" in self.legal() else "Again or lobby?"

    def unknown(self, word: str) -> Refused:
        return Refused(f"{quoted(word)} is not a command here. You can {listed(self.legal(), 'or')}, or type help.")

    def leave(self) -> None:
        self.sitting.leave()

    def usage(self) -> dict[str, str]:
        """How each command that takes more than its name is written."""
        return {"bet": "bet AMOUNT"}

    def help(self) -> list[str]:
        return [
            f"Legal now: {', '.join(self.usage().get(move, move) for move in self.legal())}.",
            "look describes the table, rules reads its rules, hint asks the coach, and lobby goes back.",
        ]

    def _announce(self) -> list[str]:
        """The table, on sitting down, and again when a resumed round gives way to the one that was asked for."""
        rules = self.sitting.view.rules
        if rules == self._announced:
            return []
        self._announced, game = rules, game_of(rules)
        lines = [f"{game.title}, {table_name(rules)}, {limits(rules)}."]
        if rules.name not in RESERVED_TABLES or rules != game.tables[rules.name]:
            lines.append(summary(rules))
        if note := edits_not_applied(rules, self.casino.tables.edits_set_aside(game.name, rules.name)):
            lines.append(note)
        return lines

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def state(self) -> dict[str, object]: ...

    @abstractmethod
    def moves(self) -> Sequence[str]:
        """What the game itself allows now."""

    @abstractmethod
    def play(self, word: str, rest: str) -> Answer: ...

    @abstractmethod
    def tell(self, event: EventT) -> str | None: ...

    @abstractmethod
    def look(self) -> list[str]: ...

    @abstractmethod
    def hint(self) -> Answer: ...
