"""Leaving, coming back, sharing a table, and the ledger."""

import random

import pytest

from benchmarks.kills import unbalanced
from casino_tui.blackjack.state import Kind
from casino_tui.casino.games import BLACKJACK, CRAPS, GAMES
from casino_tui.casino.tables import TableRequest
from casino_tui.errors import Refused
from tests.support.blackjack import NAMES, random_command, random_rules
from tests.support.casino import balances, contents, opened, play, seated, sql

SHARED = "K K 9 7 K K  K 9 K 8"
"""Ann loses with 17, Bob wins with 20. Then one player alone wins."""


@pytest.mark.parametrize(
    ("game", "table", "script"),
    [("blackjack", "strip", "bet 50"), ("craps", "coconut", "bet 50"), ("craps", "downtown", "bet buy-4 40")],
)
def test_a_bet_not_yet_in_play_comes_back(home, game, table, script):
    with opened(home) as casino:
        sitting = casino.sit(GAMES[game], table)
        play(sitting, script)
        sitting.leave()
        assert (balances(casino), casino.party.open_rounds(casino.party.lead)) == ({"Ann": 1000}, {})


@pytest.mark.parametrize(
    ("game", "table", "script"),
    [
        ("blackjack", "strip", "deal"),
        ("blackjack", "strip", "deal; insure; split"),
        ("blackjack", "coconut", "deal; double 7"),
        ("craps", "coconut", "bet 5; roll"),
        ("craps", "strip", "bet pass 10; roll; bet come 10; roll; bet place-6 12; off place-6"),
    ],
)
def test_a_round_in_play_resumes_at_its_own_table_under_its_own_settings(home, game, table, script):
    with opened(home, cards="8 A 8 9 2", dice="22 23") as casino:
        casino.tables.ask_for([GAMES[game]], "Ann", TableRequest(table, changes=(("max_bet", "77"),)))
        left = casino.sit(GAMES[game])
        play(left, script)
        left.leave()
    with opened(home) as casino:
        casino.tables.edit(casino.tables.rules(GAMES[game], table).changed({"min_bet": "100"}))
        back = casino.sit(GAMES[game], "downtown")
        assert (back.resumed, back.game) == (True, left.game)


def test_after_a_resumed_round_comes_the_table_that_was_asked_for(home):
    with opened(home, cards="K 9 9 8") as casino:
        play(casino.sit(BLACKJACK, "strip"), "deal")
        table = casino.sit(BLACKJACK, "downtown")
        play(table, "stand; again")
        assert (table.resumed, table.view.rules.name, balances(casino)) == (False, "downtown", {"Ann": 1010})


def test_a_new_balance_changes_only_the_coconuts_in_hand(home):
    with opened(home, cards="K 9 9 8", dice="22 22") as casino:
        play(casino.sit(BLACKJACK), "bet 495; deal")
        play(casino.sit(CRAPS), "bet 495; roll")
    with opened(home, balance=1) as casino:
        play(casino.sit(BLACKJACK), "stand")
        play(casino.sit(CRAPS), "roll")
        assert balances(casino) == {"Ann": 2001}


def test_a_shared_round_reopens_with_all_its_players_under_their_names_now(home):
    with opened(home, "Ann Bob", cards=SHARED) as casino:
        play(casino.sit(BLACKJACK, "strip"), "deal; deal; stand")
        casino.party.rename(casino.party.lead, "Anna")
    with opened(home, "Bob") as casino:
        table = casino.sit(BLACKJACK)
        assert (seated(table), table.view.turn) == ("Anna Bob", 1)
        play(table, "stand; again")
        assert (table.view.rules.name, balances(casino)) == ("strip", {"Anna": 990, "Bob": 1010})


def test_two_open_rounds_at_one_keyboard_are_finished_in_turn(home):
    for name in ("Ann", "Bob"):
        with opened(home, name, cards="K 9 9 8") as casino:
            play(casino.sit(BLACKJACK), "deal")
    with opened(home, "Ann Bob") as casino:
        table, seats = casino.sit(BLACKJACK), []
        for script in ("stand; deal", "stand; again"):
            play(table, script)
            seats.append(seated(table))
        assert (seats, balances(casino)) == (["Bob", "Ann Bob"], {"Ann": 1005, "Bob": 1005})


def test_a_poor_player_is_told_once_and_is_back_after_a_buy_in(home):
    with opened(home, "Ann Bob", 7, cards=SHARED) as casino:
        table = casino.sit(BLACKJACK)
        play(table, "deal; deal; stand; stand")
        with pytest.raises(Refused):
            play(table, "bet 500")
        events = play(table, "deal; stand; again")
        assert [event.reason[:9] for event in events if event.kind is Kind.LEAVE] == ["Ann has 2"]
        assert (seated(table), balances(casino)) == ("Bob", {"Ann": 2, "Bob": 17})
        table.reseat(lambda: casino.party.buy_in(casino.party.lead, 3_00))
        assert seated(table) == "Ann Bob"


def test_the_shoe_stays_on_the_table_whoever_comes_and_goes(home):
    with opened(home, "Ann Bob", cards=SHARED) as casino:
        table, party = casino.sit(BLACKJACK), casino.party
        play(table, "deal; deal; stand; stand")
        shoe = table.game.shoe
        table.reseat(lambda: party.admit(["Cy"]))
        table.reseat(lambda: party.dismiss(party.lead))
        assert (seated(table), table.game.shoe) == ("Bob Cy", shoe)
    with opened(home) as casino:
        assert casino.sit(BLACKJACK).game.shoe[: len(shoe)] != shoe


def test_a_host_who_has_gone_to_another_window_keeps_their_round(home):
    with opened(home, "Ann Bob", cards="K 9 9 8") as casino:
        table = casino.sit(BLACKJACK)
        casino.party.dismiss(casino.party.lead)
        with opened(home) as other:
            play(theirs := other.sit(BLACKJACK), "deal")
        table.reseat()
    with opened(home) as casino:
        assert casino.sit(BLACKJACK).game == theirs.game


@pytest.mark.parametrize(("game", "script", "balance"), [("blackjack", "deal; stand", 1505), ("craps", "roll", 1505)])
def test_a_buy_in_behind_the_tables_back_is_not_lost(home, game, script, balance):
    with opened(home, cards="K 9 9 8", dice="34") as casino:
        table = casino.sit(GAMES[game])
        casino.party.buy_in(casino.party.lead, 500_00)
        table.leave()
        play(table, script)
        assert balances(casino) == {"Ann": balance}


def test_the_ledger_has_each_stake_payout_and_refund(home):
    with opened(home, cards="8 A 8 9 K 3 K") as casino:
        play(casino.sit(BLACKJACK, "strip"), "bet 5; clear; deal; insure; split; stand; double")
        play(casino.sit(CRAPS, "strip"), "bet field 10; take field")
    lines = [f"{kind} {amount // 100}" for kind, amount in sql(home, "SELECT kind, amount FROM ledger ORDER BY id")]
    assert ", ".join(lines) == "buy-in 1000, stake -10, stake -5, stake -10, stake -10, payout 40, stake -10, refund 10"


def test_a_refused_command_saves_nothing(home):
    with opened(home, cards="K 9 9 8") as casino:
        table = casino.sit(BLACKJACK)
        play(table, "deal; stand")
        before = (table.game, contents(home))
        for step in ("bet 5000", "hit"):
            with pytest.raises(Refused):
                play(table, step)
        assert (table.game, contents(home)) == before


@pytest.mark.parametrize("table", ["coconut", "strip"])
def test_quitting_never_changes_the_next_roll(tmp_path, table):
    with opened(tmp_path / "stays", dice="22") as casino:
        play(stayed := casino.sit(CRAPS, table), "; ".join(["roll"] * 12))
    for _ in range(12):
        with opened(tmp_path / "quits", dice="22") as casino:
            play(came_back := casino.sit(CRAPS, table), "roll")
            last = came_back.view
            came_back.leave()
    assert (last.recent, last.balance, last.point) == (stayed.view.recent, stayed.view.balance, stayed.view.point)


def random_visit(home, seed, quitting):
    """The last game after random play, with the casino left and entered again whenever `quitting` says."""
    pick, names, steps = random.Random(seed), " ".join(NAMES[: 1 + seed % 5]), 0
    rules = random_rules(pick)
    with opened(home, "", cards="2") as casino:
        for name in names.split():
            casino.party.admit([name], pick.choice([1, 3, 100] if name != names.split()[-1] else [900]) * rules.min_bet)
        casino.tables.edit(rules)
        casino.sit(BLACKJACK, "strip")
    while steps < 80:
        with opened(home, names) as casino:
            table = casino.sit(BLACKJACK)
            while steps < 80:
                if table.view.phase == "settled":
                    table.again()
                table.do(random_command(pick, table.view))
                steps += 1
                # A bet that is not yet in play comes back on leaving, so the two visits would differ.
                if table.view.phase != "betting" and quitting():
                    break
    return table.game


@pytest.mark.parametrize("seed", range(10))
def test_quitting_never_changes_the_next_card_and_the_books_balance(tmp_path, seed):
    coin = random.Random(seed)
    stayed = random_visit(tmp_path / "stays", seed, lambda: False)
    assert random_visit(tmp_path / "quits", seed, lambda: coin.random() < 0.4) == stayed
    assert not unbalanced(tmp_path / "quits")
