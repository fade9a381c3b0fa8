import pytest

from tests.support.screens import visit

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
        await v.click("Lobby")
        await v.click("Settings")
        assert v.screen == "settings"


async def test_the_narrow_door_keeps_its_frame_when_chosen():
    async with visit("left") as v:
        assert "│▸ 3  Leave ◂│" in v.text
