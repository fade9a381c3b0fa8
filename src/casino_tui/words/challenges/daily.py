"""The Daily's score, and the hands to look at again."""

from collections.abc import Iterator

from casino_tui.blackjack.moves import Move
from casino_tui.challenges.daily import BET, Day, Mistake, PlayedHand
from casino_tui.challenges.daily_hands import HANDS
from casino_tui.money import COCONUT, format_amount, format_signed
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.blackjack.play import total_name, upcard_name
from casino_tui.words.grammar import counted

IDEA = f"{HANDS} hands of blackjack, the same for everyone today. Your decisions are scored, and luck is not."
FIRST_TRY_COUNTS = "The first try counts, so this one is for practice."
HOW_IT_WORKS = (
    ("Hands", f"{HANDS} close calls at blackjack, by the strip rules, the same for everyone."),
    ("Score", f"What your mistakes give up on average, at {format_amount(BET)} a hand. Zero is perfect."),
    ("Rules", "Your first try counts, and waits if you leave. Your own coconuts are not at stake."),
)
_MARKS_IN_A_GROUP = 5
_INSURANCE = {Move.INSURE: "insurance", Move.DECLINE: "no insurance"}


def given_up(day: Day) -> str:
    """The score itself: 2.35. Nothing but a perfect day rounds to zero."""
    return f"{max(day.given_up / COCONUT, 0.01):.2f}" if day.given_up else "0"


def score(day: Day) -> str:
    if day.finished and not day.given_up:
        return f"A perfect day: all {HANDS} hands played as well as they can be."
    return f"{day.perfect_hands} of {len(day.hands)} hands perfect, with {given_up(day)} coconuts given up."


def results(day: Day) -> str:
    """Luck, beside the skill."""
    mine, best = format_signed(day.net), format_signed(day.best_net)
    if day.net == day.best_net:
        return f"Your result is {mine}, just what the best play gets from these cards."
    lucky = ": you were lucky" if day.net > day.best_net else ""
    return f"Your result is {mine}, and the best play gets {best} from the same cards{lucky}."


def verdict(hand: PlayedHand) -> list[str]:
    """The costliest mistake, and then what was given up."""
    if not hand.mistakes:
        return ["Perfectly played." if hand.net >= 0 else "Perfectly played: only the cards were against you."]
    worst = max(hand.mistakes, key=lambda mistake: mistake.cost)
    cost = f"You gave up {coconuts(worst.cost)} coconuts on average"
    if others := len(hand.mistakes) - 1:
        cost += f", and {coconuts(hand.given_up - worst.cost)} with {counted(others, 'other move')}"
    elif hand.net > 0:
        cost += ", though this time you won"
    return [f"Best with {facing(hand, worst)}: {correction(worst)}.", f"{cost}."]


def facing(hand: PlayedHand, mistake: Mistake) -> str:
    held = total_name(mistake.cards)
    if Move.SPLIT in (mistake.best, mistake.played):
        held = f"a pair of {upcard_name(mistake.cards[0]).split()[-1]}s"
    return f"{held} against {upcard_name(hand.upcard)}"


def correction(mistake: Mistake) -> str:
    """double, not hit."""
    if mistake.best in _INSURANCE:
        return _INSURANCE[mistake.best]
    return f"{mistake.best}, not {mistake.played}"


def second_looks(day: Day) -> list[tuple[int, PlayedHand, Mistake]]:
    """Each mistake with its hand and the hand's number, the costliest first."""
    found = [(number, hand, mistake) for number, hand in enumerate(day.hands, 1) for mistake in hand.mistakes]
    return sorted(found, key=lambda each: -each[2].cost)


def second_looks_aloud(day: Day) -> Iterator[str]:
    for number, hand, mistake in second_looks(day):
        yield f"Hand {number}, {facing(hand, mistake)}: {correction(mistake)}. That gave up {coconuts(mistake.cost)}."


def standing(day: Day) -> str:
    """In a few words, for a list of days."""
    if day.finished:
        return f"{day.perfect_hands}/{HANDS}  {given_up(day):>5}" if day.given_up else "perfect"
    return f"at hand {len(day.hands) + 1}" if day.hands or day.game else "not played"


def to_share(day: Day) -> list[str]:
    """Plain text, which gives no hand away."""
    marks = "".join("x" if hand.mistakes else "o" for hand in day.hands)
    groups = " ".join(marks[start : start + _MARKS_IN_A_GROUP] for start in range(0, HANDS, _MARKS_IN_A_GROUP))
    return [
        f"casino-tui Daily {day.date}: gave up {given_up(day)}",
        f"{groups}  {day.perfect_hands}/{HANDS} perfect",
        f"Result {format_signed(day.net)}, best play {format_signed(day.best_net)}",
    ]
