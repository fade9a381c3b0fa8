from random import Random

import pytest

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.casino.games import CRAPS
from casino_tui.coach.counter import CardCounter
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import BETS
from casino_tui.craps.settle import decide
from casino_tui.craps.view import Marks, Stake
from casino_tui.odds.counting.ramp import usual_ramp
from casino_tui.odds.counting.systems import HI_LO, OMEGA_II
from casino_tui.practice import counts, indices, payouts, trays
from casino_tui.tui.art.canvas import wrap
from casino_tui.words.practice import drills as words


def payout(name, stake, dice, paid):
    ratio = decide(craps.STRIP, BETS[name], Marks(5), dice).ratio
    return payouts.PayoutQuestion("", (), paid * 100, BETS[name], Stake(stake * 100), 5, dice, ratio)


def test_a_payout_is_asked_as_a_dealer_would():
    assert words.asking(payout("place-8", 18, (5, 3), 21)) == "18 on the place 8 wins: what is paid?"


@pytest.mark.parametrize(
    ("question", "working"),
    [
        (payout("place-8", 18, (5, 3), 21), "Place 8 pays 7 to 6: 18 is 3 units of 6, and 3 x 7 = 21."),
        (payout("place-8", 25, (5, 3), 29), "25 x 7/6 = 29.17, rounded down to 29."),
        (payout("buy-4", 40, (1, 3), 78), "40 x 2 = 80. Take off 2 vig: 5% of the stake"),
        (payout("pass-odds", 30, (2, 3), 45), "Pass odds pay 3 to 2 on the 5"),
        (payout("horn-high-11", 10, (5, 6), 54), "two parts pay 15 to 1, which is 60. Take off the other 6"),
        (
            payout("horn", 8, (6, 6), 54),
            "4 parts of 2. On a 12, one part pays 30 to 1, which is 60. Take off the other 6",
        ),
    ],
)
def test_a_missed_payout_is_worked_out(question, working):
    assert working in words.correction(question, 100)[1]


def test_a_negative_true_count_rounds_away_from_zero():
    tray = trays.TrueCountQuestion("", (), -2, trays.Tray(STRIP, OMEGA_II, usual_ramp(STRIP, OMEGA_II), 104, -5))
    assert words.correction(tray, -1)[1].endswith("2 of 6 decks, leaving 4: -5 / 4 = -1.25, rounded down to -2.")


def test_a_missed_index_play_gives_the_rule():
    question = indices.ask(STRIP, HI_LO, CardCounter().indices(STRIP), "T,T v 5 split", Random(1))
    assert "10,10 v 5: split from +5 up, and below that stand." in words.correction(question, Move.HIT)[1]


def test_every_sentence_fits_the_smallest_window():
    chance = Random(1)
    questions = [
        payouts.ask(rules, it, chance)
        for rules in (craps.STRIP, CRAPS.tables["downtown"])
        for it in payouts.topics(rules) * 9
    ]
    learnt, ramp = CardCounter().indices(STRIP), usual_ramp(STRIP, HI_LO)
    questions += [indices.ask(STRIP, HI_LO, learnt, topic, chance) for topic in indices.plays(learnt)]
    depths = [trays.ask_depth(STRIP, HI_LO, ramp, topic, chance) for topic in trays.trays(STRIP)]
    questions += [ask(depth, chance) for depth in depths for ask in (trays.ask_true_count, trays.ask_bet)]
    questions += [*depths, counts.ask_deck(OMEGA_II, "singly", chance)]
    for question in questions:
        verdict, reason = words.correction(question, next(it for it in question.choices if it != question.right))
        assert max(map(len, (verdict, words.asking(question), words.praise(question, question.right)))) <= 76
        assert len(wrap(reason, 78)) <= 2
