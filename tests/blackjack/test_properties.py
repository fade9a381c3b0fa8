"""What holds under any settings, for one to five players, whatever they do."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.cards import count_values, total
from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.payout import BONUSES, Reason
from casino_tui.blackjack.state import Kind
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.table import Phase
from tests.support.blackjack import NAMES, random_command, random_rules

LONGEST_ROUND = 300


@pytest.fixture(scope="module")
def rounds():
    """Each is a list of steps: the game before, the command, the game after, and the events."""
    played = []
    for seed in range(130):
        pick = random.Random(seed)
        players = [(name, pick.choice([12, 40, 300, 5000]) * COCONUT + 50) for name in NAMES[: 1 + seed % 5]]
        game, _ = blackjack.sit(random_rules(pick, unusual=(0, 0.4, 0.8)[seed % 3]), players, Chance.seeded(seed))
        for _ in range(10):
            if game.view.phase is Phase.LEFT:
                break
            steps = []
            while game.view.phase is not Phase.SETTLED and len(steps) < LONGEST_ROUND:
                command = random_command(pick, game.view)
                steps.append((game, command, *blackjack.apply(game, command)))
                game = steps[-1][2]
            played.append(steps)
            game, _ = blackjack.again(game)
    return played


def on_show(view):
    return [*view.dealer, *(card for seat in view.seats for hand in seat.hands for card in hand.cards)]


def points(cards):
    ranks = [card[0] for card in cards]
    hard = sum(1 if rank == "A" else int(rank) if rank.isdigit() else 10 for rank in ranks)
    return hard + 10 * ("A" in ranks and hard <= 11)


def bonus(hand):
    ranks, suits = "".join(sorted(card[0] for card in hand.cards)), {card[1] for card in hand.cards}
    if ranks in ("678", "777"):
        return 3 if suits == {"S"} else 2 if len(suits) == 1 else Fraction(3, 2)
    return 3 if len(ranks) > 6 else {5: Fraction(3, 2), 6: 2}.get(len(ranks), 1)


def wins(view, seat, index):
    """Settling worked out afresh, from the manual."""
    rules, hand = view.rules, seat.hands[index]
    mine, theirs, on_spot = points(hand.cards), points(view.dealer), seat.on_spot(hand.spot)
    natural, dealer_natural = (mine, len(hand.cards), len(on_spot)) == (21, 2, 1), points(view.dealer[:2]) == 21
    won = (hand.bet + hand.free) * (bonus(hand) if rules.bonuses and mine == 21 and not hand.doubled else 1)
    lost = -hand.bet
    if dealer_natural and rules.original_bets_only:
        lost = -seat.bet if index == on_spot[0] else 0
    if hand.surrendered:
        return Fraction(-hand.bet, 2) if not hand.doubled else 0 if hand.stake == "free" else -seat.bet
    if natural:
        tied = dealer_natural and not rules.natural_always_wins
        return 0 if tied else hand.bet * Fraction(*map(int, rules.blackjack_pays.split(":")))
    if mine == 21 and rules.twenty_one_wins:
        return won
    if mine > 21 or dealer_natural:
        return lost
    if len(hand.cards) == rules.charlie:
        return won
    if mine == theirs or (theirs, rules.dealer_22) == (22, "push"):
        return 0
    return won if theirs > 21 or mine > theirs else lost


def side_pays(bet, seat, view, dealt):
    """Worked out afresh from the first two cards that the seat was dealt."""
    number = view.seats.index(seat)
    cards = [fact.detail for fact in dealt.facts if (fact.kind, fact.seat, fact.hand) == (Kind.CARD, number, 0)][:2]
    if bet == "pairs":
        (rank, suit), (other_rank, other_suit) = cards
        return (
            -1
            if rank != other_rank
            else 25
            if suit == other_suit
            else 12
            if (suit in "HD") == (other_suit in "HD")
            else 6
        )
    cards.append(view.dealer[0])
    ranks, flush = sorted("A23456789TJQK".index(card[0]) for card in cards), len({card[1] for card in cards}) == 1
    if ranks[0] == ranks[2]:
        return 100 if flush else 30
    if ranks in ([ranks[0], ranks[0] + 1, ranks[0] + 2], [0, 11, 12]):
        return 40 if flush else 10
    return 5 if flush else -1


def test_every_round_ends_and_between_them_everything_happens(rounds):
    ends = [steps[-1][2].view for steps in rounds]
    assert all(view.phase is Phase.SETTLED and not any(seat.on_table for seat in view.seats) for view in ends)
    assert {step[1].move for steps in rounds for step in steps} == set(Move)
    seats = [seat for view in ends for seat in view.seats]
    assert {len(seat.on_spot(spot)) for seat in seats for spot in range(3)} == {0, 1, 2, 3, 4}
    assert {(seat.spots, seat.computer) for seat in seats} == {(1, True), (1, False), (2, False), (3, False)}
    assert {bool(stake.payline) for seat in seats for stake in seat.side_bets} == {True, False}
    assert all(sum(seat.spots for seat in view.seats) <= 5 and any(seat.hands for seat in view.seats) for view in ends)
    assert any(view.ran_dry for view in ends)
    assert {hand.reason for seat in seats for hand in seat.hands} >= set(Reason) - {*BONUSES, Reason.CHARM}
    assert {hand.stake for seat in seats for hand in seat.hands} == set(Stake)
    assert {hand.holding.double for seat in seats for hand in seat.hands} == {None, Stake.PAID, Stake.FREE}


def test_a_free_stake_is_one_first_bet_and_a_paid_one_too_where_the_double_takes_one_card(rounds):
    for view in (steps[-1][2].view for steps in rounds if steps[0][0].view.rules.double == "one-card"):
        for bet, hand in ((seat.bet, hand) for seat in view.seats for hand in seat.hands):
            stakes = [stake for stake in (hand.stake, hand.holding.double) if stake]
            assert (hand.free, hand.bet + hand.free) == (bet * stakes.count(Stake.FREE), bet * len(stakes))


def test_the_dealer_draws_just_where_a_hand_waits_for_it(rounds):
    for view in (steps[-1][2].view for steps in rounds):
        rules = view.rules
        waits = any(
            rules.dealer_plays_after_bust
            if hand.bust
            else not (hand.surrendered or hand.natural or len(hand.cards) == rules.charlie)
            and not (rules.twenty_one_wins and points(hand.cards) == 21)
            for seat in view.seats
            for hand in seat.hands
        )
        assert (len(view.dealer) > 2) == (waits and rules.dealer_hits(total(view.dealer[:2])))


def test_a_round_saved_without_reasons_gets_the_same_ones(rounds):
    plain = [steps[-1][2] for steps in rounds if not steps[0][0].view.rules.unusual]
    assert len(plain) > 100
    for end in plain:
        facts = [
            each._replace(detail=each.detail.split()[0]) if each.kind is Kind.RESULT else each
            for each in end.round.facts
        ]
        *_, (_, _, events) = replay(end.view.rules, replace(end.round, facts=tuple(facts)))
        assert events[-1].view == end.view
        seats = [
            replace(seat, hands=tuple(replace(hand, reason=None) for hand in seat.hands)) for seat in end.view.seats
        ]
        assert replace(end, view=replace(end.view, seats=tuple(seats))) == end


def test_money_is_conserved_and_never_negative(rounds):
    for steps in rounds:
        start = [seat.balance + seat.on_table for seat in steps[0][0].view.people]
        for view in (event.view for *_, events in steps for event in events):
            assert all(type(seat.balance) is int and seat.balance >= 0 for seat in view.seats)
            if all(hand.result is None for seat in view.seats for hand in seat.hands):
                assert [seat.balance + seat.on_table - seat.net for seat in view.people] == start
        end = steps[-1][2].view
        for seat, had in zip(end.people, start, strict=True):
            insurance = seat.insurance * (2 if points(end.dealer[:2]) == 21 else -1)
            side = sum(stake.amount * side_pays(stake.bet, seat, end, steps[-1][2].round) for stake in seat.side_bets)
            won = insurance + side + sum(wins(end, seat, index) for index in range(len(seat.hands)))
            assert seat.balance - had == seat.net == won


def test_no_card_is_dealt_twice_in_a_shoe(rounds):
    for steps in rounds:
        first, last = steps[0][0], steps[-1][2]
        shoe = Counter(first.view.rules.deck_cards * first.view.rules.decks)
        assert Counter(first.shoe) <= shoe
        assert Counter(on_show(last.view)) + Counter(last.shoe) == (shoe if last.view.ran_dry else Counter(first.shoe))
        assert last.round.cards[: len(first.shoe)] == first.shoe[: len(last.round.cards)]
        assert all(after.whole != after.view.seat.computer for _, _, after, _ in steps)


def test_just_the_moves_that_are_not_listed_are_refused_and_change_nothing(rounds):
    for before, command, *result in (step for steps in rounds[::4] for step in steps):
        for move in set(Move) - set(legal_moves(before.view)):
            with pytest.raises(Refused, match=r"\w.*\.$"):
                blackjack.apply(before, Command(move, COCONUT if move is Move.BET else None))
        assert [*blackjack.apply(before, command)] == result


def test_the_hole_card_never_shows_early(rounds):
    """Swapping it with the last card of the shoe changes nothing that is seen before it is turned."""
    for before, command, after, events in (step for steps in rounds for step in steps):
        kinds = [event.kind for event in events]
        early = events[: kinds.index(Kind.REVEAL)] if Kind.REVEAL in kinds else events
        assert all(len(event.view.dealer) <= 1 for event in early)
        if before.view.phase is Phase.PLAYING and after.shoe and not after.view.ran_dry:
            swapped = replace(before, hole=before.shoe[-1], shoe=(*before.shoe[:-1], before.hole))
            assert count_values([*swapped.shoe, swapped.hole]) == before.view.unseen
            assert blackjack.apply(swapped, command)[1][: len(early)] == early


def test_every_round_replays_card_for_card(rounds):
    for steps in rounds:
        end = steps[-1][2]
        *_, (_, _, events) = replay(end.view.rules, end.round)
        assert events[-1].view == end.view
