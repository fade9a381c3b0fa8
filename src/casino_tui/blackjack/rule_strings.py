"""Rule strings: a whole game as players write it, like 6D H17 DAS LS. Settings are given as text."""

import difflib
import re
import unicodedata
from collections.abc import Mapping

from casino_tui.errors import Refused, quoted

MAX_LENGTH = 200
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
    "deck": "standard",
    "charlie": "0",
    "dealer_22": "bust",
    "twenty_one_wins": "false",
    "bonuses": "false",
    "double_any_cards": "false",
    "rescue": "false",
    "free_doubles": "false",
    "free_splits": "false",
    "original_bets_only": "false",
}
"""The game wherever a string says nothing."""

_WORDS: dict[str, dict[str, str]] = {
    **{f"{decks}D": {"decks": str(decks)} for decks in range(1, 9)},
    "S17": {"dealer": "s17"},
    "H17": {"dealer": "h17"},
    "DAS": {"double_after_split": "true"},
    "D9": {"double_on": "9-11"},
    "D10": {"double_on": "10-11"},
    "SP2": {"max_hands": "2"},
    "SP3": {"max_hands": "3"},
    "RSA": {"resplit_aces": "true"},
    "HSA": {"hit_split_aces": "true"},
    "ENHC": {"peek": "false"},
    "LS": {"surrender": "true", "peek": "true", "surrender_against_ace": "true"},
    "ES": {"surrender": "true", "peek": "false", "surrender_against_ace": "true"},
    "ES10": {"surrender": "true", "peek": "false", "surrender_against_ace": "false"},
    "6:5": {"blackjack_pays": "6:5"},
    "1:1": {"blackjack_pays": "1:1"},
    "CSM": {"shuffle": "every-round"},
}
"""In the order that they are written."""

_READ = _WORDS | {
    "SD": _WORDS["1D"],
    "DD": _WORDS["2D"],
    "3:2": {"blackjack_pays": "3:2"},
    "DOA": {"double_on": "any"},
    "DA2": {"double_on": "any"},
    "NDAS": {"double_after_split": "false"},
    "SP4": {"max_hands": "4"},
    "NRSA": {"resplit_aces": "false"},
    "NS": {"surrender": "false"},
}


def read(text: str) -> dict[str, str]:
    """Every setting that decides how the game plays."""
    words = _split(text)
    named: dict[str, str] = {}
    named_by: dict[str, str] = {}
    for word in words:
        if word not in _READ:
            close = difflib.get_close_matches(word, _READ, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"Write words like {_EXAMPLE}."
            raise Refused(f"{quoted(word)} is not a word of a rule string. {advice}")
        for key, setting in _READ[word].items():
            if named.setdefault(key, setting) != setting:
                late = " Late surrender needs a peek." if {word, named_by[key]} == {"LS", "ENHC"} else ""
                raise Refused(f"{named_by[key]} and {word} contradict each other: leave one out.{late}")
            named_by[key] = word
    if named.get("peek") == "false" and "ENHC" not in words:
        raise Refused(f"{named_by['peek']} is early surrender, which needs ENHC. With a peek it is late: LS.")
    return _PLAIN | named


def write(settings: Mapping[str, str]) -> str:
    """As much of a game as a rule string can say."""
    return " ".join(word for word, meaning in _WORDS.items() if meaning.items() <= settings.items())


def is_whole(settings: Mapping[str, str]) -> bool:
    """Whether `write` leaves out nothing that changes how the game plays."""
    unsaid = {key for key, text in read(write(settings)).items() if settings[key] != text}
    idle = {"dealer_plays_after_bust", "surrender_against_ace" if settings["surrender"] == "false" else ""}
    return unsaid <= idle


def _split(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise Refused(f"That is too long for a rule string: {MAX_LENGTH} characters at most.")
    # A slash parts words, but not in 6/5.
    plain = re.sub(r"\b(3(?=/2\b)|6(?=/5\b)|1(?=/1\b))/", r"\1:", unicodedata.normalize("NFKC", text).upper())
    words = [word for word in re.split(r"[\s,/;]+", plain) if word]
    if not words:
        raise Refused(f"The rule string is empty. Write words like {_EXAMPLE}.")
    return words
