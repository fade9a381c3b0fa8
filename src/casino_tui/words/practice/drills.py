"""The drills in words: what each is, what it asks, and why the right answer is right."""

from casino_tui.blackjack.cards import ACE, DECK
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT, format_amount
from casino_tui.odds.counting.systems import System
from casino_tui.odds.rows import UPCARDS, row_for
from casino_tui.practice import indices
from casino_tui.practice.counts import PACES, DeckQuestion, RunQuestion
from casino_tui.practice.drills import Drill, Setup
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.payouts import PayoutQuestion
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import Progress, TopicCounts
from casino_tui.practice.strategy import HandQuestion
from casino_tui.practice.trays import BetQuestion, TrayQuestion, TrueCountQuestion
from casino_tui.table import Phase
from casino_tui.words.blackjack import counting
from casino_tui.words.blackjack.advice import why
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.blackjack.play import move_name, upcard_name
from casino_tui.words.blackjack.rules import dealer_rule
from casino_tui.words.blackjack.unusual import unusual_rules
from casino_tui.words.grammar import counted
from casino_tui.words.practice import payouts
from casino_tui.words.visit import table_name

TITLES = {
    "strategy": "Strategy",
    "running": "Running count",
    "true": "True count",
    "index": "Index plays",
    "payouts": "Craps payouts",
    "deck": "Count a deck",
    "depth": "Decks left",
    "bet": "Size the bet",
}
ABOUT = {
    "strategy": "Play each hand by the book. Those you miss, here or at a table, come back.",
    "running": "Keep the count as the cards go by, in longer and longer runs.",
    "true": "Judge the discard tray, and divide the count by the decks that are left.",
    "index": "Learn when the count changes the play, worked out for your count and table.",
    "payouts": "Work out what each winning bet is paid, and you can check the dealer.",
    "deck": "Count down a deck against the clock, with no tags. Two cards are held back.",
    "depth": "Judge the discard tray by eye, with no ruler, as at a real table.",
    "bet": "From the tray and the running count, put out the bet that your ramp says.",
}
_SOURCES = {Standard.BASIC: "the chart says", Standard.PERFECT: "the best play is to", Standard.COUNT: "the chart says"}


def _rank_name(card: int) -> str:
    return "A" if card == ACE else str(card)


def decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def seconds(time: float) -> str:
    return f"{time:,.1f} s"


def chosen(setup: Setup, option: str) -> str:
    """One of the room's choices, in a word or two."""
    return str(getattr(setup, option)).replace("-", " ").capitalize()


def pace(setup: Setup) -> str:
    time = PACES[setup.pace]
    return f"{time:g} s a card" if time else "a card for each key"


def about(drill: Drill) -> str:
    if not drill.refusal:
        return ABOUT[drill.name]
    unusual = unusual_rules(drill.rules) if isinstance(drill.rules, Rules) else []
    plain = f"Card counting is not worked out for this table ({unusual[0].in_a_list})." if unusual else drill.refusal
    return f"{plain} Press t for another table."


def detail(drill: Drill) -> str:
    """How a drill is set up. What follows the first dot can be left out."""
    table = table_name("craps" if drill.name == "payouts" else "blackjack", drill.rules)
    system, hands = drill.system.name, drill.setup.hands
    return {
        "strategy": f"{table} · {hands if hands == 'pairs' else f'{hands} hands'}",
        "running": f"{system} · {pace(drill.setup)}",
        "deck": system,
        "depth": table,
        "payouts": table,
    }.get(drill.name, f"{system} · {table}")


def ramp(drill: Drill) -> str:
    assert drill.plan and isinstance(drill.rules, Rules)
    return counting.ramp_sentence(drill.plan.ramp, drill.rules, drill.system)


def record(progress: Progress, standing: TopicCounts) -> str:
    missed = f" {standing.missed} to go over." if standing.missed else ""
    if not progress.asked:
        return f"Not tried yet.{missed}"
    if bests := ", ".join(f"{seconds(best)} {topic}" for topic, best in progress.best_seconds.items()):
        return f"{progress.right:,} of {progress.asked:,} right. Your best: {bests}."
    return f"{progress.right:,} of {progress.asked:,} right, and a best streak of {progress.best_streak:,}.{missed}"


def cards_by_tag(system: System) -> list[tuple[str, float]]:
    """The cards that share each tag, from the highest tag down: ("2 3 4 5 6", 1)."""
    by_tag = {tag: [_rank_name(card) for card in UPCARDS if system.tags[card - 1] == tag] for tag in system.tags}
    return [(" ".join(by_tag[tag]), tag) for tag in sorted(by_tag, reverse=True)]


def topic_name(drill: Drill, topic: str) -> str:
    """For any drill but strategy, whose topics are a chart's cells."""
    match drill.name:
        case "index" if drill.plan:
            play = indices.plays(drill.plan.indices)[topic]
            return f"{counting.hand(play).removeprefix('Hard ')} {play.choice}" if play.row else "Insurance"
        case "true" | "depth":
            return f"{decks(int(topic) / len(DECK))} gone"
        case "bet":
            return f"Bet {int(topic):,}" if int(topic) else "Sit out"
        case "running":
            return f"{topic} cards"
    return topic[0].upper() + topic[1:]


def answer_name(question: Question, answer: Answer) -> str:
    if isinstance(answer, Move):
        if isinstance(question, HandQuestion) and answer is Move.SURRENDER:
            return move_name(question.view, answer).capitalize()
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
        case BetQuestion():
            return f"The running count is {signed(question.running)}. What is your bet?"
        case TrueCountQuestion():
            return f"The running count is {signed(question.running)}. What is the true count, rounded down?"
        case TrayQuestion():
            return f"How many decks are left to deal, to the nearest {'quarter' if question.decks <= 2 else 'half'}?"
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
        case BetQuestion():
            return f"Right: at a {question.system.count_name} of {signed(question.count)}, {_bet(question.right)}."
        case TrueCountQuestion():
            return f"Right: {signed(question.running)} over {decks(question.decks_left)} is {name}."
        case TrayQuestion():
            return f"Right: {_tray(question).lower()}."
    assert isinstance(question, PayoutQuestion)
    return f"Right: {payouts.summary(question)}"


def correction(question: Question, answer: Answer) -> tuple[str, str]:
    """What was right, and why."""
    given, right = (answer_name(question, each).lower() for each in (answer, question.right))
    match question:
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
        case BetQuestion(system=system):
            working = _division(question) if system.balanced else "An unbalanced count is not divided."
            return f"No, at {signed(question.count)} your ramp says {_bet(question.right)}, not {given}.", working
        case TrueCountQuestion():
            return f"No, the true count is {right}, not {given}.", _division(question)
        case TrayQuestion():
            return f"No, it is {right}, not {given}.", f"{_tray(question)}."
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


def _tray(question: TrayQuestion) -> str:
    return f"The tray holds {question.decks_gone:g} of {decks(question.decks)}, leaving {question.decks_left:g}"


def _division(question: TrayQuestion) -> str:
    exact, result = question.running / question.decks_left, signed(question.count)
    if exact != question.count:
        result = f"{exact:+.2f}, rounded down to {result}"
    return f"{_tray(question)}: {signed(question.running)} / {question.decks_left:g} = {result}."
