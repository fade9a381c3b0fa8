"""The rows of a strategy chart."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias, cast

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Card, total, value
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move

Kind: TypeAlias = Literal["hard", "soft", "pair", "doubled", "free hard", "free soft", "free pair", "free doubled"]
"""A doubled hand has rows where it can be rescued, and a hand has free ones where the house put up its stake."""
MOST_CARDS = 7
"""A chart plays a longer hand as one of this many cards."""


class Row(NamedTuple):
    kind: Kind
    number: int
    """The total, or for a pair the value of one card."""

    @property
    def free(self) -> "Row":
        """The row of the same hand with a free stake."""
        return Row(cast(Kind, f"free {self.kind}"), self.number)

    @property
    def paid(self) -> "Row":
        """The row of the same hand with the player's own stake."""
        return Row(cast(Kind, self.kind.removeprefix("free ")), self.number)

    @property
    def plain(self) -> "Row":
        """The one of ROWS that is nearest to it."""
        return Row(cast(Kind, self.kind.removeprefix("free ").replace("doubled", "hard")), self.number)

    @property
    def label(self) -> str:
        """As at the edge of a chart: 16, A,7 or 8,8. No two of ROWS share one."""
        if self.plain.kind == "hard":
            return str(self.number)
        if self.plain.kind == "soft":
            return self.plain.name if self.number == 12 else f"A,{self.number - 11}"
        return f"{RANKS[self.number - 1]},{RANKS[self.number - 1]}"

    @property
    def name(self) -> str:
        """As in a sentence: hard 16, free soft 18 or a pair of 8s."""
        if self.plain.kind == "pair":
            return f"a {self.kind} of {'aces' if self.number == ACE else f'{self.number}s'}"
        return f"{self.kind} {self.number}"


UPCARDS = (*range(2, TEN + 1), ACE)
"""In the order of a chart's columns."""
ROWS = (
    *(Row("hard", points) for points in range(4, 21)),
    *(Row("soft", points) for points in range(12, 21)),
    *(Row("pair", card) for card in UPCARDS),
)
"""The rows that every chart has. Hard 4 and soft 12 are pairs that cannot be split."""


def row_of(cards: Sequence[Card], may_split: bool) -> Row:
    """The one of ROWS for a hand below 21."""
    if may_split and len(cards) == 2 and value(cards[0]) == value(cards[1]):
        return Row("pair", value(cards[0]))
    points, soft = total(cards)
    return Row("soft" if soft else "hard", points)


def row_for(hand: Holding, legal: Collection[Move]) -> Row:
    """The row that plays a hand which has these moves."""
    points, soft = hand.total
    if hand.double is Stake.PAID and Move.SURRENDER in legal:
        row = Row("doubled", points)
    else:
        row = Row("pair", hand.values[0]) if Move.SPLIT in legal else Row("soft" if soft else "hard", points)
    return row.free if hand.stake is Stake.FREE else row
