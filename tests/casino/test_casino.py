"""Tables, settings and preferences, from one visit to the next."""

from contextlib import closing

import pytest

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.casino.tables import TableRequest
from casino_tui.casino.tallies import tallies
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from tests.support.casino import opened, play


def test_the_table_is_coconut_at_first_and_then_the_one_last_played(home):
    with opened(home) as casino:
        assert casino.tables.first(BLACKJACK) == "coconut"
        casino.sit(BLACKJACK, "downtown")
    with opened(home, balance=7) as casino, opened(home, "Bob") as other:
        assert casino.sit(BLACKJACK, "strip").view.phase == "left"
        assert [casino.tables.first(BLACKJACK), casino.tables.first(CRAPS)] == ["downtown", "coconut"]
        assert other.tables.first(BLACKJACK) == "coconut"


def test_an_edited_table_is_kept_and_a_flag_is_for_one_visit(home):
    with opened(home) as casino:
        casino.tables.edit(casino.tables.rules(BLACKJACK, "strip").changed({"decks": "1"}))
        casino.tables.ask_for(
            [CRAPS, BLACKJACK], "Ann", TableRequest("downtown", changes=(("odds", "2"), ("min_bet", "25")))
        )
        assert casino.sit(CRAPS).view.rules.odds == "2"
        assert casino.sit(BLACKJACK).view.rules.min_bet == 25_00
    with opened(home) as casino:
        assert (casino.tables.rules(BLACKJACK, "strip").decks, casino.tables.rules(CRAPS, "downtown").odds) == (1, "10")


def test_a_setting_of_the_other_game_is_refused(home):
    with opened(home) as casino, pytest.raises(Refused, match='no setting "decks"'):
        casino.tables.ask_for([CRAPS], "Ann", TableRequest(changes=(("decks", "1"),)))


def test_the_look_is_everyones_and_the_coach_is_each_players_own(home):
    with opened(home) as casino:
        casino.prefer_for_this_visit(speed="instant")
        casino.prefer(theme="light", coach="before")
        assert casino.preferences.speed == "instant"
    with opened(home) as ann, opened(home, "Bob") as bob:
        assert (ann.preferences.speed, ann.preferences.theme, ann.preferences.coach) == ("normal", "light", "before")
        assert (bob.preferences.theme, bob.preferences.coach) == ("light", "off")


def test_practice_keeps_nothing_and_each_table_has_its_own_shoe(home):
    with closing(Casino(None, Chance.seeded(1))) as casino:
        casino.party.admit(["Ann"])
        shoes = [casino.sit(BLACKJACK, table).game.shoe for table in ("strip", "coconut", "strip")]
    assert shoes[0] == shoes[2] != shoes[1]
    assert not home.exists()


def test_the_tallies_are_of_this_visit_only(home):
    with opened(home, dice="34 34 11 34") as casino:
        play(casino.sit(CRAPS), "roll")
    with opened(home) as casino:
        play(casino.sit(CRAPS), "bet 5; roll; roll")
        assert [tuple(each) for each in tallies(casino, casino.party.lead.id).values()] == [("craps", 2, 5_00, 10_00)]
