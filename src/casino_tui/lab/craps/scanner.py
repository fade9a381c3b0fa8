"""One line of a rule, as words to be taken from the front."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

from casino_tui.craps.names import look_up_target, tidy
from casino_tui.errors import Refused, quoted
from casino_tui.lab.craps.targets import SETS
from casino_tui.money import COCONUT, MAX_AMOUNT, format_amount

MAX_CHARACTERS = 300
LONGEST_NAME = 5
"""In words: dont come odds 6."""

_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?"
_NUMBERED_BET = r"(?:place|buy|lay|big|hard|hardway|come|put|odds|high|any)-[0-9]+|hop[- ]?[1-6][- ]?[1-6]"
_WORD = re.compile(rf"{_NUMBERED_BET}|{_NUMBER}|[^\W\d]+|[<>=!]=|\S")
_PLAIN = str.maketrans(
    dict.fromkeys("'’$", "") | dict.fromkeys("–—−‑", "-") | {"_": " ", "×": "x", "≥": ">=", "≤": "<=", "≠": "!="}
)
_FILLERS = ("the", "coconut", "coconuts")


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_PLAIN).split())


@lru_cache(1024)
def split(text: str) -> tuple[str, ...]:
    """A hyphen between letters is a space."""
    spaced = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", plain(text).removesuffix("."))
    return tuple(word for word in _WORD.findall(spaced) if word not in _FILLERS)


class Scanner:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise Refused(f"A line of a rule holds at most {MAX_CHARACTERS} characters. Split it over two rules.")
        self.text, self.words = plain(text), split(text)
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        """The empty string at the end."""
        return self.words[self.at + ahead] if self.at + ahead < len(self.words) else ""

    def take(self, *phrases: str) -> str | None:
        """The longest of these phrases that comes next, if any does."""
        found = [each for each in phrases if self.words[self.at : self.at + len(split(each))] == split(each)]
        longest = max(found, key=lambda each: len(split(each)), default=None)
        self.at += len(split(longest)) if longest else 0
        return longest

    def expect(self, phrases: Iterable[str], example: str) -> str:
        if phrase := self.take(*phrases):
            return phrase
        raise self.unexpected(f"Write it like: {example}.")

    def is_number(self, ahead: int = 0) -> bool:
        return bool(re.fullmatch(_NUMBER, self.peek(ahead)))

    def number(self) -> Fraction:
        word = self.peek()
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", word):
            raise Refused(f"{quoted(word)} is unclear: the point could mark thousands or decimals. Leave it out.")
        number = Fraction(word.replace(",", ""))
        if number * COCONUT > MAX_AMOUNT or (number * COCONUT).denominator > 1:
            raise Refused(f"{quoted(word)} does not fit: keep to {format_amount(MAX_AMOUNT)}, and to two decimals.")
        self.at += 1
        return number

    def targets(self) -> Iterator[tuple[str, int]]:
        """Each bet or set of bets that the next words could name, with how many words it takes. The longest first."""
        for length in range(min(LONGEST_NAME, len(self.words) - self.at), 0, -1):
            words = self.words[self.at : self.at + length]
            if all(word[0].isalnum() or word == "&" for word in words):
                name = tidy(" ".join(words))
                if found := (name if name in SETS else look_up_target(name)):
                    yield found, length

    def unexpected(self, advice: str) -> Refused:
        if rest := " ".join(self.words[self.at :]):
            return Refused(f"{quoted(rest)} is not understood here. {advice}")
        return Refused(f"It ends too soon. {advice}")
