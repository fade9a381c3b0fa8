from casino_tui.casino.games import BLACKJACK, GAMES
from tests.support.screens import visit


async def test_the_page_and_the_edge_follow_the_table():
    async with visit("2") as v:
        assert "even when you have bust" in v.words
        await v.until("Perfect play gains 19.42%")
        assert "real casinos deal" in v.words
        await v.press("right")
        assert "From 10 to 5,000" in v.words
        await v.until("0.33%")


async def test_the_table_last_played_is_offered_first():
    async with visit("2 right right enter m 2") as v:
        assert "▸ Downtown" in v.text
        await v.press("m 1")
        assert "▸ Coconut" in v.text


async def test_a_long_page_scrolls():
    async with visit("1 right") as v:
        top = v.text
        await v.press("down down")
        assert v.text.splitlines()[4:8] != top.splitlines()[4:8]
        await v.press("home")
        assert v.text.splitlines()[4:20] == top.splitlines()[4:20]


async def test_an_edit_changes_the_edge_the_page_and_the_game_and_is_kept():
    async with visit("2 right e down right", saved=True) as v:
        await v.until("0.53%")
        await v.press("enter")
        assert "Strip*" in v.text
        await v.press("enter")
        assert v.app.screen.view.rules.dealer == "h17"
    async with visit("2 e", saved=True) as v:
        assert "changed" in v.text
        await v.press("x")
        assert "changed" not in v.text


async def test_every_setting_can_be_stepped_all_the_way_round():
    async with visit() as v:
        for game, name in (("1", "craps"), ("2", "blackjack")):
            await v.press(f"m {game} right e")
            usual = v.casino.rules(GAMES[name], "strip")
            for setting in usual.SETTINGS:
                await v.press("right")
                assert v.casino.rules(GAMES[name], "strip").settings()[setting.key] != usual.settings()[setting.key]
                await v.press("left down")
                assert v.casino.rules(GAMES[name], "strip") == usual


async def test_a_typed_setting_is_checked():
    async with visit("2 e 9 enter") as v:
        assert "1 to 8" in v.words
        await v.press("3 enter")
        assert v.casino.rules(BLACKJACK, "coconut").decks == 3
