"""Spanish 21, Free Bet and a Charlie, by the keys and words on screen."""

from tests.support.screens import visit

DEAL = "2 enter enter"


async def test_the_keys_say_what_is_free_and_a_lost_free_hand_costs_nothing():
    async with visit(DEAL, table="free-bet", cards="8 9 8 K K 3 2") as v:
        assert (v.offered["p"], v.offered["d"]) == ("Free split", "Double")
        await v.press("p s")
        assert "10 FREE" in v.text and v.offered["d"] == "Free double"
        await v.press("d")
        assert "LOSE, FREE" in v.text and v.balance == 990


async def test_a_free_double_is_drawn_as_a_token_and_a_dealers_22_pushes():
    async with visit(f"{DEAL} d", table="free-bet", cards="6 6 5 K 9 6") as v:
        assert all(words in v.text for words in ("FREE", "Dealer has 22, which pushes", "PUSH", "DEALER'S 22 PUSHES"))
        assert v.balance == 1000


async def test_a_double_is_rescued_and_the_chart_opens_at_its_row():
    async with visit(f"{DEAL} d b", table="spanish", cards="6 9 5 K 2") as v:
        await v.until("With doubled 13 against a 9: rescue.")
        await v.press("tab right")
        assert "With hard 4 against a 2: hit." in v.text
        await v.press("down down down")
        assert "By the number of cards: double; hit with 4+ cards." in v.text
        await v.press("escape")
        assert v.offered["u"] == "Rescue"
        await v.press("u")
        assert "RESCUE -10" in v.text and v.balance == 990


async def test_a_bonus_and_a_charlie_have_their_moments():
    async with visit(f"{DEAL} h", table="spanish", cards="6S 9C 7S KD 8S") as v:
        assert "Spade 6-7-8! You win 30" in v.text
    async with visit(f"{DEAL} h h", table="strip", charlie=4, cards="2 K 3 K 2 4") as v:
        assert "Charlie! You win 10" in v.text and "4-card Charlie" in v.text


async def test_a_table_that_cannot_be_counted_says_so_and_shows_no_count():
    async with visit(table="spanish", cards="9 9 7 K") as v:
        v.casino.prefer(standard="hi-lo", show_count=True, count_check=True, count_check_every=1, coach="before")
        await v.press(f"{DEAL} s enter")
        await v.rested()
        assert not v.app.screen.prompt and "count" not in v.text and "Coach · basic" in v.text
        await v.press("k")
        assert "Card counting is not worked out" in v.text
        await v.press("b i")
        assert "Card counting is not worked out" in v.text and "indices" not in v.text
