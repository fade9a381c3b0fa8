"""What a hand may do, money apart. The game, the odds and the Lab all ask here."""

from typing import NamedTuple

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.rules import Rules


class Options(NamedTuple):
    """A hand may always stand. With none of these, it ends by itself."""

    hit: bool = False
    double: Stake | None = None
    split: Stake | None = None
    """The stake on the new hand, which is played later."""
    surrender: bool = False
    """After a double, this is a rescue."""


def options(rules: Rules, hand: Holding, upcard: int, hands: int = 1) -> Options:
    """For two cards or more, on a spot that has this many `hands`. Only surrender depends on the upcard."""
    if hand.total.points >= 21 or rules.is_charlie(len(hand.values)):
        return Options()
    return Options(
        not why_no_hit(rules, hand),
        None if why_no_double(rules, hand) else double_stake(rules, hand),
        None if why_no_split(rules, hand, hands) else split_stake(rules, hand),
        not why_no_surrender(rules, hand, upcard),
    )


def double_stake(rules: Rules, hand: Holding) -> Stake:
    free = rules.free_doubles and len(hand.values) == 2 and _hard(hand, 9, 11)
    return Stake.FREE if free else Stake.PAID


def split_stake(rules: Rules, hand: Holding) -> Stake:
    return Stake.FREE if rules.free_splits and TEN not in hand.values else Stake.PAID


def why_no_hit(rules: Rules, hand: Holding) -> str | None:
    if hand.double and rules.double == "one-card":
        return _doubled(rules)
    return "A split ace gets one card only." if hand.split_from == ACE and not rules.hit_split_aces else None


def why_no_double(rules: Rules, hand: Holding) -> str | None:
    if hand.double:
        return _doubled(rules)
    if len(hand.values) > 2 and not rules.double_any_cards:
        return "You can double only on your first two cards."
    if no_card := why_no_hit(rules, hand):
        return no_card
    if hand.split_from and not rules.double_after_split:
        return "This table allows no double after a split."
    if rules.double_on != "any" and not _hard(hand, 9 if rules.double_on == "9-11" else 10, 11):
        return f"This table allows a double on hard {rules.double_on} only."
    return None


def why_no_split(rules: Rules, hand: Holding, hands: int) -> str | None:
    if hand.double:
        return _doubled(rules)
    if len(hand.values) > 2:
        return "You can split only on your first two cards."
    if hand.values[0] != hand.values[1]:
        return "Only two cards of the same value can be split."
    if hands >= rules.max_hands:
        return f"This table allows {rules.max_hands} hands at most."
    if hand.split_from == ACE and not rules.resplit_aces:
        return "Aces cannot be split again at this table."
    return None


def why_no_surrender(rules: Rules, hand: Holding, upcard: int) -> str | None:
    if hand.double and rules.rescue:
        return None
    if not rules.surrender:
        return "This table has no surrender, except after a double." if rules.rescue else "This table has no surrender."
    if upcard == ACE and not rules.surrender_against_ace:
        return "This table has no surrender against an ace."
    if hand.split_from:
        return "A split hand cannot be surrendered."
    if hand.double:
        return _doubled(rules)
    return "You can surrender only on your first two cards." if len(hand.values) > 2 else None


def _hard(hand: Holding, least: int, most: int) -> bool:
    return not hand.total.soft and least <= hand.total.points <= most


def _doubled(rules: Rules) -> str:
    return f"This hand is doubled: {'stand or surrender' if rules.rescue else 'hit or stand'}."
