"""How the record shows a past round of each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.record import blackjack, craps
from casino_tui.tui.record.steps import ReplayTable


class GameInRecord(NamedTuple):
    listed: Callable[[Any, int, bool], list[Span]]
    """What was dealt or rolled, in so many cells, and whether the list is a wide one."""
    draw_end: Callable[[Canvas, Region, Any], None]
    replay: Callable[[Any], ReplayTable]


IN_RECORD = {
    "blackjack": GameInRecord(blackjack.listed, blackjack.draw_end, blackjack.BlackjackReplay),
    "craps": GameInRecord(craps.listed, craps.draw_end, craps.CrapsReplay),
}
