import pytest

from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.errors import Refused
from tests.support.casino import balances, contents, opened, play, sql


def names(casino):
    return " ".join(player.name for player in casino.party.members)


def test_a_new_player_has_a_thousand_and_a_returning_one_what_they_had(home):
    with opened(home, "Ann", 70), opened(home, "Bob"):
        pass
    with opened(home, "ANN bob") as casino:
        assert balances(casino) == {"Ann": 70, "Bob": 1000}


def test_a_new_balance_and_a_buy_in_go_in_the_ledger(home):
    with opened(home, balance=70):
        pass
    with opened(home, balance=50) as casino:
        casino.party.buy_in(casino.party.lead, 500)
    assert sql(home, "SELECT kind, amount FROM ledger") == [("buy-in", 7000), ("buy-in", -2000), ("buy-in", 500)]


def test_a_broke_player_is_not_given_more_by_coming_back(home):
    with opened(home, balance=5, dice="11") as casino:
        play(casino.sit(CRAPS), "roll")
    with opened(home) as casino:
        assert balances(casino) == {"Ann": 0}


def test_whoever_led_last_is_the_usual_player_even_if_the_clock_goes_back(home, monkeypatch):
    with opened(home, "") as casino:
        assert casino.party.usual_name() == "Player"
        casino.party.admit(["Ann", "Bob"])
        assert casino.party.usual_name() == "Ann"
        monkeypatch.setattr("time.time", lambda: 0)
        casino.party.switch_to(casino.party.find("Bob"))
        assert (casino.party.usual_name(), names(casino)) == ("Bob", "Bob Ann")


@pytest.mark.parametrize(("coming", "cause"), [("B C D E F", "5 players"), ("B \x1b", "control")])
def test_players_come_in_all_or_none(home, coming, cause):
    with opened(home) as casino:
        before = contents(home)
        with pytest.raises(Refused, match=cause):
            casino.party.admit(coming.split())
        assert (names(casino), contents(home)) == ("Ann", before)


def test_switching_takes_the_leads_place_and_the_last_player_stays(home):
    with opened(home, "Ann Bob") as casino:
        party = casino.party
        party.switch_to(party.make("Cy", 100))
        assert names(casino) == "Cy Bob"
        party.dismiss(party.lead)
        with pytest.raises(Refused, match="only player"):
            party.dismiss(party.lead)
        assert names(casino) == "Bob"


def test_names_stay_text_and_are_taken_whatever_their_case(home):
    with opened(home, "O'Neil ');DROP--% 李") as casino:
        party = casino.party
        for taken in (lambda: party.make("o'neil", 100), lambda: party.rename(party.find("李"), "O'NEIL")):
            with pytest.raises(Refused, match="already a player called O'Neil"):
                taken()
        party.rename(party.lead, "O'NEIL")
        assert names(casino) == "O'NEIL ');DROP--% 李"
        assert party.find("%") is None


def test_deleting_takes_all_that_is_the_players_and_nothing_else(home):
    with opened(home, "Ann Bob", cards="K K 9 9 9 8", dice="34 22") as casino:
        party, table = casino.party, casino.sit(BLACKJACK, "strip")
        play(table, "deal; deal")
        with pytest.raises(Refused, match="Finish that round"):
            party.delete(party.lead)
        play(table, "stand; stand")
        play(casino.sit(CRAPS), "roll; roll")
        party.delete(party.lead)
        assert balances(casino) == {"Bob": 1010}
        assert sql(home, "SELECT count(*) FROM rounds") == [(1,)]
        for kept in ("ledger", "results", "open_seats", "preferences"):
            assert not sql(home, f"SELECT * FROM {kept} WHERE player = 1")
        assert not casino.party.open_rounds(party.make("Ann", 100))
