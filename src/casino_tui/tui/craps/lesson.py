"""The craps lesson: the pass line, then odds, a place bet and a come bet, with set dice."""

from dataclasses import replace

from casino_tui.casino.casino import Casino
from casino_tui.casino.craps import ENGINE
from casino_tui.casino.games import CRAPS
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rules import STRIP
from casino_tui.craps.state import Event, Game
from casino_tui.craps.view import View
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.table.lesson import LESSON_CHIPS, Lesson, LessonPanel, Script, Step

_DICE = ((3, 4), (1, 3), (4, 5), (2, 2), (2, 3), (2, 4), (4, 5), (3, 6), (1, 6))


def _bet(spot: str, coconuts: int, sentence: str) -> Step[Command]:
    return Step(sentence, Command(Move.BET, spot, coconuts * COCONUT), spot=spot)


def _roll(spot: str, sentence: str) -> Step[Command]:
    return Step(sentence, Command(Move.ROLL), spot=spot)


STEPS: tuple[Step[Command], ...] = (
    _bet("pass", 10, "Craps is a bet on two dice, and starts on the pass line: press Space to put 10 on it."),
    _roll("pass", "On the first roll, a 7 or an 11 wins at once: press Enter to roll."),
    _bet("pass", 10, "That 7 won you 10, so press Space to bet the line again."),
    _roll("pass", "A first roll of 2, 3 or 12 loses, and any other number becomes the point: press Enter."),
    _roll("pass", "The white puck marks 4 as the point, which must roll again before a 7 does: press Enter."),
    Step(
        "A 9 changes nothing, so press o to back your bet with odds, the only bet on which the house has no edge.",
        Command(Move.MAX_ODDS, "pass-odds"),
        spot="pass-odds",
    ),
    _roll("pass-odds", "Odds on the 4 pay 2 to 1, because a 7 is twice as likely: press Enter."),
    _bet("pass", 10, "The point came, and paid 10 on the line and 60 on the odds: press Space to start again."),
    _roll("pass", "Press Enter to roll for a new point."),
    _bet("place-6", 12, "A place bet picks a number of your own to beat the 7: press Space to put 12 on the 6."),
    _roll("place-6", "It pays 7 to 6, so each 6 will win you 14: press Enter."),
    _bet("come", 10, "The 6 paid and stays up; now press Space for a come bet, a pass line bet made in mid-round."),
    _roll("come", "The next roll is this bet's first, so 7 or 11 wins it and a number becomes its point: press Enter."),
    _roll("come-9", "Your come bet has moved to the 9, and wins if a 9 rolls before a 7: press Enter."),
    _roll("place-6", "That won 10, but one 7 would now lose the line and the 6 together: press Enter."),
    Step(
        "That 7 took both, yet you were lucky, as dice favour the house, "
        "least of all on the line with odds: press Enter to end the lesson.",
        spot="pass",
    ),
)


class CrapsLessonPanel(LessonPanel[FeltScreen]):
    def show(self) -> None:
        if not self.table.shown.moving:
            self.table.point_at(self.lesson.step.spot)
            self.table.lit = frozenset({self.lesson.step.spot})

    def messages(self, usual: list[Span]) -> list[Span]:
        return usual if self.table.shown.moving else super().messages(usual)


def lesson_table(casino: Casino, _table: str) -> FeltScreen:
    chance = replace(Chance.seeded(0), dice=_DICE)
    moves = (Move.BET, Move.ROLL, Move.MAX_ODDS)
    script = Script(CRAPS.name, STEPS, moves, lambda _: craps.sit(STRIP, casino.party.lead.name, LESSON_CHIPS, chance))
    lesson = Lesson[Game, View, Command, Event](casino, ENGINE, script)
    return FeltScreen(lesson, CrapsLessonPanel(lesson), id="craps_lesson")
