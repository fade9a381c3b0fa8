"""The questions in words: what each asks, and why the right answer is right."""

from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.view import View
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT, format_amount
from casino_tui.odds.rows import row_for
from casino_tui.practice.counts import DeckQuestion, RunQuestion
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.payouts import PayoutQuestion
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion, TaughtQuestion
from casino_tui.practice.trays import BetQuestion, Tray, TrayQuestion, TrueCountQuestion
from casino_tui.table import Phase
from casino_tui.words.blackjack import counting, steps
from casino_tui.words.blackjack.advice import why
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.blackjack.play import move_name, upcard_name
from casino_tui.words.blackjack.rules import dealer_rule
from casino_tui.words.blackjack.unusual import unusual_rules
from casino_tui.words.grammar import counted
from casino_tui.words.practice import payouts
from casino_tui.words.practice.courses import UNLESS_TAUGHT

_SOURCES = {Standard.BASIC: "the chart says", Standard.PERFECT: "the best play is to", Standard.COUNT: "the chart says"}


def decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def seconds(time: float) -> str:
    return f"{time:,.1f} s"


def answer_name(question: Question, answer: Answer) -> str:
    if isinstance(answer, Move):
        if isinstance(question, HandQuestion):
            raises = answer is Move.DOUBLE and question.view.rules.double == "raise"
            return "Raise" if raises else move_name(question.view, answer).capitalize()
        return answer.capitalize()
    if question.UNIT == COCONUT:
        return format_amount(round(answer))
    return f"{answer:g}" if type(question) is TrayQuestion else signed(answer)


def asking(question: Question) -> str:
    match question:
        case HandQuestion(view=view, count=count) | IndexQuestion(view=view, count=count):
            return f"{_facing(view, count)}. {'Insure?' if view.phase is Phase.INSURANCE else 'What is the play?'}"
        case RunQuestion():
            return "What is the running count now?"
        case BetQuestion(tray=tray):
            return f"The {tray.system.count_name} is {signed(tray.count)}. What does your ramp say to bet?"
        case TrueCountQuestion(tray=tray):
            return f"The running count is {signed(tray.running)}. What is the true count, rounded down?"
        case TrayQuestion(tray=tray):
            return f"How many decks are left to deal, to the nearest {'quarter' if tray.rules.decks <= 2 else 'half'}?"
    assert isinstance(question, PayoutQuestion)
    return payouts.asking(question)


def running(question: RunQuestion, turned: int) -> str:
    """What is said while its cards go by."""
    cards = len(question.cards)
    if turned:
        return f"Card {turned} of {cards}."
    if isinstance(question, DeckQuestion):
        return f"Count {cards} cards {question.topic}, from 0. The clock starts with the first."
    return f"The count stands at {signed(question.start)}. Keep it through the next {cards} cards."


def against_the_clock(time: float, best: float | None) -> str:
    """`best` is the one from before."""
    if best is None or time < best:
        return f"{seconds(time)} is a personal best!"
    return f"It took {seconds(time)}, and your best is {seconds(best)}."


def praise(question: Question, answer: Answer) -> str:
    """One line, which stays up under the next question."""
    name = answer_name(question, answer)
    match question:
        case HandQuestion() if answer != question.right:
            right = answer_name(question, question.right).lower()
            return f"Right: to {name.lower()} is as good for those cards, though the book says {right}."
        case HandQuestion(view=view, count=count):
            return f"Right: {_facing(view, count).lower()}, {name.lower()}."
        case IndexQuestion():
            return f"Right. {_index_rule(question)}"
        case RunQuestion():
            return f"Right: the count was {name}."
        case BetQuestion(tray=tray):
            return f"Right: at a {tray.system.count_name} of {signed(tray.count)}, {_bet(question.right)}."
        case TrueCountQuestion(tray=tray):
            return f"Right: {signed(tray.running)} over {decks(tray.decks_left)} is {name}."
        case TrayQuestion(tray=tray):
            return f"Right: {_tray(tray).lower()}."
    assert isinstance(question, PayoutQuestion)
    return f"Right: {payouts.summary(question)}"


def correction(question: Question, answer: Answer) -> tuple[str, str]:
    """What was right, and why."""
    given, right = (answer_name(question, each).lower() for each in (answer, question.right))
    match question:
        case HandQuestion(view=view, advice=advice) if advice.then is answer:
            return f"To {given} is right, but at this table you raise first.", why(view, advice)
        case TaughtQuestion(view=view, block=block):
            verdict = f"{_facing(view, None)}: the play is to {right}."
            if not block:
                return verdict, UNLESS_TAUGHT
            return verdict, why(view, question.advice) if block.rest else steps.rule(block, view.rules)
        case HandQuestion(advice=advice):
            cost = question.cost(answer) or 0
            share = "under 0.1%" if cost < 0.001 else f"{cost:.1%}"
            source = "the index says" if advice.index else _SOURCES[advice.standard]
            return f"No, {source} {right}. To {given} gives up {share} of the bet.", why(question.view, advice)
        case IndexQuestion():
            return f"No, at {signed(question.count)} the play is to {right}.", _index_rule(question)
        case DeckQuestion(system=system):
            whole, rest = signed(system.imbalance), signed(sum(map(system.tag, question.held_back)))
            working = f"A whole deck counts to {whole}, and the cards held back to {rest}."
            return f"No, the count is {right}, not {given}.", working
        case RunQuestion():
            gain = sum(map(question.system.tag, question.cards))
            working = f"It stood at {signed(question.start)}, and these cards add up to {signed(gain)}."
            return f"No, the count is {right}, not {given}.", working
        case BetQuestion(tray=tray):
            ramp = counting.ramp_sentence(tray.ramp, tray.rules, tray.system)
            return f"No, at {signed(tray.count)} your ramp says {_bet(question.right)}, not {given}.", ramp
        case TrueCountQuestion(tray=tray):
            return f"No, the true count is {right}, not {given}.", _division(tray)
        case TrayQuestion(tray=tray):
            return f"No, it is {right}, not {given}.", f"{_tray(tray)}."
    assert isinstance(question, PayoutQuestion)
    return f"No, it is paid {right}, not {given}.", payouts.working(question)


def hand_name(view: View) -> str:
    """Hard 16, Pair of 8s, Free soft 18 or Doubled 15."""
    return row_for(view.hand.holding, legal_moves(view)).name.removeprefix("a ").capitalize()


def house_rules(view: View) -> list[str]:
    """The rules that change the play, the weightiest first."""
    rules = view.rules
    peek = [] if rules.peek else ["no peek"]
    after_split = "double after split" if rules.double_after_split else "no double after split"
    unusual = [each.in_a_list for each in unusual_rules(rules)]
    return [*unusual, counted(rules.decks, "deck"), dealer_rule(rules), *peek, after_split]


def _facing(view: View, count: int | None) -> str:
    at = "" if count is None else f", at {signed(count)}"
    broke = "" if view.seat.balance else ", with nothing to split with"
    full = ", with no split left" if len(view.spot_hands) == view.rules.max_hands > 2 else ""
    return f"{hand_name(view)} against {upcard_name(view.dealer[0])}{at}{broke}{full}"


def _index_rule(question: IndexQuestion) -> str:
    if not (play := question.play):
        return f"The chart says {question.right} here, whatever the count."
    return f"{counting.hand(play)}: {play.at_or_above} from {signed(play.index)} up, and below that {play.below}."


def _bet(amount: Answer) -> str:
    return f"bet {format_amount(int(amount))}" if amount else "sit out"


def _tray(tray: Tray) -> str:
    return f"The tray holds {tray.decks_gone:g} of {decks(tray.rules.decks)}, leaving {tray.decks_left:g}"


def _division(tray: Tray) -> str:
    exact, result = tray.running / tray.decks_left, signed(tray.count)
    if exact != tray.count:
        result = f"{exact:+.2f}, rounded down to {result}"
    return f"{_tray(tray)}: {signed(tray.running)} / {tray.decks_left:g} = {result}."
