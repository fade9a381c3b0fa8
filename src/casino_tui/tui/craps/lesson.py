"""The craps lesson: the pass line, then odds, a place bet and a come bet, with set dice."""

from dataclasses import replace

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import CRAPS
from casino_tui.chance import Chance
from casino_tui.craps.moves import Command, Move
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.lesson import Lesson, Step, classroom
from casino_tui.tui.craps.felt.betting import BettingFelt
from casino_tui.tui.craps.felt.cursor import Cursor
from casino_tui.tui.craps.felt.widget import FeltState

_DICE = ((3, 4), (1, 3), (4, 5), (2, 2), (2, 3), (2, 4), (4, 5), (3, 6), (1, 6))
_ACTIONS = {Move.BET: ("drop",), Move.ROLL: ("roll",), Move.MAX_ODDS: ("move", Move.MAX_ODDS)}


def _bet(spot: str, coconuts: int, sentence: str) -> Step[Command]:
    return Step(sentence, Command(Move.BET, spot, coconuts * COCONUT), spot=spot)


def _roll(spot: str, sentence: str) -> Step[Command]:
    return Step(sentence, Command(Move.ROLL), spot=spot)


STEPS = (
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
    _roll(
        "pass",
        "That 7 took both, yet you were lucky, as dice favour the house, "
        "least of all on the line with odds: press Enter to end the lesson.",
    ),
)


class CrapsLessonScreen(BettingFelt):
    HELP = "A lesson with set dice and chips that are not yours. Leave when you like: it goes on from the same step."
    HAS_CASHIER = False

    def __init__(self, casino: Casino) -> None:
        room = classroom(casino, replace(Chance.seeded(0), dice=_DICE))
        self._lesson = Lesson(casino, CRAPS.name, room, room.sit(CRAPS, "strip"), STEPS)
        super().__init__(self._lesson)

    def show(self) -> None:
        if not self.shown.moving:
            self.cursor = Cursor(self._lesson.step.spot)
        super().show()

    def felt_state(self) -> FeltState:
        return FeltState(self.shown, self.cursor, lit=frozenset({self.cursor.spot}))

    def heading(self) -> Heading:
        return self._lesson.heading(super().heading())

    def messages(self) -> list[Span]:
        return super().messages() if self.shown.moving else self._lesson.messages()

    def bet_question(self) -> str | None:
        return None

    def open_bet_prompt(self, text: str = "") -> None:
        """The lesson's amounts are set."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        command = self._lesson.step.command
        if action in ("help", "lobby", "back") or (command and (action, *parameters) == _ACTIONS[command.move]):
            return True
        return None if action in ("roll", "drop") else False

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return f"Not yet. {self._lesson.step.sentence}"

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Finish" if action == "roll" and self._lesson.step is STEPS[-1] else super().label(action, parameters)

    def play(self, command: Command) -> None:
        super().play(command)
        if self._lesson.finished:
            self.action_back()
