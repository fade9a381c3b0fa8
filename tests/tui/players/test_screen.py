import pytest

from casino_tui.casino.casino import Casino
from tests.support.screens import visit


async def make(v, name, balance=""):
    await v.press("n")
    await v.type(name)
    await v.press(f"enter {balance} enter")


@pytest.mark.parametrize("name", ["[/]", "[bold]x", "=1+1", "O'Neil", "李", "W" * 20])
async def test_a_name_stays_text(name):
    async with visit("tab") as v:
        await make(v, name, "70")
        await v.press("enter")
        assert f"{name}  70 coconuts" in v.text


async def test_a_bad_name_is_refused():
    async with visit("tab n") as v:
        for name, cause in (("PLAYER", "already"), ("x" * 21, "20"), ("a\x1b[2Jb", "control")):
            await v.paste(name)
            assert "\x1b" not in v.text
            await v.press("enter")
            assert cause in v.text
        assert len(v.casino.party.everyone()) == 1


async def test_renaming_and_deleting_which_asks_first():
    async with visit("tab") as v:
        await make(v, "Ann")
        await v.press("r z enter d")
        assert "Delete z," in v.text
        await v.press("enter")
        assert [each.name for each in v.casino.party.everyone()] == ["Player", "z"]
        await v.press("d y")
        assert [each.name for each in v.casino.party.everyone()] == ["Player"]


async def test_deleting_the_only_player_leads_to_the_entry():
    async with visit("tab d y m ? escape escape") as v:
        assert v.screen == "entry"
        await v.press("5 enter")
        assert v.balance == 5


async def test_the_table_seats_five():
    async with visit("tab", players="abcde") as v:
        await make(v, "f")
        await v.press("space")
        assert "seats 5" in v.text
        await v.press("up space down space")
        assert [each.name for each in v.casino.party.members] == list("abcdf")


async def test_a_player_is_made_and_picked_at_the_entry():
    async with visit("tab", balance=None) as v:
        await make(v, "Ann", "300")
        await v.press("enter")
        assert "Welcome back, Ann!" in v.text
        await v.press("enter")
        assert (v.screen, v.balance) == ("lobby", 300)


async def test_a_player_in_another_window_is_refused(home):
    other = Casino(home)
    other.party.admit(["Ann"])
    async with visit("enter", balance=None, saved=True) as v:
        assert "Ann is playing in another window" in v.words
        other.close()
        await v.press("enter")
        assert v.screen == "lobby"


@pytest.mark.parametrize(
    ("key", "question", "answer", "left"),
    [
        ("r", "New name for Bob:", "z enter", {"Ann": 10, "z": 10}),
        ("c", "Coconuts for Bob:", "5 enter", {"Ann": 10, "Bob": 15}),
        ("d", "Delete Bob,", "y", {"Ann": 10}),
    ],
)
async def test_a_key_acts_on_the_chosen_player_whatever_another_window_does(home, key, question, answer, left):
    async with visit("tab", players=["Ann", "Bob"], balance=10, saved=True) as v:
        await v.press("down")
        other = Casino(home)
        other.party.make("Aaron", 100)
        other.close()
        await v.press(key)
        assert question in v.text
        await v.press(answer)
        assert {each.name: each.balance / 100 for each in v.casino.party.everyone()} == {"Aaron": 1, **left}


async def test_paging_stops_on_a_player():
    async with visit("tab pagedown", players=["Ann", "Bo"]) as v:
        assert "▸ Bo" in v.text
        await v.press("pageup")
        assert "▸ Ann" in v.text
