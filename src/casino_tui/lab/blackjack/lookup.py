"""Writing a table's states and a strategy's choices out as the arrays that the kernel reads."""

from io import BytesIO
from typing import Any, cast

import numpy as np

from casino_tui.blackjack.cards import ACE, RANKS, SUITS, TEN, total, value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import MAX_RAISE, Rules
from casino_tui.errors import Refused
from casino_tui.lab.batch import Array, Batch, Integers, Terms
from casino_tui.lab.blackjack import kernel, layout
from casino_tui.lab.blackjack.layout import CARDS, DOUBLE, ENDS, HIT, LIMITS, SUIT, SURRENDER
from casino_tui.lab.blackjack.moves import COUNTS, NUMBERS, Moves
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.lab.jit import code_folder, packed
from casino_tui.money import COCONUT, Money
from casino_tui.odds.cache import cached
from casino_tui.odds.counting.ramp import MAX_COUNT
from casino_tui.odds.counting.systems import DECK_SIZE, HI_LO
from casino_tui.odds.states import VALUES, HandStates, dealer_states

ROOM = 1024
"""For the largest shoe, its discards, and a round that reads on past them."""
MOST_HANDS = 4
MOST_STATES = 1000
MOST_DEALER_STATES = 48
STAKES = tuple(Stake)
HEAD_STARTS = {21: 120, 20: 65, 19: 30, 18: 0, 17: -25, 11: 30, 10: 25, 9: 5}
"""By a two-card total. A poor guess would cost only time."""
_PLACES = (np.arange(CARDS) % SUIT).clip(ACE, TEN) - 1
"""Each card's place among the values."""


def play(table: layout.Lookup, terms: Terms, start: int, batch: Batch) -> Integers:
    """Fill the batch. If the table `tallies`, give the sums by count."""
    scratch = packed(
        layout.Scratch(
            shoe=np.full(ROOM, TEN, np.uint8),
            picks=np.zeros(ROOM, np.uint16),
            discards=np.zeros(ROOM, np.uint8),
            running=np.zeros(ROOM, np.int16),
            per_point=np.zeros((ROOM, 2), np.int64),
            waiting=np.zeros((MOST_HANDS, 2), np.uint16),
            finished=np.zeros((MOST_HANDS, 2), np.int64),
            by_count=np.zeros((2 * MAX_COUNT + 1, layout.ADJUSTED_SQUARED + 1), np.int64),
        )
    )
    kernel.play_visits(table, scratch, terms, start, batch)
    return np.array(cast(np.void, scratch)["by_count"])


def lookup(strategy: BlackjackStrategy, rules: Rules, tallies: bool = False) -> layout.Lookup:
    hands = _hand_tables(strategy, rules) if strategy.chart else _kept_hand_tables(strategy, rules)
    table = layout.Lookup(
        size=rules.shoe_size,
        cut_card=rules.cut_card,
        every_round=rules.shuffle == "every-round",
        others=rules.others,
        peek=rules.peek,
        max_hands=rules.max_hands,
        most_raise=MAX_RAISE if rules.double == "raise" else 0,
        min_bet=rules.min_bet,
        first_to_draw=DOUBLE if rules.double == "one-card" else HIT,
        tallies=tallies,
        **hands,
        **_dealer_tables(rules),
        **_count_tables(strategy, rules),
    )
    return packed(table)


def _kept_hand_tables(strategy: BlackjackStrategy, rules: Rules) -> dict[str, Array]:
    """Asking about every hand takes a good part of a second, so the answers are kept with the table's chart."""

    def work_out() -> bytes:
        np.savez_compressed(file := BytesIO(), **_hand_tables(strategy, rules))
        return file.getvalue()

    question = code_folder(), rules, strategy.counts, strategy.indices(rules).plays
    return dict(np.load(BytesIO(cached("hands", question, bytes, work_out))))


def _hand_tables(strategy: BlackjackStrategy, rules: Rules) -> dict[str, Array]:
    moves = Moves(strategy, rules)
    hands = HandStates(rules, moves.of)
    states, suits = hands.states, np.arange(CARDS) // SUIT % len(hands.suits)
    if len(states) > MOST_STATES:
        raise Refused(f"These rules tell {len(states):,} kinds of hand apart. The lab has room for {MOST_STATES:,}.")
    after = np.zeros((CARDS, MOST_STATES, len(NUMBERS)), np.uint16)
    for number, state in enumerate(states):
        after[:, number] = number
        for move, by_card in ((HIT, state.after_hit), (DOUBLE, state.after_double)):
            if by_card:
                after[:, number, move] = np.array(by_card)[suits, _PLACES]
        if state.after_surrender is not None:
            after[:, number, SURRENDER] = state.after_surrender
    split_stakes = [state.split_stakes or (Stake.FIRST, Stake.FIRST) for state in states]
    split_hands = np.zeros((len(STAKES), TEN, len(hands.suits)), np.uint16)
    for (stake, card), by_suit in hands.split.items():
        split_hands[STAKES.index(stake), card - 1] = by_suit
    pays = np.array([(state.ending.on_stake, state.ending.on_double) for state in states]).transpose(0, 2, 1)
    cards = sorted((value(card), SUITS.index(card[1]) % len(hands.suits)) for card in rules.deck_cards * rules.decks)
    return {
        "cards": _padded([card + SUIT * suit for card, suit in cards], ROOM, np.uint8),
        "moves": _moves(hands, moves.rows),
        "dealt": after[:, np.array(hands.dealt)[_PLACES, suits], HIT].T,
        "after": after,
        "split_stakes": _padded([list(map(STAKES.index, stakes)) for stakes in split_stakes], MOST_STATES, np.uint8),
        "split_hand": split_hands[:, _PLACES, suits],
        "paid_split": _padded([new is Stake.PAID for _, new in split_stakes], MOST_STATES, np.uint8),
        "paid_double": _padded([state.paid_double for state in states], MOST_STATES, np.uint8),
        "dealer_draws": _padded([state.ending.dealer_draws for state in states], MOST_STATES, np.uint8),
        "pays": _padded(np.round(COCONUT * pays), MOST_STATES, np.int16),
    }


def _moves(hands: HandStates, rows: int) -> Array:
    moves = np.full((LIMITS, MOST_STATES, layout.PLAYER + len(COUNTS), TEN + 1), layout.STAND, np.uint8)
    for number, state in enumerate(hands.states):
        if state.label:
            asked = np.frombuffer(cast(bytes, state.label), np.uint8).reshape(LIMITS, TEN, rows)
            moves[:, number, :rows, ACE:] = asked.transpose(0, 2, 1)
    return moves


def _dealer_tables(rules: Rules) -> dict[str, Array]:
    dealer = dealer_states(rules)
    after = _padded(dealer.after_card, MOST_DEALER_STATES, np.uint8)[:, _PLACES].T
    draws = (np.arange(MOST_DEALER_STATES) >= ENDS).astype(np.uint8)
    return {
        "dealer_dealt": np.array(dealer.dealt, np.uint8)[_PLACES[:SUIT]][:, _PLACES],
        "dealer_after": after,
        "dealer_takes": draws + draws[after][:, None] + draws[after[:, after]].swapaxes(0, 1),
    }


def _count_tables(strategy: BlackjackStrategy, rules: Rules) -> dict[str, Any]:
    counter, ramp = strategy.counter, strategy.ramp_at(rules)
    system = counter.system if counter else HI_LO
    insurance = strategy.indices(rules).insurance if rules.insurance else None
    decks_left = np.arange(ROOM).clip(1) / DECK_SIZE if system.balanced else np.ones(ROOM)
    head_starts = np.array([[_head_start(first, second) for second in VALUES] for first in VALUES], np.int16)
    every_count = range(-MAX_COUNT, MAX_COUNT + 1)
    return {
        "counts": strategy.counts,
        # Between rounds, card 0 stands for the hole card that there is not.
        "tags": (2 * np.array(system.tags)[_PLACES] * (np.arange(CARDS) > 0)).astype(np.int8),
        "first_running": int(2 * system.starting_count(rules.decks)),
        "last_running": int(2 * system.imbalance),
        "per_point": np.round(2**layout.SHIFT / (2 * decks_left)).astype(np.int64),
        "head_start": head_starts[_PLACES][:, _PLACES],
        "bets": np.array([ramp.bet(rules, count) for count in every_count], np.int64),
        "insures": np.array([bool(insurance and insurance.move_at(count) is Move.INSURE) for count in every_count]),
    }


def _head_start(first: int, second: int) -> Money:
    dealt = total((RANKS[first - 1], RANKS[second - 1]))
    if dealt.soft and dealt.points < 18:
        return 0
    return HEAD_STARTS.get(dealt.points, -17 if dealt.points < 9 else -30)


def _padded(rows: Any, length: int, kind: type) -> Array:
    """The shapes of the arrays are compiled in, so each has the same number of rows at any table."""
    padded: Array = np.zeros((length, *np.shape(rows)[1:]), kind)
    padded[: len(rows)] = rows
    return padded
