from datetime import date

import pytest

from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import Day, PlayedHand, day_row
from casino_tui.practice.bookmark import BOOKMARK, Bookmark
from casino_tui.store import drills
from casino_tui.store.codec import Codec
from casino_tui.tour.tour import Tour
from tests.support.casino import opened, sql
from tests.support.clock import set_today
from tests.support.screens import visit

DAY = date(2026, 3, 1)
WAYS = {
    "1": "rules",
    "2": "rules",
    "right enter": "rules",
    "d": "daily",
    "t": "tour",
    "p": "practice",
    "r": "record",
    "l": "lab",
    "tab": "players",
    "S": "settings",
    "?": "help",
    "1 e": "table_editor",
    "1 enter": "pass_line",
    "2 enter": "blackjack",
    "2 enter b": "chart",
    "2 enter tab": "players",
    "1 right enter": "felt",
}


@pytest.mark.parametrize(("keys", "screen"), WAYS.items())
async def test_every_room_has_help_and_both_ways_back(keys, screen):
    async with visit(keys) as v:
        assert v.screen == screen
        if screen != "help":
            await v.press("?")
            assert "Help · " in v.text
            await v.press("escape")
            assert v.screen == screen
        await v.press("m")
        assert (v.screen, len(v.app.screen_stack)) == ("lobby", 2)
        await v.press(keys)
        for _ in keys.split():
            if v.screen != "lobby":
                await v.press("escape")
        assert (v.screen, v.balance) == ("lobby", 1000)


@pytest.mark.parametrize("keys", ["3", "left enter", "ctrl+c", "2 enter 5 ctrl+q"])
async def test_leaving(keys):
    async with visit(keys) as v:
        assert (v.app.return_code, v.balance) == (0, 1000)


async def test_escape_goes_back_to_the_entry():
    async with visit("escape") as v:
        assert v.screen == "entry"
        await v.press("enter")
        assert (v.screen, v.balance) == ("lobby", 1000)


@pytest.mark.parametrize("game", ["1", "2"])
async def test_too_poor_means_back_to_the_lobby_and_the_cashier(game):
    async with visit(f"{game} enter", balance=4) as v:
        assert v.screen == "lobby"
        assert "minimum" in v.text
        await v.press("c 0 enter")
        assert v.balance == 4
        await v.press(f"50 enter {game} enter")
        assert v.screen != "lobby"
        assert "49 coconuts" in v.text


async def test_doors_and_rooms_can_be_clicked():
    async with visit() as v:
        await v.click("Beat the dealer")
        assert "Blackjack · Rules" in v.text
        await v.press("enter m")
        await v.click("Settings")
        assert v.screen == "settings"


async def test_the_narrow_door_keeps_its_frame_when_chosen():
    async with visit("left") as v:
        assert "│▸ 3  Leave ◂│" in v.text


async def test_a_newcomer_sees_the_games_and_one_invitation_until_they_have_sat_down():
    async with visit() as v:
        assert not any(room in v.text for room in ("Daily", "Tour", "Record", "Lab"))
        await v.click("New here?")
        assert v.screen == "practice"
        await v.press("m 2 enter m")
        assert all(room in v.text for room in ("Daily", "Practice", "Tour", "Record", "Lab"))
        assert "New here?" not in v.text


@pytest.fixture
def returning(home, monkeypatch):
    set_today(monkeypatch, DAY)
    with opened(home, "Ann") as casino:
        day_row(casino, DAY).save(Day(DAY, (PlayedHand("9S", 0, 0, ()),) * HANDS, streak=1))
        drills.save(casino.database, casino.party.lead.id, BOOKMARK, Bookmark("craps", 2, 6, "Odds"))
        Tour(casino).start("MANGO")
    return {"saved": True, "players": ["Ann"]}


async def test_it_remembers_the_daily_the_course_and_the_tour_and_follows_the_date(returning, monkeypatch):
    async with visit(**returning) as v:
        assert all(words in v.text for words in ("Daily #60", "A perfect day!", "1-day streak", "Craps: 2 of 6 done"))
        assert "At table 1 of 7" in v.text
        set_today(monkeypatch, date(2026, 3, 2))
        await v.press("right")
        assert all(words in v.text for words in ("Daily #61", "20 new hands today", "1-day streak"))
        set_today(monkeypatch, date(2026, 3, 3))
        await v.press("d enter s m")
        assert "At hand" in v.text and "streak" not in v.text


@pytest.mark.parametrize("text", ["{", Codec(dict).encode({"from": "a newer version"})])
async def test_rows_that_cannot_be_read_do_not_shut_it(returning, home, text):
    sql(home, f"UPDATE challenges SET state = '{text}'")
    sql(home, f"UPDATE drills SET progress = '{text}'")
    async with visit(**returning) as v:
        assert (v.screen, "Daily" in v.text, "2 of 6" in v.text, "At table" in v.text) == ("lobby", True, False, False)
