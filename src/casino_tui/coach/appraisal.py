"""What each legal move is worth, from nothing but what the player can see."""

from collections.abc import Mapping
from dataclasses import dataclass

from casino_tui.blackjack.cards import Counts, count_values, full_shoe, value
from casino_tui.blackjack.moves import Command, Move, insurance_cost, legal_moves, most_raise
from casino_tui.blackjack.rules import INSURANCE_PAYS, MAX_RAISE
from casino_tui.blackjack.view import View
from casino_tui.money import Money
from casino_tui.odds.hand import hand_odds, hole_chance, lasts, most_splits, natural_value, split_odds
from casino_tui.odds.values import SURRENDER_VALUE, TIE, DealerChances, Splitting
from casino_tui.table import Phase


@dataclass(frozen=True, slots=True)
class Appraisal:
    values: Mapping[Move, float]
    """What each legal move is expected to gain on this hand, in `Money` units. A raise is the most it can be."""
    stake: Money
    raised: Money | None
    """The most that a raise can add, where one is legal."""
    bust: float
    """The chance that a hit busts the hand."""
    dealer: DealerChances
    """While insurance is on offer, only the chance of a natural is given."""

    def command(self, move: Move) -> Command:
        return Command(move, self.raised if move is Move.DOUBLE else None)

    def value(self, command: Command) -> float:
        """What a legal command is expected to gain, whatever the size of its raise."""
        worth = self.values[command.move]
        if command.move is not Move.DOUBLE or self.raised is None or command.amount == self.raised:
            return worth
        return worth * (self.stake + (command.amount or self.stake)) / (self.stake + self.raised)

    def loss(self, command: Command, against: Command) -> float | None:
        """How much less `command` is worth, or None if it is as good."""
        loss = self.value(against) - self.value(command)
        return loss if loss > TIE * self.stake else None

    @property
    def perfect(self) -> Command:
        """The command that is worth most. Of equals, the one that stakes least."""
        enough = max(self.values.values()) - TIE * self.stake / 2
        return self.command(next(move for move, worth in self.values.items() if worth >= enough))


def appraise(view: View, *, always_resplit: bool = False) -> Appraisal:
    """For a view in the insurance or the playing phase.

    Published figures `always_resplit`. The coach must not: it would charge for resplits that are never made.
    """
    upcard = value(view.dealer[0])
    if view.phase is Phase.INSURANCE:
        natural = hole_chance(upcard, view.unseen)
        insured = insurance_cost(view.seat) * (natural * (INSURANCE_PAYS + 1) - 1)
        values = {Move.DECLINE: 0.0, Move.INSURE: insured}
        return Appraisal(values, view.seat.bet, None, 0.0, DealerChances((), natural, 0.0))
    # The game asks nothing of a 21, but `casino-tui odds` may.
    legal, stake = legal_moves(view) if view.hand.total.points < 21 else (Move.STAND,), view.hand.bet
    cards = tuple(sorted(map(value, view.hand.cards)))
    odds = hand_odds(view.rules, cards, upcard, view.unseen if lasts(cards, upcard, view.unseen) else _refilled(view))
    raised = most_raise(view) if Move.DOUBLE in legal and view.rules.double == "raise" else None
    gains = {
        Move.STAND: natural_value(view.rules, odds.dealer.natural) if view.hand.natural else odds.values.stand,
        Move.HIT: odds.values.hit,
        Move.DOUBLE: odds.values.double(view.rules, (raised or 0) / stake),
        Move.SPLIT: _split(view, cards[0], upcard, always_resplit) if Move.SPLIT in legal else 0.0,
        Move.SURRENDER: SURRENDER_VALUE,
    }
    values = {move: gain * stake for move, gain in gains.items() if move in legal}
    return Appraisal(values, stake, raised, odds.bust, odds.dealer)


def split_limits(view: View) -> Splitting:
    """What the rules and the player's money allow after splitting the present pair."""
    seat, card = view.seat, value(view.hand.cards[0])
    spare = seat.balance / seat.bet - 1
    return Splitting(
        resplits=min(most_splits(view.rules, card) - len(view.spot_hands), int(spare)),
        raised=min(spare, MAX_RAISE) if view.rules.double == "raise" else min(int(spare), 1),
        waiting=view.spot_hands[-1] - view.hand_index,
    )


def _split(view: View, card: int, upcard: int, always_resplit: bool) -> float:
    limits = split_limits(view)._replace(always_resplit=always_resplit)
    unseen = view.unseen if lasts((card,), upcard, view.unseen, limits.resplits + limits.waiting) else _refilled(view)
    return split_odds(view.rules, card, upcard, unseen, limits)


def _refilled(view: View) -> Counts:
    """The cards to reckon with when the shoe may run dry: the unseen ones and the discards together."""
    held = count_values([*view.dealer, *(card for seat in view.seats for hand in seat.hands for card in hand.cards)])
    shoe = full_shoe(view.rules.decks)
    pool = tuple(max(full - out, left) for full, out, left in zip(shoe, held, view.unseen, strict=True))
    # Five players can hold nearly all of one deck, and then new cards come in.
    return pool if sum(pool) >= sum(full_shoe(1)) // 2 else tuple(map(sum, zip(pool, shoe, strict=True)))
