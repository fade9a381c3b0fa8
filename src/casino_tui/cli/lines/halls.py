"""The rooms on the way to a table: the entry, the lobby and the rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, GAMES, AnyGame
from casino_tui.cli.lines.blackjack import BlackjackRoom
from casino_tui.cli.lines.craps import CrapsRoom
from casino_tui.cli.lines.room import Answer, answer_line
from casino_tui.cli.lines.table import TableRoom
from casino_tui.cli.options import parse_change
from casino_tui.document import slug
from casino_tui.errors import Refused, quoted
from casino_tui.money import format_coconuts, parse_amount, to_number
from casino_tui.settings import TableRules, suggestion
from casino_tui.words import visit
from casino_tui.words.amounts import has
from casino_tui.words.grammar import listed
from casino_tui.words.tables import rules_aloud

_CHOICES = {str(number): choice for number, choice in enumerate([*GAMES, "leave"], 1)}
_ROOMS: dict[AnyGame, type[TableRoom[Any, Any, Any, Any]]] = {BLACKJACK: BlackjackRoom, CRAPS: CrapsRoom}


def sit_down(casino: Casino, game: AnyGame, table: str | None = None) -> Answer:
    return _ROOMS[game](casino, casino.sit(game, table), lobby=lambda: Lobby(casino).arrive()).arrive()


class Hall(ABC):
    """A room with no table in it."""

    PHASE: ClassVar[str]

    def __init__(self, casino: Casino) -> None:
        self.casino = casino
        self.coaching = self.at_terminal = False

    @abstractmethod
    def legal(self) -> list[str]: ...

    def state(self) -> dict[str, object]:
        players = [
            {"name": player.name, "balance": to_number(player.balance), "on_table": 0}
            for player in self.casino.party.members
        ]
        return {"phase": self.PHASE, "legal": self.legal(), "players": players}

    def leave(self) -> None:  # noqa: B027
        """There is nothing to give back."""


class Entry(Hall):
    PHASE = "entry"

    def __init__(self, casino: Casino, names: Sequence[str]) -> None:
        super().__init__(casino)
        self._name, *self._others = names
        self._known = casino.party.find(self._name)

    def arrive(self) -> Answer:
        if not self._known:
            return Answer(self, [f"Welcome to the casino, {self._name}."])
        return Answer(self, [f"Welcome back, {self._known.name}.", *visit.waiting(self.casino, self._known)])

    def hear(self, word: str, rest: str) -> Answer:
        keep = self._known and word in ("", "keep") and not rest
        self.casino.party.admit([self._name], None if keep else parse_amount(f"{word} {rest}"))
        return (Entry(self.casino, self._others) if self._others else Lobby(self.casino)).arrive()

    def legal(self) -> list[str]:
        return ["keep"] if self._known else []

    def prompt(self) -> str:
        keep = f" An empty line keeps your {format_coconuts(self._known.balance)}." if self._known else ""
        return visit.BALANCE_QUESTION + keep

    def help(self) -> list[str]:
        return ["Coconuts are play money. Type a balance, like 1000."]


class Lobby(Hall):
    PHASE = "lobby"

    def arrive(self, *first: str) -> Answer:
        return Answer(self, [*first, "Main Selection Area.", *self._balances()])

    def hear(self, word: str, rest: str) -> Answer:
        choice = _CHOICES.get(word, word)
        if rest and choice != "buy":
            raise Refused(f"{quoted(f'{word} {rest}')} is not one of the choices.")
        if choice in GAMES:
            return RulesRoom(self.casino, GAMES[choice]).arrive()
        if choice == "leave":
            return Answer(self, quit=True)
        if choice == "buy":
            self.casino.party.buy_in(self.casino.party.lead, parse_amount(rest))
            return Answer(self, self._balances())
        raise Refused(f"{quoted(word)} is not one of the choices.")

    def legal(self) -> list[str]:
        return [*_CHOICES.values(), "buy"]

    def prompt(self) -> str:
        games = ", ".join(f"{number} for {game}" for number, game in enumerate(GAMES, 1))
        return f"{games}, {len(GAMES) + 1} to leave the casino."

    def help(self) -> list[str]:
        return ["Type a number or a game's name. buy 500 gets 500 more coconuts from the cashier."]

    def _balances(self) -> list[str]:
        return [has(player.name, player.balance) for player in self.casino.party.members]


class RulesRoom(Hall):
    PHASE = "rules"

    def __init__(self, casino: Casino, game: AnyGame) -> None:
        super().__init__(casino)
        self._game = game
        self._table = casino.tables.first(game)

    @property
    def _rules(self) -> TableRules:
        return self.casino.tables.rules(self._game, self._table)

    def arrive(self, *first: str) -> Answer:
        return Answer(self, [*first, *rules_aloud(self._rules)])

    def hear(self, word: str, rest: str) -> Answer:
        match word:
            case "" | "sit" | "bet" | "deal" | "roll":
                return self._sit(word, rest)
            case "lobby":
                return Lobby(self.casino).arrive()
            case "rules" | "set" if rest or word == "set":
                changes = self._rules.read_rule_string(rest) if word == "rules" else dict([parse_change(rest)])
                self.casino.tables.edit(self._rules.changed(changes))
            case "save":
                self._table = self.casino.tables.save(self._game, self._rules, rest)
                return self.arrive(f"Saved as {self._table}.")
            case "rename":
                self._table = self.casino.tables.rename(self._game, self._table, rest)
                return self.arrive(f"Renamed to {self._table}.")
            case "delete":
                self.casino.tables.delete(self._game, slug(rest))
                if self._table == slug(rest):
                    self._table = self.casino.tables.first(self._game)
                return self.arrive(f"Deleted {slug(rest)}.")
            case "rules" | "look":
                pass
            case _:
                self._choose_table(word, rest)
        return self.arrive()

    def _choose_table(self, word: str, rest: str) -> None:
        tables = self.casino.tables.of(self._game)
        name = slug(rest if word == "table" else f"{word} {rest}")
        if name in tables:
            self._table = name
        elif word == "table":
            raise Refused(f"There is no table {quoted(rest)}. {suggestion(name, tables)}")
        else:
            raise Refused(f"{quoted(word)} is not one of the choices. {suggestion(word, [*self.legal(), *tables])}")

    def _sit(self, word: str, rest: str) -> Answer:
        """A table's own command sits down first."""
        seated = sit_down(self.casino, self._game, self._table)
        if word in ("", "sit") or seated.over:
            return seated
        played = answer_line(seated.room, f"{word} {rest}", coaching=self.coaching)
        if played.error:
            seated.room.leave()
            raise Refused(played.error)
        return replace(played, lines=[*seated.lines, *played.lines])

    def legal(self) -> list[str]:
        return ["sit", "table", "set", "lobby"]

    def prompt(self) -> str:
        others = [name for name in self.casino.tables.of(self._game) if name != self._table]
        return f"An empty line sits down. For another table, type {listed(others, 'or')}."

    def help(self) -> list[str]:
        settings = self._rules.settings()
        whole = f"rules {self._rules.rule_string} sets a whole game. " if self._rules.rule_string else ""
        return [
            "sit sits down, table NAME changes tables, set KEY=VALUE changes a setting, and lobby goes back.",
            f"{whole}save NAME keeps this table as your own, rename NAME renames it, and delete NAME deletes one.",
            f"The settings are {listed([f'{key}={text}' for key, text in settings.items()])}.",
        ]
