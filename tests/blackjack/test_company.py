"""Computer players, spots, skipping and side bets."""

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.betting import most_bet
from casino_tui.blackjack.state import Kind
from casino_tui.money import COCONUT
from tests.support.blackjack import Table


def names(played):
    return " ".join(played.view.seats[index].name for index in played.view.order)


def test_a_computer_player_is_dealt_to_first_and_follows_the_chart():
    played = Table("8 6 6 8 5 T  3 T  T  9 T", "deal", "strip others=1")
    assert (names(played), played.hands, played.view.turn) == ("Mango Ann", ["65", "83T", "8T"], 0)
    assert [hand.bet for hand in played.view.seats[1].hands] == [20 * COCONUT, 10 * COCONUT]
    assert sum(played.view.unseen) == 312 - 8
    assert played.play("double").nets == [20]


def test_a_computer_player_takes_no_insurance_and_keeps_the_dealer_drawing():
    played = Table("T T A T 6 2 K 5", "deal", "strip others=1")
    assert (played.view.phase, played.view.turn) == ("insurance", 0)
    assert played.play("decline; hit").dealer == "A25"


def test_computer_players_take_only_free_seats():
    played = Table(table="strip others=4", balances=[100, 100])
    assert names(played) == "Mango Papaya Guava Ann Bob"
    assert names(played.play("spots 3")) == "Mango Ann Bob"
    assert "leave you 2" in played.play("deal").refusal("spots 3")
    assert names(played.play("spots 2")) == "Ann Bob"


def test_a_computer_player_gives_up_a_name_that_a_person_has():
    game, _ = blackjack.sit(Table(table="strip others=4").view.rules, [("MANGO", 100 * COCONUT)], Table().game)
    assert [seat.name for seat in game.view.seats] == ["MANGO", "Papaya", "Guava", "Lychee", "Quince"]


def test_each_spot_has_the_bet_and_its_own_splits():
    played = Table("8 9 6 8 9 T  8 T  T T  K", "bet 5; spots 2; deal; split; !split", "strip max_hands=2")
    assert played.play("stand; stand; split; stand; stand").hands == ["88", "8T", "9T", "9T"]
    assert played.nets == [60]


def test_one_answer_insures_every_spot():
    assert Table("T 9 A T 9 K", "spots 2; deal; insure").nets == [0]
    assert Table("T 9 A T 9 K", "spots 2; deal", balances=[29]).nets == [-20]


def test_a_bet_is_paid_for_on_every_spot():
    played = Table(script="spots 3; !bet 24; !spots 4; !spots 0", balances=[100])
    assert most_bet(played.view) == 33 * COCONUT
    assert played.play("bet 23; !bet 1; clear 3; spots 2").view.seat.balance == 40 * COCONUT
    assert played.play("clear 500").view.seat.bet == 10 * COCONUT


def test_spots_with_no_number_goes_round_what_can_be_paid_for():
    played = Table(balances=[25])
    assert [played.play("spots").view.seat.spots for _ in range(3)] == [2, 1, 2]


def test_spots_are_kept_while_they_can_be_paid_for_and_nobody_needs_the_seat():
    lost = Table("T T T T 7 7 7 9", "spots 3; deal; stand; stand; stand", balances=[55])
    assert lost.play("again").view.seat.spots == 2
    crowd = [(name, 100 * COCONUT) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    assert {seat.spots for seat in blackjack.sit(lost.view.rules, crowd, lost.game)[0].view.seats} == {1}


def test_a_round_can_be_skipped_only_while_another_plays_it():
    Table(script="!skip")
    assert Table("T 9 T 8", "bet pairs 5; skip; !skip; deal; stand", balances=[100, 100]).nets == [0, 10]
    watched = Table("T A T 8", "bet 5; skip", "strip others=1")
    assert (watched.nets, watched.hands, watched.view.cards_left) == ([0], ["TT"], 308)


def test_repeat_looks_back_past_a_skipped_round():
    played = Table("T T 9 T 9 9  T 9 T 9", "bet 5; bet 21+3 2; deal; stand; again; skip; again", "strip others=1")
    assert played.play("repeat").view.seats[0].first_stake == 17 * COCONUT


@pytest.mark.parametrize(
    ("bet", "cards", "pays"),
    [
        ("pairs", "8H 6C 8H", 25),
        ("pairs", "8S 6C 8C", 12),
        ("pairs", "8H 8H 8C", 6),
        ("pairs", "KH KH QH", -1),
        ("21+3", "7H 7H 7H", 100),
        ("21+3", "QS KS AS", 40),
        ("21+3", "7H 7H 7D", 30),
        ("21+3", "AH 3C 2D", 10),
        ("21+3", "7H 7H 2H", 5),
        ("21+3", "KH 2C AD", -1),
    ],
)
def test_a_side_bet_pays_its_best_line_right_after_the_deal(bet, cards, pays):
    played = Table(f"{cards} 5", f"bet {bet} 2; deal")
    kinds = [event.kind for event in played.events]
    paid = played.events[kinds.index(Kind.HOLE) + 1].view.seat
    assert (paid.balance, paid.on_table) == ((990 + 2 * pays) * COCONUT, 10 * COCONUT)


def test_side_bets_are_on_the_first_spot_and_win_against_a_dealer_blackjack():
    assert Table("8H 2 K 8S 2 A", "spots 2; bet pairs 1; deal").nets == [6 - 20]


def test_side_bets_have_their_own_limits():
    played = Table(script="bet 40; !bet 1; bet pairs 99; bet pairs 1; bet 21+3 100", table="strip max_bet=50")
    assert "100 at most" in played.refusal("bet pairs 1")
    assert played.play("clear pairs 30").view.seat.on_table == 220 * COCONUT
    assert played.play("clear").view.seat.balance == 990 * COCONUT
    assert "no side bets" in Table(table="downtown").refusal("bet pairs 1")
    assert "in hand" in Table(balances=[12]).refusal("bet pairs 3")


def test_a_machine_shuffles_after_every_round_and_stacked_cards_still_come_in_order():
    played = Table("T 9 T 8  A 5 K 6", "deal; stand; again", "strip shuffle=every-round")
    assert played.view.cards_left == 312
    assert played.play("deal").hands == ["AK"]
    assert not played.game.chance.cards


def test_no_surrender_against_an_ace():
    table = "strip surrender_against_ace=false"
    assert "against an ace" in Table("T A 6 9", "deal; decline", table).refusal("surrender")
    assert Table("T K 6 9", "deal; surrender", table).nets == [-5]
