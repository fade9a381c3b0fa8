"""The unusual settings, by example. Cards go: player, upcard, player, hole card, draws."""

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.options import Options, options
from casino_tui.blackjack.payout import DEALER_ENDS, pays
from casino_tui.errors import Refused
from tests.support.blackjack import Table, rules_of

ROUNDS = {
    "7:5 is exact": ("strip blackjack_pays=7:5", "A 9 K 7", "bet 3; deal", 18.2),
    "a Charlie ends the hand and beats a 20": ("strip charlie=5", "2 K 3 Q 2 4 3", "deal; hit; hit; hit", 10),
    "a fifth card that busts is no Charlie": ("strip charlie=5", "2 K 3 7 4 5 K", "deal; hit; hit; hit", -10),
    "a Charlie loses to a dealer blackjack": (
        "strip peek=false surrender=false charlie=4",
        "2 K 3 A 4 5",
        "deal; hit; hit",
        -10,
    ),
    "a double can make a Charlie": ("strip dan=true charlie=4", "2 K 3 Q 4 2", "deal; hit; double", 20),
    "the dealer does not draw against a Charlie": (
        "strip charlie=4",
        "2 6 3 K 2 4 A 9 K 8",
        "deal; hit; hit; again; deal",
        25,
    ),
    "a dealer's 22 pushes a 20": ("strip dealer=h17 dealer_22=push", "K 6 Q K 6", "deal; stand", 0),
    "a dealer's 23 is still a bust": ("strip dealer=h17 dealer_22=push", "K 6 3 K 7", "deal; stand", 10),
    "a dealer's 22 neither saves a bust hand nor stops a Charlie": (
        "strip dealer_22=push charlie=4",
        "8 6 8 K 8 2 3 2 7 K K 6",
        "deal; split; split; hit; hit; hit; stand",
        0,
    ),
    "a 21 beats a blackjack that was not peeked for": (
        "strip peek=false twenty_one_wins=true",
        "5 K 6 A K",
        "deal; double",
        20,
    ),
    "spanish: a blackjack beats a blackjack": ("spanish", "A K Q A", "deal", 15),
    "spanish: a 21 wins, and the dealer does not draw": ("spanish", "K 6 5 Q 6 A 9 K 8", "deal; hit; again; deal", 25),
    "spanish: a five-card 21 pays 3:2": ("spanish", "2 K 3 Q 4 5 7", "deal; hit; hit; hit", 15),
    "spanish: a seven-card 21 pays 3:1": ("spanish", "2 K 3 Q 2 3 2 4 5", "deal; hit; hit; hit; hit; hit", 30),
    "spanish: 6-7-8 in mixed suits pays 3:2": ("spanish", "8S KD 6S QD 7H", "deal; hit", 15),
    "spanish: 7-7-7 in hearts pays 2:1, and no more against a 7": ("spanish", "7H 7H 7H QD 7H", "deal; hit", 20),
    "spanish: 6-7-8 in spades pays 3:1 on a split hand": (
        "spanish",
        "8S KD 8H QD 6S 7S JC",
        "deal; split; hit; stand",
        20,
    ),
    "spanish: a doubled 21 earns no bonus": ("spanish", "2 K 3 Q 2 4 K", "deal; hit; hit; double", 20),
    "a bonus needs a win": ("strip bonuses=true", "6S KD 7S 5D 8S 6C", "deal; hit", 0),
    "double_on goes by the total after the hit": (
        "strip double_on=10-11 dan=true",
        "2 K 4 8 3 2 9",
        "deal; !double; hit; !double; hit; double",
        20,
    ),
    "spanish: a rescue loses the first bet alone": (
        "spanish",
        "5 K 6 Q 2",
        "deal; double; !hit; !double; surrender",
        -10,
    ),
    "spanish: a double that busts cannot be rescued": ("spanish", "K 5 3 Q K", "deal; double", -20),
    "a rescue on a split hand, where there is no surrender": (
        "strip rescue=true surrender=false",
        "8 K 8 9 3 2 2 K",
        "deal; !surrender; split; double; surrender; !surrender; double; stand",
        10,
    ),
    "free-bet: a free double that loses costs the first bet": ("free-bet", "5 K 4 Q 2", "deal; double", -10),
    "free-bet: a soft double is paid for": ("free-bet", "A 6 8 K 5 4", "deal; double", -20),
    "free-bet: the later hand has the free stake": ("free-bet", "9 K 9 8 K 8", "deal; split; stand; stand", 10),
    "free-bet: a push hands back a paid double, and not the free stake": (
        "free-bet",
        "7 6 7 K K A 2 6",
        "deal; split; stand; double",
        0,
    ),
    "original bets only: a bust split hand and a double come back": (
        "strip obo=true",
        "8 K 8 A 7 K 3 9",
        "deal; split; hit; double",
        -10,
    ),
    "original bets only: a 21 in three cards takes everything": ("strip obo=true", "5 K 6 5 9 6", "deal; double", -20),
    "a free hand wins a bonus": ("free-bet bonuses=true", "7H K 7S Q K 7S 7S", "deal; split; stand; hit", 20),
    "a rescued free hand costs nothing": (
        "free-bet rescue=true",
        "8 K 8 7 9 4 2",
        "deal; split; stand; double; surrender",
        0,
    ),
    "a rescued free double costs the bet": ("free-bet rescue=true", "5 K 6 7 2", "deal; double; surrender", -10),
    "a double on three cards is paid for": ("free-bet dan=true", "2 K 3 Q 5 2", "deal; hit; double", -20),
    "a raised 21 earns no bonus": ("coconut bonuses=true", "6 K 7 Q 8", "deal; double 10; hit", 15),
    "a raise comes back from a dealer blackjack": ("coconut obo=true", "K K K A", "deal; double 7; stand", -5),
}


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round(name):
    table, cards, script, net = ROUNDS[name]
    assert Table(cards, script, table).nets == [net]


def test_a_free_stake_needs_no_coconuts_and_a_paid_one_does():
    assert Table("5 9 6 9 9", "deal; double", "free-bet", [10]).nets == [20]
    assert Table("9 9 9 9 K K", "deal; split; stand; stand", "free-bet", [10]).nets == [20]
    assert Table("K 6 Q K 6", "deal", "free-bet", [10]).legal == "hit stand"


def test_a_spanish_shoe_has_no_tens_and_gives_a_court_card_for_one():
    played = Table("T 9 TH 9 KH QH", "deal", "spanish decks=1")
    assert played.view.hand.cards[1] == "JH"
    assert played.view.hand.total.points == 20
    assert len(played.game.shoe) == 44
    assert not any(card[0] == "T" for card in played.game.shoe)


def test_another_kind_of_deck_is_another_shoe():
    settled = Table("K 9 9 8", "deal; stand").game
    game, _ = blackjack.sit(rules_of("spanish"), [("Ann", 100_000)], settled)
    assert len(game.shoe) == 6 * 48


@pytest.mark.parametrize(
    ("table", "both"),
    [
        ("coconut double_any_cards=true", "double_any_cards.*double=raise"),
        ("coconut rescue=true", "rescue.*double=raise"),
        ("coconut free_doubles=true", "free_doubles.*double=raise"),
        ("strip original_bets_only=true", "original_bets_only.*peek=true"),
        ("strip obo=true twenty_one_wins=true", "original_bets_only.*twenty_one_wins=true"),
        ("strip obo=true rescue=true", "original_bets_only.*rescue=true"),
    ],
)
def test_settings_that_make_no_game_are_refused_by_both_names(table, both):
    with pytest.raises(Refused, match=both):
        rules_of(table)


def test_the_rules_can_be_asked_with_no_game():
    rules, fives = rules_of("free-bet"), Holding((5, 5))
    assert options(rules, fives, 6) == Options(hit=True, double=Stake.FREE, split=Stake.FREE)
    doubled = Holding((5, 5, 8), double=Stake.FREE)
    assert not any(options(rules, doubled, 6))
    gains = {end: pay.gain() for end, pay in zip(DEALER_ENDS, pays(rules, doubled), strict=True)}
    assert [gains[end] for end in (17, 18, 19, 22, 23)] == [2, 0, -1, 0, 2]
