import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.blackjack.cards import count_values, full_shoe
from casino_tui.errors import Refused
from casino_tui.odds.counting.plays import parse_top
from casino_tui.odds.counting.systems import (
    HALVES,
    HI_LO,
    HI_OPT_II,
    KO,
    OMEGA_II,
    SYSTEMS,
    parse_running_count,
    parse_system,
    true_count,
)


@pytest.mark.parametrize(
    ("system", "start", "seen", "end"), [(HI_LO, 0, 1, 0), (KO, -20, -18, 4), (OMEGA_II, 0, 4, 0), (HALVES, 0, 1.5, 0)]
)
def test_the_running_count_is_of_the_cards_seen(system, start, seen, end):
    unseen = tuple(full - gone for full, gone in zip(full_shoe(6), count_values("A45679K"), strict=True))
    assert system.running_count(full_shoe(6), 6) == start
    assert system.running_count(unseen, 6) == seen
    assert system.running_count((0,) * 10, 6) == end
    assert system.balanced == (end == 0)
    assert system.count(unseen) == (0 if system.balanced else seen)


@pytest.mark.parametrize(
    ("running", "cards", "expected"),
    [(6, 104, 3), (5, 104, 2), (-1, 104, -1), (1, 26, 2), (1.5, 26, 3), (-0.5, 300, -1)],
)
def test_the_true_count_rounds_down(running, cards, expected):
    assert true_count(running, cards) == expected


def test_only_ko_is_unbalanced():
    assert (len(SYSTEMS), [key for key, system in SYSTEMS.items() if not system.balanced]) == (7, ["ko"])


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Hi-Opt II", HI_OPT_II),
        (" HI_OPT_2 ", HI_OPT_II),
        ("hilo", HI_LO),
        ("-1,+1,+1,+1,+1,+1,0,0,0,-1", HI_LO),
        ("−1 ½ 1 1 1½ 1 .5 0 -0.5 -1", HALVES),
    ],
)
def test_a_count_is_read_by_name_or_by_tags(text, system):
    assert parse_system(text) is system


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("zne", "Did you mean zen"),
        ("", "no count"),
        ("1 1 1 -1", "ten tags"),
        ("1 1 1 1 1 1 1 1 1 1", "all the same"),
        ("1 1 1 1 1 1 1 1 1 0.3", "not a tag"),
        ("1 1 1 1 1 1 1 1 1 -13", "from -12 to 12"),
        ("1 1 1 1 1 1 1 1 1 -1", "whole deck counts to .20"),
        ("1 " * 1000, "too long"),
    ],
)
def test_a_bad_count_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_system(text)


def test_own_tags_are_read_back_from_their_key():
    own = parse_system("-1, 1, 1, 1, 1, 1, .5, 0, 0, -1")
    assert (own.own, own.imbalance, parse_system(own.key)) == (True, 2, own)


def test_answers_are_read_as_typed():
    assert list(map(parse_running_count, ["3", "+ 3", "−2", "1,5", "-1½", "-.5"])) == [3, 3, -2, 1.5, -1.5, -0.5]
    assert list(map(parse_top, ["0", " 18", "ALL"])) == [0, 18, None]


@pytest.mark.parametrize("parse", [parse_system, parse_running_count, parse_top])
@given(text=st.text() | st.text("0123456789 ,.+-½[]") | st.lists(st.sampled_from(["1", "-.5", "0"])).map(" ".join))
def test_any_text_is_read_or_refused(parse, text):
    try:
        parse(text)
    except Refused as refusal:
        assert str(refusal).isprintable()


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Zen Count", "zen"),
        ("the Hi/Lo system", "hi-lo"),
        ("High–Low", "hi-lo"),
        ("K.O.", "ko"),
        ("Knock-Out count", "ko"),
        ("Hi-Opt Ⅱ", "hi-opt-2"),
        ("Omega II card counting system", "omega-2"),
        ("Wong's Halves", "halves"),
    ],
)
def test_a_count_is_read_by_the_names_that_books_give_it(typed, key):
    assert parse_system(typed).key == key
