import pytest

from casino_tui.blackjack.moves import Move
from casino_tui.odds.chart import LEGEND, basic_chart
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
