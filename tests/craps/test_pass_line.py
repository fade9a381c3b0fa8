import pytest

from casino_tui.craps import game as craps
from casino_tui.craps.moves import Move, legal_moves
from casino_tui.table import Phase
from tests.support.craps import Table


def coconut(script="", balance=1000):
    return Table(script, "coconut", balance)


@pytest.mark.parametrize(
    ("script", "net"),
    [
        ("34", 5),
        ("bet 5; 56", 10),
        ("11", -5),
        ("12", -5),
        ("66", -5),
        ("22 56 11 66 12 33 13", 5),
        ("bet 20; 45 16", -25),
        ("bet 95; 34 34", 105),
        ("bet 95; clear; 34", 5),
        ("bet pass 5; 34", 10),
    ],
)
def test_rounds(script, net):
    table = coconut(script)
    assert (table.net, table.view.phase, table.bets) == (net, Phase.SETTLED, {})


@pytest.mark.parametrize("dice", ["13", "23", "24", "26", "36", "46"])
def test_any_other_number_is_the_point(dice):
    view = coconut(dice).view
    assert (view.point, view.phase, view.in_play, view.waiting) == (sum(map(int, dice)), Phase.PLAYING, True, 0)


def test_the_minimum_is_bet_on_sitting_down_and_comes_back_on_leaving():
    table = coconut()
    assert (table.bets, table.view.balance, table.view.waiting) == ({"pass": 5}, 99_500, 500)
    view = craps.leave(table.play("bet 20").game)[0].view
    assert (view.balance, view.on_table, view.in_play) == (100_000, 0, False)


def test_a_round_with_a_point_waits_and_resumes_with_a_new_balance():
    table = coconut("22")
    assert craps.leave(table.game) == (table.game, ())
    table.game = craps.resume(table.game, [("Bo", 0)])
    assert (table.play("22").view.name, table.view.balance) == ("Bo", 1000)


def test_a_round_is_settled_once_with_all_its_rolls():
    table = coconut("22")
    assert table.kinds == ["roll", "puck"]
    assert table.play("56").kinds == ["roll"]
    assert table.play("13").kinds == ["roll", "win", "puck", "settled"]
    played = table.game.round
    assert (played.rolls, played.bets, played.net, played.stake) == (((2, 2), (5, 6), (1, 3)), {"pass": 500}, 500, 500)
    assert table.play("34").game.round.rolls == ((3, 4),)


def test_bets_past_the_balance_or_the_maximum_are_refused():
    assert "in hand" in coconut(balance=20).refusal("bet 16")
    assert coconut("bet 15", balance=20).bets == {"pass": 20}
    assert "maximum is 50" in Table("bet 45", "coconut max_bet=50").refusal("bet 1")


def test_only_the_pass_line_is_open():
    coconut("!bet field 5; !take pass; !undo; !max-odds; 22; !bet 5; !bet pass-odds 5; !clear; !repeat")


def test_repeat_makes_the_last_bet_and_rolls():
    table = coconut("!repeat; bet 20; 34; repeat")
    assert table.kinds[:2] == ["bet", "roll"]
    assert table.game.round.bets == {"pass": 2500}


def test_repeat_is_refused_without_the_money():
    table = coconut("bet 20; 11", balance=40)
    table.game = craps.again(table.game)[0]
    assert "in hand" in table.refusal("repeat")


def test_legal_moves_follow_the_round():
    assert legal_moves(coconut().view) == (Move.BET, Move.ROLL, Move.CLEAR)
    assert legal_moves(coconut(balance=5).view) == (Move.ROLL, Move.CLEAR)
    assert legal_moves(coconut("22").view) == (Move.ROLL,)
    assert legal_moves(coconut("34").view) == ()


def test_a_player_below_the_minimum_is_sent_away_before_play():
    table = coconut(balance=4.5)
    assert (table.view.phase, table.view.balance) == (Phase.LEFT, 450)
    assert table.events[0].reason == "Ann has 4.50 coconuts, and the table minimum is 5."


def test_the_last_loss_stays_on_show_until_the_next_round():
    table = coconut("11", balance=5)
    assert (table.view.phase, table.view.last_net) == (Phase.SETTLED, -500)
    assert craps.again(table.game)[0].view.phase is Phase.LEFT


def test_the_shooter_keeps_the_dice_until_a_seven_out():
    table = coconut("34 11 22 22")
    assert (table.view.shooter_rolls, len(table.view.recent)) == (4, 4)
    assert table.play("33 34").view.shooter_rolls == 0
