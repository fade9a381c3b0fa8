"""The record at the tables whose rules are furthest from plain blackjack."""

import csv
import json
import random

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.practice.pupil import Pupil
from casino_tui.record.accuracy import accuracy
from casino_tui.record.fairness import fairness
from tests.support.casino import opened, play
from tests.support.lines import printed
from tests.support.odds import at_random
from tests.support.record import graded, play_blackjack, practising

TABLES = ["spanish", "free-bet"]


@pytest.mark.parametrize("table", TABLES)
def test_best_play_has_no_mistakes_and_expects_the_tables_edge(table):
    rules = BLACKJACK.tables[table]
    with practising() as casino:
        play_blackjack(casino, lambda view: advise(view, Standard.PERFECT).best, 1, table)
        assert graded(casino).expected == pytest.approx(-BLACKJACK.house_edge(rules) * rules.min_bet, rel=0.02)
        play_blackjack(casino, lambda view: advise(view, Standard.PERFECT).best, 30, table)
        found = graded(casino)
    assert (found.rounds, found.unreadable, found.mistakes) == (31, 0, 0)


@pytest.mark.parametrize("table", TABLES)
def test_any_play_is_read_back_graded_exported_and_drilled(home, table):
    with opened(home, balance=100_000, cards="8 6 8 K 3") as casino:
        play_blackjack(casino, at_random(random.Random(1)), 40, table)
        net = casino.party.lead.balance / 100 - 100_000
        pupil = Pupil(casino, random.Random(1))
        course = pupil.free_practice(None)
        pupil.add_misses(course.rules, pupil.misses_finder(course.rules, lambda: False)())
        assert pupil.question_maker(course.steps[0].drills[0])().topic
    stats, rows = json.loads(printed("stats --json")), list(csv.DictReader(printed("history --csv").splitlines()))
    assert (stats["rounds"], stats["unreadable"], stats["net"]) == (40, 0, net)
    assert sum(float(row["perfect_cost"]) for row in rows) == pytest.approx(-stats["mistakes"], abs=0.01)
    assert {row["running_count"] for row in rows} == {""}
    assert "Costliest" in printed("stats")
    assert not unbalanced(home)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "row"),
    [
        ("free-bet", "8 6 8 K 9 2", "split; stand; stand", "free hard 10"),
        ("spanish", "6 K 5 9 2", "double; stand", "doubled 13"),
    ],
)
def test_a_free_or_doubled_hand_is_missed_in_a_row_of_its_own(home, table, cards, moves, row):
    with opened(home, cards=cards) as casino:
        play(casino.sit(BLACKJACK, table), f"deal; {moves}")
        graded(casino)
        assert row in [leak.row.name for leak in accuracy(casino.database, 1, Standard.BASIC).costliest]


def test_giving_up_a_doubled_hand_is_called_a_rescue(home):
    with opened(home, cards="6 K 5 9 2") as casino:
        play(casino.sit(BLACKJACK, "spanish"), "deal; double; stand")
    assert "rescue, not stand" in printed("stats")


def test_a_dealers_22_is_a_bust_though_it_pushes(home):
    with opened(home, cards="K 6 Q K 6") as casino:
        play(casino.sit(BLACKJACK, "free-bet"), "deal; stand")
        assert graded(casino).net == 0
        busts = fairness(casino.database, 1).busts
    assert (busts.trials, busts.seen, busts.expected) == (1, 1, pytest.approx(0.44, abs=0.01))
