"""Hands and rule strings, as players write them."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.blackjack import rule_strings
from casino_tui.blackjack.cards import total
from casino_tui.blackjack.notation import parse_hand, parse_upcard, split_upcard
from casino_tui.blackjack.rules import STRIP
from casino_tui.errors import Refused
from tests.support.blackjack import random_rules, rules_of

WRITTEN = {
    "A 7": ["A,7", "a7", "A-7", "A/7", "A + 7", "soft 18", "Soft18", "s18", "ace seven", "Ａ７"],
    "T 6": ["16", "hard 16", "H16", "T6", "106", "10-6"],
    "T T": ["TT", "1010", "20", "tens", "pair of 10s"],
    "8 8": ["88", "8s", "8's", "a pair of eights", "pair 8"],
    "A A": ["AA", "aces", "soft 12"],
    "6 5": ["11"],
    "TS 6H": ["10♠️ 6♥️", "10♠️6♡", "ts6h"],
    "5 5 6": ["556"],
}


@pytest.mark.parametrize(("text", "cards"), [(text, cards) for cards, texts in WRITTEN.items() for text in texts])
def test_hands(text, cards):
    assert " ".join(parse_hand(text).cards) == cards


def test_every_total_is_made():
    for kind, lowest in (("hard", 4), ("soft", 12)):
        for points in range(lowest, 22):
            assert total(parse_hand(f"{kind} {points}").cards) == (points, kind == "soft")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("21", "blackjack .* or 21 in more"),
        ("A 17", "soft 17 or hard 17"),
        ("soft 9", "12 to 21"),
        ("T1", "not a card"),
    ],
)
def test_unclear_hands_are_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_hand(text)


@pytest.mark.parametrize(
    "text", ["five seven vs ace", "5,7vA", "57 against an ace", "5 7 vs. 11", "5 7 versus dealer A"]
)
def test_the_upcard_follows_a_vs(text):
    hand, upcard = split_upcard(text)
    assert (parse_hand(hand).cards, parse_upcard(upcard)) == (("5", "7"), "A")


@given(st.text() | st.text("AT1089sh♠ ,-v") | st.from_regex(r"(soft|hard|pair of) \d{1,3}s?", fullmatch=True))
def test_any_text_gives_a_hand_or_a_refusal(text):
    with suppress(Refused):
        assert total(parse_hand(split_upcard(text)[0]).cards).points >= 0
    with suppress(Refused):
        assert 2 <= total([parse_upcard(text)]).points <= 11


def game(text):
    return STRIP.changed(STRIP.read_rule_string(text))


def test_what_a_rule_string_leaves_out_is_plain():
    assert game("6d/s17, das LS") == STRIP
    assert game("NS") == STRIP.changed({"surrender": "false", "das": "false"})
    assert rules_of("downtown").changed(rule_strings.read("DD H17 DAS 3/2 DOA SP4 NRSA")) == rules_of("downtown")
    assert rules_of("coconut").changed(rule_strings.read("DAS LS")).differences(STRIP).keys() == {
        "min_bet",
        "max_bet",
        "side_bets",
    }


def test_every_word_counts():
    assert game("8D H17 6/5 D10 SP3 RSA HSA ENHC ES10 CSM").differences(game("6D")) == {
        "decks": "8",
        "dealer": "h17",
        "blackjack_pays": "6:5",
        "peek": "false",
        "double_on": "10-11",
        "max_hands": "3",
        "resplit_aces": "true",
        "hit_split_aces": "true",
        "surrender": "true",
        "surrender_against_ace": "false",
        "shuffle": "every-round",
    }


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("6D h17,ds,ls,rsa", "6D H17 DAS RSA LS"),
        ("NRS", "6D S17 SP2"),
        ("RSP3", "6D S17 SP3"),
        ("RSP4 RSA4", "6D S17 RSA"),
        ("rsa3", "6D S17 SP3 RSA"),
        ("ENHC OBO", "6D S17 OBO"),
        ("ES", "6D S17 OBO ES"),
        ("ES10", "6D S17 OBO ES10"),
        ("ENHC ES", "6D S17 ENHC ES"),
        ("p22/dan/5cc/7/5", "6D S17 DAN 7:5 5CC P22"),
        ("8 decks (H17), 2 to 1", "8D H17 2:1"),
        ("2-deck | 6-5", "2D S17 6:5"),
    ],
)
def test_other_ways_to_write_a_game(text, written):
    assert (game(text).rule_string, game(written)) == (written, game(text))


def test_a_rule_string_puts_the_unusual_settings_back():
    pick = random.Random(2)
    for _ in range(20):
        assert not random_rules(pick, unusual=1).changed(STRIP.read_rule_string("6D")).unusual


@pytest.mark.parametrize("word", ["LS10", "DSA", "NSR", "9D", "D8", "8CC", "P21", "SP1", "S16"])
def test_no_other_rule_is_suggested_for_an_unknown_word(word):
    with pytest.raises(Refused, match=f'^"{word}" is not a word of a rule string. Write words like 6D H17 DAS LS.$'):
        game(word)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6D DSA", '"DSA" is not a word'),
        ("9D", '"9D" is not a word'),
        ("S17 H17", "S17 and H17"),
        ("SD 6D", "SD and 6D"),
        ("LS ENHC", "LS and ENHC.*needs a peek"),
        ("LS OBO", "LS and OBO.*needs a peek"),
        ("NRS RSA3", "NRS and RSA3"),
        ("4CC 5CC", "4CC and 5CC"),
        ("ENHC ES ES10", "ES and ES10"),
        ("LS NS", "LS and NS"),
        (" , ", "empty"),
        ("6D " * 100, "too long"),
    ],
)
def test_a_bad_rule_string_is_refused_by_name(text, cause):
    with pytest.raises(Refused, match=cause):
        game(text)


def test_any_table_is_written_as_a_string_that_reads_back():
    pick = random.Random(1)
    for _ in range(200):
        written = random_rules(pick).rule_string
        assert game(written).rule_string.replace(" S17", "") == written.replace(" S17", "")


WORDS = st.sampled_from(
    ["6D", "SD", "H17", "S17", "LS", "ES", "ES10", "ENHC", "NS", "OBO", "5CC", "DAN", "6:5", "3/2", "/", ","]
)


@given(st.text() | st.lists(WORDS).map(" ".join))
def test_any_text_gives_a_game_or_a_refusal(text):
    with suppress(Refused):
        assert game(text).rule_string_is_whole
