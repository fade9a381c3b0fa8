"""The blackjack lesson: hit and stand, then double and split, in seven set hands."""

from dataclasses import replace

from textual.binding import Binding

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.cards import parse_cards
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event, Game
from casino_tui.blackjack.view import View
from casino_tui.casino.blackjack import ENGINE
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK
from casino_tui.chance import Chance
from casino_tui.money import COCONUT, format_amount
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.table.lesson import LESSON_CHIPS, AfterLesson, LessonPanel, LessonSitting, LessonStep, Script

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


def _steps(rules: Rules) -> list[LessonStep[Command]]:
    bet = rules.min_bet + 5 * COCONUT
    if rules.double == "raise":
        double = [
            LessonStep(
                "At this table you may raise: add to your bet on a good hand, like this 11. Press d and then Enter.",
                Command(Move.DOUBLE, bet),
                "This time, press d and then Enter alone.",
            ),
            LessonStep("A raise is only a bet. You still hit or stand, just as you would have: press h.", _HIT),
            LessonStep("That makes 20. You could have raised on your first 20 too, and then stood: press s.", _STAND),
            LessonStep("Twice the bet wins twice as much, and risks twice as much too: press r.", _REPEAT),
        ]
    else:
        double = [
            LessonStep(
                "11 is the best start: press d to double your bet and take one last card.", Command(Move.DOUBLE)
            ),
            LessonStep("A double wins twice as much, and risks twice as much too: press r.", _REPEAT),
        ]
    return [
        LessonStep(
            "These chips are for practice, and 5 is bet for you: type 5 and press Enter to add to it.",
            Command(Move.BET, 5 * COCONUT),
            "To begin, type 5 and press Enter.",
        ),
        LessonStep("You win by getting closer to 21 than the dealer without going over: press Enter to deal.", _DEAL),
        LessonStep("Kings, queens and jacks count 10, so you have 20: press s to stand and take no more.", _STAND),
        LessonStep("Your 20 beat the dealer's 17 and won as much as you bet: press r to bet the same again.", _REPEAT),
        LessonStep("With only 9, no card can take you over 21: press h to hit and take one.", _HIT),
        LessonStep(
            "You have 12. The dealer shows a 9, and must draw to 17 or more: h to hit, or s to stand?",
            _HIT,
            "Standing on 12 wins only if the dealer goes over 21, which is rare with a 9: press h.",
        ),
        LessonStep("19 is strong, and most cards would now take you over: press s.", _STAND),
        LessonStep("19 beats 18, so that card was worth the risk: press r for the next hand.", _REPEAT),
        LessonStep(
            "You have 13, and a dealer who shows a 6 often goes over 21: h or s?",
            _STAND,
            "If you go over 21 you lose whatever the dealer does, so let the dealer take the risk: press s.",
        ),
        LessonStep("The dealer went over 21, which is called a bust, and you win: press r.", _REPEAT),
        LessonStep(
            "An ace counts 11 or 1. While it counts 11 the hand is soft, and one card cannot bust it: press h.", _HIT
        ),
        LessonStep(
            "The ace now counts 1. A hand that is not soft is hard, and hard 16 is weak against an 8: press h.", _HIT
        ),
        LessonStep("You bust and lose the bet, as even the right play often does: press r.", _REPEAT),
        *double,
        LessonStep(
            "Two 8s make a poor 16, so press p to split the pair into two hands, each with your bet.",
            Command(Move.SPLIT),
        ),
        LessonStep("The first hand has 18, which is plenty against a 6: press s.", _STAND),
        LessonStep("The second hand has 18 too: press s.", _STAND),
        LessonStep("The dealer bust and both hands won: press r for the last hand.", _REPEAT),
        LessonStep(
            "An ace with a 10 or a picture is a blackjack, which wins 15 for your 10: press Enter to end the lesson."
        ),
    ]


class BlackjackLessonPanel(LessonPanel[BlackjackScreen]):
    BINDINGS = [Binding("d", "move('double')", "Double", tooltip="Double the bet.")]

    def messages(self, usual: list[Span]) -> list[Span]:
        return [] if self.table.shown.moving else self.table.fitting(super().messages(usual), usual)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "move":
            return self.table.check_action(action, parameters)
        return super().check_action(action, parameters)

    def action_move(self, _name: str) -> None:
        """The table's own prompt for a double offers choices that the lesson would refuse."""
        wanted = self.lesson.step.command
        if wanted and wanted.move is Move.DOUBLE and wanted.amount:
            question, hint = f"Add {format_amount(wanted.amount)}?", "Enter doubles your bet."
            self.table.ask(question, lambda _: self.play(wanted), label="Double", hint=hint)
        else:
            self.play(Command(Move.DOUBLE))


def lesson_table(casino: Casino, table: str, then: AfterLesson | None = None) -> BlackjackScreen:
    """It is taught at whichever standard table doubles as `table` does."""
    rules = BLACKJACK.tables["coconut" if casino.tables.rules(BLACKJACK, table).double == "raise" else "downtown"]
    chance = replace(Chance.seeded("lesson"), cards=parse_cards(_CARDS))

    def sit(last: Game | None) -> blackjack.Step:
        return blackjack.again(last) if last else blackjack.sit(rules, [(casino.party.lead.name, LESSON_CHIPS)], chance)

    script = Script(f"blackjack/{rules.name}", _steps(rules), set(Move) - {Move.SPOTS}, sit)
    lesson = LessonSitting[Game, View, Command, Event](casino, ENGINE, script)
    return BlackjackScreen(lesson, BlackjackLessonPanel(lesson, then), id="blackjack_lesson")
