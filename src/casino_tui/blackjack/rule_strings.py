"""Rule strings: a whole game as players write it, like 6D H17 DAS LS. Settings are given as text."""

import re
import unicodedata
from collections.abc import Mapping

from casino_tui.errors import Refused, quoted

MAX_LENGTH = 200
DECKS_FIRST = re.compile(r" *[1-8sd]d\b", re.IGNORECASE)
_EXAMPLE = "6D H17 DAS LS"

_PLAIN = {
    "decks": "6",
    "dealer": "s17",
    "blackjack_pays": "3:2",
    "natural_always_wins": "false",
    "peek": "true",
    "dealer_plays_after_bust": "false",
    "double": "one-card",
    "double_on": "any",
    "double_after_split": "false",
    "max_hands": "4",
    "resplit_aces": "false",
    "hit_split_aces": "false",
    "surrender": "false",
    "surrender_against_ace": "true",
    "insurance": "true",
    "shuffle": "cut-card",
}
"""The game wherever a string says nothing. The unusual settings have their defaults."""

_WORDS: dict[str, dict[str, str]] = {
    **{f"{decks}D": {"decks": str(decks)} for decks in range(1, 9)},
    "S17": {"dealer": "s17"},
    "H17": {"dealer": "h17"},
    "DAS": {"double_after_split": "true"},
    "DAN": {"double_any_cards": "true"},
    "D9": {"double_on": "9-11"},
    "D10": {"double_on": "10-11"},
    "SP2": {"max_hands": "2"},
    "SP3": {"max_hands": "3"},
    "RSA": {"resplit_aces": "true"},
    "HSA": {"hit_split_aces": "true"},
    "ENHC": {"peek": "false"},
    "OBO": {"peek": "false", "original_bets_only": "true"},
    "LS": {"surrender": "true", "peek": "true", "surrender_against_ace": "true"},
    "ES": {"surrender": "true", "peek": "false", "surrender_against_ace": "true"},
    "ES10": {"surrender": "true", "peek": "false", "surrender_against_ace": "false"},
    **{pays: {"blackjack_pays": pays} for pays in ("2:1", "7:5", "6:5", "1:1")},
    **{f"{cards}CC": {"charlie": str(cards)} for cards in range(4, 8)},
    "P22": {"dealer_22": "push"},
    "CSM": {"shuffle": "every-round"},
}
"""In the order that they are written."""

_READ = _WORDS | {
    "SD": _WORDS["1D"],
    "DD": _WORDS["2D"],
    "3:2": {"blackjack_pays": "3:2"},
    "DOA": {"double_on": "any"},
    "DA2": {"double_on": "any"},
    "DS": _WORDS["DAS"],
    "NDAS": {"double_after_split": "false"},
    "SP4": {"max_hands": "4"},
    "NRS": _WORDS["SP2"],
    **{f"RSP{hands}": {"max_hands": hands} for hands in "34"},
    **{f"RSA{hands}": {"max_hands": hands, "resplit_aces": "true"} for hands in "34"},
    "NRSA": {"resplit_aces": "false"},
    "NHSA": {"hit_split_aces": "false"},
    "NS": {"surrender": "false"},
}


def read(text: str) -> dict[str, str]:
    """Every usual setting that decides how the game plays, and the unusual ones that the string names."""
    words = _split(text)
    named: dict[str, str] = {}
    named_by: dict[str, str] = {}
    for word in words:
        if word not in _READ:
            # No word is suggested: those that are spelt alike, such as LS10 and ES10, are different rules.
            raise Refused(f"{quoted(word)} is not a word of a rule string. Write words like {_EXAMPLE}.")
        for key, setting in _READ[word].items():
            if named.setdefault(key, setting) != setting:
                late = " Late surrender needs a peek." if key == "peek" else ""
                raise Refused(f"{named_by[key]} and {word} contradict each other: leave one out.{late}")
            named_by[key] = word
    if named.get("peek") == "false" and "ENHC" not in words:
        # Early surrender where the dealer peeks afterwards is worth the same as this.
        named |= _WORDS["OBO"]
    return _PLAIN | named


def write(settings: Mapping[str, str]) -> str:
    """As much of a game as a rule string can say."""
    words = [word for word, meaning in _WORDS.items() if meaning.items() <= settings.items()]
    return " ".join(word for word in words if word != "ENHC" or "OBO" not in words)


def _split(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise Refused(f"That is too long for a rule string: {MAX_LENGTH} characters at most.")
    plain = unicodedata.normalize("NFKC", text).upper()
    # A slash parts words, but not in 6/5.
    plain = re.sub(r"\b([0-9])(?: ?[:/–-] ?| TO )([0-9])\b", r"\1:\2", plain)
    plain = re.sub(r"\b([0-9])[ -]?DECKS?\b", r"\1D", plain)
    words = [word for word in re.split(r"[\s,/;|()]+", plain) if word]
    if not words:
        raise Refused(f"The rule string is empty. Write words like {_EXAMPLE}.")
    return words
