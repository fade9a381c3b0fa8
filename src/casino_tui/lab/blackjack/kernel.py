"""Blackjack at one spot, compiled. What the rules, the chart and the count decide is looked up, not worked out."""

from typing import NamedTuple

from casino_tui.blackjack.cards import ACE
from casino_tui.blackjack.rules import INSURANCE_PAYS
from casino_tui.lab.batch import BOTTOMLESS, Batch, Terms, add_run
from casino_tui.lab.blackjack.layout import (
    BUST,
    CHART,
    DOUBLE,
    HIGHEST_COUNT,
    HIT,
    LOWEST_COUNT,
    MAY_DOUBLE,
    MAY_SPLIT,
    MAY_SURRENDER,
    NATURAL,
    NET_SQUARED,
    NO_HIT,
    ROUNDS,
    SPLIT,
    STAND,
    STEADIED,
    STEADIED_SQUARED,
    SURRENDER,
    Lookup,
    Scratch,
)
from casino_tui.lab.blackjack.shoe import card_at, count_ahead, count_at, draw_out, note_unseen, refill, shuffle
from casino_tui.lab.jit import inlined, kernel, unsigned
from casino_tui.lab.stream import ROUND_DRAWS, VISIT_DRAWS
from casino_tui.money import COCONUT, Money
from casino_tui.odds.counting.ramp import MAX_COUNT


class Deal(NamedTuple):
    bet: Money
    upcard: int
    hole: int
    counts: bool
    """Whether this seat plays by the count."""


_add_run = inlined(add_run)


@inlined
def row_at(table: Lookup, scratch: Scratch, at: int, deal: Deal) -> int:
    if not deal.counts:
        return unsigned(CHART)
    return unsigned(
        min(max(count_at(table, scratch, at, deal.hole, 1), LOWEST_COUNT), HIGHEST_COUNT) - LOWEST_COUNT + 1
    )


@inlined
def level_of(count: int) -> int:
    """A count's place in a table that starts at -MAX_COUNT."""
    return unsigned(min(max(count, -MAX_COUNT), MAX_COUNT) + MAX_COUNT)


@inlined
def within(wanted: Money, cash: Money) -> Money:
    return wanted if wanted <= cash else cash // COCONUT * COCONUT


@inlined
def legal_moves(table: Lookup, deal: Deal, first: int, second: int, hands: int, cash: Money) -> int:
    split, bet = hands > 1, deal.bet
    split_ace = split and first == ACE
    legal = 0 if split else MAY_SURRENDER * table.may_surrender[deal.upcard]
    if split_ace and not table.hit_split_aces:
        legal |= NO_HIT
    elif cash >= (COCONUT if table.most_raise else bet) and (table.double_after_split or not split):
        legal |= MAY_DOUBLE * table.may_double[first, second]
    if hands < table.max_hands and cash >= bet and (table.resplit_aces or not split_ace):
        legal |= MAY_SPLIT * (first == second)
    return unsigned(legal)


@inlined
def play_hand(
    table: Lookup, scratch: Scratch, at: int, deal: Deal, total: int, move: int, cash: Money
) -> tuple[int, Money, int]:
    """From the first move on: the hand's last total, what a double adds, and the place in the shoe."""
    added = deal.bet * (move == DOUBLE)
    if table.most_raise and move == DOUBLE:
        added = within(table.most_raise * added, cash)
        move = table.moves[row_at(table, scratch, at, deal), 0, deal.upcard, total]
    while move != STAND:
        total = table.add[card_at(scratch, at), total]
        at += 1
        move = table.moves[row_at(table, scratch, at, deal), 0, deal.upcard, total] * (move == HIT)
    return total, added, at


@inlined
def play_dealer(table: Lookup, scratch: Scratch, at: int, deal: Deal, draws: bool) -> tuple[int, int]:
    """The points to beat, and the place in the shoe. Three cards at a time cost less than a wrong guess at the end."""
    total, drawn, looked = table.two_cards[deal.upcard, deal.hole], 0, 0
    natural = total == NATURAL
    while True:
        drawn += table.dealer_takes[total, card_at(scratch, at + looked), card_at(scratch, at + looked + 1)]
        for _ in range(3):
            total = table.dealer_add[card_at(scratch, at + looked), total]
            looked += 1
        if not table.dealer_hits[total]:
            # A bust dealer still beats a bust hand, and a natural beats 21.
            return max(table.points[total], 1) + natural, at + drawn * draws


@inlined
def settle(table: Lookup, total: int, stake: Money, to_beat: int) -> Money:
    return stake * (int(table.points[total] > to_beat) - int(table.points[total] < to_beat))


@inlined
def keeps_dealer(table: Lookup, total: int) -> bool:
    """Whether the dealer draws against a hand that was played out."""
    return (total != BUST) | table.plays_after_bust


@inlined
def play_split(table: Lookup, scratch: Scratch, at: int, deal: Deal, first: int, cash: Money) -> tuple[int, bool, int]:
    """The number of hands, whether the dealer draws against them, and the place in the shoe.

    Every hand of a split begins with a card of the same value, so the waiting ones need only be counted.
    """
    hands, finished, draws = 2, 0, False
    cash -= deal.bet
    while finished < hands:
        second = card_at(scratch, at)
        at += 1
        total, legal = table.two_cards[first, second], legal_moves(table, deal, first, second, hands, cash)
        move = table.moves[row_at(table, scratch, at, deal), legal, deal.upcard, total]
        if move == SPLIT:
            hands += 1
            cash -= deal.bet
        else:
            total, added, at = play_hand(table, scratch, at, deal, total, move, cash)
            scratch.totals[finished], scratch.stakes[finished] = total, deal.bet + added
            cash -= added
            finished += 1
            draws |= keeps_dealer(table, total)
    return hands, draws, at


@inlined
def play_others(table: Lookup, scratch: Scratch, start: int, at: int, deal: Deal) -> tuple[bool, int]:
    """The computer players, dealt to from `start`: whether the dealer draws against them, and the place in the shoe."""
    draws, theirs = False, Deal(table.min_bet, deal.upcard, deal.hole, False)
    for place in range(start, start + table.others):
        first, second = card_at(scratch, place), card_at(scratch, place + table.others + 2)
        total = table.two_cards[first, second]
        move = table.moves[CHART, legal_moves(table, theirs, first, second, 1, BOTTOMLESS), deal.upcard, total]
        if move == SPLIT:
            _, kept, at = play_split(table, scratch, at, theirs, first, BOTTOMLESS)
            draws |= kept
        elif total != NATURAL and move != SURRENDER:
            total, _, at = play_hand(table, scratch, at, theirs, total, move, BOTTOMLESS)
            draws |= keeps_dealer(table, total)
    return draws, at


@inlined
def play_round(table: Lookup, scratch: Scratch, start: int, bet: Money, cash: Money) -> tuple[Money, int]:
    """What a round dealt from `start` gains, and where it leaves the shoe. `cash` is in hand after the bet."""
    at = start + 2 * table.others + 4
    first, second = card_at(scratch, start + table.others), card_at(scratch, at - 2)
    deal = Deal(bet, card_at(scratch, start + table.others + 1), card_at(scratch, at - 1), table.counts)
    total, dealer_natural = table.two_cards[first, second], table.two_cards[deal.upcard, deal.hole] == NATURAL
    row, net, draws = row_at(table, scratch, at, deal), 0, False
    insures = deal.counts and table.insures[level_of(count_at(table, scratch, at, deal.hole, 1))]
    if insures & (deal.upcard == ACE) and cash >= bet // 2:
        cash -= bet // 2
        net = bet // 2 * (INSURANCE_PAYS if dealer_natural else -1)
    stopped = dealer_natural & table.peek
    if table.others and not stopped:
        draws, at = play_others(table, scratch, start, at, deal)
        row = row_at(table, scratch, at, deal)
    move = table.moves[row, legal_moves(table, deal, first, second, 1, cash), deal.upcard, total]
    if total == NATURAL:
        net += 0 if dealer_natural and not table.natural_always_wins else bet // COCONUT * table.natural_pays
    elif stopped:
        net -= bet
    elif move == SURRENDER:
        net -= bet // 2
    elif move == SPLIT:
        hands, kept, at = play_split(table, scratch, at, deal, first, cash)
        to_beat, at = play_dealer(table, scratch, at, deal, draws | kept)
        for hand in range(hands):
            net += settle(table, scratch.totals[hand], scratch.stakes[hand], to_beat)
        return net, at
    else:
        total, added, at = play_hand(table, scratch, at, deal, total, move, cash)
        to_beat, at = play_dealer(table, scratch, at, deal, draws | keeps_dealer(table, total))
        return net + settle(table, total, bet + added, to_beat), at
    if draws:
        _, at = play_dealer(table, scratch, at, deal, draws)
    return net, at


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
    steadied = net - ahead * (second + 1 < table.size)
    scratch.by_count[level, ROUNDS] += 1
    scratch.by_count[level, NET_SQUARED] += net * net
    scratch.by_count[level, STEADIED] += steadied
    scratch.by_count[level, STEADIED_SQUARED] += steadied * steadied


@kernel
def play_visits(table: Lookup, scratch: Scratch, terms: Terms, start: int, batch: Batch) -> None:
    size = table.size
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
                _add_run(batch.sums, 1, net, bet)
                if table.tallies:
                    tally(table, scratch, at, level, net)
                worth, played, at = worth + net, played + 1, after
            batch.worth[visit, mark] = worth
        batch.stuck[visit] = worth < table.min_bet
