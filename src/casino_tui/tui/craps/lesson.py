"""The craps lessons, with set dice: the pass line, and at a full table also odds, a place bet and a come bet."""

from dataclasses import replace

from casino_tui.casino.casino import Casino
from casino_tui.casino.craps import ENGINE
from casino_tui.casino.games import CRAPS
from casino_tui.chance import Chance, Dice
from casino_tui.craps import game as craps
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rules import STRIP, Rules
from casino_tui.craps.state import Event, Game
from casino_tui.craps.view import View
from casino_tui.money import COCONUT
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.craps.pass_line_screen import PassLineScreen
from casino_tui.tui.table.lesson import LESSON_CHIPS, AfterLesson, LessonPanel, LessonSitting, LessonStep, Script

_LINE_DICE = ((3, 4), (1, 3), (4, 5), (2, 2), (2, 4), (1, 6))
_FELT_DICE = ((3, 4), (1, 3), (4, 5), (2, 2), (2, 3), (2, 4), (4, 5), (3, 6), (1, 6))
_ROLL, _REPEAT = Command(Move.ROLL), Command(Move.REPEAT)


def _first_roll(rules: Rules) -> tuple[str, str]:
    """What wins it, and what the other totals do."""
    if rules.crapless:
        return "a 7", "No first roll loses here, and any number but 7 becomes the point"
    return "a 7 or an 11", "A first roll of 2, 3 or 12 loses, and any other number becomes the point"


def line_steps(rules: Rules) -> list[LessonStep[Command]]:
    winners, others = _first_roll(rules)
    return [
        LessonStep(
            "Craps is a bet on two dice. The minimum is on the pass line for you: type 5 and press Enter to add to it.",
            Command(Move.BET, amount=5 * COCONUT),
            "To begin, type 5 and press Enter.",
        ),
        LessonStep(f"On the first roll, {winners} wins at once: press Enter to roll.", _ROLL),
        LessonStep(f"That 7 won you 10. {others}: press r to bet the same and roll.", _REPEAT),
        LessonStep("The white puck marks 4 as the point, which must roll again before a 7 does: press Enter.", _ROLL),
        LessonStep("A 9 changes nothing, as only a 4 or a 7 counts now: press Enter.", _ROLL),
        LessonStep("The point came, and won as much as you bet: press r for one more round.", _REPEAT),
        LessonStep("The point is 6. A 7 won on the first roll, but now it would lose: press Enter.", _ROLL),
        LessonStep(
            "That 7 came first, and the line loses a little more often than it wins: press Enter to end the lesson."
        ),
    ]


def _bet(spot: str, coconuts: int, sentence: str) -> LessonStep[Command]:
    return LessonStep(sentence, Command(Move.BET, spot, coconuts * COCONUT), spot=spot)


def _roll(spot: str, sentence: str) -> LessonStep[Command]:
    return LessonStep(sentence, _ROLL, spot=spot)


def felt_steps(rules: Rules) -> list[LessonStep[Command]]:
    winners, others = _first_roll(rules)
    return [
        _bet("pass", 10, "Craps is a bet on two dice, and starts on the pass line: press Space to put 10 on it."),
        _roll("pass", f"On the first roll, {winners} wins at once: press Enter to roll."),
        _bet("pass", 10, "That 7 won you 10, so press Space to bet the line again."),
        _roll("pass", f"{others}: press Enter."),
        _roll("pass", "The white puck marks 4 as the point, which must roll again before a 7 does: press Enter."),
        LessonStep(
            "A 9 changes nothing, so press o to back your bet with odds, the only bet on which the house has no edge.",
            Command(Move.MAX_ODDS, "pass-odds"),
            spot="pass-odds",
        ),
        _roll("pass-odds", "Odds on the 4 pay 2 to 1, because a 7 is twice as likely: press Enter."),
        _bet("pass", 10, "The point came, and paid 1 to 1 on the line and 2 to 1 on the odds: press Space to go on."),
        _roll("pass", "Press Enter to roll for a new point."),
        _bet("place-6", 12, "A place bet picks a number of your own to beat the 7: press Space to put 12 on the 6."),
        _roll("place-6", "It pays 7 to 6, so each 6 will win you 14: press Enter."),
        _bet("come", 10, "The 6 paid and stays up; now press Space for a come bet, a pass line bet made in mid-round."),
        _roll("come", f"The next roll is this bet's first, so {winners} wins it, or it gets a point: press Enter."),
        _roll("come-9", "Your come bet has moved to the 9, and wins if a 9 rolls before a 7: press Enter."),
        _roll("place-6", "That won 10, but one 7 would now lose the line and the 6 together: press Enter."),
        LessonStep(
            "That 7 took both, yet you were lucky, as dice favour the house, "
            "least of all on the line with odds: press Enter to end the lesson.",
            spot="pass",
        ),
    ]


class FeltLessonPanel(LessonPanel[FeltScreen]):
    def show(self) -> None:
        if not self.table.shown.moving:
            self.table.point_at(self.lesson.step.spot)
            self.table.lit = frozenset({self.lesson.step.spot})


def lesson_table(casino: Casino, table: str, then: AfterLesson | None = None) -> FeltScreen | PassLineScreen:
    """It is taught by that table's rules, but for the limits, which the sentences count on."""
    rules = casino.tables.rules(CRAPS, table)
    full = rules.layout == "full"
    rules = replace(rules, min_bet=(10 if full else 5) * COCONUT, max_bet=STRIP.max_bet)
    dice: tuple[Dice, ...] = _FELT_DICE if full else _LINE_DICE

    def sit(last: Game | None) -> craps.Step:
        return craps.again(last) if last else craps.sit(rules, name, LESSON_CHIPS, replace(Chance.seeded(0), dice=dice))

    name = casino.party.lead.name
    if full:
        script = Script("craps", felt_steps(rules), (Move.BET, Move.ROLL, Move.MAX_ODDS), sit)
    else:
        script = Script("craps/line", line_steps(rules), (Move.BET, Move.CLEAR, Move.ROLL, Move.REPEAT), sit)
    lesson = LessonSitting[Game, View, Command, Event](casino, ENGINE, script)
    if full:
        return FeltScreen(lesson, FeltLessonPanel(lesson, then), id="craps_lesson")
    return PassLineScreen(lesson, LessonPanel[PassLineScreen](lesson, then), id="craps_lesson")
