import re

import pytest

from casino_tui.casino.tallies import tallies
from casino_tui.tui.blackjack.lesson import lesson_table
from tests.support.screens import visit


async def open_lesson(v, table="coconut"):
    v.app.switch_screen(lesson_table(v.casino, table))
    await v.settle()


def asked_for(v):
    """The keys that the sentence on screen names."""
    said = " ".join(span.text for span in v.app.screen.speech.lines)
    if found := re.search(r"(?:type (5) and )?press (\w+)(?: and then (Enter))?", said):
        return " ".join(filter(None, found.groups())).lower()
    return None


async def follow(v):
    if not (keys := asked_for(v)):  # A question, whose wrong answer is explained.
        wrong = "s" if "12" in v.text else "h"
        await v.press(wrong)
        keys = asked_for(v)
    assert keys[0] == "5" or keys.split()[0] in v.offered
    await v.press(keys)


@pytest.mark.parametrize("table", ["coconut", "downtown"])
async def test_the_lesson_is_followed_by_the_keys_on_screen_and_stakes_nothing(table):
    async with visit() as v:
        await open_lesson(v, table)
        assert not re.search("surrender|peeks|insurance", v.text, re.IGNORECASE)
        results = []
        for _ in range(int(re.search(r"Lesson, 1 of (\d+)", v.text)[1])):
            results += re.findall("(WIN|BUST|LOSE|PUSH|BLACKJACK) [+-]", v.text)
            await follow(v)
        assert results == ["WIN", "WIN", "WIN", "BUST", "WIN", "WIN", "WIN", "BLACKJACK"]
        assert (v.screen, v.balance) == ("rules", 1000)
        assert not tallies(v.casino, v.casino.party.lead.id)
        await open_lesson(v, table)
        assert "Lesson, 1 of" in v.text


async def test_the_lesson_resumes_at_its_step_in_a_new_visit():
    async with visit(saved=True) as v:
        await open_lesson(v)
        await v.press("5 enter enter s r h")
        before = v.text
        v.app.screen.leaving = lambda: None  # As in a kill.
    async with visit(saved=True) as v:
        await open_lesson(v)
        assert "▸ 12 ◂" in v.text
        assert v.text.splitlines()[-3:] == before.splitlines()[-3:]
        await v.press("escape")
        assert v.screen == "rules"
