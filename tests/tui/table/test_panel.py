"""A new way to use a table is a sitting and a panel, with no change to the table."""

from textual.binding import Binding

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.casino.blackjack import ENGINE
from casino_tui.casino.sitting import Sitting, TableStep
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.table.screen import Panel
from tests.support.screens import visit


class NoDoubles(Sitting):
    def __init__(self, chance):
        self._last = chance
        super().__init__(ENGINE)

    def offers(self, move):
        return move != Move.DOUBLE

    def _open(self):
        return TableStep(*blackjack.sit(STRIP, [("Guest", 100_00)], self._last))

    def _keep(self, step):
        self._last = step.game
        return step


class Waving(Panel):
    BINDINGS = [Binding("g", "wave", "Wave")]

    def heading(self, usual):
        return usual._replace(title="No doubles")

    def action_wave(self):
        self.table.say("The dealer waves back.")


async def test_a_sitting_says_what_is_legal_and_a_panel_adds_its_own():
    async with visit(cards="6 9 5 K 9") as v:
        v.app.switch_screen(BlackjackScreen(NoDoubles(v.casino.new_chance("trial")), Waving()))
        await v.press("enter d g")
        assert [*v.offered.values()] == ["Hit", "Stand", "Surrender", "Wave", "Help", "Lobby"]
        assert all(words in v.text for words in ("No doubles", "▸ 11 ◂", "waves back"))
        await v.press("h s")
        assert "You win 10" in v.text and v.balance == 1000
