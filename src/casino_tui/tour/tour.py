"""A player's Tour as it is saved: the run, the shelf and the bests."""

from dataclasses import dataclass, field, replace

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused
from casino_tui.store.challenges import SavedChallenge
from casino_tui.store.codec import Codec
from casino_tui.tour.bests import Bests
from casino_tui.tour.old import OldTour
from casino_tui.tour.places import CHARMS, LEVELS, PLACES, RISES, STOPS
from casino_tui.tour.run import Run, new_code, parse_code


@dataclass(frozen=True, slots=True)
class Progress:
    run: Run | None = None
    shelf: tuple[str, ...] = ()
    """As it was when the run began."""
    bests: Bests = field(default_factory=Bests)


def _is_whole(progress: Progress) -> bool:
    """Whether all that it names is known to this version."""
    if not (run := progress.run):
        return True
    keys = {*progress.shelf, *(key for choice in run.choices for key in (choice.taken, *choice.offers))}
    places = {run.boss_key, run.place_key or run.boss_key, *(visit.place for visit in run.visits)}
    return (
        keys <= {*CHARMS, *PLACES}
        and places <= PLACES.keys()
        and 1 <= run.level <= len(LEVELS)
        and len(run.route) == STOPS
        and set(run.route) <= RISES.keys()
    )


class Tour:
    """The lead player's. Nothing is answered until it is saved."""

    def __init__(self, casino: Casino) -> None:
        self.casino = casino
        database, player = casino.database, casino.party.lead.id
        self._saved = SavedChallenge(database, player, "tour-with-charms", Codec(Progress, _is_whole), "Tour")
        self._old = SavedChallenge(database, player, "tour", Codec(OldTour, OldTour.is_whole))
        self._progress = self._saved.value or Progress(self._old.value.carried_over() if self._old.value else None)

    @property
    def run(self) -> Run | None:
        """The tour under way, or else the last."""
        return self._progress.run

    @property
    def under_way(self) -> Run | None:
        return self.run if self.run and not self.run.over else None

    @property
    def shelf(self) -> tuple[str, ...]:
        """The keys of the charms that have ever been held."""
        return (*self._progress.shelf, *self.found)

    @property
    def found(self) -> tuple[str, ...]:
        """Those that this run has added to the shelf."""
        held = self.run.charms if self.run else ()
        return tuple(charm.key for charm in held if charm.key not in self._progress.shelf)

    @property
    def bests(self) -> Bests:
        return self._progress.bests

    @property
    def old_bests(self) -> Bests | None:
        """From before the Tour had charms."""
        old = self._old.value
        return old.bests if old and (old.bests.tours or old.bests.most_tables) else None

    @property
    def open_level(self) -> int:
        return min(self.bests.level + 1, len(LEVELS))

    def start(self, code: str | None = None, level: int | None = None) -> None:
        """In place of any tour under way. The usual level is the highest that is open, but 1 for a friend's code."""
        if level is None:
            level = self.open_level if code is None else 1
        if not 1 <= level <= len(LEVELS):
            raise Refused(f"The levels go from 1 to {len(LEVELS)}.")
        run = Run.begin(new_code(self.casino.new_chance("tour")) if code is None else parse_code(code), level)
        if self.under_way:
            self.give_up()
        self._store(Progress(run, self.shelf, self.bests))

    def choose(self, number: int) -> None:
        self.save(self.playing().choose(number))

    def give_up(self) -> None:
        self.save(replace(self.playing(), given_up=True))

    def save(self, run: Run) -> None:
        self._store(replace(self._progress, run=run, bests=self.bests.after(run)))

    def _store(self, progress: Progress) -> None:
        with self.casino.database.transaction():
            self._saved.save(progress)
            if (old := self._old.value) and old.under_way:
                self._old.save(OldTour(bests=old.bests))
        self._progress = progress

    def playing(self) -> Run:
        if not self.under_way:
            raise Refused("No tour is under way. Start another.")
        return self.under_way
