from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from casino_tui.practice.schedule import MASTERED, Progress

TOPICS = [str(number) for number in range(100)]


def drilled(progress, turns, seed, costs=None, topics=TOPICS):
    """The topics asked of a player who is right, except on those in `costs`."""
    chance, asked = Random(seed), []
    for _ in range(turns):
        asked.append(progress.next_topic(topics, chance, asked[-1] if asked else None))
        progress = progress.answered(asked[-1], (costs or {}).get(asked[-1]))
    return asked, progress


def wait_after(cost):
    """How many other questions come, on average, before a topic that was answered at this cost. 60 at most."""
    return mean([*drilled(Progress().answered("0", cost), 60, seed)[0], "0"].index("0") for seed in range(15))


def test_a_missed_hand_comes_back_sooner_and_a_costly_one_soonest():
    costly, cheap, right = wait_after(0.5), wait_after(0.005), wait_after(None)
    assert 2 <= costly < 4 < cheap < 8
    assert right >= 30


def test_a_hand_comes_back_for_as_long_as_it_is_missed():
    asked, progress = drilled(Progress().answered("7", 0.2), 200, 1, {"7": 0.2})
    (first, often), (_, next_most) = Counter(asked).most_common(2)
    assert (first, progress.level("7")) == ("7", 0)
    assert often > 5 * next_most


def test_three_right_answers_master_a_missed_hand_and_another_miss_undoes_it():
    progress = Progress().answered("0", 0.3)
    for _ in range(MASTERED):
        assert progress.missed(TOPICS) == ("0",)
        progress = progress.answered("0", None)
    assert (progress.level("0"), progress.missed(TOPICS)) == (MASTERED, ())
    assert progress.answered("0", 0.3).missed(TOPICS) == ("0",)
    assert (progress.asked, progress.right, progress.best_streak) == (4, 3, 3)


def test_one_lucky_guess_masters_nothing():
    assert Progress().answered("0", None).level("0") == MASTERED - 1


def test_misses_in_play_are_due_at_once_in_proportion_to_their_cost():
    progress = Progress().missed_in_play([("1", 0.2), ("2", 0.04), ("1", 0.2)], last_round=9)
    chance = Random(1)
    first = Counter(progress.next_topic(TOPICS, chance) for _ in range(2000))
    assert first["1"] / first["2"] == pytest.approx(8, rel=0.25)
    assert (first["1"] + first["2"]) / 2000 == pytest.approx(0.8, abs=0.04)


@pytest.mark.parametrize("count", [1, 2, 6, 100])
def test_a_player_who_is_right_masters_everything_without_a_repeat(count):
    asked, progress = drilled(Progress(), 3 * count, 2, topics=TOPICS[:count])
    assert {progress.level(topic) for topic in TOPICS[:count]} == {MASTERED}
    assert count == 1 or all(one != other for one, other in pairwise(asked))


def test_a_graded_course_starts_at_its_first_topic():
    assert Progress().answered("0", None).next_topic(TOPICS, Random(1), in_order=True) == "1"
