"""The craps table in lines."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.cli.lines.room import Answer
from casino_tui.cli.lines.table import TableRoom
from casino_tui.craps.bets import TRAVELLED_FROM, needs_faces
from casino_tui.craps.moves import Command, Move, legal_moves
from casino_tui.craps.names import look_up_target, parse_target, tidy
from casino_tui.craps.state import Event, Game
from casino_tui.craps.view import Call, Seat, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, parse_amount, to_number
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.craps import play as words


class CrapsRoom(TableRoom[Game, View, Command, Event]):
    GO = Move.ROLL

    def arrive(self) -> Answer:
        """Everyone in the party sits down, or is told why not."""
        answer = super().arrive()
        seated = [seat.name for seat in self.sitting.view.seats]
        lines = []
        for name in [member.name for member in self.casino.party.members if member.name not in seated]:
            try:
                self.sitting.join(name)
                lines.append(f"{name} joins.")
            except Refused as refusal:
                lines.append(f"{name} sits this one out. {refusal}")
        return replace(answer, lines=[*answer.lines, *lines], sent_away=self.sitting.view.phase is Phase.LEFT)

    def told(self, events: Sequence[Event], *first: str) -> Answer:
        return replace(super().told(events, *first), turns_on_faces=needs_faces(self.sitting.view.bets))

    def usage(self) -> dict[str, str]:
        if not self.sitting.view.full:
            return super().usage()
        named = {move: f"{move} [NAME]" for move in ("off", "on", "auto")}
        named |= {move: f"{move} NAME AMOUNT" for move in ("bet", "make")}
        return named | {
            "take": "take NAME [AMOUNT]",
            "press": "press NAME",
            "power": "power NAME",
            "inside": "inside CHIP",
            "across": "across CHIP",
        }

    def play(self, word: str, rest: str) -> Answer:
        if word in ("join", "leave"):
            return self.reseat(word, rest)
        if word not in tuple(Move):
            raise self.unknown(word)
        move = Move(word)
        if move is Move.TAKE and (not rest or self._names_a_bet(rest)):
            command = Command(move, rest or None)
        elif move in (Move.BET, Move.MAKE, Move.TAKE):
            command = self._with_amount(move, rest)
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
        if not view.others:
            return [*words.table(view), words.situation(view), has(view.name, view.balance)]
        seats = [view.turned_to(seat) for seat in range(len(view.seats))]
        lines = [line for own in seats for line in (has(own.name, own.balance), *words.table(own))]
        return [*lines, f"{seats[view.shooter].name} has the dice.", words.situation(view)]

    def help(self) -> list[str]:
        if not self.sitting.view.full:
            return super().help()
        return [
            *super().help(),
            "NAME is a bet, like place-6, or a group: inside, outside or across.",
            "To share the dice: join PLAYER, leave PLAYER, and next for the next player to bet.",
        ]

    def moves(self) -> Sequence[str]:
        return legal_moves(self.sitting.view)

    def prompt(self) -> str:
        view = self.sitting.view
        if view.phase is Phase.SETTLED:
            return self.after_round()
        point = f"The point is {view.point}" if view.point else "Coming out"
        money = f"{format_amount(view.on_table)} on the table, {format_amount(view.balance)} in hand"
        if view.others:
            money = f"{view.name} has {money}"
        return f"{point}. {money}. {'Roll' if view.phase is Phase.PLAYING else 'Bet or roll'}?"

    def state(self) -> dict[str, object]:
        view = self.sitting.view
        return {
            "phase": view.phase,
            "table": view.rules.name,
            "turn": view.turn,
            "shooter": view.shooter,
            "point": view.point,
            "dice": view.dice,
            "legal": self.legal(),
            "players": [_player(seat) for seat in view.seats],
        }

    def _names_a_bet(self, text: str) -> bool:
        """All of it: "come 12" does at a crapless table, and elsewhere is 12 coconuts on the come."""
        name = look_up_target(tidy(text))
        return name is not None and not (name in TRAVELLED_FROM and not self.sitting.view.rules.offers(name))

    def _with_amount(self, move: Move, text: str) -> Command:
        """Names and amounts may both hold spaces, as in "place 6 1 200", so each place to cut is tried."""
        if not text[:1].isalpha():
            return Command(move, amount=parse_amount(text))
        parts, rules = text.split(" "), self.sitting.view.rules
        readings: list[tuple[str, Money]] = []
        bad_amount = None
        for cut in range(1, len(parts) + 1):
            if name := look_up_target(tidy(" ".join(parts[:cut]))):
                amount = " ".join(parts[cut:])
                try:
                    readings.append((name, 0 if move is Move.MAKE and amount == "0" else parse_amount(amount)))
                except Refused as refusal:
                    bad_amount = bad_amount if bad_amount and cut == len(parts) else refusal
        if len(readings) > 1 and (move is not Move.BET or rules.takes_puts(readings[1][0])):
            first, second = (f"{move} {name} {amount // COCONUT}" for name, amount in readings[:2])
            raise Refused(f"That could mean {first}, or {second}. Type one of those.")
        if readings:
            return Command(move, *readings[0])
        if bad_amount:
            raise bad_amount
        if self.sitting.view.full or len(parts) > 1:
            parse_target(text if move is Move.TAKE else " ".join(parts[:-1]) or text)
        return Command(move, amount=parse_amount(text))


def _player(seat: Seat) -> dict[str, object]:
    return {
        "name": seat.name,
        "balance": to_number(seat.balance),
        "on_table": to_number(seat.on_table),
        "bets": {name: to_number(amount) for name, amount in seat.bets.items()},
        "calls": {name: stake.call for name, stake in seat.stakes.items() if stake.call is not Call.AUTO},
    }
