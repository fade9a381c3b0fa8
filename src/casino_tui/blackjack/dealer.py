"""The dealer's side of a round: dealing, passing the turn, drawing and paying."""

from dataclasses import replace

from casino_tui.blackjack import shoe
from casino_tui.blackjack.cards import ACE, TEN, Card, count_values, total, value
from casino_tui.blackjack.facts import after, event_of
from casino_tui.blackjack.moves import Move, insurance_cost, legal_moves
from casino_tui.blackjack.options import options
from casino_tui.blackjack.payout import makes_dealer_draw, pay
from casino_tui.blackjack.rules import INSURANCE_PAYS
from casino_tui.blackjack.side_bets import best_payline
from casino_tui.blackjack.state import Event, Fact, Game, Kind, Round
from casino_tui.blackjack.view import Hand
from casino_tui.money import Money
from casino_tui.table import Phase


class Dealer:
    """Carries one command through on a working copy of the game. From the deal on, only facts change the table."""

    def __init__(self, game: Game) -> None:
        self.view = game.view
        self._round = game.round
        self._shoe = game.shoe
        self._chance = game.chance
        self._hole = game.hole
        self._facts: list[Fact] = []
        self._events: list[Event] = []

    def finish(self) -> tuple[Game, tuple[Event, ...]]:
        dealt = self._round and replace(self._round, facts=(*self._round.facts, *self._facts))
        return Game(self.view, self._shoe, self._chance, self._hole, dealt), tuple(self._events)

    def announce(self, kind: Kind, seat: int = 0, reason: str = "") -> None:
        """Something before the deal, which is no part of a round."""
        self._events.append(Event(kind, self.view, seat, reason=reason))

    def note(self, kind: Kind, seat: int = 0, hand: int = 0, detail: str = "", amount: Money = 0) -> None:
        self._facts.append(fact := Fact(kind, seat, hand, detail, amount))
        self.view = after(self.view, fact)
        if event := event_of(fact, self.view):
            self._events.append(event)

    def shuffle(self) -> None:
        held = [self._hole] if self._hole else []
        in_play = [card for seat in self.view.seats for hand in seat.hands for card in hand.cards]
        in_play += [*self.view.dealer, *held]
        rules, stacked = self.view.rules, self._chance.cards
        self._shoe, self._chance = shoe.shuffled(rules.decks, self._chance, in_play, rules.deck_cards)
        if rules.shuffle == "every-round":
            # Stacked cards go on top again after each shuffle, until they have been drawn.
            self._chance = replace(self._chance, cards=stacked)
        unseen = count_values([*self._shoe, *held])
        if self._round:
            self.note(Kind.SHUFFLE, detail=" ".join(map(str, unseen)))
        else:
            self.view = replace(self.view, unseen=unseen, ran_dry=False)
            self.announce(Kind.SHUFFLE)

    def deal(self) -> None:
        self._round = Round(self.view.seats, self.view.unseen)
        self.note(Kind.DEAL)
        for seat, index, _ in self._hands():
            self.give(seat, index)
        self.note(Kind.DEALER_CARD, detail=self._draw())
        for seat, index, _ in self._hands():
            self.give(seat, index)
        self._hole = self._draw()
        self.note(Kind.HOLE, detail=self._hole)
        self._settle_side_bets()
        self.offer_insurance(0)

    def give(self, seat: int, hand: int) -> None:
        self.note(Kind.CARD, seat, hand, self._draw())

    def offer_insurance(self, first: int) -> None:
        """Ask the next player who can pay for it. When there is none, peek and begin play."""
        view = self.view
        if view.rules.insurance and value(view.dealer[0]) == ACE:
            for index, seat in enumerate(view.people):
                if index >= first and seat.hands and seat.balance >= insurance_cost(seat):
                    self.note(Kind.TURN, index, detail=Phase.INSURANCE.value)
                    return
        if view.rules.peek and value(view.dealer[0]) in (ACE, TEN):
            assert self._hole
            if total((*view.dealer, self._hole)).points == 21:
                self._play_out()
                return
            self.note(Kind.PEEK)
            self._settle_insurance()
        self.pass_turn()

    def pass_turn(self) -> None:
        """Go to the first hand with a choice to make, or to the dealer's own."""
        for seat, index, hand in self._hands():
            if hand.stood:
                continue
            if len(hand.cards) == 1:
                self.give(seat, index)
            theirs = replace(self.view, phase=Phase.PLAYING, turn=seat, hand_index=index)
            allowed = options(theirs.rules, theirs.hand.holding, value(theirs.dealer[0]), len(theirs.spot_hands))
            if any(allowed) and legal_moves(theirs) != (Move.STAND,):
                self.note(Kind.TURN, seat, index, Phase.PLAYING.value)
                return
            self.note(Kind.STOOD, seat, index)
        self._play_out()

    def _hands(self) -> list[tuple[int, int, Hand]]:
        """Every hand in the order of play, after its seat and its index there."""
        seats = self.view.seats
        return [(seat, index, hand) for seat in self.view.order for index, hand in enumerate(seats[seat].hands)]

    def _play_out(self) -> None:
        hole, self._hole = self._hole, None
        assert hole
        self.note(Kind.REVEAL, detail=hole)
        rules = self.view.rules
        if any(makes_dealer_draw(rules, hand.holding) for _, _, hand in self._hands()):
            while rules.dealer_hits(total(self.view.dealer)):
                self.note(Kind.DEALER_CARD, detail=self._draw())
        self._settle_insurance()
        for seat, index, hand in self._hands():
            paid = pay(rules, hand.holding, self.view.dealer)
            net = hand.net_at(paid, self.view.seats[seat].bet)
            self.note(Kind.RESULT, seat, index, f"{paid.result} {paid.reason}", net)
        self.note(Kind.SETTLED)

    def _settle_side_bets(self) -> None:
        for number, seat in enumerate(self.view.seats):
            for index, stake in enumerate(seat.side_bets):
                first, second = seat.hands[0].cards
                if line := best_payline(stake.bet, first, second, self.view.dealer[0]):
                    self.note(Kind.SIDE_BET, number, index, line.name, stake.amount * line.pays)
                else:
                    self.note(Kind.SIDE_BET, number, index, amount=-stake.amount)

    def _settle_insurance(self) -> None:
        for index, seat in enumerate(self.view.seats):
            if seat.insurance and seat.insurance_net is None:
                net = seat.insurance * INSURANCE_PAYS if self.view.dealer_natural else -seat.insurance
                self.note(Kind.INSURANCE, index, amount=net)

    def _draw(self) -> Card:
        if not self._shoe:
            self.shuffle()
        if self._chance.cards and self.view.rules.shuffle == "every-round":
            self._chance = replace(self._chance, cards=self._chance.cards[1:])
        card, self._shoe = self._shoe[0], self._shoe[1:]
        return card
