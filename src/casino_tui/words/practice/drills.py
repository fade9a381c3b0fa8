"""The drills in words: what each is, what it asks, and why the right answer is right."""

from fractions import Fraction

from casino_tui.blackjack.cards import ACE, DECK
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.view import View
from casino_tui.coach.counting import INSURANCE, SYSTEMS, System
from casino_tui.coach.standard import Standard
from casino_tui.money import format_amount
from casino_tui.odds.rows import UPCARDS, row_of
from casino_tui.practice import indices
from casino_tui.practice.counts import PACES, RunQuestion, TrayQuestion
from casino_tui.practice.drills import Drill, Setup
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.payouts import PayoutQuestion
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import Progress, Standing
from casino_tui.practice.strategy import HandQuestion
from casino_tui.table import Phase
from casino_tui.words.blackjack.advice import why
from casino_tui.words.blackjack.play import upcard_name
from casino_tui.words.blackjack.rules import dealer_rule
from casino_tui.words.grammar import counted
from casino_tui.words.practice import payouts
from casino_tui.words.visit import table_name

TITLES = {
    "strategy": "Strategy",
    "running": "Running count",
    "true": "True count",
    "index": "Index plays",
    "payouts": "Craps payouts",
}
INDEX_TABLES = (
    "The indices are for a shoe of several decks where the dealer peeks and stands on all 17s, as at strip. "
    "They are close at two decks or where the dealer hits soft 17, and do not suit coconut."
)
ABOUT = {
    "strategy": "Play each hand by the book. Those you miss, here or at a table, come back.",
    "running": "Keep the count as the cards go by, in longer and longer runs.",
    "true": "Judge the discard tray, and divide the count by the decks that are left.",
    "index": "Hi-Lo's indices suit strip, are close at downtown, and do not suit coconut.",
    "payouts": "Work out what each winning bet is paid, and you can check the dealer.",
}
_SOURCES = {Standard.BASIC: "the chart says", Standard.PERFECT: "the best play is to", Standard.HI_LO: "the chart says"}


def signed(count: int) -> str:
    return f"{count:+}" if count else "0"


def rank_name(card: int) -> str:
    return "A" if card == ACE else str(card)


def decks(number: Fraction | int) -> str:
    return f"{float(number):g} deck{'s' * (number != 1)}"


def chosen(setup: Setup, option: str) -> str:
    """One of the room's choices, in a word or two."""
    if option == "system":
        return SYSTEMS[setup.system].name
    return str(getattr(setup, option)).replace("-", " ").capitalize()


def pace(setup: Setup) -> str:
    seconds = PACES[setup.pace]
    return f"{seconds:g} s a card" if seconds else "a card for each key"


def detail(drill: Drill) -> str:
    """How a drill is set up. What follows the first dot can be left out."""
    table = table_name("craps" if drill.name == "payouts" else "blackjack", drill.rules)
    system, hands = chosen(drill.setup, "system"), drill.setup.hands
    return {
        "strategy": f"{table} · {hands if hands == 'pairs' else f'{hands} hands'}",
        "running": f"{system} · {pace(drill.setup)}",
        "true": f"{system} · {table}",
    }.get(drill.name, table)


def record(progress: Progress, standing: Standing) -> str:
    missed = f" {standing.missed} to go over." if standing.missed else ""
    if not progress.asked:
        return f"Not tried yet.{missed}"
    return f"{progress.right:,} of {progress.asked:,} right, and a best streak of {progress.best_streak:,}.{missed}"


def tags(system: System) -> list[tuple[str, int]]:
    """The cards that share each tag, from the highest tag down: ("2 3 4 5 6", 1)."""
    by_tag = {tag: [rank_name(card) for card in UPCARDS if system.tags[card - 1] == tag] for tag in system.tags}
    return [(" ".join(by_tag[tag]), tag) for tag in sorted(by_tag, reverse=True)]


def topic_name(drill: Drill, topic: str) -> str:
    """For any drill but strategy, whose topics are a chart's cells."""
    if drill.name == "index":
        play = indices.PLAYS[topic]
        hand = f"{play.hand.replace('T', '10')} v {rank_name(play.upcard)}"
        return "Insurance" if play is INSURANCE else f"{hand} {play.move}"
    if drill.name == "true":
        return f"{decks(Fraction(int(topic), len(DECK)))} gone"
    return f"{topic} cards" if drill.name == "running" else topic


def answer_name(question: Question, answer: Answer) -> str:
    if isinstance(answer, Move):
        raising = isinstance(question, HandQuestion) and question.advice.appraisal.command(answer).amount
        return "Raise" if raising else answer.capitalize()
    return format_amount(answer) if isinstance(question, PayoutQuestion) else signed(answer)


def asking(question: Question) -> str:
    match question:
        case HandQuestion(view=view, count=count) | IndexQuestion(view=view, count=count):
            return f"{_facing(view, count)}. {'Insure?' if view.phase is Phase.INSURANCE else 'What is the play?'}"
        case RunQuestion():
            return "What is the running count now?"
        case TrayQuestion():
            return f"The running count is {signed(question.running)}. What is the true count, rounded down?"
    assert isinstance(question, PayoutQuestion)
    return payouts.asking(question)


def running(question: RunQuestion, turned: int) -> str:
    """What is said while its cards go by."""
    cards = len(question.cards)
    if turned:
        return f"Card {turned} of {cards}."
    return f"The count stands at {signed(question.start)}. Keep it through the next {cards} cards."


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
            return f"Right: {_index_rule(question)}"
        case RunQuestion():
            return f"Right: the count was {name}."
        case TrayQuestion():
            return f"Right: {signed(question.running)} over {decks(question.decks_left)} is {name}."
    assert isinstance(question, PayoutQuestion)
    return f"Right: {payouts.summary(question)}"


def correction(question: Question, answer: Answer) -> tuple[str, str]:
    """What was right, and why."""
    given, right = (answer_name(question, each).lower() for each in (answer, question.right))
    match question:
        case HandQuestion(advice=advice):
            cost = question.cost(answer) or 0
            share = "under 0.1%" if cost < 0.001 else f"{cost:.1%}"
            source = "Hi-Lo says" if advice.index else _SOURCES[advice.standard]
            return f"No, {source} {right}. To {given} gives up {share} of the bet.", why(question.view, advice)
        case IndexQuestion():
            return f"No, at {signed(question.count)} Hi-Lo says {right}.", f"The rule: {_index_rule(question)}"
        case RunQuestion():
            gain = sum(map(question.system.tag, question.cards))
            working = f"It stood at {signed(question.start)}, and these cards add up to {signed(gain)}."
            return f"No, the count is {right}, not {given}.", working
        case TrayQuestion():
            return f"No, the true count is {right}, not {given}.", _division(question)
    assert isinstance(question, PayoutQuestion)
    return f"No, it is paid {right}, not {given}.", payouts.working(question)


def hand_name(view: View) -> str:
    """Hard 16, Soft 18 or Pair of 8s."""
    return row_of(view.hand.cards, view.seat.balance > 0).name.removeprefix("a ").capitalize()


def house_rules(view: View) -> list[str]:
    """The rules that change the play, the weightiest first."""
    rules = view.rules
    return [
        counted(rules.decks, "deck"),
        dealer_rule(rules),
        *["no peek"] * (not rules.peek),
        f"{'' if rules.double_after_split else 'no '}double after split",
    ]


def _facing(view: View, count: int | None) -> str:
    at = "" if count is None else f", at {signed(count)}"
    broke = "" if view.seat.balance else ", with nothing to split with"
    return f"{hand_name(view)} against {upcard_name(view.dealer[0])}{at}{broke}"


def _index_rule(question: IndexQuestion) -> str:
    play, upcard = question.play, question.view.dealer[0]
    hand = play.hand.replace("T,T", "10s")
    on = "" if play is INSURANCE else f"{' on' * (play.move is Move.STAND)} {hand} against {upcard_name(upcard)}"
    return f"{play.move}{on} from {signed(play.index)} up, and below that {play.move_at(play.index - 1)}."


def _division(question: TrayQuestion) -> str:
    exact = question.running / question.decks_left
    result = (
        signed(int(exact)) if exact.denominator == 1 else f"{float(exact):+.2f}, rounded down to {signed(exact // 1)}"
    )
    gone, left = f"{float(question.decks_gone):g}", f"{float(question.decks_left):g}"
    division = f"{signed(question.running)} / {left} = {result}"
    return f"The tray holds {gone} of {decks(question.decks)}, leaving {left}: {division}."
