"""The exact odds of one hand. NumPy is loaded by the first question, not by the import."""

from functools import lru_cache

from casino_tui.blackjack.cards import ACE, TEN, Counts
from casino_tui.blackjack.holding import Holding, Suits
from casino_tui.blackjack.options import options
from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS, pays
from casino_tui.blackjack.rules import MAX_RAISE, Rules
from casino_tui.odds.values import TIE, DealerChances, HandOdds, Splitting

# Enough that a round's grading finds the answers that its advice worked out.
_REMEMBERED = 256


@lru_cache(_REMEMBERED)
def hand_odds(rules: Rules, hand: Holding, upcard: int, unseen: Counts, added: float) -> HandOdds:
    """For a hand that is not bust, given that a peek found nothing. The hole card is among the `unseen`.

    `added` is what its paid double adds or has added, in first bets. With 0 there is no money for one.
    """
    from casino_tui.odds.plan import Plan, outlook
    from casino_tui.odds.terms import kinds_of, terms

    known = kinds_of(rules)
    ahead = outlook(known.dealer, hand.values, (upcard,), (unseen,))
    plan = Plan.make(terms(rules, hand._replace(suits=Suits.MIXED), added), ahead)
    suits = known.suits.index(hand.suits) if hand.suits in known.suits else 0
    unstopped = _unstopped(rules, upcard, unseen)
    gains = {move: float(gain[0, suits, 0]) / max(unstopped, TIE) for move, gain in plan.gains.items()}
    busts = sum(
        count / sum(unseen) * _unstopped(rules, upcard, _with(unseen, card, -1))
        for card, count in enumerate(unseen, ACE)
        if count and sum(hand.values) + card > 21
    )
    dealer = _dealer_chances(known.dealer.totals, ahead.ends[0, :, 0].tolist(), rules.peek)
    paid = dict(zip(DEALER_ENDS, pays(rules, hand), strict=True))
    ends = (*dealer.stands, (max(DEALER_ENDS), dealer.bust), (DEALER_BLACKJACK, dealer.natural))
    return HandOdds(
        values={move: gain for move, gain in gains.items() if gain > float("-inf")},
        bust=min(busts / unstopped, 1),
        wins=sum(chance for end, chance in ends if paid[end].gain() > 0),
        dealer=dealer,
    )


@lru_cache(_REMEMBERED)
def split_odds(rules: Rules, pair: Holding, upcard: int, unseen: Counts, limits: Splitting) -> float:
    """What splitting gains over all its hands, in first bets."""
    from casino_tui.odds.plan import outlook
    from casino_tui.odds.split import Splits
    from casino_tui.odds.terms import kinds_of

    card = pair.values[0]
    ahead = outlook(kinds_of(rules).dealer, (card,), (upcard,), (_with(unseen, card, 1),))
    return float(Splits(rules, ahead).value(pair, limits)[0])


def dealer_chances(rules: Rules, upcard: int, unseen: Counts) -> DealerChances:
    """Given that the dealer has no natural."""
    import numpy as np

    from casino_tui.odds.dealer import ends
    from casino_tui.odds.terms import kinds_of

    dealer = kinds_of(rules).dealer
    no_draw = ends(dealer, upcard, np.array([unseen], float), np.array([0]))
    return _dealer_chances(dealer.totals, no_draw.ravel().tolist(), True)


def most_splits(rules: Rules, card: int) -> int:
    """How often a pair of this value can be split, the first time included."""
    again, hands = Holding((card, card), split_from=card), 2
    while options(rules, again, TEN, hands).split:
        hands += 1
    return hands - 1


def most_added(rules: Rules) -> int:
    """The first bets that a double adds, where money is no object."""
    return MAX_RAISE if rules.double == "raise" else 1


def hole_chance(upcard: int, unseen: Counts) -> float:
    """The chance that the hole card makes a dealer natural, before any peek."""
    return unseen[TEN - upcard] / max(sum(unseen), 1) if upcard in (ACE, TEN) else 0.0


def lasts(cards: tuple[int, ...], upcard: int, unseen: Counts, resplits: int = 0, hands: int = 1) -> bool:
    """Whether this hand and the dealer's are sure to finish before the cards do. The odds hold only if so.

    For a split, give one card of the pair, the resplits allowed, and how many such `hands` must be able to finish.
    """
    points = sum(each * count for each, count in enumerate(unseen, ACE))
    set_aside = cards[0] * min(2 * resplits, unseen[cards[0] - 1]) + (hands - 1) * (20 + TEN - sum(cards))
    # The hole card is not there to be drawn, and may be a ten.
    return points - set_aside - TEN >= (21 - sum(cards)) + (17 - upcard)


def _unstopped(rules: Rules, upcard: int, unseen: Counts) -> float:
    return 1 - rules.peek * hole_chance(upcard, unseen)


def _with(unseen: Counts, card: int, more: int) -> Counts:
    return tuple(count + more * (each == card) for each, count in enumerate(unseen, ACE))


def _dealer_chances(totals: tuple[int, ...], ends: list[float], peeked: bool) -> DealerChances:
    *chances, bust, natural = ends
    given = 1 - natural * peeked
    stands = tuple((total, chance / given) for total, chance in zip(totals, chances, strict=True))
    return DealerChances(stands, 0.0 if peeked else natural, max(bust, 0) / given)
