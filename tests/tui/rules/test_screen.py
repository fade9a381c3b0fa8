import re

import pytest

from casino_tui.casino import table_files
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
        await v.rested()
        assert v.text.splitlines()[4:8] != top.splitlines()[4:8]
        await v.press("home")
        await v.until("New here?")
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
            usual = v.casino.tables.rules(GAMES[name], "strip")
            for setting in usual.SETTINGS:
                await v.press("right")
                if setting.key == "original_bets_only":
                    assert (
                        'Original bets only needs "Dealer peeks: no", and this table has "Dealer peeks: yes"' in v.words
                    )
                else:
                    assert (
                        v.casino.tables.rules(GAMES[name], "strip").settings()[setting.key]
                        != usual.settings()[setting.key]
                    )
                await v.press("left down")
                assert v.casino.tables.rules(GAMES[name], "strip") == usual


async def test_a_typed_setting_is_checked():
    async with visit("2 e 9 enter") as v:
        assert "1 to 8" in v.words
        await v.press("3 enter")
        assert v.casino.tables.rules(BLACKJACK, "coconut").decks == 3


@pytest.mark.parametrize(("game", "screen"), [("1", "craps_lesson"), ("2", "blackjack_lesson")])
async def test_the_lesson_is_offered_until_the_game_has_been_played(game, screen):
    async with visit(game) as v:
        assert "Press l for a three-minute lesson" in v.words
        await v.press("l")
        assert v.screen == screen
        await v.press("escape enter escape")
        assert (v.screen, v.balance) == ("rules", 1000)
        assert "Press l" not in v.words
        assert v.offered["l"] == "Lesson"


async def test_the_editor_speaks_a_players_words_and_takes_clicks():
    async with visit("2 right e") as v:
        await v.click("Dealer")
        await v.click("◂")
        assert "◂ stands on 16 ▸ changed" in v.text
        assert "Unusual" not in v.text
        await v.wheel(30)
        assert "75%" in v.text
        assert v.text.index("Side bets") < v.text.index("Unusual rules") < v.text.index("Kind of deck")
        assert not {"s17", "h17", "0.75", "true", "false"} & set(v.words.split())


@pytest.mark.parametrize("keys", ["r", ""])
async def test_a_rule_string_is_typed_into_the_editor(keys):
    async with visit(f"2 right e {keys}") as v:
        await v.type("2d h17 xyz")
        await v.press("enter")
        assert '"xyz"' in v.words.lower()
        await v.type("2D H17 DAS LS")
        await v.press("enter")
        rules = v.casino.tables.rules(BLACKJACK, "strip")
        assert (rules.decks, rules.dealer, rules.double_after_split, rules.surrender) == (2, "h17", True, True)


async def test_a_table_is_saved_played_renamed_and_deleted():
    async with visit("2 right e down right s", saved=True) as v:
        await v.type("strip")
        await v.press("enter")
        assert v.app.screen.prompt
        await v.type("reno")
        await v.press("enter enter")
        assert "▸ Reno" in v.text
    async with visit("2 left", saved=True) as v:
        assert "▸ Reno" in v.text
        await v.press("enter")
        assert (v.app.screen.view.rules.name, v.app.screen.view.rules.dealer) == ("reno", "h17")
        await v.press("escape r")
        await v.type("tahoe")
        await v.press("enter d enter")
        assert "▸ Tahoe" in v.text
        await v.press("d y")
        assert "▸ Coconut" in v.text
        assert not {"reno", "tahoe"} & set(v.casino.tables.of(BLACKJACK))
        assert not {"r", "d"} & set(v.offered)


async def test_the_picker_reaches_every_one_of_many_tables():
    async with visit() as v:
        for number in range(12):
            v.casino.tables.save(BLACKJACK, v.casino.tables.rules(BLACKJACK, "strip"), f"t{number}")
        await v.press("2")
        for name in v.casino.tables.of(BLACKJACK):
            assert f"▸ {name.capitalize()} " in v.text
            await v.press("right")
        await v.click("Downtown")
        assert "▸ Downtown" in v.text
        await v.click(re.search(r"\d+ ▸ +│", v.text)[0])
        assert re.search(r"◂ \d+ .* ▸ (Shuffler|Spanish) ", v.text)


async def test_every_built_in_table_is_in_sight_at_once():
    async with visit("2") as v:
        assert [name for name in BLACKJACK.tables if f" {name.capitalize()} " not in v.text.splitlines()[2]] == []


async def test_a_table_file_that_cannot_be_read_is_mentioned():
    table_files.own_folder().mkdir(parents=True, exist_ok=True)
    (table_files.own_folder() / "odd.toml").write_text("game = 7")
    async with visit("2", saved=True) as v:
        assert "odd.toml" in v.text or "A table file cannot be read" in v.text
        await v.press("enter")
        assert v.screen == "blackjack"
