"""Whether a goal can still be reached, with the best of luck in every round."""

from functools import lru_cache

from casino_tui.blackjack import rules as blackjack
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import BETS, THROWS
from casino_tui.craps.settle import decide
from casino_tui.craps.view import Call, Marks, works
from casino_tui.money import Money
from casino_tui.odds.hand import most_added
from casino_tui.odds.states import HandStates
from casino_tui.tour.places import Place


def in_hands(rules: blackjack.Rules, wanted: Money, hands: int) -> bool:
    # Doubling every split hand is always a way, and spares the slow question.
    each = wanted / rules.max_bet / hands
    return each <= 2 * rules.max_hands or each <= best_round(rules)


def in_rolls(rules: craps.Rules, place: Place, point: int | None, wanted: Money, rolls: int) -> bool:
    later = max(_best_roll(rules, place, each) for each in (None, *rules.points))
    return wanted <= _best_roll(rules, place, point) + (rolls - 1) * later


@lru_cache(8)
def best_round(rules: blackjack.Rules) -> float:
    """The most that a round can gain, in first bets. This takes a moment, once."""
    states, added = HandStates(rules, label=lambda hand, _: bool(hand.split_from)), most_added(rules)
    return max(
        (on_stake + on_double * added) * (rules.max_hands if hand.split_from else 1)
        for state, hand in zip(states.states, states.examples, strict=True)
        for on_stake, on_double in zip(state.ending.on_stake, state.ending.on_double, strict=True)
    )


@lru_cache(32)
def _best_roll(rules: craps.Rules, place: Place, point: int | None) -> float:
    bets = [BETS[name] for name in place.open_bets if works(rules, BETS[name], Call.AUTO, point)]
    bets = [bet for bet in bets if point or not bet.flat]
    most = 0.0
    for dice in THROWS:
        rulings = filter(None, (decide(rules, bet, Marks(point), dice) for bet in bets))
        wins = sorted((ruling.ratio for ruling in rulings if ruling.ratio > 0), reverse=True)
        most = max(most, float(sum(wins[: place.felt_limit // rules.max_bet]) * rules.max_bet))
    return most
