import pytest

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.errors import Refused
from casino_tui.lab.blackjack.strategy import BASIC, HI_LO, find_strategy
from casino_tui.money import COCONUT
from casino_tui.odds.counting.ramp import Ramp


def move(strategy, cards, upcard, count, legal=(Move.HIT, Move.STAND)):
    return strategy.indices(STRIP).decide(cards, upcard, count, legal).move


def test_the_bet_follows_the_ramp_up_to_the_table_maximum():
    ramp = HI_LO.ramp_at(STRIP)
    assert [ramp.bet(STRIP, count) // COCONUT for count in range(-1, 8)] == [10, 10, 10, 20, 40, 60, 80, 80, 80]
    assert ramp.bet(STRIP.changed({"max_bet": "50"}), 5) == 50 * COCONUT
    assert BASIC.with_ramp(ramp).ramp_at(STRIP).bet(STRIP, 5) == STRIP.min_bet


def test_only_the_counter_insures_or_leaves_the_chart():
    offer = (Move.INSURE, Move.DECLINE)
    assert [move(HI_LO, "T9", 1, count, offer) for count in (2, 3)] == [Move.DECLINE, Move.INSURE]
    assert [move(HI_LO, "T5", 10, count) for count in (3, 4)] == [Move.HIT, Move.STAND]
    assert (move(BASIC, "T9", 1, 9, offer), move(BASIC, "T5", 10, 9)) == (Move.DECLINE, Move.HIT)


def test_names_and_tags_are_read_as_typed():
    assert find_strategy("HiLo") is find_strategy("-1 1 1 1 1 1 0 0 0 -1") is HI_LO
    assert find_strategy("-1 0 0 0 1 0 0 0 0 0").counter.system.tag("5") == 1
    with pytest.raises(Refused, match="Did you mean basic"):
        find_strategy("basik")


@pytest.mark.parametrize("name", ["21+3", "pairs", "3 spots"])
def test_side_bets_and_spots_are_refused(name):
    with pytest.raises(Refused, match="one spot, and makes no side bets"):
        find_strategy(name)


def test_an_unbalanced_count_has_no_use_for_a_list_of_bets():
    with pytest.raises(Refused, match="KO is unbalanced"):
        find_strategy("ko").with_ramp(Ramp.listing([1, 2, 4]))
