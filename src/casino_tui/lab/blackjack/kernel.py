"""Blackjack at one spot, compiled. It knows the order of a round, and looks every rule and every choice up."""

from typing import NamedTuple

from casino_tui.blackjack.cards import ACE
from casino_tui.blackjack.rules import INSURANCE_PAYS
from casino_tui.lab.batch import BOTTOMLESS, Batch, Terms, add_run
from casino_tui.lab.blackjack.layout import (
    ADJUSTED,
    ADJUSTED_SQUARED,
    BLACKJACK,
    COMPUTERS,
    ENDS,
    HIGHEST_COUNT,
    HIT,
    LOWEST_COUNT,
    NET_SQUARED,
    NO_MONEY_TO_DOUBLE,
    NO_MONEY_TO_SPLIT,
    NO_ROOM_TO_SPLIT,
    PLAYER,
    ROUNDS,
    SPLIT,
    SUIT,
    Lookup,
    Scratch,
)
from casino_tui.lab.blackjack.shoe import card_at, count_ahead, count_at, draw_out, note_unseen, refill, shuffle
from casino_tui.lab.jit import borrowed, inlined, kernel, unsigned
from casino_tui.lab.stream import ROUND_DRAWS, VISIT_DRAWS
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.ramp import MAX_COUNT


class Seat(NamedTuple):
    bet: Money
    row: int
    """Of moves, unless it counts."""
    counts: bool
    upcard: int
    hole: int


_add_run = inlined(add_run)


@inlined
def level_of(count: int) -> int:
    """A count's place in a table that starts at -MAX_COUNT."""
    return unsigned(min(max(count, -MAX_COUNT), MAX_COUNT) + MAX_COUNT)


@inlined
def coconuts(amount: Money) -> int:
    return unsigned(amount) // unsigned(COCONUT)


@inlined
def within(wanted: Money, cash: Money) -> Money:
    return wanted if wanted <= cash else cash // COCONUT * COCONUT


@inlined
def choose(table: Lookup, scratch: Scratch, at: int, seat: Seat, limits: int, state: int) -> int:
    row = seat.row
    if seat.counts:
        row += min(max(count_at(table, scratch, at, seat.hole, 1), LOWEST_COUNT), HIGHEST_COUNT) - LOWEST_COUNT
    move: int = table.moves[unsigned(limits), state, unsigned(row), seat.upcard]
    return move


@inlined
def play_hand(table: Lookup, scratch: Scratch, at: int, seat: Seat, limits: int, state: int) -> tuple[int, int, int]:
    """Up to a stand or a split: which it is, the hand's state, and the place in the shoe.

    The first move is made even if it is to stand, which costs less than a wrong guess at whether it is.
    """
    move = choose(table, scratch, at, seat, limits, state)
    while True:
        state = table.after[card_at(scratch, at), state, move]
        at += move >= table.first_to_draw
        move = choose(table, scratch, at, seat, limits, state)
        if move <= SPLIT:
            return move, state, at


@inlined
def play_spot(
    table: Lookup, scratch: Scratch, at: int, seat: Seat, first: int, second: int, cash: Money
) -> tuple[int, Money, int, bool, int]:
    """The last hand's state, what a double adds to it, the hands before it, whether the dealer draws, and the place."""
    state, finished, waiting, draws = table.dealt[first, second], 0, 0, False
    while True:
        limits = NO_ROOM_TO_SPLIT * (finished + waiting + 1 >= table.max_hands)
        if cash < seat.bet:
            limits += NO_MONEY_TO_SPLIT + NO_MONEY_TO_DOUBLE * (cash < COCONUT or not table.most_raise)
        move, state, at = play_hand(table, scratch, at, seat, limits, state)
        if move == SPLIT:
            cash -= seat.bet * table.paid_split[state]
            scratch.waiting[waiting, 0] = second
            scratch.waiting[waiting, 1] = table.split_hand[table.split_stakes[state, 1], second]
            waiting += 1
            state = table.split_hand[table.split_stakes[state, 0], first]
        else:
            added = within(table.most_raise * seat.bet, cash) if table.most_raise else seat.bet
            draws |= table.dealer_draws[state] > 0
            if not waiting:
                return state, added, finished, draws, at
            scratch.finished[finished, 0], scratch.finished[finished, 1] = state, added
            finished += 1
            cash -= added * table.paid_double[state]
            waiting -= 1
            first, state = scratch.waiting[waiting, 0], scratch.waiting[waiting, 1]
        second = card_at(scratch, at)
        state = table.after[second, state, HIT]
        at += 1


@inlined
def play_dealer(table: Lookup, scratch: Scratch, at: int, state: int) -> tuple[int, int]:
    """The dealer's end, and the cards drawn. Three at a time cost less than a wrong guess at the last."""
    drawn = 0
    while True:
        drawn += table.dealer_takes[card_at(scratch, at), card_at(scratch, at + 1), state]
        for _ in range(3):
            state = table.dealer_after[card_at(scratch, at), state]
            at += 1
        if state < ENDS:
            return state, drawn


@inlined
def settle(table: Lookup, state: int, end: int, bet: Money, added: Money) -> Money:
    pays = table.pays[unsigned(state), end]
    net: Money = coconuts(bet) * pays[0] + coconuts(added) * pays[1]
    return net


@inlined
def play_round(table: Lookup, scratch: Scratch, start: int, bet: Money, cash: Money) -> tuple[Money, int]:
    """What a round dealt from `start` gains, and where it leaves the shoe. `cash` is in hand after the bet."""
    others = table.others
    at, net, draws = start + 2 * others + 4, 0, False
    upcard, hole = unsigned(card_at(scratch, start + others + 1) % SUIT), card_at(scratch, at - 1)
    dealer = table.dealer_dealt[upcard, hole]
    insurable = table.counts and upcard == ACE and cash >= bet // 2
    if insurable and table.insures[level_of(count_at(table, scratch, at, hole, 1))]:
        cash -= bet // 2
        net = bet // 2 * (INSURANCE_PAYS if dealer == BLACKJACK else -1)
    first, second = card_at(scratch, start + others), card_at(scratch, at - 2)
    if table.peek and dealer == BLACKJACK:
        return net + settle(table, table.dealt[first, second], BLACKJACK, bet, 0), at
    for place in range(start, start + others):
        seat = Seat(table.min_bet, COMPUTERS, False, upcard, hole)
        cards = card_at(scratch, place), card_at(scratch, place + others + 2)
        _, _, _, theirs, at = play_spot(table, scratch, at, seat, cards[0], cards[1], BOTTOMLESS)
        draws |= theirs
    seat = Seat(bet, PLAYER, table.counts, upcard, hole)
    state, added, earlier, mine, at = play_spot(table, scratch, at, seat, first, second, cash)
    end, drawn = play_dealer(table, scratch, at, dealer)
    net += settle(table, state, end, bet, added)
    for hand in range(earlier):
        net += settle(table, scratch.finished[hand, 0], end, bet, scratch.finished[hand, 1])
    return net, at + drawn * (draws | mine)


@inlined
def tally(table: Lookup, scratch: Scratch, start: int, level: int, net: Money) -> None:
    """Add a round to its count's sums.

    At any count, the player and the dealer are as likely to be dealt each other's cards. So taking out the player's
    head start changes no mean, and a mean is as sharp from fewer rounds.
    """
    first, second = start + table.others, start + 2 * table.others + 2
    ahead = table.head_start[card_at(scratch, first), card_at(scratch, second)]
    ahead -= table.head_start[card_at(scratch, first + 1), card_at(scratch, second + 1)]
    # A deal that runs into the discards is not even-handed.
    adjusted = net - ahead * (second + 1 < table.size)
    scratch.by_count[level, ROUNDS] += 1
    scratch.by_count[level, NET_SQUARED] += net * net
    scratch.by_count[level, ADJUSTED] += adjusted
    scratch.by_count[level, ADJUSTED_SQUARED] += adjusted * adjusted


@kernel
def play_visits(table: Lookup, scratch: Scratch, terms: Terms, start: int, batch: Batch) -> None:
    size, sums = table.size, borrowed(batch.sums)
    scratch.running[0] = table.first_running
    for place in range(size + 1):
        note_unseen(table, scratch, place, size - place)
    for visit in range(len(batch.stuck)):
        position = start + visit * VISIT_DRAWS
        # The shoe is in its order up to `end`.
        worth, played, at, end = terms.balance, 0, size, size
        for mark in range(len(terms.marks)):
            while played < terms.marks[mark] and worth >= table.min_bet and terms.floor < worth < terms.ceiling:
                if at >= table.cut_card:
                    if table.every_round:
                        at, end = 0, 10 + 4 * table.others
                        for place in range(size):
                            scratch.shoe[place] = table.cards[place]
                        draw_out(table, scratch, 0, end, position)
                        position += ROUND_DRAWS
                    else:
                        at, end = 0, size
                        shuffle(scratch, table.cards[:size], 0, position)
                        count_ahead(table, scratch, 0, size, table.first_running)
                        position += size
                level = unsigned(MAX_COUNT)
                if table.counts:
                    level = level_of(count_at(table, scratch, at, 0, 0))
                bet = within(table.bets[level], worth)
                # A round that is sat out is played by someone else, in the same way.
                net, after = play_round(table, scratch, at, max(bet, table.min_bet), worth - bet if bet else BOTTOMLESS)
                if after > end:
                    # Playing the round again, with more cards in place, spares a check a card.
                    if end < size:
                        draw_out(table, scratch, end, size, position - ROUND_DRAWS)
                        end = size
                    else:
                        added = refill(table, scratch, at, end, position)
                        position, end = position + added, end + added
                    continue
                net = net if bet else 0
                _add_run(sums, 1, net, bet)
                if table.tallies:
                    tally(table, scratch, at, level, net)
                worth, played, at = worth + net, played + 1, after
            batch.worth[visit, mark] = worth
        batch.stuck[visit] = worth < table.min_bet
