"""The rule that makes a table's play differ from what was taught, in words."""

from casino_tui.blackjack.rules import Rules
from casino_tui.words.grammar import counted

_SENTENCES = {
    "dealer": {
        "s17": "the dealer stands on every 17",
        "h17": "the dealer hits a soft 17",
        "s16": "the dealer stands on 16",
    },
    "double": {"raise": "a double is a raise, and you play on after it", "one-card": "a double gets just one card"},
    "double_on": {
        "any": "you can double any two cards",
        "9-11": "you can double only 9 to 11",
        "10-11": "you can double only 10 or 11",
    },
    "deck": {"spanish": "the deck has no 10s", "standard": "the deck has its 10s"},
    "dealer_22": {"push": "a dealer's 22 is a push, not a bust", "bust": "a dealer's 22 is a bust"},
}
_OFF_AND_ON = {
    "peek": ("the dealer does not peek, and may yet have blackjack", "the dealer has peeked, and has no blackjack"),
    "double_after_split": ("you cannot double after a split", "you can double after a split"),
    "resplit_aces": ("aces split only once", "aces can be split again"),
    "hit_split_aces": ("split aces get one card each", "split aces can take more cards"),
    "surrender": ("there is no surrender", "you can surrender"),
    "surrender_against_ace": ("there is no surrender against an ace", "you can surrender against an ace"),
    "twenty_one_wins": ("your 21 can be tied", "your 21 always wins"),
    "bonuses": ("no 21 pays a bonus", "some 21s pay a bonus, unless doubled"),
    "double_any_cards": ("you cannot double after a hit", "you can double after a hit"),
    "rescue": ("a double cannot be rescued", "a double can be rescued"),
    "free_doubles": ("you pay for your own doubles", "the house pays for doubles on 9 to 11"),
    "free_splits": ("you pay for your own splits", "the house pays for splits, and its stake costs nothing to lose"),
    "original_bets_only": ("a dealer blackjack takes every bet", "a dealer blackjack takes only your first bet"),
}


def rule_here(rules: Rules, setting: str) -> str:
    """To follow "but here"."""
    match setting, getattr(rules, setting):
        case "decks", decks:
            return f"the shoe has {counted(decks, 'deck')}"
        case "max_hands", hands:
            return f"you can split to {hands} hands"
        case "charlie", cards:
            return f"{cards} cards without a bust win" if cards else "no number of cards wins by itself"
        case _, choice if setting in _SENTENCES:
            return _SENTENCES[setting][choice]
        case _, bool(on) if setting in _OFF_AND_ON:
            return _OFF_AND_ON[setting][on]
    label = next(each.label for each in rules.SETTINGS if each.key == setting)
    return f'the rule "{label}" is different'
