"""Writing a table's rules and a strategy's choices out as the arrays that the kernel reads."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import cast

import numpy as np

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Total, best_total, full_shoe, total
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import MAX_RAISE, Rules
from casino_tui.lab.batch import Array, Batch, Integers, Terms
from casino_tui.lab.blackjack import kernel, layout
from casino_tui.lab.blackjack.layout import BUST, MAY_DOUBLE, MAY_SPLIT, MAY_SURRENDER, NO_HIT, SOFT, TOTALS
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.lab.jit import packed
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.ramp import MAX_COUNT
from casino_tui.odds.counting.systems import DECK_SIZE, HI_LO
from casino_tui.odds.rows import row_of

ROOM = 1024
"""For the largest shoe, its discards, and a round that reads on past them."""
MOST_HANDS = 4
ROW = 16
"""Room for every value of card, and a power of two, which is quicker to index."""
LEGAL_SETS = 2 * NO_HIT + 1
"""One more than there are, or each count's moves would fight for the same lines of the processor's cache."""
VALUES = range(ACE, TEN + 1)
COUNTS = range(layout.LOWEST_COUNT, layout.HIGHEST_COUNT + 1)
MOVES = {
    Move.STAND: layout.STAND,
    Move.HIT: layout.HIT,
    Move.DOUBLE: layout.DOUBLE,
    Move.SPLIT: layout.SPLIT,
    Move.SURRENDER: layout.SURRENDER,
}
HEAD_STARTS = {21: 120, 20: 65, 19: 30, 18: 0, 17: -25, 11: 30, 10: 25, 9: 5}
"""By a two-card total. A poor guess would cost only time."""
OPTIONAL = {MAY_DOUBLE: Move.DOUBLE, MAY_SURRENDER: Move.SURRENDER, MAY_SPLIT: Move.SPLIT}


def play(table: layout.Lookup, terms: Terms, start: int, batch: Batch) -> Integers:
    """Fill the batch. If the table `tallies`, give the sums by count."""
    scratch = packed(
        layout.Scratch(
            shoe=np.full(ROOM, TEN, np.uint8),
            picks=np.zeros(ROOM, np.uint16),
            discards=np.zeros(ROOM, np.uint8),
            running=np.zeros(ROOM, np.int16),
            per_point=np.zeros((ROOM, 2), np.int64),
            totals=np.zeros(MOST_HANDS, np.uint8),
            stakes=np.zeros(MOST_HANDS, np.int64),
            by_count=np.zeros((2 * MAX_COUNT + 1, layout.STEADIED_SQUARED + 1), np.int64),
        )
    )
    kernel.play_visits(table, scratch, terms, start, batch)
    return np.array(cast(np.void, scratch)["by_count"])


def lookup(strategy: BlackjackStrategy, rules: Rules, tallies: bool = False) -> layout.Lookup:
    indices, ramp = strategy.indices(rules), strategy.ramp_at(rules)
    system = strategy.counter.system if strategy.counter else HI_LO
    divisors = np.arange(ROOM).clip(1) / DECK_SIZE if system.balanced else np.ones(ROOM)
    totals = [Total(code % SOFT, code >= SOFT) for code in range(TOTALS)]
    add, hits = _additions(totals), np.array([rules.dealer_hits(each) for each in totals], np.uint8)
    dealer_add = np.where(hits[:, None], add, np.arange(TOTALS, dtype=np.uint8)[:, None])
    offer = (Move.INSURE, Move.DECLINE)
    every_count = range(-MAX_COUNT, MAX_COUNT + 1)
    insures = [indices.decide((), ACE, count, offer).move is Move.INSURE for count in every_count]
    table = layout.Lookup(
        cards=np.resize(np.repeat(VALUES, full_shoe(rules.decks)), ROOM).astype(np.uint8),
        size=rules.shoe_size,
        cut_card=rules.cut_card,
        every_round=rules.shuffle == "every-round",
        others=rules.others,
        add=add.T,
        two_cards=add[add[0]],
        points=np.array([each.points if each.points < BUST else 0 for each in totals], np.uint8),
        dealer_add=dealer_add.T,
        dealer_hits=hits,
        dealer_takes=hits[:, None, None] + hits[dealer_add][:, :, None] + hits[dealer_add[dealer_add]],
        may_double=np.array([rules.may_double_on(each) for each in totals])[add[add[0]]],
        natural_pays=int(COCONUT * rules.natural_pays),
        natural_always_wins=rules.natural_always_wins,
        peek=rules.peek,
        plays_after_bust=rules.dealer_plays_after_bust,
        most_raise=MAX_RAISE if rules.double == "raise" else 0,
        double_after_split=rules.double_after_split,
        max_hands=rules.max_hands,
        resplit_aces=rules.resplit_aces,
        hit_split_aces=rules.hit_split_aces,
        may_surrender=np.array([rules.may_surrender_against(card) for card in range(ROW)]),
        min_bet=rules.min_bet,
        counts=strategy.counts,
        tallies=tallies,
        tags=np.array([0, *(2 * tag for tag in system.tags)], np.int8),
        first_running=int(2 * system.starting_count(rules.decks)),
        last_running=int(2 * system.imbalance),
        per_point=np.round(2**layout.SHIFT / (2 * divisors)).astype(np.int64),
        head_start=np.array(list(map(_head_start, totals)), np.int16)[add[add[0]]],
        bets=np.array([ramp.bet(rules, count) for count in every_count], np.int64),
        insures=np.array(insures) & rules.insurance,
        moves=_moves(indices),
    )
    return packed(table)


def _moves(indices: Indices) -> Array:
    moves = np.full((1 + len(COUNTS), LEGAL_SETS, ROW, TOTALS), layout.STAND, np.uint8)
    for (code, bits), (cards, legal) in dict(_decisions()).items():
        row, unsplit = row_of(cards, Move.SPLIT in legal), row_of(cards, may_split=False)
        for upcard in VALUES:
            moves[:, bits, upcard, code] = MOVES[indices.chart.move(row, upcard, legal)]
            turns = {play.index for each in (row, unsplit) for play in indices.in_cell(each, upcard)}
            for count in sorted({COUNTS[0], *turns}) if turns else ():
                move = indices.decide(cards, upcard, count, legal).move
                moves[1 + COUNTS.index(count) :, bits, upcard, code] = MOVES[move]
    return moves


def _head_start(dealt: Total) -> Money:
    if dealt.soft and dealt.points < 18:
        return 0
    return HEAD_STARTS.get(dealt.points, -17 if dealt.points < 9 else -30)


def _code(of: Total) -> int:
    return min(of.points, BUST) + SOFT * of.soft


def _additions(totals: list[Total]) -> Array:
    add = np.zeros((TOTALS, ROW), np.uint8)
    for code, (points, soft) in enumerate(totals):
        add[code, VALUES] = [_code(best_total(points - 10 * soft + card, soft or card == ACE)) for card in VALUES]
    return add


def _decisions() -> Iterator[tuple[tuple[int, int], tuple[tuple[str, str], tuple[Move, ...]]]]:
    """Each total and set of legal moves that a player can face, with two cards that stand for the total."""
    for cards in combinations_with_replacement(RANKS[:TEN], 2):
        if (made := total(cards)).points == 21:
            continue
        for bits in range(2 * MAY_SPLIT if cards[0] == cards[1] else MAY_SPLIT):
            optional = (move for bit, move in OPTIONAL.items() if bits & bit)
            yield (_code(made), bits), (cards, (Move.HIT, Move.STAND, *optional))
        if cards == ("A", "A"):
            yield (_code(made), NO_HIT | MAY_SPLIT), (cards, (Move.STAND, Move.SPLIT))
