import random
from dataclasses import replace

import pytest

from benchmarks.tour import errors_out
from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.cards import parse_cards
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.bets import THROWS
from casino_tui.odds.craps import next_roll, roll_gain
from casino_tui.odds.edge import house_edge
from casino_tui.tour import worth
from casino_tui.tour.places import BLACKJACK, CHARMS, CRAPS, MOST_BET, PLACES, PLAIN
from casino_tui.tour.sittings import paid
from tests.support import blackjack as cards
from tests.support import craps as dice

OF = {game: [charm for charm in CHARMS.values() if charm.game == game] for game in PLAIN}
# The cards are dealt to the player, the dealer, the player and the dealer. Each bet is 10.
HANDS = {
    "hammock": ("6 T 5 T 2", "double", -5),
    "hermit-crab": ("T T 5 T", "stand", 0),
    "life-ring": ("T T 6 T T", "hit", 0),
    "monkey-paw": ("T T 8 8", "stand", 30),
    "limbo-stick": ("T T 8 9", "stand", 20),
    "starfish": ("2 T 3 T 4 5", "hit; hit; stand", 30),
    "lucky-sevens": ("7 T 7 8 5", "hit; stand", 70),
    "centipede": ("5 T 7 8 7", "hit; stand", 20),
    "pineapple": ("A T 9 8", "stand", 30),
    "crown": ("K T Q 8", "stand", 60),
    "minnows": ("2 T 3 7 3 T", "hit; hit; stand", 40),
    "coconut-drop": ("T T 2 6 T", "stand", 20),
    "flip-flops": ("9 T 9 8 T 7", "split; stand; stand", 20),
    "double-rum": ("6 T 5 8 9", "double", 40),
    "sandcastle": ("T T 5 6 T", "stand", 30),
    "pearl": ("A 9 K 8", "", 45),
    "jellyfish": ("A T 8 7", "stand", 30),
}
ROLLS = {
    "tide-pool": ("bet field 10; 23", 10),
    "sea-turtle": ("22; bet place-9 10; 34", 0),
    "soft-shell": ("bet hard-6 10; 24", 5),
    "anchor": ("bet pass 10; 22; bet pass-odds 10; 34", 0),
    "sunrise": ("bet field 10; 45", 20),
    "harpoon": ("bet pass 10; 22; bet pass-odds 10; 13", 50),
    "shark": ("bet any-seven 10; 34", 60),
    "sea-snake": ("bet field 10; 11", 40),
    "six-pack": ("bet field 10; 36", 20),
    "outrigger": ("bet field 10; 46", 20),
    "maracas": ("bet hard-8 10; 44", 135),
    "parrot": ("22; bet place-5 10; 14", 28),
    "compass": ("bet pass 10; 56", 20),
    "fishing-net": ("bet field 10; 45", 15),
    "deckchair": ("22; bet place-6 12; 15", 28),
}


def held(keys):
    return [CHARMS[key] for key in keys.split()]


def hand(keys, dealt, moves, place=PLAIN[BLACKJACK]):
    chance = replace(Chance.seeded(1), cards=parse_cards(dealt))
    game, events = blackjack.sit(place.rules_with(held(keys)), [("Ann", 100_00)], chance)
    for move in filter(None, ["deal", *moves.split("; ")]):
        game, events = blackjack.apply(game, cards.command(move))
    return game.view.seat, [it for it in map(paid, events) if it]


def felt(charms, script, place=PLAIN[CRAPS]):
    table = dice.Table()
    table.game, _ = craps.sit(place.rules_with(charms), "Ann", table.start, Chance.seeded(1))
    return table.play(script)


def told(pay):
    return pay.usual / 100, [(charm.key, extra / 100) for charm, extra in pay.extras]


def test_every_charm_has_an_example():
    assert [*HANDS, *ROLLS] == list(CHARMS)


@pytest.mark.parametrize("key", HANDS)
def test_a_blackjack_charm_pays_as_its_line_says(key):
    dealt, moves, net = HANDS[key]
    seat, pays = hand(key, dealt, moves)
    usual = hand("", dealt, moves)[0].net
    assert seat.net == net * 100 != usual
    assert sum(pay.usual for pay in pays) == usual
    assert [extra for pay in pays for extra in pay.extras] == [(CHARMS[key], seat.net - usual)]


@pytest.mark.parametrize("key", ROLLS)
def test_a_craps_charm_pays_as_its_line_says(key):
    script, net = ROLLS[key]
    table, usual = felt(held(key), script), felt([], script).net
    pays = [it for it in map(paid, table.events) if it]
    assert table.net == net != usual
    assert sum(pay.usual for pay in pays) == usual * 100
    assert sum(extra for pay in pays for _, extra in pay.extras) == (net - usual) * 100


def test_charms_save_then_add_then_multiply_whenever_they_were_taken():
    seat, [pay] = hand("pearl double-rum lucky-sevens crown monkey-paw", "7 T 4 5 T 6", "double")
    assert told(pay) == (0, [("monkey-paw", 60), ("lucky-sevens", 60), ("double-rum", 120), ("pearl", 480)])
    assert (seat.net, seat.hands[0].result, seat.hands[0].reason) == (720_00, "win", "charm")


def test_a_twist_is_part_of_the_usual_pay():
    seat, [pay] = hand("coconut-drop", "T T 2 6 T", "stand", PLACES["kraken"])
    assert (seat.net, told(pay)) == (15_00, (5, [("coconut-drop", 10)]))


def test_a_boss_takes_the_first_charm_of_its_own_game():
    assert PLACES["pirate-queen"].working(held("shark pearl crown hammock")) == tuple(held("hammock crown"))


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_at_craps_are_those_of_every_roll_through_the_real_game(seed):
    pick = random.Random(seed)
    place = pick.choice([place for place in PLACES.values() if place.game == CRAPS])
    charms, come_out = pick.sample(OF[CRAPS], 5), pick.choice(["", "22", "23", "44"])
    bets = {name: pick.randint(10, 15) for name in pick.sample(sorted(place.open_bets - {"pass", "pass-odds"}), 5)}
    script = "; ".join(["bet pass 15", come_out, *(f"bet {name} {amount}" for name, amount in bets.items())])
    before, mean = felt(charms, script, place).view, 0
    for (low, high), ways in THROWS.items():
        table = felt(charms, f"{script}; {low}{high}", place)
        swing = next_roll(before)[low + high]
        assert swing.low <= round(table.net * 100) <= swing.high
        pays = [it for it in map(paid, table.events) if it]
        assert sum(pay.usual + sum(extra for _, extra in pay.extras) for pay in pays) == round(table.net * 100)
        mean += table.net * 100 * ways / 36
    assert mean == pytest.approx(sum(roll_gain(before.rules, *bet, before.point) for bet in before.bets.items()))


@pytest.mark.parametrize("game", PLAIN)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 4))])
def test_the_worth_of_a_set_of_charms_is_what_the_best_play_gains(game, seed):
    assert abs(errors_out(random.Random(seed).sample(OF[game], 4), PLAIN[game], 1_000)) < 3


@pytest.mark.parametrize("third", [2, *(pytest.param(third, marks=pytest.mark.thorough) for third in (0, 1))])
def test_the_exact_odds_follow_the_charms_as_the_endless_shoe_does(third):
    charms, place = OF[BLACKJACK][third::3], PLAIN[BLACKJACK]
    four, eight = (-house_edge(replace(place.rules_with(charms), decks=decks)) for decks in (4, 8))
    # Twice the decks go half of the way to an endless shoe.
    assert 2 * eight - four == pytest.approx(worth.round_gain(place, charms) / MOST_BET, abs=0.001)


def test_some_pairs_are_worth_far_more_than_their_sum():
    first, second, both = (
        worth.round_gain(PLAIN[BLACKJACK], held(keys)) for keys in ("centipede", "double-rum", "centipede double-rum")
    )
    assert both > 2 * (first + second)


def test_a_third_of_the_charms_change_the_right_bet():
    place, line_and_odds = PLAIN[CRAPS], {"pass", "pass-odds"}
    best = [worth.best_now(felt([charm], "bet pass 15; 22").view, place) for charm in OF[CRAPS]]
    assert sum(not dict(bets).keys() <= line_and_odds for bets in best) >= len(CHARMS) / 3
