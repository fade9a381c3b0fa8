import json
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.tour import CARELESS, PLAIN_PLAY, play_round, play_tour
from casino_tui.blackjack.cards import parse_cards
from casino_tui.chance import Chance
from casino_tui.craps.rolls import parse_list
from casino_tui.errors import Refused
from casino_tui.store.codec import Codec
from casino_tui.store.faults import TooNew
from casino_tui.tour import worth
from casino_tui.tour.bests import Bests
from casino_tui.tour.old import OldTour
from casino_tui.tour.places import CHARMS, FIRST_PURSE, PLACES, STOPS
from casino_tui.tour.run import Choice, Run, Visit
from casino_tui.tour.sittings import BlackjackStop, sit
from casino_tui.tour.tour import Progress, Tour
from casino_tui.words import tour as words
from tests.support import blackjack, craps
from tests.support.casino import balances, opened, sql

OLD_TOURS = json.loads(Path(__file__).with_name("old_tours.json").read_text())
"""Rows that the release of format 2 saved, in the middle of real play."""


@pytest.fixture
def tour(home):
    with opened(home) as casino:
        yield Tour(casino)


@pytest.fixture
def seat(tour, monkeypatch):
    """Sit at a first table with one charm, `short` coconuts from its goal, and with these cards or dice to come."""

    def seated(place, charm, short=None, cards="", dice="", rounds=None):
        chance = replace(Chance.seeded(1), cards=parse_cards(cards), dice=parse_list(dice).dice if dice else ())
        monkeypatch.setattr(Run, "chance", chance)
        if rounds:
            monkeypatch.setattr(Run, "rounds", rounds)
        route = (PLACES[place].game,) * 5 + tuple({"blackjack", "craps"} - {PLACES[place].game}) * 2
        run = Run("A", 1, route, "kraken", choices=(Choice(1, (charm,), charm),), place_key=place)
        tour.save(replace(run, purse=run.goal - round(short * 100)) if short else run)
        return sit(tour)

    return seated


def play(table, script):
    for line in script.split("; "):
        table.do((blackjack if isinstance(table, BlackjackStop) else craps).command(line))


def walk(run, number=1):
    """Each state of a tour in which every table is won."""
    while not run.over:
        yield run
        run = run.choose(number) if run.offers else replace(run, purse=run.goal).left_table()


@pytest.mark.parametrize("code", ["A", "B", "MANGO", "7", "X1", "X2"])
def test_each_table_but_the_boss_follows_three_new_charms_and_two_new_places_of_its_game(code):
    runs = list(walk(Run.begin(code, 1)))
    assert [len(run.offers) for run in runs] == [3, 2, 0] * (STOPS - 1) + [3, 0]
    assert runs[0].route[0] == "blackjack"
    for run in runs:
        assert {offer.game for offer in run.offers or [run.place]} == {run.route[run.stop - 1]}
        assert not {offer.key for offer in run.offers} & {choice.taken for choice in run.choices}
        assert bool(run.place and run.place.boss) == (run is runs[-1])


def test_a_code_is_the_same_tour_on_any_python(tour):
    tour.start(" ｍango ")
    assert (tour.run.code, tour.run.boss.name) == ("MANGO", "Smuggler")
    assert [charm.name for charm in tour.run.offers] == ["Centipede", "Hermit Crab", "Sandcastle"]
    tour.choose(1), tour.choose(2)
    play(table := sit(tour), "deal")
    assert (table.place.name, table.view.hand.cards, table.view.dealer) == ("Shipwreck", ("9H", "5C"), ("JC",))


@pytest.mark.parametrize("code", ["", "a b", "A-1", "é", "ß", "A" * 21])
def test_a_bad_code_is_refused_and_loses_nothing(tour, code):
    tour.start("A")
    with pytest.raises(Refused, match="letters and digits"):
        tour.start(code)
    assert tour.under_way.code == "A"


@pytest.mark.parametrize(("short", "won"), [(10, True), (10.01, False)])
@pytest.mark.parametrize(
    ("place", "charm", "luck", "script"),
    [("lagoon", "pearl", {"cards": "T T T 9"}, "deal; stand"), ("ferry", "parrot", {"dice": "34"}, "roll")],
)
def test_a_table_is_won_as_soon_as_the_purse_equals_the_goal(seat, tour, short, won, place, charm, luck, script):
    play(table := seat(place, charm, short, **luck), script)
    assert (table.over, tour.run.stop) == (won, 1 + won)
    if won:
        assert table.visit == Visit(1, place, True, table.run.goal, table.run.goal, 1)
        with pytest.raises(Refused, match="over"):
            play(table, script)


@pytest.mark.parametrize(("short", "goes_on"), [(230, True), (230.01, False)])
def test_blackjack_ends_once_the_best_cards_would_not_do(seat, monkeypatch, short, goes_on):
    # The last hand can at most be four split hands, each doubled and paid twice: 16 bets of 15.
    monkeypatch.setattr(Run, "goal", 1000_00)
    play(table := seat("sandbar", "double-rum", short, cards="T T 9 T", rounds=2), "deal; stand")
    assert table.over != goes_on


@pytest.mark.parametrize(("short", "goes_on"), [(125, True), (125.01, False)])
def test_craps_ends_once_the_best_dice_would_not_do(seat, monkeypatch, short, goes_on):
    # Place bets are off on a come-out, so the last roll can at most win 15 on a hardway at 9 to 1.
    monkeypatch.setattr(Run, "goal", 1000_00)
    play(table := seat("coral-reef", "deckchair", short, dice="11", rounds=2), "roll")
    assert table.over != goes_on


def test_the_first_miss_is_tried_again_from_the_purse_that_was_brought_and_the_second_ends_it(seat, tour):
    play(seat("ferry", "parrot", dice="11", rounds=1), "roll")
    assert (tour.run.over, tour.run.spare, tour.run.stop, tour.run.purse) == (None, False, 1, FIRST_PURSE)
    assert all(offer.key in PLACES for offer in tour.run.offers)
    tour.choose(1)
    play(sit(tour), "roll")
    assert (tour.run.over, tour.bests.tours) == ("lost", 1)
    with pytest.raises(Refused, match="No tour is under way"):
        sit(tour)


def test_a_purse_below_the_least_bet_is_a_miss(seat, tour):
    table = seat("ferry", "parrot", short=221, dice="11")
    play(table, "roll")
    assert (table.visit.won, table.visit.purse, words.result(tour.run)[:18]) == (False, 9_00, "The purse ran out.")


def test_a_large_win_counts_for_half_of_the_next_rise_at_most():
    run = list(walk(Run.begin("A", 1)))[-3]
    *_, before, last = run.goals
    assert replace(run, purse=before + 50_00).left_table().goal == last
    assert replace(run, purse=9000_00).left_table().goal == 9000_00 + (last - before) // 2


def test_at_craps_the_least_is_bet_and_the_last_bets_go_back_up(seat):
    table = seat("ferry", "parrot", dice="22 33")
    assert table.view.bets == {"pass": 10_00}
    play(table, "roll; bet field 15; roll")
    assert table.view.bets == {"pass": 10_00, "field": 15_00}


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("bet twelve 5", "not open"),
        ("bet field 16", "maximum"),
        ("bet field 15; bet any-seven 6", "the limit here is 30"),
    ],
)
def test_at_craps_bets_are_narrow(seat, tour, script, why):
    table = seat("ferry", "parrot")
    with pytest.raises(Refused, match=why):
        play(table, script)
    assert sit(tour).view == table.view
    assert table.view.on_table <= 25_00


def test_quitting_after_every_move_changes_nothing(home):
    with opened(home / "steady", "Bob") as casino:
        (tour := Tour(casino)).start("QUIT")
        steady = play_tour(tour, PLAIN_PLAY)

    def then_quit(do):
        return lambda command: (do(command), 1 / 0)

    with opened(home, "Bob") as casino:
        Tour(casino).start("QUIT")
        while run := (tour := Tour(casino)).under_way:
            if run.offers:
                tour.choose(PLAIN_PLAY.choose(run))
                continue
            table = sit(tour)
            table.do = then_quit(table.do)
            with pytest.raises(ZeroDivisionError):
                play_round(table, PLAIN_PLAY)
        assert tour.run == steady
        assert {PLACES[visit.place].game for visit in steady.visits} == {"blackjack", "craps"}
        assert (balances(casino), sql(home, "SELECT count(*) FROM rounds")) == ({"Bob": 1000}, [(0,)])


def test_finishing_opens_the_next_level_and_fills_the_shelf(tour):
    *_, last = walk(Run.begin("A", 1))
    tour.save(replace(last, purse=last.goal).left_table())
    assert (tour.run.over, tour.open_level, tour.bests.most_tables, len(tour.found)) == ("won", 2, STOPS, STOPS)
    first_goals = tour.run.goals
    tour.start()
    assert (tour.run.level, len(tour.shelf), tour.found) == (2, STOPS, ())
    tour.start("A")
    assert tour.run.level == 1
    assert Run.begin("A", 5).goals[-1] > first_goals[-1]


def test_a_tour_that_is_given_up_counts_once_it_has_been_played(seat, tour):
    tour.start()
    tour.start()
    assert tour.bests == Bests()
    play(seat("ferry", "parrot", dice="11"), "roll")
    tour.start()
    assert tour.bests.tours == 1


def test_the_review_names_the_costliest_play(seat, tour):
    play(seat("sandbar", "double-rum", 5, cards="6 6 5 T 9 T"), "bet 5; deal; hit; stand")
    found = worth.review(tour.run)
    assert 20_00 < found.given_up == found.cost < 30_00
    assert words.review(found).endswith(": 11 against a 6 wanted a double.")


def test_the_review_of_the_best_play_is_clean_and_that_of_the_usual_bet_is_not(seat, tour):
    play(seat("ferry", "shark", 5, dice="34"), "make pass 15; bet any-seven 15; roll")
    assert words.review(worth.review(tour.run)) == "Your plays gave up nothing."
    play(seat("ferry", "shark", 5, dice="34"), "roll")
    assert words.review(worth.review(tour.run)).endswith("the best was 15 each on pass line and any seven.")


def test_each_choice_is_weighed_with_the_charms_then_held(tour):
    tour.start("MANGO")
    run = play_tour(tour, CARELESS)
    weighed = list(worth.choices(run))
    assert [each.offers[each.taken][0].key for each in weighed] == [choice.taken for choice in run.choices]
    alone, beside = (worth.worth(run, 1, held, CHARMS["fishing-net"]) for held in ([], [CHARMS["tide-pool"]]))
    assert 0 < alone < beside


def with_old_tour(home, name):
    with opened(home):
        sql(home, "INSERT INTO challenges VALUES (1, 'tour', ?)", OLD_TOURS[name])
    return opened(home)


@pytest.mark.parametrize(
    ("name", "stop", "place", "share"),
    [
        ("first point", 1, "Beach Hut", 100 / 115),
        ("mid-hand", 2, "Tiki Bar", 75 / 155),
        ("mid-point", 3, "Harbour", 169 / 190),
        ("between tables", 4, "Lighthouse", 190 / 220),
        ("last table", 6, "Palm Palace", 315 / 400),
    ],
)
def test_an_old_tour_goes_on_at_the_same_place(home, name, stop, place, share):
    with with_old_tour(home, name) as casino:
        tour = Tour(casino)
        assert tour.run == Tour(casino).run
        assert (tour.run.stop, tour.run.purse) == (stop, pytest.approx(share * tour.run.goal, abs=50))
        while tour.run.offers:
            assert {offer.game for offer in tour.run.offers} <= set(tour.run.route[stop - 1 :])
            tour.choose(1)
        assert (tour.run.place.name, len(tour.run.charms)) == (place, stop)
        assert "Carried over" in words.share(play_tour(Tour(casino), CARELESS))[-1]
        assert Tour(casino).old_bests == (None if stop == 1 else tour.old_bests)


@pytest.mark.parametrize(("name", "bests"), [("lost", Bests(1, 0, 0, 85_00)), ("finished", Bests(6, 1, 6, 416_00, 18))])
def test_old_bests_are_kept_apart(home, name, bests):
    with with_old_tour(home, name) as casino:
        assert Tour(casino).run is None
        Tour(casino).start()
        assert (Tour(casino).old_bests, Tour(casino).bests, Tour(casino).open_level) == (bests, Bests(), 1)


def test_old_bests_with_no_tour_or_table_behind_them_are_not_shown(home):
    with opened(home):
        saved = Codec(OldTour).encode(OldTour(bests=Bests(largest_purse=95_00)))
        sql(home, "INSERT INTO challenges VALUES (1, 'tour', ?)", saved)
    with opened(home) as casino:
        assert (Tour(casino).old_bests, casino.take_notices()) == (None, [])


def test_a_damaged_row_starts_afresh_and_keeps_the_old_bests(home):
    with with_old_tour(home, "mid-hand") as casino:
        Tour(casino).choose(1)
        sql(home, "UPDATE challenges SET state = replace(state, '\"level\":1', '\"level\":2') WHERE key != 'tour'")
        assert (Tour(casino).run, Tour(casino).old_bests.most_tables) == (None, 1)
        assert casino.take_notices() == ["The saved Tour was damaged, and starts afresh."]


def test_a_row_from_a_newer_version_is_never_reset(home, tour):
    tour.start()
    newer = Codec(Progress).encode(Progress(replace(tour.run, choices=(Choice(1, ("unicorn",), "unicorn"),))))
    sql(home, "UPDATE challenges SET state = ?", newer)
    with pytest.raises(TooNew):
        Tour(tour.casino)
    assert sql(home, "SELECT state FROM challenges") == [(newer,)]
