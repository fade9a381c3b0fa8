import pytest

from tests.support.screens import visit


async def test_a_balance_leads_to_the_lobby():
    async with visit(balance=None) as v:
        assert "a positive whole number" in v.words
        await v.type("1,250")
        await v.press("enter")
        assert "Main Selection Area" in v.text
        assert "1,250 coconuts" in v.text


async def test_a_bad_balance_is_explained_and_asked_again():
    async with visit(balance=None) as v:
        for typed in ("", "0", "-5", "1.5", "abc", "1000000001", "[/]", "m"):
            before = v.text
            await v.type(typed)
            await v.press("enter")
            assert v.screen == "entry"
            assert v.text != before or typed, typed
            assert not v.casino.party.everyone()
        await v.type("1.5")
        await v.press("enter")
        assert "whole" in v.text.splitlines()[-3] + v.text.splitlines()[-2]
        await v.press("7 enter")
        assert v.balance == 7


async def test_the_field_can_be_edited_and_pasted_into():
    async with visit("125 left backspace 9 end 0", balance=None) as v:
        assert " 1950 " in v.text
        await v.press("escape")
        await v.paste("2k\n")
        await v.press("enter")
        assert v.balance == 2000


@pytest.mark.parametrize(("keys", "balance"), [("enter", 640), ("75 enter y", 75), ("2 enter enter", 640)])
async def test_a_returning_player_keeps_the_balance_or_names_another(keys, balance):
    async with visit(balance=640, players=["Ann"], saved=True):
        pass
    async with visit(balance=None, saved=True) as v:
        assert "Welcome back, Ann!" in v.text
        await v.press(keys)
        assert (v.screen, v.balance) == ("lobby", balance)


async def test_a_returning_player_is_dealt_a_hand_in_four_keys():
    async with visit(saved=True):
        pass
    async with visit("enter 2 enter enter", balance=None, saved=True) as v:
        assert len(v.app.screen.view.seat.hands[0].cards) == 2


async def test_an_open_round_is_announced_and_resumed():
    async with visit("1 enter", saved=True) as v:
        while not v.app.screen.view.point:
            await v.press("enter")
        point = v.app.screen.view.point
    async with visit(balance=None, saved=True) as v:
        assert "A craps round is waiting at the coconut table, with 5 at stake." in v.text
        await v.press("enter 1 enter")
        assert (v.screen, v.app.screen.view.point) == ("pass_line", point)


async def test_each_named_player_is_asked_in_turn():
    async with visit("100 enter", balance=None, players=["Ann", "Bo"]) as v:
        assert "Welcome, Bo!" in v.text
        await v.press("200 enter")
        assert [(each.name, each.balance) for each in v.casino.party.members] == [("Ann", 100_00), ("Bo", 200_00)]


async def test_a_returning_player_is_asked_before_a_number_replaces_the_balance():
    async with visit(balance=485, saved=True):
        pass
    async with visit("2 enter", balance=None, saved=True) as v:
        assert "you have 485 coconuts. Give them up" in v.words
        await v.press("escape")
        assert (v.screen, v.casino.party.find("Player").balance) == ("entry", 485_00)
        await v.press("2 enter")
        await v.click("Start with 2")
        assert (v.screen, v.balance) == ("lobby", 2)


async def test_a_new_player_may_give_a_name():
    async with visit("100 enter", balance=None) as v:
        assert v.offered["n"] == "Your name"
        await v.press("n A n n enter")
        assert "Ann  100 coconuts" in v.text
        await v.press("n")
        assert not v.app.screen.prompt
