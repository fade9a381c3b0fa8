"""Whether skill decides the Tour, whether its charms are balanced, and whether their odds are those of the real games.

`python -m benchmarks.tour [TOURS [ROUNDS]]` plays TOURS whole tours in each style through the real games, and then
ROUNDS rounds with each charm alone and with random sets.
"""

import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack import moves as cards
from casino_tui.blackjack.cards import value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.rules import Rules as CardRules
from casino_tui.blackjack.view import View as CardView
from casino_tui.casino.casino import Casino
from casino_tui.chance import Chance
from casino_tui.charm import Charm
from casino_tui.craps import game as craps
from casino_tui.craps import moves as dice
from casino_tui.craps.view import View as DiceView
from casino_tui.money import COCONUT, Money
from casino_tui.odds.chart import basic_chart
from casino_tui.tour import worth
from casino_tui.tour.places import BLACKJACK, CHARMS, MOST_BET, PLAIN, Place
from casino_tui.tour.run import Run
from casino_tui.tour.sittings import BlackjackStop, CrapsStop, sit
from casino_tui.tour.tour import Tour

TOURS = 200
ROUNDS = 3_000
RANDOM_SETS = 8
"""Of each game."""

_endless_shoe = lru_cache(1)(worth.endless_shoe)


class Style(NamedTuple):
    choose: Callable[[Run], int]
    move: Callable[[CardView], cards.Move]
    bets: Callable[[DiceView, Place], worth.Bets]


def _best_offer(run: Run) -> int:
    worths = [worth.worth(run, run.stop, run.charms, offer) for offer in run.offers]
    return worths.index(max(worths)) + 1


def _any_offer(run: Run) -> int:
    return random.Random(f"{run.code} {len(run.choices)}").randint(1, len(run.offers))


def _best_move(view: CardView) -> cards.Move:
    values = _endless_shoe(view.rules).values(view.hand.holding)
    return max(cards.legal_moves(view), key=lambda move: values[move][0, value(view.dealer[0]) - 1])


def _by_the_chart(view: CardView) -> cards.Move:
    chart, hand = basic_chart(PLAIN[BLACKJACK].rules), view.hand.holding._replace(stake=Stake.FIRST, double=None)
    return chart.play(hand, value(view.dealer[0]), cards.legal_moves(view))


def _like_the_dealer(view: CardView) -> cards.Move:
    return cards.Move.HIT if view.hand.total.points < 17 else cards.Move.STAND


def _pass_line(view: DiceView, place: Place) -> worth.Bets:
    return (("pass", MOST_BET), ("pass-odds", MOST_BET)) if view.point else (("pass", MOST_BET),)


def _field(view: DiceView, place: Place) -> worth.Bets:
    return (("field", MOST_BET),) if "field" in place.open_bets else _pass_line(view, place)


BEST = Style(_best_offer, _best_move, worth.best_now)
PLAIN_PLAY = Style(_any_offer, _by_the_chart, _pass_line)
CARELESS = Style(_any_offer, _like_the_dealer, _field)
ROWS = {
    "The best choices and play, at level 1": (BEST, 1),
    "Any choice, and the plain chart or the pass line with odds": (PLAIN_PLAY, 1),
    "Any choice, and the dealer's play or the field": (CARELESS, 1),
    "The best, at level 5": (BEST, 5),
}


def card_commands(view: CardView, style: Style) -> list[cards.Command]:
    """Every style bets as much as it can."""
    if view.in_play:
        move = style.move(view)
        raises = move is cards.Move.DOUBLE and view.rules.double == "raise"
        return [cards.Command(move, cards.most_raise(view) if raises else None)]
    more = min(view.rules.max_bet - view.seat.bet, view.seat.balance // COCONUT * COCONUT)
    return [*([cards.Command(cards.Move.BET, more)] if more else []), cards.Command(cards.Move.DEAL)]


def dice_commands(view: DiceView, wanted: worth.Bets) -> list[dice.Command]:
    """Those that make the bets as wanted, and roll. The ones that take down come first."""
    totals = dict.fromkeys(view.bets, 0) | dict(wanted)
    changed = sorted(
        (it for it in totals if totals[it] != view.amount(it)), key=lambda it: totals[it] > view.amount(it)
    )
    return [*(dice.Command(dice.Move.MAKE, name, totals[name]) for name in changed), dice.Command(dice.Move.ROLL)]


def play_round(table: BlackjackStop | CrapsStop, style: Style) -> None:
    if isinstance(table, CrapsStop):
        for bet in dice_commands(table.view, style.bets(table.view, table.place)):
            if not dice.objection(table.view, bet):  # A thin purse may not cover it.
                table.do(bet)
        return
    if table.view.phase == "settled":
        table.again()
    while table.view.phase != "settled":
        for command in card_commands(table.view, style):
            table.do(command)


def play_tour(tour: Tour, style: Style) -> Run:
    while run := tour.under_way:
        if run.offers:
            tour.choose(style.choose(run))
            continue
        table = sit(tour)
        while not table.over:
            play_round(table, style)
    assert tour.run
    return tour.run


def tours(style: Style, level: int, count: int) -> Iterator[Run]:
    with closing(Casino(None)) as casino:
        casino.party.admit(["Ann"])
        tour = Tour(casino)
        for number in range(count):
            tour.start(f"B{number}", level)
            yield play_tour(tour, style)


def nets(held: Sequence[Charm], place: Place, rounds: int, seed: str) -> list[Money]:
    """Of the best play through the real game, with no goal. At craps, each is from one come-out to the next."""
    rules, purse, found = place.rules_with(held), 10**9, list[Money]()
    last = Chance.seeded(seed)
    if isinstance(rules, CardRules):
        for _ in range(rounds):
            last, _ = blackjack.sit(rules, [("Ann", purse)], last)
            while last.view.phase != "settled":
                for command in card_commands(last.view, BEST):
                    last, _ = blackjack.apply(last, command)
            found.append(last.view.seat.net)
        return found
    game, _ = craps.sit(rules, "Ann", purse, last)
    while len(found) < rounds:
        for bet in dice_commands(game.view, worth.best_now(game.view, place)):
            game, _ = craps.apply(game, bet)
        if not game.view.point:
            found.append(game.view.balance + game.view.on_table - purse)
            purse += found[-1]
    return found


def errors_out(held: Sequence[Charm], place: Place, rounds: int) -> float:
    """How many standard errors the real game's mean gain is from the odds'."""
    found = nets(held, place, rounds, " ".join(charm.key for charm in held))
    rolls = 1 if place.game == BLACKJACK else worth.rolls_a_line(place.rules)
    expected = worth.round_gain(place, held) * rolls
    return (statistics.fmean(found) - expected) / statistics.stdev(found) * rounds**0.5


def _report_picks(runs: Sequence[Run]) -> None:
    choices = [choice for run in runs for choice in run.choices if choice.taken in CHARMS]
    offered, taken = Counter(key for it in choices for key in it.offers), Counter(it.taken for it in choices)
    shares = sorted((taken[key] / offered[key], key) for key in offered)
    print("  The best pick in this share of its offers:", ", ".join(f"{key} {share:.0%}" for share, key in shares))


def _report_odds(rounds: int) -> None:
    for game, place in PLAIN.items():
        charms, chance = [charm for charm in CHARMS.values() if charm.game == game], random.Random(1)
        sets = [[charm] for charm in charms] + [chance.sample(charms, chance.randint(2, 5)) for _ in range(RANDOM_SETS)]
        errors = [errors_out(held, place, rounds) for held in sets]
        together = sum(errors) / len(errors) ** 0.5
        print(
            f"{game.capitalize()}, {len(sets)} sets of charms, {rounds:,} rounds each: play is from {min(errors):+.1f} "
            f"to {max(errors):+.1f} standard errors from the odds, and {together:+.1f} taken together"
        )


def main(count: int = TOURS, rounds: int = ROUNDS) -> None:
    for name, (style, level) in ROWS.items() if count else ():
        runs = list(tours(style, level, count))
        finished = [sum(visit.rounds for visit in run.visits) for run in runs if run.over == "won"]
        print(
            f"{name}: {len(finished) / count:.1%} of {count} finish, "
            f"in {statistics.fmean(finished or [0]):.0f} rounds, "
            f"and {sum(run.tables_won >= 2 for run in runs) / count:.1%} win the second table",
            flush=True,
        )
        if (style, level) == (BEST, 1):
            _report_picks(runs)
    if rounds:
        _report_odds(rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
