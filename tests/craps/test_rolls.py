import random
from contextlib import suppress

import pytest

from casino_tui.cli.dice import read_rolls
from casino_tui.craps.dice_log import parse_log
from casino_tui.craps.rolls import MAX_ROLLS, parse_list
from casino_tui.errors import Refused

PAIRS = ((3, 4), (1, 1), (6, 5))
TOTALS = ((1, 6), (1, 1), (5, 6))


@pytest.mark.parametrize("text", ["34 11 65", "3-4,1-1,6-5", "3+4 1+1 6+5", "3 + 4; 11; 6–5", "[34, 11, 65]"])
def test_a_list_of_pairs(text):
    assert parse_list(text) == (PAIRS, False)


@pytest.mark.parametrize(
    "text",
    ["(3,4) (1,1) (6,5)", "3,4 1,1 6,5", "3 4, 1 1, 6 5", "[[3, 4], [1, 1], [6, 5]]", "3,4; 1,1; 6,5", "3,4, 1,1, 6,5"],
)
def test_faces_that_are_written_together_are_one_roll(text):
    assert parse_list(text) == parse_log(text) == (PAIRS, False)
    assert parse_list("(3, 4)") == (PAIRS[:1], False)


def test_a_single_digit_or_a_ten_makes_a_list_of_totals():
    assert parse_list("7 2 11") == (TOTALS, True)
    assert parse_list("10 12 6 8") == (((4, 6), (6, 6), (1, 5), (2, 6)), True)
    assert parse_list("3 4") == (((1, 2), (1, 3)), True)
    assert parse_list("11 12") == (((1, 1), (1, 2)), False)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("3 4\n1 1\n6 5\n", PAIRS),
        ("die1,die2\n3,4\n1,1\n\n6,5", PAIRS),
        ('Friday night\n\n"Die 1";"Die 2"\n3.0;4.0\n1;1\n;\n6;5', PAIRS),
        ("a b\n3\t4\n1\t1 # aces\n6\t5", PAIRS),
        ("roll,die 1,die 2,total\n1,3,4,7\n2,1,1,2\n3,6,5,11", PAIRS),
        ("34 11\n6-5", PAIRS),
        ("```\n#,die2,die1,note\n1,4,3,cold\n2,1,1,\n3,5,6,yo\n```", PAIRS),
        ("7\n2\n11", TOTALS),
        ("roll,total\n1,7\n2,2\n3,11", TOTALS),
        ("total\n11", TOTALS[2:]),
        ('dice,total\n"[3, 4]",7\n"[1, 1]",2\n"[6, 5]",11', PAIRS),
        ("stake;die1;die2\n2,5;3;4\n2,5;1,0;1,0\n3;6;5", PAIRS),
        ('balance,die1,die2\n"1,010",3,4\n"1,000",1,1 # aces, again\n990,6,5', PAIRS),
        ('note,Die #1,Die #2\n"table #3, ""hot""\n5,5",3,4\n# a "comment\n,1,1\nx,6,5', PAIRS),
        ("Dice, Friday\n2026-03-01\nTable,3\nn,Second die,First die\n2,4,3\n3,1,1\n4,5,6", PAIRS),
        ("# stake die1 die2\n5 3 4\n5  1  1\n5 6 5", PAIRS),
        ("| roll | dice |\n|---|---|\n| 1 | 3 4 |\n| 2 | 1-1 |\n| 3 | 65 |", PAIRS),
        ("die1,die2\n3,4\ndie1,die2\n1,1,aces\n6,5", PAIRS),
        ("dice,dice\n3,4\n1,1\n6,5", PAIRS),
        ("x,y,\n3,4,\n1,1,\n6,5,", PAIRS),
        ("Rolls, Friday\n3,4\n1,1\n6,5", PAIRS),
        (",dice\n1,34\n2,11\n3,65", PAIRS),
        ("Dice rolls\n3 4\n1 1\n6 5", PAIRS),
        ("Friday, at the Strip, late\n34\n11\n65", PAIRS),
        (",total\n0,7\n1,2\n2,11", TOTALS),
        ("point,roll\n4,7\n4,2\n,11", TOTALS),
        ("Dice Total\n7\n2\n11", TOTALS),
        ("Roll #,Roll\n1,7\n2,2\n3,11", TOTALS),
        ("Roll No.,Roll\n1,7\n2,2\n3,11", TOTALS),
        ("roll,total\n2,7\n1,2\n2,11", TOTALS),
        ("roll,total\n7,7\n2,2\n11,11", TOTALS),
        ("Session 3\n7\n2\n11", TOTALS),
        ("roll\ttotal\n21\t7\n22\t2\n23\t11", TOTALS),
    ],
)
def test_a_file(tmp_path, text, dice):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "log").write_text(text, encoding, newline="\r\n")
        assert read_rolls(str(tmp_path / "log")) == (dice, dice != PAIRS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((word, "two digits from 1 to 6") for word in ("1", "07", "345", "ab", "３４", "3-7")),
        ("34 7", '"7" reads as a total, and "34" as two dice'),
        ("34 " * (MAX_ROLLS + 1), "20,000 rolls"),
        ("2,2 5,7", '"5 7" is not two faces'),
        ("gone.txt", "gone.txt: No such file"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_list_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_rolls(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 4\n5 2\n6", "line 3: .* not two faces"),
        ("3 4\n5 2\n6 7", "line 3: .* not two faces"),
        ("34\n\n5x", "line 3: .* not a roll"),
        ("rolls 34 55\n66", "line 1: .* not a roll"),
        ("n,a,b\n2,3,4", "which columns"),
        ("point,number\n4,5", "which columns"),
        ("Dice, Friday\n34, 11\n65, 22", "which columns"),
        ("point\n4\n6", "which columns"),
        ("roll,mark\n4,5", "which columns"),
        ("3,4,7\n2,2,4", "two dice and their total"),
        ("balance,die1,die2\n5,3,4\n1,002,3,4", "line 3: .* more cells"),
        ('die1,die2,note\n3,4,\n3,4,"cold\n1,1,', "line 3: .* not closed"),
        ("dice", "no rolls"),
        *((f"{first}\n6\n7", "line 1: .* not a roll") for first in ("7 out", "hard 8", "H8", "seven", "6 8 7out")),
        *((f"{names}\n1,5\n2,6", "which columns") for names in ("#,result", "trial,x", "Roll number,Number")),
        ("point,roll\n,NaN\n4,5\n4,6", "line 2: .* under the header"),
        ("point,roll\nShooter 1\n4,5\n4,6", "line 2: .* under the header"),
        ("7 (3,4)\n11 (5,6)", "two dice and their total"),
        ("dice,bet,total\n3-4,5,7\n5-6,5,5", "line 3: .* not what the total"),
        ("roll,total\n7,10\n6,5", "line 2: .* not what the total"),
        ("die1,die2\nNaN,2\n3,4", "line 2: .* not two faces"),
        ("die1,die2\n#DIV/0!,2\n3,4", "line 2: .* not two faces"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_log(text)


def test_a_column_headed_roll_is_one_roll_though_the_line_has_two_faces():
    assert parse_log("point,roll\n4,5") == parse_log("point roll\n4 5") == (((1, 4),), True)


@pytest.mark.parametrize("parse", [parse_list, parse_log])
def test_any_text_gives_dice_or_a_refusal(parse):
    pick, read = random.Random(1), 0
    pieces = [*'0123456789  \n\n,,-+;#."\t\0é', "34 ", "die1,", "die2\n", "total", "roll,", "3 4\n"]
    for _ in range(3000):
        with suppress(Refused):
            dice = parse("".join(pick.choices(pieces, k=pick.randrange(12)))).dice
            assert all(len(pair) == 2 and 1 <= min(pair) <= max(pair) <= 6 for pair in dice)
            read += bool(dice)
    assert read > 100


@pytest.mark.parametrize("text", ["roll,total\n1\t5\n2\t6\n", "point;roll\n4,5\n"])
def test_a_header_with_another_separator_than_its_rows_is_refused(text):
    with pytest.raises(Refused, match="different marks"):
        parse_log(text)


def test_a_tally_is_not_taken_for_rolls_but_a_count_may_number_them():
    with pytest.raises(Refused, match="tally"):
        parse_log("total,count\n" + "".join(f"{total},{40 - total}\n" for total in range(2, 13)))
    numbered = "total,count\n" + "".join(f"{total},{at}\n" for at, total in enumerate([7, 4, 9, 9, 2, 11], 1))
    assert [sum(dice) for dice in parse_log(numbered).dice] == [7, 4, 9, 9, 2, 11]
