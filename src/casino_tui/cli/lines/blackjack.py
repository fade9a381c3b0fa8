"""The blackjack table in lines."""

import re
from collections.abc import Sequence
from dataclasses import replace

from casino_tui.blackjack.cards import total
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.rules import MAX_SPOTS
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.blackjack.state import Event
from casino_tui.blackjack.view import Hand, Seat, SideStake
from casino_tui.casino.blackjack import BlackjackSitting
from casino_tui.casino.preferences import COACH_MODES
from casino_tui.cli.lines.room import Answer
from casino_tui.cli.lines.table import Table
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused, quoted
from casino_tui.money import COCONUT, format_amount, format_coconuts, parse_amount, to_number
from casino_tui.names import parse_name
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.blackjack import play as words
from casino_tui.words.blackjack.advice import hint, mistake
from casino_tui.words.grammar import listed

_CHOICES = {"coach": COACH_MODES, "standard": tuple(each.value for each in Standard)}


class BlackjackTable(Table[Event]):
    GO = Move.DEAL
    sitting: BlackjackSitting

    def play(self, word: str, rest: str) -> Answer:
        if word in _CHOICES:
            return self._choose(word, rest.lower())
        if word in ("join", "leave"):
            if not rest:
                raise Refused(f"Say who, as in: {word} Ann. To get up from the table, type lobby or quit.")
            return self._reseat(word, parse_name(rest))
        if word not in tuple(Move):
            raise self.unknown(word)
        command = _command(Move(word), rest)
        before = self.sitting.view
        answer = self.told(self.sitting.do(command))
        mode = self.casino.preferences.coach if self.coaching else "off"
        if mode != "off" and before.in_play and (slip := mistake(advise(before, self._standard), command)):
            answer = replace(answer, lines=[f"Coach: {slip}", *answer.lines])
        if mode == "before" and self.sitting.view.in_play:
            answer = replace(answer, lines=[*answer.lines, *self.hint().lines])
        return answer

    def hint(self) -> Answer:
        view = self.sitting.view
        if not view.in_play:
            raise Refused("The coach speaks once the cards are dealt.")
        advice = advise(view, self._standard)
        found: dict[str, object] = {
            "best": advice.best.move,
            "ev": {move: worth / COCONUT for move, worth in advice.values.items()},
        }
        if advice.best.amount:
            found["amount"] = to_number(advice.best.amount)
        return Answer(self, hint(view, advice), extra={"hint": found})

    def tell(self, event: Event) -> str | None:
        return words.tell(event)

    def look(self) -> list[str]:
        view = self.sitting.view
        return [*words.table(view), *(has(seat.name, seat.balance) for seat in view.people)]

    def moves(self) -> Sequence[str]:
        return legal_moves(self.sitting.view)

    def prompt(self) -> str:
        view = self.sitting.view
        if view.in_play:
            return f"{words.situation(view)} {words.question(view)}"
        if view.phase is Phase.SETTLED:
            return self.after_round()
        seat = view.seat
        return f"{seat.name} bets {words.bets(seat)}, with {format_amount(seat.balance)} in hand. Bet or deal?"

    def usage(self) -> dict[str, str]:
        return super().usage() | {"spots": "spots NUMBER"}

    def help(self) -> list[str]:
        view, lines = self.sitting.view, super().help()
        if view.rules.double == "raise" and Move.DOUBLE in self.moves():
            lines.append("double AMOUNT adds that much, up to twice the bet.")
        if view.rules.side_bets and not view.in_play:
            lines.append(f"Side bets: {', '.join(f'bet {bet} AMOUNT' for bet in SideBet)}.")
        choices = "; ".join(f"{key} {listed(values, 'or')}" for key, values in _CHOICES.items())
        return [*lines, f"Also: {choices}. Between rounds: join NAME, leave NAME."]

    def state(self) -> dict[str, object]:
        view = self.sitting.view
        dealer_cards = [*view.dealer, None] if view.hole_down else view.dealer
        return {
            "phase": view.phase,
            "table": view.rules.name,
            "turn": view.turn,
            "hand": view.hand_index,
            "legal": self.legal(),
            "players": [_player(seat) for seat in view.people],
            "others": [{"name": seat.name, "hands": _hands(seat)} for seat in view.seats if seat.computer],
            "dealer": {"cards": dealer_cards, "total": total(view.dealer).points},
        }

    @property
    def _standard(self) -> Standard:
        return self.casino.preferences.held_to

    def _choose(self, key: str, choice: str) -> Answer:
        if choice not in _CHOICES[key]:
            raise Refused(f"After {key}, say {listed(_CHOICES[key], 'or')}.")
        self.casino.prefer(**{key: choice})  # type: ignore[arg-type]
        return Answer(self, [f"{key.capitalize()}: {choice}."])

    def _reseat(self, word: str, name: str) -> Answer:
        party = self.casino.party
        if self.sitting.view.in_play:
            raise Refused("Players join and leave between rounds.")
        player = party.find(name)
        if word == "leave":
            if not player or player.id not in party.ids:
                raise Refused(f"Nobody called {quoted(name)} is at the table.")
            return self.told(self.sitting.reseat(lambda: party.dismiss(player)), f"{player.name} leaves.")
        if player and player.id in party.ids:
            raise Refused(f"{player.name} is here already, with {format_coconuts(player.balance)}.")
        return self.told(self.sitting.reseat(lambda: party.admit([name])), f"{player.name if player else name} joins.")


def _command(move: Move, rest: str) -> Command:
    if move is Move.SPOTS:
        if not re.fullmatch("[0-9]{1,3}", rest):
            raise Refused(f"Say how many spots, from 1 to {MAX_SPOTS}, as in: spots 2.")
        return Command(move, spots=int(rest))
    if move is Move.BET and (named := re.match(r"(?i)(pairs?|21 ?\+ ?3)(?: |$)", rest)):
        side = SideBet.PAIRS if named[1][0].isalpha() else SideBet.THREE_CARDS
        return Command(move, parse_amount(rest[named.end() :]), side)
    if rest and move not in (Move.BET, Move.DOUBLE):
        raise Refused(f"{move.capitalize()} takes nothing after it.")
    return Command(move, parse_amount(rest) if rest or move is Move.BET else None)


def _player(seat: Seat) -> dict[str, object]:
    return {
        "name": seat.name,
        "balance": to_number(seat.balance),
        "on_table": to_number(seat.on_table),
        "insurance": to_number(seat.insurance),
        "hands": _hands(seat),
        "side_bets": {stake.bet: _side_bet(stake) for stake in seat.side_bets},
    }


def _side_bet(stake: SideStake) -> dict[str, object]:
    return {"bet": to_number(stake.amount), "line": stake.payline or None, "net": stake.net and to_number(stake.net)}


def _hands(seat: Seat) -> list[dict[str, object]]:
    hands = seat.hands or [Hand(seat.bet, spot=spot) for spot in range(seat.spots)]
    return [_hand(hand) | {"spot": hand.spot} for hand in hands if hand.bet]


def _hand(hand: Hand) -> dict[str, object]:
    points, soft = hand.total
    return {"cards": hand.cards, "total": points, "soft": soft, "bet": to_number(hand.bet), "result": hand.result}
