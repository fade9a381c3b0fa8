"""What the Tour's goals rest on.

First the lab plays 2,000,000 single rounds by the chart at each blackjack table, for `Stop.results`. Then whole tours
are played through the real games, well and carelessly, beside the chance that the player is told.
"""

import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from casino_tui.blackjack import moves as cards
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import View
from casino_tui.casino.casino import Casino
from casino_tui.challenges.tour import BlackjackStop, CrapsStop, Tour
from casino_tui.challenges.tour_chance import chances
from casino_tui.challenges.tour_stops import FIRST_PURSE, STOPS, Stop, good_bet, good_odds
from casino_tui.chance import Chance
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.craps import moves as dice
from casino_tui.lab import fast
from casino_tui.lab.blackjack.strategy import BASIC
from casino_tui.lab.experiment import Experiment, Visits
from casino_tui.money import Money

ROUNDS = 2_000_000
TOURS = 1_000


class Style(NamedTuple):
    bet: Callable[[Stop, Money], Money]
    odds: Callable[[Stop, Money, int], Money]
    decide: Callable[[View], cards.Command]


def _like_the_dealer(view: View) -> cards.Command:
    legal = cards.legal_moves(view)
    wanted = cards.Move.HIT if view.hand.total.points < 17 else cards.Move.STAND
    return cards.Command(next(move for move in (cards.Move.DECLINE, wanted, cards.Move.STAND) if move in legal))


def _largest_bet(stop: Stop, purse: Money) -> Money:
    return min(stop.rules.max_bet, purse // 100 * 100)


GOOD = Style(good_bet, good_odds, lambda view: advise(view, Standard.BASIC).best)
STYLES = {
    "Good play": GOOD,
    "The minimum bet, and the chart": GOOD._replace(bet=lambda stop, purse: stop.rules.min_bet, odds=lambda *_: 0),
    "Good bets, hitting to 17": GOOD._replace(decide=_like_the_dealer),
    "The largest bet, no odds, hitting to 17": Style(_largest_bet, lambda *_: 0, _like_the_dealer),
}


def results(rules: Rules, rounds: int = ROUNDS) -> dict[float, float]:
    """By first bets won."""
    balance, nets = 100 * rules.min_bet, Counter[float]()
    for [batch] in fast.play(Experiment(rules, (BASIC,), 1, Visits(rounds, balance), seed=1)):
        nets.update(((batch.worth[:, -1] - balance) / rules.min_bet).tolist())
    return {bets: share for bets in sorted(nets) if (share := round(nets[bets] / rounds, 4))}


def play_round(table: BlackjackStop | CrapsStop, style: Style) -> None:
    stop, purse, rounds = table.stop, table.tour.state.purse, table.tour.state.rounds
    more = style.bet(stop, purse) - stop.rules.min_bet
    if isinstance(table, BlackjackStop):
        if more:
            table.do(cards.Command(cards.Move.BET, more))
        table.do(cards.Command(cards.Move.DEAL))
        while table.view.in_play:
            table.do(style.decide(table.view))
        return
    if amount := more + stop.rules.min_bet if table.view.full else more:
        table.do(dice.Command(dice.Move.BET, "pass", amount))
    table.do(dice.Command(dice.Move.ROLL))
    if table.view.point and (odds := style.odds(stop, purse, table.view.point)):
        table.do(dice.Command(dice.Move.BET, "pass-odds", odds))
    while table.tour.state.rounds == rounds:
        table.do(dice.Command(dice.Move.ROLL))


def play_tour(tour: Tour, style: Style) -> None:
    while not tour.state.over:
        table = tour.sit()
        while not table.over:
            play_round(table, style)


def main() -> None:
    tours = int(sys.argv[1]) if sys.argv[1:] else TOURS
    for stop in STOPS:
        if isinstance(stop.rules, Rules):
            print(f"{stop.title}: {results(stop.rules)}")
    print(f"The player is told {chances(0, FIRST_PURSE, 0).tour:.1%}.")
    for name, style in STYLES.items() if tours else ():
        with closing(Casino(None, Chance.seeded(1))) as casino:
            casino.party.admit(["Ann"])
            tour, rounds = Tour(casino), 0
            for _ in range(tours):
                play_tour(tour, style)
                rounds += tour.state.rounds if tour.state.finished else 0
                tour.start_again()
            finished = tour.state.bests.finished
        print(f"{name}: {finished} of {tours:,} tours finished, in {rounds / max(finished, 1):.0f} rounds on average")


if __name__ == "__main__":
    main()
