"""Hands as players write them: A,7 or A7, soft 18, 16, a pair of 8s, and any of them "vs 9"."""

import re
from typing import NamedTuple

from casino_tui.blackjack.cards import RANKS, Card, parse_cards, plain_cards
from casino_tui.errors import Refused, quoted

MAX_LENGTH = 200

_RANK_NAMES = ("ACE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING")
_RANK_BY_NAME = dict(zip(_RANK_NAMES, RANKS, strict=True))
_NAMED_RANK = re.compile(rf"\b({'|'.join(_RANK_NAMES)})(?:E?(S))?\b")
_VERSUS = re.compile(r"(?i)versus|against|vs\.?|v(?!e)\.?")
_CARD = "(?:10|[2-9TJQKA])[SHDC]?"
_TOTAL = re.compile("(?:A )?(HARD|SOFT|H|S|) ?([0-9]{1,2})")
_PAIR = re.compile("(?:A )?PAIR (?:OF )?(10|[2-9TJQKA])'?S?|(10|[2-9TJQKA])'?S")


class WrittenHand(NamedTuple):
    cards: tuple[Card, ...]
    from_total: bool = False
    """Only the total was given, so the cards are one way to make it."""


def split_upcard(text: str) -> tuple[str, str | None]:
    """What comes before a "vs", and what comes after it."""
    if len(text) > MAX_LENGTH:
        raise Refused(f"That is too long for a hand: {MAX_LENGTH} characters at most.")
    hand, *upcard = _VERSUS.split(text, maxsplit=1)
    return hand, upcard[0].strip() if upcard else None


def parse_upcard(text: str) -> Card:
    plain = re.sub("^(?:DEALER'?S?|AN?) (?=.)", "", _plain(text))
    cards = parse_cards("A" if plain == "11" else plain)
    if len(cards) != 1:
        raise Refused(f"{quoted(text)} is not one card: the dealer shows one, like 6 or T.")
    return cards[0]


def parse_hand(text: str) -> WrittenHand:
    plain = _plain(text)
    if plain in ("BLACKJACK", "BJ"):
        return WrittenHand(("A", "T"))
    if pair := _PAIR.fullmatch(plain):
        return WrittenHand(parse_cards(pair[1] or pair[2]) * 2)
    if plain == "21":
        raise Refused('"21" could be a blackjack (write A T) or 21 in more cards (write hard 21).')
    if total := re.fullmatch("A (1[2-9]|20)", plain):
        raise Refused(f"{quoted(text.strip())} could be soft {total[1]} or hard {total[1]}: write one of those.")
    total = _TOTAL.fullmatch(plain)
    # "A 7" is two cards, and so is a bare number above 21, like 88.
    if total and (total[1] or (plain.isdigit() and int(plain) <= 21)):
        return WrittenHand(_making(int(total[2]), soft=total[1].startswith("S")), from_total=True)
    words = [card for word in plain.split() for card in (re.findall(_CARD, word) if _run_together(word) else [word])]
    return WrittenHand(parse_cards(" ".join(words)))


def _plain(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refused(f"That is too long for a hand: {MAX_LENGTH} characters at most.")
    parted = re.sub(r"[-–,;/+&()\[\]]", " ", plain_cards(text).replace("’", "'"))
    return " ".join(_NAMED_RANK.sub(lambda name: _RANK_BY_NAME[name[1]] + (name[2] or ""), parted).split())


def _run_together(word: str) -> bool:
    return bool(re.fullmatch(f"(?:{_CARD})+", word))


def _making(points: int, soft: bool) -> tuple[Card, ...]:
    """Two cards where two will do, and a pair only where nothing else makes the total."""
    kind, lowest = ("soft", 12) if soft else ("hard", 4)
    if not lowest <= points <= 21:
        raise Refused(f"There is no {kind} {points} to play: {kind} totals go from {lowest} to 21.")
    values: tuple[int, ...]
    if points == 21:
        values = (1, 6, 4) if soft else (10, 6, 5)
    elif soft:
        values = (1, points - 11)
    elif points == 4:
        values = (2, 2)
    else:
        high = 10 if points > 11 else points // 2 + 1
        values = (high, points - high)
    return tuple(RANKS[each - 1] for each in values)
