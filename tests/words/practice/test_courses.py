from dataclasses import replace

import pytest

from casino_tui.blackjack.rules import STRIP
from casino_tui.coach.counter import HI_LO_COUNTER, CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.craps import rules as dice
from casino_tui.odds.counting.systems import KO
from casino_tui.practice import blackjack, counting, craps
from casino_tui.tui.art.canvas import wrap
from casino_tui.words.practice import courses as words


def test_every_step_is_told_whole_in_the_smallest_window():
    for course, rows in (
        (blackjack.course(STRIP, "all", Standard.BASIC, HI_LO_COUNTER), 12),
        (craps.course(dice.STRIP), 17),
        (counting.course(STRIP, CardCounter(KO, 18), "steady"), 17),
    ):
        for step in course.steps:
            title, sentence, reason = words.teaching(course, step)
            assert len(title) <= 24 and len(wrap(sentence, 35) + wrap(reason, 35)) <= rows, title


def test_the_prices_shown_are_the_tables_own():
    course = craps.course(replace(dice.STRIP, field_12=3))
    assert ("Field 12", "3 to 1") in words.facts(course, course.step("middle"))[1]


@pytest.mark.parametrize(
    ("edge", "told"),
    [
        (0.0567, ("The house takes", "5.67%", "56.7")),
        (-0.1941, ("You win", "19.4%", "194")),
        (0.00001, ("The house takes", "0.00%", "under 0.1")),
    ],
)
def test_an_hour_is_a_hundred_hands_at_the_least_bet(edge, told):
    assert (words.taker(edge), words.percent(edge), words.an_hour(edge, STRIP)) == told
