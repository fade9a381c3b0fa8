"""The hands missed in real play, for the drills."""

from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.coach.standard import Standard
from casino_tui.odds.rows import Row
from casino_tui.record.backlog import catch_up
from casino_tui.record.past import graded_rules
from casino_tui.store import grades
from casino_tui.store.database import Database


class Miss(NamedTuple):
    round: int
    row: Row
    upcard: int
    cost: float
    """In first bets."""
    rules: Rules


def misses(database: Database, player_id: int, standard: Standard, after: int = 0) -> list[Miss]:
    """The latest 500 at most, in rounds with an id above `after`, oldest first. Insurance has no row, and is left out.

    It grades what is waiting first, which may be slow. Any thread may call it.
    """

    def read() -> list[Miss]:
        catch_up(database, player_id)
        return [
            Miss(
                it.round,
                Row(it.hand_kind, it.hand_number),
                it.upcard,
                it.cost_in_bets,
                graded_rules(database, it.rules),
            )
            for it in grades.misses(database, player_id, standard, after)
            if it.hand_kind != "insurance"
        ]

    return grades.reading(database, player_id, read)
