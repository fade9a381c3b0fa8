"""Several players, the shoe, and replaying."""

from dataclasses import replace

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.cards import DECK, count_values
from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.state import Kind
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from tests.support.blackjack import Table, rules_of


def replayed(played):
    return [*replay(played.view.rules, played.game.round)][-1][2][-1].view


def test_the_deal_goes_round_twice_and_burns_nothing():
    played = Table("2 3 4 9 5 6 7 8 K", "deal; deal; deal", balances=[100] * 3)
    assert (played.hands, played.dealer, played.game.hole[0]) == (["25", "36", "47"], "9", "8")
    assert played.play("hit").hands[0] == "25K"


def test_each_player_has_their_own_bet_and_result():
    played = Table("8 A K 9 8 K 6 9 K K", "bet 5; deal; deal; bet 10; deal", balances=[100] * 3)
    assert played.play("split; stand; stand").view.turn == 2
    assert played.play("surrender").nets == [0, 15, -10]


def test_insurance_is_asked_of_each_who_can_pay():
    played = Table("K K K A 9 9 9 K", "deal; deal; deal", balances=[100, 10, 100])
    assert played.view.turn == 0
    assert played.play("decline").view.turn == 2
    assert played.play("insure").nets == [-10, -10, 0]


def test_the_dealer_draws_for_the_one_hand_that_is_left():
    assert Table("K K 6 6 7 K K 5", "deal; deal; hit; stand", balances=[100] * 2).nets == [-10, -10]


def test_a_poor_player_leaves_and_the_rest_play_on():
    played = Table("K K 9 7 K K", "deal; deal; stand; stand; again", balances=[19, 100])
    assert [seat.name for seat in played.view.seats] == ["Bob"]
    assert played.events[-1].reason == "Ann has 9 coconuts, and the table minimum is 10."


def test_with_nobody_left_no_card_is_touched():
    played = Table("A K", balances=[9.5])
    assert (played.view.phase, played.legal, played.view.seat.on_table) == ("left", "", 0)
    assert [event.kind for event in played.events] == [Kind.LEAVE]
    assert blackjack.sit(played.view.rules, [("Ann", 10_00)], played.game)[0].shoe == Table("A K").game.shoe


@pytest.mark.parametrize("count", [0, 6])
def test_a_table_seats_one_to_five(count):
    with pytest.raises(Refused, match="1 to 5"):
        blackjack.sit(rules_of("strip"), [(str(each), 100_00) for each in range(count)], Chance.seeded(1))


@pytest.mark.parametrize(("last", "left"), [("stand", 40), ("hit", 52)])
def test_the_shoe_is_shuffled_between_rounds_once_the_cut_card_is_reached(last, left):
    script = f"deal; stand; again; deal; stand; again; deal; {last}"
    played = Table("K 9 K 9  Q 9 Q 9  J 8 J T 5", script, "strip decks=1 penetration=0.25")
    assert [event.kind for event in played.events].count(Kind.SHUFFLE) == 1
    assert played.play("again").view.cards_left == left


def test_other_decks_bring_a_new_shoe_and_other_settings_do_not():
    game = Table("K 9 K 9", "deal; stand").game
    shoes = [
        blackjack.sit(rules_of(each), [("Ann", 10_00)], game)[0].shoe for each in ("strip decks=2", "strip peek=no")
    ]
    assert (len(shoes[0]), shoes[1]) == (104, game.shoe)


def test_the_cards_do_not_depend_on_the_bet_or_the_balance():
    assert Table("", "deal", balances=[10]).game.shoe == Table("", "bet 4990; deal", balances=[10**9]).game.shoe


@pytest.mark.parametrize("left", range(1, 5))
def test_a_dry_shoe_goes_on_with_the_discards(left):
    played = Table("2 6 3 K", table="strip decks=1 insurance=false")
    last = played.game.shoe[:left]
    played.game = replace(played.game, shoe=last, view=replace(played.view, unseen=count_values(last)))
    played.play("deal")
    while played.view.in_play:
        played.play("hit")
    assert played.view.ran_dry
    assert sorted([*played.view.dealer, *played.view.seat.hands[0].cards, *played.game.shoe]) == sorted(DECK)
    assert replayed(played) == played.view
    assert played.play("again").view.cards_left == 52


def test_a_round_that_holds_a_whole_deck_still_ends_and_replays():
    pairs = "2 3 4 5 6 K 2 3 4 5 6 Q  2 2 J J J J T T T T  3 3 K 9 K 9 K 9 Q 9  4 4 8 Q 8 Q 8 A 7 A 8 7 7  5 5"
    played = Table(pairs, "deal; " * 4 + "deal", "strip decks=1 dealer_plays_after_bust=true", [1000] * 5)
    # As if the last four cards were discards, so that the shoe runs dry twice.
    kept = played.game.shoe[:-4]
    unseen = count_values([*played.game.round.cards, *kept])
    view = replace(played.view, unseen=count_values([*kept, played.game.hole]))
    played.game = replace(played.game, shoe=kept, view=view, round=replace(played.game.round, unseen=unseen))
    while played.view.in_play:
        played.play("split" if Move.SPLIT in legal_moves(played.view) else "hit")
    assert len(played.game.round.cards) > 52
    assert replayed(played) == played.view


def test_a_balance_changed_in_mid_round_is_replayed():
    played = Table("5 9 6 8 K", "deal; !double", balances=[10])
    played.game = blackjack.resume(played.game, [("Ann", 500_00)])
    assert replayed(played.play("double")) == played.view
