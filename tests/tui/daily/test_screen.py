"""A Daily by the keys that are on screen. Nothing is saved on the way out, so leaving is as a kill."""

import re
from datetime import date

from casino_tui.blackjack.moves import Move
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import Day, Mistake, PlayedHand
from casino_tui.tui.daily.screen import DailyScreen
from casino_tui.words.daily.sentences import verdict
from tests.support.clock import set_today
from tests.support.screens import visit


async def press_offered(v, *labels):
    key = next(key for label in labels for key, offered in v.offered.items() if offered.startswith(label))
    await v.press(key)


async def stand_through(v, hands):
    for _ in range(hands):
        while "Stand" in v.offered.values() or "Decline" in v.offered.values():
            await press_offered(v, "Stand", "Decline")
        assert re.search("Perfectly played|You gave up", v.words)
        await press_offered(v, "Next hand", "See your score")


async def test_a_daily_resumes_and_ends_with_its_score():
    async with visit("d", saved=True) as v:
        assert "not played" in v.text
        await press_offered(v, "Play")
        await stand_through(v, 7)
        await v.press("c b t 5 o w tab")
        hand = v.app.screen.view
        assert (v.screen, "Hand 8 of 20" in v.text, v.app.screen.prompt) == ("daily_table", True, None)
    async with visit("d", saved=True) as v:
        await press_offered(v, "Go on")
        assert v.app.screen.view == hand
        await stand_through(v, HANDS - 7)
        assert all(words in v.words for words in ("Your score is", "Look again", ", not stand", "1-day streak"))
        await press_offered(v, "Copy")
        assert v.app.clipboard.count("\n") == 2
        assert all(line in v.text for line in v.app.clipboard.splitlines())
        assert "some terminals do not allow" in v.words
        await v.press("left")
        assert (v.offered["enter"], v.balance) == ("Play", 1000)
        await v.press("right enter")
        assert "for practice" in v.text


async def test_paging_an_unplayed_day_does_nothing():
    async with visit("d") as v:
        before = v.text
        await v.press("down pagedown pagedown pageup")
        assert v.text == before


async def test_the_daily_offers_the_lesson_only_to_a_newcomer():
    async with visit("d") as v:
        await press_offered(v, "Lesson")
        assert "Blackjack · Lesson" in v.text
        await v.press("m d enter")
        await stand_through(v, 1)
        await v.press("escape")
        assert "lesson" not in v.words.lower()


async def test_each_mistake_of_a_hand_has_its_own_cost_and_a_long_hand_hides_none():
    cards = ("2S", "2H", "2D", "2C", "TS", "2S")
    slips = (Mistake(cards[:-1], Move.HIT, Move.STAND, 434), Mistake(cards, Move.HIT, Move.STAND, 1616))
    hand = PlayedHand("9S", -10_00, 10_00, slips)
    assert verdict(hand) == [
        "Best with 20 against a 9: stand, not hit.",
        "You gave up 16.16 coconuts on average, and 4.34 with 1 other move.",
    ]
    async with visit() as v:
        v.app.switch_screen(DailyScreen(practice=Day(date.today(), (hand,) * HANDS)))
        await v.until("16.16")
        assert "20 v 9♠ stand, not hit 16.16" in v.words


async def test_the_dailys_page_follows_the_date_past_midnight(monkeypatch):
    set_today(monkeypatch, date(2026, 3, 1))
    async with visit("d") as v:
        assert "Daily #60 · Sunday 1 March" in v.text and "Sun  1 Mar" not in v.text
        set_today(monkeypatch, date(2026, 3, 2))
        await v.press("right")
        assert "Daily #61 · Monday 2 March" in v.text and v.text.index("Today") < v.text.index("Sun  1 Mar")


async def test_surrender_is_explained_at_the_first_hand_only(monkeypatch):
    set_today(monkeypatch, date(2026, 3, 1))
    async with visit("d enter") as v:
        assert "To surrender is" in v.text
        await v.press("s enter")
        assert "u" in v.offered and "To surrender is" not in v.text
