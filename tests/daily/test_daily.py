import hashlib
import json
from datetime import date, timedelta

import pytest

from casino_tui.blackjack import shoe
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.coach.appraisal import appraise
from casino_tui.daily.hands import HANDS, shuffles
from casino_tui.daily.score import Day, Grade, Mistake, PlayedHand, day_row, past_days, saved_day, streak
from casino_tui.daily.sitting import DailySitting
from casino_tui.errors import Refused
from casino_tui.words.daily.sentences import to_share
from tests.support.casino import balances, opened, sql
from tests.support.clock import set_today
from tests.support.lines import answers, printed, said

DAY = date(2026, 3, 1)
STANDING = "; ".join(["deal; decline; stand"] * HANDS)


def shoes(day):
    return [shoe.shuffled(6, chance)[0] for chance in shuffles(day)]


def play_hands(daily, choose, count=HANDS):
    for _ in range(count):
        daily.do(Command(Move.DEAL))
        while daily.view.in_play:
            daily.do(choose(daily.view))


def best(view):
    return appraise(view).perfect


def standing(view):
    return Command(Move.STAND if Move.STAND in legal_moves(view) else Move.DECLINE)


def test_no_release_changes_a_day():
    assert [" ".join(cards[:5]) for cards in shoes(DAY)[:3]] == ["7D JC 8C 6D 4D", "8S 2D 6S 4S TH", "5C 3S 7H JC JD"]
    week = [shoes(DAY + timedelta(days)) for days in range(0, 3500, 500)]
    assert hashlib.sha256(json.dumps(week).encode()).hexdigest()[:16] == "6661e7a6fe8fb168"


@pytest.mark.parametrize("days", range(3))
def test_every_hand_has_a_shoe_of_its_own_and_a_decision(home, days):
    day = DAY + timedelta(days)
    assert len({cards[3:] for cards in shoes(day)}) == len({cards[:3] for cards in shoes(day)}) == HANDS
    decided = set()
    with opened(home) as casino:
        daily = DailySitting(casino, day)
        play_hands(daily, lambda view: decided.add((daily.number, view.phase)) or standing(view))
    assert {number for number, phase in decided if phase == "playing"} == set(range(1, HANDS + 1))


def test_the_best_play_gives_up_nothing_and_is_the_yardstick_for_any_other(home):
    with opened(home, "Ann") as first, opened(home, "Bob") as second:
        play_hands(ann := DailySitting(first, DAY), best)
        play_hands(bob := DailySitting(second, DAY), standing)
        assert (ann.day.given_up, {hand.grade for hand in ann.day.hands}) == (0, {Grade.PERFECT})
        assert [hand.best_net for hand in bob.day.hands] == [hand.net for hand in ann.day.hands]
        assert bob.day.given_up > 20_00
        assert balances(first) == {"Ann": 1000, "Bob": 1000}
    assert sql(home, "SELECT count(*) FROM rounds") == [(0,)]


def test_the_first_try_resumes_in_mid_hand_and_is_the_one_that_counts(home):
    with opened(home) as casino:
        play_hands(daily := DailySitting(casino, DAY), standing, 3)
        daily.do(Command(Move.DEAL))
    with opened(home) as casino:
        back = DailySitting(casino, DAY)
        assert (back.resumed, back.view, back.number) == (True, daily.view, 4)
        while back.view.in_play:
            back.do(standing(back.view))
        play_hands(back, standing, HANDS - 4)
        with pytest.raises(Refused, match="last"):
            back.do(Command(Move.DEAL))
        play_hands(second := DailySitting(casino, DAY), best)
        assert (second.counts, second.day.given_up) == (False, 0)
        assert past_days(casino) == [saved_day(casino, DAY)] == [back.day]


def test_a_stale_window_cannot_play_a_hand_again(home):
    with opened(home) as casino:
        stale, other = DailySitting(casino, DAY), DailySitting(casino, DAY)
        play_hands(other, standing, 1)
        with pytest.raises(Refused, match="another window"):
            stale.do(Command(Move.DEAL))


def test_in_lines_it_has_blackjacks_json_and_a_score():
    first, *later = answers(f"daily --date {DAY}", f"bet 5; deal; hint; {STANDING}")
    assert (first["phase"], first["table"], first["legal"]) == ("betting", "strip", ["deal"])
    assert [each["ok"] for each in later[:3]] == [False, True, False]
    assert later[1]["players"][0]["hands"][0]["cards"] == list(shoes(DAY)[0][0:3:2])
    score = later[-1]["daily"]
    assert (score["played"], score["counts"], score["given_up"] > 20, later[-1]["legal"]) == (HANDS, True, True, [])
    again = said(f"daily --date {DAY}", "deal; hint; rules; look; help")
    assert f"Your score is {score['given_up']:.2f}" in again
    assert "for practice" in again
    assert "no coach" not in again


def test_it_ends_with_the_hands_to_look_at_and_lines_for_a_friend():
    text = said(f"daily --date {DAY}", STANDING)
    assert "That gave up" in text
    assert "casino-tui Daily #60\n" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("daily --date 2026-02-30", "--date"),
        ("daily --table downtown", "same for everyone"),
        ("daily --cards A", "same for everyone"),
        ("daily --balance 5", "purse of its own"),
        ("daily --player Ann --player Bob", "one player"),
        ("craps --date 2026-03-01", "for the Daily"),
    ],
)
def test_what_would_change_the_day_is_refused(arguments, cause):
    assert cause in printed(f"play {arguments}", 2)


def test_a_day_to_come_is_practice_and_saves_nothing(home):
    tomorrow = date.today() + timedelta(1)
    with opened(home) as casino:
        play_hands(daily := DailySitting(casino, tomorrow), standing, 1)
        assert (daily.counts, len(daily.day.hands), past_days(casino)) == (False, 1, [])


@pytest.mark.parametrize(("day", "number"), [("2025-12-31", None), ("2026-01-01", 1), ("2027-01-01", 366)])
def test_days_are_numbered_from_the_start_of_2026(day, number):
    assert answers(f"daily --date {day}")[0]["daily"]["number"] == number


def hand(cost=0):
    return PlayedHand("9S", 0, 0, (Mistake(("TS", "6H"), Move.STAND, Move.HIT, cost),) if cost else ())


def test_each_hand_has_a_square_by_what_it_gave_up():
    day = Day(DAY, (hand(99), hand(100), *[hand()] * 18))
    squares = "🟨🟥🟩🟩🟩 🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩"
    assert to_share(day, 3, ascii=False) == f"casino-tui Daily #60\n{squares}\nScore 1.99 (0 is perfect), 3-day streak"
    assert to_share(day, 0, ascii=True).splitlines()[1:] == ["~x+++ +++++ +++++ +++++", "Score 1.99 (0 is perfect)"]


def test_in_ascii_nothing_else_is_printed_or_shared():
    assert said(f"daily --date {DAY} --ascii", STANDING).isascii()
    assert answers(f"daily --date {DAY} --ascii")[0]["daily"]["share"].isascii()


def test_a_streak_is_of_days_finished_on_the_day_and_lasts_through_the_next(monkeypatch):
    def streaks(today, day, typed=STANDING):
        set_today(monkeypatch, DAY + timedelta(today))
        first, *_, last = answers(f"daily --date {DAY + timedelta(day)}", typed)
        return first["daily"]["streak"], last["daily"]["streak"]

    assert streaks(0, 0) == (0, 1)
    assert streaks(1, 1) == (1, 2)
    assert streaks(2, 2, "deal") == (2, 2)
    assert streaks(3, 2, f"stand; {STANDING}") == (0, 0)
    assert streaks(3, 3) == (0, 1)


def test_days_finished_before_streaks_were_kept_count_as_on_time(home, monkeypatch):
    set_today(monkeypatch, DAY)
    with opened(home) as casino:
        for back in (1, 2, 4):
            day_row(casino, DAY - timedelta(back)).save(Day(DAY - timedelta(back), (hand(),) * HANDS))
        assert streak(casino, DAY) == 2
        play_hands(DailySitting(casino, DAY), standing)
        assert [streak(casino, DAY + timedelta(ahead)) for ahead in range(3)] == [3, 3, 0]


def test_surrender_and_insurance_are_explained_the_first_time_only():
    first, second = (said(f"daily --date {DAY + timedelta(ahead)}", STANDING) for ahead in range(2))
    for sentence in ("To surrender is", "Insurance is a side bet"):
        assert (first.count(sentence), second.count(sentence)) == (1, 0)
