import pytest

from tests.support.screens import visit

SIT, DEAL = "2 enter", "2 enter enter"


async def test_typed_amounts_add_to_the_minimum_and_x_takes_them_back():
    async with visit(f"{SIT} 5 enter 20 enter") as v:
        assert "970 coconuts" in v.text
        await v.press("971 enter")
        assert "970 coconuts" in v.text
        assert v.app.screen.prompt
        await v.press("escape x")
        assert "995 coconuts" in v.text


async def test_the_prompt_owns_every_key():
    async with visit(f"{SIT} 1 m ? x") as v:
        assert v.screen == "blackjack"
        assert "1m?x" in v.text
        await v.press("backspace backspace backspace 0 0 enter")
        assert "895 coconuts" in v.text


async def test_a_round_from_deal_to_the_next():
    async with visit(f"{SIT} 15 enter enter", cards="A 9 6 9 3  T 5 T T") as v:
        assert "soft 17" in v.text
        assert "Dealer shows a 9" in v.text
        await v.press("H s")
        assert "WIN +20" in v.text
        assert "20 beats 18" in v.text
        assert "1,020 coconuts" in v.text
        await v.press("r")
        assert "bet 20" in v.text
        await v.press("s enter")
        assert v.app.screen.view.seat.bet == 5_00


async def test_the_hole_card_changes_nothing_on_screen():
    screens = []
    for hole in ("5H", "KS"):
        async with visit(f"{DEAL} k c c", cards=f"9C 7D 6C {hole}", size=(140, 45)) as v:
            await v.until("Dealer busts")
            screens.append(v.text)
    assert screens[0] == screens[1]


async def test_a_double_that_is_too_large_reopens_the_prompt():
    async with visit(f"{DEAL} d", cards="6 6 5 T 9 T") as v:
        assert "add from 1 to 10:" in v.text
        await v.press("escape d 11 enter")
        assert "995 coconuts" in v.text
        await v.press("7 enter")
        assert "bet 12" in v.text
        await v.press("h s")
        assert "WIN +12" in v.text


@pytest.mark.parametrize(
    ("cards", "keys", "shown"),
    [
        ("6 6 5 T 9 T", "d", "WIN +20"),
        ("T T 6 9", "u", "SURRENDER -5"),
        ("T A 6 K", "y", "1,000 coconuts"),
        ("T A 6 K", "n", "LOSE -10"),
        ("A 9 K 9", "", "BLACKJACK +15"),
        ("T 9 6 9 K", "h", "BUST -10"),
        ("T 9 8 9", "s", "PUSH"),
    ],
)
async def test_each_ending_is_said_in_words(cards, keys, shown):
    async with visit(f"{DEAL} {keys}", cards=cards, table="strip") as v:
        assert shown in v.text
        assert "Play again" in v.text


async def test_lost_insurance_is_named_in_the_result():
    async with visit(f"{DEAL} y s", cards="T A 9 8", table="strip") as v:
        assert "PUSH" in v.text
        assert "Insurance loses 5. You lose 5" in v.text


async def test_a_move_that_is_not_legal_says_why():
    async with visit(f"{DEAL} p", cards="T 9 6 9") as v:
        assert "same value" in v.words
        assert "Split" not in v.text.splitlines()[-1]


async def test_four_split_hands_fit():
    async with visit(f"{DEAL} p p p h h s s s", cards="8 6 8 K 8 8 2 3 4 T 9 A T", table="strip") as v:
        assert "▸ soft 19 ◂" in v.text
        await v.press("s")
        assert v.text.count("WIN +10") == 4


async def test_an_eleven_card_hand_fits():
    async with visit(DEAL + " h" * 9, cards="A 7 A T A A 2 2 4 2 2 2 2", table="strip") as v:
        ranks = next(line for line in v.text.splitlines() if "│A" in line)
        assert [char for char in ranks if char.isalnum()][:11] == list("AAAA2242222")
        assert "▸ 20 ◂" in v.text


async def test_leaving_returns_a_bet_and_keeps_a_hand():
    async with visit(f"{SIT} 50 enter m", cards="T 9 6 9") as v:
        assert v.balance == 1000
        await v.press(f"{DEAL} m")
        assert "A round is waiting" in v.text
        await v.press("2 right enter")
        assert "Coconut table" in v.text
        assert "▸ 16 ◂" in v.text


async def test_the_last_result_stays_until_a_broke_player_moves_on():
    async with visit(f"{DEAL} s", balance=5, cards="T 9 6 T") as v:
        assert "LOSE -5" in v.text
        await v.press("enter")
        assert v.screen == "lobby"
        assert "cashier" in v.text


async def test_three_players_and_a_split():
    cards = "T 8 A 6  9 8 7 K  3 T T  4"
    async with visit(f"{SIT} 20 enter enter", players=["Ann", "[/]", "李"], cards=cards, table="strip") as v:
        assert "▸ [/]" in v.text
        await v.press("enter enter")
        assert "▸ Ann" in v.text
        await v.press("s p")
        assert "[/], first hand: 11 against a 6" in v.text
        await v.press("d s")
        assert "▸ 李" in v.text
        await v.press("s")
        assert [each.balance for each in v.casino.party.members] == [970_00, 1010_00, 990_00]
        await v.press("left")
        assert "▸ [/]" in v.text


async def test_a_poor_player_leaves_and_the_others_play_on():
    async with visit(
        f"{DEAL} enter s s enter", balance=10, players=["Ann", "Bo"], cards="T T T 6 T 9", table="strip"
    ) as v:
        assert [seat.name for seat in v.app.screen.view.seats] == ["Bo"]
        assert "Ann" in v.text


async def test_a_player_joins_between_rounds_only():
    async with visit(f"{DEAL} tab", cards="T 9 9 9") as v:
        assert v.screen == "blackjack"
        await v.press("s tab n b o enter enter space escape")
        assert [seat.name for seat in v.app.screen.view.seats] == ["Player", "bo"]


@pytest.mark.parametrize(("balance", "keys", "bet"), [(1000, "enter", 10), (1000, "f", 15), (8, "enter", 8)])
async def test_a_double_at_the_coconut_table_takes_two_keys_and_has_one_name(balance, keys, bet):
    async with visit(DEAL, balance=balance, cards="6 6 5 T 9 T") as v:
        assert v.offered["d"] == "Double"
        await v.press("d")
        assert v.offered["enter"].startswith("Double")
        assert ("f doubles in full: +10, which is what the chart means." in v.text) == (balance == 1000)
        await v.press(keys)
        assert f"bet {bet} · doubled" in v.text


async def test_the_last_coconut_says_so_and_offers_the_cashier():
    async with visit(f"{SIT} a enter s", balance=870, cards="T 9 6 T") as v:
        assert "That was your last coconut. Press c for the cashier." in v.text
        assert [v.offered.get(key) for key in ("c", "enter", "r")] == ["Cashier", "Leave the table", None]
        await v.press("c 200 enter")
        assert (v.screen, v.balance) == ("blackjack", 200)
        assert v.offered["enter"] == "Deal"


async def test_a_bet_that_cannot_be_repeated_is_not_offered():
    async with visit(f"{SIT} 600 enter enter s r", cards="T 9 6 T") as v:
        assert "r" not in v.offered
        assert "too little to repeat" in v.text
