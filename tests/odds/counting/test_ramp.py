import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.blackjack.rules import STRIP
from casino_tui.errors import Refused
from casino_tui.odds.counting.bankroll import parse_risk
from casino_tui.odds.counting.ramp import Spread, parse_ramp, parse_spread, usual_ramp
from casino_tui.odds.counting.systems import HI_LO, KO, ZEN, parse_system


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("1, 2 4,12", [1, 1, 1, 1, 2, 4, 12, 12]),
        ("1-2-4-8", [1, 1, 1, 1, 2, 4, 8, 8]),
        ("1,12", [1, 1, 1, 1, 12, 12, 12, 12]),
        ("-1:0,0:1,1:3,2:8", [0, 0, 1, 3, 8, 8, 8, 8]),
        ("+4 : 6; 0:2", [2, 2, 2, 2, 2, 2, 6, 6]),
    ],
)
def test_a_ramp_is_read_as_typed_and_written_back(text, bets):
    ramp = parse_ramp(text)
    assert [ramp.bets(count) for count in range(-2, 6)] == bets
    assert parse_ramp(str(ramp)) == ramp


def test_two_numbers_with_a_dash_are_a_spread():
    assert {parse_ramp("1-12"), parse_ramp("1 to 12"), parse_ramp("1–12"), parse_spread("12")} == {Spread(1, 12)}


@pytest.mark.parametrize("text", ["", "0,1", "-1,2", "1,x", "1001", "1," * 11 + "1"])
def test_a_bad_ramp_is_refused(text):
    with pytest.raises(Refused, match="like 1,2,4,8"):
        parse_ramp(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("12-1", "least and then"), ("1:1,1:2", "two bets"), ("0:0", "every count"), ("1:1,4", "step"), ("200:1", "127")],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_ramp(text)


def test_sitting_out_keeps_the_other_bets():
    assert str(parse_ramp("1,2,4").sitting_out_below(2)) == "1:0,2:2,3:4"
    assert str(parse_ramp("1,2,4").sitting_out_below(-1)) == "-2:0,-1:1,2:2,3:4"


def test_the_usual_ramp_is_in_each_counts_own_points():
    ramps = [str(usual_ramp(STRIP, system)) for system in (HI_LO, ZEN, KO)]
    assert ramps == ["1,2,4,6,8", "3:1,4:2,5:4,7:6,9:8", "-3:1,-2:2,1:4,5:6,8:8"]


def test_with_the_signs_reversed_the_usual_ramp_bets_high_at_low_counts():
    reversed_tags = ("1 -1 -1 -1 -1 -1 0 0 0 1", "1 -1 -1 -1 -1 -1 -1 0 0 1")
    ramps = [str(usual_ramp(STRIP, parse_system(tags))) for tags in reversed_tags]
    assert ramps == ["-6:8,-5:6,-4:4,-3:2,-2:1", "-8:8,-7:6,-4:4,0:2,3:1"]


def test_a_risk_is_a_percentage_or_a_share():
    assert list(map(parse_risk, ["5%", "5", "0.05", "0.5%"])) == [0.05, 0.05, 0.05, 0.005]


@pytest.mark.parametrize("parse", [parse_ramp, parse_spread, parse_risk])
@given(text=st.text() | st.text("0123 ,:.%-"))
def test_any_text_is_read_or_refused(parse, text):
    try:
        parse(text)
    except Refused as refusal:
        assert str(refusal).isprintable()
