"""The blackjack lesson: hit and stand, then double and split, in seven set hands."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.blackjack.cards import parse_cards
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK
from casino_tui.chance import Chance
from casino_tui.money import COCONUT, format_amount
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.lesson import Lesson, Step, classroom

# A hand to a line, in the order dealt: the player, the dealer, the player, the hole card, and then the draws.
_CARDS = """
    KH 7C QS TD
    5D 9S 4C 9H  3S 7H
    TC 6D 3H JS  9C
    AD 8S 6C KC  9D TH
    6H 5C 5S QD  9S 8C
    8H 6S 8D JH  TS KD 7D
    AS 9D KS 8C
"""
_DEAL, _REPEAT, _HIT, _STAND = (Command(move) for move in (Move.DEAL, Move.REPEAT, Move.HIT, Move.STAND))


def _steps(rules: Rules) -> list[Step[Command]]:
    bet = rules.min_bet + 5 * COCONUT
    if rules.double == "raise":
        double = [
            Step(
                "11 is the best total to draw to, so press d and then Enter to double your bet.",
                Command(Move.DOUBLE, bet),
                "This time, press d and then Enter alone.",
            ),
            Step("At this table you play on as usual after a double, so press h.", _HIT),
            Step("That makes 20, with twice the bet on it: press s.", _STAND),
        ]
    else:
        double = [
            Step(
                "11 is the best total to draw to: press d to double your bet and take one last card.",
                Command(Move.DOUBLE),
            )
        ]
    return [
        Step(
            "These chips are for practice, and 5 is bet for you: type 5 and press Enter to add to it.",
            Command(Move.BET, 5 * COCONUT),
            "To begin, type 5 and press Enter.",
        ),
        Step("You win by getting closer to 21 than the dealer without going over: press Enter to deal.", _DEAL),
        Step("Kings, queens and jacks count 10, so you have 20: press s to stand and take no more.", _STAND),
        Step("Your 20 beat the dealer's 17 and won as much as you bet: press r to bet the same again.", _REPEAT),
        Step("With only 9, no card can take you over 21: press h to hit and take one.", _HIT),
        Step(
            "You have 12, and the dealer's 9 will usually end on 17 or more: h to hit, or s to stand?",
            _HIT,
            "Standing on 12 wins only if the dealer goes over 21, which is rare with a 9: press h.",
        ),
        Step("19 is strong, and most cards would now take you over: press s.", _STAND),
        Step("19 beats 18, so that card was worth the risk: press r for the next hand.", _REPEAT),
        Step(
            "You have 13, and with a 6 the dealer must draw and often goes over 21: h or s?",
            _STAND,
            "If you go over 21 you lose whatever the dealer does, so let the dealer take the risk: press s.",
        ),
        Step("The dealer has to draw below 17 and went over 21, which is called a bust: press r.", _REPEAT),
        Step("An ace counts 11 or 1, so this soft 17 cannot bust on one card: press h.", _HIT),
        Step("The ace now counts 1, making 16, which is too weak against an 8: press h again.", _HIT),
        Step("You bust and lose the bet, as even the right play often does: press r.", _REPEAT),
        *double,
        Step("A double wins twice as much, and risks twice as much too: press r.", _REPEAT),
        Step(
            "Two 8s make a poor 16, so press p to split them into two hands, each with your bet.", Command(Move.SPLIT)
        ),
        Step("The first hand has 18, which is plenty against a 6: press s.", _STAND),
        Step("The second hand has 18 too: press s.", _STAND),
        Step("The dealer bust and both hands won: press r for the last hand.", _REPEAT),
        Step(
            "An ace with a 10 or a picture is a blackjack and wins half as much again: press Enter to end the lesson."
        ),
    ]


class BlackjackLessonScreen(BlackjackScreen):
    HELP = "Do what the gold sentence says. Nothing is at stake. Esc leaves, and the lesson waits for you at this step."
    HAS_COACH = HAS_PLAYERS = HAS_CASHIER = False

    def __init__(self, casino: Casino, table: str) -> None:
        """It is taught at whichever standard table doubles as `table` does."""
        name = "coconut" if casino.rules(BLACKJACK, table).double == "raise" else "downtown"
        room = classroom(casino, replace(Chance.seeded("lesson"), cards=parse_cards(_CARDS)))
        sitting = room.sit(BLACKJACK, name)
        self._lesson = Lesson(casino, f"blackjack/{name}", room, sitting, _steps(sitting.view.rules))
        super().__init__(self._lesson)

    def heading(self) -> Heading:
        return self._lesson.heading(super().heading())

    def messages(self) -> list[Span]:
        if self.shown.moving:
            return []
        return self.fitting(self._lesson.messages(), super().messages())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "spots" or (action == "again" and self._lesson.step.command):
            return False
        return super().check_action(action, parameters)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "End the lesson" if action == "again" else super().label(action, parameters)

    def action_move(self, name: str) -> None:
        wanted = self._lesson.step.command
        if wanted and wanted.move == name == Move.DOUBLE and wanted.amount:
            # The table's own prompt offers choices that the lesson would refuse.
            question, hint = f"Add {format_amount(wanted.amount)}?", "Enter doubles your bet."
            self.ask(question, lambda _: self.play(wanted), label="Double", hint=hint)
        elif name == Move.DOUBLE:
            self.play(Command(Move.DOUBLE))
        else:
            super().action_move(name)

    def present(self, events: Sequence[Event]) -> None:
        if self._lesson.finished:
            self.action_back()
        else:
            super().present(events)
