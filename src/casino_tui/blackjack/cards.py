"""Cards, and what they add up to."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from casino_tui.errors import Refused, quoted

Card: TypeAlias = str
"""A rank and a suit: "AS", "TH", "7D"."""

Counts: TypeAlias = tuple[int, ...]
"""How many cards there are of each value, aces first and tens last."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
SPANISH_DECK = tuple(card for card in DECK if card[0] != "T")
ACE = 1
TEN = 10

_VALUES = {rank: min(index + 1, TEN) for index, rank in enumerate(RANKS)}
# Phones and chat programs put U+FE0F or U+FE0E after a suit, to say how it is drawn.
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", f"{SUITS}{SUITS}H", "\ufe0e\ufe0f")


class Total(NamedTuple):
    points: int
    soft: bool


def value(card: Card) -> int:
    """1 for an ace, up to 10. A bare rank will do for the card."""
    return _VALUES[card[0]]


@lru_cache(typed=True)
def best_total(hard: int, has_ace: bool) -> Total:
    """The total of cards that make `hard` with every ace counted as 1."""
    return Total(hard + 10, True) if has_ace and hard <= 11 else Total(hard, False)


def total(cards: Iterable[Card]) -> Total:
    values = [value(card) for card in cards]
    return best_total(sum(values), ACE in values)


def count_values(cards: Iterable[Card]) -> Counts:
    counted = Counter(map(value, cards))
    return tuple(counted[each] for each in range(ACE, TEN + 1))


@cache
def full_shoe(decks: int, deck: tuple[Card, ...] = DECK) -> Counts:
    return count_values(deck * decks)


def plain_cards(text: str) -> str:
    """Text in capitals, with letters for the suits' signs."""
    return unicodedata.normalize("NFKC", text).upper().translate(_SUIT_SIGNS)


def parse_cards(text: str) -> tuple[str, ...]:
    """Read cards written as "A 9 KH 10". Each comes back as a rank, with its suit if it had one."""
    cards = []
    for word in text.replace(",", " ").split():
        card = plain_cards(word).replace("10", "T")
        if card not in DECK and card not in _VALUES:
            raise Refused(
                f"{quoted(word)} is not a card: write A, 2 to 10, T, J, Q or K, then S, H, D or C if you like."
            )
        cards.append(card)
    return tuple(cards)
