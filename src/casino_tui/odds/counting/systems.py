"""Counting systems: the tags, the counts that they give, and the shoe that a count stands for."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, sqrt

from casino_tui.blackjack.cards import DECK, TEN, Card, full_shoe, value
from casino_tui.errors import Refused, quoted
from casino_tui.settings import suggestion

DECK_SIZE = len(DECK)
MAX_TAG = 12
MAX_IMBALANCE = 16
"""With more, a running count would leave the range that ramps and the lab cover."""
_MAX_TYPED = 120
_ONE_DECK = full_shoe(1)


@dataclass(frozen=True, slots=True)
class System:
    key: str
    """As it is typed and saved: a name, or the ten tags."""
    name: str
    tags: tuple[float, ...]
    """What each card adds to the count, in wholes or halves, aces first and tens last."""

    def tag(self, card: Card) -> float:
        return self.tags[value(card) - 1]

    def sum_of(self, cards: Sequence[float]) -> float:
        """Of the tags of so many cards of each value."""
        return sum(tag * count for tag, count in zip(self.tags, cards, strict=True))

    @property
    def own(self) -> bool:
        """Whether these are the player's own tags, not a named system's."""
        return self.key not in SYSTEMS

    @property
    def imbalance(self) -> float:
        """What a whole deck counts to. Every shoe ends at this running count."""
        return self.sum_of(_ONE_DECK)

    @property
    def balanced(self) -> bool:
        """Only a balanced system has a true count."""
        return self.imbalance == 0

    @property
    def runs_backwards(self) -> bool:
        """Whether a shoe that is rich in tens and aces has a low count."""
        return self.sum_of([tag * cards for tag, cards in zip(HI_LO.tags, _ONE_DECK, strict=True)]) < 0

    @property
    def count_name(self) -> str:
        """Of the count that plays and bets go by."""
        return "true count" if self.balanced else "running count"

    @property
    def variance(self) -> float:
        """Of the tag of one card."""
        mean = self.imbalance / DECK_SIZE
        return sum(cards * (tag - mean) ** 2 for tag, cards in zip(self.tags, _ONE_DECK, strict=True)) / DECK_SIZE

    @property
    def scale(self) -> float:
        """How many of its points stand for one of Hi-Lo's."""
        return sqrt(self.variance / HI_LO.variance)

    def typical_shares(self, cards: Sequence[float], mean_tag: float) -> list[float]:
        """Each value's share of what is left of these cards, on average, once its tags have come to this mean."""
        shares = [count / sum(cards) for count in cards]
        mean = self.sum_of(shares)
        variance = sum(share * (tag - mean) ** 2 for share, tag in zip(shares, self.tags, strict=True))
        slope = (mean_tag - mean) / variance if variance else 0.0
        return [share * (1 + slope * (tag - mean)) for share, tag in zip(shares, self.tags, strict=True)]

    def starting_count(self, decks: int) -> float:
        """0 for a balanced system. KO starts at 4 - 4 x decks, so that every shoe ends at +4."""
        return self.imbalance - self.imbalance * decks

    def running_count(self, unseen: Sequence[float], decks: int) -> float:
        """The count of the cards seen since the shuffle. A hole card is unseen until it is turned."""
        return self.starting_count(decks) + self.sum_of(full_shoe(decks)) - self.sum_of(unseen)

    def count(self, unseen: Sequence[float]) -> int:
        """What plays and bets go by: the true count, or an unbalanced system's running count. It is rounded down."""
        running = self.imbalance - self.sum_of(unseen)
        return true_count(running, sum(unseen)) if self.balanced else floor(running)


def true_count(running: float, cards_unseen: float) -> int:
    """The running count for each deck unseen, with the decks exact and the result rounded down: -0.5 is -1."""
    return int(running * DECK_SIZE // max(cards_unseen, 1))


# Tags from lifesagambol.com/card-counting-systems.html.
HI_LO = System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1))
HI_OPT_I = System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1))
HI_OPT_II = System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2))
OMEGA_II = System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2))
ZEN = System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
HALVES = System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
SYSTEMS = {system.key: system for system in (HI_LO, KO, HI_OPT_I, HI_OPT_II, OMEGA_II, ZEN, HALVES)}
_OTHER_NAMES = {
    HI_LO: ("High-Low", "Hi-Low", "High-Lo", "Plus-Minus"),
    KO: ("Knock-Out",),
    HI_OPT_I: ("High-Opt I", "High-Opt 1", "Hi-Opt One", "Einstein"),
    HI_OPT_II: ("High-Opt II", "High-Opt 2", "Hi-Opt Two"),
    OMEGA_II: ("Omega", "Omega Two"),
    HALVES: ("Wong Halves", "Wong's Halves"),
}


def plain_signs(text: str) -> str:
    """With the digits, halves and minus signs of a pasted table as they would be typed."""
    return unicodedata.normalize("NFKC", re.sub("[−–]", "-", text).replace("½", ".5")).strip()


def named_system(text: str) -> System | None:
    """By its key or a name, as books and players write it: zen, the Zen Count, K-O, Hi/Lo."""
    for system in SYSTEMS.values():
        if _squeezed(text) in map(_squeezed, (system.key, system.name, *_OTHER_NAMES.get(system, ()))):
            return system
    return None


def parse_system(text: str) -> System:
    """Read a name, or ten tags from the ace to the ten."""
    if len(text) > _MAX_TYPED:
        raise Refused(f"That is too long for a count: {_MAX_TYPED} characters at most.")
    if named := named_system(text):
        return named
    words = [word for word in re.split(r"[\s,;]+", plain_signs(text).strip("[]()")) if word]
    if not words or words[0][0].isalpha():
        raise Refused(f"There is no count {quoted(text)}. {suggestion(text.lower(), SYSTEMS)} Or give ten tags.")
    tags = tuple(map(_parse_tag, words))
    if len(tags) != TEN:
        example = _written(HI_LO.tags)
        raise Refused(f'A count has ten tags, from the ace to the ten, like "{example}". That is {len(tags)}.')
    if len(set(tags)) == 1:
        raise Refused("Those tags are all the same, so the count would say nothing about the shoe.")
    own = System(_written(tags), "Your count", tags)
    if abs(own.imbalance) > MAX_IMBALANCE:
        raise Refused(
            f"A whole deck counts to {own.imbalance:+g} by those tags, and the most is {MAX_IMBALANCE} either way. "
            "They go from the ace to the ten, whose tag is for all four ranks of ten."
        )
    return next((system for system in SYSTEMS.values() if system.tags == tags), own)


def parse_running_count(text: str) -> float:
    """Read an answer: 3, -2, +1.5 or 1½."""
    answer = plain_signs(text[:_MAX_TYPED]).replace(",", ".").replace(" ", "")
    if not re.fullmatch(r"[+-]?([0-9]{1,4}(\.0)?|[0-9]{0,4}\.5)", answer):
        raise Refused(f"{quoted(text)} is not a count, like 3, -2 or 1.5.")
    return float(answer)


def _parse_tag(word: str) -> float:
    if not re.fullmatch(r"[+-]?([0-9]{1,2}(\.0)?|[0-9]{0,2}\.5)", word) or abs(float(word)) > MAX_TAG:
        raise Refused(f"{quoted(word)} is not a tag: give a whole number or a half, from -{MAX_TAG} to {MAX_TAG}.")
    tag = float(word)
    return int(tag) if tag.is_integer() else tag


def _written(tags: Sequence[float]) -> str:
    return " ".join(f"{tag:g}" for tag in tags)


def _squeezed(name: str) -> str:
    return re.sub(r"^the|(card)?(count(ing)?)?(system)?$", "", re.sub(r"[\W_]", "", plain_signs(name).lower()))
