"""Chart files, as players and spreadsheets write them."""

import pytest

from casino_tui.casino.games import BLACKJACK
from casino_tui.errors import Refused
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.chart_file import parse_chart, read_chart, row_name, to_csv
from casino_tui.odds.rows import Row
from tests.support.odds import table

HEADER = "hand,2,3,4,5,6,7,8,9,T,A\n"
TEN = ",Rp" * 10


def changes(text, rules=None):
    rules = rules or table()
    own = parse_chart(text, rules)
    return {
        row_name(row): " ".join(own.codes(row)) for row in own.rows if own.codes(row) != basic_chart(rules).codes(row)
    }


@pytest.mark.parametrize("name", BLACKJACK.tables)
def test_a_tables_own_is_read_back(name):
    basic = basic_chart(table(name))
    mislaid = dict.fromkeys(basic.cells, "H")
    assert parse_chart(to_csv(basic), basic.rules).grid == basic.grid
    assert parse_chart(to_csv(basic.changed(mislaid)), basic.rules).cells == mislaid


@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        ("hard 16", ["16", "Hard 16", "H16", "16.0", "hard,16", '="16"']),
        ("hard 13|hard 14|hard 15", ["13-15", "13 – 15", "hard 13 to 15", "15-13"]),
        ("hard 19|hard 20", ["19+", "19 or more", "19-21", ">=19"]),
        ("hard 4|hard 5", ["5 or less", "≤5", "3-5", "5-"]),
        ("soft 18", ["soft 18", "A,7", '"A,7"', "a7", "A-7", "7,A", "A/7", "S18"]),
        ("soft 13|soft 14", ['"A,2-A,3"', "A2-A3", "soft 13-14", "A,2-A,3"]),
        ("soft 19|soft 20", ['"A,8+"', "A,8+", "soft 19 and up"]),
        ("pair 8", ["pair 8", "8,8", '"8, 8"', "88", "8-8", "8.8", "8s", "8's", "Pair of 8s"]),
        ("pair T", ["pair T", "pair 10", "10,10", "TT", "10-10", "tens", "K,Q"]),
        ("pair A", ["pair A", "A,A", "AA", "aces"]),
        ("pair 2", ["22", "2-2"]),
    ],
)
def test_hands_as_people_name_them(rows, labels):
    assert {label: "|".join(changes(HEADER + label + TEN)) for label in labels} == dict.fromkeys(labels, rows)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "soft 18,H,S,Dh,Ds,Rh,Rs,S4,H4Dh,S,S",
        "My chart, for Friday\n\nHand;2;3;4;5;6;7;8;9;10;Ace\nA,7;h;s;d;ds;r;rs;s4;h4d;s;s\n\nH = hit, S = stand",
        "\tA\t10\t9\t8\t7\t6\t5\t4\t3\t2\nA7\tStand\tStand\tH4Dh\tS4H\tR/S\tSurrender\tD/S\tDouble\tStand\tHit",
        "Soft totals\n      2 3 4 5  6 7  8  9    T A\n18    H S D Ds R Rs S4 H4Dh S S",
        "2 3 4 5 6 7 8 9 T A\nsoft 18 H S D Ds R Rs S4 H4Dh S S",
        "| |2|3|4|5|6|7|8|9|T|A|\n|-|-|-|-|-|-|-|-|-|-|-|\n| **A,7** |H|S|D|Ds|R|Rs|S4|H4Dh|S|S|",
        ",hand,2,3,4,5,6,7,8,9,T,A,notes\n0,soft 18,H,S,D,Ds,R,Rs,S4,H4Dh,S,S,mine\n# 16" + TEN,
        "kind,total,2,3,4,5,6,7,8,9,T,A\nsoft,18,H,S,D,Ds,R,Rs,S4,H4Dh,S*,S",
        HEADER + "Soft,2,3,4,5,6,7,8,9,10,J,Q,K,A\n18,H,S,D,Ds,R,Rs,S4,H4Dh,S,S,S,S,S",
    ],
)
def test_layouts(text):
    assert changes(text) == {"soft 18": "H S Dh Ds Rh Rs S4 H4Dh S S"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (file := tmp_path / "mine.csv").write_text(f"Zoë’s\n{HEADER}13–16{TEN}\n", encoding, newline="\r\n")
    assert read_chart(file, table()).code(Row("hard", 14), 5) == "Rp"


def test_a_free_hand_goes_by_the_paid_row_unless_it_has_its_own():
    text = f"{HEADER}15-16{TEN}\nfree hard 16{',S' * 10}\ndoubled 16{TEN}"
    found = changes(text, table("free-bet"))
    assert {row: codes[0] for row, codes in found.items()} == {
        "hard 15": "R",
        "hard 16": "R",
        "free hard 15": "R",
        "free hard 16": "S",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No line names the dealer's upcards"),
        (HEADER, "no hands under the header"),
        ("16" + TEN, "Line 1: This row comes before any header"),
        ("Mine\nhand,2,3,4,5,6,7,8,9,T", "Line 2: The header has no column for A"),
        ("hand,2,3,4,5,5,6,7,8,9,T,A", "Line 1: The header has 5 twice"),
        (HEADER + "\n16,S,S,S,S,S,H,H,H,H", "Line 3: hard 16 against A: There is no play"),
        (HEADER + "16,S,S,,S,S,H,H,H,H,H", "Line 2: hard 16 against 4: There is no play"),
        (HEADER + "16" + TEN + ",H", "Line 2: hard 16 has more plays than there are upcards"),
        (HEADER + "16,H/S" + TEN[3:], 'Line 2: hard 16 against 2: "H/S" could mean either of two plays'),
        (HEADER + "8s,Ph" + TEN[3:], '"PH" may or may not split'),
        (HEADER + "8s,N" + TEN[3:], '"N" is not a play'),
        (HEADER + "16,S5H4" + TEN[3:], '"S5H4" is not a play'),
        (HEADER + "16,\x1b[2J" + TEN[3:], '"?[2J" is not a play'),
        (HEADER + "8-May" + TEN, 'Line 2: "8-may" is not a hand'),
        (HEADER + "9,7" + TEN, 'Line 2: "9 7" is not a hand'),
        (HEADER + "soft 8" + TEN, '"soft 8" is not a hand'),
        (HEADER + "Pairs\n16" + TEN, 'Line 3: "16" is not a hand'),
        (HEADER + "16 H H H H H H H H H H", "Line 2: .* is not a hand"),
        (f"{HEADER}13-16{',S' * 10}\n16{TEN}", "Line 3: hard 16 against 2 is Rp here, and S on line 2"),
    ],
)
def test_a_bad_file_gets_its_cause_and_its_line(text, cause):
    with pytest.raises(Refused, match=cause.replace("?[", r"\?\[")):
        parse_chart(text, table("strip", "double_after_split=false"))


def test_a_huge_file_is_refused(tmp_path):
    (file := tmp_path / "huge.csv").write_text(HEADER * 20_000)
    with pytest.raises(Refused, match=r"huge\.csv: A chart file holds at most 256 KB"):
        read_chart(file, table())
