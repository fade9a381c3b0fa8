"""The courses in words: what each step teaches and why, and what the house takes from the player so far."""

from typing import NamedTuple

from casino_tui.blackjack.cards import ACE
from casino_tui.blackjack.rules import Rules
from casino_tui.craps import rules as craps
from casino_tui.lab.report import PLAYS_AN_HOUR
from casino_tui.money import COCONUT, format_amount
from casino_tui.odds.counting.systems import System
from casino_tui.odds.rows import UPCARDS
from casino_tui.practice import indices, payouts
from casino_tui.practice.counts import PACES
from casino_tui.practice.course import Course, Goal, Kind, Step
from casino_tui.words.blackjack import counting, steps
from casino_tui.words.craps.spots import to_one
from casino_tui.words.grammar import counted, listed

UNLESS_TAUGHT = "Unless a step says otherwise, hit below 17, and stand on 17 or more."
AT_FIRST = "So far you play like the dealer: hit below 17, and stand on 17 or more."
OPTIONS = {
    "hands": "The kind of hands that are asked.",
    "pace": "The cards are dealt at {pace}.",
    "answers": "A number is chosen among four, or typed with none shown.",
}


class Teaching(NamedTuple):
    title: str
    sentence: str
    reason: str


_TEACHINGS = {
    "lesson": Teaching(
        "The lesson",
        "Learn the game in seven hands.",
        "Then come the steps: one sentence each, and a minute of hands. With every step the house, which is the "
        "casino, takes less from you, and you will see by how much.",
    ),
    "exam": Teaching(
        "The exam",
        "Show that you know the whole chart.",
        "The hands come from every step. If you know the chart already, take it now: it passes every step for you.",
    ),
    "card": Teaching(
        "Your card to print",
        "Take the chart with you.",
        "It is saved as a page, which any browser prints on one sheet. Many casinos let you keep a card beside you as "
        "you play: ask the dealer.",
    ),
    "seat": Teaching(
        "A seat at the table",
        "Now play for coconuts.",
        "Perfect play still loses many hands: what you have changed is the long run. If you are offered insurance, or "
        "any other side bet, say no. A hand that you misplay at this table comes back here.",
    ),
    "practice": Teaching(
        "Free practice",
        "Any hand on the chart, for as long as you like.",
        "Those that you miss, here or at this table, come back until you have them right three times running.",
    ),
    "line": Teaching(
        "The first lesson",
        "Learn craps with a single bet.",
        "Two dice and one bet are all that the game needs. The lesson rolls you through each way that it can go.",
    ),
    "felt": Teaching(
        "The full table",
        "Find your way round all the other bets.",
        "A casino's table has dozens of bets. The lesson shows you where the good ones are, and how to make them.",
    ),
    "odds": Teaching(
        "What odds pay",
        "The harder the point is to roll, the more its odds pay.",
        "Odds are the bet that you add behind the pass line. At 6 to 5, every 5 that you bet wins 6. So 20 is four "
        "fives, and wins four sixes: 24. You keep your bet as well. A part of a coconut is not paid.",
    ),
    "place": Teaching(
        "What place bets pay",
        "A place bet pays a little less than odds.",
        "It wins if its number comes before a 7. At 7 to 6, every 6 that you bet wins 7, so 18 wins 21. That is why "
        "players bet the 6 and 8 in sixes, and the others in fives.",
    ),
    "buy": Teaching(
        "Buying and laying",
        "A buy pays as odds do, and a lay the other way round.",
        "A buy is a bet on a number, and a lay a bet that 7 comes first. Both cost a fee, the vig: 5% of a buy, or of "
        "what a lay wins, rounded down, and at least 1. Lay odds have no vig: they go behind a don't pass "
        "bet, which wants the 7.",
    ),
    "middle": Teaching(
        "The long shots",
        "Multiply the bet by its price.",
        "A hard number is rolled as a pair, and must come before a 7 or any other way of making it. The rest last one "
        "roll: craps is 2, 3 or 12, and the field has its numbers printed on it. All are costly bets.",
    ),
    "payouts": Teaching(
        "Free practice",
        "Any bet on the table, for as long as you like.",
        "That takes in the hop, a bet on just how the dice land, and bets of several parts, such as the horn. For "
        "those, pay the part that wins, and take off the parts that lose.",
    ),
    "tags": Teaching(
        "The running count",
        "Add up the cards as they go by.",
        "Tens and aces help the player, so it is good news when low cards leave. A counting system gives each card a "
        "small number, its tag. The running count is the sum of the tags since the shuffle.",
    ),
    "runs": Teaching(
        "Longer runs",
        "Keep the count through a whole round.",
        "A full table shows some twenty cards a round. Say only the new count to yourself, and never the card.",
    ),
    "singly": Teaching(
        "Count a deck",
        "Count through a deck, against the clock.",
        "You turn the cards yourself, with no tags in sight. Two are held back, since a whole deck always counts to "
        "the same. Your best time is kept.",
    ),
    "in pairs": Teaching(
        "Two cards at a time",
        "Count the deck again, in pairs.",
        "A high card and a low one often cancel out. Learn to see that at a glance, and half the sums are gone.",
    ),
    "tray": Teaching(
        "From the tray to the bet",
        "Bet more when the count is high.",
        "Used cards go in a tray, which tells you how many decks are left. Divide the running count by those, and "
        "round down: that is the true count. Your ramp is the list of what to bet at each true count.",
    ),
    "first plays": Teaching(
        "Playing by the count",
        "A few plays change with the count.",
        "The count at which one changes is its index, and the list has those that gain most. Insurance is a side bet "
        "that the dealer's ace has a ten under it. It pays only when many tens are left.",
    ),
    "more plays": Teaching(
        "More index plays",
        "Learn the rest, the most valuable first.",
        "Each gains less than the last, so stop where you like. One that you miss is explained, and comes back.",
    ),
}
_UNBALANCED_TRAY = (
    "Used cards go in a tray, which tells you how many decks are left. Your system needs no dividing by those: it "
    "starts low, and drifts up. Your ramp is the list of what to bet at each running count."
)


def teaching(course: Course, step: Step) -> Teaching:
    if block := step.block:
        assert course.chart
        rules = course.chart.rules
        return Teaching(steps.title(block, rules), steps.rule(block, rules), steps.reason(block, rules))
    if step.name == "tray" and course.plan and not course.plan.counter.system.balanced:
        return _TEACHINGS[step.name]._replace(reason=_UNBALANCED_TRAY)
    return _TEACHINGS[step.name]


def step_label(course: Course, step: Step) -> str:
    """Step 3 of 16, or the title of one that has no number."""
    number = course.number(step)
    return f"Step {number} of {len(course.numbered)}" if number else teaching(course, step).title


def facts(course: Course, step: Step) -> tuple[str, list[tuple[str, str]]]:
    """What a step of craps or counting has to be learnt by heart: a heading, and a list of two columns."""
    rules, plan = course.rules, course.plan
    if isinstance(rules, craps.Rules) and step.kind is Kind.DRILL:
        return "What they pay", [row for topic in step.drills[0].topics for row in _prices(rules, topic)]
    if not plan or not isinstance(rules, Rules):
        return "", []
    system = plan.counter.system
    if step.name == "tray":
        ramp = counting.ramp_steps(plan.ramp, rules)
        return "Your ramp", [(run, f"bet {format_amount(bet)}" if bet else "sit out") for run, bet in ramp]
    if step.name.endswith("plays"):
        plays = map(indices.plays(plan.indices).__getitem__, step.drills[0].topics)
        return f"By the {system.count_name}", [
            (counting.hand(play).removeprefix("Hard "), counting.rule(play).replace(" only", "")) for play in plays
        ]
    return f"{system.name} tags", [(cards, counting.signed(tag)) for cards, tag in cards_by_tag(system)]


def cards_by_tag(system: System) -> list[tuple[str, float]]:
    """The cards that share each tag, from the highest tag down: ("2 3 4 5 6", 1)."""
    names = {card: "A" if card == ACE else str(card) for card in UPCARDS}
    by_tag = {tag: [name for card, name in names.items() if system.tags[card - 1] == tag] for tag in system.tags}
    return [(" ".join(by_tag[tag]), tag) for tag in sorted(by_tag, reverse=True)]


def to_pass(goal: Goal | None) -> str:
    if not goal:
        return "There is no pass mark now: stop when you like."
    if goal.slips is not None:
        return f"There are {goal.full} hands, and you may miss {goal.slips}."
    if goal.full == 1:
        return "One right answer passes this step."
    return f"Get the first {goal.quick} right and you pass. A miss only means a few more."


def pace(name: str) -> str:
    return f"{time:g} s a card" if (time := PACES[name]) else "a card for each key"


def taker(edge: float) -> str:
    return "The house takes" if edge >= 0 else "You win"


def percent(edge: float) -> str:
    return f"{abs(edge):.{2 if abs(edge) < 0.1 else 1}%}"


def an_hour(edge: float, rules: Rules) -> str:
    """In coconuts, at the table's least bet."""
    coconuts = abs(edge) * PLAYS_AN_HOUR * rules.min_bet / COCONUT
    return "under 0.1" if coconuts < 0.05 else f"{coconuts:,.{0 if coconuts >= 100 else 1}f}"


def worth(gain: float, rules: Rules) -> str:
    """Of a step that has just been passed, and has brought the house edge down by `gain`."""
    if gain < 0:
        return "It will pay once you know the earlier steps too."
    return f"That is worth {an_hour(gain, rules)} coconuts an hour to you, for good."


def to_review(hands: int) -> str:
    return f"{counted(hands, 'hand')} that you missed will come back."


def _prices(rules: craps.Rules, topic: str) -> list[tuple[str, str]]:
    prices = payouts.prices(rules, topic)
    if len(prices) == 1:
        return [(topic, to_one(*prices))]
    bet = f"{topic} " if topic.isalpha() else ""
    return [
        (bet + (" ".join(map(str, on)) if len(on) > 2 else listed([*map(str, on)], "or")), to_one(ratio))
        for ratio, on in prices.items()
    ]
