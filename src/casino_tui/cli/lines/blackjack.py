"""The blackjack table in lines."""

import re
from collections.abc import Sequence
from dataclasses import replace

from casino_tui.blackjack.cards import total
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.rules import MAX_SPOTS
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.blackjack.state import Event, Game
from casino_tui.blackjack.view import Hand, Seat, SideStake, View
from casino_tui.cli.lines.coach import LineCoach
from casino_tui.cli.lines.room import Answer
from casino_tui.cli.lines.table import TableRoom
from casino_tui.errors import Refused
from casino_tui.money import format_amount, parse_amount, to_number
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.blackjack import play as words

_SAID = {
    "insurance": Move.INSURE,
    "no insurance": Move.DECLINE,
    "hit me": Move.HIT,
    "stay": Move.STAND,
    "double down": Move.DOUBLE,
}


class BlackjackRoom(TableRoom[Game, View, Command, Event]):
    GO = Move.DEAL

    def play(self, word: str, rest: str) -> Answer:
        if word in LineCoach.COMMANDS:
            return Answer(self, self._coach.command(word, rest, self.sitting.view))
        if word in ("join", "leave"):
            return self.reseat(word, rest)
        word, rest = _as_a_command(self.sitting.view, word, rest)
        if word not in tuple(Move):
            raise self.unknown(word)
        command = _command(Move(word), rest)
        before = self.sitting.view
        answer = self.told(self.sitting.do(command))
        after = self.sitting.view
        mode = self.casino.preferences.coach if self.coaching else "off"
        if mode != "off" and (fault := self._coach.fault(before, command, after)):
            answer = replace(answer, lines=[f"Coach: {fault}", *answer.lines])
        if mode == "before" and (after.in_play or (after.phase is Phase.SETTLED and self._coach.counts)):
            answer = replace(answer, lines=[*answer.lines, *self.hint().lines])
        return answer

    def hint(self) -> Answer:
        lines, found = self._coach.hint(self.sitting.view)
        return Answer(self, lines, extra={"hint": found})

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
        return [*lines, f"Also: {LineCoach.HELP} Between rounds: join NAME, leave NAME."]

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
    def _coach(self) -> LineCoach:
        return LineCoach(self.casino)


def _as_a_command(view: View, word: str, rest: str) -> tuple[str, str]:
    """What players say at a table, in the commands' own words."""
    said = f"{word} {rest}".lower().replace("-", " ").strip().removeprefix("take ")
    if said == "even money":
        _check_even_money(view)
        return Move.INSURE, ""
    if said == "rescue" and view.in_play and view.hand.doubled:
        return Move.SURRENDER, ""
    return (_SAID[said], "") if said in _SAID else (word, rest)


def _check_even_money(view: View) -> None:
    if view.phase is not Phase.INSURANCE:
        raise Refused("Even money is insurance on a blackjack, and that is not on offer now.")
    if not all(hand.natural for hand in view.seat.hands):
        raise Refused("Even money is for a blackjack. Type insure or decline.")
    if view.rules.blackjack_pays != "3:2" or view.rules.natural_always_wins:
        raise Refused("At this table, an insured blackjack does not come to even money. Type insure or decline.")


def _command(move: Move, rest: str) -> Command:
    if move is Move.SPOTS and rest:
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
    return [_hand(hand) | {"spot": hand.spot} for hand in hands if hand.bet or hand.free]


def _hand(hand: Hand) -> dict[str, object]:
    points, soft = hand.total
    return {
        "cards": hand.cards,
        "total": points,
        "soft": soft,
        "bet": to_number(hand.bet),
        "free": to_number(hand.free),
        "result": hand.result,
        "reason": hand.reason,
    }
