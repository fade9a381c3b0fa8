import pytest

from casino_tui.craps.game import UNDO_STEPS
from casino_tui.craps.moves import Move, chip_adds, legal_moves
from tests.support.craps import Table


@pytest.mark.parametrize(
    ("script", "name", "chip", "adds"),
    [
        ("", "pass", 5, 10),
        ("bet pass 10", "pass", 5, 5),
        ("", "place-6", 5, 12),
        ("bet place-6 12", "place-6", 5, 6),
        ("bet place-6 10", "place-6", 1, 2),
        ("", "place-8", 25, 30),
        ("", "lay-5", 1, 12),
        ("", "horn", 1, 4),
        ("", "horn", 25, 24),
        ("", "hard-8", 1, 1),
        ("bet pass 10; 23", "pass-odds", 5, 6),
        ("bet pass 10; 22; bet pass-odds 25", "pass-odds", 25, 5),
        ("bet dont-pass 10; 33", "dont-pass-odds", 1, 6),
        ("", "place-6", 5000, 4998),
    ],
)
def test_a_chip_adds_the_spots_proper_unit(script, name, chip, adds):
    assert chip_adds(Table(script).view, name, chip * 100) == adds * 100


@pytest.mark.parametrize(
    ("script", "bets"),
    [
        ("!max-odds; bet pass 10; !max-odds; 33; max-odds; !max-odds", {"pass": 10, "pass-odds": 50}),
        ("bet dont-pass 10; 23; max-odds dont-pass-odds; !max-odds field", {"dont-pass": 10, "dont-pass-odds": 60}),
        ("bet pass 10; 22; bet come 10; 23; max-odds come-5", {"pass": 10, "come-5": 10, "come-odds-5": 40}),
        ("bet pass 10; 22; bet come 10; 23; max-odds", {"pass": 10, "pass-odds": 30, "come-5": 10, "come-odds-5": 40}),
        ("bet pass 977; 33; max-odds", {"pass": 977, "pass-odds": 20}),
        ("!press place-6; bet place-6 12; press place-6", {"place-6": 24}),
        ("bet pass 10; 22; !press pass; bet pass-odds 20; press pass-odds", {"pass": 10, "pass-odds": 30}),
        ("inside", {"place-5": 10, "place-6": 12, "place-8": 12, "place-9": 10}),
        ("bet pass 10; 33; inside 25", {"pass": 10, "place-5": 25, "place-8": 30, "place-9": 25}),
        ("across", {"place-4": 10, "place-5": 10, "place-6": 12, "place-8": 12, "place-9": 10, "place-10": 10}),
        ("!across 200; !inside -5", {}),
        ("!repeat; bet field 10; bet two 1; 33; repeat; !repeat", {"field": 10, "two": 1}),
        ("bet pass 10; 22; max-odds; bet place-6 12; 34 11; repeat", {"pass": 10, "place-6": 12}),
        ("bet field 600; 33; !repeat", {}),
        ("!clear; bet pass 10; 22; max-odds; across; bet come 10; clear; !clear", {"pass": 10}),
        ("bet place-6 12; 11; !undo; bet field 10; take place-6; undo", {"place-6": 12, "field": 10}),
        ("bet field 10; across; undo", {"field": 10}),
        ("bet dont-pass 10; 22; max-odds; take dont-pass; undo", {"dont-pass": 10, "dont-pass-odds": 60}),
    ],
)
def test_shortcuts(script, bets):
    assert Table(script).bets == bets


def test_a_long_undo_still_reaches_the_last_roll():
    table = Table("bet place-6 12; 22")
    before = table.game
    table.play("take place-6" + "; bet two 1" * 2 * UNDO_STEPS)
    assert len(table.view.undo) == UNDO_STEPS
    assert table.play("undo;" * UNDO_STEPS).game == before


def test_legal_moves_are_those_that_would_be_accepted():
    assert set(legal_moves(Table().view)) == {Move.BET, Move.MAKE, Move.ROLL, Move.INSIDE, Move.ACROSS}
    assert legal_moves(Table("bet pass 10; 22", balance=10).view) == (Move.ROLL,)
    assert set(legal_moves(Table("bet pass 10; bet two 1; 22; across").view)) == set(Move) - {
        Move.POWER,
        Move.LAYOUT,
        Move.NEXT,
    }
