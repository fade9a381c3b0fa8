"""One tour, as a value: what its code holds in store, what was chosen, and how each table went."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from casino_tui.blackjack import state as blackjack
from casino_tui.chance import Chance
from casino_tui.charm import Charm
from casino_tui.craps import state as craps
from casino_tui.errors import Refused, quoted
from casino_tui.money import Money
from casino_tui.tour.places import (
    BLACKJACK,
    BOSSES,
    CHARMS,
    FIRST_PURSE,
    LEAST_RISE,
    LEVELS,
    PLACES,
    RISES,
    STOPS,
    Place,
    rises,
)

T = TypeVar("T")
MAX_CODE = 20
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without those that look alike."""


@dataclass(frozen=True, slots=True)
class Choice:
    stop: int
    offers: tuple[str, ...]
    """The keys of charms, or of places."""
    taken: str


@dataclass(frozen=True, slots=True)
class Visit:
    """A table that has been played to its end."""

    stop: int
    place: str
    won: bool
    purse: Money
    goal: Money
    rounds: int


class Rolled(NamedTuple):
    """The table just before a roll."""

    point: int | None
    bets: dict[str, Money]
    purse: Money


@dataclass(frozen=True, slots=True)
class Play:
    """The game at one table, and its rounds so far."""

    cards: blackjack.Game | None = None
    hands: tuple[blackjack.Round, ...] = ()
    dice: craps.Game | None = None
    rolls: tuple[Rolled, ...] = ()

    @property
    def rounds(self) -> int:
        return len(self.hands) + len(self.rolls)


@dataclass(frozen=True, slots=True)
class Run:
    code: str
    level: int
    route: tuple[str, ...]
    """The game at each stop."""
    boss_key: str
    purse: Money = FIRST_PURSE
    """As it stood after the last round, with any bets on the table."""
    choices: tuple[Choice, ...] = ()
    visits: tuple[Visit, ...] = ()
    place_key: str | None = None
    play: Play = Play()
    last_play: Play = Play()
    """That of the last visit."""
    given_up: bool = False
    carried_over: bool = False
    """It began before the Tour had codes, so its own does not tell it."""

    @staticmethod
    def begin(code: str, level: int) -> "Run":
        """It opens at blackjack, the better known. Five tables are of the boss's game, the last two among them."""
        boss = _shuffled(BOSSES, code, "boss")[0]
        [other] = RISES.keys() - {boss.game}
        middle = [boss.game] * 3 + [other] * 2
        middle.remove(BLACKJACK)
        return Run(code, level, (BLACKJACK, *_shuffled(middle, code, "route"), boss.game, boss.game), boss.key)

    @property
    def tables_won(self) -> int:
        return sum(visit.won for visit in self.visits)

    @property
    def stop(self) -> int:
        """From 1."""
        return min(self.tables_won + 1, STOPS)

    @property
    def spare(self) -> bool:
        """Whether a table may still be missed, and tried again."""
        return self.tables_won == len(self.visits)

    @property
    def over(self) -> Literal["won", "lost"] | None:
        if self.tables_won == STOPS:
            return "won"
        return "lost" if self.given_up or len(self.visits) - self.tables_won > 1 else None

    @property
    def boss(self) -> Place:
        return PLACES[self.boss_key]

    @property
    def charms(self) -> tuple[Charm, ...]:
        return tuple(CHARMS[choice.taken] for choice in self.choices if choice.taken in CHARMS)

    @property
    def working(self) -> tuple[Charm, ...]:
        """The charms that count at this table."""
        return self.place.working(self.charms) if self.place else ()

    @property
    def brought(self) -> Money:
        """The purse on coming to this stop."""
        return next((it.purse for it in self.visits if it.won and it.stop == self.stop - 1), FIRST_PURSE)

    @property
    def goals(self) -> tuple[Money, ...]:
        """What a table is won with beyond its goal counts towards the next, but for half of its rise at most."""
        left_with = {visit.stop: visit.purse for visit in self.visits if visit.won}
        goals, planned, purse = [], FIRST_PURSE, FIRST_PURSE
        for stop, rise in enumerate(rises(self.route, self.boss, LEVELS[self.level - 1]), 1):
            planned += rise
            goals.append(max(planned, purse + rise // 2, purse + LEAST_RISE))
            purse = left_with.get(stop, goals[-1])
        return tuple(goals)

    @property
    def goal(self) -> Money:
        return self.goals[self.stop - 1]

    @property
    def place(self) -> Place | None:
        """The table to play. There is none while there is a choice, or once the tour is over."""
        if self.over or len(self.charms) < self.stop:
            return None
        return self.boss if self.stop == STOPS else PLACES.get(self.place_key or "")

    @property
    def rounds(self) -> int:
        """That this table lasts. Until it is chosen, the fewest of any that it may be."""
        return min(map(self.rounds_at, [self.place] if self.place else self._places()))

    @property
    def rounds_left(self) -> int:
        return 0 if self.over else self.rounds - self.play.rounds

    def rounds_at(self, place: Place) -> int:
        return round(place.rounds * LEVELS[self.level - 1].share_of_rounds)

    @property
    def offers(self) -> tuple[Charm | Place, ...]:
        if self.over or self.place:
            return ()
        return self._charms() if len(self.charms) < self.stop else self._places()

    @property
    def chance(self) -> Chance:
        """For this table's cards or dice."""
        return Chance.seeded(f"tour {self.code} table {len(self.visits)} {self.place_key}")

    def choose(self, number: int) -> "Run":
        """Take an offer, counting from 1."""
        offers = tuple(offer.key for offer in self.offers)
        if not offers:
            raise Refused("There is nothing to choose now.")
        if not 1 <= number <= len(offers):
            raise Refused(f"Choose a number from 1 to {len(offers)}.")
        taken = offers[number - 1]
        choices = (*self.choices, Choice(self.stop, offers, taken))
        return replace(self, choices=choices, place_key=taken if taken in PLACES else self.place_key)

    def left_table(self) -> "Run":
        """After a first miss, the purse is as it was brought."""
        assert self.place
        visit = Visit(self.stop, self.place.key, self.purse >= self.goal, self.purse, self.goal, self.play.rounds)
        run = replace(self, visits=(*self.visits, visit), place_key=None, play=Play(), last_play=self.play)
        return run if visit.won or run.over else replace(run, purse=self.brought)

    def _charms(self) -> tuple[Charm, ...]:
        """For the next table's game. A tour that was carried over is owed some for earlier tables too."""
        held = self.charms
        game = next(it for it in self.route[len(held) :] if it in self.route[self.stop - 1 :])
        order = _shuffled(CHARMS.values(), self.code, f"charm {len(held)}")
        return tuple(charm for charm in order if charm.game == game and charm not in held)[:3]

    def _places(self) -> tuple[Place, ...]:
        """Those not yet won at."""
        if self.stop == STOPS or self.place_key:
            return (PLACES[self.place_key or self.boss_key],)
        game, won = self.route[self.stop - 1], {visit.place for visit in self.visits if visit.won}
        order = _shuffled(PLACES.values(), self.code, f"place {self.stop}")
        return tuple(place for place in order if place.game == game and not place.boss and place.key not in won)[:2]


def parse_code(typed: str) -> str:
    code = unicodedata.normalize("NFKC", typed[: 4 * MAX_CODE]).strip()
    if not re.fullmatch(f"[A-Za-z0-9]{{1,{MAX_CODE}}}", code):
        raise Refused(f"{quoted(typed)} is not a tour's code, which is up to {MAX_CODE} letters and digits.")
    return code.upper()


def new_code(chance: Chance) -> str:
    return "".join(chance.shuffle(_CODE_LETTERS)[0][:6])


def _shuffled(items: Iterable[T], code: str, purpose: str) -> list[T]:
    return Chance.seeded(f"tour {code} {purpose}").shuffle(items)[0]
