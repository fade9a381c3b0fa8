from unittest.mock import Mock

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.craps.bets import BETS
from casino_tui.craps.limits import why_closed
from casino_tui.tui.craps.felt.center import DRAWER_OF
from casino_tui.tui.craps.felt.widget import Felt
from tests.support.craps import command
from tests.support.felt import SIT, area, bets, rolls, seated, shown
from tests.support.screens import visit

SIZES = [(80, 24), (100, 30), (140, 45), (220, 60)]


async def test_pass_six_eight_and_a_roll_take_five_keys():
    async with visit("1 right enter", dice="33") as v:
        assert v.screen == "felt"
        await v.press("s space e space enter")
        assert bets(v) == {"pass": 10, "place-6": 12, "place-8": 12}
        assert "Hard six, mark the 6" in v.text
        assert "966" in v.text and "on table 34" in v.text


async def test_chips_and_typed_amounts():
    async with seated("s space space tab space") as v:
        assert bets(v) == {"place-6": 48}
        await v.press("shift+tab shift+tab y space f 25 enter e 10 enter")
        assert bets(v) == {"place-6": 48, "any-seven": 1, "field": 25, "place-8": 10}
        assert "12 is the next amount that pays in full" in v.words


async def test_one_key_moves():
    async with seated("space enter o", dice="22 34") as v:
        assert bets(v) == {"pass": 10, "pass-odds": 30}
        await v.press("i")
        inside = {"place-5": 10, "place-6": 12, "place-8": 12, "place-9": 10}
        assert bets(v) == {"pass": 10, "pass-odds": 30, **inside}
        await v.press("s u e backspace")
        assert (bets(v)["place-6"], bets(v).get("place-8")) == (24, None)
        await v.press("z z z a")
        assert bets(v) == {"pass": 10, "pass-odds": 30, "place-10": 10, **inside}
        await v.press("enter r")
        assert bets(v) == {"pass": 10, "place-10": 10, **inside}
        await v.press("x")
        assert bets(v) == {}


async def test_off_and_on_are_marked_and_obeyed():
    async with seated("s space", dice="22 33") as v:
        assert shown(v, "place-6") == ["12", "off"]
        await v.press("enter")
        assert shown(v, "place-6") == ["12"]
        await v.press("w enter")
        assert shown(v, "place-6") == ["12", "off"]
        assert v.balance == 988
        await v.press("w")
        assert shown(v, "place-6") == ["12", "on"]
        await v.press("w")
        assert shown(v, "place-6") == ["12"]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("k space", "only while the point is on"),
        ("o", "Odds go behind a pass"),
        ("space enter backspace", "cannot come down once it has a point"),
        ("f 3 enter", "at least the table minimum, 10"),
        ("f 2000 enter", "you have 1,000 coconuts in hand"),
        ("f space w", "can be called off or on"),
    ],
)
async def test_a_refusal_says_why(keys, reason):
    async with seated(keys, dice="22") as v:
        assert reason in v.words


async def test_the_spot_is_explained_and_the_coach_names_a_cheaper_bet():
    async with seated("g space") as v:
        await v.until("Big 6 pays 1 to 1. House edge 9.09%. In play.")
        assert "Place 6 wins on the same rolls as Big 6" in v.words
        assert "0.91" in v.text
        await v.press("c")
        assert "cost 0.91 coconuts" in v.words


async def test_the_next_roll_strip():
    async with seated("space enter o f space", dice="22") as v:
        assert "roll +20 +10 +80 -10 -10 -50 -10 +10 +10 +10 +20" in v.words


async def test_a_come_bet_travels_takes_odds_and_results_are_signed():
    async with seated("enter k space enter", dice="22 45 36") as v:
        assert "Come travels to the 9" in v.text
        assert shown(v, "come-9") == ["come", "10"]
        await v.press("k k k 20 enter y space enter")
        assert [shown(v, name)[-1] for name in ("come-9", "come-odds-9", "any-seven")] == ["+10", "+30", "-5"]
        assert "You win 35" in v.text and "Come odds 9 win 30" in v.text
        assert "Rolls 4 9 9" in v.text and "This shooter: 3 rolls" in v.text


async def test_side_bets_show_their_progress():
    async with seated("t space t t space enter enter enter", dice="22 12 13") as v:
        assert shown(v, "fire") == ["FIRE", "●", "5", "6", "8", "9", "10", "5"]
        assert shown(v, "small") == ["SMALL", "2", "●", "●", "5", "6", "5"]


async def test_the_mouse_bets_takes_down_opens_the_hops_and_rolls():
    async with seated(dice="12") as v:
        await v.click("FIELD")
        await v.press("l")
        await v.click(area(v, "lay-4").offset)
        await v.click("HOPS")
        await v.click("1-2")
        await v.click("back")
        assert bets(v) == {"field": 10, "lay-4": 10, "hop-1-2": 5}
        assert shown(v, "hops")[-1] == "5"
        await v.click(area(v, "lay-4").offset, button=3)
        await v.click("The dice are yours")
        assert v.balance == 1085
        await v.resize(140, 45)
        await v.click("500")
        await v.click(area(v, "pass").offset)
        assert bets(v) == {"pass": 500}


async def test_a_held_enter_rolls_once():
    async with seated("f space", dice="22 33 44") as v:
        await v.hold("enter")
        assert rolls(v) == 1
        assert "Field wins 10" in v.text


async def test_a_burst_of_enters_does_not_roll_past_a_result():
    async with seated("f space", dice="22 33 44") as v:
        await v.press("enter enter enter", gap=0.05)
        assert rolls(v) == 1


async def test_every_deliberate_tap_rolls():
    async with seated("space", dice="34 22 66") as v:
        await v.press("enter enter enter", gap=0.3)
        await v.until("Twelve, boxcars")
        assert rolls(v) == 3


async def test_nothing_gives_the_roll_away_and_a_key_only_skips(monkeypatch):
    async with seated("f space", dice="66", speed="slow") as v:
        monkeypatch.setattr(v.app.screen, "set_timer", lambda *_: Mock())
        await v.press("enter")
        assert v.balance == 1020
        assert "990" in v.text
        for giveaway in ("1,020", "boxcars", "Rolled", "Rolls 12", "wins 20"):
            assert giveaway not in v.text
        await v.press("space")
        assert "1,020" in v.text and bets(v) == {}


async def test_a_made_point_gets_a_flourish(monkeypatch):
    async with seated("space enter space", dice="22 13", speed="normal", ascii=True) as v:
        frames, seen = [], []
        monkeypatch.setattr(v.app.screen, "set_timer", lambda _, frame: frames.append(frame) or Mock())
        await v.press("enter")
        while frames:
            frames.pop()()
            seen.append("\n".join(v.app.screen.query_one(Felt).canvas.strip(y).text for y in range(16)))
        assert any("THE POINT IS MADE" in frame for frame in seen)
        assert "MADE" not in seen[-1]


async def test_the_felt_waits_for_a_player_who_leaves():
    async with seated("s space w", saved=True) as v:
        await v.press("w enter")
        left = bets(v)
    async with visit(f"enter {SIT}", saved=True, balance=None, table="coconut") as v:
        assert v.screen == "felt"
        assert bets(v) == left == {"place-6": 12}
        assert shown(v, "place-6") == ["12", "off"]
        assert "as you left them" in v.text


async def test_the_cursor_and_the_bets_outlast_any_window():
    async with seated("j space", size=(140, 45)) as v:
        for size in ((20, 5), (220, 60), (79, 23), (80, 24)):
            await v.resize(*size)
        assert shown(v, "hop-1-1") == ["1-1", "5"]
        await v.press("up space")
        assert bets(v) == {"hop-1-1": 5, "world": 5}


async def test_bets_that_saw_no_roll_come_back():
    async with seated("space a m") as v:
        assert (v.screen, v.balance) == ("lobby", 1000)


async def test_a_broke_player_sees_the_result_and_is_then_sent_away():
    async with seated("space", balance=12, dice="11") as v:
        await v.hold("enter")
        assert v.screen == "felt"
        assert "You lose 10" in v.text and "the minimum is 10" in v.text
        await v.press("space s 5")
        await v.click("FIELD")
        await v.press("enter")
        assert v.screen == "lobby"
        assert "minimum" in v.words


@pytest.mark.parametrize(("size", "ascii"), [*((size, False) for size in SIZES), (SIZES[0], True)])
async def test_five_figure_bets_on_every_spot_still_read(size, ascii):
    async with visit(
        size=size, balance=10**7, dice="22 23 33 44 45 55", max_bet=99999, table="strip", ascii=ascii
    ) as v:
        sitting = v.casino.sit(CRAPS, "strip")
        for _ in range(7):
            for name in BETS:
                if name not in sitting.view.stakes and not why_closed(sitting.view, name):
                    sitting.do(command(f"bet {name} 23460"))
            if len(sitting.view.recent) < 6:
                sitting.do(command("roll"))
        await v.press(SIT)
        assert (
            len(bets(v)) == sum(map(sitting.view.rules.offers, BETS)) - 4
        )  # No come bet can sit on the point without the point being made.
        for drawer, keys in ((None, "j"), ("hops", "y y y y y y y y"), ("horn-high", "")):
            for name in (name for name in bets(v) if DRAWER_OF.get(name) == drawer):
                assert {"23460", "23,460", "23.4k", "23k"} & set(shown(v, name)), name
            await v.press(keys)
