"""What plays, charms and tables are worth: the mean gain of the best play, whatever the goal. All of it is slow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from casino_tui.blackjack import rules as blackjack
from casino_tui.blackjack.cards import Card
from casino_tui.blackjack.moves import Command
from casino_tui.blackjack.state import Round
from casino_tui.charm import Charm
from casino_tui.coach.appraisal import misplays
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import WAYS
from casino_tui.craps.view import View
from casino_tui.money import Money
from casino_tui.odds.craps import edge_at, roll_gain
from casino_tui.tour.places import CHARMS, PLACES, PLAIN, STOPS, Place
from casino_tui.tour.run import Rolled, Run

if TYPE_CHECKING:
    from casino_tui.odds.counting.endless import EndlessShoes

Bets: TypeAlias = tuple[tuple[str, Money], ...]


class Weighed(NamedTuple):
    stop: int
    offers: tuple[tuple[Charm | Place, Money], ...]
    """Each with what it adds to a whole table."""
    taken: int
    """Its index."""


class WrongMove(NamedTuple):
    cards: tuple[Card, ...]
    upcard: Card
    played: Command
    best: Command


class SmallBets(NamedTuple):
    best: Money


class WrongBets(NamedTuple):
    best: Bets


Slip: TypeAlias = WrongMove | SmallBets | WrongBets


class Review(NamedTuple):
    given_up: Money
    costliest: Slip | None
    cost: Money
    """Of the costliest, however often it was made."""


def choices(run: Run) -> Iterator[Weighed]:
    held: list[Charm] = []
    for choice in run.choices:
        offers = [CHARMS.get(key) or PLACES[key] for key in choice.offers]
        worths = tuple((offer, worth(run, choice.stop, held, offer)) for offer in offers)
        yield Weighed(choice.stop, worths, choice.offers.index(choice.taken))
        held += [CHARMS[choice.taken]] if choice.taken in CHARMS else []


def worth(run: Run, stop: int, held: Sequence[Charm], offer: Charm | Place) -> Money:
    """What an offer adds to a plain table with these charms. The last charm is weighed at the boss's."""

    def at(place: Place, charms: Sequence[Charm]) -> float:
        return round_gain(place, charms) * run.rounds_at(place)

    table = run.boss if stop == STOPS else PLAIN[offer.game]
    return round((at(offer, held) if isinstance(offer, Place) else at(table, [*held, offer])) - at(table, held))


def round_gain(place: Place, held: Sequence[Charm]) -> float:
    """Of one hand or roll, in `Money`."""
    rules = place.rules_with(held)
    if isinstance(rules, craps.Rules):
        return _line_gain(rules, place, _best_line(rules, place)) / rolls_a_line(rules)
    return _hand_gain(rules) * _best_bet(rules)


def review(run: Run) -> Review:
    """Of the last table that was played to its end."""
    play, slips, found = run.last_play, Counter[Slip](), list[tuple[Slip, float]]()
    if play.cards:
        found = [slip for hand in play.hands for slip in _hand_slips(play.cards.view.rules, hand)]
    elif play.dice:
        found = [_roll_slip(play.dice.view.rules, PLACES[run.visits[-1].place], roll) for roll in play.rolls]
    for slip, cost in found:
        slips[slip] += max(round(cost), 0)
    return Review(slips.total(), *slips.most_common(1)[0]) if slips.total() else Review(0, None, 0)


# Blackjack


def endless_shoe(rules: blackjack.Rules) -> "EndlessShoes":
    import numpy as np

    from casino_tui.odds.counting.endless import EndlessShoes

    return EndlessShoes(rules, np.array([rules.full_shoe]) / rules.shoe_size)


@lru_cache(8192)
def _hand_gain(rules: blackjack.Rules) -> float:
    return float(endless_shoe(rules).gains()[0])


def _best_bet(rules: blackjack.Rules) -> Money:
    return rules.max_bet if _hand_gain(rules) > 0 else rules.min_bet


def _hand_slips(rules: blackjack.Rules, hand: Round) -> Iterator[tuple[Slip, float]]:
    [seat], best = hand.seats, _best_bet(rules)
    if seat.bet < best <= seat.bet + seat.balance:
        yield SmallBets(best), (best - seat.bet) * _hand_gain(rules)
    for view, played, best_move, cost in misplays(rules, hand):
        yield WrongMove(view.hand.cards, view.dealer[0], played, best_move), cost


# Craps. The line cannot come down, so it is weighed with all the rolls that it takes up room for.


def best_now(view: View, place: Place) -> Bets:
    """All that should be on the felt for the next roll."""
    room = min(place.felt_limit, view.balance + view.on_table)
    line = view.amount("pass") if view.point else min(_best_line(view.rules, place), room)
    return _best_bets(view.rules, place, view.point, line, room)


def _best_line(rules: craps.Rules, place: Place) -> Money:
    return max((0, rules.max_bet), key=lambda line: _line_gain(rules, place, line))


@lru_cache(1024)
def _best_bets(rules: craps.Rules, place: Place, point: int | None, line: Money, room: Money) -> Bets:
    """For the next roll, beside this much on the pass line, with `room` on the felt for them all."""
    bets, left = [("pass", line)] if line else [], room - line
    names = sorted(place.open_bets - {"pass"} if line and point else place.open_bets - {"pass", "pass-odds"})
    for name in sorted(names, key=lambda name: -roll_gain(rules, name, rules.max_bet, point)):
        amount = min(left, line if name == "pass-odds" else rules.max_bet)
        if amount >= rules.min_bet and roll_gain(rules, name, amount, point) > 0:
            bets.append((name, amount))
            left -= amount
    return tuple(bets)


def _beside_line(rules: craps.Rules, point: int | None, bets: Bets) -> float:
    return sum(roll_gain(rules, name, amount, point) for name, amount in bets if name != "pass")


def _rolls_at(rules: craps.Rules) -> dict[int | None, float]:
    """How many rolls there are with each point on, for each come-out roll."""
    return {None: 1} | {point: WAYS[point] / (WAYS[point] + WAYS[7]) for point in rules.points}


def rolls_a_line(rules: craps.Rules) -> float:
    return sum(_rolls_at(rules).values())


@lru_cache(8192)
def _line_gain(rules: craps.Rules, place: Place, line: Money) -> float:
    """From one come-out roll to the next, with this much on the line and the best bets beside it."""
    gain = -float(edge_at(rules, "pass", line)) * line if line else 0
    for point, rolls in _rolls_at(rules).items():
        gain += rolls * _beside_line(rules, point, _best_bets(rules, place, point, line, place.felt_limit))
    return gain


def _roll_slip(rules: craps.Rules, place: Place, roll: Rolled) -> tuple[Slip, float]:
    room, line, played = min(place.felt_limit, roll.purse), roll.bets.get("pass", 0), tuple(roll.bets.items())
    best = _best_bets(rules, place, roll.point, line, room)
    cost = _beside_line(rules, roll.point, best) - _beside_line(rules, roll.point, played)
    if roll.point is None and room == place.felt_limit:
        wanted = _best_line(rules, place)
        cost += _line_gain(rules, place, wanted) - _line_gain(rules, place, line)
        best = _best_bets(rules, place, None, wanted, room)
    return WrongBets(best), cost
