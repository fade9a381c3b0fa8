"""The bets that are made for a player who wants them: the pass line, odds, and what a system proposes."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING

from casino_tui.casino.casino import Casino
from casino_tui.casino.sitting import Sitting
from casino_tui.craps.bets import BETS, ODDS_BEHIND, Family
from casino_tui.craps.limits import least, most, why_closed
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.payout import unit
from casino_tui.craps.state import Event, Game, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money
from casino_tui.table import Phase

if TYPE_CHECKING:  # It loads the Lab.
    from casino_tui.tui.craps.felt.following import Follower


class StandingBets:
    """The events of the bets that it makes come one by one, so that those that were saved can be shown."""

    def __init__(self, sitting: Sitting[Game, View, Command, Event], casino: Casino) -> None:
        self._sitting, self._casino = sitting, casino
        self.follower: Follower | None = None
        self.line_bet_for: set[str] = set()
        """The players whose pass line holds the minimum that was bet for them, untouched."""

    def proposal(self, view: View) -> tuple[list[Command], dict[str, Money]]:
        return self.follower.proposal(view) if self.follower else ([], {})

    def accept(self) -> Iterator[Event]:
        for command in self.follower.accept(self._sitting.view) if self.follower else ():
            yield from self._sitting.do(command)

    def set_out(self) -> Iterator[Event]:
        """On sitting down, or after the player has chosen anew."""
        followers = [self.follower.name] if self.follower else []
        yield from self._take_back_line(followers if self._casino.preferences.auto_pass else list(self.line_bet_for))
        yield from self._bet(None)

    def after(self, before: View, events: Sequence[Event]) -> Iterator[Event]:
        """`events` led on from that view."""
        view = self._sitting.view
        if self.follower:
            self.follower.saw(events)
        if any(event.bet == "pass" for event in events):
            self.line_bet_for.discard(view.name)
        if before.phase is Phase.LEFT or any(event.kind is Kind.ROLL for event in events):
            self.line_bet_for.clear()
            yield from self._bet(events)
        elif len(view.seats) > len(before.seats):
            yield from self._bet(())
        elif "dont-pass" in view.stakes:
            yield from self._take_back_line([view.name])

    def _bet(self, roll: Sequence[Event] | None) -> Iterator[Event]:
        """After a roll, odds go only behind the bets that it gave a number. Otherwise they go behind all."""
        sitting, preferences = self._sitting, self._casino.preferences
        for seat, player in enumerate(sitting.view.seats):
            if self.follower and self.follower.name == player.name:
                continue
            for flat in ODDS_BEHIND if roll is None else _given_a_number(roll, seat):
                if odds := _odds_bet(sitting.view.turned_to(seat), flat, preferences.standing_odds):
                    yield from sitting.do(odds)
            if preferences.auto_pass and (line := _line_bet(sitting.view.turned_to(seat))):
                yield from sitting.do(line)
                self.line_bet_for.add(player.name)

    def _take_back_line(self, names: Iterable[str]) -> Iterator[Event]:
        unwanted = self.line_bet_for.intersection(names)
        self.line_bet_for -= unwanted
        for place, seat in enumerate(self._sitting.view.seats):
            if seat.name in unwanted and "pass" in seat.stakes:
                yield from self._sitting.do(Command(Move.TAKE, "pass", seat=place))


def _line_bet(view: View) -> Command | None:
    """The minimum on the pass line at a come-out, unless the player is on the don't side."""
    dont_side = any(BETS[name].dont and BETS[name].family is Family.LINE for name in (*view.stakes, *view.last_bets))
    if view.point or "pass" in view.stakes or dont_side:
        return None
    bet = Command(Move.BET, "pass", view.rules.min_bet, seat=view.turn)
    return None if objection(view, bet) else bet


def _given_a_number(events: Sequence[Event], seat: int) -> Iterable[str]:
    """The flat bets that this roll may have given a number. Odds that were taken down from the others stay down."""
    for event in events:
        if event.outcome and event.outcome.to and event.seat == seat:
            yield event.outcome.to
        elif event.kind is Kind.PUCK:
            yield from ("pass", "dont-pass")


def _odds_bet(view: View, flat: str, multiple: int) -> Command | None:
    """Odds of this multiple, in an amount that pays in full, as far as the table and the player's coconuts allow."""
    name = ODDS_BEHIND[flat]
    if not multiple or why_closed(view, name):
        return None
    step, now = unit(BETS[name], view.point), view.amount(name)
    wanted = ceil(Fraction(most(view, name, multiple), step)) * step
    total = min(wanted, most(view, name), now + view.balance) // step * step
    return Command(Move.BET, name, total - now, seat=view.turn) if total > now and total >= least(view, name) else None
