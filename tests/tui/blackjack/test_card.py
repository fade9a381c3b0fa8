"""Saving the chart as a page."""

from casino_tui.folders import data_folder
from tests.support.screens import visit

HAND = {"table": "strip", "cards": "TH 9C 6S 8D"}


async def test_a_key_saves_the_page_and_never_over_another_file():
    async with visit(**HAND) as v:
        await v.press("2 enter enter b")
        await v.until("Save to print")
        await v.press("w w")
        [first] = data_folder().glob("*.html")
        assert "blackjack-strip.html" in v.words.replace(" ", "")
        assert "at the strip table" in first.read_text()
        first.write_text("My notes")
        await v.press("w")
        assert first.read_text() == "My notes"
        assert "at the strip table" in first.with_name("blackjack-strip-2.html").read_text()


async def test_the_indices_are_saved_while_they_show_and_escape_puts_them_away_first():
    async with visit(**HAND) as v:
        await v.press("2 enter enter b i")
        await v.until("Hi-Lo indices")
        await v.press("w escape")
        assert "Hi-Lo index plays" in (data_folder() / "blackjack-strip.html").read_text()
        assert "Basic strategy" in v.text
        await v.press("escape")
        assert v.screen == "blackjack"
