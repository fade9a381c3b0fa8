"""Where a player is in the courses. It imports nothing slow, so the lobby and the tables can ask."""

from contextlib import suppress
from dataclasses import dataclass

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK
from casino_tui.store import drills as saved
from casino_tui.store.faults import TooNew

BOOKMARK = "bookmark"


@dataclass(frozen=True, slots=True)
class Bookmark:
    course: str
    """The one last worked at: blackjack, craps or counting."""
    passed: int
    steps: int
    next_title: str
    taught_at: str | None = None
    """The blackjack table whose chart the player is learning, once a step of it is passed."""

    @property
    def done(self) -> bool:
        return self.passed == self.steps


def bookmark(casino: Casino) -> Bookmark | None:
    """None until a course is begun."""
    return saved.load(casino.database, casino.party.lead.id, BOOKMARK, Bookmark)


def taught_at(casino: Casino) -> Rules:
    """The table whose chart the player has been taught, for the coach at any other. The lesson teaches `strip`."""
    with suppress(TooNew):
        name = place.taught_at if (place := bookmark(casino)) else None
        if name and (rules := casino.tables.rules(BLACKJACK, name)).name == name:
            return rules
    return STRIP
