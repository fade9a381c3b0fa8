import random
import threading
import zlib
from dataclasses import replace

import pytest

from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.rules import STRIP
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.casino.games import BLACKJACK
from casino_tui.record import backlog
from tests.support.casino import opened, play, sql
from tests.support.lines import printed
from tests.support.odds import at_random
from tests.support.record import play_blackjack, roll, three_rounds
from tests.support.screens import visit


def returning(keys, **options):
    return visit(keys, saved=True, players=["Ann"], **options)


async def test_a_roll_at_a_full_table_is_called_a_roll(home):
    three_rounds(home)
    with opened(home, "Ann", dice="13 56") as casino:
        roll(casino, 2)
    async with returning("r", size=(120, 34)) as v:
        await v.until("after 3 rounds and 2 rolls.")
        assert "The record · 3 rounds and 2 rolls" in v.text
        assert "by round or roll" in v.text
        await v.press("r")
        await v.until("Roll 5")
        await v.press("down down")
        await v.until("Round 3")


async def test_an_empty_record_invites_play():
    async with visit("r") as v:
        for invitation in ("Luck, or skill?", "weak spots?", "dice rigged?", "shoe stacked?", "Every round is kept"):
            await v.until(invitation)
            await v.press("up enter right")
        await v.press("2")
        assert v.screen == "rules"


async def test_a_practice_visit_has_a_record_too():
    async with visit("1 enter enter m r", dice="34") as v:
        await v.until("Up 5 after 1 round")
        assert "-0.07 │+│ 0.00 │+│ +5.07 │=│ +5.00" in v.words


async def test_the_result_by_game_and_by_visit(home):
    three_rounds(home)
    async with returning("r", size=(140, 45)) as v:
        await v.until("Up 10 after 3 rounds")
        assert "with your mistakes" in v.text
        await v.press("g")
        assert "Up 5 after 2 rounds" in v.text
        await v.press("v")
        assert "Nothing here from this visit" in v.text


async def test_a_costly_mistake_is_one_key_from_its_drill(home):
    three_rounds(home)
    async with returning("r s") as v:
        await v.until("double, not stand")
        await v.click("✗")
        assert "Hard 11 against a 6: 0 of 1 right" in v.text
        await v.press("t")
        assert v.casino.preferences.standard == "perfect"
        await v.press("1")
        await v.until("11 against a 6")
        assert v.screen != "record"


async def test_a_blackjack_round_replays_in_the_order_dealt(home):
    three_rounds(home)
    async with returning("r r") as v:
        await v.until("3 of 3")
        await v.press("end")
        await v.until("6♠ 5♦ (11)")
        await v.press("enter home")
        told = ("You: the 6 of spades", "Dealer: the 6 of hearts", "You: the 5 of diamonds", "goes face down")
        for caption in told:
            assert caption in v.text
            assert "K♣" not in v.text
            await v.press("right")
        await v.until("the basic standard says double")
        await v.press("end")
        assert "11 loses to 21" in v.text
        await v.press("escape")
        assert "1 of 3" in v.text


async def test_a_craps_round_plays_itself_roll_by_roll(home):
    three_rounds(home)
    async with returning("r r", speed="fast") as v:
        await v.until("Rolled 1+3 5+6 2+2")
        await v.press("enter")
        await v.until("Pass line wins 5.")
        assert [line.split("Rolled ")[1][:3] for line in v.text.splitlines() if "Rolled " in line] == [
            "1+3",
            "5+6",
            "2+2",
        ]
        assert "Play again" in v.text


async def test_the_screen_opens_and_browses_before_a_backlog_is_graded(home, monkeypatch):
    with opened(home) as casino:
        roll(casino, 150)
    allowed, enter = threading.Event(), backlog.enter
    monkeypatch.setattr(backlog, "enter", lambda *args, **named: (allowed.wait(30), enter(*args, **named)))
    async with returning("r") as v:
        await v.until("Grading: 0 of 150 rounds")
        await v.press("r 151 enter")
        assert "they run from 1 to 150" in v.text
        await v.press("7 enter")
        await v.until("Rolled")
        assert "7 of 150" in v.text
        allowed.set()
        await v.press("d")
        await v.until("Too few to tell: 150 rolls")


async def test_a_damaged_round_is_counted_and_the_rest_go_on(home):
    three_rounds(home)
    sql(home, "UPDATE rounds SET play = '[' WHERE id = 2")
    async with returning("r") as v:
        await v.until("1 round could not be read")
        assert "2 rounds, 1 unreadable" in v.text
        await v.press("r")
        await v.until("This round cannot be read.")
        await v.press("down enter down")
        await v.until("6♠ 5♦ (11)")
        await v.press("s")
        await v.until("missed 1 of 1")


async def test_games_with_different_charts_are_kept_apart():
    keys = "2 enter enter s m 2 right enter enter s m r s"
    async with visit(keys, cards="A 3 8 T 5") as v:
        await v.until("1 decision")
        shown = v.text
        await v.press("g")
        await v.until("1 decision")
        coconut, strip = sorted((shown, v.text), key=lambda text: "Strip table" in text)
        assert "Coconut table" in coconut and "1 missed raise" in coconut
        assert "Strip table" in strip and "missed raise" not in strip


async def test_a_round_with_company_spots_and_a_side_bet_replays(home):
    with opened(home) as casino:
        casino.tables.edit(replace(STRIP, others=2))
        sitting = casino.sit(BLACKJACK, "strip")
        for command in (Command(Move.SPOTS, spots=3), Command(Move.BET, 500, SideBet.PAIRS), Command(Move.DEAL)):
            sitting.do(command)
        while sitting.view.in_play:
            sitting.do(Command(Move.DECLINE if Move.DECLINE in legal_moves(sitting.view) else Move.STAND))
        computers = [seat.name for seat in sitting.view.seats if seat.computer]
    async with returning("r r", size=(140, 45)) as v:
        await v.until("3 spots: ")
        await v.press("enter home")
        seen = v.text
        for _ in v.app.screen.table.steps:
            await v.press("right")
            seen += v.text
        assert len(computers) == 2 and all(part in seen for part in (*computers, "Pairs side bet"))


@pytest.mark.parametrize(
    ("table", "cards", "moves", "told"),
    [("free-bet", "6 6 5 K 9 6", "d", "22"), ("spanish", "6S 9 7S K 8S", "h", "6-7-8")],
)
async def test_the_new_games_replay_with_their_own_reasons(table, cards, moves, told):
    async with visit(f"2 enter enter {moves} m r r", cards=cards, table=table) as v:
        await v.rested()
        await v.press("enter end")
        assert told in v.words and "bust" not in v.words.lower()


async def test_a_player_who_keeps_to_the_chart_has_fine_points_and_no_mistakes():
    # Ten and two against a 4 is a stand on the chart, and a hit for those cards.
    async with visit("2 enter enter s m r", cards="T 4 2 T T", table="strip") as v:
        await v.until("Fine points")
        assert "istakes" not in v.text


async def test_the_mouse_turns_pages_scrolls_the_rounds_and_opens_one(home):
    with opened(home) as casino:
        roll(casino, 150)
    async with returning("r") as v:
        await v.rested()
        await v.click("r Rounds")
        await v.until("rolled")
        await v.wheel(30, (20, 8))
        await v.rested()
        rows = v.text.splitlines()[4:20]
        number = rows[0].split()[1]
        assert int(number) < 130 and all("rolled" in row for row in rows)
        await v.click((20, 4))
        assert f"{number} of 150" in v.text
        await v.click((20, 4))
        assert f"Roll {number} " in v.text


@pytest.mark.thorough
async def test_a_tiny_window_loses_nothing(home):
    three_rounds(home)
    async with returning("r") as v:
        for keys in ("l", "s", "d", "c", "r down", "enter left"):
            await v.rested()
            await v.press(keys)
            await v.rested()
            before = v.text
            for size in ((1, 1), (8, 24), (80, 24)):
                await v.resize(*size)
            await v.rested()
            assert v.text == before


@pytest.mark.parametrize(("size", "ascii"), [((80, 24), True), ((220, 60), False)])
async def test_every_page_draws_a_shared_tables_record(home, size, ascii):
    with opened(home, "Ann Bo Cy", balance=10**9, dice="34") as casino:
        play_blackjack(casino, at_random(random.Random(1)), 25)
        roll(casino, 5)
    async with returning("r", size=size, ascii=ascii) as v:
        for wanted in ("players run", "decisions right", "Totals", "by upcard", "30 of 30"):
            await v.until(wanted)
            assert v.text.isascii() == ascii
            await v.press("tab")
        await v.press("r g")
        await v.until("against")
        await v.press("enter")
        assert all(name in v.text for name in ("Ann", "Bo", "Cy"))


async def test_stepping_back_through_a_long_replay_keeps_the_earlier_steps_in_sight():
    async with visit("2 enter enter s m r r", seed=2, table="strip", others=4) as v:
        await v.rested()
        await v.press("enter")
        await v.until("30 of 30")
        await v.press("left " * 20)
        assert "10 of 30" in v.text and v.app.screen.query_one("#steps").scroll_y == 0
        assert "BUST" not in v.text


async def test_a_missed_raise_is_no_mistake_on_any_page(home):
    with opened(home, cards="K 7 Q T") as casino:
        play(casino.sit(BLACKJACK, "coconut"), "deal; stand")
    async with returning("r") as v:
        await v.until("Not raised")
        assert "with your missed raises" in v.text
        await v.press("s")
        await v.until("1 missed raise")
        assert "None so far" in v.text
        await v.press("r enter home right right right right")
        await v.until("Standing was right. At this table you could have raised first")
        assert "✗" not in v.text


async def test_replaying_a_round_from_a_newer_version_is_refused_and_the_app_goes_on(home):
    three_rounds(home)
    printed("stats")
    [(play_text,)] = sql(home, "SELECT play FROM rounds WHERE id = 3")
    body = play_text.rpartition(',"checksum":')[0] + ',"novelty":1'
    newer = f'{body},"checksum":{zlib.crc32(body.encode())}}}'
    sql(home, "UPDATE rounds SET play = ?, checksum = ? WHERE id = 3", newer, zlib.crc32(newer.encode()))
    async with returning("r") as v:
        await v.until("after 3 rounds")
        await v.press("r")
        await v.until("newer version")
        await v.press("enter")
        await v.press("enter")
        await v.until("newer version")
        assert v.app.is_running
