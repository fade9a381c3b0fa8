"""The Tour: each table's terms, the player's chances, and how it went."""

from casino_tui.challenges.tour import Bests, TourState
from casino_tui.challenges.tour_chance import Chances
from casino_tui.challenges.tour_stops import FIRST_PURSE, STOPS, Stop, good_bet, good_odds
from casino_tui.craps.rules import Rules as CrapsRules
from casino_tui.money import Money, format_amount, format_coconuts
from casino_tui.words.blackjack.advice import percent
from casino_tui.words.grammar import counted

IDEA = (
    f"Take {format_coconuts(FIRST_PURSE)} through {len(STOPS)} tables. Miss a goal, and the tour is over. "
    "Your own coconuts are not at stake."
)


def game_of(stop: Stop) -> str:
    return "Craps" if isinstance(stop.rules, CrapsRules) else "Blackjack"


def terms(state: TourState, chances: Chances | None) -> list[tuple[str, str]]:
    """Headings and paragraphs about the table to play."""
    stop, rules = state.stop, state.stop.rules
    left = counted(stop.rounds - state.rounds_here, "round")
    limits = f"{format_amount(rules.min_bet)} to {format_amount(rules.max_bet)}"
    goal = f"Turn {format_amount(state.purse)} into {format_amount(stop.goal)} in {left}, with bets of {limits}."
    chance = "Working it out."
    if chances:
        how = "With no mistakes" if stop.card_tip else "Played that way"
        chance = f"{how}, you win this table {percent(chances.table)} of the time"
        chance += "." if stop is STOPS[-1] else f", and the whole tour {percent(chances.tour)}."
    return [("Goal", goal), ("Twist", stop.twist), ("Tip", _tip(stop)), ("Chance", chance)]


def _tip(stop: Stop) -> str:
    return f"{stop.tip} {stop.card_tip}".strip()


def ending(state: TourState) -> list[tuple[str, str]]:
    if state.finished:
        played = f"You turned {format_amount(FIRST_PURSE)} into {format_amount(state.purse)} in {state.rounds} rounds."
        return [("Won", f"All {len(STOPS)} tables. {played}"), ("Again", "Even good play finishes one tour in four.")]
    return [
        ("Over", f"{result(state, state.stop)} You won {state.tables_won} of the {len(STOPS)} tables."),
        ("Tip", _tip(state.stop)),
        ("Again", "Even good play misses three tours in four, and a new one is free."),
    ]


def result(state: TourState, stop: Stop) -> str:
    """Of play at this table, once it is over."""
    if not state.lost:
        return f"Goal reached: you leave the {stop.title} with {format_coconuts(state.purse)}!"
    if state.purse < stop.rules.min_bet:
        return f"The purse ran out at the {stop.title}."
    return f"Time ran out at the {stop.title}, {format_amount(stop.goal - state.purse)} short of the goal."


def progress(state: TourState, stop: Stop, between_rounds: bool) -> str:
    """For the top of the table's screen."""
    number = state.rounds_here if between_rounds and state.rounds_here else state.rounds_here + 1
    return f"Round {min(number, stop.rounds)} of {stop.rounds}"


def to_go(stop: Stop, worth: Money) -> str:
    goal = f"Goal {format_amount(stop.goal)}"
    return f"{goal}: {format_amount(stop.goal - worth)} to go" if worth < stop.goal else f"{goal}: reached"


def bet_tip(stop: Stop, purse: Money, bet: Money) -> str:
    """What to type, since a typed amount adds to the bet."""
    good = good_bet(stop, purse)
    if good <= bet:
        return ""
    return f"The tip here is a bet of {format_amount(good)}: type {format_amount(good - bet)} and press Enter."


def odds_tip(stop: Stop, purse: Money, point: int) -> str:
    odds = format_amount(amount := good_odds(stop, purse, point))
    return f"The tip here is {odds} in odds: type {odds} and press Enter." if amount else ""


def bests(found: Bests) -> list[tuple[str, str]]:
    return [
        ("Tours won", f"{found.finished:,} of {found.tours:,}"),
        ("Most tables", f"{found.most_tables} of {len(STOPS)}"),
        ("Best purse", format_amount(found.largest_purse) if found.largest_purse > FIRST_PURSE else "-"),
        ("Quickest win", counted(found.fewest_rounds, "round") if found.fewest_rounds else "-"),
    ]
