"""How a visit has gone."""

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import GAMES
from casino_tui.settings import TableRules
from casino_tui.store import rounds
from casino_tui.store.codec import Codec


def tallies(casino: Casino, player: int) -> dict[TableRules, rounds.Tally]:
    """For each set of rules that the player has played under since the casino opened."""
    found = rounds.tallies(casino.database, player, casino.arrival)
    return {Codec(type(GAMES[tally.game].plain)).decode(settings): tally for settings, tally in found.items()}
