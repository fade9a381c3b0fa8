import re
from itertools import product

import pytest

from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.odds.chart import LEGEND, basic_chart, explain
from casino_tui.odds.rows import ROWS, UPCARDS, Row
from tests.support.odds import table

# The Wizard of Odds' charts for 4 to 8 decks, with surrender and doubling after a split:
# wizardofodds.com/games/blackjack/strategy/4-decks/
S17 = """
    4-8   H  H  H  H  H  H  H  H  H  H
    9     H  Dh Dh Dh Dh H  H  H  H  H
    10    Dh Dh Dh Dh Dh Dh Dh Dh H  H
    11    Dh Dh Dh Dh Dh Dh Dh Dh Dh H
    12    H  H  S  S  S  H  H  H  H  H
    13-14 S  S  S  S  S  H  H  H  H  H
    15    S  S  S  S  S  H  H  H  Rh H
    16    S  S  S  S  S  H  H  Rh Rh Rh
    17    S  S  S  S  S  S  S  S  S  S
    18-20 S  S  S  S  S  S  S  S  S  S
    A,2   H  H  H  Dh Dh H  H  H  H  H
    A,3   H  H  H  Dh Dh H  H  H  H  H
    A,4   H  H  Dh Dh Dh H  H  H  H  H
    A,5   H  H  Dh Dh Dh H  H  H  H  H
    A,6   H  Dh Dh Dh Dh H  H  H  H  H
    A,7   S  Ds Ds Ds Ds S  S  H  H  H
    A,8   S  S  S  S  S  S  S  S  S  S
    A,9   S  S  S  S  S  S  S  S  S  S
    2,2   P  P  P  P  P  P  H  H  H  H
    3,3   P  P  P  P  P  P  H  H  H  H
    4,4   H  H  H  P  P  H  H  H  H  H
    5,5   Dh Dh Dh Dh Dh Dh Dh Dh H  H
    6,6   P  P  P  P  P  H  H  H  H  H
    7,7   P  P  P  P  P  P  H  H  H  H
    8,8   P  P  P  P  P  P  P  P  P  P
    9,9   P  P  P  P  P  S  P  P  S  S
    T,T   S  S  S  S  S  S  S  S  S  S
    A,A   P  P  P  P  P  P  P  P  P  P
"""
H17_CHANGES = {
    ("11", 1): "Dh",
    ("15", 1): "Rh",
    ("17", 1): "Rs",
    ("A,7", 2): "Ds",
    ("A,8", 6): "Ds",
    ("8,8", 1): "Rp",
}


def published():
    cells = {}
    for label, *codes in map(str.split, S17.strip().splitlines()):
        low, _, high = label.partition("-")
        for each in map(str, range(int(low), int(high) + 1)) if high else [label]:
            cells |= {(each, upcard): code for upcard, code in zip(UPCARDS, codes, strict=True)}
    return cells


@pytest.mark.parametrize(("dealer", "changes"), [("s17", {}), ("h17", H17_CHANGES)])
def test_six_decks_match_the_published_chart(dealer, changes):
    chart = basic_chart(table("strip", f"dealer={dealer}"))
    rows = [row for row in ROWS if row != Row("soft", 12)]
    assert {(row.label, upcard): chart.code(row, upcard) for row in rows for upcard in UPCARDS} == published() | changes


def test_the_first_legal_move_is_played():
    chart, soft_18 = basic_chart(table()), Row("soft", 18)
    assert chart.ranking(soft_18, 4) == (Move.DOUBLE, Move.STAND, Move.HIT, Move.SURRENDER)
    assert chart.move(soft_18, 4, (Move.HIT, Move.STAND)) is Move.STAND


def test_a_raise_table_raises_whatever_gains():
    chart = basic_chart(table("coconut"))
    for row in (row for row in ROWS if row.kind != "pair"):
        for upcard in UPCARDS:
            values = chart.values(row, upcard)
            assert chart.code(row, upcard).startswith("D") == (max(values[Move.HIT], values[Move.STAND]) > 0)
    assert set(chart.legend()) == set(LEGEND) - {"Rh", "Rs", "Rp"}
    assert chart.legend()["Ds"] == "double for the most, then stand"


def test_hard_totals_played_alike_share_a_line():
    labels = [band.label for band in basic_chart(table()).bands("hard")]
    assert labels == ["4-8", "9", "10", "11", "12", "13-14", "15", "16", "17-20"]


def test_a_row_set_apart_has_a_line_of_its_own():
    labels = [band.label for band in basic_chart(table()).bands("hard", apart={Row("hard", 6), Row("hard", 13)})]
    assert labels[:3] + labels[7:9] == ["4-5", "6", "7-8", "13", "14"]


def test_only_pay_that_depends_on_the_number_of_cards_makes_a_chart_go_by_it():
    assert [basic_chart(table(name)).by_cards for name in ("strip", "free-bet", "spanish")] == [False, False, True]


def test_spanish_21_goes_by_the_number_of_cards():
    chart, either = basic_chart(table("spanish")), (Move.HIT, Move.STAND)
    assert " ".join(chart.codes(Row("hard", 11))) == "Dh4 Dh5 Dh5 Dh5 Dh5 Dh4 Dh4 Dh4 Dh3 Dh3"
    assert " ".join(chart.codes(Row("hard", 14))) == "H H S4 S5 S6 H H H H H"
    hands = [(10, 4), (2, 3, 9), (2, 2, 3, 7), (1, 1, 1, 1, 2, 2, 2, 4)]
    assert [chart.play(Holding(values), 4, either) for values in hands] == ["stand", "stand", "hit", "hit"]


@pytest.mark.parametrize("rules", ["spanish", "strip charlie=5 double_any_cards=true"])
def test_a_code_says_what_the_chart_plays(rules):
    chart = basic_chart(table(rules))
    for row, upcard, size in product(ROWS[:26], UPCARDS, range(2, 8)):
        values = chart.values(row, upcard, size)
        changes = re.findall(r"(\d)(\D*)", "2" + chart.code(row, upcard))
        wishes = [to or "H" for at, to in changes if int(at) <= size][-1].upper()
        moves = [{"H": "hit", "S": "stand", "D": "double", "R": "surrender"}[letter] for letter in wishes]
        assert chart.move(row, upcard, values, size) == next(move for move in moves if move in values)


def test_a_code_in_words():
    assert explain("S4") == "stand; hit with 4+ cards"
    assert explain("H4Dh") == "hit; double with 4+ cards"


def test_a_doubled_hand_is_rescued_only_if_the_double_was_paid_for():
    chart, legal = basic_chart(table("spanish")), (Move.STAND, Move.SURRENDER)
    assert chart.kinds == ("hard", "soft", "pair", "doubled")
    assert " ".join(chart.codes(Row("doubled", 16))) == "S S S S S S Rs Rs Rs Rs"
    assert chart.play(Holding((5, 6, 5), double=Stake.PAID), 10, legal) is Move.SURRENDER
    assert chart.play(Holding((5, 6, 5), double=Stake.FREE), 10, legal) is Move.STAND


def test_a_free_hand_has_nothing_to_lose():
    chart, either = basic_chart(table("free-bet")), (Move.HIT, Move.STAND)
    assert chart.kinds == ("hard", "soft", "pair", "free hard", "free soft", "free pair")
    assert [chart.play(Holding((7, 10), 7, stake), 9, either) for stake in Stake] == ["stand", "stand", "hit"]
