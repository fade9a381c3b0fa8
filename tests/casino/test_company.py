"""Side bets, spots and computer players in the saved file."""

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK
from casino_tui.money import COCONUT
from tests.support.casino import balances, opened, play, sql


def test_a_side_bet_is_paid_once_and_the_round_resumes_with_its_company(home):
    with opened(home, cards="T 8H 9 7 T 8D 9 T") as casino:
        casino.tables.edit(casino.tables.rules(BLACKJACK, "strip").changed({"others": "1"}))
        play(left := casino.sit(BLACKJACK, "strip"), "spots 2; bet pairs 2; deal")
        assert balances(casino) == {"Ann": 1004}
    assert sql(home, "SELECT kind, amount FROM ledger")[1:] == [("stake", -22 * COCONUT), ("payout", 26 * COCONUT)]
    with opened(home) as casino:
        back = casino.sit(BLACKJACK)
        assert back.game == left.game
        play(back, "stand; stand")
    assert sql(home, "SELECT stake, net FROM results") == [(22 * COCONUT, 24 * COCONUT)]
    assert not unbalanced(home)


def test_only_those_who_played_a_round_have_it_in_their_record(home):
    with opened(home, "Ann Bob", cards="T 9 T 8") as casino:
        play(casino.sit(BLACKJACK, "strip"), "skip; deal; stand")
    assert sql(home, "SELECT name, seat FROM results JOIN players ON players.id = player") == [("Bob", 1)]
