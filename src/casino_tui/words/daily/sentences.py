"""The Daily's score, and the hands to look at again."""

from collections.abc import Iterator
from datetime import date

from casino_tui.blackjack.moves import Move
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import BET, SMALL_MISTAKE, Day, Grade, Mistake, PlayedHand
from casino_tui.money import format_amount, format_coconuts
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.blackjack.play import total_name, upcard_name
from casino_tui.words.daily.labels import figure, name, streak_name
from casino_tui.words.grammar import counted

IDEA = f"{HANDS} hands of blackjack, the same for everyone. Your decisions are scored, and luck is not."
FIRST_TRY_COUNTS = "The first try counts, so this one is for practice."
HOW_IT_WORKS = (
    ("Hands", f"{HANDS} close calls at blackjack, the same for everyone. Your own coconuts are not at stake."),
    ("Score", f"The coconuts that your mistakes cost on average, at {format_amount(BET)} a hand. Zero is perfect."),
    ("Streak", "Finish each Daily on its day to keep one going. Your first try counts, and waits if you leave."),
)
EXPLAINED = {
    Move.SURRENDER: "To surrender is to give the hand up at once, and lose only half of your bet.",
    Move.INSURE: "Insurance is a side bet that the dealer's hidden card is worth 10.",
}
_SQUARES = {Grade.PERFECT: "🟩", Grade.CLOSE: "🟨", Grade.COSTLY: "🟥"}
_SIGNS = {Grade.PERFECT: "+", Grade.CLOSE: "~", Grade.COSTLY: "x"}
_MARKS_IN_A_GROUP = 5
_INSURANCE = {Move.INSURE: "insurance", Move.DECLINE: "no insurance"}


def score(day: Day) -> str:
    if not day.given_up:
        return f"A perfect day: all {HANDS} hands played as well as they can be."
    return f"Your score is {figure(day)}: the coconuts that your mistakes cost. Zero is perfect."


def streak_news(day: Day, streak: int, today: date) -> str:
    """For a first try. `streak` is the player's, as of today."""
    if day.date != today:
        return "" if day.finished and day.streak != 0 else "Only a Daily that is finished on its day adds to a streak."
    if day.finished:
        return f"You have a {streak_name(streak)}. New hands tomorrow."
    return f"Finish today's to keep your {streak_name(streak)} going." if streak else ""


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
        return figure(day) if day.given_up else "perfect"
    return f"at hand {len(day.hands) + 1}" if day.begun else "not played"


def to_share(day: Day, streak: int, *, ascii: bool) -> str:
    """Three lines, which give no hand away. `streak` is the one that ends with this day."""
    marks = "".join((_SIGNS if ascii else _SQUARES)[hand.grade] for hand in day.hands)
    groups = " ".join(marks[start : start + _MARKS_IN_A_GROUP] for start in range(0, len(marks), _MARKS_IN_A_GROUP))
    result = f"Score {figure(day)} ({'0 is ' if day.given_up else ''}perfect)"
    if not day.finished:
        result = f"Score {figure(day)} after {len(day.hands)} of {HANDS} hands"
    return f"casino-tui {name(day)}\n{groups}\n{result}{f', {streak_name(streak)}' if streak else ''}"


def legend(*, ascii: bool) -> str:
    perfect, close, costly = _SIGNS.values() if ascii else ("Green", "yellow", "red")
    small = format_coconuts(SMALL_MISTAKE)
    return f"{perfect} is a perfect hand, {close} gave up under {small}, and {costly} more."
