import re
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from casino_tui.casino.games import BLACKJACK
from casino_tui.odds.rows import Row
from casino_tui.practice import blackjack, counts
from casino_tui.practice.bookmark import bookmark
from casino_tui.tui.practice import drill as drill_screen
from casino_tui.tui.practice.panels import answer_keys
from casino_tui.tui.practice.screen import PracticeScreen
from tests.support.screens import visit


async def dealt(v):
    """The question on screen, once the workers have brought it."""
    await v.rested()
    return v.app.screen.state.question


async def answer(v, right=True):
    question = await dealt(v)
    await v.press(next(key for key, it in answer_keys(question).items() if (question.cost(it) is None) == right))
    await v.rested()
    return question


async def choose(v, course, step):
    """From the room, put the cursor on a step."""
    await v.press(course)
    await v.rested()
    await v.press("home")
    for _ in range(30):
        if v.app.screen.position.step.name == step:
            return
        await v.press("down")
    pytest.fail(f"There is no step {step}.")


async def start(v, course, step):
    await choose(v, course, step)
    await v.press("enter enter")
    return await dealt(v)


async def pass_it(v):
    asked = []
    while v.screen == "drill":
        asked.append(await answer(v))
    return asked


def house_takes(v):
    """In coconuts an hour."""
    return float(re.search(r"([0-9]+\.[0-9]) coconuts", v.text)[1])


async def open_on(v, row, upcard, rules=None):
    """As the record does."""
    v.app.switch_screen(PracticeScreen(hand=(row, upcard, rules)))
    await v.until("What is the play?")


async def test_the_room_has_three_courses_and_only_counting_speaks_of_counts():
    async with visit("p") as v:
        await v.until("Double 11")
        assert "The lesson" in v.text and "Table Strip" in v.text and not re.search("Hi-Lo|Ramp|[0-9]/[0-9]", v.text)
        await v.press("c right")
        assert "What odds pay" in v.text and "Hi-Lo" not in v.text
        await v.press("right")
        await v.until("The running count")
        assert "System Hi-Lo" in v.text
        await v.press("escape")
        assert (v.screen, v.balance) == ("lobby", 1000)


async def test_the_course_goes_from_the_lesson_to_the_first_step_and_the_figure_falls():
    async with visit("p enter", saved=True) as v:
        assert v.screen == "step" and "Learn the game" in v.text
        await v.press("enter 5 enter enter s r h h s r s r h h r d r p s s r enter")
        await v.until("Step 1 of")
        before = house_takes(v)
        await v.press("enter")
        await dealt(v)
        assert v.offered.keys() & set("hsdpu") == set("hs")
        assert len(await pass_it(v)) == 6
        assert "6 of 6 right. That is worth 29" in v.text and house_takes(v) < before - 10
        await v.press("enter")
        assert "Step 2 of" in v.text
        assert (bookmark(v.casino).passed, bookmark(v.casino).taught_at) == (1, "strip")
    async with visit("p enter", saved=True) as v:
        await v.until("Step 2 of")
        assert v.balance == 1000


@pytest.mark.parametrize("course", "12")
async def test_the_moment_of_passing_plays_out_at_any_size(course):
    async with visit(f"p {course}", speed="fast") as v:
        await v.rested()
        await v.press("down down enter enter")
        await pass_it(v)
        for size in ((200, 55), (81, 60), (130, 24), (120, 34), (80, 24)):
            await v.resize(*size)
        while v.app.screen.page.passing < 1:
            await v.pilot.pause(0.05)
        assert "Next:" in v.text and "★" not in v.text


async def test_a_step_with_several_kinds_of_hand_shows_each_in_a_narrow_window():
    async with visit("p") as v:
        await choose(v, "1", "totals")
        await v.press("enter")
        assert "Hard" in v.text and "A,2" not in v.text
        await v.press("right")
        assert "A,2" in v.text


async def test_the_chart_keys_every_mark_and_shows_no_play_that_must_be_unlearnt():
    async with visit("p") as v:
        await v.rested()
        await v.press("down enter enter")
        await pass_it(v)
        assert "· to come" in v.text and not re.search("[78],[78] S", v.text)
        await v.press("escape")
        await choose(v, "1", "totals")
        await v.press("up up enter enter")
        await pass_it(v)
        assert all(key in v.text for key in ("H hit", "S stand", "d double, else stand"))


async def test_the_seat_says_when_a_round_at_another_table_comes_first():
    async with visit("2 enter enter m p", cards="T 6 9 T") as v:
        await choose(v, "1", "seat")
        await v.press("enter")
        assert "Your round at the coconut table comes first" in v.text and "insurance" in v.text


async def test_a_lesson_that_is_left_is_not_passed():
    async with visit("p 2 enter enter escape") as v:
        assert v.screen == "step" and v.offered["enter"] == "Start"
        await v.press("escape")
        assert "✓" not in v.text


async def test_keys_work_while_the_steps_are_worked_out(monkeypatch):
    allowed, steps_for = threading.Event(), blackjack.steps_for
    monkeypatch.setattr(blackjack, "steps_for", lambda rules: allowed.wait(30) and steps_for(rules))
    async with visit("p") as v:
        assert "Working out the steps" in v.text
        await v.press("2")
        assert "What odds pay" in v.text
        allowed.set()
        await v.rested()
        assert "What odds pay" in v.text


async def test_the_exam_can_be_failed_and_passed_and_leads_to_the_card_and_a_seat(monkeypatch, home):
    monkeypatch.setattr(blackjack, "EXAM_GOAL", blackjack.Goal(3, 3, slips=0))
    async with visit("p") as v:
        await start(v, "1", "exam")
        await answer(v), await answer(v), await answer(v, right=False)
        assert v.screen == "drill"
        await v.press("enter")
        assert "2 of 3 right: not yet" in v.text
        await v.press("enter")
        await pass_it(v)
        assert house_takes(v) == pytest.approx(3.3, abs=0.2)
        await v.press("enter enter")
        [card] = home.glob("*.html")
        assert card.name in v.text.replace(" ", "").replace("\n", "")
        await v.press("enter enter")
        assert v.screen == "blackjack" and "Strip table" in v.text
        assert bookmark(v.casino).done


async def test_a_step_that_is_passed_stays_passed_and_has_no_end():
    async with visit("p") as v:
        await start(v, "2", "odds")
        await pass_it(v)
        await v.press("escape")
        assert v.app.screen.position.step.name == "place"
        await start(v, "2", "odds")
        for _ in range(5):
            await answer(v)
        await answer(v, right=False)
        await v.press("escape escape")
        assert "1 of 4 passed" in v.text


async def test_a_miss_stays_up_with_its_reason_until_a_key_that_answers_nothing():
    async with visit() as v:
        await open_on(v, Row("hard", 16), 10)
        await v.press("s")
        assert "No, the chart says surrender. To stand gives up" in v.text
        assert "surrender only half" in v.words
        await v.press("b")
        await v.until("With hard 16 against a 10: surrender.")
        await v.press("escape")
        assert "No, the chart says surrender" in v.text
        await v.press("h")
        await dealt(v)
        assert "What is the play?" in v.text and "0 of 1" in v.text


@pytest.mark.parametrize("step", [("2", "place"), ("3", "tray")])
async def test_an_answers_key_that_clears_a_correction_does_not_answer_the_next_question(step):
    async with visit("p") as v:
        await start(v, *step)
        await answer(v, right=False)
        await v.press("a")
        await dealt(v)
        assert "0 of 1" in v.text and v.app.screen.state.miss is None


async def test_a_missed_hand_is_back_within_a_few_questions():
    async with visit() as v:
        await open_on(v, Row("hard", 11), 6)
        await v.press("s enter")
        assert "hard 11 v 6" in [(await answer(v)).topic for _ in range(6)]
        assert "6 of 7" in v.text and "✓ Right" in v.text


async def test_the_record_can_open_a_hand_at_its_own_rules():
    async with visit() as v:
        await open_on(v, Row("hard", 16), 10, BLACKJACK.tables["downtown"])
        assert "Downtown table" in v.text and "Hard 16 against a 10" in v.text
        await v.press("u")
        assert "This table has no surrender." in v.text and not v.app.screen.score.answers


async def test_a_costly_mistake_in_the_record_is_one_key_from_its_drill():
    async with visit("2 enter enter s m r s", cards="6 6 5 T T", table="downtown") as v:
        await v.until("Practise")
        await v.press("1")
        await v.until("Hard 11 against a 6. What is the play?")
        assert "Downtown table" in v.text


async def test_free_practice_follows_the_chosen_hands_and_the_players_edits():
    async with visit("p", table="strip", surrender="false") as v:
        await choose(v, "1", "practice")
        await v.press("h h enter")
        await v.until("Press Enter to start")
        await v.press("enter")
        await dealt(v)
        assert "Strip table (edited)" in v.text and "▸ Soft" in v.text
        assert "Surrender" not in v.text


async def test_progress_and_choices_survive_a_restart():
    async with visit("p 2 t", saved=True) as v:
        await start(v, "2", "payouts")
        await answer(v)
        missed = await answer(v, right=False)
    async with visit("p", saved=True) as v:
        assert "Table Downtown" in v.text
        await start(v, "2", "payouts")
        assert any([(await answer(v)).topic == missed.topic for _ in range(12)])
    async with visit("p 2", saved=True, players=["Another"]) as v:
        assert "Table Strip" in v.text


@pytest.mark.parametrize(("table", "comes_back"), [("strip", True), ("coconut", False)])
async def test_a_hand_missed_at_the_courses_table_comes_back_in_the_next_step(table, comes_back):
    async with visit("2 enter enter h m p", cards="T 6 9 T T T", table=table) as v:
        await v.rested()
        assert ("1 hand that you missed will come back" in v.text) == comes_back
        await v.press("down enter enter")
        await dealt(v)
        assert ("hard 19 v 6" in [question.topic for question in await pass_it(v)]) == comes_back


async def test_the_key_that_starts_a_step_does_nothing_more_however_long_it_is_held():
    async with visit("p 3") as v:
        await v.rested()
        await v.hold("enter")
        assert v.screen == "step"
        await v.hold("enter")
        assert v.app.screen.state.turned == 0


@pytest.mark.parametrize("key", "hs")
async def test_a_held_key_answers_once_and_wipes_no_correction(key):
    async with visit() as v:
        await open_on(v, Row("hard", 17), 7)
        await v.press(key)
        await dealt(v)
        v._send_key(key, 0.4)  # The first repeat, with no pause before the rest.
        await v.press(f"{key} " * 30, gap=0.03)
        await v.pilot.pause(0.2)
        assert ("0 of 1" if key == "h" else "1 of 1") in v.text
        assert ("No, the chart says stand" in v.text) == (key == "h")


async def test_a_quick_second_press_is_not_taken_for_a_held_key():
    async with visit() as v:
        await open_on(v, Row("hard", 17), 7)
        await v.press("s")
        await dealt(v)
        await v.press("s", gap=0.4)
        await v.until(" of 2")


async def test_a_run_is_dealt_at_its_pace_and_waits_behind_the_help(monkeypatch):
    monkeypatch.setitem(counts.PACES, "steady", 0.05)
    async with visit("p") as v:
        run = await start(v, "3", "tags")
        await v.press("1")
        assert "Keep it through the next 5 cards" in v.text
        await v.press("enter ?")
        await v.pilot.pause(0.4)
        assert v.app.screen_stack[-2].state.turned is not None
        await v.press("escape")
        await v.until("What is the running count now?")
        await answer(v)
        assert f"the count was {run.right:+g}".replace("+0", "0") in v.text and "next 8 cards" in v.text


async def test_a_missed_count_is_shown_card_by_card():
    async with visit("p 3") as v:
        await v.rested()
        await v.press("c c c c d d d")
        run = await start(v, "3", "tags")
        assert "OMEGA II TAGS" in v.text
        await v.press("enter space space space space space")
        await answer(v, right=False)
        assert " ".join(f"{count:+g}".replace("+0", "0") for count in run.counts) in v.words


async def test_a_seed_repeats_the_questions():
    async def questions(seed):
        async with visit("p", seed=seed) as v:
            await start(v, "2", "payouts")
            return [(it.topic, it.choices, it.dice) for it in [await answer(v), await dealt(v)]]

    assert await questions(1) == await questions(1) != await questions(2)


@pytest.mark.parametrize(
    ("key", "saved"),
    [
        ("setup", '{"pace": "warp"}'),
        ("course/craps", '{"passed": 7}'),
        ("index", '{"memories": {"x": {"level": -9, "due": 0}}}'),
    ],
)
async def test_damaged_progress_starts_afresh_and_the_player_is_told(key, saved):
    async with visit(saved=True) as v:
        v.casino.database.run("INSERT INTO drills VALUES (?, ?, ?)", v.casino.party.lead.id, key, saved)
        await v.press("p")
        await v.until("was damaged")
        assert v.screen == "practice"


async def test_the_drills_can_be_read_in_ascii_and_answered_by_mouse():
    async with visit("p", ascii=True, size=(140, 45)) as v:
        await v.click("3 Counting")
        await v.until("From the tray")
        await v.click("From the tray")
        await v.click("Enter Start")
        tray = await dealt(v)
        await v.click(f"|  {'abcd'[tray.choices.index(tray.right)]}    ")
        assert "1 of 1" in v.text


async def test_at_coconut_a_missed_raise_is_told_from_a_wrong_play():
    async with visit() as v:
        await open_on(v, Row("hard", 19), 7, BLACKJACK.tables["coconut"])
        assert v.offered["d"] == "Raise"
        await v.press("s")
        assert "To stand is right, but at this table you raise first." in v.text


async def test_a_free_double_is_offered_as_one():
    async with visit() as v:
        await open_on(v, Row("hard", 11), 6, BLACKJACK.tables["free-bet"])
        assert v.offered["d"] == "Free double"
        await v.press("d")
        assert "1 of 1" in v.text


async def test_the_drills_follow_every_table_the_players_own_too():
    async with visit() as v:
        v.casino.tables.save(BLACKJACK, replace(BLACKJACK.tables["downtown"], others=2, shuffle="every-round"), "mine")
        await v.press("p")
        for course, table in (("3", "Mine"), ("2", "Crapless")):
            await v.press(course)
            for _ in range(10):
                await v.press("" if table in v.text else "t")
            await start(v, course, {"3": "tray", "2": "odds"}[course])
            await answer(v)
            assert f"{table} table" in v.text and "1 of 1" in v.text
            await v.press("escape escape")


async def test_the_count_chosen_here_is_the_players_one_count():
    async with visit("p") as v:
        await choose(v, "3", "tray")
        await v.press("r 1 , 9 enter c")
        assert (v.casino.preferences.count, v.casino.preferences.ramp) == ("ko", "")
        await v.press("r 1 , 9 enter")
        assert "KO is unbalanced" in v.text
        await v.press("escape home o")
        await v.type("-1 1 1 1 1 1 0.5 0 -0.5 -1")
        await v.press("enter")
        assert (await start(v, "3", "tags")).system.tags[6] == 0.5 and "YOUR COUNT TAGS" in v.text


async def test_the_player_says_how_many_index_plays_to_learn():
    async with visit("p") as v:
        await choose(v, "3", "first plays")
        await v.press("n 4 enter")
        await v.rested()
        assert "More index plays" not in v.text
        await v.press("enter enter")
        await v.until("Insure?")


async def test_one_tray_is_asked_about_three_times_and_typed_answers_hide_the_choices():
    async with visit("p 2 a") as v:
        depth = await start(v, "3", "tray")
        assert "a" not in v.offered and "┠" not in v.text
        await v.press("a 1 x enter")
        assert "is not a number" in v.text and not v.app.screen.score.answers
        await v.press("9 enter")
        assert "┠" in v.text and "The tray holds" in v.text
        await v.press("enter")
        true = await dealt(v)
        await v.type(str(true.right))
        await v.press("enter")
        assert "1 of 2" in v.text and re.search(r"Time +[0-9.]+ s", v.text)
        assert (await dealt(v)).tray == true.tray == depth.tray
        await v.press("7 enter")
        assert "your ramp says bet" in v.text and "not 7." in v.text and "bet 10 at +1 or less" in v.words


async def test_a_deck_is_counted_against_a_personal_best_that_is_kept(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(drill_screen, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def count_down(v, seconds, right=True):
        await v.press("space")
        assert "Card 2 of 50" in v.text and "TAGS" not in v.text
        clock.now += seconds
        await v.press("space " * 27)
        await answer(v, right)

    async with visit("p", saved=True) as v:
        await start(v, "3", "in pairs")
        await count_down(v, 30)
        assert "30.0 s is a personal best" in v.words
    async with visit("p", saved=True) as v:
        await start(v, "3", "in pairs")
        await count_down(v, 40)
        assert "It took 40.0 s, and your best is 30.0 s" in v.text
        await count_down(v, 5, right=False)
        assert "Held back" in v.text
