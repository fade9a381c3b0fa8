import random
import re
from dataclasses import replace

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.payout import Reason
from casino_tui.blackjack.rules import Rules
from casino_tui.words.blackjack import play as words
from casino_tui.words.blackjack.rules import lettering, placard, rules_page, summary
from tests.support.blackjack import Table, random_command, random_rules, rules_of


def heard(played):
    return "\n".join(filter(None, map(words.tell, played.events)))


@pytest.mark.parametrize(
    ("cards", "script", "sentence"),
    [
        ("A 9 K 8", "deal", "Your hand: blackjack pays 3 to 2, and wins 15."),
        ("A K K A", "deal", "a push, two blackjacks. The bet comes back."),
        ("K 9 9 K", "deal; stand", "a push, both have 19."),
        ("K 9 7 K", "deal; stand", "loses 10, 17 loses to 19."),
        ("K K 9 A", "deal", "loses 10, dealer blackjack."),
        (
            "K 6 9 K QH",
            "deal; stand",
            "draws the queen of hearts, and busts with 26.\nYour hand: wins 10, dealer busts.",
        ),
        ("K 9 6 K K", "deal; hit", "loses 10, 26 is over 21."),
        ("K K 6 9", "deal; surrender", "surrendered, and loses 5."),
        ("K A 9 K", "deal; insure", "Insurance wins 10."),
        ("K A 9 8", "deal; insure", "The dealer peeks: no blackjack.\nInsurance loses 5."),
        ("A 9 A 8 K 2", "deal; split", "First hand: wins 10, 21 beats 17.\nSecond hand: loses 10, 13 loses to 17."),
    ],
)
def test_a_result_has_its_reason_and_its_amount(cards, script, sentence):
    assert sentence in heard(Table(cards, script))


@pytest.mark.parametrize(
    ("table", "cards", "script", "sentence"),
    [
        ("spanish", "K 6 5 Q 6", "deal; hit", "Your hand: wins 10, 21 always wins."),
        ("spanish", "8S K 6S Q 7S", "deal; hit", "Your hand: spade 6-7-8 pays 3 to 1, and wins 30."),
        ("spanish", "2 K 3 Q 4 5 7", "deal; hit; hit; hit", "Your hand: five-card 21 pays 3 to 2, and wins 15."),
        ("spanish", "5 K 6 Q 2", "deal; double; surrender", "surrendered, and loses 10. The added 10 comes back."),
        ("strip charlie=5", "2 K 3 Q 2 4 3", "deal; hit; hit; hit", "Your hand: wins 10, 5-card Charlie."),
        ("free-bet", "K 6 Q K 6", "deal; stand", "and has 22.\nYour hand: a push, dealer has 22. The bet comes back."),
        ("free-bet", "5 9 6 9 9", "deal; double", "Ann doubles for free, and has 10 on the table."),
        ("free-bet", "9 K 9 8 K 8", "deal; split; stand; stand", "loses nothing, 17 loses to 18. The stake was free."),
        ("free-bet", "9 K 9 8 K 9", "deal; split; stand; stand", "Second hand: a push, both have 18.\n"),
        ("strip obo=true", "5 K 6 A 9", "deal; double", "loses 10, dealer blackjack. The added 10 comes back."),
        ("strip obo=true", "9 K 9 A K K", "deal; split; stand; stand", "loses nothing, dealer blackjack. The added 10"),
    ],
)
def test_an_unusual_result_is_told_by_its_reason(table, cards, script, sentence):
    assert sentence in heard(Table(cards, script, table))


def test_a_free_move_and_a_rescue_are_offered_as_what_they_are():
    fives, doubled = Table("5 9 5 K", "deal", "free-bet").view, Table("5 K 6 Q 2", "deal; double", "spanish").view
    assert words.question(fives) == "Split for free, double for free, hit or stand?"
    assert words.question(doubled) == "Stand or surrender to rescue the double?"
    assert [words.move_name(fives, move) for move in (Move.DOUBLE, Move.SURRENDER)] == ["free double", "surrender"]
    assert words.move_name(doubled, Move.SURRENDER) == "rescue"
    hands = Table("8 6 8 K 3 9 7", "deal; split; double", "free-bet").view.seat.hands
    assert [words.stake(hand) for hand in hands] == ["10 + 10 free", "10 free"]


@pytest.mark.parametrize("why", Reason)
def test_every_reason_has_words_that_fit_under_a_hand(why):
    view = Table("K 9 7 K", "deal; stand").view
    assert 0 < len(words.reason(view, replace(view.hand, reason=why))) <= 16


def test_the_rules_page_begins_with_what_is_unusual():
    headings = [heading for heading, _ in rules_page(rules_of("free-bet"))]
    assert headings[:4] == ["Dealer's 22", "Free double", "Free split", "The aim"]


def test_the_question_asks_about_a_split_and_then_a_double():
    assert words.question(Table("8 9 8 K", "deal").view) == "Split, double, hit, stand or surrender?"


def test_looking_tells_the_whole_table():
    played = Table("KS 8S AS 6S 8H 9S 2D", "bet 1", "strip peek=false", [100, 100])
    assert words.table(played.view) == ["Ann bets 11.", "Bob bets 10."]
    assert words.table(played.play("deal; deal; insure; decline; surrender; split").view) == [
        "Ann: king of spades and 6 of spades, making 16. Bet 11, surrendered.",
        "Bob, first hand: 8 of spades and 2 of diamonds, making 10. Bet 10.",
        "Bob, second hand: 8 of hearts, waiting for a card. Bet 10.",
        "Ann has 5.50 on insurance.",
        "The dealer shows the ace of spades.",
    ]
    assert words.situation(played.view) == "Bob, first hand: 10 against an ace."


@pytest.mark.parametrize("seed", range(20))
def test_any_round_reads_aloud_with_every_card_named_once(seed):
    pick, played = random.Random(seed), Table(balances=[500] * (1 + seed % 5))
    played.game, _ = blackjack.sit(random_rules(pick), list(played.start.items()), played.game.chance.seeded(seed))
    while played.view.phase != "settled":
        played.game, events = blackjack.apply(played.game, random_command(pick, played.view))
        played.events += events
    text = heard(played)
    assert all(re.fullmatch(r"[A-Z0-9][-A-Za-z0-9 ,.:']*\.", line) for line in text.splitlines())
    assert sorted(re.findall(r"\w+ of (?!a )\w+", text)) == sorted(map(words.card_name, played.game.round.cards))
    assert all(len(words.reason(played.view, hand)) <= 16 for seat in played.view.seats for hand in seat.hands)


@pytest.mark.parametrize("setting", Rules.SETTINGS, ids=lambda setting: setting.key)
def test_every_setting_shows_on_the_rules_page(setting):
    base = "strip min_bet=1 peek=false" if setting.unusual else "strip min_bet=1"
    variants = [rules_of(f"{base} {setting.key}={step}") for step in setting.steps]
    assert len({str(rules_page(rules)) for rules in variants}) == len(variants)
    assert not setting.unusual or len({summary(rules) for rules in variants}) == len(variants)
    assert all(len(line) <= 19 for rules in variants for line in placard(rules))


@pytest.mark.parametrize(
    ("table", "sign"),
    [("coconut", "Bets from 5"), ("strip", "Bets 10 to 5,000"), ("strip max_bet=10", "Every bet is 10")],
)
def test_the_sign_gives_the_limits(table, sign):
    assert placard(rules_of(table))[0] == sign


def test_the_felt_is_lettered_from_the_settings():
    assert lettering(rules_of("coconut blackjack_pays=6:5 dealer=h17")) == [
        "BLACKJACK PAYS 6 TO 5",
        "DEALER HITS SOFT 17",
    ]
