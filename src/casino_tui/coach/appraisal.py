"""What each legal move is worth, from nothing but what the player can see."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from casino_tui.blackjack.cards import Counts, count_values, value
from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.holding import Holding, suits_of
from casino_tui.blackjack.moves import Command, Move, insurance_cost, is_free, legal_moves, most_raise
from casino_tui.blackjack.rules import INSURANCE_PAYS, Rules
from casino_tui.blackjack.state import Round
from casino_tui.blackjack.view import View
from casino_tui.money import Money
from casino_tui.odds.hand import hand_odds, hole_chance, lasts, most_added, most_splits, split_odds
from casino_tui.odds.values import TIE, DealerChances, HandOdds, Splitting
from casino_tui.table import Phase

_PREFERRED = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
"""The order in which moves that are worth the same are chosen."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    values: Mapping[Move, float]
    """What each legal move is expected to gain on this hand, in `Money` units. A raise is the most it can be."""
    stake: Money
    """All that is on the hand, a free stake included."""
    raised: Money | None
    """The most that a raise can add, where one is legal."""
    bust: float
    """The chance that a hit busts the hand."""
    wins: float
    """The chance that standing wins."""
    dealer: DealerChances
    """While insurance is on offer, only the chance of a natural is given."""
    _view: View = field(compare=False, repr=False)

    def command(self, move: Move) -> Command:
        return Command(move, self.raised if move is Move.DOUBLE else None)

    def value(self, command: Command) -> float:
        """What a legal command is expected to gain, whatever the size of its raise."""
        if command.move is not Move.DOUBLE or self.raised is None or command.amount == self.raised:
            return self.values[command.move]
        bet = self._view.seat.bet
        return _odds(self._view, (command.amount or bet) / bet).values[Move.DOUBLE] * bet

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
    bet, hand = view.seat.bet, view.hand
    if view.phase is Phase.INSURANCE:
        natural = hole_chance(value(view.dealer[0]), view.unseen)
        insured = insurance_cost(view.seat) * (natural * (INSURANCE_PAYS + 1) - 1)
        values = {Move.DECLINE: 0.0, Move.INSURE: insured}
        return Appraisal(values, bet, None, 0.0, 0.0, DealerChances((), natural, 0.0), view)
    legal, stake = legal_moves(view), hand.bet + hand.free
    raised = most_raise(view) if Move.DOUBLE in legal and view.rules.double == "raise" else None
    if hand.doubled:
        odds = _odds(view, stake / bet - 1)
    else:
        odds = _odds(view, most_raise(view) / bet if most_raise(view) <= view.seat.balance else 0)
    gains = odds.values | ({Move.SPLIT: _split(view, always_resplit)} if Move.SPLIT in legal else {})
    values = {move: gains[move] * bet for move in _PREFERRED if move in legal and move in gains}
    return Appraisal(values, stake, raised, odds.bust, odds.wins, odds.dealer, view)


def split_limits(view: View) -> Splitting:
    """What the rules and the player's money allow after splitting the present pair."""
    first, second = view.hand.cards
    free = is_free(view, Move.SPLIT)
    spare = view.seat.balance / view.seat.bet - (not free)
    resplits = most_splits(view.rules, value(first)) - len(view.spot_hands)
    return Splitting(
        resplits=resplits if free else min(resplits, int(spare)),
        added=min(spare if view.rules.double == "raise" else int(spare), most_added(view.rules)),
        waiting=view.spot_hands[-1] - view.hand_index,
        suits=(suits_of([first]), suits_of([second])),
    )


def misplays(
    rules: Rules, dealt: Round, appraiser: Callable[[View], Appraisal] = appraise
) -> Iterator[tuple[View, Command, Command, float]]:
    """Each decision of a round that was not the best: what was seen, what was played, the best, and the cost."""
    for view, command, _ in replay(rules, dealt):
        if view.in_play and (cost := (worth := appraiser(view)).loss(command, worth.perfect)):
            yield view, command, worth.perfect, cost


def _holding(view: View) -> Holding:
    """With its cards in order of value, so that an answer is remembered for any order."""
    hand = view.hand.holding
    return hand._replace(values=tuple(sorted(hand.values)))


def _odds(view: View, added: float) -> HandOdds:
    hand, upcard = _holding(view), value(view.dealer[0])
    unseen = view.unseen if lasts(hand.values, upcard, view.unseen) else _refilled(view)
    return hand_odds(view.rules, hand, upcard, unseen, added)


def _split(view: View, always_resplit: bool) -> float:
    pair, upcard = _holding(view), value(view.dealer[0])
    limits = split_limits(view)._replace(always_resplit=always_resplit)
    enough = lasts(pair.values[:1], upcard, view.unseen, limits.resplits + limits.waiting)
    return split_odds(view.rules, pair, upcard, view.unseen if enough else _refilled(view), limits)


def _refilled(view: View) -> Counts:
    """The cards to reckon with when the shoe may run dry: the unseen ones and the discards together."""
    held = count_values([*view.dealer, *(card for seat in view.seats for hand in seat.hands for card in hand.cards)])
    shoe = view.rules.full_shoe
    pool = tuple(max(full - out, left) for full, out, left in zip(shoe, held, view.unseen, strict=True))
    # Five players can hold nearly all of one deck, and then new cards come in.
    return pool if sum(pool) >= len(view.rules.deck_cards) // 2 else tuple(map(sum, zip(pool, shoe, strict=True)))
