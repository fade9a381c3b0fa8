"""What each move is worth, for every hand that can grow from some first cards, against some upcards at once.

Arrays run by draw, then by the hand's suits, then by upcard. A gain is carried jointly: times the chance of drawing
those cards in one order, and of a peek finding nothing. So a hit is a plain sum over the next cards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import TypeAlias

import numpy as np

from casino_tui.blackjack.cards import Counts
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Move
from casino_tui.odds import dealer, draws
from casino_tui.odds.dealer import Dealer
from casino_tui.odds.draws import DRAWS, NOWHERE, ONE_CARD, POINTS, SIZES, VALUES, WITH_CARD, Flags, Floats, Ints
from casino_tui.odds.terms import Terms
from casino_tui.odds.values import TIE

SAME_SUIT = 1 / 4
"""The unseen cards of a value are taken as evenly spread over the suits."""

Chooser: TypeAlias = Callable[[Terms, Stake | None], dict[Move, Flags]]
"""Where a chart makes each move, by draw and upcard, after what double. To follow a chart is to be allowed no other."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What the shoe holds in store for some first cards, whatever the hand may do and is paid."""

    dealer: Dealer
    cards: tuple[int, ...]
    upcards: Ints
    shoes: Floats
    """The unseen cards, by upcard and value."""
    chances: Floats
    """Of each draw in one order, by upcard."""
    ends: Floats
    """The dealer's chances after each draw, by end and upcard."""

    def played(self, peek: bool) -> Floats:
        """The chance of each draw in one order, and of a peek finding nothing."""
        chances: Floats = self.chances * (1 - peek * self.ends[:, -1])
        return chances

    def against(self, lanes: list[int]) -> "Outlook":
        """For some of its upcards, given by their places."""
        return Outlook(
            self.dealer,
            self.cards,
            self.upcards[lanes],
            self.shoes[lanes],
            self.chances[:, lanes],
            self.ends[..., lanes],
        )

    def after(self, card: int) -> "Outlook":
        rows = draws.with_cards(self.cards, (card,))
        shoes = np.maximum(self.shoes - ONE_CARD[card - 1], 0)
        chances = draws.chance_of_order(shoes, np.arange(len(rows)))
        return Outlook(self.dealer, (*self.cards, card), self.upcards, shoes, chances, self.ends[rows])


@lru_cache(4)
def outlook(drawing: Dealer, cards: tuple[int, ...], upcards: tuple[int, ...], unseen: tuple[Counts, ...]) -> Outlook:
    """Each upcard has its own `unseen` cards. This is most of the work, and rules that draw alike share it."""
    rows, shoes = np.arange(draws.fitting(cards)), np.array(unseen, dtype=float)
    ends = [dealer.ends(drawing, upcard, shoe[None], rows)[:, 0].T for upcard, shoe in zip(upcards, shoes, strict=True)]
    return Outlook(drawing, cards, np.array(upcards), shoes, draws.chance_of_order(shoes, rows), np.dstack(ends))


@dataclass(frozen=True, slots=True)
class Plan:
    terms: Terms
    outlook: Outlook
    gains: dict[Move, Floats]
    """With the best play afterwards, and minus infinity where the move is not allowed. Splitting is not here."""
    best: Floats
    """What the move that is made gains. The rows past the hand's draws hold 0."""
    doubled: dict[Stake, "Plan"]

    @classmethod
    def make(cls, terms: Terms, outlook: Outlook, chooser: Chooser | None = None, added: Stake | None = None) -> "Plan":
        kinds, count, chances = terms.kinds, len(terms.kinds), outlook.chances[:, None]
        stand = terms.standing.take(kinds, axis=0) @ outlook.ends * chances
        gains = {Move.STAND: stand, Move.HIT: np.full_like(stand, -np.inf)}
        doubled = {stake: cls.make(after, outlook, chooser, stake) for stake, (_, after) in terms.doubles.items()}
        for stake, (may_double, _) in terms.doubles.items():
            rows, plan = np.flatnonzero(may_double[kinds]), doubled[stake]
            double = gains.setdefault(Move.DOUBLE, np.full_like(stand, -np.inf))
            double[rows] = plan._next_card(rows) + plan._busting(rows) if terms.one_card else plan.best[rows]
        if terms.may_surrender.any():
            may_surrender = terms.may_surrender[:, None, outlook.upcards - 1][kinds]
            gains[Move.SURRENDER] = np.where(may_surrender, terms.surrendering[kinds] @ outlook.ends * chances, -np.inf)
        chosen = chooser(terms, added) if chooser else {}
        if chosen:
            gains = {move: np.where(chosen[move][:, None], gain, -np.inf) for move, gain in gains.items()}
        best = np.zeros((NOWHERE + 1, *stand.shape[1:]))
        best[:count] = reduce(np.maximum, gains.values())
        plan = cls(terms, outlook, gains, best, doubled)
        if terms.may_hit.any():
            hit, rows = gains[Move.HIT], np.flatnonzero(terms.may_hit[kinds])
            hit[rows] = plan._busting(rows)
            if chosen:
                np.copyto(hit, -np.inf, where=~chosen[Move.HIT][:, None])
            for level in reversed(draws.levels(terms.cards)):
                if level.start <= rows[-1]:
                    hit[level] += plan._next_card(level)
                    np.maximum(best[level], hit[level], out=best[level])
        return plan

    def choices(self) -> dict[Move, Flags]:
        """Where each move is made. Of equals, the first."""
        enough = self.best[: len(self.terms.kinds)] - TIE * self.outlook.chances[:, None]
        undecided, chosen = np.ones(enough.shape, dtype=bool), {}
        for move, gain in self.gains.items():
            chosen[move] = undecided & (gain >= enough)
            undecided = undecided & ~chosen[move]
        return chosen

    def sums(self, rows: Ints, shares: Floats) -> dict[Move, Floats]:
        """By upcard, each move's gain over these draws played alike. `shares` weigh them, by draw and suits."""
        positive = shares.clip(np.finfo(float).tiny)[..., None]  # Or a move that is not allowed would give no number.
        sums = {move: (positive * gain[rows]).sum(axis=(0, 1)) for move, gain in self.gains.items()}
        if Move.DOUBLE in sums and not self.terms.one_card:
            raised = np.max(list(self.doubled[Stake.PAID].sums(rows, shares).values()), axis=0)
            sums[Move.DOUBLE] = np.minimum(sums[Move.DOUBLE], raised)
        return sums

    def _next_card(self, rows: Ints | slice) -> Floats:
        """What the cards that do not bust add to a hit."""
        after: Floats = self.best.take(WITH_CARD[rows].T, axis=0).sum(axis=0)
        return after if after.shape[1] == 1 else SAME_SUIT * after + (1 - SAME_SUIT) * after[:, :1]

    def _busting(self, rows: Ints) -> Floats:
        gain = bust_gain(self.terms, self.outlook.upcards, self.outlook.shoes, rows)
        return (gain * self.outlook.chances[rows])[:, None]


def bust_gain(terms: Terms, upcards: Ints, shoes: Floats, rows: Ints) -> Floats:
    """By draw and shoe: what the cards that bust add to a hit. Each shoe has its upcard."""
    usually, against_natural = terms.busting.T[:, POINTS[rows, None] + sum(terms.cards) + VALUES]
    left, natural = np.maximum(shoes.sum(axis=1) - SIZES[rows, None], 1), dealer.natural(upcards, shoes, rows)

    def over_cards(gains: Floats, shoes: Floats) -> Floats:
        total: Floats = gains @ shoes.T - np.vecdot(gains, DRAWS[rows])[:, None]
        return total

    # Where the hole card makes a natural, the hit comes from the other cards.
    more = over_cards(against_natural - usually, shoes - dealer.hole_cards(upcards)) / np.maximum(left - 1, 1)
    gain: Floats = over_cards(usually, shoes) / left + natural * more
    return gain
