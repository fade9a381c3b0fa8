import pytest

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.coach.advice import advise
from casino_tui.coach.departure import departure
from casino_tui.coach.situation import situation
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT, MAX_AMOUNT
from casino_tui.words.blackjack.advice import coconuts, hint, mistake, percent, why, worth
from tests.support.odds import dealt, table

RICH = (24, 14, 14, 14, 14, 14, 24, 24, 24, 96)


def asked(cards, upcard, name="strip", shoe=None, standard=Standard.BASIC, bet=10 * COCONUT):
    view = situation(table(name), cards, upcard, shoe, bet)
    return view, advise(view, standard)


@pytest.mark.parametrize(
    ("cards", "upcard", "sentence"),
    [
        ("T6", "6", "The dealer busts 42% of the time, and a hit would bust you 61% of the time."),
        ("T6", "7", "Standing wins only 26% of the time, so a hit is worth its 61% risk of busting."),
        ("53", "7", "A hit cannot bust, and standing wins only 26% of the time."),
        ("T6", "T", "Playing on loses 53.5% of the bet on average, and surrender only half."),
        ("65", "6", "The dealer busts 42% of the time, and one card at twice the bet is worth 3.41 more than hitting."),
    ],
)
def test_why_gives_the_numbers(cards, upcard, sentence):
    assert why(*asked(cards, upcard)) == sentence


def test_why_owns_up_when_the_chart_is_not_the_best():
    assert why(*asked("T2", "3", shoe=RICH)).startswith("The chart says hit, though for the cards seen standing is 0.")


def test_why_names_the_index():
    sentence = why(*asked("T2", "3", shoe=RICH, standard=Standard.COUNT))
    assert sentence == "The true count is +10, and here Hi-Lo says stand from +2 up."


def test_why_for_insurance():
    view = dealt(table(), "9 A 7 5").view
    sentence = why(view, advise(view, Standard.BASIC))
    assert sentence == "The dealer has blackjack 31.1% of the time, and insurance breaks even at 33.3%."


@pytest.mark.parametrize("cards", ["88", "65", "TT"])
def test_why_stays_short_at_the_largest_bet(cards):
    assert len(why(*asked(cards, "7", bet=MAX_AMOUNT))) <= 110


def test_a_mistake_has_its_cost_and_the_right_play():
    view, advice = asked("T6", "T")
    sentence = "Standing costs 0.41 coconuts on average: the chart says surrender."
    assert mistake(view, advice, Command(Move.STAND)) == sentence
    assert mistake(view, advice, advice.best) == ""


@pytest.mark.parametrize("standard", Standard)
@pytest.mark.parametrize(
    ("cards", "move", "start"),
    [
        ("TT", Move.STAND, "Standing was right. At this table you could have raised first: to double by 20 gains 14."),
        (
            "TT",
            Move.DOUBLE,
            "Doubling was right. At this table you could have raised by more: to double by 20 gains 7.",
        ),
        ("65", Move.HIT, "Hitting was right. At this table you could have raised first"),
        ("65", Move.STAND, "Standing costs "),
        ("TT", Move.HIT, "Hitting costs "),
        ("TT", Move.SPLIT, "Splitting costs "),
        ("T3", Move.DOUBLE, "Doubling costs "),
    ],
)
def test_a_missed_raise_is_told_apart_from_a_wrong_play(standard, cards, move, start):
    assert mistake(*asked(cards, "6", "coconut", standard=standard), Command(move)).startswith(start)


@pytest.mark.parametrize(
    ("name", "cards", "upcard", "taught", "rule"),
    [
        ("coconut", "88", "T", Move.SPLIT, "the dealer does not peek"),
        ("coconut", "22", "2", Move.SPLIT, "you cannot double after a split"),
        ("coconut", "99", "6", Move.SPLIT, "a double is a raise"),
        ("downtown", "65", "A", Move.HIT, "the dealer hits a soft 17"),
        ("spanish", "T2", "4", Move.STAND, "the deck has no 10s"),
        ("free-bet", "54", "T", Move.HIT, "the house pays for doubles"),
    ],
)
def test_a_play_that_is_right_at_strip_is_faulted_with_the_rule_that_changes_it(name, cards, upcard, taught, rule):
    view, advice = asked(cards, upcard, name)
    assert f"is right at strip, but here {rule}" in mistake(
        view, advice, Command(taught), departure(view, advice, STRIP, taught)
    )
    assert f"is right at strip, but here {rule}" in hint(view, advice, departure(view, advice, STRIP))[2]


def test_nothing_is_said_of_strip_where_it_agrees_or_its_play_was_not_made():
    assert departure(*asked("T6", "7", "spanish"), STRIP) is None
    assert departure(*asked("TT", "6", "coconut"), STRIP) is None
    assert departure(*asked("88", "T", "coconut"), STRIP, Move.STAND) is None


@pytest.mark.parametrize(
    ("name", "cards", "upcard", "made", "said"),
    [
        ("downtown", "65", "A", Move.DOUBLE, "Doubling is right at downtown, but here the dealer stands on every 17."),
        ("coconut", "T5", "T", Move.HIT, "Hitting is right at coconut, but here you can surrender."),
        ("coconut", "TT", "6", Move.DOUBLE, "Doubling is right at coconut, but here a double gets just one card."),
        ("spanish", "94", "4", Move.HIT, "Hitting is right at spanish, but here the deck has its 10s."),
        ("free-bet", "54", "T", Move.DOUBLE, "Doubling is right at free-bet, but here you pay for your own doubles."),
    ],
)
def test_one_who_was_taught_elsewhere_is_told_why_strip_differs(name, cards, upcard, made, said):
    view, advice = asked(cards, upcard)
    assert mistake(view, advice, Command(made), departure(view, advice, table(name), made)).endswith(said)


def test_a_rescue_is_not_set_against_the_course():
    view = dealt(table("spanish"), "6 Q 5 9 4", Move.DOUBLE).view
    advice = advise(view, Standard.BASIC)
    assert (hint(view, advice)[0], departure(view, advice, STRIP)) == ("The coach says rescue.", None)


def test_a_raise_that_was_taught_is_not_brought_up_before_a_plain_stand():
    assert departure(*asked("TT", "6"), table("coconut")) is None


def test_a_hint_says_what_to_type():
    first, _, values = hint(*asked("TT", "6", "coconut"))
    assert first == "The coach says double by 20, then stand: type double 20."
    assert values.startswith("On average, double by 20 gains 21.08; stand gains 7.03; split gains ")


def test_small_and_large_numbers():
    assert [worth(each) for each in (68.4, -0.2, -1_250_000)] == ["+0.68", "+0.00", "-12,500"]
    assert [coconuts(each) for each in (-68.4, 0.2)] == ["0.68", "under 0.01"]
    assert [percent(each) for each in (0, 0.001, 0.424, 0.999, 1)] == ["0%", "1%", "42%", "99%", "100%"]


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "sentence"),
    [
        ("spanish", "6 4 8 9", "", "Standing wins only 36% of the time, and a 7 would make a 21 that pays a bonus."),
        ("spanish", "6 Q 5 9 4", "double", "so it is cheaper to take the double back."),
        ("spanish", "6 5 5 9 4", "double", "which is too often to give the hand up."),
        (
            "free-bet",
            "5 6 4 9",
            "",
            "The house puts up the stake for this double, which is worth 4.25 more than hitting.",
        ),
        ("free-bet", "7 9 7 9 K K", "split stand", "A free stake cannot be lost, so only a win counts"),
        (
            "strip charlie=4",
            "2 6 3 9 8",
            "hit",
            "One more card makes a Charlie 61% of the time, and standing wins 42%.",
        ),
    ],
)
def test_why_knows_the_unusual_rules(rules, cards, moves, sentence):
    view = dealt(table(rules), cards, *map(Move, moves.split())).view
    assert sentence in why(view, advise(view, Standard.PERFECT))
