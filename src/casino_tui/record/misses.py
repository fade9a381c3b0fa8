"""The hands missed in real play, which come back in practice."""

from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.coach.standard import Standard
from casino_tui.odds.rows import Row
from casino_tui.record.backlog import catch_up
from casino_tui.record.past import graded_rules, same_game
from casino_tui.store import grades
from casino_tui.store.database import Database


class Miss(NamedTuple):
    round: int
    row: Row
    upcard: int
    cost: float
    """In first bets."""
    rules: Rules


def misses(
    database: Database, player_id: int, standard: Standard, after: int = 0, table: Rules | None = None
) -> list[Miss]:
    """The latest 500 at most, in rounds with an id above `after`, oldest first. Insurance has no row, and is left out.

    With a `table`, those of that game alone. Without, those of every game, less any to do with a raise.
    It grades what is waiting first, which may be slow. Any thread may call it.
    """

    def read() -> list[Miss]:
        catch_up(database, player_id)
        found = []
        for it in grades.misses(database, player_id, standard, after):
            rules = graded_rules(database, it.rules)
            if it.hand_kind != "insurance" and (same_game(rules) == same_game(table) if table else not it.raising):
                found.append(Miss(it.round, Row(it.hand_kind, it.hand_number), it.upcard, it.cost_in_bets, rules))
        return found

    return grades.reading(database, player_id, read)
