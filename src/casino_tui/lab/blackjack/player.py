"""Playing a strategy through the real game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from casino_tui.blackjack.cards import SUITS, value
from casino_tui.blackjack.game import apply, sit
from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Game
from casino_tui.chance import Chance
from casino_tui.coach.computers import apply_with_computers
from casino_tui.coach.counter import HI_LO_COUNTER
from casino_tui.lab.batch import BOTTOMLESS
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.lab.standing import Standing
from casino_tui.lab.stream import ROUND_DRAWS, pick
from casino_tui.money import COCONUT, Money

T = TypeVar("T")


class StreamShuffles(Chance):
    """Shuffles cards as the kernel does. `uses` is the position in the lab's stream."""

    def shuffle(self, items: Iterable[T]) -> tuple[list[T], Chance]:
        cards = _in_order(items)
        for place in range(len(cards)):
            other = pick(self.uses + place, place + 1)
            cards[place], cards[other] = cards[other], cards[place]
        return cards, replace(self, uses=self.uses + len(cards))


class StreamDraws(Chance):
    """The same for a table that shuffles every round, where the kernel draws only the cards that it needs."""

    def shuffle(self, items: Iterable[T]) -> tuple[list[T], Chance]:
        cards = _in_order(items)
        for place in range(len(cards)):
            other = place + pick(self.uses + place, len(cards) - place)
            cards[place], cards[other] = cards[other], cards[place]
        return cards, replace(self, uses=self.uses + ROUND_DRAWS)


def _in_order(cards: Iterable[T]) -> list[T]:
    return sorted(cards, key=lambda card: (value(str(card)), SUITS.index(str(card)[1])))


def play_rounds(strategy: BlackjackStrategy, rules: Rules, balance: Money, position: int) -> Iterator[Standing]:
    indices, ramp = strategy.indices(rules), strategy.ramp_at(rules)
    counter = strategy.counter or HI_LO_COUNTER
    after: Game | Chance = (StreamDraws if rules.shuffle == "every-round" else StreamShuffles)(b"", position)
    count, bet = counter.system.count(rules.full_shoe), 0
    while True:
        yield Standing(balance, balance < rules.min_bet, bet)
        bet = min(ramp.bet(rules, count), balance // COCONUT * COCONUT)
        # A round that is sat out is played by someone else, in the same way.
        game, _ = sit(rules, [("Lab", balance if bet else BOTTOMLESS)], after)
        if bet > rules.min_bet:
            game, _ = apply(game, Command(Move.BET, bet - rules.min_bet))
        game, _ = apply_with_computers(game, Command(Move.DEAL))
        while (view := game.view).in_play:
            upcard, legal = value(view.dealer[0]), legal_moves(view)
            if strategy.counts or Move.DECLINE in legal:
                move = indices.decide(view.hand.cards, upcard, counter.system.count(view.unseen), legal).move
            else:
                move = indices.chart.play(view.hand.holding, upcard, legal)
            raising = move is Move.DOUBLE and rules.double == "raise"
            game, _ = apply_with_computers(game, Command(move, most_raise(view) if raising else None))
        if bet:
            balance = view.seats[0].balance
        after, count = game, counter.count_to_bet_by(view)
