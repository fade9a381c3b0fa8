from itertools import islice
from random import Random

import pytest

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Move
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.money import COCONUT
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.pricing import Pricer
from casino_tui.practice import payouts
from casino_tui.practice.course import Goal, Kind
from casino_tui.practice.pupil import COURSES, Pupil
from casino_tui.practice.schedule import Progress
from casino_tui.practice.strategy import CELLS
from casino_tui.store import drills as saved
from tests.support.casino import opened, released, sql


@pytest.fixture
def casino(home):
    with opened(home) as casino:
        yield casino


def taking(casino, name="blackjack", table="strip"):
    pupil = Pupil(casino, Random(1))
    pupil.choose_table(name, table)
    course = pupil.course(name)[1]()
    pupil.credit(course)
    return pupil, course


def asked(pupil, course, step, count):
    question = None
    for drill in islice(pupil.turns(course, step), count):
        yield (question := pupil.question_maker(drill, question)())


@pytest.mark.parametrize(
    ("answers", "left"), [("", 6), ("yyyyy", 1), ("yyyyyy", 0), ("n", 10), ("n" + "y" * 10, 0), ("y" * 5 + "nyyyyn", 3)]
)
def test_a_clean_start_passes_quickly_and_a_miss_asks_for_more(answers, left):
    assert Goal(6, 10).left([each == "y" for each in answers]) == left


@pytest.mark.parametrize(("misses", "met"), [(2, True), (3, False)])
def test_an_exam_has_a_set_length_and_allows_a_few_slips(misses, met):
    answers = [False] * misses + [True] * (30 - misses)
    assert (Goal(30, 30, 2).left(answers), Goal(30, 30, 2).met(answers)) == (0, met)


@pytest.mark.parametrize(
    "table",
    ["strip", "coconut", *(pytest.param(it, marks=pytest.mark.thorough) for it in ("europe", "spanish", "free-bet"))],
)
def test_no_hand_is_asked_before_its_play_is_taught_and_no_taught_play_is_faulted(casino, table):
    pupil, course = taking(casino, table=table)
    taught = {}
    for step in filter(lambda step: step.block, course.steps):
        taught |= step.block.cells
        questions = list(asked(pupil, course, step, 10))
        assert CELLS[questions[0].topic] in step.block.cells
        for question in questions:
            cell, total = CELLS[question.topic], question.view.hand.total.points
            letters = taught.get(cell, "S" if total >= 17 or question.view.hand.doubled else "H").upper()
            assert {Move.SPLIT: "P", Move.SURRENDER: "R"}.get(
                question.right, question.right[0].upper()
            ) in letters or any(map(str.isdigit, letters)), (step.name, question.topic)
            assert question.cost(question.right) is None
        pupil.finish(course, step)
    chart = basic_chart(course.rules)
    for question in asked(pupil, course, course.step("exam"), 30):
        view = question.view
        assert question.right is chart.play(view.hand.holding, value(view.dealer[0]), question.choices)


def test_a_step_taken_out_of_turn_asks_nothing_from_those_that_were_skipped(casino):
    pupil, course = taking(casino)
    first, second, third, fourth = course.numbered[:4]
    pupil.finish(course, first)
    cells = {CELLS[question.topic] for question in asked(pupil, course, fourth, 40)} - fourth.block.cells.keys()
    assert cells & first.block.cells.keys() and not cells & {*second.block.cells, *third.block.cells}


def test_the_figure_falls_with_each_step_to_the_charts_own_edge(casino):
    pupil, course = taking(casino)
    edges = [course.house_edge(pupil.standing(course))]
    for step in course.numbered[:-1]:
        pupil.finish(course, step)
        edges.append(course.house_edge(pupil.standing(course)))
    assert edges == sorted(edges, reverse=True) and edges[0] > 0.05
    assert edges[-1] == pytest.approx(0.0033, abs=0.0002)


def test_the_figure_is_that_of_the_chart_learnt_when_steps_are_skipped(casino):
    pupil, course = taking(casino)
    twelve = next(step for step in course.numbered if step.name.startswith("S hard 12"))
    pupil.finish(course, twelve)
    learnt = course.chart.chart_after(0).changed(twelve.block.cells)
    assert course.house_edge(pupil.standing(course)) == pytest.approx(Pricer(course.rules).edge(learnt), abs=1e-12)


def test_the_exam_asks_every_step_and_plain_hands_too(casino):
    pupil, course = taking(casino)
    cells = {CELLS[question.topic] for question in asked(pupil, course, course.step("exam"), 30)}
    assert all(cells & step.cells.keys() for step in course.chart.steps)
    assert len(cells.difference(*(step.cells for step in course.chart.steps))) >= 3


@pytest.mark.parametrize("table", ["strip", "crapless"])
def test_a_craps_step_keeps_its_sums_small(casino, table):
    pupil, course = taking(casino, "craps", table)
    assert max(it.stake.amount for step in course.numbered for it in asked(pupil, course, step, 200)) == 40 * COCONUT


def test_the_exam_passes_every_step_and_leads_to_the_card(casino):
    pupil, course = taking(casino)
    pupil.finish(course, course.step("exam"))
    standing = pupil.standing(course)
    assert (course.count_passed(standing), course.next_step(standing).kind) == (len(course.numbered), Kind.CARD)


def test_free_practice_asks_an_obvious_hand_once_it_has_been_missed(casino):
    def topics():
        pupil = Pupil(casino, Random(1))
        course = pupil.free_practice(None)
        return {question.topic for question in asked(pupil, course, course.steps[0], 6)}

    assert "hard 19 v 6" not in topics()
    missed = Progress().missed_in_play([("hard 19 v 6", 1.2)], 1)
    saved.save(casino.database, casino.party.lead.id, "strategy/strip", missed)
    assert "hard 19 v 6" in topics()


def test_a_course_is_offered_only_at_tables_that_suit_it(casino):
    pupil = Pupil(casino, Random(1))
    assert set(pupil.tables("blackjack")) == BLACKJACK.tables.keys()
    assert "spanish" not in pupil.tables("counting") and "coconut" not in pupil.tables("craps")
    assert taking(casino, "craps", "coconut")[1].rules == CRAPS.tables["strip"]


def test_an_unbalanced_count_is_asked_no_true_count(casino):
    casino.prefer(count="ko")
    pupil, course = taking(casino, "counting")
    kinds = [type(question).__name__ for question in asked(pupil, course, course.step("tray"), 4)]
    assert kinds == ["TrayQuestion", "BetQuestion"] * 2


@pytest.mark.parametrize("table", ["strip", "crapless"])
def test_the_craps_steps_cover_every_bet_of_one_part(casino, table):
    _, course = taking(casino, "craps", table)
    left = set(payouts.topics(course.rules)) - {topic for step in course.numbered for topic in step.drills[0].topics}
    assert len(course.numbered) == 4 and left <= {"Hop", "Horn", "Horn high", "Hi-lo", "World", "C and E"}


@pytest.mark.parametrize("file", ["version-1-rich", "version-2-rich"])
def test_every_drills_saved_progress_goes_on_in_a_step(home, file):
    released(home, file)
    with opened(home) as casino:
        pupil = Pupil(casino, Random(1))
        keys = {key for [key] in sql(home, "SELECT key FROM drills")} - {"setup"}
        in_steps = {drill.key for name in COURSES for step in pupil.course(name)[1]().steps for drill in step.drills}
        assert len(keys) >= 5 and keys <= in_steps
        assert {(pupil.progress(key).asked, pupil.progress(key).right) for key in keys} == {(3, 2)}


def test_what_was_mastered_in_a_drill_passes_its_step(casino):
    progress = Progress()
    for topic in ("Odds 6, 8", "Odds 5, 9", "Odds 4, 10", "Place 6, 8") * 2:
        progress = progress.answered(topic, None)
    saved.save(casino.database, casino.party.lead.id, "payouts", progress)
    pupil, course = taking(casino, "craps")
    assert pupil.standing(course).passed == ("odds",)
