from dataclasses import replace

from casino_tui.blackjack.game import apply, sit
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.chance import Chance
from casino_tui.coach.counter import chosen_counter
from casino_tui.money import COCONUT
from casino_tui.odds.counting.ramp import usual_ramp
from casino_tui.odds.counting.systems import HALVES, KO
from casino_tui.words.blackjack import counting as words

PLUS_THREE = (12, 9, 10, 10, 10, 11, 12, 12, 12, 48)
MINUS_TWO = (10, 12, 12, 12, 12, 12, 12, 12, 12, 46)


def betting(unseen, balance=1000, spots=1):
    game, _ = sit(STRIP, [("Ann", balance * COCONUT)], Chance.seeded(1))
    if spots > 1:
        game, _ = apply(game, Command(Move.SPOTS, spots=spots))
    return replace(game.view, unseen=unseen)


def test_a_bet_is_suggested_and_graded_by_the_ramp():
    advice = chosen_counter().advise_bet(betting(PLUS_THREE))
    assert words.bet_hint(advice) == "The true count is +3: your ramp says bet 40."
    assert words.bet_verdict(advice, 40 * COCONUT) == ""
    assert words.bet_verdict(advice, 10 * COCONUT) == "You bet 10 at a true count of +3: your ramp says 40."
    assert words.bet_verdict(advice, 0).startswith("You sat out")


def test_the_bet_is_one_that_the_player_can_make():
    views = (betting(PLUS_THREE, 35), betting(PLUS_THREE, 65, spots=2))
    assert [chosen_counter().advise_bet(view).bet / COCONUT for view in views] == [35, 32]


def test_a_shuffle_that_is_due_ends_the_count():
    assert chosen_counter().advise_bet(betting((8, 2, 2, 2, 2, 2, 4, 4, 4, 30))).level == 0


def test_the_minimum_will_do_for_sitting_out():
    advice = chosen_counter(ramp="-1:0,0:2").advise_bet(betting(MINUS_TWO))
    assert [advice.allows(bet * COCONUT) for bet in (0, 10, 20)] == [True, True, False]


def test_a_saved_list_of_bets_gives_way_under_an_unbalanced_count():
    assert chosen_counter("ko", 18, "1,2,4").ramp_at(STRIP) == usual_ramp(STRIP, KO)


def test_counts_in_words():
    assert words.tags(HALVES) == "5 counts +1.5; 3 4 6 count +1; 2 7 count +0.5; 9 counts -0.5; 10 A count -1"
    assert words.check_verdict(1.5, 1.5) == "Right: the running count was +1.5."
    assert words.check_verdict(0, -2) == "The running count was 0: you were 2 low."
