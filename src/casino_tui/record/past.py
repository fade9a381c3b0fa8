"""Finished rounds, read back from the store as they were played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from casino_tui.blackjack import facts
from casino_tui.blackjack import rules as blackjack_rules
from casino_tui.blackjack import state as blackjack_state
from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.view import Seat, View
from casino_tui.craps import rules as craps_rules
from casino_tui.craps import state as craps_state
from casino_tui.craps import view as craps_view
from casino_tui.craps.replay import replay
from casino_tui.money import Money
from casino_tui.odds.analysis import OUTSIDE_A_HAND
from casino_tui.store import grades, rounds
from casino_tui.store.cache import BadCache
from casino_tui.store.codec import Codec
from casino_tui.store.database import Database
from casino_tui.store.faults import TooNew
from casino_tui.store.rounds import ALL, SCOPES, Stored

_PAGE = 500
_LATEST_TIME = 2**34
"""Centuries off, and still a date on every system."""


@dataclass(frozen=True, slots=True)
class PastBlackjack:
    stored: Stored
    rules: blackjack_rules.Rules
    steps: tuple[tuple[View, Command, tuple[blackjack_state.Event, ...]], ...]
    """From the deal on: each command, with the view it was made from and what it led to."""

    @property
    def events(self) -> list[blackjack_state.Event]:
        return [event for _, _, events in self.steps for event in events]

    @property
    def end(self) -> View:
        return self.steps[-1][2][-1].view

    @property
    def seat(self) -> Seat:
        """This player's, at the end."""
        return self.end.seats[self.stored.seat]

    @property
    def net(self) -> Money:
        return self.seat.net

    @property
    def moves(self) -> list[tuple[View, Command]]:
        """This player's own, each with the view that it was made from."""
        return [(view, command) for view, command, _ in self.steps[1:] if view.turn == self.stored.seat]


@dataclass(frozen=True, slots=True)
class PastCraps:
    stored: Stored
    rules: craps_rules.Rules
    play: craps_state.Round

    @property
    def net(self) -> Money:
        return self.play.net

    @property
    def opening(self) -> craps_view.View:
        staked = sum(stake.cost for stake in self.play.stakes.values())
        in_hand = self.stored.balance - self.stored.net - staked
        return craps_view.View(self.rules, "", in_hand, stakes=self.play.stakes, marks=self.play.marks)

    def rolls(self) -> Iterator[tuple[craps_state.Event, ...]]:
        """What each roll led to."""
        return replay(self.opening, self.play)


Past: TypeAlias = PastBlackjack | PastCraps


def _read_blackjack(stored: Stored) -> PastBlackjack:
    rules = table_rules(stored.settings)
    return PastBlackjack(stored, rules, tuple(facts.replay(rules, Codec(blackjack_state.Round).decode(stored.play))))


def _read_craps(stored: Stored) -> PastCraps:
    return PastCraps(stored, _craps_rules(stored.settings), Codec(craps_state.Round).decode(stored.play))


_READERS: dict[str, Callable[[Stored], Past]] = {"blackjack": _read_blackjack, "craps": _read_craps}


def recall(stored: Stored) -> Past | None:
    """None for a round that is damaged. One from a newer version is refused."""
    if not (stored.intact and all(isinstance(amount, int) for amount in (stored.stake, stored.net, stored.balance))):
        return None
    try:
        past = _READERS[stored.game](stored)
        return past if past.net == stored.net and 0 <= stored.at < _LATEST_TIME else None
    except (LookupError, TypeError, ValueError):
        return None


def every_round(database: Database, player: int) -> Iterator[Past | None]:
    """In the order played, a page at a time, so that memory stays flat and no reader holds the file."""
    after = 0
    while found := rounds.page(database, player, after, _PAGE):
        yield from map(recall, found)
        after = found[-1].id


def how_many(database: Database, player: int) -> dict[str, int]:
    """By game and in all, graded or not. Only those that are not have to be counted."""
    graded = grades.reading(database, player, lambda: {it: grades.latest(database, player, it) for it in SCOPES})
    waiting = rounds.counts(database, player, graded[ALL].last_round)
    return {scope: graded[scope].rounds + waiting[scope] for scope in SCOPES}


def some_rounds(database: Database, player: int, game: str, skip: int, limit: int) -> list[Past | None]:
    """The rounds that follow the first `skip`, oldest first, with None for each that cannot be read."""

    def nearest() -> grades.Totals:
        return grades.totals_after(database, player, game, min(skip, grades.latest(database, player, game).rounds))

    graded = grades.reading(database, player, nearest)
    return list(map(recall, rounds.page(database, player, graded.last_round, limit, game, skip - graded.rounds)))


@lru_cache(16)
def table_rules(settings: str) -> blackjack_rules.Rules:
    return Codec(blackjack_rules.Rules).decode(settings)


@lru_cache(16)
def _craps_rules(settings: str) -> craps_rules.Rules:
    return Codec(craps_rules.Rules).decode(settings)


def graded_rules(database: Database, rules: int) -> blackjack_rules.Rules:
    """The rules that some sums refer to by their id."""
    try:
        return table_rules(rounds.settings(database, rules))
    except (ValueError, TooNew):  # Neither was so when they were graded.
        raise BadCache from None


def same_game(rules: blackjack_rules.Rules) -> blackjack_rules.Rules:
    """These rules without what has no bearing on how a hand is played: those that are equal then share a chart."""
    usual = blackjack_rules.STRIP
    return replace(rules, **{key: getattr(usual, key) for key in OUTSIDE_A_HAND})
