"""The blackjack tables and their settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Literal

from casino_tui.blackjack import rule_strings
from casino_tui.blackjack.cards import ACE, Total
from casino_tui.errors import Refused, quoted
from casino_tui.money import COCONUT, MAX_AMOUNT
from casino_tui.settings import LIMITS, Setting, TableRules, one_of, switch

MAX_SEATS = 5
MAX_SPOTS = 3
MAX_RAISE = 2
"""A raise adds at most this many first bets."""
INSURANCE_PAYS = 2


def _parse_penetration(text: str) -> float:
    match = re.fullmatch(r"(0?\.[0-9]{1,6})|([0-9]{2}(?:\.[0-9]{1,4})?) ?%?", text)
    share = 0.0 if not match else float(match[1]) if match[1] else round(float(match[2]) / 100, 6)
    if not 0.25 <= share <= 0.9:
        raise Refused(f"{quoted(text)} is not a share of the shoe from 0.25 to 0.9, like 0.75 or 75%.")
    return share


class _Share(Setting):
    """A share, which players know as a percentage."""

    def spoken(self, text: str) -> str:
        return f"{float(text) * 100:.4g}%"


_SETTINGS = (
    one_of(
        "decks",
        "Decks",
        "How many decks are in the shoe.",
        range(1, 9),
        "a number from 1 to 8",
        short_keys="deck",
        also={"single": "1", "double": "2", **{f"{decks}d": str(decks) for decks in range(1, 9)}},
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
        ("3:2", "6:5", "1:1"),
        short_keys="blackjack bj bj_pays pays payout",
        words={"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"},
        also={"1.5": "3:2", "1.2": "6:5", "even": "1:1", "even money": "1:1"},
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
        "csm": {"true": {"shuffle": "every-round"}, "false": {"shuffle": "cut-card"}},
    }

    decks: int
    dealer: Literal["s17", "h17", "s16"]
    blackjack_pays: Literal["3:2", "6:5", "1:1"]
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

    @property
    def rule_string(self) -> str:
        return rule_strings.write(self.settings())

    @classmethod
    def read_rule_string(cls, text: str) -> dict[str, str]:
        return rule_strings.read(text)

    @property
    def natural_pays(self) -> Fraction:
        return Fraction(self.blackjack_pays.replace(":", "/"))

    @property
    def shoe_size(self) -> int:
        return 52 * self.decks

    @property
    def cut_card(self) -> int:
        """Once this many cards are dealt, the shoe is shuffled before the next round."""
        return 1 if self.shuffle == "every-round" else round(self.shoe_size * self.penetration)

    def dealer_hits(self, total: Total) -> bool:
        if self.dealer == "s16":
            return total.points < 16
        return total.points < 17 or (self.dealer == "h17" and total == (17, True))

    def may_double_on(self, total: Total) -> bool:
        if self.double_on == "any":
            return True
        return not total.soft and (9 if self.double_on == "9-11" else 10) <= total.points <= 11

    def may_surrender_against(self, upcard: int) -> bool:
        return self.surrender and (self.surrender_against_ace or upcard != ACE)


COCONUT_TABLE = Rules(
    name="coconut",
    decks=6,
    dealer="s17",
    blackjack_pays="3:2",
    natural_always_wins=True,
    peek=False,
    dealer_plays_after_bust=True,
    double="raise",
    double_on="any",
    double_after_split=False,
    max_hands=2,
    resplit_aces=False,
    hit_split_aces=True,
    surrender=False,
    insurance=False,
    min_bet=5 * COCONUT,
    max_bet=MAX_AMOUNT,
    penetration=0.75,
)
STRIP = replace(
    COCONUT_TABLE,
    name="strip",
    natural_always_wins=False,
    peek=True,
    dealer_plays_after_bust=False,
    double="one-card",
    double_after_split=True,
    max_hands=4,
    hit_split_aces=False,
    surrender=True,
    insurance=True,
    min_bet=10 * COCONUT,
    max_bet=5_000 * COCONUT,
    side_bets=True,
)
DOWNTOWN = replace(
    STRIP,
    name="downtown",
    decks=2,
    dealer="h17",
    surrender=False,
    min_bet=5 * COCONUT,
    max_bet=1_000 * COCONUT,
    side_bets=False,
)
TABLES = {rules.name: rules for rules in (COCONUT_TABLE, STRIP, DOWNTOWN)}
