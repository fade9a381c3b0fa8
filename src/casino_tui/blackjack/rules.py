"""A blackjack table's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from casino_tui.blackjack import rule_strings
from casino_tui.blackjack.cards import DECK, SPANISH_DECK, Card, Counts, Total, full_shoe
from casino_tui.errors import Refused, quoted
from casino_tui.money import COCONUT
from casino_tui.settings import LIMITS, Setting, TableRules, one_of, switch, unusual

MAX_SEATS = 5
MAX_SPOTS = 3
MAX_RAISE = 2
"""A raise adds at most this many first bets."""
INSURANCE_PAYS = 2


def _parse_penetration(text: str) -> float:
    plain, share = text.lower().replace(",", "."), 0.0
    if re.fullmatch(r"0?\.[0-9]{1,6}", plain):
        share = float(plain)
    elif percent := re.fullmatch(r"([0-9]{2}(?:\.[0-9]{1,4})?) ?%?", plain):
        share = round(float(percent[1]) / 100, 6)
    elif part := re.fullmatch(r"([0-9]{0,3}\.?[0-9]{1,3}) ?(?:/|of|out of) ?([1-9][0-9]{0,2})(?: ?d| decks?)?", plain):
        share = round(float(part[1]) / int(part[2]), 6)
    if not 0.25 <= share <= 0.9:
        raise Refused(f"{quoted(text)} is not a share of the shoe from 0.25 to 0.9, like 0.75, 75% or 4.5/6.")
    return share


class _Share(Setting):
    """A share, which players know as a percentage."""

    def spoken(self, text: str) -> str:
        return f"{float(text) * 100:.4g}%"


_DECK_COUNTS = {"single": "1", "double": "2"} | {f"{count}{d}": str(count) for count in range(1, 9) for d in ("", "d")}
_SETTINGS = (
    one_of(
        "decks",
        "Decks",
        "How many decks are in the shoe.",
        range(1, 9),
        "a number from 1 to 8",
        also=_DECK_COUNTS,
    ),
    one_of(
        "dealer",
        "Dealer",
        "Where the dealer stops. A soft 17 counts an ace as 11.",
        ("s17", "h17", "s16"),
        words={"s17": "stands on 17", "h17": "hits soft 17", "s16": "stands on 16"},
    ),
    one_of(
        "blackjack_pays",
        "Blackjack pays",
        "What 21 in the first two cards wins.",
        ("2:1", "3:2", "7:5", "6:5", "1:1"),
        short_keys="blackjack bj bj_pays pays payout",
        words={"2:1": "2 to 1", "3:2": "3 to 2", "7:5": "7 to 5", "6:5": "6 to 5", "1:1": "1 to 1"},
        also={"1.5": "3:2", "1.4": "7:5", "1.2": "6:5", "even": "1:1", "even money": "1:1"},
    ),
    switch("natural_always_wins", "Blackjack always wins", "Yours wins even when the dealer has one too."),
    switch("peek", "Dealer peeks", "The dealer checks for blackjack before anyone plays.", short_keys="dealer_peeks"),
    switch("dealer_plays_after_bust", "Dealer plays after a bust", "The dealer draws anyway. No result changes."),
    one_of(
        "double",
        "Double",
        "One more bet and one card, or up to two more bets and you play on.",
        ("one-card", "raise"),
        words={"one-card": "for one card", "raise": "and play on"},
    ),
    one_of(
        "double_on",
        "Double on",
        "Any first two cards, or these hard totals only.",
        ("any", "9-11", "10-11"),
        words={"any": "any two", "9-11": "9 to 11", "10-11": "10 or 11"},
        also={"doa": "any", "da2": "any", "d9": "9-11", "d10": "10-11"},
    ),
    switch("double_after_split", "Double after a split", "A split hand may be doubled.", short_keys="das"),
    one_of(
        "max_hands",
        "Hands after splits",
        "The most hands that splitting can make.",
        (2, 3, 4),
        short_keys="sp split_to split_hands",
    ),
    switch("resplit_aces", "Resplit aces", "A split ace that draws an ace may be split again.", short_keys="rsa"),
    switch("hit_split_aces", "Hit split aces", "Without this, split aces get one card each.", short_keys="hsa"),
    switch("surrender", "Surrender", "Give up a hand for half the bet: late with a peek, early without."),
    switch("surrender_against_ace", "Surrender against an ace", "Where there is surrender, it holds under an ace too."),
    switch("insurance", "Insurance", "A side bet under an ace: half the bet, paying 2 to 1."),
    *LIMITS,
    one_of(
        "shuffle",
        "Shuffle",
        "At the cut card, or after every round as a shuffling machine does.",
        ("cut-card", "every-round"),
        words={"cut-card": "at the cut card", "every-round": "every round"},
        also={"csm": "every-round", "continuous": "every-round"},
    ),
    _Share(
        "penetration",
        "Penetration",
        "The share of the shoe that is dealt before the cut card comes out.",
        _parse_penetration,
        str,
        tuple(str(percent / 100) for percent in range(25, 95, 5)),
        short_keys=("pen",),
    ),
    one_of(
        "others",
        "Computer players",
        "They take free seats, play first and follow the chart.",
        range(MAX_SEATS),
        f"a number from 0 to {MAX_SEATS - 1}",
        short_keys="computer_players computers bots",
        words={"0": "none"},
    ),
    switch("side_bets", "Side bets", "Pairs and 21+3, on your first two cards.", short_keys="sidebets"),
    *unusual(
        one_of(
            "deck",
            "Kind of deck",
            "A Spanish deck has no 10s, though the jacks, queens and kings stay.",
            ("standard", "spanish"),
            words={"spanish": "Spanish"},
            also={"52": "standard", "48": "spanish"},
        ),
        one_of(
            "charlie",
            "Charlie",
            "A hand that reaches this many cards without busting wins.",
            (0, 4, 5, 6, 7),
            "0, or a number from 4 to 7",
            words={"0": "none", **{str(cards): f"{cards} cards" for cards in range(4, 8)}},
            also={"no": "0", "off": "0", "false": "0", **{f"{cards}cc": str(cards) for cards in range(4, 8)}},
        ),
        one_of(
            "dealer_22",
            "Dealer's 22",
            "Exactly 22 is a bust like any other, or a push: the bets come back.",
            ("bust", "push"),
            short_keys="dealer22",
            words={"bust": "busts", "push": "pushes"},
        ),
        switch("twenty_one_wins", "21 always wins", "A 21 you draw to wins, come what may.", short_keys="21_wins"),
        switch("bonuses", "Bonus 21s", "6-7-8, 7-7-7 and a 21 in five cards or more pay extra.", short_keys="bonus"),
        switch("double_any_cards", "Double after a hit", "A hand may double on any number of cards.", short_keys="dan"),
        switch("rescue", "Rescue", "Give up a doubled hand, and get back what the double added."),
        switch("free_doubles", "Free doubles", "The house puts up the double on two cards that make a hard 9 to 11."),
        switch("free_splits", "Free splits", "The house puts up the split of any pair but tens."),
        switch("original_bets_only", "Original bets only", "A dealer blackjack takes only your first bet."),
    ),
)
_LATE = {"surrender": "true", "peek": "true"}
_EARLY = {"surrender": "true", "peek": "false"}
_EARLY_BUT_ACE = _EARLY | {"surrender_against_ace": "false"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(TableRules):
    SETTINGS: ClassVar[tuple[Setting, ...]] = _SETTINGS
    SHORTHANDS: ClassVar[Mapping[str, Mapping[str, Mapping[str, str]]]] = {
        "surrender": {"late": _LATE, "ls": _LATE, "early": _EARLY, "es": _EARLY, "es10": _EARLY_BUT_ACE},
        "ls": {"true": _LATE, "false": {"surrender": "false"}},
        "es": {"true": _EARLY, "false": {"surrender": "false"}},
        "h17": {"true": {"dealer": "h17"}, "false": {"dealer": "s17"}},
        "s17": {"true": {"dealer": "s17"}, "false": {"dealer": "h17"}},
        "enhc": {"true": {"peek": "false"}, "false": {"peek": "true"}},
        "obo": {"true": {"peek": "false", "original_bets_only": "true"}, "false": {"original_bets_only": "false"}},
        "p22": {"true": {"dealer_22": "push"}, "false": {"dealer_22": "bust"}},
        # A number of decks is often written deck=2.
        "deck": {text: {"decks": count} for text, count in _DECK_COUNTS.items()},
        "csm": {"true": {"shuffle": "every-round"}, "false": {"shuffle": "cut-card"}},
    }

    decks: int
    dealer: Literal["s17", "h17", "s16"]
    blackjack_pays: Literal["2:1", "3:2", "7:5", "6:5", "1:1"]
    natural_always_wins: bool
    peek: bool
    dealer_plays_after_bust: bool
    double: Literal["one-card", "raise"]
    double_on: Literal["any", "9-11", "10-11"]
    double_after_split: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: bool
    insurance: bool
    penetration: float
    surrender_against_ace: bool = True
    shuffle: Literal["cut-card", "every-round"] = "cut-card"
    others: int = 0
    side_bets: bool = False
    deck: Literal["standard", "spanish"] = "standard"
    charlie: int = 0
    dealer_22: Literal["bust", "push"] = "bust"
    twenty_one_wins: bool = False
    bonuses: bool = False
    double_any_cards: bool = False
    rescue: bool = False
    free_doubles: bool = False
    free_splits: bool = False
    original_bets_only: bool = False
    charms: tuple[str, ...] = ()
    """Keys of `charms.BY_KEY`, in the order in which they pay. Only the Tour has any, so this is no setting."""

    def __post_init__(self) -> None:
        TableRules.__post_init__(self)
        for key in ("double_any_cards", "rescue", "free_doubles"):
            if getattr(self, key) and self.double == "raise":
                raise Refused(f"{key} needs double=one-card, and this table has double=raise.")
        for key in ("peek", "twenty_one_wins", "rescue"):
            if getattr(self, key) and self.original_bets_only:
                raise Refused(f"original_bets_only needs {key}=false, and this table has {key}=true.")

    @property
    def rule_string(self) -> str:
        return rule_strings.write(self.settings())

    @classmethod
    def starts_a_rule_string(cls, text: str) -> bool:
        return bool(rule_strings.DECKS_FIRST.match(text))

    @classmethod
    def read_rule_string(cls, text: str) -> dict[str, str]:
        usual = {each.key: each.format(getattr(STRIP, each.key)) for each in cls.SETTINGS if each.unusual}
        return usual | rule_strings.read(text)

    @property
    def unusual(self) -> tuple[Setting, ...]:
        """The unusual settings that are in force."""
        return tuple(it for it in self.SETTINGS if it.unusual and getattr(self, it.key) != getattr(STRIP, it.key))

    @property
    def rule_string_is_whole(self) -> bool:
        """Whether it leaves out nothing that changes how the game plays."""
        unsaid = self.differences(self.changed(self.read_rule_string(self.rule_string)))
        return unsaid.keys() <= {"dealer_plays_after_bust", "" if self.surrender else "surrender_against_ace"}

    @property
    def deck_cards(self) -> tuple[Card, ...]:
        return SPANISH_DECK if self.deck == "spanish" else DECK

    @property
    def full_shoe(self) -> Counts:
        return full_shoe(self.decks, self.deck_cards)

    @property
    def shoe_size(self) -> int:
        return len(self.deck_cards) * self.decks

    @property
    def cut_card(self) -> int:
        """Once this many cards are dealt, the shoe is shuffled before the next round."""
        return 1 if self.shuffle == "every-round" else round(self.shoe_size * self.penetration)

    def dealer_hits(self, total: Total) -> bool:
        if self.dealer == "s16":
            return total.points < 16
        return total.points < 17 or (self.dealer == "h17" and total == (17, True))

    def is_charlie(self, cards: int) -> bool:
        """Whether a hand of this many cards, if it is not bust, ends and wins."""
        return 0 < self.charlie <= cards


STRIP = Rules(
    name="strip",
    decks=6,
    dealer="s17",
    blackjack_pays="3:2",
    natural_always_wins=False,
    peek=True,
    dealer_plays_after_bust=False,
    double="one-card",
    double_on="any",
    double_after_split=True,
    max_hands=4,
    resplit_aces=False,
    hit_split_aces=False,
    surrender=True,
    insurance=True,
    min_bet=10 * COCONUT,
    max_bet=5_000 * COCONUT,
    penetration=0.75,
    side_bets=True,
)
"""Plain blackjack. Every table's file says how it differs from this."""
