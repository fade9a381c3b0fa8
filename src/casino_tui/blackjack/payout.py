"""What a hand is paid against each end of the dealer's, and why. The game, the odds and the Lab all ask here."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from casino_tui.blackjack.cards import Card, total
from casino_tui.blackjack.charms import BY_KEY
from casino_tui.blackjack.holding import Holding, Stake, Suits
from casino_tui.blackjack.rules import Rules

DEALER_BLACKJACK = 0
DEALER_ENDS = (*range(16, 27), DEALER_BLACKJACK)
"""How the dealer's hand can end: on a total, which from 22 is a bust, or as a blackjack."""


class Result(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Reason(StrEnum):
    SURRENDER = "surrender"
    RESCUE = "rescue"
    BUST = "bust"
    BLACKJACK = "blackjack"
    BOTH_BLACKJACK = "both-blackjack"
    TWENTY_ONE = "21"
    DEALER_BLACKJACK = "dealer-blackjack"
    ORIGINAL_BET_ONLY = "original-bet-only"
    """A dealer blackjack left what a split or a double had added."""
    CHARLIE = "charlie"
    DEALER_22 = "dealer-22"
    DEALER_BUST = "dealer-bust"
    HIGHER = "higher"
    TIE = "tie"
    LOWER = "lower"
    CHARM = "charm"
    """A charm made a win or a push of what was less."""
    FIVE_CARD_21 = "five-card-21"
    SIX_CARD_21 = "six-card-21"
    SEVEN_CARD_21 = "seven-card-21"
    MIXED_678 = "678"
    SUITED_678 = "suited-678"
    SPADE_678 = "spade-678"
    MIXED_777 = "777"
    SUITED_777 = "suited-777"
    SPADE_777 = "spade-777"


BONUSES = {
    Reason.FIVE_CARD_21: 1.5,
    Reason.SIX_CARD_21: 2.0,
    Reason.SEVEN_CARD_21: 3.0,
    Reason.MIXED_678: 1.5,
    Reason.SUITED_678: 2.0,
    Reason.SPADE_678: 3.0,
    Reason.MIXED_777: 1.5,
    Reason.SUITED_777: 2.0,
    Reason.SPADE_777: 3.0,
}
"""What each pays, to 1."""
_LONG_21S = {5: Reason.FIVE_CARD_21, 6: Reason.SIX_CARD_21, 7: Reason.SEVEN_CARD_21}
_THREE_CARD_21S: dict[tuple[int, ...], dict[Suits, Reason]] = {
    (6, 7, 8): {Suits.MIXED: Reason.MIXED_678, Suits.SAME: Reason.SUITED_678, Suits.SPADES: Reason.SPADE_678},
    (7, 7, 7): {Suits.MIXED: Reason.MIXED_777, Suits.SAME: Reason.SUITED_777, Suits.SPADES: Reason.SPADE_777},
}


class Pay(NamedTuple):
    result: Result
    reason: Reason
    on_stake: float
    """What the player gains for each unit of the hand's own stake: -1 where it is lost, but 0 if it was free."""
    on_double: float = 0
    """The same for each unit that a double added."""

    def gain(self, added: float = 1) -> float:
        """In first bets, where a double added this many."""
        return self.on_stake + self.on_double * added


class _Showdown(NamedTuple):
    """All that a hand's pay depends on. Thousands of hands come to a few dozen of these."""

    points: int
    natural: bool
    charlie: bool
    bonus: Reason | None
    stake: Stake
    double: Stake | None
    surrendered: bool
    charms: tuple[int, ...]
    """How many times it sets off each of the rules' charms."""


def pays(rules: Rules, hand: Holding) -> tuple[Pay, ...]:
    """Against each of DEALER_ENDS."""
    return paytable(rules)(hand)


@lru_cache(maxsize=32)
def paytable(rules: Rules) -> Callable[[Holding], tuple[Pay, ...]]:
    """`pays` under these rules. It is the quicker way to ask about thousands of hands."""

    @cache
    def against_each_end(hand: _Showdown) -> tuple[Pay, ...]:
        return tuple(_pay(rules, hand, dealer) for dealer in DEALER_ENDS)

    return lambda hand: against_each_end(_showdown(rules, hand))


def pay(rules: Rules, hand: Holding, dealer: Sequence[Card]) -> Pay:
    """Against the dealer's cards. Where no hand made the dealer draw, any total gives the same."""
    points = total(dealer).points
    end = DEALER_BLACKJACK if (points, len(dealer)) == (21, 2) else max(points, DEALER_ENDS[0])
    return pays(rules, hand)[DEALER_ENDS.index(end)]


def makes_dealer_draw(rules: Rules, hand: Holding) -> bool:
    """The dealer draws only where that can change what some hand is paid."""
    against_totals = {each for end, each in zip(DEALER_ENDS, pays(rules, hand), strict=True) if end != DEALER_BLACKJACK}
    return len(against_totals) > 1 or (rules.dealer_plays_after_bust and hand.total.points > 21)


def _showdown(rules: Rules, hand: Holding) -> _Showdown:
    points, charlie = hand.total.points, rules.is_charlie(len(hand.values))
    bonus = _bonus(hand) if rules.bonuses and points == 21 and not hand.double else None
    charms = tuple([BY_KEY[key].count(hand) for key in rules.charms])
    return _Showdown(points, hand.natural, charlie, bonus, hand.stake, hand.double, hand.surrendered, charms)


def _bonus(hand: Holding) -> Reason | None:
    if by_suits := _THREE_CARD_21S.get(tuple(sorted(hand.values))):
        return by_suits[hand.suits]
    return _LONG_21S.get(min(len(hand.values), max(_LONG_21S)))


def _pay(rules: Rules, hand: _Showdown, dealer: int) -> Pay:
    result, reason = _outcome(rules, hand, dealer)
    on_stake = on_double = 0.0
    if result is Result.BLACKJACK:
        wins, staked = rules.blackjack_pays.split(":")
        on_stake = int(wins) / int(staked)
    elif result is Result.WIN:
        reason = hand.bonus or reason
        on_stake = on_double = BONUSES.get(reason, 1)
    elif result is Result.SURRENDER:
        on_stake = -1 if reason is Reason.RESCUE else -0.5
    elif result is not Result.PUSH:
        on_stake = on_double = -1
        if dealer == DEALER_BLACKJACK and rules.original_bets_only and Stake.PAID in (hand.stake, hand.double):
            reason, on_stake, on_double = Reason.ORIGINAL_BET_ONLY, -1 if hand.stake is Stake.FIRST else 0, 0
    if not hand.surrendered and (charmed := _charmed(rules, hand, dealer, float(on_stake))) != on_stake:
        if on_stake <= 0 <= charmed:
            result, reason = Result.WIN if charmed else Result.PUSH, Reason.CHARM
        on_stake = on_double = charmed
    return Pay(result, reason, _players_share(hand.stake, on_stake), _players_share(hand.double, on_double))


def _charmed(rules: Rules, hand: _Showdown, dealer: int, ratio: float) -> float:
    for key, count in zip(rules.charms, hand.charms, strict=True):
        if count and BY_KEY[key].when(hand.points, 21 if dealer == DEALER_BLACKJACK else dealer):
            ratio = BY_KEY[key].changed(ratio, count)
    return ratio


def _outcome(rules: Rules, hand: _Showdown, dealer: int) -> tuple[Result, Reason]:
    """The first line that fits decides."""
    if hand.surrendered:
        return Result.SURRENDER, Reason.RESCUE if hand.double else Reason.SURRENDER
    if hand.points > 21:
        return Result.BUST, Reason.BUST
    if hand.natural and dealer == DEALER_BLACKJACK and not rules.natural_always_wins:
        return Result.PUSH, Reason.BOTH_BLACKJACK
    if hand.natural:
        return Result.BLACKJACK, Reason.BLACKJACK
    if hand.points == 21 and rules.twenty_one_wins:
        return Result.WIN, Reason.TWENTY_ONE
    if dealer == DEALER_BLACKJACK:
        return Result.LOSE, Reason.DEALER_BLACKJACK
    if hand.charlie:
        return Result.WIN, Reason.CHARLIE
    if dealer == 22 and rules.dealer_22 == "push":
        return Result.PUSH, Reason.DEALER_22
    if dealer > 21:
        return Result.WIN, Reason.DEALER_BUST
    if hand.points == dealer:
        return Result.PUSH, Reason.TIE
    return (Result.WIN, Reason.HIGHER) if hand.points > dealer else (Result.LOSE, Reason.LOWER)


def _players_share(stake: Stake | None, gain: float) -> float:
    if stake is None:
        return 0
    return max(gain, 0) if stake is Stake.FREE else gain
