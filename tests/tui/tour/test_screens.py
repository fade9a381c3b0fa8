"""The Tour by the keys that are on screen. Nothing is saved on the way out, so leaving is as a kill."""

from dataclasses import replace

import pytest

from casino_tui.blackjack.cards import parse_cards
from casino_tui.chance import Chance
from casino_tui.craps.rolls import parse_list
from casino_tui.money import COCONUT, format_amount
from casino_tui.tour.bests import Bests
from casino_tui.tour.places import CHARMS, PLACES, STOPS
from casino_tui.tour.run import Choice, Run, Visit
from casino_tui.tour.tour import Tour
from casino_tui.tui.craps.felt.cursor import ARROWS, Cursor
from casino_tui.tui.tour.gauges import CharmPayout
from casino_tui.words import tour as words
from tests.support.layout import layout_faults, watch_canvases
from tests.support.screens import visit

SEVENS = "7H 9C 7S 9D 7D"
"""A hit makes 21, against 18."""
BLACKJACK_CHARMS = ("anchor", "shark", "lucky-sevens", "pearl")
SEVEN_CHARMS = ("coconut-drop", "lucky-sevens", "limbo-stick", "hermit-crab", "monkey-paw", "fishing-net", "sea-turtle")


def run_at(place, charms, purse=100):
    """At as late a stop as these charms allow, having brought this purse."""
    game, stop = PLACES[place].game, len(charms)
    choices = tuple(Choice(number, (key,), key) for number, key in enumerate(charms, 1))
    visits = tuple(Visit(number, place, True, purse * COCONUT, purse * COCONUT, 1) for number in range(1, stop))
    boss = place if stop == STOPS else "kraken"
    other = "craps" if game == "blackjack" else "blackjack"
    return Run("TEST", 1, (other, other, *[game] * 5), boss, purse * COCONUT, choices, visits, place)


@pytest.fixture
def stack(monkeypatch):
    def stack(cards="", dice=""):
        chance = replace(
            Chance.seeded(1), cards=parse_cards(cards) if cards else (), dice=parse_list(dice).dice if dice else ()
        )
        monkeypatch.setattr(Run, "chance", chance)

    return stack


async def sit_down(v, run):
    Tour(v.casino).save(run)
    await v.press("t enter enter")


def next_key(v):
    return "1" if "1" in v.offered else "s" if "s" in v.offered else "enter"


async def test_a_newcomer_begins_with_one_key_and_sees_the_boss_and_three_charms():
    async with visit("t") as v:
        assert "Pick a charm" in v.text
        await v.press("enter")
        run = Tour(v.casino).run
        assert run.boss.name in v.words
        assert [charm.name in v.text for charm in run.offers] == [True] * 3
        await v.press("enter")
        assert Tour(v.casino).run == run
        await v.press("right right enter")
        assert Tour(v.casino).run.charms == (run.offers[1],)
        await v.press("3 2")
        assert Tour(v.casino).run.place == run.choose(2).offers[1]


async def test_clicks_take_a_charm_read_it_and_go_to_a_table():
    async with visit("t enter") as v:
        charm = Tour(v.casino).run.offers[2]
        await v.click(charm.name)
        await v.click(charm.name)
        assert (v.screen, Tour(v.casino).run.charms) == ("charms", (charm,))
        await v.press("enter")
        place = Tour(v.casino).run.offers[1]
        await v.click(place.name)
        assert (v.screen, Tour(v.casino).run.place) == ("tour_blackjack", place)


async def test_a_whole_tour_reaches_an_ending_that_weighs_each_choice_and_leaves_the_balance_alone():
    async with visit("t f m a n g o enter") as v:
        while v.screen != "tour_ending":
            await v.press(next_key(v))
        await v.rested()
        run = Tour(v.casino).run
        assert "The last table: your plays gave up" in v.text
        assert f"▸{run.charms[0].name}" in v.text
        assert len(v.app.screen.weighed) == len(run.choices)
        await v.press("c")
        assert v.app.clipboard.splitlines() == words.share(run)
        await v.press("n")
        assert (v.screen, Tour(v.casino).run.stop, v.balance) == ("tour_route", 1, 1000)


@pytest.mark.parametrize("keys", ["", "1", "1 1", "1 1 enter", "1 1 up enter d enter 1 1 f space enter"])
async def test_quitting_anywhere_changes_nothing(keys):
    async with visit(f"t f 72 k p a y enter {keys}", saved=True) as v:
        left = Tour(v.casino).run
    async with visit("t enter", saved=True) as v:
        await v.press("enter" if left.place else "")
        assert v.screen == (f"tour_{left.place.game}" if left.place else "tour_route")
        assert Tour(v.casino).run == left


async def test_a_win_is_counted_up_charm_by_charm_and_a_key_skips_it(stack):
    stack(SEVENS)
    async with visit(speed="normal") as v:
        await sit_down(v, run_at("sandbar", BLACKJACK_CHARMS))
        await v.press("enter")
        await v.until("h Hit")
        await v.press("h")
        await v.until("★ Lucky Sevens")
        assert "◆ Pearl" in v.text
        assert "WIN +100" in v.text
        assert "Purse 200" in v.text
        first = v.app.screen.query_one(CharmPayout).state
        await v.press("x")
        last = v.app.screen.query_one(CharmPayout).state
        assert [first[0].name, last[0].name] == ["Lucky Sevens", "Pearl"]
        assert first[2] + last[1] == last[2] == Tour(v.casino).run.purse - 100 * COCONUT
        assert "★ Pearl" in v.text
        assert "WIN +300" in v.text
        assert not v.app.screen.animating


async def test_enter_deals_the_next_hand_at_the_same_bet_and_a_rest_shows_the_standing(stack):
    stack("TH TC 8S 9D 5H 6C 7S 8D")
    async with visit() as v:
        await sit_down(v, run := run_at("sandbar", BLACKJACK_CHARMS))
        await v.press("2 enter enter s")
        assert "Purse 88" in v.text
        assert f"Goal {format_amount(run.goal)} {run.rounds - 1} hands left" in v.words
        await v.press("enter")
        assert (v.app.screen.view.in_play, v.app.screen.view.seat.bet) == (True, 12 * COCONUT)


async def test_the_felt_tells_what_a_bet_pays_under_the_charms_and_gives_no_advice(stack):
    stack(dice="22 23")
    async with visit(speed="normal") as v:
        await sit_down(v, run_at("beach-hut", ("pearl", "crown", "anchor", "tide-pool")))
        await v.press("enter")
        await v.until("Enter Roll")
        said = v.words
        await v.press("f")
        assert "10 on 3, 4, 5, 9" in v.text
        await v.press("space enter")
        await v.until("─ Tide Pool +")
        assert "★ Tide Pool" in v.text
        await v.press("x k")
        assert "Come is not open here." in v.text
        assert not [word for word in ("edge", "Coach", "Press o", "Cost") if word in said + v.words]


async def test_a_bet_that_a_charm_saves_is_lost_until_that_charm_is_counted(stack):
    stack(dice="23")
    async with visit(speed="slow") as v:
        await sit_down(v, run_at("beach-hut", ("pearl", "crown", "anchor", "tide-pool")))
        await v.press("f space enter")
        await v.until("-10")
        assert "+10" not in v.text
        await v.until("★ Tide Pool")
        assert "+10" in v.text


async def test_the_arrows_reach_every_open_bet_and_no_other(stack):
    async with visit() as v:
        await sit_down(v, run_at("ferry", ("pearl", "crown", "anchor")))
        felt, reached, ahead = v.app.screen, set(), [Cursor()]
        while ahead:
            reached.add((start := ahead.pop()).spot)
            for arrow in ARROWS:
                felt.cursor = start
                felt.action_step(arrow)
                ahead += [] if felt.cursor.spot in reached else [felt.cursor]
        assert reached == PLACES["ferry"].open_bets


async def test_a_roll_is_told_wherever_the_cursor_is_and_the_help_explains_craps(stack):
    stack(dice="22 23")
    async with visit() as v:
        await sit_down(v, run_at("ferry", ("pearl", "crown", "anchor")))
        await v.press("k enter enter")
        assert "making 5. The pass line wins if 4 comes again" in v.words
        assert not {"a", "i"} & set(v.offered)
        await v.press("?")
        assert "A place bet wins when" in v.words


async def test_the_bet_can_be_changed_between_hands_and_a_table_says_how_many_are_left(stack):
    stack("TH TC 8S 9D")
    async with visit() as v:
        await sit_down(v, run := run_at("sandbar", BLACKJACK_CHARMS))
        await v.press("enter s b a")
        assert v.app.screen.view.seat.bet == 15 * COCONUT
        assert f"in {run.rounds - 1} hands" in v.text
        await v.press("escape")
        assert f"in {run.rounds - 1} hands" in v.text


async def test_the_first_miss_gives_another_try_and_the_second_ends_the_tour(stack):
    stack("TH TC 8S 9D")
    async with visit() as v:
        await sit_down(v, run_at("sandbar", BLACKJACK_CHARMS, purse=10))
        assert "1 miss to spare" in v.text
        await v.press("enter s")
        assert "No miss to spare" in v.text
        await v.press("enter")
        await v.until("Your plays gave up")
        await v.press("1 enter s enter")
        assert (v.screen, Tour(v.casino).run.over) == ("tour_ending", "lost")


async def test_beating_the_boss_opens_the_next_level(stack):
    stack(SEVENS)
    async with visit("t down") as v:
        assert "Finish a tour" in v.text
        run = run_at("typhoon", SEVEN_CHARMS)
        await v.press("m")
        await sit_down(v, replace(run, purse=run.goal - COCONUT))
        await v.press("enter h enter")
        assert "Level 2 is open." in v.text
        await v.press("escape up enter")
        assert Tour(v.casino).run.level == 1
        await v.press("escape down n y")
        assert Tour(v.casino).run.level == 2


async def test_giving_up_asks_first_and_is_offered_from_the_start():
    async with visit("t enter g enter") as v:
        assert Tour(v.casino).under_way
        await v.press("g y")
        assert (v.screen, Tour(v.casino).run.over) == ("tour_ending", "lost")
        await v.press("escape r")
        assert "You gave up" in v.text
        assert "You took no offer." in v.text


async def test_a_friends_code_may_have_a_level_and_a_bad_one_loses_nothing():
    async with visit("t enter 1 escape f") as v:
        before = Tour(v.casino).run
        assert "type: MANGO 3" in v.text
        for typed, said in (("[b]", "is not a tour's code"), ("kiwi 9", "from 1 to 5"), ("a b 2", "from 1 to 5")):
            await v.type(typed)
            await v.press("enter")
            assert said in v.words
            await v.press("escape f")
        await v.type(" kiwi 3")
        await v.press("enter")
        assert Tour(v.casino).run == before
        await v.press("y")
        assert (Tour(v.casino).run.code, Tour(v.casino).run.level) == ("KIWI", 3)


async def test_the_shelf_tells_only_of_charms_that_were_held_and_old_bests_are_shown_as_such(monkeypatch):
    monkeypatch.setattr(Tour, "old_bests", Bests(tours=12, finished=3))
    async with visit("t enter 1 escape right") as v:
        [charm] = Tour(v.casino).run.charms
        assert charm.line in v.text
        assert f"1 of {len(CHARMS)} charms found" in v.text
        assert "Old Tour" in v.text
        assert "3 of 12" in v.text
        await v.press("left")
        assert "that you have not held yet" in v.text


@pytest.mark.parametrize("size", [(80, 24), (120, 34)])
async def test_all_seven_charms_can_be_read_at_the_boss_who_has_taken_one(size, monkeypatch):
    wrapped = watch_canvases(monkeypatch)
    async with visit(size=size) as v:
        await sit_down(v, run_at("pirate-queen", SEVEN_CHARMS))
        assert [CHARMS[key].name in v.text for key in SEVEN_CHARMS[:5]] == [False, True, True, True, True]
        await v.press("c")
        first_page = v.text
        await v.press("end")
        await v.until(CHARMS[SEVEN_CHARMS[-1]].name)
        assert all(CHARMS[key].name in first_page for key in SEVEN_CHARMS[:6])
        assert first_page.count("Taken by the boss") == 1
        assert layout_faults(v, wrapped) == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("boss", "keys"),
    [
        ("typhoon", ""),
        ("typhoon", "enter enter h"),
        ("typhoon", "g y"),
        ("crocodile", "enter enter"),
        ("smuggler", "enter f"),
    ],
)
async def test_a_full_set_of_charms_fits_every_size(boss, keys, stack, monkeypatch):
    stack(SEVENS, "61")
    craps = ("pearl", "crown", "fishing-net", "sea-snake", "six-pack", "outrigger", "sunrise")
    async with visit() as v:
        Tour(v.casino).save(run_at(boss, SEVEN_CHARMS if boss == "typhoon" else craps))
        await v.press(f"t enter {keys}")
        wrapped = watch_canvases(monkeypatch)
        for size in ((81, 25), (80, 24), (119, 33), (80, 34), (120, 34), (120, 24), (150, 40), (200, 55), (250, 70)):
            await v.resize(*size)
            await v.rested()
            assert layout_faults(v, wrapped) == [], size
