"""Setting up a hand that nobody was dealt, to ask the coach about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from casino_tui.blackjack.cards import ACE, DECK, Card, Counts, count_values, total, value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.view import Hand, Seat, View
from casino_tui.coach.appraisal import split_limits
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, MAX_AMOUNT, Money
from casino_tui.odds.counting.coverage import check_counting
from casino_tui.odds.counting.ramp import typical_share_left
from casino_tui.odds.counting.systems import System
from casino_tui.odds.hand import hole_chance, lasts
from casino_tui.table import Phase

_JUST_OVER = 1e-6
"""So that rounding down gives the count that was asked for."""


def situation(
    rules: Rules, cards: Sequence[Card], upcard: Card, shoe: Counts | None = None, bet: Money = COCONUT
) -> View:
    """A player with money to spare holds `cards`, after any peek. `shoe` is before the deal, and full if not given."""
    if len(cards) < 2:
        raise Refused("A hand has at least two cards.")
    hand = Hand(bet, tuple(cards))
    if hand.bust:
        raise Refused(f"That hand is bust, at {total(cards).points}: it has no choice left.")
    unseen = _after_dealing([*cards, upcard], shoe or rules.full_shoe)
    for card, wanted in Counter([*cards, upcard]).items():
        if not shoe and card in rules.deck_cards and wanted > rules.decks:
            raise Refused(f"A {rules.decks}-deck shoe does not hold {wanted} of {card}.")
    seat = Seat("", MAX_AMOUNT * rules.max_hands, bet, (hand,))
    view = View(rules, (seat,), unseen, Phase.PLAYING, (upcard,), hole_down=True)
    values, showing = tuple(map(value, cards)), value(upcard)
    if Move.SPLIT in legal_moves(view):
        enough = lasts(values[:1], showing, unseen, split_limits(view).resplits, hands=2)
    else:
        enough = lasts(values, showing, unseen)
    if not enough:
        raise Refused(
            f"That shoe is too small: it could run out in this round, with {sum(unseen)} left after the deal."
        )
    if rules.peek and hole_chance(showing, unseen) == 1:
        raise Refused("With that shoe the dealer always has blackjack, and the peek ends the round.")
    return view


def situation_at_count(
    rules: Rules, cards: Sequence[Card], upcard: Card, system: System, count: int, bet: Money = COCONUT
) -> View:
    """The same with the average shoe for a count, these cards included. That shoe holds fractions of cards."""
    check_counting(rules)
    view = situation(rules, cards, upcard, bet=bet)
    left = sum(view.unseen)
    # The shoes at one count are worth, on average, what their mix of cards is worth at the full size. Only a running
    # count needs a depth, and with less than a deck fractions of cards would spoil the odds.
    size = left if system.balanced else min(max(round(rules.shoe_size * typical_share_left(rules)), len(DECK)), left)
    wanted = count + _JUST_OVER
    mean_tag = -wanted / len(DECK) if system.balanced else (system.imbalance - wanted) / size
    unseen = [size * share for share in system.typical_shares(view.unseen, mean_tag)]
    if min(unseen) < 0:
        raise Refused(f"No typical shoe has a {system.count_name} of {count:+}: a kind of card would have run out.")
    return replace(view, unseen=cast(Counts, tuple(unseen)))


def _after_dealing(cards: Sequence[Card], shoe: Counts) -> Counts:
    dealt = count_values(cards)
    for card, (held, wanted) in enumerate(zip(shoe, dealt, strict=True), ACE):
        if wanted > held:
            name = "aces" if card == ACE else f"{card}s"
            raise Refused(f"The shoe holds too few {name}: the hand and the upcard need {wanted}, and it has {held}.")
    return tuple(held - wanted for held, wanted in zip(shoe, dealt, strict=True))
