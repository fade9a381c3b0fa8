"""The entry, the lobby and the rules."""

import pytest

from casino_tui.casino.games import BLACKJACK
from tests.support.casino import opened, play
from tests.support.lines import answers, said, table_of


def test_from_the_entry_to_the_farewell():
    typed = "; 0; 1.5; 1 000; 4; 2; strip; ; deal; stand; lobby; craps; roll; lobby; 3; 1"
    states = answers("--cards 'K 9 9 8' --dice 34", typed)
    assert " ".join(each["phase"] + "!" * (not each["ok"]) for each in states) == (
        "entry entry! entry! entry! lobby lobby! rules rules betting playing settled lobby rules settled lobby lobby"
    )
    assert "Player leaves with 1,015 coconuts." in said("--cards 'K 9 9 8' --dice 34", typed)


@pytest.mark.parametrize(("typed", "balance"), [(" ", 995), ("keep", 995), ("50", 50)])
def test_a_returning_player_keeps_their_balance_or_names_another(home, typed, balance):
    with opened(home, cards="K 9 9 8") as casino:
        play(casino.sit(BLACKJACK), "deal")
    text = said("", typed)
    assert text.startswith("Welcome back, Ann.\nA blackjack round is waiting at the coconut table, with 5 at stake.")
    assert f"Ann leaves with {balance} coconuts" in text


def test_a_resumed_round_and_the_table_after_it_are_both_announced(home):
    with opened(home, cards="KS 9S 9H 8S") as casino:
        play(casino.sit(BLACKJACK), "deal")
    resumed, _, moved = (each["message"] for each in answers("blackjack --table strip", "stand; again"))
    assert "coconut table resumes. Your hand: king of spades and 9 of hearts" in resumed
    assert moved.startswith("Blackjack, Strip table")


def test_each_player_is_asked_for_a_balance():
    assert [each["balance"] for each in answers("--player A --player B", "10; 20")[-1]["players"]] == [10, 20]


@pytest.mark.parametrize(("start", "typed"), [("--balance 4", ""), ("craps --balance 5 --dice 11", "roll; lobby; ")])
def test_a_poor_player_goes_back_to_the_lobby_and_the_cashier(start, typed):
    text = said(start, f"{typed}2; sit; buy 100; 2; sit")
    assert "the table minimum is 5. That is too little to play.\nMain Selection Area." in text
    assert "Player bets 5" in text


def test_the_rules_come_from_the_settings_and_an_edit_is_kept():
    assert "draws to 15" in answers("--balance 100", "2; table downtown; set dealer=s16; sit")[-2]["message"]
    assert "Downtown table (edited)" in said("blackjack")


@pytest.mark.parametrize("typed", ["stirp", "table", "table vegas", "set decks", "set decks=9", "bet abc", "deal"])
def test_a_mistake_at_the_rules_stays_at_the_rules(typed):
    _, rules, refused = answers("--balance 100", f"1; {typed}")
    assert (refused["ok"], table_of(refused)) == (False, table_of(rules))


def test_every_room_has_help():
    helps = answers("", "help; 100; help; 1; help; sit; help")[1::2]
    assert len({each["message"] for each in helps if each["ok"] and "quit leaves" in each["message"]}) == 4
