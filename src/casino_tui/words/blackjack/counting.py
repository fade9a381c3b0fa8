"""Counting in words: counts, index plays, ramps and bets. Plain ASCII that reads well aloud."""

from itertools import pairwise

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.coach.counter import BetAdvice
from casino_tui.money import Money, format_amount
from casino_tui.odds.counting.plays import IndexPlay
from casino_tui.odds.counting.ramp import Ramp
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack.rules import summary


def signed(count: float) -> str:
    """+3, -1.5 or 0."""
    return f"{count:+g}" if count else "0"


def tags(system: System) -> str:
    """2 3 4 5 6 count +1; 10 A count -1."""
    names = [*zip((*RANKS[1:9], "10"), system.tags[1:], strict=True), ("A", system.tags[0])]
    groups = ((tag, [name for name, its in names if its == tag]) for tag in sorted(set(system.tags), reverse=True))
    return "; ".join(
        f"{' '.join(cards)} {'count' if cards[1:] else 'counts'} {signed(tag)}" for tag, cards in groups if tag
    )


def how_counted(system: System, decks: int) -> str:
    if system.balanced:
        return "Plays and bets go by the true count: the running count for each deck unseen, rounded down."
    start = signed(system.starting_count(decks))
    return f"It is unbalanced: plays and bets go by the running count, which starts this shoe at {start}."


def how_deep(rules: Rules) -> str:
    """To follow the game's words: what a counter's figures turn on. Those words already tell of a shuffling machine."""
    return "" if rules.shuffle == "every-round" else f", dealt to {rules.penetration * 100:.4g}%"


def summary_with_depth(rules: Rules) -> str:
    return f"{summary(rules).removesuffix('.')}{how_deep(rules)}."


def hand(play: IndexPlay) -> str:
    """Hard 16 v 10, or Insurance."""
    if not play.row:
        return "Insurance"
    held = play.row.label if play.row.kind == "pair" else play.row.name.capitalize()
    return f"{held} v {RANKS[play.upcard - 1]}".replace("T", "10")


def rule(play: IndexPlay) -> str:
    """What it changes: stand from +2 up, or hit below 0."""
    if play.usual is play.below:
        return f"{play.at_or_above} from {signed(play.index)} up"
    if play.usual is Move.SURRENDER:
        # The same hand may have an index for standing too, which "hit below 0" would seem to contradict.
        return f"surrender only from {signed(play.index)} up"
    return f"{play.below} below {signed(play.index)}"


def ramp_steps(ramp: Ramp, rules: Rules) -> list[tuple[str, Money]]:
    """Each run of counts with its bet, which is 0 for sitting out: +1 or less, +2, +3 to +4, +5 or more."""
    steps = Ramp.of((count, ramp.bet(rules, count)) for count, _ in ramp.steps).steps
    if len(steps) == 1:
        return [("any count", steps[0][1])]
    runs = [f"{signed(steps[0][0])} or less"]
    for (first, _), (following, _) in pairwise(steps[1:]):
        runs.append(signed(first) if following == first + 1 else f"{signed(first)} to {signed(following - 1)}")
    runs.append(f"{signed(steps[-1][0])} or more")
    return [(run, bet) for run, (_, bet) in zip(runs, steps, strict=True)]


def ramp_sentence(ramp: Ramp, rules: Rules, system: System) -> str:
    bets = (f"{format_amount(bet) if bet else 'nothing'} at {run}" for run, bet in ramp_steps(ramp, rules))
    return f"By the {system.count_name}, bet {', '.join(bets)}."


def bet_hint(advice: BetAdvice) -> str:
    wanted = "sit out, or else bet the minimum" if advice.sit_out else f"bet {format_amount(advice.bet)}"
    return f"The {advice.system.count_name} is {signed(advice.level)}: your ramp says {wanted}."


def bet_verdict(advice: BetAdvice, bet: Money) -> str:
    """About a bet that was made, or 0 for a round that was skipped. Nothing if it was right."""
    if advice.allows(bet):
        return ""
    made = f"You bet {format_amount(bet)}" if bet else "You sat out"
    wanted = "sit out" if advice.sit_out else format_amount(advice.bet)
    return f"{made} at a {advice.system.count_name} of {signed(advice.level)}: your ramp says {wanted}."


def check_question(system: System) -> str:
    return "What is the running count?" if system.own else f"What is the {system.name} running count?"


def check_verdict(running_count: float, answer: float | None) -> str:
    """`answer` is None if the check was skipped."""
    if answer == running_count:
        return f"Right: the running count was {signed(running_count)}."
    if answer is None:
        return f"The running count was {signed(running_count)}."
    way = "high" if answer > running_count else "low"
    return f"The running count was {signed(running_count)}: you were {abs(answer - running_count):g} {way}."
