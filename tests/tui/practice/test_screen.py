import re
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from casino_tui.casino.games import BLACKJACK
from casino_tui.coach import counter
from casino_tui.odds.rows import Row
from casino_tui.practice import counts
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
    await dealt(v)
    return question


async def open_on(v, row, upcard, rules=None):
    """As the record does."""
    v.app.switch_screen(PracticeScreen((row, upcard), rules))
    await v.until("What is the play?")


async def test_the_room_shows_every_drill_and_the_way_back():
    async with visit("p") as v:
        for text in ("Strategy", "Running count", "True count", "Index plays", "Craps payouts", "Strip", "0/280"):
            assert text in v.text
        await v.press("down left")
        assert "worked out for your count and table" in v.text
        await v.press("enter")
        await v.until("True count")
        assert v.screen == "drill"
        await v.press("escape escape")
        assert (v.screen, v.balance) == ("lobby", 1000)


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


@pytest.mark.parametrize("drill", "357")
async def test_an_answers_key_that_clears_a_correction_does_not_answer_the_next_question(drill):
    async with visit(f"p {drill}") as v:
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
        assert "This table has no surrender." in v.text and "0 of 0" in v.text


async def test_a_costly_mistake_in_the_record_is_one_key_from_its_drill():
    async with visit("2 enter enter s m r s", cards="6 6 5 T T", table="downtown") as v:
        await v.until("Drill")
        await v.press("1")
        await v.until("Hard 11 against a 6. What is the play?")
        assert "Downtown table" in v.text


async def test_the_drill_follows_the_chosen_hands_and_the_players_edits():
    async with visit("p h h 1", table="strip", surrender="false") as v:
        await dealt(v)
        assert "Strip table (edited)" in v.text and "▸ Soft" in v.text
        assert "Surrender" not in v.text


async def test_progress_and_choices_survive_a_restart():
    async with visit("p t 5", saved=True) as v:
        await answer(v)
        missed = await answer(v, right=False)
    async with visit("p down", saved=True) as v:
        assert "Downtown" in v.text
        assert "1 of 2 right, and a best streak of 1. 1 to go over." in v.text
        await v.press("enter")
        for _ in range(20):
            if (await answer(v)).topic == missed.topic:
                break
        else:
            pytest.fail("The missed bet never came back.")
    async with visit("p down", saved=True, players=["Another"]) as v:
        assert "Not tried yet." in v.text and "Strip" in v.text


async def test_a_hand_misplayed_at_the_table_comes_up_in_practice_once():
    async with visit("2 enter enter s m p", cards="6 6 5 T T", table="strip") as v:
        await v.until("1 to go over")
        await v.press("1")
        assert "hard 11 v 6" in [(await answer(v)).topic for _ in range(3)]
        await v.press("m p")
        await v.rested()
        await v.press("1")
        await dealt(v)
        assert v.app.screen.score.progress.level("hard 11 v 6") > 0


async def test_the_key_that_opens_a_drill_answers_nothing_however_long_it_is_held():
    async with visit("p") as v:
        await v.hold("3")
        await dealt(v)
        await v.press("3 " * 30, gap=0.03)
        assert "0 of 0" in v.text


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
    async with visit("p 2") as v:
        run = await dealt(v)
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
    async with visit("p c c c c d d d 2") as v:
        run = await dealt(v)
        assert "OMEGA II TAGS" in v.text
        await v.press("enter space space space space space")
        await answer(v, right=False)
        assert " ".join(f"{count:+g}".replace("+0", "0") for count in run.counts) in v.words


async def test_a_seed_repeats_the_questions():
    async def questions(seed):
        async with visit("p 5", seed=seed) as v:
            return [(it.topic, it.choices, it.dice) for it in [await answer(v), await dealt(v)]]

    assert await questions(1) == await questions(1) != await questions(2)


@pytest.mark.parametrize(
    ("key", "saved"), [("setup", '{"pace": "warp"}'), ("index", '{"memories": {"x": {"level": -9, "due": 0}}}')]
)
async def test_damaged_progress_starts_afresh_and_the_player_is_told(key, saved):
    async with visit(saved=True) as v:
        v.casino.database.run("INSERT INTO drills VALUES (?, ?, ?)", v.casino.party.lead.id, key, saved)
        await v.press("p")
        await v.until("was damaged")
        assert v.screen == "practice"


async def test_the_drills_can_be_read_in_ascii_and_answered_by_mouse():
    async with visit("p", ascii=True, size=(140, 45)) as v:
        await v.click("True count")
        tray = await dealt(v)
        assert "=====" in v.text and "What you know" in v.text
        await v.click(f"|  {'abcd'[tray.choices.index(tray.right)]}    ")
        assert "1 of 1" in v.text


async def test_a_miss_comes_back_under_the_rules_that_it_was_made_under():
    async with visit("2 enter enter s m p", cards="A 3 8 T 5") as v:
        await v.until("1 to go over")
        await v.press("1")
        for _ in range(5):
            if (await dealt(v)).topic.startswith("soft 19 v 3"):
                break
            assert "Strip table" in v.text
            await answer(v)
        assert "Coconut table" in v.text and "Soft 19 against a 3" in v.text
        await v.press("s")
        assert "No, the chart says double" in v.text


async def test_a_counting_drill_stays_shut_at_a_table_that_counting_does_not_cover():
    async with visit("p t t t t t 2") as v:
        assert "Table Spanish" in v.text
        assert v.screen == "practice"
        assert "Press t for another table." in v.words


async def test_a_free_double_is_offered_as_one():
    async with visit() as v:
        await open_on(v, Row("hard", 11), 6, BLACKJACK.tables["free-bet"])
        assert v.offered["d"] == "Free double"
        await v.press("d")
        assert "1 of 1" in v.text


async def test_the_drills_follow_every_table_the_players_own_too():
    async with visit() as v:
        v.casino.save_table(BLACKJACK, replace(BLACKJACK.tables["downtown"], others=2, shuffle="every-round"), "mine")
        await v.press("p")
        for table, drill in (("Europe", "1"), ("Mine", "1"), ("Crapless", "5")):
            for _ in range(10):
                await v.press("" if table in v.text else "t")
            await v.press(drill)
            await answer(v)
            assert f"{table} table" in v.text and "1 of 1" in v.text
            await v.press("escape")


async def test_the_count_chosen_here_is_the_players_one_count():
    async with visit("p r 1 , 9 enter c") as v:
        assert (v.casino.preferences.count, v.casino.preferences.ramp) == ("ko", "")
        await v.press("r 1 , 9 enter")
        assert "KO is unbalanced" in v.text
        await v.press("escape o")
        await v.type("-1 1 1 1 1 1 0.5 0 -0.5 -1")
        await v.press("enter 2")
        assert (await dealt(v)).system.tags[6] == 0.5 and "YOUR COUNT TAGS" in v.text


async def test_the_indices_are_worked_out_behind_a_bar_and_the_player_says_how_many(monkeypatch):
    allowed, worked_out = threading.Event(), counter.indices

    def slowly(rules, system, top, progress):
        progress(0.5)
        allowed.wait(30)
        return worked_out(rules, system, top)

    monkeypatch.setattr(counter, "indices", slowly)
    async with visit("p n 4 enter 4") as v:
        await v.until("50%")
        await v.press("h s")
        allowed.set()
        await v.until("Insure?")
        assert "0/5" in v.text and "0 of 0" in v.text


async def test_typed_answers_hide_the_choices_and_are_timed():
    async with visit("p a 8") as v:
        bet = await dealt(v)
        assert "bet 10 at +1 or less" in v.words and "a" not in v.offered
        await v.press("a 1 x enter")
        assert "is not a number" in v.text and "0 of 0" in v.text
        await v.press(f"{bet.right // 100} enter")
        assert "1 of 1" in v.text and re.search(r"Time +[0-9.]+ s", v.text)
        await v.press("7 enter")
        assert "your ramp says bet" in v.text and "not 7." in v.text


async def test_the_tray_has_no_ruler_until_it_is_misjudged():
    async with visit("p 7") as v:
        assert "┠" not in v.text
        await answer(v, right=False)
        assert "┠" in v.text and "The tray holds" in v.text


async def test_a_deck_is_counted_against_a_personal_best_that_is_kept(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(drill_screen, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def count_down(v, seconds, right=True):
        await v.press("space")
        assert "Card 2 of 50" in v.text and "TAGS" not in v.text
        clock.now += seconds
        await v.press("space " * 27)
        await answer(v, right)

    async with visit("p 6 p", saved=True) as v:
        await count_down(v, 30)
        assert "30.0 s is a personal best" in v.text
        await count_down(v, 40)
        assert "It took 40.0 s, and your best is 30.0 s" in v.text
        await count_down(v, 5, right=False)
        assert "Held back" in v.text
    async with visit("p down right", saved=True) as v:
        assert "Your best: 30.0 s in pairs." in v.text
