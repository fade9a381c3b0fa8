"""The Tour as format 2 saved it, with six fixed tables and no charms."""

from dataclasses import dataclass, field, replace

from casino_tui.blackjack import state as blackjack
from casino_tui.chance import Chance
from casino_tui.craps import state as craps
from casino_tui.money import COCONUT, Money
from casino_tui.tour.bests import Bests
from casino_tui.tour.places import BLACKJACK, LEAST_BET, PLACES
from casino_tui.tour.run import Run, Visit, new_code

_GOALS = {"beach-hut": 115, "tiki-bar": 155, "harbour": 190, "lighthouse": 220, "volcano": 255, "palm-palace": 400}


@dataclass(frozen=True, slots=True)
class OldTour:
    tables_won: int = 0
    purse: Money = 100 * COCONUT
    """As it stood before any open round."""
    rounds_here: int = 0
    rounds: int = 0
    lost: bool = False
    bests: Bests = field(default_factory=Bests)
    blackjack_game: blackjack.Game | None = None
    craps_game: craps.Game | None = None

    def is_whole(self) -> bool:
        return 0 <= self.tables_won <= len(_GOALS)

    @property
    def under_way(self) -> bool:
        begun = self.rounds or self.blackjack_game or self.craps_game
        return bool(begun) and not self.lost and self.tables_won < len(_GOALS)

    def carried_over(self) -> Run | None:
        """At the same place, with all its rounds to play, and the same share of its goal in the purse."""
        if not self.under_way:
            return None
        code = new_code(Chance.seeded(f"{self.purse} {self.rounds} {self.bests.tours}"))
        places, here = list(_GOALS), list(_GOALS)[self.tables_won]
        route = (*(PLACES[place].game for place in places), BLACKJACK)
        run = Run(code, 1, route, "kraken", place_key=here, carried_over=True)
        # At craps, other bets may have been won or lost since the round began.
        old_purse = self.craps_game.view.balance + self.craps_game.view.on_table if self.craps_game else self.purse
        goal = run.goals[self.tables_won]
        purse = round(old_purse / COCONUT / _GOALS[here] * goal / COCONUT) * COCONUT
        won = enumerate(zip(places[: self.tables_won], run.goals, strict=False), 1)
        visits = tuple(Visit(stop, place, True, reached, reached, 0) for stop, (place, reached) in won)
        return replace(run, purse=max(min(purse, goal - COCONUT), LEAST_BET), visits=visits)
