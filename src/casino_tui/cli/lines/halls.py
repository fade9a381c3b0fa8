"""The rooms on the way to a table: the entry, the lobby and the rules."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import GAMES
from casino_tui.casino.tables import TABLES
from casino_tui.cli.lines.blackjack import BlackjackTable
from casino_tui.cli.lines.craps import CrapsTable
from casino_tui.cli.lines.room import Answer, Room
from casino_tui.cli.options import parse_change
from casino_tui.errors import Refused, quoted
from casino_tui.money import format_coconuts, parse_amount
from casino_tui.settings import suggestion
from casino_tui.words import visit
from casino_tui.words.amounts import has
from casino_tui.words.grammar import listed
from casino_tui.words.rules import rules_aloud

_CHOICES = {"1": "craps", "2": "blackjack", "3": "leave"}
_FIRST_COMMANDS = ("bet", "deal", "roll")
"""Typed at the rules, these sit down first."""


def sit_down(casino: Casino, game: str, table: str | None = None) -> Answer:
    room = BlackjackTable if game == "blackjack" else CrapsTable
    return room(casino, casino.sit(GAMES[game], table), lobby=lambda: Lobby(casino).arrive()).arrive()


class Entry(Room):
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


class Lobby(Room):
    PHASE = "lobby"

    def arrive(self, *first: str) -> Answer:
        return Answer(self, [*first, "Main Selection Area.", *self._balances()])

    def hear(self, word: str, rest: str) -> Answer:
        choice = _CHOICES.get(word, word)
        if rest and choice != "buy":
            raise Refused(f"{quoted(f'{word} {rest}')} is not one of the choices.")
        if choice in TABLES:
            return RulesRoom(self.casino, choice).arrive()
        if choice == "leave":
            return Answer(self, quit=True)
        if choice == "buy":
            self.casino.party.buy_in(self.casino.party.lead, parse_amount(rest))
            return Answer(self, self._balances())
        raise Refused(f"{quoted(word)} is not one of the choices.")

    def legal(self) -> list[str]:
        return [*_CHOICES.values(), "buy"]

    def prompt(self) -> str:
        return "1 for craps, 2 for blackjack, 3 to leave the casino."

    def help(self) -> list[str]:
        return ["Type a number or a game's name. buy 500 gets 500 more coconuts from the cashier."]

    def _balances(self) -> list[str]:
        return [has(player.name, player.balance) for player in self.casino.party.members]


class RulesRoom(Room):
    PHASE = "rules"

    def __init__(self, casino: Casino, game: str) -> None:
        super().__init__(casino)
        self._game = game
        self._table = casino.table(GAMES[game])

    def arrive(self) -> Answer:
        return Answer(self, rules_aloud(self._game, self.casino.rules(GAMES[self._game], self._table)))

    def hear(self, word: str, rest: str) -> Answer:
        tables = TABLES[self._game]
        if word == "table" or word in tables:
            if (name := rest.lower() or word) not in tables:
                raise Refused(f"There is no table {quoted(rest)}. {suggestion(rest.lower(), tables)}")
            self._table = name
            return self.arrive()
        if word == "set":
            self.casino.edit(
                self._game, self.casino.rules(GAMES[self._game], self._table).changed(dict([parse_change(rest)]))
            )
            return self.arrive()
        if word == "lobby":
            return Lobby(self.casino).arrive()
        if word in ("rules", "look"):
            return self.arrive()
        if word not in ("", "sit", *_FIRST_COMMANDS):
            raise Refused(f"{quoted(word)} is not one of the choices. {suggestion(word, [*self.legal(), *tables])}")
        seated = sit_down(self.casino, self._game, self._table)
        if word in ("", "sit") or seated.over:
            return seated
        played = seated.room.answer(f"{word} {rest}", coaching=self.coaching)
        if played.error:
            seated.room.leave()
            raise Refused(played.error)
        return replace(played, lines=[*seated.lines, *played.lines])

    def legal(self) -> list[str]:
        return ["sit", "table", "set", "lobby"]

    def prompt(self) -> str:
        others = [name for name in TABLES[self._game] if name != self._table]
        return f"An empty line sits down. For another table, type {listed(others, 'or')}."

    def help(self) -> list[str]:
        settings = self.casino.rules(GAMES[self._game], self._table).settings()
        return [
            "sit sits down, table NAME changes tables, set KEY=VALUE changes a setting, and lobby goes back.",
            f"The settings are {listed([f'{key}={text}' for key, text in settings.items()])}.",
        ]
