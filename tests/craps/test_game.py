"""The full table from roll to roll: events, rounds, leaving and saving."""

import msgspec
import pytest

from casino_tui.craps import game as craps
from casino_tui.craps.state import Game
from casino_tui.craps.throw import RECENT_ROLLS
from casino_tui.table import Phase
from tests.support.craps import Table, covered


def test_the_felt_starts_empty_and_the_dice_roll_with_nothing_bet():
    table = Table()
    assert (table.bets, table.view.in_play, table.view.dice) == ({}, False, None)
    assert table.play("22").kinds == ["roll", "puck", "settled"]
    assert (table.view.phase, table.view.point, table.view.dice, table.view.in_play) == (Phase.BETTING, 4, (2, 2), True)
    assert craps.again(table.game) == (table.game, ())


def test_a_roll_shows_the_dice_first_and_then_each_bet():
    table = Table("bet pass 10; 33; bet come 10; bet place-6 12; bet field 10")
    before = table.view
    table.play("24")
    told = [(event.kind.value, event.bet, event.view.balance - before.balance) for event in table.events]
    assert told == [
        ("roll", None, 0),
        ("lose", "field", 0),
        ("win", "pass", 2000),
        ("win", "place-6", 3400),
        ("travel", "come", 3400),
        ("puck", None, 3400),
        ("settled", None, 3400),
    ]
    assert (table.events[0].view.point, table.events[0].view.bets) == (6, before.bets)
    played = table.game.round
    assert (played.rolls, played.bets, played.net, played.stake) == (((2, 4),), before.bets, 1400, 3200)
    assert table.view.last_net == 1400


def test_vig_paid_up_front_is_counted_when_its_bet_settles():
    table = Table("bet buy-4 20; 33", "downtown")
    assert table.game.round.net == 0
    assert (table.play("34").game.round.net, table.game.round.stake) == (-2100, 2100)


def test_a_player_is_sent_away_only_when_poor_with_nothing_on_the_felt():
    assert Table(balance=9).view.phase is Phase.LEFT
    table = Table("bet hard-6 1; bet field 10; 23", balance=11)
    assert table.view.phase is Phase.BETTING
    assert table.play("15").kinds == ["roll", "lose", "leave", "settled"]
    assert (table.view.phase, table.view.in_play) == (Phase.LEFT, False)
    table.play("!roll; !bet two 1")


def test_taking_down_the_last_bet_can_leave_a_player_too_poor():
    table = Table("bet hard-6 1; bet field 10; 23; take hard-6", balance=11)
    assert (table.kinds, table.view.phase, table.view.balance) == (["take", "leave"], Phase.LEFT, 100)


@pytest.mark.parametrize("script", ["", "bet pass 10; bet buy-4 20; bet fire 1", "bet field 5; 11 34; bet pass 10"])
def test_bets_that_have_seen_no_roll_come_back_on_leaving(script):
    table = Table(script, "downtown")
    view = craps.leave(table.game)[0].view
    assert (view.balance, view.stakes, view.in_play) == (table.view.balance + table.view.on_table, {}, False)


@pytest.mark.parametrize("script", ["22", "22; bet field 10", "bet fire 1; 11; bet pass 10", "22; bet come 10; 22"])
def test_a_felt_in_play_waits(script):
    game = Table(script).game
    assert craps.leave(game) == (game, ())
    assert game.view.in_play


def test_a_new_balance_changes_only_the_coconuts_in_hand():
    table = Table("22; bet place-6 600; bet field 10; take place-6")
    table.game = craps.resume(table.game, [("Ann", 100)])
    assert (table.view.balance, table.bets, table.view.point) == (100, {"field": 10}, 4)
    table.play("!undo")


def test_sitting_again_keeps_the_dice_to_come_and_brings_a_new_shooter():
    table = Table("roll; 22 22 11 12")
    left = craps.leave(table.game)[0]
    table.game = craps.sit(left.view.rules, "Ann", 5000, left)[0]
    assert table.game.chance == left.chance
    assert table.play("bet fire 1; bet all 1").bets == {"fire": 1, "all": 1}


def test_a_saved_game_stays_small():
    table = covered().play("11 " * 2 * RECENT_ROLLS + "; across;" + "bet two 1;" * 2 * craps.UNDO_STEPS)
    saved = msgspec.json.encode(table.game)
    assert msgspec.json.decode(saved, type=Game) == table.game
    assert len(table.view.recent) == RECENT_ROLLS
    assert len(saved) < 16_000
