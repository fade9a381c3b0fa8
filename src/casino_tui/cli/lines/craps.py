"""The craps table in lines."""

from collections.abc import Sequence
from typing import Any

from casino_tui.casino.craps import CrapsSitting
from casino_tui.cli.lines.room import Answer
from casino_tui.cli.lines.table import Table
from casino_tui.craps.moves import Command, Move, legal_moves
from casino_tui.craps.names import look_up, parse_bet_name, tidy
from casino_tui.craps.state import Event
from casino_tui.craps.view import Call
from casino_tui.errors import Refused
from casino_tui.money import format_amount, parse_amount, to_number
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.craps import play as words


class CrapsTable(Table):
    sitting: CrapsSitting

    def usage(self) -> dict[str, str]:
        if not self.sitting.view.full:
            return super().usage()
        named = {move: f"{move} NAME" for move in ("take", "off", "on", "auto", "press")}
        return named | {"bet": "bet NAME AMOUNT", "inside": "inside CHIP", "across": "across CHIP"}

    def play(self, word: str, rest: str) -> Answer:
        if word not in tuple(Move):
            raise self.unknown(word)
        move = Move(word)
        if move is Move.BET:
            command = self._bet(rest)
        elif move in (Move.INSIDE, Move.ACROSS):
            command = Command(move, amount=parse_amount(rest) if rest else None)
        else:
            command = Command(move, rest or None)
        return self.told(self.sitting.do(command))

    def hint(self) -> Answer:
        return Answer(self, words.hint(self.sitting.view).splitlines())

    def tell(self, event: Event) -> str | None:
        return words.tell(event)

    def look(self) -> list[str]:
        view = self.sitting.view
        return [*words.table(view), words.situation(view), has(view.name, view.balance)]

    def moves(self) -> Sequence[str]:
        return legal_moves(self.sitting.view)

    def prompt(self) -> str:
        view = self.sitting.view
        if view.phase is Phase.SETTLED:
            return self.after_round()
        point = f"The point is {view.point}" if view.point else "Coming out"
        money = f"{format_amount(view.on_table)} on the table, {format_amount(view.balance)} in hand"
        return f"{point}. {money}. {'Roll' if view.phase is Phase.PLAYING else 'Bet or roll'}?"

    def state(self) -> dict[str, Any]:
        view = self.sitting.view
        player = {
            "name": view.name,
            "balance": to_number(view.balance),
            "on_table": to_number(view.on_table),
            "bets": {name: to_number(amount) for name, amount in view.bets.items()},
            "calls": {name: view.call(name) for name in view.bets if view.call(name) is not Call.AUTO},
        }
        state = {"phase": view.phase, "table": view.rules.name, "turn": 0, "point": view.point, "dice": view.dice}
        return state | {"legal": self.legal(), "players": [player]}

    def _bet(self, text: str) -> Command:
        """Names and amounts may both hold spaces, as in "place 6 1 200", so each place to cut is tried."""
        if not text[:1].isalpha():
            return Command(Move.BET, amount=parse_amount(text))
        parts = text.split(" ")
        bad_amount = None
        for cut in range(1, len(parts) + 1):
            if name := look_up(tidy(" ".join(parts[:cut]))):
                try:
                    return Command(Move.BET, name, parse_amount(" ".join(parts[cut:])))
                except Refused as refusal:
                    bad_amount = bad_amount if bad_amount and cut == len(parts) else refusal
        if bad_amount:
            raise bad_amount
        if self.sitting.view.full or len(parts) > 1:
            parse_bet_name(" ".join(parts[:-1]) or text)
        return Command(Move.BET, amount=parse_amount(text))
