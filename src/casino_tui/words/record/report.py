"""The record in words: plain ASCII that reads well aloud."""

from collections.abc import Sequence
from math import floor, log10

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.moves import Move
from casino_tui.casino.games import GAMES
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.odds.rows import Row
from casino_tui.record.accuracy import Accuracy, Score, WeakSpot
from casino_tui.record.fairness import ENOUGH_ROLLS, Count, Fairness, FairnessTest, Verdict
from casino_tui.record.result import ENOUGH_ROUNDS, Breakdown
from casino_tui.store.count_checks import CheckTotals
from casino_tui.store.rounds import ALL
from casino_tui.words.amounts import up_or_down
from casino_tui.words.blackjack.advice import coconuts, standard_name
from casino_tui.words.blackjack.play import upcard_name
from casino_tui.words.grammar import all_counted, counted

PARTS = {
    "Expected": ("what your bets give best play", "with best play"),
    "Mistakes": ("what your other choices cost", "against perfect"),
    "Luck": ("the cards and the dice", "all the rest"),
    "Net": ("what you won or lost in play", "won or lost"),
}
"""What each means, at length and in short."""
_FINE_POINTS = ("Fine points", ("what only perfect play gains", "against perfect"))
_MISSED_RAISES = ("Not raised", ("what raising would have added", "against perfect"))
_WITH_RAISES = ("Mistakes", ("with the raises that you missed", "& missed raises"))
WELCOMES = {
    "Luck": (
        "Luck, or skill?",
        "Play a few rounds, and this page draws your result beside what the table was expected to give, "
        "and tells what your choices cost from what chance did.",
    ),
    "Strategy": (
        "Where are your weak spots?",
        "Each blackjack decision lights a cell of the strategy chart, whether or not the coach is on. "
        "The costliest mistakes are then one key from practice.",
    ),
    "Dice": (
        "Are the dice rigged?",
        "Find out for yourself. Every roll at craps is counted here, and tested against what fair dice do.",
    ),
    "Cards": (
        "Is the shoe stacked?",
        "Every blackjack and every dealer bust is counted here, and tested against what a fair shoe gives.",
    ),
    "Rounds": ("Every round is kept", "Play one, and you can watch it again here, card by card or roll by roll."),
}
"""For a page with nothing on it yet."""
GAME_KEYS = {game: str(number) for number, game in enumerate(GAMES, 1)}
"""As in the lobby."""
CARD_COUNTS = ("Your blackjacks", "Dealer blackjacks", "Dealer busts")
VERDICTS = {
    Verdict.TOO_FEW: "Too few to tell",
    Verdict.FAIR: "Looks fair",
    Verdict.ODD: "A little odd",
    Verdict.SUSPECT: "Suspect",
}
GRADING = ("Grading your rounds", "Each decision is weighed against the cards that you had seen. This is done once.")
_CAVEATS = {
    Verdict.TOO_FEW: "Short runs of a fair game are lumpy, and prove nothing either way.",
    Verdict.FAIR: "No test proves a game fair: a slight bias takes a longer record to show.",
    Verdict.ODD: "Look often enough, and a fair game does this. A real bias grows with play.",
    Verdict.SUSPECT: "Chance is a poor explanation. If this lasts, please report it as a fault.",
}
_RAREST = 10_000
"""Further out than one in this many, the bell curve is not to be trusted."""


def exact(amount: Money) -> str:
    """+1,250.00 or -0.07: always to the hundredth, so that a column of them can be added up."""
    whole, hundredths = divmod(abs(amount), COCONUT)
    return f"{'+' if amount > 0 else '-' if amount else ''}{whole:,}.{hundredths:02}"


def one_in(chance: float) -> str:
    """About 1 in 40, to two figures at most."""
    if chance * _RAREST < 1:
        return f"fewer than 1 in {_RAREST:,}"
    times = 1 / chance
    return f"about 1 in {round(times, min(1 - floor(log10(times)), 0)):,.0f}"


def luck_name(result: Breakdown) -> str:
    share = result.luckier_than
    if share is None:
        return "Too early to tell" if result.rounds < ENOUGH_ROUNDS else "No luck either way"
    rarity = min(share, 1 - share)
    if rarity > 0.25:
        return "Ordinary luck"
    degree = "A little" if rarity > 0.1 else "Quite" if rarity > 0.02 else "Very" if rarity > 0.001 else "Extremely"
    return f"{degree} {'lucky' if share > 0.5 else 'unlucky'}"


def luck_reason(result: Breakdown) -> str:
    share = result.luckier_than
    if share is None:
        if result.rounds < ENOUGH_ROUNDS:
            plays = "rolls" if unit(result) == "roll" else "rounds"
            return f"it takes {ENOUGH_ROUNDS} {plays} to say how unusual luck is."
        return "next to nothing was left to chance."
    rarity, way = min(share, 1 - share), "well" if share > 0.5 else "badly"
    if rarity > 0.25:
        return f"on the same bets, {1 - share:.0%} of players run better and {share:.0%} worse."
    return f"on the same bets, {one_in(rarity)} players run this {way}."


def luck(result: Breakdown) -> str:
    return f"{luck_name(result)}: {luck_reason(result)}"


def right_share(score: Score) -> str:
    """A record with a miss in it is never rounded up to 100%."""
    return f"{(score.decisions - score.misses) * 1000 // score.decisions / 10:g}%"


def parts(result: Breakdown, accuracy: Accuracy) -> dict[str, tuple[str, str]]:
    """`PARTS` for this player. One who has kept to their standard has made no mistakes, whatever perfect play gains."""
    misses, raises = accuracy.overall.misses, accuracy.raises.misses
    if (misses and not raises) or not result.parts[1]:
        return PARTS
    second = _WITH_RAISES if misses else _MISSED_RAISES if raises else _FINE_POINTS
    return dict(second if name == "Mistakes" else (name, meanings) for name, meanings in PARTS.items())


def with_mistakes(name: str) -> str:
    """For the line that adds the second of the `parts` to the first."""
    return f"with your {'missed raises' if name == _MISSED_RAISES[0] else name.lower()}"


def fine_points(result: Breakdown, accuracy: Accuracy) -> str:
    """Where perfect play and the player's standard differ, for all of a player's blackjack."""
    scores = {"misses": accuracy.overall, "missed raises": accuracy.raises}
    if (beyond := -result.mistakes - sum(score.cost for score in scores.values())) < 0.5:
        return ""
    perfect = "only perfect play, by every card seen, would have gained"
    if not (costs := [f"the {name} cost {coconuts(score.cost)}" for name, score in scores.items() if score.misses]):
        return f"The fine points, {coconuts(beyond)}, are what {perfect}."
    of_what = " of the mistakes" if accuracy.overall.misses else ""
    return f"{', and '.join(costs).capitalize()}. The other {coconuts(beyond)}{of_what} is what {perfect}."


def raises(score: Score) -> str:
    if not score.misses:
        return ""
    missed = f"{counted(score.misses, 'missed raise')}, worth {coconuts(score.cost)}"
    return f"{missed}: here you can double any good hand, and play on."


def count_checks(totals: CheckTotals) -> str:
    if not totals.checks:
        return ""
    right = f"Count checks: {totals.right:,} of {totals.checks:,} right"
    return f"{right}, and the rest off by {totals.mean_error:.1f} on average." if totals.mean_error else f"{right}."


def skill(accuracy: Accuracy, system: System = HI_LO) -> str:
    overall = accuracy.overall
    if not overall.decisions:
        return "No blackjack decisions yet."
    judged = f"by {standard_name(accuracy.standard, system)}"
    if not overall.misses:
        return f"No mistakes in {counted(overall.decisions, 'decision')}, {judged}."
    return f"{right_share(overall)} of {counted(overall.decisions, 'decision')} right, {judged}."


def insurance(score: Score) -> str:
    if not score.misses:
        return ""
    return f"Insurance: wrong {score.misses:,} of {counted(score.decisions, 'time')}, costing {coconuts(score.cost)}."


def facing(rows: Sequence[Row], upcard: int) -> str:
    """Hard 13 to 16 against a 2."""
    hands = rows[0].name.removeprefix("a ").capitalize()
    if len(rows) > 1:
        hands += f" to {rows[-1].number}"
    return f"{hands} against {upcard_name(RANKS[upcard - 1])}"


def weak_hand(weak: WeakSpot) -> str:
    return facing([weak.row], weak.upcard)


def weak_lesson(weak: WeakSpot) -> str:
    lesson = f"{weak.best}, not {weak.played}"
    return lesson.replace(Move.SURRENDER, "rescue") if weak.row.kind.endswith("doubled") else lesson


def dice_verdict(fairness: Fairness) -> str:
    rolls = counted(fairness.rolls, "roll")
    if fairness.dice.chance is None:
        return f"Too few to tell: {rolls} so far, and a fair test takes {ENOUGH_ROLLS}."
    return _verdict(fairness.dice, "fair dice stray", rolls)


def cards_verdict(fairness: Fairness) -> str:
    hands = counted(fairness.naturals.trials, "round")
    if fairness.cards.chance is None:
        return f"Too few to tell: {hands} so far, and a fair test takes more."
    return _verdict(fairness.cards, "a fair shoe strays", hands)


def fair_count(count: Count) -> str:
    low, high = count.usual
    return f"fair is {low:,} to {high:,}" if count.expected >= 1 else f"fair is about {count.expected:.2f}"


def beside_fair(count: Count) -> str:
    return f"{count.seen:,} in {count.trials:,}, where {fair_count(count)}"


def caveat(test: FairnessTest) -> str:
    """What the verdict is worth."""
    return _CAVEATS[test.verdict]


def _verdict(test: FairnessTest, strays: str, sample: str) -> str:
    assert test.chance is not None
    if test.chance > 0.5:
        return f"{VERDICTS[test.verdict]}: in {sample}, {strays} at least this far, most times."
    return f"{VERDICTS[test.verdict]}: in {sample}, {strays} this far {one_in(test.chance)} times."


def scope(game: str, visit: bool) -> str:
    return f"{'Both games' if game == ALL else game.capitalize()}, {'this visit' if visit else 'all time'}"


def cell(hand: str, score: Score) -> str:
    if not score.decisions:
        return f"{hand}: not met yet."
    cost = f", and the rest cost {coconuts(score.cost)} coconuts" if score.misses else ""
    return f"{hand}: {score.decisions - score.misses:,} of {score.decisions:,} right{cost}."


def played(rounds: int, rolls: int) -> str:
    """Of `rounds`, so many were single `rolls`."""
    return all_counted({"round": rounds - rolls, "roll": rolls})


def unit(result: Breakdown) -> str:
    """What each of its rounds is called."""
    if not result.rolls:
        return "round"
    return "roll" if result.rolls == result.rounds else "round or roll"


def outcome(result: Breakdown) -> str:
    return (
        f"{up_or_down(result.net).capitalize()} after {played(result.rounds, result.rolls)}. Buy-ins are not counted."
    )


def backlog(graded: int, played: int) -> str:
    return f"Grading: {graded:,} of {counted(played, 'round')} so far. You can leave, and it resumes."


def invitation(games: Sequence[str], visit: bool) -> str:
    keys = " or ".join(f"{GAME_KEYS[game]} for {game}" for game in games)
    return f"Nothing here {'from this visit' if visit else 'yet'}. Press {keys}, and take a seat."


def unreadable(rounds: int) -> str:
    return f"{counted(rounds, 'round')} could not be read, since the saved file is damaged there. The rest is whole."
